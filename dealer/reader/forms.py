"""A terse line, whose words are only themselves: no slips, no filler and no other tenses."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from dealer.reader.covers import Cover, Said, covers, phrases_in
from dealer.reader.grammar import Grammar
from dealer.reader.line import QUIET, WEAK, Found, Line, Match, SlotReader, Values
from dealer.reader.templates import Node, Slot

_BETWEEN = ("=", ":", ",")
_APART = (*_BETWEEN, ".", ";", "，")
_MOST_COVERS = 8
# A comma parts them, except inside a number such as 0,25.
WORD = re.compile(r""""([^"]*)"|“([^”]*)”|((?:[^\s,;=]|(?<=[\dbrBR$€£]),(?=\d))+)""")


class Stuck(NamedTuple):
    """How far the phrases got, and the kinds of slot that they would have gone on with."""

    at: int
    wanted: frozenset[str]


def _meant(value: object) -> object:
    """Without where in the line it stands."""
    if not isinstance(value, Said):
        return value
    return value.meaning, tuple((name, _meant(each)) for name, each in value.values)


class Form(Line):
    """A slot whose meaning starts with @ gives a `Said`, with slots of its own."""

    def __init__(self, text: str, grammar: Grammar, readers: Mapping[str, SlotReader]) -> None:
        self._wanted: dict[int, set[str]] = defaultdict(set)
        super().__init__(text, grammar, readers, _BETWEEN)
        self._past_marks = list(range(len(self.words) + 1))
        for at in reversed(range(len(self.words))):
            if self.typed(at, at + 1) in _APART:
                self._past_marks[at] = self._past_marks[at + 1]
        while self.end and self.words[self.end - 1] in _APART:
            self.end -= 1

    def _spelled(self, at: int) -> dict[str, int]:
        is_plain = "'" not in self.typed(at, at + 1).replace("’", "'")  # O'N is not "on"
        return {self.words[at]: 0} if is_plain else {}

    def _skips(self, at: int) -> list[tuple[int, int]]:
        return [(at + 1, QUIET)] if self.words[at] in _BETWEEN else []

    def _found(self, meaning: str, start: int, end: int, cost: int, values: Values) -> Found:
        if meaning.startswith("@"):
            return Found(end, Said(start, end, 0, "", meaning, values), cost)
        return super()._found(meaning, start, end, cost, values)

    def _step(self, node: Node, so_far: list[Match], start: int) -> list[Match]:
        for end, _, _ in so_far:
            self._wanted[self.past_marks(end)].add(node.kind if type(node) is Slot else "")
        return super()._step(node, so_far, start)

    def slot(self, kind: str, at: int) -> list[Found]:
        self._wanted[self.past_marks(at)].add(kind)
        return super().slot(kind, at)

    def past_marks(self, at: int) -> int:
        return self._past_marks[min(at, len(self.words))]

    def word(self, at: int) -> Found:
        """What is typed from there up to a space, or what stands there in quotes."""
        found = WORD.match(self.text, self.tokens[at].start) if at < len(self.words) else None
        if not found:
            return Found(at + 1, self.typed(at, min(at + 1, len(self.words))))
        end = at + 1
        while end < len(self.words) and self.tokens[end].start < found.end():
            end += 1
        return Found(end, found[found.lastindex or 0])

    def rest(self, at: int) -> str:
        return self.text[self.tokens[at].start :] if at < len(self.words) else ""

    def readings(self, groups: Iterable[str]) -> list[Cover]:
        """The cheapest covers that say anything. If they leave a word unread, one is enough."""
        every = islice(covers(self, phrases_in(self, groups)), _MOST_COVERS)
        found = [cover for cover in every if cover.said]
        equals = (cover for cover in found if cover.cost == found[0].cost)
        cheapest = {tuple(map(_meant, cover.said)): cover for cover in equals}
        return found[:1] if found and found[0].unread else list(cheapest.values())

    def as_one_phrase(self, group: str, most_in_a_list: int) -> list[Said] | Stuck:
        """The cheapest phrases that are the whole line."""
        self.most_in_a_list = most_in_a_list
        found = [
            Said(0, end, cost + WEAK * phrase.is_weak, group, phrase.meaning, values)
            for phrase in self.grammar.phrases(group)
            for end, cost, values in self.matches(phrase.node, 0)
        ]
        ends = {self.past_marks(said.end) for said in found}
        if whole := [said for said in found if self.past_marks(said.end) == len(self.words)]:
            least = min(said.cost for said in whole)
            return list({_meant(said): said for said in whole if said.cost == least}.values())
        at = max([*self._wanted, *ends], default=0)
        return Stuck(at, frozenset(self._wanted[at]))
