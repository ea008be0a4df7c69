"""Deciding in the middle of a hand how the rest of it is played."""

from msgspec.structs import replace

from dealer.engine.state.events import Event
from dealer.engine.state.hand import Hand
from dealer.engine.state.notices import Decided
from dealer.engine.state.prompts import Choice, Prompt
from dealer.engine.steps.asking import ask, chosen
from dealer.engine.steps.base import StepRun, planned_runs, plays
from dealer.engine.steps.declare import Declare
from dealer.engine.steps.flip import turn_unseen
from dealer.engine.steps.wild_setting import numbers_of
from dealer.rules.model import steps as do
from dealer.rules.model.board import Layout
from dealer.rules.model.plan import flipped, plan


def _slots_in_turn(hand: Hand) -> list[int]:
    return [slot for flip in flipped(hand.plan) for slot in flip.slots]


def _switch(hand: Hand, option: str, value: str) -> None:
    called, centre = hand.setup.game, hand.centre
    before = _slots_in_turn(hand)
    hand.game = replace(
        called.branches[value],
        twists=called.twists | {option: value},
        twist_words=called.twist_words | {option: value},
    )
    hand.layout = Layout(hand.game.board)
    hand.plan = plan(hand.game, hand.layout)
    moved = dict(zip(before, _slots_in_turn(hand), strict=False))
    lying = {new: centre.board[old] for old, new in moved.items()}
    hand.stock.stub += [c for s, c in enumerate(centre.board) if c is not None and s not in moved]
    centre.board = [lying.get(slot) for slot in range(len(hand.layout.slots))]
    centre.turned = [moved[slot] for slot in centre.turned if slot in moved]
    centre.dropped = [moved[slot] for slot in centre.dropped if slot in moved]
    hand.note(Decided(value))


def _become_late(hand: Hand, option: str, value: str) -> None:
    """The table has played the whole hand that way."""
    _switch(hand, option, value)
    turn_unseen(hand, tuple(_slots_in_turn(hand)))
    showing = hand.showing
    showing.unsaid = [run for run in showing.unsaid if not isinstance(run, Declare)]
    if hand.game.showdown.declare and not any(player.declared for player in hand.live):
        declaring = Declare(hand, do.Declare())
        declaring.start()
        declaring.skip()


def become(hand: Hand, option: str, value: str) -> None:
    """The steps so far are the same in every branch, so the hand goes on from the same place."""
    _switch(hand, option, value)
    progress = hand.progress
    *waiting, final = progress.queue
    final.line = hand.plan[-1].line + 1
    set_off = [run for run in waiting if run.at is None]
    progress.queue = [*set_off, *planned_runs(hand, progress.at + 1), final]


@plays(do.Decide)
class Decide(StepRun[do.Decide]):
    def announce(self) -> None:
        self.shows_step = not self.step.to
        super().announce()

    def start(self) -> None:
        self.done = bool(self.step.to)
        if self.step.to:
            become(self.hand, self.step.option, self.step.to)

    def prompt(self) -> Prompt | None:
        hand, step = self.hand, self.step
        if self.done:
            return None
        caller = self.among[0] if self.among else hand.players[-1].name
        if step.dice:
            return ask("roll", caller, numbers_of(step.dice), *self.about)
        return ask("decide", caller, list(map(Choice, hand.setup.game.branches)), *self.about)

    def take(self, event: Event) -> None:
        word, step = chosen(self.hand.prompt, event).word, self.step
        rolled = (value for value, numbers in step.rolls.items() if int(word) in numbers)
        self.done = True
        change = _become_late if self in self.hand.showing.unsaid else become
        change(self.hand, step.option, next(rolled, word))

    def skip(self) -> None:
        self.hand.showing.is_undecided = True
        self.ask_again_if_judged()
