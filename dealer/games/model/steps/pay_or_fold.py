"""A player pays, folds, or comes back in."""

from typing import Annotated, Literal

from dealer.base.text import means
from dealer.games.model.steps.base import WHO, Conditional, Cost, ForPlayers
from dealer.games.model.words import Chips, Money, Price, for_price, say_price


class Pay(ForPlayers, frozen=True, tag="pay"):
    """Pay a price."""

    price: Annotated[Price, means("How much.")] = "ante"
    cap: Annotated[Chips, means("The most that the price can be; 0 for no cap.")] = 0
    or_fold: Annotated[bool, means("A player may fold instead.")] = False
    to: Annotated[
        Literal["pot", "winners", "them", "named"],
        means("Who gets it. After a showdown, what goes to the pot is dealt for again."),
    ] = "pot"
    varies: Annotated[
        bool, means("The dealer is asked how much each pays. Put the rule in say.")
    ] = False
    rises: Annotated[
        Literal["no", "add", "double"],
        means("After each payment in the hand, the price goes up by itself, or doubles."),
    ] = "no"

    def said(self, money: Money, who: str) -> str:
        pays = "matches" if self.price == "pot" else "pays"
        to = {"pot": "", "winners": " to the winners"}.get(self.to, f" to {WHO.get(self.to)}")
        if self.varies:
            return f"{who} pays what is due{to}"
        rises = {"add": " (and that much more each time)", "double": " (doubled each time)"}
        price = say_price(self.price, money, self.cap) + rises.get(self.rises, "")
        return f"{who} {pays} {price}{to}" + (" or folds" if self.or_fold else "")


class Fold(ForPlayers, frozen=True, tag="fold"):
    """Fold, unless that would leave nobody in."""

    def said(self, money: Money, who: str) -> str:
        return f"{who} folds" if self.may else f"{who} must fold"


class Rejoin(Conditional, frozen=True, tag="rejoin"):
    """Those who have folded may come back in."""

    price: Annotated[Price, means("What it costs.")] = 0
    cards: Annotated[
        Literal["own", "fresh"],
        means("They get their own cards back, with any that they missed, or a new hand."),
    ] = "own"

    def does(self, money: Money) -> str:
        cards = "their old cards and any that they missed" if self.cards == "own" else "a new hand"
        return f"Whoever folded may come back{for_price(self.price, money)}, with {cards}"

    def cost(self) -> Cost:
        return Cost(replaced=1)
