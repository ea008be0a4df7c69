"""What may be said at any step of a hand, besides its answer: a fold, the pot, a payment."""

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import events as ev
from dealer.language.draft import Draft
from dealer.language.words import Words

FOLDS = ("f", "fold", "folds", "folded")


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
