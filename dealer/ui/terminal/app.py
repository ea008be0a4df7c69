"""The full-screen app: its one screen, its theme and its keys."""

import sys
from collections.abc import Sequence

from textual import events
from textual.filter import LineFilter
from textual.widget import AwaitMount

from dealer.session.session import Session
from dealer.ui.broadcast import Broadcast
from dealer.ui.terminal.look import AsciiOnly
from dealer.ui.terminal.screen import DealerScreen
from dealer.ui.terminal.textual_bugs import MendedApp
from dealer.ui.terminal.widgets.line import Line

_ASCII_ONLY = AsciiOnly()
# Seconds. A key passes through three threads, and by default each waits 5 ms for one that is busy.
_THREADS_TAKE_TURNS = 0.0002


class DealerApp(MendedApp):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    TITLE = "dealer"

    def __init__(self, session: Session, broadcast: Broadcast | None = None) -> None:
        super().__init__()
        self.line = Line(session, broadcast or Broadcast(session))
        self.controller = self.line.controller
        # Set before any style is read, which would otherwise be done twice.
        self.set_reactive(DealerApp.theme, self._registered_theme())
        self.stylesheet.set_variables(self.get_css_variables())

    def get_line_filters(self) -> Sequence[LineFilter]:
        usual = super().get_line_filters()
        return [*usual, _ASCII_ONLY] if self.controller.look.ascii else usual

    def get_default_screen(self) -> DealerScreen:
        return DealerScreen(self.line)

    def on_mount(self) -> None:
        self.set_keymap(self.controller.keys.changes)

    async def on_event(self, event: events.Event) -> None:
        """What was typed ahead waits for the line. Waiting at the mount would cost a frame."""
        if isinstance(event, events.InputEvent | events.Paste) and not self.screen.is_mounted:
            await AwaitMount(self.screen, [self.screen])
        await super().on_event(event)

    def on_dealer_screen_look_changed(self) -> None:
        self.theme = self._registered_theme()

    def _registered_theme(self) -> str:
        self.register_theme(theme := self.controller.look.as_theme())
        return theme.name


def run_app(session: Session, broadcast: Broadcast, invites: bool) -> None:
    app = DealerApp(session, broadcast)
    app.controller.invite("share" if invites else "")
    sys.setswitchinterval(_THREADS_TAKE_TURNS)
    app.run()
    if app.crash:
        raise app.crash
