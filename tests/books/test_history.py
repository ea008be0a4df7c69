"""`dealer history`."""

import subprocess
import sys
from decimal import Decimal

import pytest

from dealer.books import chart
from tests.books.hands import FIRST, NET, SECOND
from tests.support import dealer


@pytest.fixture
def season(night):
    night(*FIRST, *SECOND)
    night(*FIRST, name="2026-01-09-200000", players="Di,ann,Cy")


def test_before_any_night():
    assert dealer("history").out == "No night has been played yet.\n"
    assert dealer("history", "--json").json == {"nights": [], "standings": []}
    assert "No night has been played" in dealer("history", "--hand", 1).err


def test_the_season_adds_a_player_up_under_any_spelling(season):
    found = dealer("history", "--json").json
    assert [(n["night"], n["hand_count"]) for n in found["nights"]] == [
        ("2026-01-02-200000", 2),
        ("2026-01-09-200000", 1),
    ]
    assert [tuple(row.values()) for row in found["standings"]] == [
        ("ann", 3, [5, 3]),
        ("Di", 2, [0, 2]),
        ("Cy", -2, [-2, -2]),
        ("Bob", -3, [-3, -3]),
    ]


def test_the_standings_are_charted_on_one_scale(season):
    assert dealer("history", "--standings").out.splitlines() == [
        "Standings after 2 nights",
        "  ann  +3  ███▆▆▆",
        "  Di   +2  ▄▄▄▅▅▅",
        "  Cy   -2  ▂▂▂▂▂▂",
        "  Bob  -3  ▁▁▁▁▁▁",
        "  The running result, night by night: ▁ is -3, █ is +5.",
    ]
    assert "Ann +5, Cy -2, Bob -3" in dealer("history").out
    assert list(dealer("history", "--standings", "--json").json) == ["standings"]


def test_a_long_chart_fits_its_line_and_ends_on_the_last_result():
    rows = chart.standings({"李": [Decimal(n) for n in range(500)]}, "hand", 40)
    assert len(rows[0].text) + 1 <= 40  # the name is two cells wide
    assert rows[0].text.endswith("█")


def test_a_night_lists_its_hands(season):
    lines = dealer("history", "2026-01-02").out.splitlines()
    assert lines[1:3] == ["  1  Texas Hold'em (Cy): Ann +2", "  2  Texas Hold'em (Ann): Ann +3"]
    found = dealer("history", "2026-01-02", "--json").json
    assert found["net"] == NET
    assert found["standings"][0] == {"name": "Ann", "net": 5, "running": [2, 5]}
    assert found["hands"][1]["net"] == {"Bob": -1, "Cy": -2, "Ann": 3}


def test_a_hand_is_retold_however_it_is_asked_for(night):
    path = night(*FIRST, *SECOND)
    told = dealer("history", path, 2).out
    assert told.startswith("Hand 2: Texas Hold'em, dealt by Ann\n")
    assert "Ann raises to 4" in told
    assert dealer("history", "--hand", 2).out == dealer("history", "last", "#2").out == told
    assert dealer("history", path, 2, "--json").json["winners"] == ["Ann"]
    assert "this night has 2 finished hands" in dealer("history", path, 3).err
    assert dealer("history", path, 1, "--hand", 2).code == 2


def test_what_was_undone_is_gone_and_what_was_corrected_is_there_once(night):
    path = night(*FIRST, *SECOND, "/undo", "f f", "holdem", "", "/award Bob", "/overrule Cy")
    hands = dealer("history", path, "--json").json["hands"]
    assert [(each["hand"], each["winners"]) for each in hands] == [
        (1, ["Ann"]),
        (2, ["Cy"]),
        (3, ["Cy"]),
    ]
    assert hands[2]["marks"]
    assert "* The dealer stepped in" in dealer("history", path).out


def test_a_recount_ends_the_running_result_where_the_books_do(night):
    found = dealer("history", night(*FIRST, "/stack Ann 110"), "--json").json
    assert found["standings"][0] == {"name": "Ann", "net": 10, "running": [2, 10]}


def test_a_night_with_no_hand(night):
    assert "No hand has been finished yet." in dealer("history", night("holdem")).out


def test_a_damaged_night_is_skipped_with_a_warning_and_left_alone(season, home):
    path = home / "nights" / "2026-01-02-200000.jsonl"
    damaged = path.read_bytes().replace(b"Bob", b"Rob", 1)
    path.write_bytes(damaged)
    result = dealer("history", "--json")
    assert (result.code, [n["night"] for n in result.json["nights"]]) == (0, ["2026-01-09-200000"])
    assert f"Skipped: {path} is damaged" in result.err
    assert dealer("history", path).code == 1
    assert path.read_bytes() == damaged


def test_no_command_imports_its_work_before_it_runs():
    code = "import sys, dealer.cli.root as root; root.commands(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = ("dealer.books", "dealer.phh", "dealer.engine", "dealer.night", "textual")
    assert [name for name in loaded if name.startswith(heavy)] == []
