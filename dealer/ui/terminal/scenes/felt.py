"""The table where there is room: seats around a felt, with the board and the pot in the middle."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from dealer.ui.terminal.canvas import Canvas, Span, clip
from dealer.ui.terminal.look import BOLD, LARGE, MEDIUM, SMALL, Look, Size, colours
from dealer.ui.terminal.scenes import pieces
from dealer.view.model import Face, SeatView, Spread, View

_LEAST_SEAT = 16


class Plan(NamedTuple):
    """How many sit along the top, down each end, and along the bottom; and a seat's size."""

    top: int
    ends: int
    bottom: int
    width: int
    height: int
    cards: Size


def plan(
    width: int,
    height: int,
    seats: Sequence[SeatView],
    spreads: Sequence[Spread],
    final: Sequence[Face],
) -> Plan | None:
    """None if a felt would leave something out. Seats are sized once, for the `final` hand."""
    ends = 0 if len(seats) < 4 else 1 if len(seats) < 11 else 2
    along = len(seats) - 2 * ends
    top = -(-along // 2)
    _, board_wide, board_high = pieces.fitting(spreads, 0, 0)
    hands = [final, *(pieces.faces_at(seat) for seat in seats)]
    for cards in (LARGE, MEDIUM, SMALL):
        widest = min((width - 2) // top - 1, (width - board_wide - 8) // 2 if ends else width)
        needed = max(pieces.hand_width(faces, cards) for faces in hands) + 3
        wide = min(widest, max(needed, 5 * cards.width + 4 if cards != SMALL else 21))
        high = 3 + cards.height
        # Larger cards at the seats must not cost the board its own.
        middle = max(board_high * cards.height + 2, 3 * cards.height - 1, 8, ends * (high + 1))
        if height - 2 * high - 2 >= middle and wide >= max(
            _LEAST_SEAT, needed - 3 * (cards == SMALL)
        ):
            return Plan(top, ends, along - top, wide, high, cards)
    return None


@lru_cache(maxsize=8)
def _oval(width: int, height: int) -> list[tuple[int, int]]:
    """For each half row, how far in from the side the rail and the felt begin."""

    def inset(half_row: int, margin: int) -> int:
        tall, wide = height - margin, width / 2 - 2 * margin
        up = abs(half_row + 0.5 - height) / tall
        radius = min(wide, 1.25 * tall)
        return width if up >= 1 else round(2 * margin + radius * (1 - (1 - up**2.4) ** (1 / 2.4)))

    return [(inset(half_row, 0), inset(half_row, 1)) for half_row in range(2 * height)]


def draw_oval(canvas: Canvas, look: Look, x: int, y: int, width: int, height: int) -> None:
    theme, insets = look.theme, _oval(width, height)
    layers = (theme.background, theme.rail, theme.felt)
    for row in range(height):
        upper, lower = insets[2 * row], insets[2 * row + 1]
        # From the outside in: each band is drawn over the middle of the last.
        for start in sorted({*upper, *lower} - {width}):
            above, below = (layers[sum(start >= edge for edge in half)] for half in (upper, lower))
            glyph = " " if above == below else "▀"
            canvas.put(x + start, y + row, glyph * (width - 2 * start), colours(above, below))


def _spaced(count: int, size: int, start: int, room: int) -> list[int]:
    return [start + (2 * place + 1) * room // (2 * count) - size // 2 for place in range(count)]


def draw(
    canvas: Canvas,
    look: Look,
    view: View,
    top: int,
    seats: Sequence[SeatView],
    spreads: Sequence[Spread],
    seating: Plan,
) -> None:
    width, height = canvas.width, canvas.height - top
    wide, high = seating.width, seating.height
    side = wide // 2 if seating.ends else 4
    draw_oval(canvas, look, side, top + high // 2, width - 2 * side, height - high)
    margin = max(1, min(wide // 3, (width - seating.top * (wide + 1)) // 2))
    low, inside = top + height - high, height - 2 * high
    ends = _spaced(seating.ends, high, top + high, inside)
    # Clockwise; each with where its bet goes, and which way that is aligned.
    places = [
        *(
            (x, top, x + wide // 2, top + high, 0)
            for x in _spaced(seating.top, wide, margin, width - 2 * margin)
        ),
        *((width - wide - 1, y, width - wide + 1, y + high, -1) for y in ends),
        *(
            (x, low, x + wide // 2, low - 1, 0)
            for x in _spaced(seating.bottom, wide, margin, width - 2 * margin)[::-1]
        ),
        *((1, y, wide - 1, y + high, 1) for y in ends[::-1]),
    ]
    for seat, (x, y, bet_x, bet_y, align) in zip(seats, places, strict=True):
        _seat(canvas, look, seat, x, y, seating)
        chips: list[Span] = [pieces.button(look), (" ", look.on_felt)] if seat.deals else []
        if seat.bet:
            chips.append((f" ● {seat.bet} ", look.badge))
        used = sum(len(text) for text, _ in chips)
        canvas.spans(bet_x - used * (align + 1) // 2, bet_y, chips)
    _centre(
        canvas,
        look,
        view,
        spreads,
        top + high + 1,
        width - 2 * (wide + 3 if seating.ends else 12),
        inside - 2,
    )


def _seat(canvas: Canvas, look: Look, seat: SeatView, x: int, y: int, seating: Plan) -> None:
    wide = seating.width
    edge = look.accent if seat.acts else look.muted
    canvas.box(x, y, wide, seating.height, look.panel + edge, heavy=seat.acts)
    name = f" {'▸' if seat.acts else seat.number} {clip(seat.name, wide - 7)} "
    canvas.put(x + 1, y, name, look.badge if seat.acts else look.muted if seat.out else look.strong)
    after = canvas.put(x + 2, y + 1, pieces.stack_of(seat), look.muted if seat.out else look.strong)
    status = clip(seat.status, x + wide - 3 - after)
    canvas.put(x + wide - 2 - cell_len(status), y + 1, status, look.muted)
    pieces.draw_hand(canvas, look, pieces.faces_at(seat), x + 2, y + 2, wide - 3, seating.cards)
    canvas.button(Region(x, y, wide, seating.height), word=pieces.as_typed(seat.name))


def _centre(
    canvas: Canvas,
    look: Look,
    view: View,
    spreads: Sequence[Spread],
    top: int,
    width: int,
    height: int,
) -> None:
    middle = canvas.width // 2
    size, wide, high = pieces.fitting(spreads, width, height - 2)
    pot = str(view.pot) if view.keeps_money else ""
    is_large = pot and height - high >= 6
    pot_rows = 4 if is_large else 1
    y = top + max(0, (height - high - pot_rows - bool(spreads)) // 2)
    pieces.draw_spreads(canvas, look, spreads, middle - wide // 2, y, size, on_felt=True)
    y += high + bool(spreads)
    ink = look.on_felt + BOLD
    detail = " · ".join(pieces.side_pots(view))
    if len(detail) + len(pot) + 6 > width:
        detail = ""  # the side column always has them
    if is_large:
        look.large(canvas, middle - look.large_width(pot) // 2, y, pot, ink)
        canvas.centred(middle, y + 3, [(clip(detail or "pot", width), look.on_felt)])
    elif pot:
        canvas.centred(middle, y, [(clip(f"Pot {pot}  {detail}".strip(), width), ink)])
