"""The tables of a game besides its steps and its showdown."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, field

from dealer.base.cards import Card, check_fits, full_deck, rank_of, rank_plural
from dealer.base.errors import NotAllowed
from dealer.base.text import means
from dealer.games.model.words import Chips, Name, Part, Some, Text
from dealer.ranking.card_sets import read_set

MOST_PLAYERS = 13
MOST_IN_HAND = 15
Seats = Annotated[int, Meta(ge=2, le=MOST_PLAYERS)]
Origin = Literal["as written", "filled in", "house"]


class Players(Part, frozen=True):
    min: Annotated[Seats, means("The fewest players.")] = 2
    max: Annotated[Seats, means("The most players.")] = MOST_PLAYERS


class Deck(Part, frozen=True):
    lowest: Annotated[int, means("The lowest rank of a stripped deck.", ge=2, le=10)] = 2
    jokers: Annotated[int, means("Wild jokers in the deck.", ge=0, le=4)] = 0
    burn: Annotated[bool, means("Burn a card before each street or draw.")] = False
    short: Annotated[
        Literal["share", "reshuffle"],
        means("With too few cards for a stud's last street: share one, or shuffle the muck."),
    ] = "share"
    without: Annotated[
        Text, means("Ranks that are taken out from the middle. Straights step over them.")
    ] = ""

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


class Carry(Part, frozen=True):
    """What outlives a deal."""

    legs: Annotated[Some, means("Wins that it takes to get the pot.")] = 1
    lives: Annotated[
        int,
        means(
            "The hand that the showdown picks loses one of these. The last one left wins.",
            ge=0,
            le=20,
        ),
    ] = 0
    cap: Annotated[Chips, means("The most chips that matching the pot costs; 0 for no cap.")] = 0
    needs_scoop: Annotated[bool, means("One player must win every side, or the pot stays.")] = False
    folded_stay_out: Annotated[bool, means("Whoever folds is out until the pot is won.")] = False
    rising_wild: Annotated[bool, means("Twos are wild, and then one rank higher each deal.")] = (
        False
    )
    winner_cap: Annotated[
        Chips, means("The most chips that one showdown pays. The rest stays; 0 for no cap.")
    ] = 0
    others_ante: Annotated[
        bool, means("When some match the pot or tie for it, the others ante again.")
    ] = False
    needs_alone: Annotated[bool, means("The pot stays unless just one player is in.")] = False


class Ruling(Part, frozen=True):
    text: Annotated[Text, means("The ruling.")]
    source: Annotated[Origin, means("Where it comes from.")] = "filled in"


class Option(Part, frozen=True):
    """A switch. Its first value is the default; `range` or `amount` admits other numbers."""

    values: Annotated[
        tuple[str | int, ...],
        means("Its values. The first is the default.", min_length=1, max_length=20),
    ]
    about: Annotated[Text, means("What it does, for the rules page.")] = ""
    source: Annotated[Origin, means("Where the default comes from.")] = "filled in"
    range: Annotated[
        tuple[int, int] | None,
        means("Also take any whole number from the first of these to the second."),
    ] = None
    amount: Annotated[bool, means("Also take any amount of money. The file gets it in chips.")] = (
        False
    )
    twist: Annotated[
        bool, means("The twist of this name does the work, and no step refers to it.")
    ] = False
    # For each value, how people ask for it. Under "any", # stands for a number.
    words: Annotated[
        dict[str, Annotated[tuple[Name, ...], Meta(min_length=1, max_length=20)]],
        means("For each value, what people say to ask for it. Under `any`, # is a number."),
    ] = field(default_factory=dict)
    written: Annotated[
        str | int | None, means("The value that `as written` deals, where that is not the default.")
    ] = None
