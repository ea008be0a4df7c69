"""What may be said at any step of a hand, besides its answer: a fold, the pot, a payment."""

import re

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.money import is_amount
from dealer.engine.state import events as ev
from dealer.language.draft import Draft
from dealer.language.words import Words

FOLDS = ("f", "fold", "folds", "folded")
_PAYS = re.compile(r"(?i)(.+?) (?:pays|matches|puts in) (.+)")


def read_folds(draft: Draft, words: Words) -> None:
    """`bob folds`, `bob and cy fold`, `fold bob`, or only the names."""
    while words:
        if not words.skip(*FOLDS, "and", "&"):
            name = words.need_player()
            if not draft.night.hand:
                raise NotAllowed(f"{name} is the last player in.")
            draft.do(ev.Folded(name))
    if not draft.events:
        raise NotUnderstood("Say who folds: bob folds.")


def says_fold(line: str) -> bool:
    return not set(FOLDS).isdisjoint(line.lower().replace(",", " ").split())


def read_payment(draft: Draft, words: Words) -> None:
    """`Bob 5`, or `Bob the pot` for as much as it holds."""
    name = words.need_player()
    matches_pot = False
    while words.peek() in ("the", "pot"):
        matches_pot = words.take().lower() == "pot"
    amount = draft.night.pot if matches_pot and not words else draft.amount(words, "how much")
    while words.skip("to", "into", "the", "pot"):
        pass
    words.finish()
    if not amount:
        raise NotUnderstood("The amount has to be more than 0.")
    draft.do(ev.PaidIn(name, amount))


def payment_in(draft: Draft, line: str) -> Words | None:
    """The words of `bob pays 5` or `bob pays the pot`, if that is all that the line says."""
    found = _PAYS.fullmatch(line)
    if not found or not draft.night.table.stakes.money:
        return None
    payer, rest = (
        draft.words(found[1]),
        re.sub(r"(?i)\b(?:to|into|the|pot)\b", "", found[2]).strip(),
    )
    is_payment = payer.player(shortest=2) and not payer and (not rest or is_amount(rest))
    return draft.words(f"{found[1]} {found[2]}") if is_payment else None
