"""Phrases that cover a line, and yet do not make one that says what happened."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dealer.language.grammar import word_set
from dealer.language.spoken import figure, is_of_an_amount
from dealer.night.state import Night
from dealer.reader.covers import Said
from dealer.reader.line import Found, Line
from dealer.session.reading.echoes import ECHO, has_no_verb

_BARE = word_set("check call fold bet raise pass knock pat none high low both pay stay k c f")
_NO_WINNER = ("@pot", "@lost-both")
# "Nice check" is praise, and no check.
_OF_A_NOUN = word_set(
    "nice great cool fine sweet lovely beautiful brilliant amazing incredible unbelievable typical"
    " damn dang darn"
)
_BETWEEN_TURNS = word_set(", . and then next n")
_NOUNS = word_set("bet call raise fold check draw")
_PEOPLE = word_set("kids guys boys girls lads ladies gents gentlemen folks people friends mates")
_NOT_YET = word_set("want wants need needs gonna gotta like prefer prefers going")
_HAVING = word_set("has have had is are was were got wants want needs need still only just")
_OF_CHIPS = ("cash", "count", "chip", "stack", "rack", "finish", "end", "buy", "bought")
_OF_BUYING = re.compile(r"buy|bought|reload|\b(re up|top|chip|bank|box|stack|cash|iou|credit|tab)")
_MOST_MOUTHS = 12
_NEARLY = [(was, to) for was in ("was", "were") for to in ("going", "gonna", "about", "supposed")]


def _ends_with_the_next_name(line: Line, said: Said) -> bool:
    """In "Ann calls, then Bob", it is not Bob who is called."""
    last = said.end - 1
    if last <= said.start or line.words[last - 1] not in _BETWEEN_TURNS:
        return False
    names = " ".join((*said.all("who"), *said.all("player")))
    return any(name.value not in names for name in line.slot("player", last))


def _bare_numbers(line: Line, said: Said) -> Iterator[tuple[str, Found]]:
    """Each number with no word of money, and the word before it."""
    for at in range(said.start + 1, said.end):
        if not line.slot("money", at):
            yield from ((line.words[at - 1], found) for found in line.slot("number", at))


def _may_be_a_time(line: Line, said: Said) -> bool:
    """In "Ann has to leave at ten", ten is no count of her chips. Nor is it in "for ten"."""
    before = ("at", "for") if "/leave" in said.meaning else ("at",)
    is_of_chips = any(word.startswith(_OF_CHIPS) for word in line.words)
    return not is_of_chips and any(word in before for word, _ in _bare_numbers(line, said))


def _counts_the_food(line: Line, said: Said) -> bool:
    """Neither "two pizzas" nor "ordered pizza for eight" says what it cost."""
    is_ordered = any(word.startswith("order") for word in line.words)
    return any(
        (number.end < said.end and line.slot("supplies", number.end))
        or (word == "for" and is_ordered and int(number.value) <= _MOST_MOUTHS)
        for word, number in _bare_numbers(line, said)
    )


def rebuys_as_bets(line: Line, found: Sequence[Said]) -> list[Said]:
    """In a round, "put Ann down for two" may be a bet, unless a word shows that she buys chips."""
    return [
        said._replace(
            group="bet",
            meaning="@bet",
            values=(("who", said.get("player")), ("act", f"{act} {said.get('buys')}")),
        )
        for said in found
        if said.meaning == "@rebuy" and said.get("buys") and said.get("player")
        if not said.get("first") and not _OF_BUYING.search(" ".join(line.words))
        for act in ("put", "r to", "r by")
    ]


def is_only_talk(line: Line, said: Said) -> bool:
    """Such as "Ann wants to win", "Ann has two dollars" and "Ann was going to fold"."""
    words = line.words[said.start : said.end]
    if said.group in ("winners", "at-the-showdown"):
        wishes = (
            (a in _NOT_YET and b not in ("high", "low")) or (a == "better" and b in ("win", "take"))
            for a, b in pairwise(words)
        )
        return any(wishes) and not said.get("player") and words[0] != "going"
    if said.group in ("bank", "between-hands") and _may_be_a_time(line, said):
        return True
    if said.get("supplies") and _counts_the_food(line, said):
        return True
    if not said.meaning and words[0] in _PEOPLE and said.start:
        return bool(line.slot("number", said.start - 1))  # "Ann has three kids"
    if said.group == "bet" and words in (["betting"], ["opening"]):
        return True
    if said.group == "bet" and _ends_with_the_next_name(line, said):
        return True
    if words == ["no"] and said.group == "oops":  # "no bet" is no bet
        return not _NOUNS.isdisjoint(line.words[said.end : said.end + 1])
    if said.group not in ("bet-mended", "oops") and not {*pairwise(words)}.isdisjoint(_NEARLY):
        return True
    if said.meaning == "@bet" and said.get("act").startswith("put") and said.get("who"):
        verbs = {word for word in words[1:] if not is_of_an_amount(word) and word not in line.quiet}
        return bool(verbs) and verbs - {"his", "her"} <= _HAVING
    return False


def _is_stray(line: Line, before: Said, after: Said) -> bool:
    """Whether it only goes on about what came before, and is no action of whoever is next.

    In "Ann pitches two and gets two" and "chucks her cards in", one player acts.
    """
    is_run_on, word = "," not in line.words[before.end : after.start], line.words[after.start]
    if before.meaning == "@bare-amount":
        return after.group != "bet" or after.meaning == before.meaning  # those may be draws
    if (
        is_run_on
        and before.get("act").startswith("put")
        and word in _NOUNS
        and not after.get("who")
    ):
        return True  # "a dollar raise"
    if before.group == "bet" and is_run_on and figure(line.typed(before.end - 1, after.start + 1)):
        return True  # "seventy" and "five cents to play" are one amount
    if line.words[before.end - 1] == "who" and before.meaning in ("@until", "@passed-to"):
        return False  # "folds to Ann, who makes it 3"
    if after.meaning == "@several":  # "bet 2 call", and "Ann and Bob check, two checks"
        is_again = before.get("who") and before.get("act", after.get("act")) == after.get("act")
        return before.group == "bet" and bool(is_run_on or is_again) and "more" not in line.words
    if before.group == "bet-mended" and not after.get("who") and has_no_verb(line, after):
        return True  # "her raise was to 3, a dollar on top"
    is_for_him = not after.get("who") and line.words[after.end - 1] in ("him", "her")
    if after.group == "draw" and before.get("who") and is_for_him:
        return True  # "Ann stands pat, none for her"
    if after.meaning == "@bet" == before.meaning and after.get("who") == "next":
        return is_run_on and not before.get("who")  # "a dollar more and I'm out"
    if after.meaning not in ("@bet", "@draw", "@choose") or after.get("who"):
        return False
    if before.group == "bank" and line.words[after.start - 1] == "and":
        return not before.get("player") or not word.endswith(("s", "ed"))  # "rebuys and calls"
    if before.group == "bet-mended" and word == "not":
        return True  # "that was a fold, not a call"
    if before.group != after.group:
        return before.group in ("bank", "table-talk", "winners", "hands")
    if after.group == "draw" and not _BETWEEN_TURNS.issuperset(
        line.words[before.end : after.start]
    ):
        return True  # "two, I think. Yeah, two"
    if is_run_on and line.words[before.start : before.end] == ["good"]:
        return True  # "good one"
    if before.get("who", "next") == "next":
        word = word.removesuffix("s") if word != "pass" else word
    elif is_run_on:
        return True
    if after.group == "draw" and after.end - after.start == 1:
        return False
    is_amount = after.group == "bet" and after.get("act").startswith("put")
    return is_run_on if is_amount else word not in _BARE and not word.isdigit()


def _with_those_before(said: Sequence[Said]) -> Iterator[tuple[Said, Said]]:
    """What comes after an echo also comes after the action that it echoes."""
    action = said[0]
    for before, after in pairwise(said):
        yield before, after
        if before.meaning != ECHO:
            action = before
        elif after.meaning != ECHO:
            yield action._replace(end=before.end), after


def _is_praised(line: Line, said: Said) -> bool:
    if not said.start or line.words[said.start - 1] not in _OF_A_NOUN:
        return False
    is_named = line.slot("player", said.start) or line.slot("whose", said.start)
    return not is_named and line.words[said.start] not in ("i", "im", "ill", "lets", "everyone")


def is_whole(line: Line, night: Night, said: Sequence[Said]) -> bool:
    """Whether these phrases can make a line together."""
    kinds = [each.group for each in said if each.group != "oops"]
    meanings = [each.meaning for each in said]
    is_mend = len(kinds) < len(said) or "bet-mended" in kinds
    if "shares" in kinds:
        has_winner = "winners" in kinds or any(each.get("winner") for each in said)
        is_said = any(
            each.group == "shares" and (each.end - each.start > 2 or not each.get("payers"))
            for each in said
        )
        return has_winner and is_said and {*kinds} <= {"shares", "winners", "how-far"}
    if not kinds or "bet-mended" in kinds[1:] or meanings[-1] in ("@bare-amount", "@now-playing"):
        return False
    if "@now-playing" in meanings and kinds[-1] != "next-call":
        return False
    if "@forgot" in meanings and kinds != ["call"]:
        return False
    if "winners" in kinds and all(s.meaning in _NO_WINNER for s in said if s.group == "winners"):
        return False
    is_late = any(each.group == "oops" for each in said[len(said) - len(kinds) :])
    may_be_late = "bet-mended" in kinds or said[0].group == "oops" or "/undo" in meanings
    may_be_late |= {*kinds} == {"winners"} and line.words[said[-1].start :] == ["actually"]
    if is_late and not may_be_late and not meanings[0].startswith("/stakes"):
        return False
    # Such as undo, or a house rule: these are no events, so nothing can be done beside them.
    others = {(s.meaning, s.values) for s in said if s.group not in ("oops", "counting")}
    if "table-talk" in kinds and len(others) > 1:
        return False
    if "counting" in kinds and said[0].meaning != "/end" and night.table.stage != "over":
        return False
    if "bet" in kinds and not night.hand and not is_mend:
        return False
    if any(_is_praised(line, each) for each in said):
        return False
    if any(_is_stray(line, before, after) for before, after in _with_those_before(said)):
        return False
    return any(each.meaning != "@terse" for each in said)
