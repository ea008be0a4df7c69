"""A line as tokens, and the phrases and slots that can be found at each place in it."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from dealer.reader.grammar import Grammar, Phrase
from dealer.reader.templates import Choice, Node, Row, Slot, Word
from dealer.reader.tokens import tokens, words_of

Values = tuple[tuple[str, Any], ...]
Match = tuple[int, int, Values]  # where it ends, what it costs, and its slots
# A phrase costs 10, so it is never read across a comma where two would do.
QUIET, WEAK, ALIKE, SLIP, ACROSS_A_COMMA = 2, 3, 4, 5, 11
_MOST_SKIPS = 5
MARKS = (",", ".")
# "The river's wild" is about the river, but "let's" is a word of its own.
_HAS_ITS_OWN_FORM = ("let", "she", "who", "that", "what", "there", "here", "how", "where")
_FIELD = re.compile(r"\{(?:[\w-]+:)?([\w-]+)\|?(\w*)\}")


class Found(NamedTuple):
    """What a slot can be, from some place up to `end`."""

    end: int
    value: Any
    cost: int = 0


SlotReader = Callable[["Line", int], Iterable[Found]]


def filled(meaning: str, values: Values) -> Any:
    """A meaning with its slots put in. A list has commas, and `{count|1}` is 1 if none was said."""
    if values[:1] and not values[1:] and meaning == f"{{{values[0][0]}}}":
        return values[0][1]
    return _FIELD.sub(lambda it: ",".join(v for n, v in values if n == it[1]) or it[2], meaning)


class Line:
    """`quiet` words say nothing, even inside a phrase. `slips` gives what a word may have meant."""

    most_in_a_list = 15

    def __init__(
        self,
        text: str,
        grammar: Grammar,
        readers: Mapping[str, SlotReader],
        quiet: Collection[str] = (),
        slips: Callable[[str], Iterable[str]] = lambda _: (),
    ) -> None:
        self.text, self.grammar, self._readers, self.quiet = text, grammar, readers, quiet
        self.tokens = tokens(text)
        self.words = [token.word for token in self.tokens]
        self.end = max((at + 1 for at, w in enumerate(self.words) if w not in MARKS), default=0)
        # At each place, the words that it may be, with what it costs to read it so.
        self.spellings = [
            dict.fromkeys(slips(word), SLIP) | self._spelled(at)
            for at, word in enumerate(self.words)
        ]
        self._slots: dict[tuple[str, int], list[Found]] = {}
        self._phrases: dict[str, list[Phrase]] = {}  # of each group, those worth trying
        # From each place, where a phrase may go on, with the cost of the words that it skips.
        self._ahead = [*([(at, 0)] for at in range(len(self.words))), []]
        self._known: dict[tuple[int, int, bool], list[Match]] = {}
        skips = list(map(self._skips, range(len(self.words))))
        for at in reversed(range(len(self.words))):
            later = ((to, cost + skip) for end, skip in skips[at] for to, cost in self._ahead[end])
            cheapest = dict(sorted(later, key=lambda each: -each[1]))
            self._ahead[at] += sorted(cheapest.items())[:_MOST_SKIPS]
        self._known.clear()

    def _spelled(self, at: int) -> dict[str, int]:
        word, typed = self.words[at], self.typed(at, at + 1)
        alike = dict.fromkeys(self.grammar.alike.get(word, ()), ALIKE)
        if typed.endswith(("'s", "’s")) and len(stem := words_of(typed[:-2])) == 1:
            is_short = len(stem[0]) < 3 or stem[0] in _HAS_ITS_OWN_FORM
            return alike | ({stem[0]: SLIP, word: 0} if is_short else {word: 1, stem[0]: 0})
        return alike | {word: 0}

    def _skips(self, at: int) -> list[tuple[int, int]]:
        if self.words[at] in self.quiet or self.words[at] == ",":
            skips = [(at + 1, QUIET if self.words[at] in self.quiet else ACROSS_A_COMMA)]
        else:
            skips = []
        return skips + [
            (end, QUIET) for _, (end, cost, _) in self.phrases("asides", at) if not cost
        ]

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if end > start else ""

    def pattern(self, pattern: re.Pattern[str], at: int) -> tuple[int, re.Match[str]] | None:
        """For terse forms, which go by their letters. The match has to end where a token does."""
        if found := pattern.match(self.text, self.tokens[at].start):
            ends = [n for n, token in enumerate(self.tokens[at:], at) if token.end == found.end()]
            return (ends[-1] + 1, found) if ends else None
        return None

    def slot(self, kind: str, at: int) -> list[Found]:
        if (kind, at) not in self._slots:
            if kind in self.grammar.slots:
                found: Iterable[Found] = (
                    self._found(phrase.meaning, at, *match)
                    for phrase, match in self.phrases(kind, at)
                )
            else:
                found = self._readers[kind](self, at) if kind in self._readers else ()
            cheapest = {each[:2]: each for each in sorted(found, key=lambda each: -each.cost)}
            self._slots[kind, at] = list(cheapest.values())
        return self._slots[kind, at]

    def _found(self, meaning: str, start: int, end: int, cost: int, values: Values) -> Found:
        return Found(end, filled(meaning, values), cost)

    def phrases(self, group: str, at: int) -> Iterator[tuple[Phrase, Match]]:
        if group not in self._phrases:
            words = {word for spellings in self.spellings for word in spellings}
            self._phrases[group] = self.grammar.phrases_for(group, words)
        for phrase in self._phrases[group]:
            if phrase.first_words.isdisjoint(self.spellings[at]) and not any(
                self.slot(kind, at) for kind in phrase.first_slots
            ):
                continue
            for match in self._match(phrase.node, [(at, WEAK if phrase.is_weak else 0, ())], at):
                if match[0] > at and (match[0] >= self.end or not phrase.ends_the_line):
                    yield phrase, match

    def matches(self, node: Node, at: int) -> list[Match]:
        return self._match(node, [(at, 0, ())], at)

    def _match(self, node: Node, so_far: list[Match], start: int) -> list[Match]:
        """Each way to go on with this node. A phrase skips nothing before its first word."""
        if type(node) is Row:
            for part in node.parts:
                if not (so_far := self._match(part, so_far, start)):
                    break
            return so_far
        if type(node) is Choice:
            found = [
                (to, cost + more, values + own)
                for end, cost, values in so_far
                for to, more, own in self._ways(node, end, end == start)
            ]
            return found + so_far if node.is_optional else found
        found = longest = self._step(node, so_far, start)
        for _ in range(self.most_in_a_list - 1 if type(node) is Slot and node.is_list else 0):
            # The commas of a list are its own.
            commas = [(e + 1, c + 1, v) for e, c, v in longest if self.words[e : e + 1] == [","]]
            if not (longest := self._step(node, list(_cheapest(longest + commas)), start)):
                break
            found = found + longest
        return found

    def _ways(self, choice: Choice, at: int, is_start: bool) -> list[Match]:
        """These are kept, since many templates share a rule."""
        if (key := (id(choice), at, is_start)) not in self._known:
            begun: list[Match] = [(at, 0, ())]
            start = at if is_start else -1
            self._known[key] = [m for way in choice.ways for m in self._match(way, begun, start)]
        return self._known[key]

    def _step(self, node: Node, so_far: list[Match], start: int) -> list[Match]:
        found = []
        for end, cost, values in so_far:
            for at, skipped in self._ahead[end][: 1 if end == start else None]:
                if type(node) is Word:
                    for word, slip in self.spellings[at].items():
                        if word in node.spellings:
                            found.append((at + 1, cost + skipped + slip, values))
                elif type(node) is Slot:
                    for to, value, more in self.slot(node.kind, at):
                        found.append((to, cost + skipped + more, (*values, (node.name, value))))
        return found


def _cheapest(matches: list[Match]) -> Iterator[Match]:
    """Only the best two for each end, or a long list would have ways without number."""
    kept: dict[int, set[Values]] = {}
    for match in sorted(matches, key=lambda match: match[1]):
        if len(seen := kept.setdefault(match[0], set())) < 2 and match[2] not in seen:
            seen.add(match[2])
            yield match
