"""The words of a call in one spelling, and what a word that is not known may have meant."""

import re
from collections.abc import Collection

from dealer.base.text import nearest, slug
from dealer.language.spoken import NUMBERS

_SHORT = {
    r"\((?:[^()]* )?or (?!better)[^()]*\)": ",",  # a title's list of ways to play
    r"nlhe?": "no limit holdem",
    r"plhe?": "pot limit holdem",
    r"f?lhe": "limit holdem",
    r"plo ?(?:8|/8|hi[ /-]?lo)": "pot limit omaha-8",
    r"([567]) ?cs": r"\1 card stud",
    r"5 ?cd|(?:5|five) draw": "5 card draw",
    r"([2-9])card": r"\1 card",
    r"27 ?td": "2-7 triple draw",
    r"a5 ?td": "a-5 triple draw",
    r"td": "triple draw",
    r"sd": "single draw",
    r"nite": "night",
    r"yer": "your",
    r"727": "7/27",
    r"(5|five|6|six) stud": r"\1 card stud",
    r"double board (plo|omaha|hold'?em) bomb pot": r"double board bomb pot, \1",
    r"dbl": "double",
    r"h/?l": "high-low",
    r"8 ?ob|e/?b": "8 or better",
    r"w/o|without(?: an?| the)?": "no",
    r"w/": "with ",
    r"a to ([56]|five|six)": r"ace to \1",
    r"a\.k\.a\.?:?|aka|\(var\)": ",",
}
_SPELLINGS = {
    "center": "centre",
    "middle": "centre",
    "neighbour": "neighbor",
    "hi": "high",
    "lo": "low",
    "deuce": "2",
    "them": "em",
    "doctor": "dr",
    "cards": "card",
    "wilds": "wild",
    "hilo": "high low",
    "holdem": "hold em",
}
_FILLERS = (
    "a an the and with of to for on in is are it its this that one we were will well i im ill id"
    " lets let us me play playing deal dealing do doing call calling called go going gonna have"
    " try some how about ok okay so um uh now next then please game poker hand round time style"
    " version variant rules regular plain normal standard classic straight good old just want like"
    " but plus also dealer dealers choice says up be you can take little your"
)
FILLERS = frozenset(_FILLERS.split())
# After the game's name these may be part of a twist that is not known: "one up", "just twos".
_ONLY_BEFORE = "one up next hand round time straight just take can you your little deal call go do"
ONLY_BEFORE_THE_NAME = frozenset(_ONLY_BEFORE.split())
_ASIDES = "this-one that-one this-time this-hand this-round next next-hand straight-up card-game"
ASIDES = frozenset(_ASIDES.split())
_NOT_OF_A_NAME = frozenset(("a", "the", "to", "and", "of", "poker"))


def spelled_out(line: str) -> list[str]:
    """A line's words, with a comma as a word of its own."""
    text = " ".join(line.lower().replace("’", "'").split())
    for short, long in _SHORT.items():
        text = re.sub(rf"(?<![\w/])(?:{short})(?:(?![\w/])|(?<=/))", long, text)
    text = re.sub(r"[();:!?\"“”]|\.(?= |$)|(?<!\d),|,(?!\d)| [-–—/] ", " , ", text)
    return re.sub(r" ?= ?", "=", text.replace("&", " and ")).split()


def plain(text: str) -> tuple[str, ...]:
    """
    >>> plain("Hold'em, Hi-Lo"), plain("A-5") == plain("ace five")
    (('hold', 'em', 'high', 'low'), True)
    """
    text = re.sub(r"\ba-(?=[56])", "ace-", text.lower().replace("#", " anynumber "))
    words = (_SPELLINGS.get(word, str(NUMBERS.get(word, word))) for word in slug(text).split("-"))
    return tuple(" ".join(words).split())


def bag(words: Collection[str]) -> tuple[str, ...]:
    """What is the same of a name in any order."""
    return tuple(sorted(word for word in words if word not in _NOT_OF_A_NAME))


def meant_by(typed: str, known: Collection[str]) -> list[str]:
    """The known words that are nearest: one slip away, or begun by it, or else much like it."""
    from rapidfuzz.distance import OSA  # large, and only a slip needs it

    if len(typed) < 3 or not typed.isalpha():
        return []
    words = [word for word in known if len(word) > 3 or (len(typed) > 3 and len(word) > 2)]
    near = [
        word
        for word in words
        if OSA.distance(typed, word) <= 1 and (len(typed) > 3 or word.startswith(typed))
    ]
    near += [
        word for word in words if len(typed) > 3 and word.startswith(typed) and word not in near
    ]
    return sorted(near) or (nearest(typed, words, 80) if len(typed) > 5 else [])
