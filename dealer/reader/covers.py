"""The ways to cover a whole line with phrases, from the likeliest: that with the fewest."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import count, groupby, islice
from typing import Any, NamedTuple, TypeVar

from dealer.base.errors import NotUnderstood
from dealer.reader.line import MARKS, QUIET, Line, Values, filled

M = TypeVar("M")
# Filler is dearer than a phrase, so that no word is dropped which can mean something.
PHRASE, _FILLER, _UNREAD = 10, 14, 1000
_MOST_COVERS = 60


class Said(NamedTuple):
    """A phrase in a line. One with no group was not understood."""

    start: int
    end: int
    cost: int
    group: str = ""
    meaning: str = ""
    values: Values = ()

    @property
    def filled(self) -> Any:
        return filled(self.meaning, self.values)

    def all(self, name: str) -> list[Any]:
        return [value for each, value in self.values if each == name]

    def get(self, name: str, otherwise: Any = "") -> Any:
        return next(iter(self.all(name)), otherwise)


class Cover(NamedTuple):
    cost: int
    said: tuple[Said, ...]

    @property
    def unread(self) -> list[int]:
        return [each.start for each in self.said if not each.group]


def phrases_in(line: Line, groups: Iterable[str]) -> list[Said]:
    """A phrase with no meaning is filler."""
    return [said for group in dict.fromkeys(groups) for said in _of_group(line, group)]


@lru_cache(maxsize=64)  # a key asks for the same line's several times
def _of_group(line: Line, group: str) -> list[Said]:
    found: dict[object, Said] = {}
    for at, token in enumerate(line.tokens):
        for phrase, (end, cost, values) in () if token.is_joined else line.phrases(group, at):
            cost += PHRASE if phrase.meaning else _FILLER
            is_guess = not phrase.meaning and cost > _FILLER + QUIET
            key = at, end, phrase.meaning, values
            if not is_guess and (key not in found or cost < found[key].cost):
                found[key] = Said(at, end, cost, group, phrase.meaning, values)
    return list(found.values())


def covers(line: Line, phrases: Iterable[Said], around: Said | None = None) -> Iterator[Cover]:
    """Those that leave words unread come last. Each has the phrase `around`, if one is given."""
    size = len(line.tokens)
    steps: list[list[Said]] = [[] for _ in range(size)]
    for said in phrases:
        if not around or said.end <= around.start or around.end <= said.start:
            steps[said.start].append(said)
    least = [0] * (size + 1)  # that it costs from each place to the end
    for at, word in reversed(list(enumerate(line.words))):
        if around and at == around.start:
            steps[at] = [around]
        elif word in MARKS or (word in line.quiet and not line.tokens[at].is_joined):
            steps[at].append(Said(at, at + 1, 0 if word in MARKS else QUIET, "quiet"))
        else:
            steps[at].append(Said(at, at + 1, _UNREAD))
        least[at] = min(said.cost + least[said.end] for said in steps[at])
    newest_first = count(0, -1)
    begun: list[tuple[int, int, int, tuple[Said, ...]]] = [(least[0], 0, 0, ())]
    while begun:
        cost, _, at, so_far = heapq.heappop(begun)
        if at == size:
            yield Cover(cost, tuple(said for said in so_far if said.meaning or not said.group))
        for said in steps[at] if at < size else ():
            whole = cost - least[at] + said.cost + least[said.end]
            heapq.heappush(begun, (whole, next(newest_first), said.end, (*so_far, said)))


def together(*found: Iterable[Cover]) -> Iterator[Cover]:
    return heapq.merge(*found, key=lambda cover: cover.cost)


def likeliest(found: Iterable[Cover], meaning: Callable[[Cover], M]) -> list[tuple[M, Cover]]:
    """The different meanings of the cheapest covers that have any.

    `meaning` raises `NotUnderstood` for phrases that do not make a whole. If none does, the
    complaint about the cheapest is raised.
    """
    complaint, is_whole = None, False
    for _, equals in groupby(islice(found, _MOST_COVERS), lambda cover: cover.cost):
        meant: list[tuple[M, Cover]] = []
        for cover in equals:
            if complaint and cover.unread and is_whole:
                raise complaint
            is_whole = is_whole or not cover.unread
            try:
                if (one := meaning(cover)) not in [each for each, _ in meant]:
                    meant.append((one, cover))
            except NotUnderstood as fault:
                complaint = complaint or fault
        if meant:
            return meant
    raise complaint or NotUnderstood("That says nothing.")
