"""A game, with every option decided: all that a hand is played from."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, field

from dealer.cards import Card, check_fits, full_deck, rank_of, rank_plural
from dealer.errors import NotAllowed
from dealer.ranking import rankings
from dealer.ranking.card_sets import read_set
from dealer.ranking.rankings import RANKINGS, Spec
from dealer.rules.model.parts import Chips, Count, Name, Part, Some, Text
from dealer.rules.model.selectors import WILD_BY, Condition, Selector, Wild
from dealer.rules.model.steps import AnyStep, Decide, Pay, Repeat, Step
from dealer.rules.model.triggers import Rule, Trigger

MOST_PLAYERS = 13
MOST_IN_HAND = 15
Seats = Annotated[int, Meta(ge=2, le=MOST_PLAYERS)]
Origin = Literal["as written", "filled in", "house"]
Pool = dict[str, str]
WildBy = Literal["low-hole", "low-card", "hole", "first-up", "low-board"]


class Players(Part, frozen=True):
    min: Seats = 2
    max: Seats = MOST_PLAYERS


class Deck(Part, frozen=True):
    lowest: Annotated[int, Meta(ge=2, le=10)] = 2
    jokers: Annotated[int, Meta(ge=0, le=4)] = 0
    bug: bool = False
    burn: bool = False
    short: Literal["share", "reshuffle"] = "share"
    without: Text = ""

    @property
    def gaps(self) -> tuple[int, ...]:
        return tuple(sorted({rank_of(card) for card in read_set(self.without)}))

    @property
    def cards(self) -> list[Card]:
        gaps = self.gaps
        return [card for card in full_deck(self.lowest, self.jokers) if rank_of(card) not in gaps]

    def check(self, card: Card, seen: Mapping[Card, list[str]]) -> None:
        if self.without and rank_of(card) in self.gaps:
            raise NotAllowed(f"This deck has no {rank_plural(rank_of(card))}.")
        check_fits(card, seen, self.lowest, self.jokers)

    @property
    def size(self) -> int:
        return 4 * (15 - self.lowest - len(self.gaps)) + self.jokers


class Board(Part, frozen=True):
    picture: Annotated[str, Meta(max_length=600)]
    groups: dict[str, str | tuple[str, ...]]
    names: dict[str, Name] = field(default_factory=dict)
    entry: tuple[str, ...] = ()


class Side(Spec, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A share of the pot, and the ranking that wins it."""

    name: Name = "high"
    cards: Literal["all", "hole", "up", "front", "back"] = "all"
    pool: int = 0  # which of the showdown's pools, from 1; 0 for any of them
    of: Text = ""
    needs: Condition | None = None
    prefers: Condition | None = None
    place: Annotated[int, Meta(ge=1, le=5)] | Literal["middle"] = 1
    unless: Text = ""  # another side: this one is played only if nobody wins that
    worst: bool = False
    half: bool = False  # it takes half by its cards alone, and the other sides share the rest

    @property
    def plays_board(self) -> bool:
        return self.cards in ("all", "back") or bool(self.pool)

    @property
    def conditions(self) -> list[Condition]:
        return [each for each in (self.needs, self.prefers) if each]

    @property
    def card_sets(self) -> list[str]:
        """Every text in it that names a set of cards."""
        inner = [value.of for value in self.values] + [hand.of for hand in self.house_hands]
        return [self.of, self.minus, *inner]

    @property
    def may_be_void(self) -> bool:
        """Whether it can happen that nobody qualifies."""
        is_choosy = self.qualifier != "none" or self.needs or self.of or self.over == "busts"
        return bool(is_choosy) or self.ranking.endswith(("-of-suit", "-straight"))


class WildWith(Part, frozen=True):
    holding: Text
    wild: Text


class Showdown(Part, frozen=True):
    pays: Literal["high", "low", "high-low"] = "high"
    high: str = "high"
    low: Literal["ace-to-five", "deuce-to-seven", "ace-to-six"] = "ace-to-five"
    size: Annotated[int, Meta(ge=1, le=5)] = 5
    qualifier: Literal["none", 8, 9, 7] = "none"
    sides: Annotated[tuple[Side, ...], Meta(max_length=4)] = ()
    pool: Annotated[tuple[Pool, ...], Meta(max_length=8)] = ()
    split: str = ""
    wild: Text = "none"
    wild_by: tuple[WildBy, ...] = ()
    wild_with: WildWith | None = None
    five_of_a_kind: bool = True
    declare: bool = False
    both_ties: Literal["lose", "share"] = "lose"
    back_in: bool = True
    needs: Literal["nothing", "trips"] = "nothing"
    last_player: Literal["wins", "needs-trips"] = "wins"
    fouls: bool = False
    empty_hand_wins: bool = False
    by_name: bool = False
    both_ways: bool = True
    kills_board: bool = False
    wilds: Annotated[tuple[Wild, ...], Meta(max_length=8)] = ()
    otherwise: Literal["high", "split", "stays"] = "high"
    sides_to_win: Annotated[int, Meta(ge=0, le=4)] = 0
    kitty: str = ""  # a group of the board, which is a hand to beat
    kitty_plays: Literal["always", "against-one"] = "always"
    kitty_shares: bool = False
    ties: Literal["split", "stay", "suit"] = "split"
    tie_break: Side | None = None
    dead: Selector | None = None
    drops: Selector | None = None  # board cards that put their line out of play

    @property
    def every_wild(self) -> tuple[Wild, ...]:
        """With the shorthand spelled out."""
        short = [Wild(rank_of=WILD_BY[by]) for by in self.wild_by]
        if self.wild_with:
            held = Condition(holding=self.wild_with.holding, natural=True)
            short.append(Wild(named=self.wild_with.wild, if_=held))
        return (*short, *self.wilds)

    @property
    def selectors(self) -> list[Selector]:
        of_wilds = [each for wild in self.every_wild for each in wild.selectors]
        return [
            *of_wilds,
            *filter(None, [self.dead]),
            *(each for side in self.sides for each in side.conditions),
        ]

    def pools_of(self, side: Side) -> tuple[Pool, ...]:
        return self.pool[side.pool - 1 : side.pool] if side.pool else self.pool

    @property
    def declares(self) -> tuple[str, ...]:
        """The two sides that a player may go for."""
        names = tuple(side.name for side in self.own_shares)
        return names if len(names) == 2 else ("high", "low")

    @property
    def may_go_unwon(self) -> bool:
        """Whether the pot can stay because no hand was good enough."""
        by_hand = self.needs != "nothing" or self.otherwise == "stays"
        return by_hand or self.ties == "stay" or bool(self.kitty or self.sides_to_win)

    def side(self, name: Literal["high", "low"]) -> Side:
        if name == "high":
            return Side(ranking=self.high, size=self.size)
        return Side(name="low", ranking=self.low, size=self.size, qualifier=self.qualifier)

    @property
    def shares(self) -> tuple[Side, ...]:
        """The sides of a pot, in the order that odd chips go to them."""
        if self.sides or self.pays == "high-low":
            return self.sides or (self.side("high"), self.side("low"))
        return (self.side(self.pays),)

    @property
    def own_shares(self) -> tuple[Side, ...]:
        """Without a side that has been added to take half."""
        return tuple(side for side in self.shares if not side.half)

    @property
    def for_low(self) -> str | None:
        """The low ranking, if low hands alone win."""
        kinds = {RANKINGS[side.ranking].poker for side in self.shares}
        if "low" in kinds and "high" not in kinds:
            return next(s.ranking for s in self.shares if RANKINGS[s.ranking].poker)
        return None


