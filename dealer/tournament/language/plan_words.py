"""A tournament's plan in the host's words: `buy-in 20, stack 1500, 3 hours, prizes 50/30/20`.

Each phrase is kept as it was said, under what it is about. So a later one replaces it, and a plan
is saved as a line that can be typed again.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby

from dealer.base.errors import NotUnderstood
from dealer.base.text import quoted, tidy
from dealer.language import slots
from dealer.language.grammar import grammar
from dealer.reader import covers as reader
from dealer.reader.line import Found, Line, SlotReader

Said = dict[str, str]
_QUIET = ("and", "a", "an", "the")
_FIGURE = r"[$€£t]?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d*[.,]?\d+)[k$€£]?"
_LEVEL = rf"{_FIGURE}/{_FIGURE}(?:/{_FIGURE})?"
_COLOUR = "(?:white|red|blue|green|black|yellow|purple|orange|gr[ae]y|pink|brown)s?"


def _terse(first: str, further: str = "") -> SlotReader:
    """Figures go by their letters. A list of them may end after any one."""
    head, more = re.compile(first), re.compile(further or "(?!)")

    def read(line: Line, at: int) -> Iterator[Found]:
        start, ends = line.tokens[at].start, {t.end: n + 1 for n, t in enumerate(line.tokens)}
        found = head.match(line.text, start)
        while found:
            if found.end() in ends:
                yield Found(ends[found.end()], line.text[start : found.end()])
            found = more.match(line.text, found.end())

    return read


def _figure(line: Line, at: int) -> Iterator[Found]:
    yield from _terse(_FIGURE)(line, at)
    yield from slots.amount(line, at)


def _minutes(line: Line, at: int) -> Iterator[Found]:
    for found in _terse(r"\d{1,3}[ -]?(?:minutes?|mins?|m)")(line, at):
        yield found._replace(value=re.sub(r"\D", "", found.value))


_READERS = slots.READERS | {
    "figure": _figure,
    "minutes": _minutes,
    "length": _terse(
        r"[\d.,]+ ?(?:hours?|hrs?|h)|\d+ ?(?:minutes?|mins?)", r" ?\d+ ?(?:minutes?|mins?|m)"
    ),
    "levels": _terse(_LEVEL, rf"[ ,]+(?:{_LEVEL}|break)"),
    "figures": _terse(r"\d[\dk]*", r"(?:[,/]|,? )\d[\dk]*"),
    "per-cents": _terse(r"\d[\d.]*%?", r"(?:-| ?/ ?|, ?| )\d[\d.]*%?"),
    "chip-set": _terse(rf"\d+ {_COLOUR}", rf",? (?:and )?\d+ {_COLOUR}"),
    "to-the-comma": _terse("[^,;]*[^,; ]"),
}


def _phrases(text: str) -> tuple[Line, list[reader.Said]]:
    line = Line(text, grammar("plans"), _READERS, _QUIET)
    return line, reader.phrases_in(line, ("plan", "plan-filler"))


@lru_cache(maxsize=256)
def _values(subject: str, text: str) -> dict[str, str]:
    line, found = _phrases(text)
    whole = (s for s in found if (s.meaning, s.start, s.end) == (subject, 0, len(line.words)))
    return dict(min(whole, key=lambda said: said.cost, default=reader.Said(0, 0, 0)).values)


def value(said: Mapping[str, str], subject: str, slot: str, otherwise: str = "") -> str:
    """A slot of the phrase that was said about a subject."""
    return _values(subject, said.get(subject, "")).get(slot, otherwise)


def is_on(said: Mapping[str, str], subject: str) -> bool:
    return subject in said and not value(said, subject, "no")


def starts_a_phrase(text: str) -> bool:
    """Or filler. The limit may be a part of a game's name."""
    line, found = _phrases(text)
    is_quiet = any(word in _QUIET for word in line.words[:1])
    return is_quiet or any(said.start == 0 and said.meaning != "limit" for said in found)


def _others(
    line: Line, found: list[reader.Said], saved: Mapping[str, str], is_game: Callable[[str], bool]
) -> Iterator[reader.Said]:
    """Saved plans and games: they lie between phrases or commas, and hold none of a plan's."""
    size, own = len(line.words), [said for said in found if said.meaning not in ("limit", "")]
    commas = [at for at, word in enumerate(line.words) if word == ","]
    unread = next(reader.covers(line, found)).unread
    ends = sorted({size, *commas, *(said.start for said in own)})
    for start in sorted({0, *(at + 1 for at in commas), *(said.end for said in found)}):
        start += line.words[start : start + 1] == ["game"]
        for end in (end for end in ends if end > start):
            text = line.typed(start, end)
            if text in saved:
                yield reader.Said(start, end, 1, "plan", "saved", (("name", text),))
            elif any(start <= said.start and said.end <= end for said in own):
                break
            elif any(start <= at < end for at in unread) and is_game(text := text.strip(", ")):
                yield reader.Said(start, end, reader.PHRASE - 1, "plan", "game", (("name", text),))


def read(text: str, saved: Mapping[str, str], is_game: Callable[[str], bool]) -> Said:
    """`saved` are the plans that have names. Anything else has to be a game, or a rotation."""
    line, found = _phrases(tidy(text).lower())
    found += _others(line, list(found), saved, is_game)
    found += [reader.Said(at, at + 1, 1, "quiet") for at, w in enumerate(line.words) if w == "game"]

    def meaning(cover: reader.Cover) -> Said:
        if cover.unread:
            parts = groupby(range(len(line.words)), lambda at: line.words[at] == ",")
            part = next(p for _, run in parts if cover.unread[0] in (p := list(run)))
            raise NotUnderstood(
                f"{quoted(line.typed(part[0], part[-1] + 1))} is no part of a plan. Say, for"
                " instance: buy-in 20, stack 1500, 3 hours, prizes 50/30/20, bounty 5, rebuys"
                " until level 4, bank only, or a game."
            )
        said = Said()
        for each in cover.said:
            if each.meaning == "saved":
                said |= read(saved[each.get("name")], {}, is_game)
            else:
                said[each.meaning] = each.get("name") or line.typed(each.start, each.end)
        return said

    (said, _), *others = reader.likeliest(reader.covers(line, found), meaning)
    if others:
        raise NotUnderstood("That can be read in two ways. Put commas between its parts.")
    return said
