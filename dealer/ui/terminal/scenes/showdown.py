"""A finished hand: the chips to push, the script to read aloud, and every hand that was shown."""

from rich.cells import cell_len

from dealer.ui.terminal.canvas import Canvas, clip, wrap
from dealer.ui.terminal.look import BOLD, LARGE, MEDIUM, SMALL, Look, colours
from dealer.ui.terminal.scenes import hands, pieces
from dealer.view.model import ResultView, View

_MOST_ROWS = 120
# The hands' cards, the most rows for the board, and the gaps between parts and between hands.
_LAYOUTS = (
    (LARGE, 12, 1, 0),
    (MEDIUM, 12, 1, 0),
    (MEDIUM, 4, 1, 0),
    (SMALL, 12, 1, 1),
    (SMALL, 4, 1, 1),
    (SMALL, 4, 0, 1),
    (SMALL, 4, 1, 0),
    (SMALL, 4, 0, 0),
)


def drawn(look: Look, view: View, width: int, height: int) -> Canvas:
    """It is higher than asked only where the tightest layout does not fit."""
    result = view.result
    assert result
    for size, board_rows, gap, between in _LAYOUTS:
        is_last = (size, board_rows, gap, between) == _LAYOUTS[-1]
        may_stack = size != SMALL or bool(between)
        plan = hands.columns(result, width, size, may_stack) if result.hands else None
        too_tall = height < len(result.hands) * (size.height + between) + 6
        if not is_last and result.hands and (too_tall or not plan):
            continue
        canvas = Canvas(width, max(_MOST_ROWS, height) if is_last else height, look.page)
        rows = _script(canvas, look, view, result, _pushes(canvas, look, result, board_rows) + gap)
        if plan:
            rows = hands.draw(canvas, look, result, rows + gap, plan, between)
        if rows <= height:
            break
    canvas.height = min(max(rows, height), canvas.height)
    return canvas


def _pushes(canvas: Canvas, look: Look, result: ResultView, board_rows: int) -> int:
    """A band of felt with each payout in large type, and the board. Returns its height."""
    board = [result.board] if result.board else []
    card_size, board_wide, board_high = pieces.fitting(board, canvas.width // 2, board_rows)
    room = canvas.width - board_wide - 3
    blocks = [
        (f"Push to {each.player}", str(each.amount), each.in_colours) for each in result.pushes
    ]
    if result.carried:
        blocks.append(("Carried", str(result.carried), ""))
    places, x, y, high = [], 2, 0, 4 + any(note for *_, note in blocks)
    for label, amount, note in blocks:
        wide = max(min(cell_len(label), 22), look.large_width(amount), len(note))
        if x + wide > room and x > 2:
            x, y = 2, y + high
        places.append((x, y, wide))
        x += wide + 3
    needed = y + high if blocks else 0
    margin = board_rows > 4 and bool(needed or board)
    height = max(needed, board_high + (card_size != SMALL and bool(board))) + 2 * margin
    canvas.fill(0, 0, canvas.width, height, look.felt)
    ink, top = look.on_felt + BOLD, (height - needed) // 2
    for (label, amount, note), (x, y, wide) in zip(blocks, places, strict=True):
        canvas.put(x, top + y, clip(label, wide), ink)
        look.large(canvas, x, top + y + 1, amount, colours(look.theme.card_lit, bold=True))
        canvas.put(x, top + y + 4, note, look.on_felt)
    pushes_end = max((x + wide for x, _, wide in places), default=0)
    left = min(room + 1, max(pushes_end + 6, (canvas.width - board_wide) // 2))
    pieces.draw_spreads(canvas, look, board, left, (height - board_high) // 2, card_size)
    return height


def _script(canvas: Canvas, look: Look, view: View, result: ResultView, y: int) -> int:
    lines: list[tuple[str, str]] = [("Wild", result.wild)] if result.wild else []
    lines += [(line.heading, line.text) for line in result.script]
    for heading, text in (*lines, *(("", each.text) for each in view.reminders)):
        spans = [(f"{heading}: ", look.accent)] if heading else []
        spans += look.with_cards(text, look.text)
        for row, part in enumerate(wrap(spans, canvas.width - 4)):
            canvas.spans(1 + 2 * bool(row), y, part)
            y += 1
    return y
