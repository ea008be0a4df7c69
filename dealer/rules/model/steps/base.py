"""What all steps share, and what those share that can be for some players only."""

from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta, field
from msgspec.structs import replace

from dealer.rules.model.parts import Money, Part, Text
from dealer.rules.model.selectors import Condition
from dealer.text import capital

Who = Literal[
    "all", "dealer", "first", "under-the-gun", "folded", "them", "others", "left", "right",
    "winners", "losers", "beaten-opener", "trickless", "named", "chosen", "buyer",
]  # fmt: skip
AROUND_A_PLAYER = ("them", "others", "left", "right", "chosen")
AT_A_SHOWDOWN = ("winners", "losers", "beaten-opener", "trickless")
WHO = {
    "all": "each",
    "dealer": "the dealer",
    "first": "the first on the dealer's left",
    "under-the-gun": "the player after the blinds",
    "folded": "each who folded",
    "them": "that player",
    "others": "each of the others",
    "left": "the player on their left",
    "right": "the player on their right",
    "named": "whoever is named",
    "chosen": "a player of their choice",
    "buyer": "the buyer",
    "winners": "each winner",
    "losers": "each loser",
    "beaten-opener": "an opener who does not win",
    "trickless": "each with no trick",
}


class Cost(NamedTuple):
    """Cards that a step takes from the stub, and what it does to each hand."""

    down: int = 0
    up: int = 0
    replaced: int = 0  # at most, for each player
    table: int = 0
    open_ended: bool = False
    varies: bool = False  # a hand may end up larger than `down` and `up` say


class Step(Part, frozen=True, kw_only=True, tag_field="do"):
    times: Annotated[int, Meta(ge=1, le=30)] = 1
    until: Literal["nobody-takes", "stub-is-short"] | None = None
    then: Literal["bet"] | None = None
    say: Text = ""

    trait: ClassVar[str] = ""  # a word that `dealer games` finds the game by

    def words(self, money: Money) -> str:
        """The step as a dealer reads it, with no full stop."""
        raise NotImplementedError

    def cost(self) -> Cost:
        return Cost()

    def in_a_list(self, money: Money) -> str:
        """As one of several in a sentence."""
        words = self.words(money)
        return words[:1].lower() + words[1:] + f" ({self.say.rstrip('.')})" * bool(self.say)


class ForPlayers(Step, frozen=True, kw_only=True):
    """With no `who`, it is for all; or in a rule that a player sets off, for that player."""

    who: Who | None = None
    if_: Condition | None = field(name="if", default=None)

    def said(self, money: Money, who: str) -> str:
        raise NotImplementedError

    def each_cost(self) -> Cost:
        """What it costs where it is for all."""
        return Cost()

    @property
    def is_for_all(self) -> bool:
        return self.who in (None, "all") and not self.if_

    def for_all(self) -> "ForPlayers":
        return replace(self, who=None, if_=None)

    def words(self, money: Money) -> str:
        who = WHO[self.who or "all"]
        if self.if_ and not self.if_.is_own:
            said = self.said(money, who)
            return f"With {self.if_.words()}, {said[:1].lower()}{said[1:]}"
        return capital(self.said(money, f"{who} with {self.if_.words()}" if self.if_ else who))

    def cost(self) -> Cost:
        cost = self.each_cost()
        if self.is_for_all:
            return cost
        grows = cost.down + cost.up
        return Cost(
            down=min(grows, 0),
            replaced=cost.replaced + max(grows, 0),
            varies=cost.varies or bool(cost.down or cost.up),
        )
