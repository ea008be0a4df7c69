"""Words that mean something only beside a certain phrase, as "one card" does after a draw.

A key of `[sequels]` or `[preludes]` names the phrases that they may follow or lead up to, by how
their meanings start, with | between. After a colon comes any detail that they add to it.
A value named `that-is` says one of the phrase's own over again, and is passed on to be checked.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from dealer.reader.covers import PHRASE, Said, phrases_in
from dealer.reader.line import Line, filled

_BETWEEN = (",", ".", ":", "and", "but", "so", "just", "then")
PLACES = ("after", "before", "at")
_MOST_IN_A_ROW = 3


def _is_apart(line: Line, end: int, start: int) -> bool:
    between = line.words[end:start]
    return end > start or not all(word in _BETWEEN or word in line.quiet for word in between)


def _joined(said: Said, more: Said) -> Iterator[Said]:
    starts, _, detail = more.meaning.partition(": ")
    meant = str(said.filled)
    parts = [
        said.group,
        *meant.split(" & "),
        f"{said.meaning} {said.get('act', said.get('drawn'))}",
    ]
    if not any(part.startswith(tuple(starts.split("|"))) for part in parts):
        return
    detail = filled(detail, more.values) if detail else ""
    name = detail.partition(":")[0]
    if name and re.search(rf" (?:{'|'.join(PLACES if name in PLACES else [name])}):\S", meant):
        return  # it has that already
    yield said._replace(
        start=min(said.start, more.start),
        end=max(said.end, more.end),
        cost=said.cost + more.cost - (0 if detail[:1].isalpha() else PHRASE // 2),
        meaning=f"{said.meaning} {detail}".strip(),
        values=(*said.values, *(value for value in more.values if value[0] == "that-is")),
    )


def with_sequels(line: Line, phrases: Iterable[Said]) -> Sequence[Said]:
    """The phrases, and each again with the words that go on about it."""
    found = newest = list(phrases)
    sequels, preludes = (phrases_in(line, [group]) for group in ("sequels", "preludes"))
    for _ in range(_MOST_IN_A_ROW if sequels or preludes else 0):
        newest = [
            longer
            for said in newest
            if said.meaning
            for more in (
                *(each for each in sequels if not _is_apart(line, said.end, each.start)),
                *(each for each in preludes if not _is_apart(line, each.end, said.start)),
            )
            for longer in _joined(said, more)
        ]
        found = found + newest
    return list(dict.fromkeys(found))
