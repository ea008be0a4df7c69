"""Steps in which cards are dealt, turned, changed or laid out."""

from typing import Literal

from msgspec import field

from dealer.rules.model.parts import Chips, Count, Money, Name, Price, Some, for_price, say_price
from dealer.rules.model.steps.base import Conditional, Cost, ForPlayers, Step
from dealer.text import counted, listed, spelled

MOST_COUNT = 26
_PARTNERS = {
    "player": "with another player",
    "left": "with the player on their left",
    "right": "with the player on their right",
    "own": "for as many of their own up cards",
}


class Deal(ForPlayers, frozen=True, tag="deal"):
    down: Count = 0
    up: Count = 0

    def said(self, money: Money, who: str) -> str:
        parts = [f"{n} {face}" for n, face in ((self.down, "down"), (self.up, "up")) if n]
        return f"deal {listed(parts)}" + f" to {who}" * (who != "each")

    def each_cost(self) -> Cost:
        return Cost(self.down, self.up)


class LayBoard(Step, frozen=True, tag="lay-board"):
    def words(self, money: Money) -> str:
        return "Lay the board face down"


class Flip(Step, frozen=True, tag="flip"):
    group: str = ""
    each: str = ""
    effect: Literal["none", "wild", "kill", "fold"] = "none"
    fresh: bool = False
    # Set when the steps are planned: which cards of the board, and what they are called.
    slots: tuple[int, ...] = ()
    label: str = ""

    def words(self, money: Money) -> str:
        rank = "their ranks" if len(self.slots) > 1 else "its rank"
        effect = {
            "none": "",
            "wild": f" ({rank} {'are' if len(self.slots) > 1 else 'is'} wild)",
            "kill": f" (all discard {rank})",
            "fold": f" (whoever shows {rank} folds)",
        }
        which = self.label or (f"each {self.each} in turn" if self.each else f"the {self.group}")
        verb = "Deal" if which.startswith("the turn") else "Turn"
        turn = "the turn cards" if len(self.slots) > 1 else "the turn card"
        which = {"the turn": turn, "the turns": "each board's turn card"}.get(which, which)
        return f"{verb} {which}{effect[self.effect]}"


class ChangeBoard(Conditional, frozen=True, tag="change-board"):
    """The table knows which cards go, so the whole group is asked for afresh."""

    group: str
    cards: Count = 0

    def does(self, money: Money) -> str:
        cards = counted(self.cards, "card") if self.cards else "cards"
        return f"Replace {cards} of the {self.group}"

    def cost(self) -> Cost:
        return Cost(table=self.cards)


class Draw(ForPlayers, frozen=True, tag="draw"):
    most: Some = 3
    ace: bool = False
    price: Price = 0
    fewer: Count = 0
    least: Count = 0
    all_or_none: bool = False
    face: Literal["down", "up"] = "down"
    trait = "draw"

    def said(self, money: Money, who: str) -> str:
        ace = f" ({self.most + 1} showing an ace)" if self.ace else ""
        price = f" for {say_price(self.price, money)} a card" if self.price else ""
        fewer = f", throwing {self.fewer} more than are drawn" if self.fewer else ""
        span = {0: "up to", self.most: "exactly"}.get(self.least, f"{self.least} to")
        span = "none or" if self.all_or_none else span
        draws = "draw" if who == "each" else f"{who} draws"
        return f"{draws} {span} {self.most}{' face up' * (self.face == 'up')}{ace}{price}{fewer}"

    def each_cost(self) -> Cost:
        return Cost(down=-self.fewer, replaced=self.most)


class Swap(ForPlayers, frozen=True, tag="swap"):
    price: Price = 0
    most: Some = 1
    all_or_none: bool = False
    roll: bool = False
    trait = "swap"

    def said(self, money: Money, who: str) -> str:
        cards = (
            "a card"
            if self.most == 1
            else f"{'exactly' if self.all_or_none else 'up to'} {self.most} cards"
        )
        price = for_price(self.price, money) + " each" * bool(self.price and self.most > 1)
        roll = "; whoever turns a down card up gets the new one down" * self.roll
        return f"{who} may swap {cards}{price}, up for up or down for down{roll}"

    def each_cost(self) -> Cost:
        return Cost(replaced=self.most)


class Pass(Conditional, frozen=True, tag="pass"):
    cards: Some = 1
    seats: Some = 1
    to: Literal["left", "right"] = "left"
    face: Literal["down", "up"] = "down"
    trait = "pass"

    def does(self, money: Money) -> str:
        seats = f"{spelled(self.seats)} {'seats' if self.seats > 1 else 'seat'}"
        cards = counted(self.cards, "up card" if self.face == "up" else "card")
        cards = "every up card" if self.face == "up" and self.cards == MOST_COUNT else cards
        return f"Pass {cards} {seats} {self.to}"


