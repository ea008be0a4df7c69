"""Faults of Textual 8 that only its private parts can mend. No other file may use those.

1. `LinuxDriver.run_input_thread` dies at a byte that is not UTF-8, and spins once the terminal has
   closed.
2. `App._handle_exception` prints a page of traceback and lets `run` return, so the caller cannot
   tell the dealer that the night is safe.
"""

import codecs
import os
import re
import select
import signal
import sys

from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver

# From terminals that lack the newer form. Its three bytes are numbers, and seldom UTF-8.
_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M...", re.DOTALL)


class MendedApp(App[None], inherit_bindings=False):
    crash: Exception | None = None

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        return MendedDriver if sys.platform != "win32" and usual is LinuxDriver else usual

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)
        self._exit_renderables.clear()


if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class MendedDriver(LinuxDriver):
        def run_input_thread(self) -> None:
            parser = XTermParser()
            decode = codecs.getincrementaldecoder("utf-8")(errors="ignore").decode
            try:
                while not self.exit_event.is_set():
                    is_ready = select.select([self.fileno], [], [], 0.1)[0]
                    text = decode(_OLD_MOUSE_REPORT.sub(b"", self.read())) if is_ready else ""
                    for message in (*(parser.feed(text) if text else ()), *parser.tick()):
                        self.process_message(message)
            except Exception as error:
                self._app.call_later(self._app._handle_exception, error)

        def read(self) -> bytes:
            try:
                data = os.read(self.fileno, 4096)
            except BlockingIOError:
                return b""
            except OSError:
                data = b""
            if not data:
                # The terminal is gone, and SIGHUP was ignored. An orderly exit would wait for ever
                # to write to it; every answer is saved, and the lock goes with the process.
                os._exit(128 + signal.SIGHUP)
            return data
