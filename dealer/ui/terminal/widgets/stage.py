"""The middle of the screen, where the table is drawn in one scene at a time."""

from textual.geometry import Size

from dealer.ui.terminal.canvas import Canvas
from dealer.ui.terminal.scenes import clock, invitation, showdown, table, welcome
from dealer.ui.terminal.state import ScreenState
from dealer.ui.terminal.widgets.drawing import Drawing


class Stage(Drawing):
    _showdown: tuple[object, Canvas] | None = None

    def show(self, state: ScreenState) -> None:
        was, self.state = self.shown, state
        self.shown = state.view, state.look, state.scene, state.invitation, state.questions
        if self.shown != was:
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Only a showdown can be taller than its place."""
        if self.state.scene != "showdown":
            return container.height
        wanted = self.shown, width, container.height
        if not self._showdown or self._showdown[0] != wanted:
            self._showdown = wanted, showdown.drawn(self.state.look, self.state.view, *wanted[1:])
        return self._showdown[1].height

    def draw(self, width: int, height: int) -> Canvas:
        state, look, view = self.state, self.state.look, self.state.view
        canvas = Canvas(width, height, look.page)
        match state.scene:
            case "showdown" if self._showdown:
                return self._showdown[1]
            case "welcome":
                practice = state.keys.label("watch") or "/practice"
                welcome.draw(canvas, look, view, practice if state.is_first_run else "")
            case "share" if state.invitation:
                invitation.draw(canvas, look, state.invitation, state.questions)
            case "clock":
                clock.draw(canvas, look, view)
            case "table":
                table.draw(canvas, look, view)
        return canvas
