"""Steps that steer the others."""

from msgspec.structs import replace

from dealer.base.cards import UNKNOWN
from dealer.engine.outcome import payout
from dealer.engine.state.events import Done, Event, Told
from dealer.engine.state.hand import Hand, Task
from dealer.engine.state.hand_parts import Cause
from dealer.engine.state.instructions import About, Plainly, ReadOut
from dealer.engine.state.notices import Happened
from dealer.engine.state.prompts import Confirm, FreeText, Prompt
from dealer.engine.state.stored_notices import CameUp, NotWon, Worded
from dealer.engine.steps.bet import Betting
from dealer.engine.steps.choose_card import Taking
from dealer.engine.tasks.asking import Tell, chosen
from dealer.engine.tasks.base import StepTask, plays, task_for
from dealer.engine.tasks.whom import whether
from dealer.games.model import steps as do
from dealer.games.model.selectors import Condition


@plays(do.Repeat)
class Repeat(StepTask[do.Repeat]):
    def _taking(self) -> Task:
        task = task_for(self.hand, self.step.steps[0])
        assert isinstance(task, Taking)
        task.loop = self.step
        return task

    def announce(self) -> None:
        self.shows_step = bool(self.step.until)
        super().announce()

    def cards_needed(self) -> int:
        return self._taking().cards_needed() if self.step.until else super().cards_needed()

    def start(self) -> None:
        hand = self.hand
        if self.step.until:
            hand.next(self._taking())
        elif hand.stakes.brisk and self.step.ask:
            hand.next(Tell(hand, self.about))
        else:
            names = [player.name for player in hand.live] if self.step.each_player else []
            hand.next(_Round(hand, self.step, names))


class _Round(Task):
    """`names` are those who are still to have their round."""

    def __init__(self, hand: Hand, step: do.Repeat, names: list[str], asks: bool = False) -> None:
        super().__init__(hand)
        self.step, self.names = step, names
        self.goes_on = None if asks else True

    def prompt(self) -> Prompt | None:
        if self.goes_on is not None:
            return None
        return whether(self.hand, Condition(ask=self.step.ask))

    def take(self, event: Event) -> None:
        self.goes_on = chosen(self.hand.prompt, event).word == "yes"
        self.hand.note(Happened("done"))

    def finish(self) -> None:
        hand, step = self.hand, self.step
        names = [name for name in self.names if not hand.player(name).folded]
        if not self.goes_on or len(hand.live) < 2 or (step.each_player and not names):
            return
        tasks: list[Task] = [task_for(hand, each, Cause("".join(names[:1]))) for each in step.steps]
        hand.lead_with(*(About("whose-round", (name,)) for name in names[:1]))
        left = names[1:] + (names[:1] if step.ask else [])
        hand.next(*tasks, _Round(hand, step, left, asks=bool(step.ask)))


@plays(do.Redeal)
class Redeal(StepTask[do.Redeal]):
    ends_deal = True

    def start(self) -> None:
        hand = self.hand
        if self.step.say:  # no prompt of this deal comes after it
            self.done, unsaid = True, task_for(hand, replace(self.step, say=""), self.cause)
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


@plays(do.Say)
class Say(StepTask[do.Say]):
    def start(self) -> None:
        self.hand.next(Tell(self.hand, self.about))


@plays(do.Improvise)
class Improvise(StepTask[do.Improvise]):
    shows_step = False
    done = False

    def start(self) -> None:
        self.now = self.about
        for player in self.hand.live:
            if self.hand.sizes_unknown and not player.cards:
                self.hand.give(player, 1)  # it stands for the whole hand, until that is shown

    def prompt(self) -> Prompt | None:
        return None if self.done else FreeText(about=self.now)

    def take(self, event: Event) -> None:
        if not isinstance(event, Told):
            return super().take(event)
        hand = self.hand
        self.done = event.text in ("bet", "show")
        if event.text == "bet":
            hand.next(Betting(hand, do.Bet()), Improvise(hand, self.step))
            return hand.note(Happened("betting-round"))
        self.now = (ReadOut(event.text, is_now=True),)
        return hand.note(Happened("to-showdown") if self.done else Worded(event.text))
