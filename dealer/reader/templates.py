"""Templates, such as `pass {count:cards} [to] (left|right)`, and the trees that they stand for.

`(a|b)` is a choice, `[a]` may be left out, and `pay[s]` is either word. `<rule>` is a shared
piece. `{kind}` is a slot that gives a value, `{kind:name}` names it, and `{kind}+` is a list.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from dealer.reader.tokens import tokens

_PIECE = re.compile(r"\w+\[[\w|]+\]|[()\[\]|]|\{[^}]+\}\+?|<[\w-]+>|[^\s()\[\]|{<]+")


class Word(NamedTuple):
    spellings: tuple[str, ...]


class Slot(NamedTuple):
    kind: str
    name: str
    is_list: bool = False


class Row(NamedTuple):
    """One part after another."""

    parts: "tuple[Node, ...]"


class Choice(NamedTuple):
    ways: "tuple[Node, ...]"
    is_optional: bool = False


Node = Word | Slot | Row | Choice


def _choice(ways: list[Node], is_optional: bool) -> Node:
    words = tuple(word for way in ways if isinstance(way, Word) for word in way.spellings)
    ways = [Word(words)] * bool(words) + [way for way in ways if not isinstance(way, Word)]
    return Choice(tuple(ways), is_optional) if is_optional or ways[1:] else ways[0]


def _row(parts: list[Node]) -> Node:
    return parts[0] if len(parts) == 1 else Row(tuple(parts))


@cache
def _words(text: str) -> Node:
    return _row([Word((token.word,)) for token in tokens(text)])


def parse(template: str, rule: Callable[[str], Node]) -> Node:
    open_choices: list[list[list[Node]]] = [[[]]]
    for piece in _PIECE.findall(template):
        node: Node
        if piece in "([":
            open_choices.append([[]])
            continue
        if piece == "|":
            open_choices[-1].append([])
            continue
        if piece in ")]":
            node = _choice(list(map(_row, open_choices.pop())), piece == "]")
        elif piece[0] == "{":
            kind, _, name = piece.strip("{}+").partition(":")
            node = Slot(kind, name or kind, piece[-1] == "+")
        elif piece[0] == "<":
            node = rule(piece[1:-1])
        elif piece[-1] == "]":
            stem, _, endings = piece[:-1].partition("[")
            node = _choice([_words(stem + end) for end in ("", *endings.split("|"))], False)
        else:
            node = _words(piece)
        open_choices[-1][-1].append(node)
    (ways,) = open_choices
    return _choice(list(map(_row, ways)), False)
