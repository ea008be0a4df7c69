"""The board is laid, turned or changed."""

from typing import Annotated, Literal

from dealer.base.text import counted, means
from dealer.games.model.steps.base import Conditional, Cost, Step
from dealer.games.model.words import Count, Money


class LayBoard(Step, frozen=True, tag="lay-board"):
    """Lay the whole board face down."""

    def words(self, money: Money) -> str:
        return "Lay the board face down"


class Flip(Step, frozen=True, tag="flip"):
    """One turn of board cards. A file has `WrittenFlip`, which names them by their group."""

    slots: tuple[int, ...]
    label: str
    effect: Literal["none", "kill", "fold"] = "none"
    fresh: bool = False
    sets_wild: bool = False  # by the showdown's wild cards

    def words(self, money: Money) -> str:
        is_one, verb = len(self.slots) == 1, "Deal" if self.label.startswith("the turn") else "Turn"
        rank, turn = ("its rank", "the turn card") if is_one else ("their ranks", "the turn cards")
        which = {"the turn": turn, "the turns": "each board's turn card"}.get(
            self.label, self.label
        )
        wild = f" ({rank} {'is' if is_one else 'are'} wild)" if self.sets_wild else ""
        effect = {"kill": f" (all discard {rank})", "fold": f" (whoever shows {rank} folds)"}
        return f"{verb} {which}{wild}{effect.get(self.effect, '')}"


class ChangeBoard(Conditional, frozen=True, tag="change-board"):
    """Cards of the board are replaced. Put which, and who picks, in say."""

    group: Annotated[str, means("The group that they are in. It is typed afresh.")]
    cards: Annotated[Count, means("How many; 0 if that varies.")] = 0

    def does(self, money: Money) -> str:
        cards = counted(self.cards, "card") if self.cards else "cards"
        return f"Replace {cards} of the {self.group}"

    def cost(self) -> Cost:
        return Cost(table=self.cards)
