"""Steps in which chips go in, or players stay or drop."""

from typing import Annotated, Literal

from msgspec import Meta

from dealer.ranking.wilds import read_wild, say_wild
from dealer.rules.model.parts import Chips, Money, Price, Text, for_price, say_price
from dealer.rules.model.steps.base import WHO, Conditional, Cost, ForPlayers, Step

Opens = Literal["left", "showing", "rotating", "lowest", "last-raiser", "after-last-raiser", "them"]
Openers = Literal["none", "anything", "jacks", "queens", "kings", "aces"]


class Bet(Conditional, frozen=True, tag="bet"):
    opens: Opens | None = None
    bring_in: bool = False
    may_fold: bool = False
    openers: Openers = "none"
    progressive: bool = False
    after_aces: Literal["round", "down", "stays"] = "round"
    false_opener: Literal["match", "dead"] = "match"
    must_bet: bool = False
    least: Price = 0  # of the bet that must be made
    button_blind: Price = 0
    blinds: bool = False

    def does(self, money: Money) -> str:
        then = {"down": " to aces and back down", "stays": " as far as aces"}
        rising = f", rising{then.get(self.after_aces, '')}" if self.progressive else ""
        pair = f"{self.openers} or better to open{rising}"
        opens = {
            "lowest": "the lowest hand showing",
            "last-raiser": "the last to bet or raise",
            "after-last-raiser": "the player after the last to bet or raise",
            "them": "that player",
        }
        notes = [
            {"none": "", "anything": "anything may open"}.get(self.openers, pair),
            f"{opens[self.opens]} opens" if self.opens in opens else "",
            "the first to act must bet"
            + f" {say_price(self.least, money)}" * bool(self.least)
            + " or fold" * self.may_fold
            if self.must_bet
            else "",
            f"the dealer posts {say_price(self.button_blind, money)} as a blind"
            * bool(self.button_blind),
            "the first two still in post the blinds" * self.blinds,
        ]
        if self.bring_in and self.openers == "none":
            return "Bring-in" + " by the highest card," * (self.opens == "lowest") + " and bet"
        return "Bet" + (f" ({'; '.join(filter(None, notes))})" if any(notes) else "")


class Vie(Step, frozen=True, tag="vie"):
    """Betting in which nobody calls: each turn costs the stake again, until two are left."""

    blind: bool = True
    raises: Literal["any", "double"] = "any"
    see: Annotated[int, Meta(ge=1, le=4)] = 2
    side_show: bool = False
    trait = "blind"

    def words(self, money: Money) -> str:
        raises = "raises it" if self.raises == "any" else "doubles it"
        see = {1: "the stake", 2: "double"}.get(self.see, f"{self.see} times the stake")
        parts = [
            f"Round and round, each pays the stake, {raises} or folds",
            "it is half for one who has not looked" * self.blind,
            "one who has looked may ask for a side show" * self.side_show,
            f"one of the last two may pay {see} to see, and then loses a tie",
        ]
        return "; ".join(filter(None, parts))


class Pay(ForPlayers, frozen=True, tag="pay"):
    price: Price = "ante"
    cap: Chips = 0
    or_fold: bool = False
    to: Literal["pot", "winners", "them", "named"] = "pot"
    varies: bool = False
    rises: Literal["no", "add", "double"] = "no"

    def said(self, money: Money, who: str) -> str:
        pays = "matches" if self.price == "pot" else "pays"
        to = {"pot": "", "winners": " to the winners"}.get(self.to, f" to {WHO.get(self.to)}")
        if self.varies:
            return f"{who} pays what is due{to}"
        rises = {"add": " (and that much more each time)", "double": " (doubled each time)"}
        price = say_price(self.price, money, self.cap) + rises.get(self.rises, "")
        return f"{who} {pays} {price}{to}" + " or folds" * self.or_fold


class Fold(ForPlayers, frozen=True, tag="fold"):
    def said(self, money: Money, who: str) -> str:
        return f"{who} folds" if self.may else f"{who} must fold"


class Rejoin(Conditional, frozen=True, tag="rejoin"):
    price: Price = 0
    cards: Literal["own", "fresh"] = "own"

    def does(self, money: Money) -> str:
        cards = "their old cards and any that they missed" if self.cards == "own" else "a new hand"
        return f"Whoever folded may come back{for_price(self.price, money)}, with {cards}"

    def cost(self) -> Cost:
        return Cost(replaced=1)


class Claim(Step, frozen=True, tag="claim"):
    otherwise: Literal["draw-again", "redeal"] = "draw-again"

    def words(self, money: Money) -> str:
        return f"Ask for claims; with none, {self.otherwise.replace('-', ' ')}"


class InOrOut(Conditional, frozen=True, tag="in-or-out"):
    nobody: Literal["nothing", "best-pays", "all-stay"] = "nothing"
    in_turn: bool = False
    trait = "guts"

    def does(self, money: Money) -> str:
        then = {"best-pays": "the best hand matches the pot", "all-stay": "all are in"}
        weenie = f"; if all are out, {then[self.nobody]}" if self.nobody in then else ""
        how = "From the dealer's left, each says" if self.in_turn else "All declare at once:"
        return f"{how} in or out{weenie}"


class Challenge(Conditional, frozen=True, tag="challenge"):
    wild: Text = "none"
    losers: Literal["each", "worst"] = "each"
    side: Text = ""
    to: Literal["winners", "pot"] = "winners"
    leg: Literal["alone", "best", "none"] = "alone"
    takes_pot: bool = False
    trait = "guts"

    def does(self, money: Money) -> str:
        wild = say_wild(read_wild(self.wild))
        side = f" for {self.side}" if self.side else ""
        pot = "; the best hand in takes the pot, and play goes on" * self.takes_pot
        return f"In or out{side}" + f", with {wild} wild" * bool(wild) + pot


class InBetween(Step, frozen=True, tag="in-between"):
    post: Annotated[int, Meta(ge=1, le=5)] = 2
    pair: Annotated[int, Meta(ge=0, le=5)] = 0

    def words(self, money: Money) -> str:
        return "In turn, each gets two up and may bet that a third falls between"

    def cost(self) -> Cost:
        return Cost(replaced=3)


class Redeal(Conditional, frozen=True, tag="redeal"):
    ante: bool = True

    def does(self, money: Money) -> str:
        return "The pot stays: ante and deal again" if self.ante else "The pot stays: deal again"
