"""What sets off what: rules, and the triggers that are short for the commonest of them."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from dealer.cards import Card, could_be
from dealer.ranking.card_sets import read_set, say_set
from dealer.rules.model import steps as kinds
from dealer.rules.model.parts import Chips, Money, Part, Price, Text, say_price
from dealer.rules.model.selectors import Condition
from dealer.text import capital

_NEXT_IS_WILD = kinds.MakeWild(card="next")


class Rule(Part, frozen=True, kw_only=True):
    on: Literal["dealt-up", "turned", "fold", "passed-out", "showdown"]
    of: Text = ""
    if_: Condition | None = field(name="if", default=None)
    unopposed: bool = False
    do: Annotated[tuple[kinds.AnyStep, ...], Meta(min_length=1, max_length=8)]

    @property
    def has_player(self) -> bool:
        return self.on in ("dealt-up", "fold")

    @property
    def leads(self) -> bool:
        """Whether all that it does is make the next up card wild, which needs nobody's name."""
        is_plain = self.on == "dealt-up" and self.of and not self.if_
        return bool(is_plain) and self.do == (_NEXT_IS_WILD,)

    @property
    def rises(self) -> bool:
        return any(isinstance(step, kinds.MakeWild) and step.card == "rising" for step in self.do)

    @property
    def cards(self) -> frozenset[Card]:
        return read_set(self.of)

    def names(self, card: Card) -> bool:
        return not self.of or any(could_be(card, each) for each in self.cards)

    def what_sets_it_off(self) -> str:
        if self.of:
            return say_set(self.of) + (f" with {self.if_.words()}" if self.if_ else "")
        if not self.if_:
            return "card"
        return f"card{' that makes' if self.if_.is_of_cards else ', with'} {self.if_.words()}"

    def words(self, money: Money) -> str:
        cards = ("" if self.of else "a ") + self.what_sets_it_off()
        with_ = f" with {self.if_.words()}" if self.if_ else ""
        when = {
            "dealt-up": cards,
            "turned": f"on the board, {cards}",
            "fold": f"at a fold{with_}",
            "passed-out": "if nobody opens",
            "showdown": "however the pot is won" if self.unopposed else "after the showdown",
        }[self.on]
        steps = [
            replace(step, who="them")
            if self.has_player
            and isinstance(step, kinds.ForPlayers)
            and step.goes_to_them
            and not step.who
            else step
            for step in self.do
        ]
        said = (step.in_a_list(money) for step in steps)
        if self.rises and not (self.of or self.if_):
            return capital("; then ".join(said))
        return f"{capital(when)}: {'; then '.join(said)}"


class Trigger(Part, frozen=True):
    on: Text
    does: Literal["pay-or-fold", "extra-down", "extra-up", "next-wild", "redeal", "take-card"]
    price: Price = 0
    cap: Chips = 0

    @property
    def is_idle(self) -> bool:
        """Whether an option has set its price to nothing, and so switched it off."""
        return self.does == "pay-or-fold" and not self.price

    def spelled_out(self) -> Rule:
        steps: dict[str, kinds.AnyStep] = {
            "pay-or-fold": kinds.Pay(self.price, self.cap, or_fold=True),
            "extra-down": kinds.Extra("down", self.price, self.cap),
            "extra-up": kinds.Extra("up", self.price, self.cap),
            "next-wild": _NEXT_IS_WILD,
            "redeal": kinds.Redeal(),
            "take-card": kinds.Steal(),
        }
        return Rule(on="dealt-up", of=self.on, do=(steps[self.does],))

    def words(self, money: Money) -> str:
        price = say_price(self.price, money, self.cap)
        extra = f"for {price}, an extra card" if self.price else "a free extra card"
        effect = {
            "pay-or-fold": f"{'match' if self.price == 'pot' else 'pay'} {price} or fold",
            "extra-down": f"{extra}, down",
            "extra-up": f"{extra}, up",
            "next-wild": "the next up card's rank is wild, in place of the last",
            "redeal": "the pot stays, and the hand is dealt again",
            "take-card": "take a card from another player",
        }
        return f"{capital(say_set(self.on))}: {effect[self.does]}"
