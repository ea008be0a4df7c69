"""Files of phrases.

`[rules]` has shared pieces of templates. Each table under `[slots]` is a kind of slot, and each
other table a group of phrases. In both, a key is what is meant and its value the ways to say it.
A template that starts with ~ gives way to any other reading of the same words.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from dealer.reader.templates import Choice, Node, Row, Slot, Word, parse

_NO_PHRASES = {"rules", "slots", "examples", "same"}
Table = Mapping[str, str | list[str]]


class Phrase(NamedTuple):
    group: str
    meaning: str
    node: Node
    is_weak: bool


class Grammar:
    def __init__(self, *files: Path) -> None:
        self.tables: dict[str, dict[str, Any]] = defaultdict(dict)
        for file in files:
            for name, table in tomllib.loads(file.read_text("utf-8")).items():
                self.tables[name] |= table
        self.slots: Mapping[str, Table] = self.tables["slots"]
        self._rules: dict[str, Node] = {}
        self._starts: dict[str, dict[str, list[Phrase]]] = {}

    def rule(self, name: str) -> Node:
        if name not in self._rules:
            self._rules[name] = parse(self.tables["rules"][name], self.rule)
        return self._rules[name]

    def phrases(self, group: str) -> Iterator[Phrase]:
        """Those of a group, or of a kind of slot."""
        for meaning, ways in (self.slots.get(group) or self.tables[group]).items():
            for way in [ways] if isinstance(ways, str) else ways:
                yield Phrase(group, meaning, parse(way.lstrip("~"), self.rule), way[0] == "~")

    def starts(self, group: str) -> Mapping[str, list[Phrase]]:
        """Its phrases by what they can start with: a word, or a slot that code reads."""
        if group not in self._starts:
            starts: dict[str, list[Phrase]] = defaultdict(list)
            for phrase in self.phrases(group):
                for first in self._firsts(phrase.node) - {""}:
                    starts[first].append(phrase)
            self._starts[group] = dict(starts)
        return self._starts[group]

    def prepare(self) -> None:
        """Now, and not when the first line is read."""
        for group in self.tables.keys() - _NO_PHRASES:
            self.starts(group)
        self.vocabulary  # noqa: B018

    def _firsts(self, node: Node) -> set[str]:
        """An empty one means that it may be left out."""
        match node:
            case Word(spellings):
                return {*spellings}
            case Slot(kind):
                return {*self.starts(kind)} if kind in self.slots else {f"{{{kind}}}"}
            case Choice(ways, is_optional):
                return set.union({""} if is_optional else set(), *map(self._firsts, ways))
            case Row(parts):
                firsts = {""}
                for part in parts:
                    if "" in firsts:
                        firsts = firsts - {""} | self._firsts(part)
                return firsts

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word that a template has."""
        tables = [*self.slots.values(), *(t for n, t in self.tables.items() if n != "slots")]
        text = re.sub(r"\{[^}]*\}|<[^>]*>", " ", str([[*table.values()] for table in tables]))
        ended = re.findall(r"(\w+)\[([\w|]+)\]", text)
        whole = (stem + end for stem, ends in ended for end in ends.split("|"))
        return frozenset([*re.findall("[a-z]+", text), *whole])
