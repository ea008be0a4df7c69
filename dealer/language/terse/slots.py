"""The slots of the terse forms that code reads: players, amounts, cards and runs of actions."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from dealer.base.cards import are_cards
from dealer.base.money import AMOUNT, is_amount
from dealer.base.text import folded
from dealer.language import slots
from dealer.language.actions import is_run, run_of
from dealer.language.names import begun_by, in_seat
from dealer.language.said_cards import cards_in
from dealer.reader.covers import PHRASE
from dealer.reader.forms import Form
from dealer.reader.line import WEAK, Found
from dealer.reader.tokens import tokens

Reader = Callable[[Form, int], Iterator[Found]]
# Dearer than a phrase, so that "c f" is a call and a fold, and not Cy's fold.
GUESSED = PHRASE + 2
_ONLY_DECORATE = "'‘’_\ufe0e\ufe0f"  # no token has these, at the end of a name
_LOOKS_LIKE_A_FIGURE = re.compile(r"[-−]?[$€£]?[.,]?\d")
_DASHES = ("-", "–", "—", "−")
_MOST_CARDS, _MOST_WORDS = 60, 40
_JOINED = {
    "bet2": "bet",
    "raise2": "raise",
    "all2": "all-in|allin|all",
    "buy2": "buy",
    "each2": "each",
    "won2": "won|wins|w",
    "lost2": "lost|loses|l",
    "post2": "post",
}


def _up_to_a_mark(form: Form, at: int) -> Found:
    """A word, but for the ! that insists on it."""
    end, word, _ = form.word(at)
    return Found(end - 1, word[:-1]) if word.endswith("!") and end > at + 1 else Found(end, word)


def _follows_a_dash(form: Form, at: int) -> bool:
    return form.tokens[at].is_joined or (at > 0 and form.typed(at - 1, at) in _DASHES)


def _matching(pattern: str) -> Reader:
    """A word that is all of it. Its value is the group, if there is one."""

    def read(form: Form, at: int) -> Iterator[Found]:
        end, word, _ = _up_to_a_mark(form, at)
        found = None if _follows_a_dash(form, at) else re.fullmatch(pattern, word, re.IGNORECASE)
        if found:
            yield Found(end, found[found.lastindex or 0].replace("−", "-"))

    return read


def _number(form: Form, at: int) -> Iterator[Found]:
    if not _follows_a_dash(form, at):
        yield from sorted(slots.number(form, at))[-1:]


def _run(form: Form, at: int, is_open: bool) -> Iterator[Found]:
    """One that ends in a bare b or r is open, and an amount may follow it."""
    end, word = form.word(at).end, folded(form.word(at).value)
    if form.words[at] != '"' and is_run(word) and is_open == (word[-1] in "br"):
        yield Found(end, run_of(word))


def _text(form: Form, at: int) -> Iterator[Found]:
    yield Found(len(form.words), form.rest(at), WEAK)


def _word(form: Form, at: int) -> Iterator[Found]:
    if form.past_marks(at) == at:
        yield form.word(at)._replace(cost=GUESSED)


def _note(form: Form, at: int) -> Iterator[Found]:
    """What a cost was for: any words, up to who shares it."""
    parts, end = list[str](), at
    while (at := form.past_marks(end)) < len(form.words):
        if form.words[at] in ("not", "except", "only"):
            break
        end, word, _ = form.word(at)
        parts.append(word)
    if parts:
        yield Found(end, " ".join(parts), len(parts))


def _newcomer(form: Form, at: int) -> Iterator[Found]:
    parts = list[str]()
    while at < len(form.words) and len(parts) < _MOST_WORDS:
        end, word, _ = _up_to_a_mark(form, at)
        if parts and (word.lower() in ("after", "!") or is_amount(word.lstrip("-"))):
            return
        parts.append(word)
        yield Found(end, " ".join(parts), GUESSED * len(parts))
        at = form.past_marks(end)


def _sign(form: Form, at: int) -> Iterator[Found]:
    if (typed := form.typed(at, at + 1)) in ("+", *_DASHES):
        yield Found(at + 1, "+" if typed == "+" else "-")


def _span(form: Form, at: int) -> Iterator[Found]:
    """Minutes or seconds, with any that follow a colon: 5, 12:30. In 90s, a unit is joined on."""
    yield from (Found(end, (int(count), 0, "")) for end, count, _ in slots.number(form, at))
    if found := form.pattern(re.compile(r"(?i)(\d{1,4})(?::([0-5]\d)|(s|secs?|m|mins?))"), at):
        yield Found(found[0], (int(found[1][1]), int(found[1][2] or 0), found[1][3] or ""))


_PLAIN: dict[str, Reader] = {
    "number": _number,
    "run": partial(_run, is_open=False),
    "open-run": partial(_run, is_open=True),
    "text": _text,
    "word": _word,
    "note": _note,
    "newcomer": _newcomer,
    "sign": _sign,
    "span": _span,
    "dash": lambda form, at: iter([Found(1, "")] if form.text in _DASHES else []),
    "loss": _matching(r"[−-][0-9]{1,4}"),
    **{kind: _matching(rf"(?:{verbs})(-?{AMOUNT})") for kind, verbs in _JOINED.items()},
}
_POINTS, _DIGITS = _matching(r"[+−-]?[0-9]{1,6}(?:\.\d\d?)?"), _matching(r"[0-9]+(?:[,-][0-9]+)*")


class Players:
    """`names` are in seat order. `cost` is that of an exact name."""

    def __init__(self, names: Sequence[str], cost: int = 0) -> None:
        self.names, self._cost = names, cost
        self._by_key = {folded(name).strip(_ONLY_DECORATE): name for name in names}
        self._longest = max((len(tokens(name)) for name in names), default=0)

    def exact(self, form: Form, at: int) -> Iterator[Found]:
        ends = range(min(at + self._longest, len(form.words)), at, -1)
        spans = (form.word(at), *(Found(end, form.typed(at, end)) for end in ends))
        named = [
            Found(end, name, self._cost) for end, typed, _ in spans if (name := self._name(typed))
        ]
        if named:
            yield max(named, key=lambda found: found.end)

    def _name(self, typed: str) -> str:
        return self._by_key.get(folded(typed).strip(_ONLY_DECORATE), "")

    def any(self, form: Form, at: int, shortest: int = 1, seats: bool = True) -> Iterator[Found]:
        """Or the start of only one name, or a seat's number."""
        exact, (end, word, _) = list(form.slot("exact", at)), _up_to_a_mark(form, at)
        yield from exact
        if not exact or (exact[0].end < end and not word.endswith(":")):
            found = in_seat(word.rstrip(":"), self.names) if seats else []
            found = found or (begun_by(word, self.names) if len(word) >= shortest else [])
            if len(found) == 1 and not _follows_a_dash(form, at):
                yield Found(end, found[0], GUESSED)


