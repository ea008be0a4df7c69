"""Steps that decide what is being played, what is wild, or who has won."""

from typing import Annotated, Literal

from msgspec import Meta, field

from dealer.cards import rank_plural
from dealer.ranking.card_sets import names_suits, say_set
from dealer.ranking.qualifying import Qualifier, rank_in
from dealer.rules.model.parts import Money, Name, Part, Price, Some, Text, say_price
from dealer.rules.model.steps.base import Conditional, ForPlayers, Step
from dealer.text import capital, counted, listed

Points = Annotated[int, Meta(ge=0, le=1000)]
DICE = ("", "a die", "two dice")


class Declare(Step, frozen=True, tag="declare"):
    trait = "declare"

    def words(self, money: Money) -> str:
        return "Declare"


class Commit(Step, frozen=True, tag="commit"):
    """Each makes a choice, which a pool or a later step can go by."""

    choices: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=8)]
    in_turn: bool = False
    trait = "declare"

    def words(self, money: Money) -> str:
        how = "in turn" if self.in_turn else "in secret"
        return f"Each chooses {listed(self.choices, 'or')}, {how}"


class Decide(ForPlayers, frozen=True, tag="decide"):
    """One of the game's own options gets its value in the middle of the hand."""

    option: Name
    to: Text = ""
    dice: Annotated[int, Meta(ge=0, le=2)] = 0
    rolls: dict[str, tuple[int, ...]] = field(default_factory=dict)

    def said(self, money: Money, who: str) -> str:
        option = self.option.replace("-", " ")
        if self.to:
            return f"it is played as {self.to}"
        if not self.dice:
            return f"{'the dealer' if who == 'each' else who} calls the {option}"
        ways = (
            f"{each[0]}{f'–{each[-1]}' * (len(each) > 1)} {value}"
            if each == tuple(range(each[0], each[-1] + 1))
            else f"{listed(map(str, each), 'or')} {value}"
            for value, each in self.rolls.items()
        )
        if len(self.rolls) > 3:
            return f"roll {DICE[self.dice]} for the {option}"
        return f"roll {DICE[self.dice]}: {'; '.join(ways)}"


class Roll(Conditional, frozen=True, tag="roll"):
    dice: Annotated[int, Meta(ge=1, le=2)] = 1
    drops: str = ""
    keeps: bool = True
    trait = "dice"

    def does(self, money: Money) -> str:
        if self.drops:
            return f"Roll {DICE[self.dice]}: the {self.drops} of that number is out of play"
        again = "" if self.keeps else ", in place of the last"
        return f"Roll {DICE[self.dice]}: that rank is wild{again}"


class MakeWild(ForPlayers, frozen=True, tag="make-wild"):
    card: Literal[
        "called", "called-suit", "this", "next", "before", "rising", "from-deck"
    ] = "called"  # fmt: skip
    named: Text = ""
    whose: Literal["all", "own"] = "all"
    keeps: bool = False
    trait = "wild"

    @property
    def is_called(self) -> bool:
        return self.card.startswith("called") and not self.named

    @property
    def goes_by_suit(self) -> bool:
        return self.card == "called-suit" or names_suits(self.named)

    @property
    def goes_to_them(self) -> bool:
        return self.whose == "own" and bool(self.is_called or self.named)

    def said(self, money: Money, who: str) -> str:
        who = "the dealer" if who == "each" and self.whose == "all" else who
        if self.named:
            whose = f" for {who}" * (self.whose == "own")
            return f"From now on, wild{whose}: {say_set(self.named)}"
        which = {
            "called": f"{capital(who)} calls a rank, which",
            "called-suit": f"{capital(who)} calls a suit, which",
            "from-deck": "Turn a card from the deck: its rank",
            "this": "That card's rank",
            "next": "The next up card's rank",
            "before": "The rank of the up card before it",
            "rising": "Once a two shows, then a three and so on, that rank",
        }[self.card]
        again = ", in place of the last" * (not self.is_called and not self.keeps)
        if self.whose == "own":
            return f"{which} is wild for {'them' if self.is_called else 'its holder'} alone{again}"
        return f"{which} is wild{again}"


class Tricks(Step, frozen=True, tag="tricks"):
    count: Some = 5
    trait = "tricks"

    def words(self, money: Money) -> str:
        return f"Play {counted(self.count, 'trick')}"


class Knock(Step, frozen=True, tag="knock"):
    penalty: Some = 1
    instant: Text = ""
    trait = "knock"

    def words(self, money: Money) -> str:
        return "In turn, each takes a card and throws one, until a knock; then one last turn each"


class Bonus(Part, frozen=True):
    """With `rises`, each rank above the least is worth one point more."""

    side: Name
    hand: Name
    points: Points = 0
    least: Qualifier = "none"
    rises: bool = False
    earns: Text = ""

    def words(self) -> str:
        rank = rank_in(self.least)
        hand = self.hand + (f" from {rank_plural(rank)}" if rank else "")
        if self.earns:
            return f"{hand} earns {self.earns}"
        return f"{hand} {self.points}{' (1 more a rank)' * self.rises}"


class Score(Step, frozen=True, tag="score"):
    """Each row is one of the showdown's sides, in order."""

    rows: Annotated[tuple[Some, ...], Meta(min_length=1, max_length=4)]
    worth: tuple[Points, ...] = ()
    point: Price = 1
    most: Points = 0
    scoop: Points = 0
    fouls: bool = False
    bonuses: Annotated[tuple[Bonus, ...], Meta(max_length=40)] = ()
    losers_keep_bonuses: bool = True
    trait = "rows"

    def words(self, money: Money) -> str:
        rows = listed(map(str, self.rows))
        return f"Show rows of {rows}, and score them at {say_price(self.point, money)} a point"


class Say(Conditional, frozen=True, tag="say"):
    text: Text

    def does(self, money: Money) -> str:
        return capital(self.text.rstrip("."))


class Improvise(Step, frozen=True, tag="improvise"):
    def words(self, money: Money) -> str:
        return "Deal it your way, with betting rounds on demand"
