"""The middle of the screen, which shows one scene at a time."""

from collections.abc import Callable

from dealer.base.rows import Row
from dealer.language.words import MOST_LINE
from dealer.ui.terminal.canvas import Canvas
from dealer.ui.terminal.controller import Controller
from dealer.ui.terminal.scenes import (
    browser,
    clock,
    invitation,
    scrolling,
    showdown,
    table,
    welcome,
)
from dealer.ui.terminal.screen_state import Scene
from dealer.ui.terminal.widgets.panel import Panel


def _page(canvas: Canvas, controller: Controller) -> None:
    scrolling.show_rows(canvas, controller, controller.page, 1, canvas.width - 1)


def _paste(canvas: Canvas, controller: Controller) -> None:
    rows = [Row(f"You pasted {len(controller.pasted)} lines. None has been entered.", "title")]
    for number, line in enumerate(controller.pasted, 1):
        text = line[:MOST_LINE] if line.strip() else "(an empty line, which is Enter)"
        rows.append(Row(f"{number:>3}  {text}", "plain" if line.strip() else "dim"))
    scrolling.show_rows(canvas, controller, rows, 1, canvas.width - 1)


_DRAW: dict[Scene, Callable[[Canvas, Controller], None]] = {
    "welcome": welcome.draw,
    "table": table.draw,
    "showdown": showdown.draw,
    "picker": browser.draw,
    "lookup": browser.draw,
    "commands": browser.draw,
    "page": _page,
    "paste": _paste,
    "clock": clock.draw,
    "share": invitation.draw,
}


class Stage(Panel):
    def _has_menu(self) -> bool:
        return _DRAW[self.controller.scene] is browser.draw

    def shows(self) -> object:
        controller = self.controller
        menu = (controller.editor.text, controller.chosen) if self._has_menu() else None
        return controller.version, controller.scene, controller.scroll, menu

    def draw(self, canvas: Canvas) -> None:
        _DRAW[self.controller.scene](canvas, self.controller)

    def scrolled(self, x: int, rows: int) -> None:
        if self._has_menu() and (x < self.size.width // 3 or self.controller.scene == "commands"):
            self.controller.move(rows)
        else:
            self.controller.scroll_by(3 * rows)
