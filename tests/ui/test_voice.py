"""`/speak`, with a stand-in for the system's voice."""

import sys
import time

import pytest

from dealer.ui.broadcast import Broadcast
from tests.support import Table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-in is for espeak-ng")


def test_words_reach_the_voice_as_data(tmp_path, monkeypatch):
    spoken, program = tmp_path / "spoken", tmp_path / "espeak-ng"
    program.write_text(f'#!/bin/sh\necho "$@: $(/bin/cat)" >> {spoken}\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    table = Table("five-card-draw", "Ann,-w $(id) [[x]],Cy").say("")
    broadcast = Broadcast(table.session)
    assert not broadcast.carry_out(table.say("/speak").reply).error
    table.say("b2")
    deadline = time.monotonic() + 30
    while not (spoken.exists() and "to call" in spoken.read_text()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    broadcast.close()
    assert spoken.read_text().splitlines()[-1] == "--stdin: -w $(id)   x  , two to call."


def test_with_no_voice_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    table = Table()
    assert (
        "Install espeak-ng" in Broadcast(table.session).carry_out(table.say("/speak").reply).error
    )
