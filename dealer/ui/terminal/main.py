"""The Textual app: it lays the panels out, and hands on every key in the order typed."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial

from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver
from textual.geometry import Offset
from textual.widget import Widget

from dealer.config.library import Library
from dealer.session.reply import Reply
from dealer.session.session import Session
from dealer.ui.broadcast import Broadcast
from dealer.ui.news import News
from dealer.ui.terminal.controller import Controller
from dealer.ui.terminal.widgets.footer import Footer
from dealer.ui.terminal.widgets.heading import Heading
from dealer.ui.terminal.widgets.input_line import InputLine
from dealer.ui.terminal.widgets.panel import Panel
from dealer.ui.terminal.widgets.prompt_box import PromptBox
from dealer.ui.terminal.widgets.sidebar import Sidebar
from dealer.ui.terminal.widgets.stage import Stage
from dealer.ui.terminal.widgets.too_small import LEAST_HEIGHT, LEAST_WIDTH, TooSmall
from dealer.view.viewers import CLOCK, DEALER, Actor

_LINE_FROM_FOOT = 4  # as app.tcss lays it out
_ROOMY_HEIGHT, _ROOMY_WIDTH, _WIDTH_FOR_CLOCK = 44, 150, 110
_PAGES_FIRST = 0.02  # seconds in which the pages hear of a tap, before the terminal draws it
_CLOCK_EVERY = 0.25
_INDEX_AFTER = 0.5
_PAUSE, _PAUSE_FOR_KEY = 0.001, 0.03
# Windows Terminal sends the number pad's keys as codes with no text.
_WITHOUT_TEXT = {
    "decimal": ".", "divide": "/", "multiply": "*", "subtract": "-", "add": "+", "equal": "=",
    "separator": ",", "space": " ", **{digit: digit for digit in "0123456789"},
}  # fmt: skip
# Shift is often still down from the key before.
_UNSHIFTED = {f"shift+{key}": key for key in ("enter", "backspace", *_WITHOUT_TEXT)}


class DealerApp(App[None], inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    TITLE = "dealer"

    def __init__(self, session: Session, broadcast: Broadcast | None = None) -> None:
        super().__init__()
        self.controller = controller = Controller(session, broadcast)
        kinds = (Heading, Stage, Sidebar, PromptBox, InputLine, Footer, TooSmall)
        self.panels: dict[type[Panel], Panel] = {
            kind: kind(controller, self.repaint) for kind in kinds
        }
        self.crash: Exception | None = None
        self._is_due = self._is_working = self._has_typed = self._has_timer = False
        self._last_key = ""
        self._arranged_for: object = None

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if usual.__name__ != "LinuxDriver":
            return usual
        from dealer.ui.terminal.driver import TerminalDriver

        return TerminalDriver

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a page of traceback, and end as if all were well."""
        self.crash = self.crash or error
        super()._handle_exception(error)
        self._exit_renderables.clear()

    def compose(self) -> ComposeResult:
        panels = self.panels
        yield panels[Heading]
        yield Widget(panels[Stage], panels[Sidebar], id="middle")
        yield from (panels[kind] for kind in (PromptBox, InputLine, Footer, TooSmall))

    def on_mount(self) -> None:
        loop, context, controller = asyncio.get_running_loop(), copy_context(), self.controller

        def from_any_thread(action: Callable[[], None]) -> None:
            with suppress(RuntimeError):  # the app has just closed
                loop.call_soon_threadsafe(
                    loop.call_later, _PAGES_FIRST, self.call_later, action, context=context
                )

        def hear(news: News) -> None:
            controller.hear(news)
            if news.kind == "clock":
                self.bell()
            self.repaint()

        def hear_change(actor: Actor, reply: Reply) -> None:
            if actor == CLOCK:
                from_any_thread(partial(hear, News("clock", " · ".join(reply.said))))
            elif actor != DEALER:
                from_any_thread(self.repaint)

        controller.own.listen(hear_change)
        controller.broadcast.tell_with(lambda news: from_any_thread(partial(hear, news)))
        controller.is_first_frame = True
        self._paint()
        self.call_after_refresh(self._after_first_frame)

    def _after_first_frame(self) -> None:
        self.controller.is_first_frame = False
        self.controller.version += 1
        self.repaint()

    def on_resize(self) -> None:
        self.repaint()

    async def on_event(self, event: events.Event) -> None:
        # Keys are taken here, ahead of focus and bindings, so that a burst keeps its order.
        if isinstance(event, events.Key):
            self._has_typed = True
            self._key(event)
        elif isinstance(event, events.Paste):
            self.controller.paste(event.text)
        else:
            await super().on_event(event)
            return
        self.repaint()

    def _key(self, event: events.Key) -> None:
        is_bound = event.key in self.controller.keys.actions
        key = event.key if is_bound else _UNSHIFTED.get(event.key, event.key)
        text = event.character if event.is_printable else _WITHOUT_TEXT.get(key)
        last, self._last_key = self._last_key, key
        is_quit = self.controller.keys.actions.get(key) == "quit"
        if self.controller.quitting or (self.panels[TooSmall].display and not is_quit):
            return
        is_enter = key == "ctrl+j" or self.controller.keys.actions.get(key) == "enter"
        if is_enter and self.controller.is_too_quick(time.monotonic()):
            return
        if key == "ctrl+j":
            # A line feed is Enter, as typed ahead of the app's start; after a return it is not.
            if last != "enter":
                self.controller.press("enter")
        else:
            if key.startswith("alt+"):
                # Esc and a quick next key arrive as one.
                self.controller.press("escape")
            if text:
                self.controller.type(text)
            else:
                self.controller.press(key.removeprefix("alt+"))

    def repaint(self) -> None:
        """Once, after all the keys that are already waiting."""
        if not self._is_due:
            self._is_due = True
            self.call_later(self._paint)

    def _paint(self) -> None:
        controller, self._is_due = self.controller, False
        if controller.quitting:
            self.exit()
            return
        controller.catch_up(time.monotonic())
        if controller.view.tournament and not self._has_timer:
            self._has_timer = True
            self.set_interval(_CLOCK_EVERY, self._show_time)
        if controller.waiting and not self._is_working:
            self._is_working = True
            self.run_worker(self._work())
        if controller.to_copy:
            self.copy_to_clipboard(controller.to_copy)
            controller.to_copy = ""
        if (state := (controller.version, controller.scene, self.size)) != self._arranged_for:
            self._arranged_for = state
            self._arrange()
            if controller.scene == "picker":
                controller.menu  # noqa: B018 (reading the catalogue finds the files to warn of)
            controller.new_warning()
        controller.page_is_seen = bool(controller.page)
        for panel in self.panels.values():
            panel.sync()
        # The terminal's own cursor is hidden, but an input method opens where it is.
        line = self.panels[InputLine]
        assert isinstance(line, InputLine)
        self.cursor_position = Offset(
            line.cursor_column(self.size.width), self.size.height - _LINE_FROM_FOOT
        )

    def _show_time(self) -> None:
        version = self.controller.version
        self.controller.show_time()
        if self.controller.version != version:
            self.repaint()

    async def _work(self) -> None:
        """In slices, standing aside after a key until that has been drawn."""
        controller = self.controller
        while controller.waiting:
            await asyncio.sleep(_PAUSE)
            if self._has_typed:
                self._has_typed = False
                await asyncio.sleep(_PAUSE_FOR_KEY)
                continue
            version = controller.version
            controller.work_on()
            if controller.version != version:
                self.repaint()
        self._is_working = False

    def _arrange(self) -> None:
        (width, height), scene, panels = self.size, self.controller.scene, self.panels
        now = panels[PromptBox]
        assert isinstance(now, PromptBox)
        view = self.controller.view
        is_wide = (
            width >= (_WIDTH_FOR_CLOCK if view.tournament else _ROOMY_WIDTH) and view.keeps_money
        )
        shown = {
            TooSmall: width < LEAST_WIDTH or height < LEAST_HEIGHT,
            Sidebar: scene == "table" or (scene == "showdown" and is_wide),
            PromptBox: scene not in ("lookup", "share"),
        }
        for kind, is_shown in shown.items():
            if panels[kind].display != is_shown:
                panels[kind].display = is_shown
        now.styles.height = now.wanted_height(width, height >= _ROOMY_HEIGHT)


def run_app(session: Session, broadcast: Broadcast, invites: bool) -> None:
    app = DealerApp(session, broadcast)
    app.controller.invite("share" if invites else "")
    if session.view().stage == "seating":
        # After an install the index of games takes a second, which the names are good for.
        indexing = threading.Timer(_INDEX_AFTER, lambda: Library().catalogue.listings)
        indexing.daemon = True
        indexing.start()
    app.run()
    if app.crash:
        raise app.crash
