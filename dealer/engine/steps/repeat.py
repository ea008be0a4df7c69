"""Several steps that go round together."""

from dealer.engine.state.events import Event
from dealer.engine.state.hand import Hand, Run
from dealer.engine.state.instructions import About
from dealer.engine.state.notices import Happened
from dealer.engine.state.parts import Cause
from dealer.engine.state.prompts import Prompt
from dealer.engine.steps.asking import Tell, chosen
from dealer.engine.steps.base import StepRun, plays, run_for
from dealer.engine.steps.finding import whether
from dealer.rules.model import steps as do
from dealer.rules.model.selectors import Condition


@plays(do.Repeat)
class Repeat(StepRun[do.Repeat]):
    shows_step = False

    def start(self) -> None:
        hand = self.hand
        if hand.stakes.brisk and self.step.ask:
            hand.next(Tell(hand, self.about))
        else:
            names = [player.name for player in hand.live] if self.step.each_player else []
            hand.next(_Round(hand, self.step, names))


class _Round(Run):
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
        runs: list[Run] = [run_for(hand, each, Cause("".join(names[:1]))) for each in step.steps]
        hand.lead_with(*(About("whose-round", (name,)) for name in names[:1]))
        left = names[1:] + names[:1] * bool(step.ask)
        hand.next(*runs, _Round(hand, step, left, asks=bool(step.ask)))
