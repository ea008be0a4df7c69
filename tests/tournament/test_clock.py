"""The clock. The tests give it its time."""

import pytest

from tests.tournament.playing import Tourney

LEVELS = "levels 10/20 15/30 break 25/50 50/100, 15 minute levels, chips 5,25,100"


def test_it_waits_for_the_first_hand_and_then_calls_each_change():
    table = Tourney(LEVELS).wait(600)
    assert (table.now["clock"], table.now["seconds_left"]) == ("not started", 900)
    table.say("").wait(40 * 60)
    assert table.heard == [
        "One minute to level 2",
        "Level 2: blinds 15/30",
        "One minute to the break",
        "A break of 10 minutes",
        "One minute to level 3",
        "Level 3: blinds 25/50",
    ]
    assert table.now["seconds_left"] == 900


def test_a_level_starts_with_the_next_hand():
    table = Tourney(LEVELS).say("", "").wait(900)
    assert (table.pot, table.view.prompt.price, table.now["level"]) == (30, 20, 2)
    assert table.say("f f f", "").pot == 45


def test_pause_time_and_level():
    table = Tourney(f"bank only, {LEVELS}").say("").wait(60).say("/pause").wait(300)
    assert table.view.tournament.next_break == "Break in 29:00"
    for line, left in (
        ("/time +5", 1140),
        ("/time -2", 1020),
        ("/time 2:30", 150),
        ("/level 3", 900),
    ):
        assert table.say(line).now["seconds_left"] == left
    assert "Only 15:00 is left" in table.refuses("/time -20")
    assert table.say("/resume").wait(2000).now["level"] == 4
    assert "1 to 4" in table.refuses("/level")


def test_undo_never_turns_time_back():
    table = Tourney(f"bank only, {LEVELS}").say("", "/bust Di").wait(1000).say("/level", "/undo")
    assert (table.now["players_left"], table.now["level"], table.now["clock"]) == (4, 3, "running")


def test_the_clock_makes_no_tap_or_line_stale():
    table = Tourney(LEVELS).say("", "")
    seen = table.view.revision
    assert table.wait(1000).say("/pause").view.revision == seen


def test_after_a_crash_it_is_paused_having_lost_under_a_minute(tmp_path):
    table = Tourney(LEVELS, path=tmp_path / "night.jsonl").say("", "")
    for seconds in (15, 55, 425, 500):
        before = table.wait(seconds).now
        table.crash()
        assert (table.now["clock"], table.now["level"], table.pot) == (
            "paused",
            before["level"],
            30,
        )
        assert 0 <= table.now["seconds_left"] - before["seconds_left"] < 60
        table.say("/resume")


def test_a_closed_lid_pauses_it():
    table = Tourney(LEVELS).say("").wait(100)
    table.time += 3600
    table.session.tick()
    assert (table.now["clock"], table.now["seconds_left"]) == ("paused", 800)
    assert "asleep" in table.heard[0]


def test_levels_by_hands():
    table, pots = Tourney("levels 10/20 15/30 25/50, 2 hand levels"), []
    for _ in range(7):
        pots.append(table.say("").pot)
        table.wait(1500).say("", "f f f")
    assert pots == [30, 30, 45, 45, 75, 75, 75]


@pytest.mark.parametrize(
    "start", ["", "20 minute levels", "10 hand levels", "levels 25/50 50/100 100/200"]
)
@pytest.mark.parametrize(
    "change",
    ["7 minute levels", "no breaks", "5 minute breaks", "breaks every 2 levels", "2 hours",
     "3 hand levels", "antes"],
)  # fmt: skip
def test_a_change_in_play_leaves_the_blinds_and_the_level(start, change):
    table = Tourney(f"bank only, {start}").say("/resume", "/join Eve", "/level 2").wait(120)

    def blinds():
        return [(each.small, each.big) for each in table.night.table.tournament.plan.levels]

    before = blinds()
    assert (table.say(f"/tournament {change}").now["level"], blinds()) == (2, before)


def test_only_the_times_change():
    table = Tourney("bank only, 20 minute levels").say("/resume").wait(120)
    table.say("/tournament 7 minute levels, 5 minute breaks, breaks every 2 levels")
    levels = table.night.table.tournament.plan.levels
    assert [(each.minutes, each.break_after) for each in levels[:4]] == [(7, 0), (7, 5)] * 2
    assert table.now["seconds_left"] == 5 * 60
