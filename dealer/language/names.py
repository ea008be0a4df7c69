"""Players' names: which may be seated, and who is meant by the start of one."""

import re
from collections.abc import Sequence

from dealer.base.errors import NotFound, NotUnderstood, Refused
from dealer.base.money import is_amount
from dealer.base.text import did_you_mean, folded, listed, quoted, tidy
from dealer.language.actions import is_an_action
from dealer.language.grammar import word_set
from dealer.night.table import BOX, KITTY, UNACCOUNTED
from dealer.tournament.model.plan import HOUSE, LEAGUE

MOST_NAME = 60
_ANSWERS = word_set("muck none nobody high low both knock board done")
# "High to Mike" does not name Tom.
_LITTLE_WORDS = word_set(
    "to the and in is on it for of no not he her she we so but all as at be by do go me my or us"
    " was has had can did only just out up"
)
_IN_THE_BOOKS = {BOX, BOX.removeprefix("the "), KITTY, HOUSE, LEAGUE, UNACCOUNTED}
_SPACED = re.compile(r""""([^"]*)"|“([^”]*)”|(?<!\S)'([^']*)'(?!\w)|([^\s=]+)""")
# Whoever is typing: "me Sam", "I'm Sam" and "Sam (me)" are all Sam.
_ME = r"(?i)^(?:me|myself|I['’]?m|I am)(?: ?[:(–-] ?| )([^()]+)\)?$|^(.+?) ?\((?:me|myself)\)$"


def _is_reserved(key: str) -> bool:
    return key in _ANSWERS or is_an_action(key)


def check_name(typed: str) -> str:
    """A name as it will be seated."""
    name = tidy(typed)
    key = folded(name)
    if not name:
        raise NotUnderstood("A player's name is empty. Put commas only between names.")
    if len(name) > MOST_NAME:
        raise NotUnderstood(
            f"{quoted(name)} is too long: a name has at most {MOST_NAME} characters."
        )
    if is_amount(key) or key.isdigit():
        raise NotUnderstood(
            f"{quoted(name)} is a number, which would mean a seat. Pick another name."
        )
    if key in _IN_THE_BOOKS:
        raise NotUnderstood(f"The books use {quoted(name)} for something else. Pick another name.")
    if _is_reserved(key) or key[0] in "/?":
        raise NotUnderstood(f"{quoted(name)} would be read as an action. Add a letter or a dot.")
    return name


def read_names(line: str) -> tuple[str, ...]:
    """Names with commas between them, or else with spaces."""
    if re.search("[,;，]", line):
        parts = [part.strip() for part in re.split("[,;，]", line.strip().strip(",;"))]
        if last := re.fullmatch(r'(?:([^"“]+) )?and ([^"“]+)', parts[-1]):  # "Ann, Bob and Cy"
            parts[-1:] = filter(None, last.groups())
        parts = [re.sub(_ME, r"\1\2", part) for part in parts]
        quotes = (('"', '"'), ("“", "”"))
        return tuple(check_name(p[1:-1] if (p[:1], p[-1:]) in quotes else p) for p in parts)
    names = list[str]()
    for word in _SPACED.finditer(line):
        if not names or word[0].lower() != "and":
            names.append(check_name(word[word.lastindex or 0]))
        elif last := re.fullmatch(_ME, line[word.end() :].strip()):
            return (*names, check_name(last[1] or last[2]))
    return tuple(names)


def in_seat(word: str, names: Sequence[str]) -> list[str]:
    is_a_seat = word.isascii() and word.isdigit() and len(word) < 3
    return list(names[int(word) - 1 : int(word)]) if is_a_seat else []


def begun_by(typed: str, names: Sequence[str]) -> list[str]:
    """The start of a name, or any whole word of it; failing those, the start of any word."""
    word = folded(typed).rstrip(":")
    if not word or word in _LITTLE_WORDS or word.isdigit():
        return []
    is_own = len(word) > 1 and not _is_reserved(word)
    parts = {name: re.findall(r"\w+", folded(name)) if is_own else [] for name in names}
    found = [name for name in names if folded(name).startswith(word) or word in parts[name]]
    if found or len(word) < 3:
        return found
    return [name for name in names if any(part.startswith(word) for part in parts[name])]


def refuse_if_several(typed: str, names: Sequence[str]) -> None:
    is_exact = folded(typed) in map(folded, names)
    if not is_exact and (found := begun_by(typed, names))[1:]:
        word = quoted(folded(typed).rstrip(":"))
        raise NotUnderstood(f"{word} could be {listed(found, 'or')}. Type more of the name.")


def near_name(word: str, names: Sequence[str]) -> str:
    return did_you_mean(word, list(map(folded, names)))


def no_player(typed: str, names: Sequence[str]) -> Refused:
    if not typed.strip():
        return NotUnderstood(f"Name a player: {listed(names, 'or')}.")
    refuse_if_several(typed, names)
    near = near_name(typed, names) or f" The players are {listed(names)}."
    return NotFound(f"Nobody here is called {quoted(typed)}.{near}")


def player_called(typed: str, names: Sequence[str]) -> str:
    """By an exact name, a seat's number, or the start of only one name."""
    exact = [name for name in names if folded(name) == folded(typed)]
    if len(found := exact or in_seat(typed, names) or begun_by(typed, names)) != 1:
        raise no_player(typed, names)
    return found[0]


def in_quotes(name: str) -> str:
    """As a terse line has a name that must not be read as anything else."""
    return f"“{name}”" if '"' in name else f'"{name}"'


def out_of_quotes(text: str) -> list[str]:
    return [plain or curly for plain, curly in re.findall('"([^"]*)"|“([^”]*)”', text)]
