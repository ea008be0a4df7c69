"""Files of phrases.

`[rules]` has shared pieces of templates. Each table under `[slots]` is a kind of slot, and each
other table a group of phrases. In both, a key is what is meant and its value the ways to say it.
A template that starts with ~ gives way to any other reading of the same words, and one that ends
with $ has to end the line.

Any form of one of the `[verbs]` is as good as another, and each word in `[alike]` may be said for
its key. The phrases of `[asides]` say nothing inside another phrase. `[sequels]` and `[preludes]`
are in `sequels.py`.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct

from dealer.base.indexes import code_stamp, kept, shipped_stamp
from dealer.reader.likeness import likenesses
from dealer.reader.templates import Choice, Node, Row, Slot, Word, parse

_NO_PHRASES = {"rules", "slots", "examples", "same", "verbs", "alike", "small-talk"}
_ANY = ""  # in place of a word
Table = Mapping[str, str | list[str]]


class Phrase:
    def __init__(self, meaning: str, template: str, rule: Callable[[str], Node]) -> None:
        self.is_weak, self.ends_the_line = template.startswith("~"), template.endswith(" $")
        self.meaning, self.node = meaning, parse(template.lstrip("~").removesuffix(" $"), rule)
        firsts = _firsts(self.node)
        self.first_words = {each for each in firsts if isinstance(each, str)}
        self.first_slots = sorted({each.kind for each in firsts if isinstance(each, Slot)})


def _firsts(node: Node) -> set[str | Slot | None]:
    """What it can start with. None means that it may be left out."""
    match node:
        case Word(spellings):
            return {*spellings}
        case Slot():
            return {node}
        case Choice(ways, is_optional):
            return set.union({None} if is_optional else set(), *map(_firsts, ways))
        case Row(parts):
            firsts: set[str | Slot | None] = {None}
            for part in parts:
                if None in firsts:
                    firsts = firsts - {None} | _firsts(part)
            return firsts


class _Indexed(Struct):
    """With this, a line needs only the few templates that could match it to be parsed."""

    tables: dict[str, dict[str, Any]]
    vocabulary: frozenset[str] = frozenset()
    by_word: dict[str, dict[str, list[int]]] = {}  # for each group, its templates' numbers


class Grammar:
    def __init__(self, *files: Path) -> None:
        self._rules: dict[str, Node] = {}
        self._phrases: dict[tuple[str, int], Phrase] = {}
        self._keys_of_slots: dict[str, frozenset[str]] = {}
        name = "-".join(["phrases", *(file.stem for file in files)])
        stamp = code_stamp("reader") + shipped_stamp(*{file.parent: None for file in files})
        indexed = kept(name, stamp, _Indexed, lambda: self._index(files))
        self.tables, self._by_word = defaultdict(dict, indexed.tables), indexed.by_word
        self.vocabulary = indexed.vocabulary  # every word that a template has

    @property
    def slots(self) -> Mapping[str, Table]:
        return self.tables["slots"]

    @cached_property
    def alike(self) -> Mapping[str, frozenset[str]]:
        return likenesses(self.tables["verbs"].get("", ()), self.tables["alike"])

    @cached_property
    def _templates(self) -> dict[str, list[tuple[str, str]]]:
        groups = {name: table for name, table in self.tables.items() if name not in _NO_PHRASES}
        return {
            group: [
                (meaning, way)
                for meaning, ways in table.items()
                for way in ([ways] if isinstance(ways, str) else ways)
            ]
            for group, table in (groups | {**self.slots}).items()
        }

    def rule(self, name: str) -> Node:
        if name not in self._rules:
            self._rules[name] = parse(self.tables["rules"][name], self.rule)
        return self._rules[name]

    def _phrase(self, group: str, number: int) -> Phrase:
        if (group, number) not in self._phrases:
            self._phrases[group, number] = Phrase(*self._templates[group][number], self.rule)
        return self._phrases[group, number]

    def phrases(self, group: str) -> Iterator[Phrase]:
        """Those of a group, or of a kind of slot."""
        return (self._phrase(group, n) for n in range(len(self._templates.get(group, ()))))

    def phrases_for(self, group: str, words: Collection[str]) -> list[Phrase]:
        """Those that could be in a line of these words."""
        by_word = self._by_word.get(group, {})
        numbers = {number for word in (_ANY, *words) for number in by_word.get(word, ())}
        return [self._phrase(group, number) for number in sorted(numbers)]

    def _index(self, files: Collection[Path]) -> _Indexed:
        self.tables = defaultdict(dict, slots={})
        for file in files:
            for name, table in tomllib.loads(file.read_text("utf-8")).items():
                self.tables[name] |= table
        by_word: dict[str, dict[str, list[int]]] = {group: {} for group in self._templates}
        for group, numbers in by_word.items():
            for number, phrase in enumerate(self.phrases(group)):
                for word in self._key_words(phrase.node):
                    numbers.setdefault(word, []).append(number)
        return _Indexed(dict(self.tables), self._words(), by_word)

    def _key_words(self, node: Node) -> frozenset[str]:
        """A few words, of which any match has one."""
        match node:
            case Word(spellings):
                return frozenset(spellings)
            case Slot(kind) if kind in self.slots:
                if kind not in self._keys_of_slots:
                    ways = tuple(phrase.node for phrase in self.phrases(kind))
                    self._keys_of_slots[kind] = self._key_words(Choice(ways))
                return self._keys_of_slots[kind]
            case Choice(ways, is_optional=False):
                return frozenset().union(*map(self._key_words, ways))
            case Row(parts) if parts:
                # A short word is a common one, and so rules out few lines.
                return min(
                    map(self._key_words, parts),
                    key=lambda words: (_ANY in words, sum(1 / len(w or " ") ** 2 for w in words)),
                )
        return frozenset([_ANY])

    def _words(self) -> frozenset[str]:
        tables = [*self.slots.values(), *(t for n, t in self.tables.items() if n != "slots")]
        text = re.sub(r"\{[^}]*\}|<[^>]*>", " ", str([[*table.values()] for table in tables]))
        ended = re.findall(r"(\w+)\[([\w|]+)\]", text)
        whole = (stem + end for stem, ends in ended for end in ends.split("|"))
        return frozenset([*re.findall("[a-z]+", text), *whole])
