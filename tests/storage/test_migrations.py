"""What release 1 stored opens whole, and goes on as it would have, whatever changes here."""

import json
import os
import re
import shutil
import subprocess
import sys
import zlib
from datetime import UTC, datetime

import msgspec
import pytest

from dealer.engine.state.events import Event
from dealer.games.model.steps import KINDS
from dealer.storage import night_file, saved_nights
from dealer.storage.timeline import raw
from tests.support import RELEASE_1, ROOT, SAMPLES, Table, dealer, frozen

NIGHTS = frozen("nights.json")


def copy_of(name, folder):
    return folder / shutil.copy(RELEASE_1 / "nights" / f"{name}.jsonl", folder)


def play(path, *answers):
    result = dealer("play", "--json", "--night", path, stdin="".join(f"{a}\n" for a in answers))
    assert result.code == 0, result.err
    assert [each["error"] for each in result.objects] == [None] * (len(answers) + 1)
    return result.objects


def part(shown, like):
    return {name: shown[name] for name in like}


def test_a_night_is_frozen_at_every_kind_of_step():
    tags = {f"step-{step.__struct_config__.tag}" for step in KINDS}
    later = "auction choose decide extra fold knock make-wild partners pay reject roll score steal"
    later += " tricks turn-down vie repeat change-board exchange rejoin commit"
    not_in_format_1 = {f"step-{tag}" for tag in later.split()}
    assert tags - not_in_format_1 == {name for name in NIGHTS if name.startswith("step-")}


@pytest.mark.parametrize("name", NIGHTS)
def test_a_frozen_night_opens_and_plays_on(name, tmp_path):
    path, right = copy_of(name, tmp_path), NIGHTS[name]
    original = path.read_bytes()
    assert part(play(path)[0], right["opens"]) == right["opens"]
    assert path.read_bytes() == original
    assert part(play(path, *right["answers"])[-1], right["ends"]) == right["ends"]
    assert part(play(path)[0], right["ends"]) == right["ends"]
    assert path.with_name(f"{path.name}.format-1").read_bytes() == original


def test_a_frozen_home_folder_opens_whole(home):
    shutil.copytree(RELEASE_1 / "home", home)
    right = frozen("home.json")
    for answers in ("", "c\n/undo\n"):  # as it was saved, and once the open night is migrated
        shown = dealer("play", "--json", stdin=answers)
        assert (part(shown.objects[-1], right["opens"]), shown.err) == (right["opens"], "")
        settled = dealer("settle", right["first"], "--json").json
        assert part(settled, right["settled"]) == right["settled"]
        # The first night's count is off, so it is left out: this is what the second added.
        standings = dealer("history", "--json").json["standings"]
        assert {each["name"]: each["net"] for each in standings} == {
            each["name"]: each["running"][1] - each["running"][0] for each in right["standings"]
        }
        for hand in right["hands"]:
            assert dealer("history", right["first"], hand["hand"], "--json").json == hand
    checked = dealer("check", "--deals", 1, "--json").json
    assert [(each["kind"], each["ok"]) for each in checked] == [
        *[("game", True)] * 2,
        ("theme", True),
        ("settings", True),
    ]
    assert Table("train").night.hand.game.twists == {"combine": "row-or-car"}


def without_games(part):
    """A game is stored as its file would have it, so its defaults are those of game files."""
    if isinstance(part, dict):
        return {k: without_games(v) for k, v in part.items() if not (k == "game" and "steps" in v)}
    return list(map(without_games, part)) if isinstance(part, list) else part


@pytest.mark.parametrize("path", sorted(SAMPLES.rglob("*.jsonl")), ids=lambda path: path.stem)
def test_no_value_of_an_old_night_is_left_to_todays_defaults(path):
    """A stored type that gains a field needs a migration that gives old nights its value."""
    timeline = saved_nights.timeline(path)
    timeline.renames = ()  # names are compared as they were stored
    for line in timeline.done:
        stored = msgspec.json.decode(
            msgspec.json.encode(night_file.migrated(line, timeline.version))
        )
        for name in ("events", "table", "record"):
            if name in stored:
                today = json.loads(bytes(raw(getattr(timeline, name)(line))))
                assert without_games(today) == without_games(stored[name])


def test_every_new_line_has_its_time_and_its_sender(tmp_path):
    path, start = copy_of("step-bet", tmp_path), datetime.now(UTC).replace(microsecond=0)
    play(path, "", "/undo", "/redo")
    for line in map(json.loads, path.read_bytes().splitlines()[-3:]):
        assert start <= datetime.fromisoformat(line["at"]) <= datetime.now(UTC)
        assert line["by"] == "dealer"


