"""Finding the line of a game file that a fault is about."""

import re

from dealer.base.errors import BadFile

# Comments, and strings that hold no setting.
_SKIPPED = re.compile(r'"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|\'[^\'\n]*\'|#.*')


def _blanked(text: str) -> str:
    """The same length and lines, with only keys, numbers and punctuation left."""
    return _SKIPPED.sub(lambda found: re.sub(".", " ", found[0]), text)


def _find_key(bare: str, key: str, start: int) -> re.Match[str] | None:
    return re.compile(rf"(?<![\w-]){re.escape(key)}(?=\s*[=\].])").search(bare, start)


def _entry(bare: str, start: int, number: int) -> int | None:
    """Where a list's entry starts, whether it is written as `{ … }` or under `[[name]]`."""
    if bare[:start].rstrip().endswith("[["):
        heading = bare[start : bare.find("]", start)]
        starts = [found.start() for found in re.finditer(rf"\[\[\s*{re.escape(heading)}", bare)]
        return starts[number - 1] if number <= len(starts) else None
    depth = 0
    for mark in re.compile(r"[][{}]").finditer(bare, start):
        depth += 1 if mark[0] in "[{" else -1
        number -= mark[0] == "{" and depth == 2
        if not number:
            return mark.start()
        if not depth:
            break
    return None


def _follow(bare: str, place: tuple[str | int, ...]) -> int | None:
    """As far along a place as the file goes."""
    at = None
    for part in place:
        if isinstance(part, int):
            further = _entry(bare, at or 0, part)
        else:
            found = _find_key(bare, part, at or 0)
            further = found.start() if found else None
        if further is None:
            break
        at = further
    return at


def line_of(text: str, fault: BadFile) -> int | None:
    r"""None where the fault is in no one line, or in a file that this one extends.

    >>> line_of('steps = [\n{ do = "bet" },\n{ do = "deel" }]', BadFile("", "steps", 2, "do"))
    3
    """
    if fault.line:
        return fault.line
    at = _follow(_blanked(text), fault.place)
    if fault.word:
        code = _SKIPPED.sub(lambda s: " " * len(s[0]) if s[0][0] == "#" else s[0], text)
        word = re.compile(rf"(?<![\w-]){re.escape(fault.word)}(?![\w-])")
        found = _find_key(_blanked(text), fault.word, at or 0) or word.search(code, at or 0)
        at = found.start() if found else at
    return None if at is None else text.count("\n", 0, at) + 1
