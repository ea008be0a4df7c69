"""Folds that are told by name, at any step of a hand."""

from collections.abc import Sequence

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import events as ev
from dealer.language.draft import Draft
from dealer.language.terse.forms import form_at_table


def fold(draft: Draft, names: Sequence[str], since: int = 0) -> None:
    if not names:
        raise NotUnderstood("Say who folds: bob folds.")
    for at, name in enumerate(names):
        if at and not draft.night.hand:
            raise NotAllowed(f"{name} is the last player in.")
        draft.do(ev.Folded(name, since))


def said_to_fold(draft: Draft, text: str) -> list[str]:
    """`bob folds`, `bob and cy fold` or `fold bob`. Only their names do not say it."""
    for cover in form_at_table(draft, text).readings(["folds"]):
        if not cover.unread and any(said.meaning == "@fold" for said in cover.said):
            return [name for said in cover.said for name in said.all("player")]
    return []
