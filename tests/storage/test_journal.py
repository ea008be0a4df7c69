"""Each mishap of the machine ends in the same prompt, or a message with the file untouched."""

import errno
import json
import os
import subprocess
import sys
from unittest import mock

import pytest

from dealer.base.errors import Refused
from dealer.session.report import as_json
from dealer.session.session import Session
from dealer.storage import night_file
from tests.support import Table, dealer

ANSWERS = ["", "b2 c", "/undo", "b3", "f f", "holdem", "/rebuy Ann 20"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "nights" / "friday.jsonl"


def play(path, *answers, game="five-card-draw"):
    table = Table(game, path=path).say(*answers)
    table.session.close()
    return as_json(table.session)


def resume(path, *answers):
    result = dealer("play", "--json", "--night", path, stdin="".join(f"{a}\n" for a in answers))
    assert result.code == 0, result.err
    return result


def refusal(path):
    before = path.read_bytes()
    result = dealer("play", "--json", "--night", path, stdin="f\n")
    assert (result.code, result.out, path.read_bytes()) == (1, "", before)
    return result.err


def test_a_process_killed_after_any_answer_comes_back_to_the_same_prompt(path, tmp_path):
    command = [sys.executable, "-m", "dealer", "play", "--json", "--night", str(path)]
    command += ["--players", "Ann,Bob,Cy", "--game", "five-card-draw"]
    copy = tmp_path / "copy.jsonl"
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            for answer in ANSWERS:
                process.stdin.write(f"{answer}\n".encode())
                process.stdin.flush()
                shown = json.loads(process.stdout.readline()) | {"said": []}
                # What is on the disk now is all that a kill would leave.
                copy.write_bytes(path.read_bytes())
                assert resume(copy).objects[0] | {"said": []} == shown
            assert "already open" in refusal(path)
        finally:
            process.kill()
    assert resume(path).objects[0] | {"said": []} == shown


def test_an_answer_is_synced_before_it_is_taken(path):
    table, lengths = Table("razz", path=path), []
    with mock.patch("os.fsync", lambda _: lengths.append(path.read_bytes().count(b"\n"))):
        table.say("")
    table.session.close()
    assert lengths == [3]


def test_a_last_line_torn_anywhere_is_dropped_and_play_goes_on(path):
    expected = play(path, "", "b2 c", "r5 f")
    whole = path.read_bytes()
    start = whole.rindex(b"\n", 0, -1) + 1
    for cut in [*range(start + 1, len(whole) - 1, 19), len(whole) - 2]:
        path.write_bytes(whole[:cut])
        result = resume(path, "r5 f")
        assert "cut short" in result.err
        assert result.objects[-1] == expected
        assert path.read_bytes().startswith(whole[:start])
        assert resume(path).objects == [expected]


@pytest.mark.parametrize("end", [b"", b"\n\0\0\0\0", b"\r\n\r\n", b'\n{"n":9,"said":["\xe2\x99'])
def test_a_whole_last_line_is_kept_whatever_follows_it(path, end):
    play(path, "", "b2")
    path.write_bytes(path.read_bytes().rstrip() + end)
    assert [each["pot"] for each in resume(path, "c").objects] == [5, 7]
    assert resume(path).objects[0]["pot"] == 7


@pytest.mark.parametrize("end", [b"\r\n", b"\r"])
def test_other_line_ends_are_read(path, end):
    play(path, "", "b2")
    path.write_bytes(path.read_bytes().replace(b"\n", end))
    resume(path, "c")
    assert resume(path).objects[0]["pot"] == 7


@pytest.mark.parametrize("length", [0, 5, 40, 200])
def test_a_night_torn_in_its_first_answer_starts_afresh(path, length):
    play(path)
    path.write_bytes(path.read_bytes()[:length])
    assert resume(path, "Al Jo").objects[0]["kind"] == "seats"
    assert resume(path).objects[0]["kind"] == "stakes"


def test_a_full_disk_refuses_the_answer_and_loses_nothing_before_it(path):
    table = Table("five-card-draw", path=path).say("", "b2")
    before = path.read_bytes()
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        assert "no space left" in table.refuses("c")
        assert "no space left" in table.refuses("/undo")
    assert path.read_bytes() == before
    table.say("c").session.close()
    assert resume(path).objects[0]["pot"] == 7


@pytest.mark.skipif(os.name != "posix" or not os.geteuid(), reason="needs POSIX modes, not as root")
def test_a_folder_that_is_read_only(path):
    play(path, "")
    for lock in path.parent.glob(".*.lock"):
        lock.unlink()
    path.parent.chmod(0o555)
    try:
        assert "permission denied" in refusal(path)
    finally:
        path.parent.chmod(0o755)


@pytest.mark.parametrize(
    "opener", ["filelock.BaseFileLock.acquire", "dealer.storage.journal.FileIO"]
)
def test_a_disk_that_is_read_only(path, opener):
    play(path, "")
    before = path.read_bytes()
    with mock.patch(opener, side_effect=OSError(errno.EROFS, "Read-only file system")):
        result = dealer("play", "--night", path, stdin="b2\n")
    assert "read-only file system" in result.err
    assert path.read_bytes() == before


def test_a_night_cannot_be_opened_twice_but_can_be_read(path):
    table = Table("razz", path=path)
    assert "already open" in refusal(path)
    assert dealer("settle", path).code == 0
    table.session.close()
    assert resume(path).objects[0]["hand"] == 1


@pytest.mark.parametrize(
    ("damage", "number"),
    [
        (lambda lines: [*lines[:3], lines[3].replace(b'"to":2', b'"to":4'), *lines[4:]], 4),
        (lambda lines: [*lines[:3], b"\xff\xfe rubbish\n", *lines[4:]], 4),
        (lambda lines: [*lines[:3], *lines[4:]], 4),
        (lambda lines: [*lines[:3], *lines[2:]], 4),
        (lambda lines: [*lines[:-2], lines[-2].rstrip(), lines[-1]], 8),
        (lambda lines: lines[1:], 1),
        (lambda lines: [line.rstrip() for line in lines], 1),
    ],
    ids=["digit", "rubbish", "line lost", "line twice", "line end lost", "no header", "one line"],
)
def test_damage_in_the_middle_is_named_by_its_line(path, damage, number):
    play(path, *ANSWERS)
    path.write_bytes(b"".join(damage(path.read_bytes().splitlines(keepends=True))))
    assert f"line {number}" in refusal(path)


def test_a_file_from_a_newer_version(path):
    play(path)
    path.write_bytes(path.read_bytes().replace(b'"format":3', b'"format":4', 1))
    assert "newer version" in refusal(path)


def test_a_file_that_is_no_night_is_left_alone(path):
    path.parent.mkdir()
    path.write_text("name,buy_in,cash_out")
    assert "not a dealer night" in refusal(path)


def test_a_folder_is_no_night(tmp_path):
    with pytest.raises(Refused, match="Cannot read"):
        Session(tmp_path)


@pytest.mark.parametrize("now", [None, 'name = "Ours"\nextends = "razz"', "not toml"])
def test_a_game_file_edited_or_deleted_changes_no_hand_that_was_called(path, home, now):
    file = home / "variants" / "ours.toml"
    file.parent.mkdir(parents=True)
    file.write_text('name = "Ours"\nextends = "five-card-draw"')
    play(path, "", "b2 f f", "ours", "", game="ours")
    file.unlink() if now is None else file.write_text(now)
    hands = ["as ad ah 2c 3d", "7s 5d 4h 3c 2d", "muck"]
    first, *_, paid, undone = resume(path, "", "", "", *hands, "/rules", "/undo").objects
    assert (first["kind"], paid["error"], undone["error"]) == ("bet", None, None)
    assert paid["stacks"] == {"Ann": 101, "Bob": 101, "Cy": 98}
    assert len(night_file.read(path).lines) == 12
