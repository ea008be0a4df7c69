"""The table where there is no room for a felt: the board, then a line for each seat."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from dealer.ui.terminal.canvas import Canvas, clip
from dealer.ui.terminal.look import MEDIUM, SMALL, Look, Size
from dealer.ui.terminal.scenes import pieces
from dealer.view.model import SeatView, Spread

_MOST_NAME = 14


def draw(
    canvas: Canvas,
    look: Look,
    top: int,
    seats: Sequence[SeatView],
    spreads: Sequence[Spread],
) -> None:
    height = canvas.height - top
    least_board = pieces.fitting(spreads, 0, 0)[2]
    columns = 1 if len(seats) + least_board <= height else 2
    rows = -(-len(seats) // columns)
    size, wide, high = pieces.fitting(spreads, canvas.width - 4, height - rows - bool(spreads) * 2)
    spare = height - rows - high
    if spreads:
        # A strip of felt, with a margin above and below where there are rows for one.
        margin = (spare > 1 and size == SMALL, spare > (2 if size == SMALL else 1))
        canvas.fill(1, top, canvas.width - 2, high + sum(margin), look.felt)
        pieces.draw_spreads(
            canvas, look, spreads, (canvas.width - wide) // 2, top + margin[0], size, True
        )
        top, spare = top + high + sum(margin), spare - sum(margin)
    widest = max(pieces.hand_width(pieces.faces_at(seat), MEDIUM) for seat in seats)
    size = MEDIUM if columns == 1 and spare >= 2 * rows and widest <= 26 else SMALL
    pitch = max(size.height, 2 if spare >= rows else 1)
    top += spare > rows * (pitch - 1) - (pitch == 2)
    width = canvas.width // columns
    for index, seat in enumerate(seats):
        x, y = index // rows * width, top + index % rows * pitch + (size == MEDIUM)
        _seat(canvas, look, seat, seats, (x, y, width), size)


def _seat(
    canvas: Canvas,
    look: Look,
    seat: SeatView,
    seats: Sequence[SeatView],
    place: tuple[int, int, int],
    size: Size,
) -> None:
    x, y, width = place
    end = x + width - 1
    stacks, bets = (
        max(len(pieces.stack_of(s)) for s in seats),
        max(len(pieces.bet_of(s)) for s in seats),
    )
    cards = max(pieces.hand_width(pieces.faces_at(s), size) for s in seats)
    if size == MEDIUM:
        cards = max(
            cards, *(n for s in seats if (n := len(pieces.faces_at(s)) * size.width) <= 25), 0
        )
    room = width - 11 - stacks - max(bets, 2)
    names = min(max(cell_len(s.name) for s in seats), max(6, min(_MOST_NAME, room - cards - 8)))
    cards = min(cards, room - names - 1)
    ink = look.accent if seat.acts else look.muted if seat.out else look.strong
    if seat.acts:
        canvas.fill(x + 1, y, width - 2, 1, look.panel)
    canvas.button(Region(x, y, width, 1), word=pieces.as_typed(seat.name))
    x = canvas.put(
        x + 1, y, f"{'▸' if seat.acts else ' '}{seat.number:>2} ", ink if seat.acts else look.muted
    )
    canvas.put(x, y, clip(seat.name, names), ink)
    x += names + 1
    if seat.deals:
        canvas.spans(x, y, [pieces.button(look)])
    x = (
        canvas.put(
            x + 2, y, pieces.stack_of(seat).rjust(stacks), look.muted if seat.out else look.text
        )
        + 1
    )
    if seat.bet:
        canvas.put(x, y, f"●{seat.bet}", look.accent)
    x += max(bets, 2) + 2
    if cards > 1:
        pieces.draw_hand(canvas, look, pieces.faces_at(seat), x, y - (size == MEDIUM), cards, size)
        x += cards * bool(pieces.faces_at(seat))
    canvas.put(x, y, clip(seat.status, end - x), look.muted)
