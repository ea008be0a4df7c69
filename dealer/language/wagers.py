"""Straddles and runs, as they are said: `bob straddles`, `button straddle`, `run it twice`."""

import re

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import events as ev
from dealer.engine.straddling import largest_blind
from dealer.language.draft import Draft


def run_it(draft: Draft, times: str) -> None:
    word = times.lower().removeprefix("it ").removesuffix(" times") or "2"
    word = {"twice": "2", "thrice": "3"}.get(word, word)
    if not re.fullmatch("[0-9]{1,2}", word):
        raise NotUnderstood("Say how many times to run it: /run 2, /run 3 or /run 4.")
    draft.do(ev.RunAgain(int(word)))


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
