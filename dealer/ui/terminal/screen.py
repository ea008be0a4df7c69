"""The one screen: it lays the widgets out, shows them the night, and runs the slow work."""

import gc
import time
from functools import partial
from importlib import import_module

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import OptionList
from textual.worker import get_current_worker

from dealer.base.rows import Row
from dealer.config.library import Library
from dealer.language import call_reading, sayings
from dealer.language.grammar import grammar
from dealer.language.terse.forms import terse_grammar
from dealer.session.reply import Reply
from dealer.session.slow_work import SlowWork
from dealer.ui.news import News
from dealer.ui.terminal import pasting
from dealer.ui.terminal.look import Look
from dealer.ui.terminal.state import ScreenState
from dealer.ui.terminal.widgets.browser import Browser, width_of_list
from dealer.ui.terminal.widgets.footer import Footer
from dealer.ui.terminal.widgets.heading import Heading
from dealer.ui.terminal.widgets.line import LEAST, Line
from dealer.ui.terminal.widgets.preview import Preview
from dealer.ui.terminal.widgets.prompt_box import PromptBox
from dealer.ui.terminal.widgets.scrolling import Page, Scrolling
from dealer.ui.terminal.widgets.sidebar import Sidebar
from dealer.ui.terminal.widgets.stage import Stage
from dealer.ui.terminal.widgets.words import Words
from dealer.view.viewers import CLOCK, DEALER, Actor

_ROOMY_WIDTH, _WIDTH_FOR_CLOCK, _PAGE_WIDTH = 150, 110, 92
_PAGES_FIRST = 0.02  # seconds in which the pages hear of a tap, before the terminal draws it
_CLOCK_EVERY, _INDEX_AFTER = 0.25, 0.5
_SLICE, _AFTER_A_KEY = 0.003, 0.03  # slow work stands aside until a key has been drawn


