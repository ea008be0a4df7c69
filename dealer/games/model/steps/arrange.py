"""Each player turns cards over, or sets them apart."""

from typing import Annotated

from dealer.base.text import means
from dealer.games.model.steps.base import Cost, ForPlayers, Step
from dealer.games.model.words import Money, Some


class Turn(ForPlayers, frozen=True, tag="turn"):
    """Each turns down cards up."""

    cards: Annotated[Some, means("How many cards.")] = 1
    trait = "roll"

    def said(self, money: Money, who: str) -> str:
        return f"{who} turns {self.cards} up"

    def each_cost(self) -> Cost:
        return Cost(down=-self.cards, up=self.cards)


class TurnDown(Step, frozen=True, tag="turn-down"):
    """Each turns all up cards face down."""

    def words(self, money: Money) -> str:
        return "Each turns every up card down"


class SetAside(Step, frozen=True, tag="set-aside"):
    """Each sets one down card aside as a marker."""

    def words(self, money: Money) -> str:
        return "Each sets a marker aside, face down"

    def cost(self) -> Cost:
        return Cost(down=-1)


class SetHands(Step, frozen=True, tag="set-hands"):
    """Each makes a front hand and a back hand."""

    front: Annotated[Some, means("Cards in front.")] = 2
    each_has_down: Annotated[bool, means("Both hands need a card that was dealt down.")] = False

    def words(self, money: Money) -> str:
        each = ", with a down card in both hands" if self.each_has_down else ""
        return f"Each sets {self.front} cards in front and the rest behind{each}"


class ShowFront(Step, frozen=True, tag="show-front"):
    """Show the front hands."""

    def words(self, money: Money) -> str:
        return "Show the front hands"