class Discard(ForPlayers, frozen=True, tag="discard"):
    cards: Some = 1
    least: Count | None = None
    face: Literal["down", "up", "any"] = "down"
    trait = "discard"

    def said(self, money: Money, who: str) -> str:
        span = {None: "", 0: "up to "}.get(self.least, f"{self.least} to ")
        cards = counted(self.cards, "up card" if self.face == "up" else "card")
        return f"{who} discards {span}{cards}" + ", up or down" * (self.face == "any")

    def each_cost(self) -> Cost:
        if self.face == "up":
            return Cost(up=-self.cards)
        return Cost(down=-self.cards, varies=self.least is not None)


class Turn(ForPlayers, frozen=True, tag="turn"):
    cards: Some = 1
    trait = "roll"

    def said(self, money: Money, who: str) -> str:
        return f"{who} turns {self.cards} up"

    def each_cost(self) -> Cost:
        return Cost(down=-self.cards, up=self.cards)


class TurnDown(Step, frozen=True, tag="turn-down"):
    def words(self, money: Money) -> str:
        return "Each turns every up card down"


class Reject(Step, frozen=True, tag="reject"):
    """The card that each has just got. `quota` is for the whole hand."""

    quota: Count = 0
    must: bool = False
    replaced: bool = True
    price: Price = 0
    trait = "choose"

    def words(self, money: Money) -> str:
        limit = f" ({'exactly' if self.must else 'at most'} {self.quota} in the hand)"
        what = "refuse that card for another" if self.replaced else "throw that card away"
        return f"Each may {what}{for_price(self.price, money)}{limit * bool(self.quota)}"

    def cost(self) -> Cost:
        return Cost(replaced=1) if self.replaced else Cost(varies=True)


class Extra(ForPlayers, frozen=True, tag="extra"):
    face: Literal["down", "up"] = "down"
    price: Price = 0
    cap: Chips = 0

    def said(self, money: Money, who: str) -> str:
        price = say_price(self.price, money, self.cap)
        gets = f"may pay {price} for" if self.price else "gets"
        return f"{who} {gets} an extra card, {self.face}"

    def each_cost(self) -> Cost:
        return Cost(replaced=1, varies=True)


class Steal(ForPlayers, frozen=True, tag="steal"):
    face: Literal["any", "up", "down"] = "any"

    def said(self, money: Money, who: str) -> str:
        card = {"any": "a card", "up": "an up card", "down": "a down card"}[self.face]
        return f"{who} takes {card} from another player"

    def each_cost(self) -> Cost:
        return Cost(varies=True)


class Exchange(ForPlayers, frozen=True, tag="exchange"):
    """Cards change places, so each hand keeps as many up and as many down."""

    with_: Name = field(name="with", default="player")
    cards: Some = 1
    face: Literal["down", "up", "any"] = "down"
    trait = "swap"

    @property
    def group(self) -> str:
        return "" if self.with_ in _PARTNERS else self.with_

    def said(self, money: Money, who: str) -> str:
        cards = counted(self.cards, "card" if self.face == "any" else f"{self.face} card")
        return f"{who} trades {cards} {_PARTNERS.get(self.with_, f'with the {self.with_}')}"


class Partners(Step, frozen=True, tag="partners"):
    trait = "teams"

    def words(self, money: Money) -> str:
        return "From the best showing down, each picks a partner; they make one hand of the two"


class SetAside(Step, frozen=True, tag="set-aside"):
    def words(self, money: Money) -> str:
        return "Each sets a marker aside, face down"

    def cost(self) -> Cost:
        return Cost(down=-1)


class TurnMarkers(Step, frozen=True, tag="turn-markers"):
    folded: Literal["count", "void"] = "count"
    trait = "wild"

    def words(self, money: Money) -> str:
        whose = "all the markers" if self.folded == "count" else "the markers of those still in"
        return f"Turn {whose}: their ranks are wild"


class SetHands(Step, frozen=True, tag="set-hands"):
    front: Some = 2
    each_has_down: bool = False

    def words(self, money: Money) -> str:
        each = ", with a down card in both hands" if self.each_has_down else ""
        return f"Each sets {self.front} cards in front and the rest behind{each}"


class ShowFront(Step, frozen=True, tag="show-front"):
    def words(self, money: Money) -> str:
        return "Show the front hands"
