"""The pot stays, and the game is dealt again."""

from msgspec.structs import replace

from dealer.cards import UNKNOWN
from dealer.engine.outcome import payout
from dealer.engine.state.events import Done, Event
from dealer.engine.state.instructions import Plainly, ReadOut
from dealer.engine.state.marks import CameUp, NotWon
from dealer.engine.state.notices import Happened
from dealer.engine.state.prompts import Confirm, Prompt
from dealer.engine.steps.asking import Tell
from dealer.engine.steps.base import StepRun, plays, run_for
from dealer.rules.model import steps as do


@plays(do.Redeal)
class Redeal(StepRun[do.Redeal]):
    ends_deal = True

    def start(self) -> None:
        hand = self.hand
        if self.step.say:  # no prompt of this deal comes after it
            self.done, unsaid = True, run_for(hand, replace(self.step, say=""), self.cause)
            hand.next(Tell(hand, [ReadOut(self.step.say)]), unsaid)
            return
        if self.cause:
            is_card = self.cause.card != UNKNOWN
            why = CameUp(self.cause.card) if is_card else NotWon("redeal")
            payout.carry(hand, why, ante=self.step.ante)
            return
        # With no leg entered, nothing shows whether the table has finished.
        self.done = not hand.stakes.brisk or bool(hand.tally)
        if self.done:
            payout.carry(hand, NotWon("redeal"), ante=self.step.ante)

    def prompt(self) -> Prompt | None:
        return None if self.done else Confirm(about=(Plainly("until-pot-won"),))

    def take(self, event: Event) -> None:
        if not isinstance(event, Done):
            super().take(event)
        self.hand.note(Happened("hand-over"))
        payout.end(self.hand, ())