class Carry(Part, frozen=True):
    """What outlives a deal."""

    legs: Some = 1
    lives: Annotated[int, Meta(ge=0, le=20)] = 0
    losers_match: bool = False
    cap: Chips = 0
    needs_scoop: bool = False
    folded_stay_out: bool = False
    rising_wild: bool = False
    winner_cap: Chips = 0
    others_ante: bool = False
    needs_alone: bool = False


class Ruling(Part, frozen=True):
    text: Text
    source: Origin = "filled in"


class Option(Part, frozen=True):
    """A switch. Its first value is the default; `range` or `amount` admits other numbers."""

    values: Annotated[tuple[str | int, ...], Meta(min_length=1, max_length=20)]
    about: Text = ""
    source: Origin = "filled in"
    range: tuple[int, int] | None = None
    amount: bool = False
    # For each value, how people ask for it. Under "any", # stands for a number.
    words: dict[str, Annotated[tuple[Name, ...], Meta(min_length=1, max_length=20)]] = field(
        default_factory=dict
    )
    written: str | int | None = None  # the rule sheet's value, where that is not the default


class Game(Part, frozen=True, kw_only=True):
    id: str
    name: Name
    summary: Text = ""
    source: Text = ""
    aliases: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    tags: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    players: Players = Players()
    blinds: bool = False
    antes: Count = 1
    opens: Literal["left", "showing", "rotating"] = "left"
    deck: Deck = Deck()
    steps: Annotated[tuple[AnyStep, ...], Meta(min_length=1, max_length=60)]
    board: Board | None = None
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=8)] = ()
    rules: Annotated[tuple[Rule, ...], Meta(max_length=12)] = ()
    showdown: Showdown = Showdown()
    carry: Carry = Carry()
    rulings: Annotated[tuple[Ruling, ...], Meta(max_length=40)] = ()
    twists: dict[str, str] = field(default_factory=dict)  # options that differ from the file
    twist_words: dict[str, str] = field(default_factory=dict)  # the same, as people say them
    # The whole game for each value of the option that is decided in play.
    branches: "dict[str, Game]" = field(default_factory=dict)

    @property
    def every_rule(self) -> tuple[Rule, ...]:
        """With the shorthand spelled out."""
        short = [trigger.spelled_out() for trigger in self.triggers if not trigger.is_idle]
        if self.carry.losers_match:
            match = Pay(who="losers", price="pot", cap=self.carry.cap)
            short.append(Rule(on="showdown", do=(match,)))
        return (*short, *self.rules)

    def rules_on(self, event: str) -> list[Rule]:
        return [rule for rule in self.every_rule if rule.on == event]

    @property
    def every_step(self) -> list[AnyStep]:
        """With those that a rule may set off."""
        repeated = (step for each in self.steps if isinstance(each, Repeat) for step in each.steps)
        return [*self.steps, *repeated, *(step for rule in self.every_rule for step in rule.do)]

    def may(self, *kinds: type[Step]) -> bool:
        return any(isinstance(step, kinds) for step in self.every_step)

    @property
    def decided_option(self) -> str:
        return next((step.option for step in self.every_step if isinstance(step, Decide)), "")

    @property
    def ranking_deck(self) -> rankings.Deck:
        return rankings.Deck(self.deck.lowest, self.showdown.five_of_a_kind, self.deck.gaps)

    def has(self, *kinds: type[Step]) -> bool:
        return any(isinstance(step, kinds) for step in self.steps)

    @property
    def as_called(self) -> str:
        """The title, for people."""
        said = (
            self.twist_words.get(name, f"{name}={value}") for name, value in self.twists.items()
        )
        return ", ".join([self.name, *said])

    @property
    def title(self) -> str:
        return ", ".join([self.name, *(f"{name}={value}" for name, value in self.twists.items())])
