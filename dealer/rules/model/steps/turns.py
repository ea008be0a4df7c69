"""Steps in which the players choose their cards, one after another."""

from typing import Annotated, Literal

from msgspec import Meta

from dealer.ranking.card_sets import say_set
from dealer.rules.model.parts import Count, Money, Part, Price, Some, Text, for_price, say_price
from dealer.rules.model.steps.base import Conditional, Cost, ForPlayers, Step
from dealer.text import listed, spelled

Face = Literal["up", "down"]
Way = Literal["down", "up", "roll", "none", "fold"]


class Pick(Step, frozen=True, tag="pick"):
    order: Literal["weakest", "bids"] = "weakest"
    trait = "pick"

    def words(self, money: Money) -> str:
        first = "the weakest showing" if self.order == "weakest" else "the highest bid"
        return f"Lay one card a player face up; {first} picks first"

    def cost(self) -> Cost:
        return Cost(up=1)


class Rate(Part, frozen=True):
    of: Text
    price: Price


class Offer(Step, frozen=True, tag="offer"):
    prices: Annotated[tuple[Price, ...], Meta(min_length=1, max_length=5)] = (0,)
    blind: Price = 0
    pushes: bool = False
    must_take: bool = False
    face: Face = "up"
    blind_face: Face = "up"
    rates: Annotated[tuple[Rate, ...], Meta(max_length=13)] = ()
    slides: bool = False
    stays: bool = False
    may_pass: bool = False
    replaces: bool = False
    trait = "pick"

    def words(self, money: Money) -> str:
        if self.pushes:
            must = ", where it must be kept" * self.must_take
            return f"Each keeps an up card, or pushes it left{for_price(self.blind, money)}{must}"
        said = [say_price(price, money) for price in self.prices]
        prices = f" ({listed(said, 'or')})" if any(self.prices) else ""
        blind_price = say_price(self.blind, money) if self.blind else "free"
        blind = f" ({blind_price})" if prices or self.blind else ""
        which = "the exposed card" if len(self.prices) == 1 else "an exposed card"
        faces = f"face {self.face}" + f" ({self.blind_face} if blind)" * self.faces_differ
        rates = (f"{say_set(r.of)} cost {say_price(r.price, money)}" for r in self.rates)
        more = [
            "in place of one of their own" * self.replaces,
            listed(rates),
            "the rest slide down in price" * self.slides,
        ]
        takes = "may take" if self.may_pass else "takes"
        what = f"Each {takes} {which}{prices} or a blind one{blind}, {faces}"
        return "; ".join(filter(None, [what, *more]))

    @property
    def faces_differ(self) -> bool:
        return self.face != self.blind_face

    def cost(self) -> Cost:
        table = len(self.prices)
        if self.replaces or self.may_pass:
            return Cost(replaced=1, table=table, varies=not self.replaces)
        return Cost(up=1, table=table) if self.face == "up" else Cost(down=1, table=table)


class Auction(Conditional, frozen=True, tag="auction"):
    face: Face = "up"
    least: Price = 0
    trait = "pick"

    def does(self, money: Money) -> str:
        least = f", from {say_price(self.least, money)}" if self.least else ""
        return f"Auction one card, face {self.face}{least}; the highest bid goes in the pot"

    def cost(self) -> Cost:
        return Cost(table=1, varies=True)


class Choose(ForPlayers, frozen=True, tag="choose"):
    ways: Annotated[dict[Way, Price], Meta(min_length=2)]
    trait = "choose"

    def said(self, money: Money, who: str) -> str:
        said = {"down": "takes 1 down", "up": "takes 1 up", "fold": "folds"}
        said["roll"] = "turns 1 up to take 1 down"
        said["none"] = "takes none" if self.deals else "stays in"
        ways = (said[way] + for_price(price, money) for way, price in self.ways.items())
        return f"{who} {listed(ways, 'or')}"

    @property
    def deals(self) -> bool:
        return not self.ways.keys() <= {"none", "fold"}

    def each_cost(self) -> Cost:
        if "none" in self.ways:
            return Cost(replaced=int(self.deals), varies=self.deals)
        return Cost(down=1) if "down" in self.ways else Cost(up=1)


class Take(Step, frozen=True, tag="take"):
    passes: Count = 0
    trait = "hit"

    def words(self, money: Money) -> str:
        if self.passes:
            limit = f" ({spelled(self.passes + 1)} in a row lock the hand)" * (self.passes < 26)
            return f"Each takes 1 up or passes{limit}"
        return "Each takes 1 up or locks the hand"

    def cost(self) -> Cost:
        return Cost(open_ended=True)


class TakeOrSwap(Step, frozen=True, tag="take-or-swap"):
    trait = "swap"

    def words(self, money: Money) -> str:
        return "Each takes one more card or swaps all"

    def cost(self) -> Cost:
        return Cost(open_ended=True)


class Widow(Step, frozen=True, tag="widow"):
    cards: Some = 5
    last_bets: Literal["each", "once"] = "each"
    trait = "widow"

    def words(self, money: Money) -> str:
        bets = "a bet after each" if self.last_bets == "each" else "then one bet"
        return f"Swap with the widow until a knock; bet; last turns, {bets}"

    def cost(self) -> Cost:
        return Cost(table=self.cards)


class Beat(Step, frozen=True, tag="beat"):
    mark: bool = False
    trait = "no-peek"

    def words(self, money: Money) -> str:
        first = "Turn a card to beat. " if self.mark else ""
        return f"{first}Each turns cards until ahead, then opens a bet"

    def cost(self) -> Cost:
        return Cost(table=1 if self.mark else 0)
