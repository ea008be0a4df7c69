"""Straddles and runs, as they are said: `bob straddles`, `button straddle`, `run it twice`."""

import re

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.money import AMOUNT
from dealer.engine.state import events as ev
from dealer.engine.straddling import largest_blind
from dealer.language.draft import Draft

_TIMES = {"twice": 2, "two": 2, "thrice": 3, "three": 3, "four": 4}
_RUN = re.compile(r"(?i)(?:let'?s )?run (?:it )?(\w+)(?: times)?")
_STRADDLE = re.compile(
    r"(?i)(?P<before>.*?) ?(?:mississippi |double |re-?)?straddles?(?: (?:by|from))?"
    rf"(?: (?P<after>\D.*?))??(?: (?:for |to )?(?P<amount>{AMOUNT}))?"
)


def run_it(draft: Draft, times: str) -> None:
    word = times.lower().removeprefix("it ").removesuffix(" times") or "2"
    if word not in _TIMES and not re.fullmatch("[0-9]{1,2}", word):
        raise NotUnderstood("Say how many times to run it: /run 2, /run 3 or /run 4.")
    draft.do(ev.RunAgain(_TIMES.get(word) or int(word)))


def straddle(draft: Draft, name: str, amount: str) -> None:
    """With no name, it is the player after the last blind. With no amount, it is double."""
    hand = draft.night.hand
    if not hand or not hand.setup.blinds:
        raise NotAllowed("A straddle needs a hand with blinds. For all night: /stakes straddle.")
    if name.lower() in ("button", "the button"):
        name = hand.players[-1].name
    elif name:
        name = draft.words(name).need_player()
    name = name or hand.round_from(hand.setup.blinds[-1][0])[1].name
    draft.do(ev.Straddled(name, draft.unit.read(amount) if amount else 2 * largest_blind(hand)))


def _said_straddle(draft: Draft, text: str) -> tuple[str, str] | None:
    """Who straddles, if anybody is named, and for how much."""
    found = _STRADDLE.fullmatch(text.strip())
    if not found or (found["before"] and found["after"]):
        return None
    who = found["before"] or found["after"] or ""
    words = draft.words(who)
    is_player = (
        not who
        or who.lower() in ("button", "the button")
        or (words.player(shortest=2) and not words)
    )
    return (who, found["amount"] or "") if is_player else None


def read_wager(draft: Draft, line: str) -> bool:
    """False if the line is neither."""
    if run := _RUN.fullmatch(line):
        run_it(draft, run[1])
    elif "straddle" in line.lower() and (said := _said_straddle(draft, line)):
        straddle(draft, *said)
    else:
        return False
    return True
