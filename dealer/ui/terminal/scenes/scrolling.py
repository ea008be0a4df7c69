"""Showing part of something that is taller than its place."""

from collections.abc import Sequence

from dealer.base.rows import Row
from dealer.ui.terminal.canvas import Canvas, wrap
from dealer.ui.terminal.controller import Controller


def show(canvas: Canvas, controller: Controller, tall: Canvas, rows: int, x: int = 0) -> None:
    """The part of `tall`, of which `rows` are used, that the controller is scrolled to."""
    room = canvas.height - (rows > canvas.height)
    controller.scroll = first = min(controller.scroll, max(0, rows - room))
    canvas.paste(tall, x, 0, first, room)
    if rows > room:
        below = rows - room - first
        action = "page-down" if below else "page-up"
        key = controller.keys.label(action)
        more = f"▾ {below} more: {key}" if below else f"▴ {key}"
        at = x + tall.width - len(more) - 1
        canvas.put(at, room, more, controller.look.accent)
        canvas.button(at, room, len(more), 1, lambda: controller.do(action))


def show_rows(
    canvas: Canvas, controller: Controller, rows: Sequence[Row], x: int, width: int
) -> None:
    look = controller.look
    lines = [
        line
        for text, style in rows
        for line in wrap(look.with_cards(text, look.rows.get(style, look.text)), width)
    ]
    # Only what can be seen is drawn: a season's history is thousands of lines.
    first = min(controller.scroll, max(0, len(lines) - canvas.height + 1))
    tall = Canvas(width, min(len(lines), first + canvas.height), canvas.blank)
    for y in range(max(0, first - 1), tall.height):
        tall.spans(0, y, lines[y])
    show(canvas, controller, tall, len(lines), x)
