"""A tournament's plan in the host's words: `buy-in 20, stack 1500, 3 hours, prizes 50/30/20`.

Each phrase is kept as it was said, under what it is about. So a later one replaces it, and a plan
is saved as a line that can be typed again.
"""

import re
from collections.abc import Callable, Mapping

from dealer.base.errors import NotUnderstood
from dealer.base.text import quoted, tidy

Said = dict[str, str]
_N = r"[$€£t]?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d*[.,]?\d+)[k$€£]?"
_COUNT = r"\d{1,3}"
_MINUTES = r"[ -]?(?:minutes?|mins?|m)"
_LEVEL = rf"{_N}/{_N}(?:/{_N})?"
_COLOURS = "white|red|blue|green|black|yellow|purple|orange|gr[ae]y|pink|brown"
_LENGTH = r"(?:[\d.,]+ ?(?:hours?|hrs?|h)(?: ?\d+ ?(?:minutes?|mins?|m))?|\d+ ?(?:minutes?|mins?))"
_SET = rf"(?:\d+ (?:{_COLOURS})s?(?:,? (?:and )?(?=\d+ (?:{_COLOURS})))?)+"
# A number in a list is not the start of the next phrase, as in "prizes 70/30, 3 hours".
_IN_LIST = r"(?![\w.-]| (?:hour|h\b|min|seat|hand|buy|stack|chips))"
_PER_CENT = r"\d[\d.]*%?"
# For each subject, the ways to say it. What the groups catch is its value.
PHRASES = {
    "levels": rf"(?:levels?|blinds) ({_LEVEL}(?:[ ,]+(?:{_LEVEL}|break(?! every)))*)",
    "level-length": (
        rf"({_COUNT})({_MINUTES}|[ -]hands?) (?:levels?|blinds|(?:a|per) level)"
        rf"|levels? (?:of|every) ({_COUNT})({_MINUTES}| hands?)"
    ),
    "break-length": rf"({_COUNT}){_MINUTES} breaks?|(no) breaks?",
    "break-run": rf"breaks? every ({_COUNT}) levels?",
    "length": rf"(?:for |about )?({_LENGTH})",
    "bounty": rf"(progressive )?bount(?:y|ies) (?:of )?({_N})|no bount(?:y|ies)",
    "add-on": rf"add[ -]?ons?(?: ({_N}))?(?: for ({_N}))?|no add[ -]?ons?",
    "rebuys": (
        rf"re-?buys?(?: ({_N}))?(?: for ({_N}))?(?: (?:until|through|to) (?:level )?({_COUNT}))?"
        r"|no re-?buys?|freeze-?out"
    ),
    "late-entry": rf"late (?:entry|entries|registration) until (?:level )?({_COUNT})",
    "buy-in": rf"buy[ -]?in (?:of )?({_N})|({_N}) buy[ -]?in|freeroll",
    "stack": rf"(?:starting )?stacks? (?:of )?({_N})|({_N}) (?:starting )?(?:stacks?|chips)",
    "chips": (
        rf"chips? (\d[\dk]*+(?:[,/]\d[\dk]*+|,? \d[\dk]*+{_IN_LIST})*)(?! (?:{_COLOURS}))"
        rf"|(?:chips )?({_SET})|usual chips"
    ),
    "prizes": (
        rf"(?:prizes?|payouts?|pays?) "
        rf"({_PER_CENT}(?:(?:,|-| ?/ ?){_PER_CENT}|,? {_PER_CENT}{_IN_LIST})*)"
        r"|winner takes (all)|usual prizes|(?:satellite,? (?:for )?)?"
        rf"(?:({_COUNT}) (?:equal )?seats?(?: (?:of|at|worth) ({_N}))?"
        rf"|seats (?:of|at|worth) ({_N}))|satellite(?: (?:for )?({_COUNT}){_IN_LIST})?"
    ),
    "rounding": rf"round(?:ed)?(?: prizes)?(?: to)? ({_N})|no rounding",
    "added": rf"(?:(?:prize )?pool|added) ({_N})(?: (?:from|by) ([^,;]+))?",
    "antes": rf"(big[ -]blind |bb )?antes?(?: from level ({_COUNT}))?|no antes?",
    "keeping": r"(bank[ -]only)|every bet|bets kept",
    "tables": rf"tables of ({_COUNT})|({_COUNT})[ -](?:handed|max)",
    "draw": r"draw(?:n| the| for)? seats",
    "cash-box": r"(cash[ -]?box)|no cash[ -]?box",
    "limit": r"(no|pot|fixed)[ -]limit|limit",
}
_SPOKEN = {
    r"\b(\d+) and a half hours?": r"\1.5 hours",
    r"(^|[,;] ?)([$€£]?[\d.]+) (progressive )?bount(?:y|ies)(?=[,;]|$)": r"\1\3bounty \2",
}
LEAD = re.compile(r"^(?:[ ,;]|(?:and|with|an?|tournament|tourney|sit[ -](?:and|n)[ -]go)\b)+")


def value(said: Mapping[str, str], subject: str) -> list[str]:
    """The groups of the phrase that was said about a subject; none, if none was."""
    found = re.fullmatch(PHRASES[subject], said.get(subject, ""))
    return [group or "" for group in found.groups()] if found else []


def first(said: Mapping[str, str], subject: str, otherwise: str = "") -> str:
    return next(filter(None, value(said, subject)), otherwise)


def _phrase(text: str) -> tuple[str, str] | None:
    for subject, pattern in PHRASES.items():
        if found := re.match(rf"(?:{pattern})(?![\w/-]|\.\d)", text):
            return subject, found[0]
    return None


def starts_a_phrase(text: str) -> bool:
    """One that no game's name or twist would have in it."""
    found = _phrase(text)
    return found is not None and found[0] != "limit"


def read(line: str, saved: Mapping[str, str], is_game: Callable[[str], bool]) -> Said:
    """`saved` are the plans that have names. Anything else has to be a game, or a rotation."""
    said, text = Said(), tidy(line).lower()
    for spoken, usual in _SPOKEN.items():
        text = re.sub(spoken, usual, text)
    while text := LEAD.sub("", text):
        part = re.split("[,;]", text)[0].strip()
        if (name := part.removeprefix("plan ")) in saved:
            said, text = said | read(saved[name], {}, is_game), text[len(part) :]
        elif (found := _phrase(text)) and not (len(part) > len(found[1]) and is_game(part)):
            said[found[0]], text = found[1], text[len(found[1]) :]
        elif is_game(part.removeprefix("game ")):
            said["game"], text = part.removeprefix("game "), text[len(part) :]
        elif "game" in said and is_game(f"{said['game']} {part}"):
            said["game"], text = f"{said['game']} {part}", text[len(part) :]
        else:
            raise NotUnderstood(
                f"{quoted(part)} is no part of a plan. Say, for instance: buy-in 20, stack 1500,"
                " 3 hours, prizes 50/30/20, bounty 5, rebuys until level 4, bank only, or a game."
            )
    return said
