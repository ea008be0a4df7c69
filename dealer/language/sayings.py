"""Examples of what can be said, made from the phrases: for hints, completions and the docs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from dealer.base.text import nearest
from dealer.language.grammar import grammar
from dealer.reader.grammar import Grammar

FILES = ("answers", "news", "questions")
NAMES = ("Ann", "Bob", "Cy")


def talk() -> Grammar:
    return grammar(*FILES)


@cache
def of_group(group: str) -> tuple[str, ...]:
    return tuple(talk().tables["examples"].get(group, ()))


def examples(groups: Iterable[str], names: Sequence[str] = NAMES) -> Iterator[str]:
    """With the table's own names."""
    own = dict(zip(NAMES, names, strict=False))
    for example in (each for group in groups for each in of_group(group)):
        yield re.sub(r"\b(?:Ann|Bob|Cy)\b", lambda it: own.get(it[0], it[0]), example)


def nearest_saying(line: str, groups: Iterable[str], names: Sequence[str]) -> str:
    named = sorted(names, key=lambda name: name.lower() not in line.lower())
    known = {each.lower(): each for each in examples(groups, named)}
    return next((known[each] for each in nearest(line.lower()[:80], known, 55)), "")
