"""Drawing what lies on the table: spreads of cards, hands and the dealer's button."""

from collections.abc import Sequence

from dealer.ui.terminal.canvas import Canvas, Span
from dealer.ui.terminal.look import LARGE, MEDIUM, SMALL, Look, Size, colours
from dealer.view.model import Face, SeatView, Spread, View

GAP = 3


def faces_at(seat: SeatView) -> tuple[Face, ...]:
    return (*seat.cards, seat.marker) if seat.marker else seat.cards


def stack_of(seat: SeatView) -> str:
    return "" if seat.stack is None else str(seat.stack)


def bet_of(seat: SeatView) -> str:
    return str(seat.bet or "")


def _extent(spread: Spread, size: Size) -> tuple[int, int]:
    columns = max(each.column for each in spread.cards) * size.width // 2 + size.width - 1
    rows = (max(each.row for each in spread.cards) + 1) * size.height
    return max(columns, len(spread.caption)), rows + bool(spread.caption)


def fitting(spreads: Sequence[Spread], width: int, height: int) -> tuple[Size, int, int]:
    """The largest cards at which spreads fit side by side, and the room that they then take."""
    for size in (LARGE, MEDIUM, SMALL):
        extents = [_extent(spread, size) for spread in spreads]
        wide = sum(w + GAP for w, _ in extents) - GAP * bool(extents)
        high = max((h for _, h in extents), default=0)
        if wide <= width and high <= height:
            break
    return size, wide, high


def draw_spreads(
    canvas: Canvas,
    look: Look,
    spreads: Sequence[Spread],
    x: int,
    y: int,
    size: Size,
    on_felt: bool = False,
) -> None:
    for spread in spreads:
        wide, high = _extent(spread, size)
        for each in spread.cards:
            left, top = each.column * size.width // 2, each.row * size.height
            look.card(canvas, x + left, y + top, each.face, size)
        canvas.put(x, y + high - 1, spread.caption, look.on_felt if on_felt else look.muted)
        x += wide + GAP


def hand_width(faces: Sequence[Face], size: Size) -> int:
    """Face-down cards are fanned, so each shows only an edge."""
    hidden = sum(face.state == "down" for face in faces)
    return (len(faces) - hidden) * size.width + hidden + bool(hidden)


def draw_hand(
    canvas: Canvas, look: Look, faces: Sequence[Face], x: int, y: int, width: int, size: Size
) -> None:
    """Where they do not all fit, cards overlap, and then the earliest give way to a count."""
    hidden = sum(face.state == "down" for face in faces)
    shown = [face for face in faces if face.state != "down"]
    pitch = size.width
    if size != SMALL and len(faces) * pitch <= width + 1:
        hidden, shown = 0, list(faces)
    if hand_width(faces, size) > width + 1:
        pitch = 3
        if hidden > 2:
            count = f"{hidden}▮"
            x = canvas.put(x, y, count, look.muted)
            width, hidden = width - len(count), 0
        if (room := (width - hidden) // pitch) < len(shown):
            room = max(0, (width - hidden - 3) // pitch)
            x = canvas.put(x, y, f"+{len(shown) - room} ", look.muted)
            shown = shown[len(shown) - room :]
    look.backs(canvas, x, y, hidden, size)
    x += hidden + (bool(hidden) and pitch > 3)
    for place, face in enumerate(shown):
        look.card(canvas, x + place * pitch, y, face, size)


def side_pots(view: View) -> list[str]:
    pots = view.hand.pots if view.hand else ()
    return [f"{pot.short_name}: {pot.amount}" for pot in pots if pots[1:]]


def button(look: Look) -> Span:
    return "D", colours(look.theme.spades, look.theme.card, bold=True)


def as_typed(name: str) -> str:
    return name if name.isalpha() else f'"{name}"'
