"""dealer.exe under wine, with the default folders of a user whose name is in no one code page.

.ci/windows sets it up and runs this.
"""

import os
import shutil
import socket
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.support import ROOT, Result
from tests.ui.web.shared_night import PATIENCE, Device, SharedNight

DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
PYTHON = DRIVE.parents[1] / "python"
USER = DRIVE / "users" / "Zoë Ли"
FOLDER = USER / "AppData/Local/dealer"
EXE = ("wine", str(PYTHON / "Scripts/dealer.exe"))
DRAW = ("--players", "Zoë,Ли,Cy", "--game", "five-card-draw")


class Night(SharedNight):
    # Not dealer.exe, whose child would outlive a kill by a moment.
    command = ("wine", str(PYTHON / "python.exe"), "-m", "dealer")


def dealer(*arguments, stdin="", command=EXE):
    done = subprocess.run(
        [*command, *map(str, arguments)],
        input=stdin.replace("\n", "\r\n"),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE * 2,
    )
    return Result(done.returncode, done.stdout, done.stderr)


def output(*arguments, **how):
    result = dealer(*arguments, **how)
    assert (result.code, result.err) == (0, "")
    return result


@pytest.fixture(autouse=True)
def new_user(monkeypatch):
    shutil.rmtree(FOLDER, ignore_errors=True)
    monkeypatch.chdir(USER)


def test_a_night_is_played_resumed_and_settled():
    first = output("play", *DRAW, stdin="\nb2\n").out
    assert "Pot 5. Zoë 97, Ли 99, Cy 99." in first
    assert len(list(FOLDER.glob("nights/*.jsonl"))) == 1

    resumed = output("play", "--json", stdin="f f\n/rebuy Ли 20\n/end\n").objects
    assert (resumed[0]["player"], resumed[0]["pot"]) == ("Ли", 5)
    assert (resumed[-1]["kind"], resumed[-1]["stacks"]) == (
        "over",
        {"Zoë": 102, "Ли": 119, "Cy": 99},
    )
    (saved,) = FOLDER.glob("settlements/*.txt")
    assert "Ли pays Zoë 1" in saved.read_text("utf-8")

    settled = output("settle", "--json").json
    assert settled["net"] == {"Zoë": 2, "Ли": -1, "Cy": -1}
    assert settled["file"].startswith("C:\\users\\Zoë Ли\\AppData\\Local\\dealer\\nights\\")
    ledger = r"C:\users\Zoë Ли\пятница.csv"
    output("export", "--output", ledger)
    assert {"Ли pays Zoë 1", "Cy pays Zoë 1"} <= set(output("settle", ledger).out.splitlines())


def test_an_open_night_locks_out_a_second_dealer_until_it_is_killed():
    with Night(*DRAW, share=()) as night:
        night.say("", "b2")
        second = dealer("play", stdin="f\n")
        assert second.code == 1
        assert "Zoë Ли" in second.err and "already open in another dealer" in second.err
        assert output("settle", "--json").json["net"] == {"Zoë": 0, "Ли": 0, "Cy": 0}
        night.say("c")
    (now,) = output("play", "--json").objects
    assert (now["player"], now["pot"]) == ("Cy", 7)


def test_phones_play_on_loopback_and_keep_their_seats_through_a_restart():
    with Night(*DRAW) as night:
        night.say("")
        zoe, li = (Device(night.links["join"], name) for name in ("Zoë", "Ли"))
        page = zoe.request("GET", urlsplit(night.links["join"]).path)
        assert page.text == (ROOT / "dealer/ui/web/pages/phone.html").read_text("utf-8")
        assert zoe.tap("raise", amount=3).status == 200
        assert night.next()["said"] == ["Zoë bets 3"]
    with Night(share=()) as again:
        assert again.links == night.links
        assert li.tap("call").status == 200
        assert again.next()["pot"] == 9
        again.write("/quit\n")
        assert again.process.wait(PATIENCE) == 0


def test_a_taken_port_is_said():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = dealer("play", *DRAW, "--share", "--host", "127.0.0.1", "--port", port)
    assert (result.code, result.err.split(".")[0]) == (1, f"Port {port} is already in use")


def test_a_reader_that_leaves_early_is_no_fault():
    pipe = subprocess.PIPE
    with subprocess.Popen([*EXE, "games"], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
