"""Announcements in this computer's own voice. The words go in on standard input, as data."""

import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress

from dealer.base.errors import NotFound
from dealer.session.reply import Reply
from dealer.session.session import Session
from dealer.view.announcement import aloud, announcement
from dealer.view.viewers import CLOCK, SCREEN, Actor

_SAPI = (
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech;"
    " (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"
)
_PROGRAMS = {
    "darwin": [["say", "-f", "-"]],
    "win32": [["powershell", "-NoProfile", "-NonInteractive", "-Command", _SAPI]],
}
_OTHERWISE = [["espeak-ng", "--stdin"], ["espeak", "--stdin"]]


def _program() -> list[str]:
    programs = _PROGRAMS.get(sys.platform, _OTHERWISE)
    for name, *arguments in programs:
        if path := shutil.which(name):
            return [path, *arguments]
    raise NotFound(f"This computer has no voice that dealer can use. Install {programs[0][0]}.")


class Voice:
    """If the table gets ahead of it, it goes on with the newest announcement."""

    def __init__(self, session: Session) -> None:
        self._command, self._session = _program(), session
        self._seen, self._next = session.view(SCREEN), "The voice is on."
        self._wake, self._is_on = threading.Condition(), True
        self._speaking: subprocess.Popen[bytes] | None = None
        self._stop_listening = session.listen(self._hear)
        threading.Thread(target=self._run, name="voice", daemon=True).start()

    def _hear(self, actor: Actor, reply: Reply) -> None:
        before, self._seen = self._seen, self._session.view(SCREEN)
        words = aloud(reply.said) if actor == CLOCK else announcement(before, self._seen)
        if words:
            with self._wake:
                self._next = words
                self._wake.notify()

    def _run(self) -> None:
        while self._is_on:
            with suppress(OSError):
                self._say_next()

    def _say_next(self) -> None:
        with self._wake:
            self._wake.wait_for(lambda: self._next or not self._is_on)
            # Both say and espeak take what is between brackets as an order.
            words, self._next = re.sub(r"[\[\]<>]", " ", self._next), ""
            if not self._is_on:
                return
            quiet = subprocess.DEVNULL
            self._speaking = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
            )
        self._speaking.communicate(words.encode())

    def stop(self) -> None:
        self._stop_listening()
        with self._wake:
            self._is_on = False
            self._wake.notify()
            if self._speaking:
                self._speaking.kill()
