"""What the app keeps on its screen, as lines of text."""

from collections.abc import Iterable, Sequence

from dealer.base.cards import UNKNOWN, show, show_all
from dealer.base.text import listed
from dealer.view.model import Face, Spread, TournamentView, View

_HALF_CARD = 2.5  # columns of text


def _board(board: Spread) -> list[str]:
    """In its shape, with the cards to be turned now between arrows."""
    rows: dict[int, str] = {}
    for placed in board.cards:
        face = placed.face
        text = show(face.card) if face.state in ("up", "next") else "··"
        cell = f">{text}<" if face.state == "next" else f"[{text}]"
        rows[placed.row] = rows.get(placed.row, "").ljust(int(placed.column * _HALF_CARD)) + cell
    is_begun = any(placed.face.state in ("up", "next") for placed in board.cards)
    return list(rows.values()) if is_begun else []


def _typed(faces: Iterable[Face]) -> str:
    """The cards that are face up, if any has been typed."""
    cards = [face.card for face in faces if face.state != "down"]
    return show_all(cards) if any(card != UNKNOWN for card in cards) else ""


def _cards(view: View, spreads: Sequence[Spread]) -> list[str]:
    lines = [line for spread in spreads if spread.kind == "board" for line in _board(spread)]
    if showing := [f"{seat.name} {up}" for seat in view.seats if (up := _typed(seat.cards))]:
        lines.append(f"Showing: {', '.join(showing)}.")
    loose = (spread for spread in spreads if spread.kind in ("loose", "shared"))
    if middle := _typed(placed.face for spread in loose for placed in spread.cards):
        lines.append(f"In the middle: {middle}.")
    return lines


def _chips(view: View) -> str:
    parts = [f"{s.name} {s.stack}{' (folded)' if s.folded else ''}" for s in view.seats]
    parts += [f"{name} owes {amount}" for name, amount in view.owed.items()]
    if view.unaccounted:
        parts.append(view.off_by)
    pots = view.hand.pots if view.hand else ()
    each = "; ".join(f"{pot.name} {pot.amount} for {listed(pot.players)}" for pot in pots)
    return f"Pot {view.pot}{f' ({each})' if pots[1:] else ''}. {', '.join(parts)}."


def _clock(now: TournamentView) -> list[str]:
    left = [f"{now.figure} {'hands ' if now.hands_left else ''}left"] if now.figure else []
    state = [] if now.state == "running" else [now.state]
    parts = [f"{now.title}: {now.blinds}", *left, *state, *now.facts, *now.notes]
    return [] if now.state == "over" else [f"{' · '.join(parts)}."]


def status(view: View) -> list[str]:
    lines = _clock(view.tournament) if view.tournament else []
    lines += _cards(view, view.hand.spreads) if view.hand else []
    if view.reminders:
        lines.append(f"{' · '.join(each.text for each in view.reminders)}.")
    if view.hand and view.hand.warning:
        lines.append(view.hand.warning)
    if view.stage == "playing" and view.keeps_money:
        lines.append(_chips(view))
    return lines
