"""Lines from standard input, each with the revision of the night at which it was begun."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from dealer.language.line_kinds import MOST_LINE
from dealer.session.session import Session

_MARK = "> "
_TO_TYPE_A_LINE = 3.0  # seconds


def _half_typed() -> Callable[[], str] | None:
    """The terminal keeps a line to itself until Enter, unless Python's own editor reads it."""
    with suppress(ImportError):
        import readline

        if sys.platform != "win32" and sys.stdout.isatty():
            return readline.get_line_buffer
    return None


class Typing:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._peek: Callable[[], str] | None = None
        self._is_at_keyboard = False
        self._before_change: tuple[int, float] | None = None

    @contextmanager
    def interrupted(self, is_change: bool = True) -> Iterator[None]:
        """While something is printed that a phone has brought about."""
        if not self._is_at_keyboard:
            yield
            return
        so_far = self._peek() if self._peek else None
        if is_change and (so_far is None or (so_far and not self._before_change)):
            self._before_change = self._session.revision - 1, time.monotonic()
        print()
        yield
        print(_MARK + (so_far or ""), end="", flush=True)

    def _from_keyboard(self, is_shared: bool) -> tuple[str, int]:
        self._peek, self._before_change = _half_typed() if is_shared else None, None
        self._is_at_keyboard = True
        try:
            if self._peek:
                line = input(_MARK) + "\n"
            else:
                print(_MARK, end="", flush=True)
                line = sys.stdin.readline(MOST_LINE + 2)
        finally:
            self._is_at_keyboard = False
        # With no way to see the line, one that ends soon after a change was begun before it.
        change = self._before_change
        if change and (self._peek or time.monotonic() - change[1] < _TO_TYPE_A_LINE):
            return line, change[0]
        return line, self._session.revision

    def _from_pipe(self) -> tuple[str, int]:
        first, revision = sys.stdin.read(1), self._session.revision
        return first if first in ("", "\n") else first + sys.stdin.readline(MOST_LINE + 1), revision

    def lines(self, is_shared: Callable[[], bool]) -> Iterator[tuple[str, int]]:
        at_keyboard = sys.stdin.isatty()
        while True:
            try:
                line, revision = (
                    self._from_keyboard(is_shared()) if at_keyboard else self._from_pipe()
                )
            except (OSError, EOFError):  # the terminal has been closed
                return
            if not line:
                return
            rest = line
            while rest and not rest.endswith("\n") and len(line) > MOST_LINE:
                rest = sys.stdin.readline(1 << 16)
            yield line.rstrip("\r\n"), revision
