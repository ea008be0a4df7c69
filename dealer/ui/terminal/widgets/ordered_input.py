"""An `Input` that keeps the order of a burst of keys.

The stock one takes a letter at once, but lets Enter and Backspace bubble up to the app to find
their bindings, so later letters overtake them. This one runs its own bindings.
"""

import time
from collections.abc import Callable

from rich.cells import cell_len
from textual import events
from textual.widgets import Input

# Windows Terminal sends the number pad's keys as codes with no text.
_WITHOUT_TEXT = {
    "decimal": ".", "divide": "/", "multiply": "*", "subtract": "-", "add": "+", "equal": "=",
    "separator": ",", "space": " ", **{digit: digit for digit in "0123456789"},
}  # fmt: skip
# Shift is often still down from the key before.
_UNSHIFTED = {f"shift+{key}": key for key in ("enter", "backspace", *_WITHOUT_TEXT)}


class OrderedInput(Input, inherit_bindings=False):
    last_key, last_key_at, has_news = "", 0.0, False

    # Called, and not posted: a message would come a frame later than the letter does.
    after_use: Callable[[], None]

    @property
    def content_width(self) -> int:
        """The same for any line that fits, so that a key does not lay the screen out again."""
        return max(self.size.width, cell_len(self.value) + 1)

    def on_mount(self) -> None:
        self.cursor_blink = self.select_on_focus = False
        self.disable_messages(Input.Changed)

    async def on_key(self, event: events.Key) -> None:
        event.stop().prevent_default()
        key, last = event.key, self.last_key
        self.last_key, self.last_key_at = key, time.monotonic()
        if key in _UNSHIFTED and key not in self.screen.active_bindings:
            key = _UNSHIFTED[key]
        if key.startswith("alt+"):  # Esc and a quick next key arrive as one
            await self._press("escape")
        if text := event.character if event.is_printable else _WITHOUT_TEXT.get(key):
            await self.run_action(f"type({text!r})")
        elif key != "ctrl+j":
            await self._press(key.removeprefix("alt+"))
        elif last != "enter":  # a line feed is Enter, as typed ahead of the app's start
            await self._press("enter")
        self.has_news = True

    async def _press(self, key: str) -> None:
        if bound := self.screen.active_bindings.get(key):
            await self.run_action(bound.binding.action)

    def on_idle(self) -> None:
        """Once for a whole burst."""
        if self.has_news:
            self.has_news = False
            self.after_use()