class DealerScreen(Screen[None], inherit_bindings=False):
    slow_work = var[SlowWork | None](None)
    look = var[Look | None](None)

    class Heard(Message):
        """From another thread: a phone, the clock or a worker has done something."""

        def __init__(self, news: News | None = None) -> None:
            super().__init__()
            self.news = news

    class LineRead(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    class LookChanged(Message):
        pass

    def __init__(self, line: Line) -> None:
        super().__init__()
        self.line, self.controller = line, line.controller
        line.after_use = self._show_after_a_key

    def compose(self) -> ComposeResult:
        yield Heading()
        yield Horizontal(Browser(), Page(), Scrolling(Stage(), id="scene"), Sidebar(), id="middle")
        yield PromptBox()
        yield Horizontal(Words(id="lead"), self.line, id="typing")
        yield from (Preview(), Footer(), Words(id="too-small"))

    def set_focus(
        self, widget: Widget | None, scroll_visible: bool = True, from_app_focus: bool = False
    ) -> None:
        """It never leaves the line, since keys that are typed ahead would be dropped."""
        super().set_focus(self.line, False)

    def on_mount(self) -> None:
        def hear(news: News | None = None) -> None:
            self.post_message(self.Heard(news))

        def hear_change(actor: Actor, reply: Reply) -> None:
            if actor != DEALER:
                hear(News("clock", " · ".join(reply.said)) if actor == CLOCK else None)

        self.controller.own.listen(hear_change)
        self.controller.broadcast.tell_with(hear)
        self._clock = self.set_interval(_CLOCK_EVERY, self._show_time, pause=True)
        self.set_timer(_INDEX_AFTER, self._read_ahead)
        self.set_focus(self.line)
        self.show()

    def on_resize(self) -> None:
        self.show()

    def on_dealer_screen_heard(self, heard: Heard) -> None:
        if heard.news:
            self.controller.hear(heard.news)
            if heard.news.kind == "clock":
                self.app.bell()
        self.set_timer(_PAGES_FIRST, self.show)

    def on_option_list_option_selected(self, clicked: OptionList.OptionSelected) -> None:
        self.line.click_item(clicked.option_index)

    def on_line_scrolled(self, scrolled: Line.Scrolled) -> None:
        self.show()
        for each in self.query(Scrolling):
            # After the refresh, since what is to be scrolled may have only just come.
            turn = partial(each.scroll_relative, y=scrolled.rows, animate=False, immediate=True)
            self.call_after_refresh(turn)

    def _show_time(self) -> None:
        if self.controller.keep_time():
            self.show()

    def watch_look(self) -> None:
        self.post_message(self.LookChanged())

    def watch_slow_work(self, slow_work: SlowWork | None) -> None:
        self.workers.cancel_group(self, "line")
        if slow_work:
            self._work_out(slow_work)

    @work(thread=True, group="line")
    def _work_out(self, slow_work: SlowWork) -> None:
        shown = ""
        while not slow_work.is_done and not get_current_worker().is_cancelled:
            time.sleep(max(0, self.line.last_key_at + _AFTER_A_KEY - time.monotonic()))
            slow_work.advance(_SLICE)
            if shown != (shown := f"{slow_work.progress:.0%}") or slow_work.is_done:
                self.post_message(self.Heard())

    @work(thread=True)
    def _read_ahead(self) -> None:
        """After an install, the indexes of the games and of the phrases take some seconds."""
        for files in (sayings.FILES, call_reading.FILES):
            grammar(*files)
        terse_grammar()
        if self.controller.view.prompt.kind == "game":
            self.controller.own.preview("stud, a slipp")  # the names of games, and near misses
        import_module("rapidfuzz.process")
        Library().index.pages.close()
        # Or a key would now and then wait while all of this, or much else, is looked over.
        gc.freeze()
        gc.set_threshold(10_000)

    def _show_after_a_key(self) -> None:
        """Words take longer to read than a letter to draw, so the letter comes first."""
        if self.line.value and not self.controller.quitting:
            self.call_after_refresh(
                lambda: self._read_line(self.controller.as_it_stands(), self._page_width)
            )
        else:
            self.show()

    @work(thread=True, exclusive=True, group="reading", exit_on_error=False)
    def _read_line(self, state: ScreenState, page_width: int) -> None:
        """The next key does not wait for this. A line that it has changed is not read."""
        try:
            with state.session.turn:
                if not get_current_worker().is_cancelled:
                    state.work_out(page_width)
        finally:  # a fault is met again in showing the line, and is reported from there
            self.post_message(self.LineRead(state.text))

    def on_dealer_screen_line_read(self, read: LineRead) -> None:
        if read.text == self.controller.text:
            self.show()

    @property
    def _page_width(self) -> int:
        width = self.app.size.width
        return min(width - width_of_list(width) - 3, _PAGE_WIDTH)

    def show(self) -> None:
        """Each widget draws again only if what it is given has changed."""
        controller, (width, height) = self.controller, self.app.size
        if controller.quitting:
            self.app.exit()
            return
        controller.catch_up(time.monotonic())
        controller.follow_work()
        view, scene, look = controller.view, controller.scene, controller.look
        self.look, self.slow_work = look, controller.waiting[1] if controller.waiting else None
        if view.tournament:
            self._clock.resume()

        roomy = _WIDTH_FOR_CLOCK if view.tournament else _ROOMY_WIDTH
        has_side = scene == "showdown" and width >= roomy and view.keeps_money
        browser, page, box = (
            self.query_one(Browser),
            self.query_one(Page),
            self.query_one(PromptBox),
        )
        browser.display = scene in ("picker", "lookup", "commands")
        page.display = scene in ("picker", "lookup", "page", "paste")
        box.display = scene not in ("lookup", "share")
        self.query_one("#scene").display = not browser.display and not page.display
        self.query_one(Sidebar).display = scene == "table" or has_side
        (too_small := self.query_one("#too-small", Words)).display = self.line.is_cramped
        too_small.put(
            f"This terminal is too small: {width}x{height}. Make it {LEAST.width}x{LEAST.height}"
            " or larger, or run dealer play --plain. The night is saved."
        )

        if browser.display:
            browser.show(controller, width)
        page.show(self._rows() if page.display else (), controller)
        self.query_one("#scene", Scrolling).is_new(view.result, controller)
        controller.page_is_seen = bool(controller.page)
        controller.warn_once()
        self.query_one("#lead", Words).put("find" if controller.looking_up else ">")
        self.line.show()
        box.show(controller)
        for drawing in (Stage, Sidebar):
            self.query_one(drawing).show(controller)
        self.query_one(Heading).show(controller)
        self.query_one(Preview).show(controller)
        self.query_one(Footer).show(controller)

    def _rows(self) -> list[Row]:
        controller = self.controller
        if controller.scene == "paste":
            return pasting.as_page(controller.pasted)
        if controller.scene == "page":
            return list(controller.page)
        return controller.detail(self._page_width)
