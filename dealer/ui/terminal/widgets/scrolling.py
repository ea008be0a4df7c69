"""What may be taller than its place. Its foot says how much more there is."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from dealer.base.rows import Row
from dealer.ui.terminal.state import ScreenState
from dealer.ui.terminal.widgets.words import Words, content


class Scrolling(VerticalScroll, can_focus=False, inherit_bindings=False):
    keys = "", ""  # that turn back and on
    _subject: object = None

    def on_mount(self) -> None:
        for changing in ("scroll_y", "virtual_size"):
            self.watch(self, changing, self._say_what_is_left)

    def on_resize(self) -> None:
        self._say_what_is_left()

    def is_new(self, subject: object, state: ScreenState) -> bool:
        """A new subject is shown from its top."""
        self.keys = state.keys.label("page-up"), state.keys.label("page-down")
        was, self._subject = self._subject, subject
        if subject != was:
            self.scroll_y = self.scroll_target_y = 0
        return subject != was

    def _say_what_is_left(self) -> None:
        hidden, (back, on) = self.virtual_size.height - self.outer_size.height, self.keys
        has_more, below = hidden > 0, hidden + 1 - round(self.scroll_y)  # the foot takes a row
        self.set_class(has_more, "-has-more")
        if has_more:
            self.border_subtitle = Content(f"▾ {below} more: {on}" if below else f"▴ {back}")


class Page(Scrolling):
    def compose(self) -> ComposeResult:
        yield Words()

    def show(self, rows: Sequence[Row], state: ScreenState) -> None:
        look = state.look
        if self.is_new((rows, look), state):
            lines = (look.with_cards(text, look.rows.get(style, look.text)) for text, style in rows)
            self.query_one(Words).put(content(*lines))
