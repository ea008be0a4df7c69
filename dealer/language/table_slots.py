"""The slots that go by the night: who is at the table, and what an amount can mean there."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from functools import partial
from itertools import takewhile

from dealer.base.errors import Refused
from dealer.base.money import read_amount
from dealer.base.text import folded
from dealer.config.library import Library
from dealer.engine.state.prompts import Bet
from dealer.language import slots
from dealer.language.actions import TERSE_BETS
from dealer.language.call_reading import line_of
from dealer.language.grammar import word_set
from dealer.language.names import in_quotes
from dealer.language.said_cards import cards_in
from dealer.language.stakes import read_stakes_line
from dealer.night.state import Night
from dealer.reader.covers import PHRASE
from dealer.reader.line import SLIP, WEAK, Found, Line, SlotReader
from dealer.reader.tokens import words_of

_MONEY_WORDS = re.compile(
    r"(?i)[$€£¢.]|\d[cp]\b|cent|pen[nc]|quid|fiver|tenner|nickel|dime|quarter|bit|dollar|buck|euro|pound"
)
_NO_THING = re.compile("not|except|only|but|split|share|it|that|was|last|chips|pot")
_KINDS = word_set(
    "player whose newcomer proper-name amount wager money loss terse insist hand thing text term"
    " this-game game-name stakes reason supplies"
)
_MOST_IN_A_NOTE = 4
_BETWEEN_CARDS = (",", "and", "/", "plus")
_AFTER_STAKES = ("from", "for", "going", "starting", "after")
_ALSO_NAMES = word_set(
    "Jack Mark Nick Drew Rich Pat Bill Will Chuck Joy Faith Hope Guy Cash Buck Penny May"
)
_AFTER_A_CLAUSE = word_set(", . ! but so")
_MOST_IN_A_REASON = 7
# A reason with one of these may be news itself, or may take back what was said.
_NO_REASON = re.compile(
    r"not?|never|\w+nt|if|unless|but|except|only|maybe|might|would|should|could|last|ago|yesterday"
    r"|tomorrow|later|soon|kidding|joking|lying|back|in|out|stay\w*|play\w*|deal\w*|leav\w*|left|home"
    r"|(?:call|fold|check|bet|rais|buy|rebuy|owe|pay|cash|chip|win|quit|borrow|lend)\w*|won|paid|lent"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun|some|birth|holi)days?|next|(?:week|month|year)\w*"
    r"|summer|winter|spring|autumn|christmas|easter|thanksgiving|vacation|college|eventually|every"
    r"|nothing|none|everything|all|broke|bust\w*|los[et]\w*|clean\w*|tapped|wiped|money|stack|dead"
)


def with_letters_swapped(word: str) -> list[str]:
    return [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1)]


def _or_put_right(read: SlotReader, line: Line, at: int) -> Iterator[Found]:
    """ "A quarter, no wait, fifty cents" is fifty cents."""
    for first in read(line, at):
        yield first
        for end, cost, _ in line.matches(line.grammar.rule("slip"), first.end):
            later = read(line, end) if end < len(line.words) else ()
            yield from (found._replace(cost=cost) for found in later)


class TableSlots:
    def __init__(self, night: Night, library: Library) -> None:
        self._library = library
        self.night, self.names = night, [seat.name for seat in night.table.seats]
        self._exact = slots.for_players(self.names)

    def _dealer(self, line: Line, at: int, *words: str) -> Iterator[Found]:
        if line.words[at] in words and self.night.table.dealer:
            yield Found(at + 1, in_quotes(self.night.table.dealer))

    def _is_name(self, line: Line, at: int) -> bool:
        return any(self._exact["player"](line, at))

    def player(self, line: Line, at: int) -> Iterator[Found]:
        """In quotes, as a terse line would have it. The start of a name will do."""
        word, exact = line.words[at], list(self._exact["player"](line, at))
        is_whole = any(folded(n) == word or end > at + 1 for end, n, _ in exact)
        if line.typed(at, at + 1).lower().endswith(("'ll", "’ll")):
            exact += [Found(at + 1, n) for n in self.names if f"{folded(n)}ll" == word]
        if not is_whole and len(word) > 1 and word not in line.grammar.vocabulary:
            exact += [Found(at + 1, n) for n in self.names if folded(n).startswith(word)]
        if not exact and line.typed(at, at + 1).endswith(("'s", "’s")):  # "Ann's folded"
            exact += [found._replace(cost=WEAK) for found in self._exact["whose"](line, at)]
        yield from (found._replace(value=in_quotes(found.value)) for found in exact)
        yield from () if exact else self._dealer(line, at, "dealer", "button")
        if word in ("i", "im", "ill"):
            yield from (
                Found(at + 1, in_quotes(name)) for name in self.names if folded(name) == "me"
            )

    def whose(self, line: Line, at: int) -> Iterator[Found]:
        yield from (f._replace(value=in_quotes(f.value)) for f in self._exact["whose"](line, at))
        yield from self._dealer(line, at, "dealers")

    def newcomer(self, line: Line, at: int) -> Iterator[Found]:
        """A word or two that are nobody's name yet, and mean nothing else."""
        for end in range(at + 1, min(at + 2, len(line.words)) + 1):
            word = line.words[end - 1]
            is_known = word in line.grammar.vocabulary or word in line.quiet
            if not word.isalpha() or (is_known and line.typed(end - 1, end) not in _ALSO_NAMES):
                return
            name = re.sub("['’]s$", "", line.typed(at, end))
            if folded(name) not in map(folded, (seat.name for seat in self.night.table.seated)):
                yield Found(end, name, WEAK * (end - at - 1))

    def proper_name(self, line: Line, at: int) -> Iterator[Found]:
        """A newcomer whose capital shows that it is a name, which "salt" is not."""
        return (found for found in self.newcomer(line, at) if line.typed(at, found.end).istitle())

    def reason(self, line: Line, at: int) -> Iterator[Found]:
        """Any words up to the end of a clause, which have no player, amount or news in them."""
        for end in range(at + 1, min(at + _MOST_IN_A_REASON, len(line.words)) + 1):
            word = line.words[end - 1]
            is_news = _NO_REASON.fullmatch(word) or self._is_name(line, end - 1)
            is_a_place = line.typed(end - 1, end).istitle() and word != "i"  # so it may be a trip
            if is_news or is_a_place or not word.isalpha() or any(self.money(line, end - 1)):
                return
            is_a_thing = end == at + 1 and line.words[at - 1] in ("his", "her")  # "leaves his wife"
            if _AFTER_A_CLAUSE.issuperset(line.words[end : end + 1]) and not is_a_thing:
                yield Found(end, "", PHRASE)

    def amount(self, line: Line, at: int) -> Iterator[Found]:
        return slots.amount(line, at, self.night.table.has_cents)

    def wager(self, line: Line, at: int) -> Iterator[Found]:
        """At a table where fifty is too much for a bet, "fifty" is cents."""
        prompt, unit = self.night.prompt, self.night.table.unit
        most = prompt.most if isinstance(prompt, Bet) else 0
        if line.words[at : at + 2] in (["a", "half"], ["the", "half"]) and unit.chip < 1:
            yield Found(at + 2, "0.5")
        for found in self.amount(line, at):
            typed = line.typed(at, found.end)
            is_bare = found.value.isdigit() and not _MONEY_WORDS.search(typed)
            is_bare = is_bare and "!" not in line.words
            cents = read_amount(found.value) / 100 if is_bare else Decimal(0)
            is_cents = most and cents * 100 > unit.value(most) >= cents and not cents % unit.chip
            yield found._replace(value=f"{cents:f}") if is_cents else found

    def money(self, line: Line, at: int) -> Iterator[Found]:
        """An amount that could be nothing else, such as a number of cards."""
        return (f for f in self.amount(line, at) if _MONEY_WORDS.search(line.typed(at, f.end)))

    def loss(self, line: Line, at: int) -> Iterator[Found]:
        """An amount with a minus sign."""
        is_signed = line.words[at] == "-" and line.words[at + 1 :]
        return self.amount(line, at + 1) if is_signed else iter(())

    def terse(self, line: Line, at: int) -> Iterator[Found]:
        """Actions as the docs have them: k, b2, kb2cf."""
        if found := line.pattern(TERSE_BETS, at):
            yield Found(found[0], found[1][0].lower())

    def insist(self, line: Line, at: int) -> Iterator[Found]:
        return iter([Found(at + 1, "!")] if line.words[at] == "!" else [])

    def hand(self, line: Line, at: int) -> Iterator[Found]:
        """Cards, typed or said. It takes all that there are."""
        cards, found, end = cards_in(line.text), list[str](), at
        while next_ := self._more_cards(line, cards, end, bool(found)):
            found.append(next_.value)
            end = next_.end
        return iter([Found(end, " ".join(found))] if found else [])

    def _more_cards(
        self, line: Line, cards: Mapping[int, Found], at: int, is_begun: bool
    ) -> Found | None:
        """After a comma, a bare rank may be something else, such as an amount."""
        marks = list(takewhile(_BETWEEN_CARDS.__contains__, line.words[at:])) if is_begun else []
        found = cards.get(at := at + len(marks))
        if not found or self._is_name(line, at):
            return None
        has_a_suit = any(each.end > at and each.value[-1] in "cdhs♣♦♥♠" for each in cards.values())
        if "," in marks and not has_a_suit:
            return None
        return found._replace(value=f"/ {found.value}") if "/" in marks else found

    def this_game(self, line: Line, at: int) -> Iterator[Found]:
        """The one that is being played, by any of its names."""
        game = self.night.hand.game if self.night.hand else None
        for name in map(words_of, (game.name, *game.aliases) if game else ()):
            if line.words[at : at + len(name)] in (name, [*name[:-1], f"{name[-1]}s"]):
                yield Found(at + len(name), "")

    def game_name(self, line: Line, at: int) -> Iterator[Found]:
        if not self._is_name(line, at):
            catalogue = self._library.catalogue
            for end, _, cost in line_of(catalogue, line.text).slot("game", at):
                if not cost or (cost < SLIP and line.words[end : end + 1] == [","]):
                    yield Found(end, line.typed(at, end).title())

    def stakes(self, line: Line, at: int) -> Iterator[Found]:
        """Up to the end of the line, or to where it says from when."""
        for end, word in enumerate([*line.words[at + 1 :], _AFTER_STAKES[0]], at + 1):
            with suppress(Refused):
                if word in _AFTER_STAKES and read_stakes_line(text := line.typed(at, end)):
                    yield Found(end, text, 1)

    def thing(self, line: Line, at: int) -> Iterator[Found]:
        """What was bought."""
        for end in range(at + 1, min(at + _MOST_IN_A_NOTE, len(line.words)) + 1):
            word = line.words[end - 1]
            is_other = _NO_THING.fullmatch(word) or (word in line.quiet and end == at + 1)
            if is_other or not word.isalpha() or self._is_name(line, end - 1):
                return
            yield Found(end, line.typed(at, end), end - at - 1)

    def supplies(self, line: Line, at: int) -> Iterator[Found]:
        """Food or drink, in the words that were said. The pizza guy is paid for pizza."""
        for end, kind, cost in line.slot("kind-of-supplies", at):
            typed = line.typed(at, end).lower()
            yield Found(end, kind if kind in typed else typed, cost)

    def text(self, line: Line, at: int) -> Iterator[Found]:
        for end in range(at + 1, len(line.words) + 1):
            if line.words[end - 1] not in ",.?":
                yield Found(end, line.typed(at, end), 1)

    def term(self, line: Line, at: int) -> Iterator[Found]:
        """A word to look up, if the line asks nothing else."""
        short = (found for found in self.text(line, at) if found.end - at <= _MOST_IN_A_NOTE)
        is_name = self._is_name(line, at)
        return (found._replace(cost=3 * PHRASE) for found in short if not is_name)

    @property
    def readers(self) -> dict[str, SlotReader]:
        mine = {kind: getattr(self, kind.replace("-", "_")) for kind in _KINDS}
        put_right = {kind: partial(_or_put_right, mine[kind]) for kind in ("amount", "wager")}
        return slots.READERS | mine | put_right
