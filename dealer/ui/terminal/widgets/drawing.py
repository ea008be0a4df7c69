"""A widget that is drawn on a canvas, again whenever its size or what it shows has changed."""

from textual import events
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from dealer.ui.terminal.canvas import Canvas
from dealer.ui.terminal.state import ScreenState


class Drawing(Widget):
    state: ScreenState
    shown = reactive[object](None)  # all that the drawing depends on
    _canvas: Canvas | None = None

    def show(self, state: ScreenState) -> None:
        self.state, self.shown = state, (state.view, state.look)

    def draw(self, width: int, height: int) -> Canvas:
        raise NotImplementedError

    def watch_shown(self) -> None:
        self._canvas = None

    def render_line(self, y: int) -> Strip:
        if not self._canvas or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = self.draw(*self.size)
        return self._canvas.strip(y)

    async def on_click(self, event: events.Click) -> None:
        if self._canvas and (action := self._canvas.clicked(event.x, event.y)):
            await self.run_action(action)
