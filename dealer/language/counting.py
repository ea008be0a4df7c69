"""Counting the chips: `41.50`, `12 white 4 red`, and what to do about a count that is off."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.text import folded, listed
from dealer.language.draft import Draft
from dealer.language.terse.slots import Players, Reader
from dealer.night import events as at_table
from dealer.night.bank import gap_shares
from dealer.reader.covers import Said
from dealer.reader.forms import Form
from dealer.reader.line import Found

_COLOURS = ("white", "red", "blue", "green", "black", "yellow", "purple", "orange", "grey", "pink")


def _worth(draft: Draft, word: str) -> Decimal | None:
    """Of a colour, in the singular or the plural, or by its first letter if no other has that."""
    colours = {folded(name): worth for name, worth in draft.library.settings.colours.items()}
    found = [name for name in colours if word in (name, f"{name}s")]
    found = found or [name for name in colours if word == name[0]]
    return colours[found[0]] if len(found) == 1 else None


def _is_a_colour(draft: Draft, word: str) -> bool:
    return _worth(draft, word) is not None or word.removesuffix("s") in _COLOURS


def _colour(form: Form, at: int, draft: Draft) -> Iterator[Found]:
    end, word, _ = form.word(at)
    if _is_a_colour(draft, folded(word)) and not form.slot("exact", at):
        yield Found(end, folded(word))


def _short_pile(form: Form, at: int, draft: Draft) -> Iterator[Found]:
    """Such as 12w. A c is cents."""
    end, word, _ = form.word(at)
    found = re.fullmatch(r"(\d{1,6})([a-bd-z][a-z]*)", word.lower())
    if found and _is_a_colour(draft, found[2]):
        yield Found(end, (found[1], found[2]))


def slots(draft: Draft) -> dict[str, Reader]:
    return {
        "colour": partial(_colour, draft=draft),
        "short-pile": partial(_short_pile, draft=draft),
        "anyone": Players(draft.everyone).any,
    }


def count_in(draft: Draft, said: Said) -> int:
    if not (piles := said.all("pile")):
        return draft.amount(said.get("amount"))
    total = Decimal(0)
    for pile in piles:
        number, colour = pile.get("short-pile", (pile.get("number"), pile.get("colour")))
        if (worth := _worth(draft, colour)) is None:
            raise NotUnderstood(
                f"Say what {colour} is worth first, with the others: /colours white=.25 red=1."
            )
        total += int(number) * worth
    return draft.chips(total)


def check_gap(draft: Draft) -> None:
    if uncounted := draft.night.table.uncounted:
        raise NotAllowed(f"The chips of {listed(uncounted)} have to be counted first.")
    if not draft.night.unaccounted:
        raise NotAllowed("The count is right, so there is nothing to share.")


def settle_gap(draft: Draft, said: Said) -> None:
    """It is counted again, shared by all, or taken by those who are named."""
    table = draft.night.table
    if said.meaning == "@recount":
        draft.do(at_table.CountsAsked())
        return
    check_gap(draft)
    names = said.all("player") or draft.seated or draft.everyone
    draft.do(at_table.GapGiven(gap_shares(table, names, table.unaccounted)))
