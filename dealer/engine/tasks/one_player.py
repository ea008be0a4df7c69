"""A step as it is played for one of its players."""

from typing import Any, TypeVar

from dealer.engine.state.notices import Did, Paid
from dealer.engine.state.player import Player
from dealer.engine.tasks.base import S, StepTask
from dealer.games.model import steps as do

P = TypeVar("P", do.Pay, do.Extra)


class ForOne(StepTask[S]):
    """A step as it is played for one of the players whom it is for."""

    player: Player
    done = False

    def cards_needed(self) -> int:
        return 0


class Priced(ForOne[P]):
    def price(self) -> int:
        return self.hand.price(self.step.price, self.step.cap)

    def known_price(self) -> int | None:
        is_uncounted = "pot" in str(self.step.price) and not self.hand.stakes.money
        return None if is_uncounted else self.price()

    def note_payment(self) -> None:
        name, price = self.player.name, self.known_price()
        self.hand.note(Did(name, "pays-pot") if price is None else Paid(name, "pays", price))


def for_each(task: StepTask[Any], kind: type[ForOne[Any]]) -> None:
    tasks = [kind(task.hand, task.step) for _ in task.players]
    for each, player in zip(tasks, task.players, strict=True):
        each.player, each.cause = player, task.cause
    task.hand.next(*tasks)
