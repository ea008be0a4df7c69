"""What release 2 stored opens whole, and goes on as it would have."""

import json
import shutil

import pytest

from dealer.base import home as folders
from dealer.ui.web.access import load
from tests.support import SAMPLES, Table, dealer

RELEASE = SAMPLES / "release-2"
NIGHTS = json.loads((RELEASE / "nights.json").read_text("utf-8"))
HOME = json.loads((RELEASE / "home.json").read_text("utf-8"))


def part(shown, like):
    return {k: part(shown[k], like[k]) if k == "tournament" else shown[k] for k in like}


def play(path, *answers):
    objects = dealer(
        "play", "--json", "--night", path, stdin="\n".join([*answers, "/quit"])
    ).objects
    assert [each["error"] for each in objects] == [None] * (len(answers) + 2)
    return objects[-1]


def settled(night, like):
    return part(dealer("settle", night, "--json").json, like)


@pytest.mark.parametrize("name", NIGHTS)
def test_a_frozen_night_opens_settles_and_plays_on(name, tmp_path):
    path, right = shutil.copy(RELEASE / "nights" / f"{name}.jsonl", tmp_path), NIGHTS[name]
    assert part(play(path), right["opens"]) == right["opens"]
    assert settled(path, right["settled"]) == right["settled"]
    assert part(play(path, *right["answers"]), right["ends"]) == right["ends"]
    assert part(play(path), right["ends"]) == right["ends"]
    assert settled(path, right["settled"]) == right["settled-at-the-end"]
    original = (RELEASE / "nights" / f"{name}.jsonl").read_bytes()
    assert (tmp_path / f"{name}.jsonl.format-2").read_bytes() == original


def test_a_frozen_home_folder_opens_whole(home):
    shutil.copytree(RELEASE / "home", home)
    for answers in ("", "/favourite razz\n/skip\n/undo\n"):  # as saved, and once it is migrated
        shown = dealer("play", "--json", stdin=answers)
        assert (part(shown.objects[-1], HOME["opens"]), shown.err) == (HOME["opens"], "")
        assert settled(HOME["first"], HOME["settled"]) == HOME["settled"]
        season = dealer("history", "--json").json
        assert (season["standings"], season["league"]) == (HOME["standings"], HOME["league"])
        for hand in HOME["hands"]:
            assert dealer("history", HOME["first"], hand["hand"], "--json").json == hand
        assert dealer("house").out.splitlines() == HOME["house"]
    assert all(each["ok"] for each in dealer("check", "--deals", 1, "--json").json)
    assert Table("our stud").night.hand.game.written.showdown.pays == "high-low"


def test_a_phone_keeps_its_seat():
    access, [token] = load(RELEASE / "sharing.json"), HOME["cookie"].values()
    assert access.name_of(access.device_of("phone", token)) == "Zoë"


@pytest.mark.parametrize(
    ("name", "net"), [("kitty-won", [0, 0, 0]), ("gap-outlived-its-count", [10, -10, 0])]
)
def test_a_wrong_result_that_was_stored_is_put_right(name, net):
    result = dealer("settle", RELEASE / "mended" / f"{name}.jsonl", "--json").json
    assert ([*result["net"].values()], result["unaccounted"]) == (net, 0)


@pytest.mark.parametrize(
    ("name", "rule"), [("lows", "all: low=ace-to-six"), ("qualifier", "all: qualifier=8")]
)
def test_a_house_rule_about_lows_no_longer_says_who_wins(name, rule, home):
    home.mkdir()
    shutil.copy(RELEASE / "mended" / f"{name}.toml", folders.settings())
    assert dealer("house").out.splitlines() == [rule]
    dealer("house", "all", "high-low")
    assert dealer("house").out.splitlines() == sorted([rule, "all: pays=high-low"])