def figure(form: Form, at: int) -> Iterator[Found]:
    """As it is typed, so that a fault in it is found when it is read."""
    end, word, _ = _up_to_a_mark(form, at)
    is_like_one = _LOOKS_LIKE_A_FIGURE.match(word) and not form.slot("exact", at)
    if is_like_one and not _follows_a_dash(form, at):
        yield Found(end, word, 0 if is_amount(word) else WEAK)


def amount(form: Form, at: int, has_cents: bool) -> Iterator[Found]:
    """Typed, or in words. A player who is called Penny stays one, and so does Uncle Buck."""

    def is_in_words(found: Found) -> bool:
        typed = form.typed(at, found.end)
        has_a_name = any(form.slot("exact", each) for each in range(at, found.end))
        is_a_title = typed.istitle() and form.words[at].isalpha() and found.end == at + 1
        has_words = typed[0].isalpha() or any(len(word) > 2 for word in typed.split()[1:])
        return has_words and not has_a_name and not is_a_title

    said = [] if _follows_a_dash(form, at) else slots.amount(form, at, has_cents)
    yield from sorted(filter(is_in_words, said))[-1:] or figure(form, at)


def _next_cards(form: Form, at: int) -> Found | None:
    """One word of them as it is typed, or a few that are said."""
    typed, said = form.word(at), cards_in(form.text).get(at)
    is_typed = typed.value == "/" or are_cards(typed.value.replace("/", " "))
    if form.words[at] == '"' or form.slot("loss", at):
        return None
    if said and said.end >= typed.end:
        is_a_name = form.slot("exact", at) and said.end == at + 1
        return None if is_a_name and said.value.lower() != typed.value.lower() else said
    return typed if is_typed else None


def cards(form: Form, at: int) -> Iterator[Found]:
    """All that there are, with any slashes. A name such as JD may be one, or may end them."""
    parts, end, cost = list[str](), at, 0
    while at < len(form.words) and len(parts) < _MOST_CARDS and (more := _next_cards(form, at)):
        if parts and form.slot("exact", at):
            yield Found(end, " ".join(parts), cost)
            cost += PHRASE
        parts.append(more.value)
        at = form.past_marks(end := more.end)
        at += form.words[at : at + 1] == ["and"]
    if parts:
        yield Found(end, " ".join(parts), cost)


def cards_unless_players(form: Form, at: int) -> Iterator[Found]:
    """Where a hand may be of any size, `2` is a seat and `a` is Ann before either is a card."""
    for found in cards(form, at):
        places = [each for each in range(at, found.end) if form.past_marks(each) == each]
        are_players = all(form.slot("listed", each) for each in places)
        yield found._replace(cost=found.cost + are_players * len(places) * 2 * GUESSED)


def readers(players: Players, has_cents: bool = True) -> dict[str, Reader]:
    """Where a name may start an answer, one letter is not enough; where a number may, no seat."""
    return _PLAIN | {
        "exact": players.exact,
        "player": players.any,
        "in-seat": lambda form, at: (f for f in players.any(form, at) if form.words[at].isdigit()),
        "name": partial(players.any, seats=False),
        "actor": partial(players.any, shortest=2),
        "owner": partial(players.any, shortest=2, seats=False),
        "figure": figure,
        "amount": partial(amount, has_cents=has_cents),
        "cards": cards,
        "points": lambda form, at: iter([*_POINTS(form, at)] or _number(form, at)),
        "digits": lambda form, at: iter([*_DIGITS(form, at)] or _number(form, at)),
    }