PLAY_ALL = """
import json, sys
from pathlib import Path
from dealer.session.session import Session
from dealer.session.report import as_json
for path in sys.argv[1:]:
    session = Session(Path(path))
    print(json.dumps([sys.modules["dealer"].__file__, as_json(session)]))
"""
# What a later version might do, as a pattern and its replacement in every source file.
CHANGES = {
    "classes are renamed": [
        (rf"\b{kind.__name__}\b", f"{kind.__name__}Anew")
        for kind in (*Event.__subclasses__(), *KINDS)
    ],
    "defaults change": [
        (r"\bante: int = 1", "ante: int = 2"),
        (r"\bbig_blind: int = 2", "big_blind: int = 4"),
        (r"  most: int = 5", "  most: int = 1"),
        (r"BUY_IN = 100", "BUY_IN = 7"),
    ],
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.sweep(1)
def test_a_later_version_opens_old_nights_and_todays_as_they_stood(change, tmp_path):
    later, changed = tmp_path / "later", set()
    for folder in ("dealer", "variants", "themes"):
        shutil.copytree(ROOT / folder, later / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for source in later.rglob("*.py"):
        text = source.read_text("utf-8")
        for pattern, replacement in CHANGES[change]:
            text, count = re.subn(pattern, replacement, text)
            changed |= {pattern} if count else set()
        source.write_text(text, "utf-8")
    assert len(changed) == len(CHANGES[change])
    right = {copy_of(name, tmp_path): NIGHTS[name]["opens"] for name in NIGHTS}
    table = Table("five-card-draw", path=tmp_path / "today.jsonl").say("", "b5 c c", "3 3")
    table.session.close()
    right[tmp_path / "today.jsonl"] = {"pot": 18, "player": "Cy", "kind": "draw"}
    command = [sys.executable, "-c", PLAY_ALL, *right]
    output = subprocess.check_output(
        command, cwd=later, env=os.environ | {"PYTHONPATH": str(later)}
    )
    for line, opens in zip(output.splitlines(), right.values(), strict=True):
        source, shown = json.loads(line)
        assert source.startswith(str(later))
        assert part(shown, opens) == opens


def rewrite(path, old, new):
    """As if another version had written it: changed, with its checksums right."""
    header, *lines = path.read_bytes().splitlines()
    assert any(old in line for line in lines)
    bodies = [line[: line.rindex(b',"sum"')].replace(old, new) for line in lines]
    sound = [body + b',"sum":"%08x"}' % zlib.crc32(body) for body in bodies]
    path.write_bytes(b"\n".join([header, *sound, b""]))


@pytest.fixture
def open_hand(tmp_path):
    """Ann has won 2; in the next hand Bob has rebought, Di has joined, and there are bets."""
    path = tmp_path / "night.jsonl"
    table = Table("razz", path=path).say("/award Ann", "five-card-draw", "", "b2")
    table.say("/rebuy Bob 20", "r4", "/join Di 30", "c").session.close()
    return path


DEAL = b'{"do":"deal","down":5'
CONFIRM = b'{"do":"say","text":"Cut."},'


def test_a_step_that_only_waits_for_enter_may_be_added(open_hand):
    before = play(open_hand)[0]
    rewrite(open_hand, DEAL, CONFIRM + DEAL)
    assert part(play(open_hand)[0], ["pot", "stacks", "player"]) == {
        "pot": 13,
        "stacks": before["stacks"],
        "player": "Bob",
    }


def test_a_step_that_only_waits_for_enter_may_be_dropped(open_hand):
    rewrite(open_hand, b'[{"e":"done"}]', b'[{"e":"done"},{"e":"done"}]')
    assert play(open_hand)[0]["pot"] == 13


UNPLAYABLE = {
    "a step that needs an answer is added": (DEAL, b'{"do":"in-or-out"},' + DEAL),
    "a kind of step is unknown": (DEAL, b'{"do":"juggle"},' + DEAL),
    "a kind of event is unknown": (b'"e":"acted"', b'"e":"juggled"'),
    "a bet is no longer allowed": (b'"to":4', b'"to":40'),
    "the money comes out otherwise": (b'"steps":[' + DEAL, b'"antes":2,"steps":[' + DEAL),
}


@pytest.mark.parametrize("change", UNPLAYABLE)
def test_a_hand_that_cannot_be_replayed_is_offered_to_be_called_off(open_hand, change):
    rewrite(open_hand, *UNPLAYABLE[change])
    before = open_hand.read_bytes()
    result = dealer("play", "--json", "--night", open_hand, stdin="\nb2\n/rebuy Ann 5\n")
    offer, *refused = result.objects
    assert (offer["kind"], "every chip" in offer["text"]) == ("unplayable", True)
    assert all(each["error"] for each in refused)
    assert "damaged" not in result.out + result.err
    assert open_hand.read_bytes() == before
    assert dealer("settle", open_hand, "--json").json["net"] == {
        "Ann": 2,
        "Bob": -1,
        "Cy": -1,
        "Di": 0,
    }
    for shown in (play(open_hand, "/cancel")[-1], play(open_hand)[0]):
        assert part(shown, ["kind", "pot", "stacks", "unaccounted"]) == {
            "kind": "game",
            "pot": 0,
            "stacks": {"Ann": 102, "Bob": 119, "Cy": 99, "Di": 30},
            "unaccounted": 0,
        }


def test_undo_leads_back_to_the_part_of_the_hand_that_still_plays(open_hand):
    rewrite(open_hand, *UNPLAYABLE["a bet is no longer allowed"])
    kinds = [each["kind"] for each in play(open_hand, "/undo", "/undo", "/undo", "r4")]
    assert kinds == ["unplayable"] * 3 + ["bet"] * 2


def test_a_count_that_cannot_be_kept_is_asked_for_again(open_hand):
    play(open_hand, "/stack Cy 90")
    rewrite(open_hand, *UNPLAYABLE["a bet is no longer allowed"])
    assert re.search("count.*Cy", " ".join(play(open_hand, "yes")[-1]["said"]), re.IGNORECASE)
