"""A table's own words, the lines that went unheard, the judge, and the short list of commands."""

import json

import pytest

from dealer.language.commands import COMMANDS
from dealer.session.likely_commands import likely_commands
from tests.support import SAMPLES, Table, dealer


def test_a_taught_word_is_kept_and_can_be_dropped():
    Table().say("/means the usual = baseball, high-low")
    table = Table().say("The Usual, twos wild")
    assert table.night.game.id == "baseball"
    assert [side.name for side in table.night.game.showdown.sides] == ["high", "low"]
    assert "the usual = baseball, high-low" in [row.text for row in table.say("/means").reply.page]
    table.say("/cancel", "/means drop the usual")
    assert table.refuses("the usual")


def test_a_taught_word_can_be_part_of_a_bet():
    table = Table("five card draw").say("", "/means a fin = 5", "ann bets a fin")
    assert table.stacks["Ann"] == 94


@pytest.mark.parametrize("words", ["Bob", "fold", "kb2", "7"])
def test_a_name_or_a_bet_cannot_be_taught(words):
    assert "cannot be taught" in Table().refuses(f"/means {words} = razz")


def test_a_taught_word_that_means_itself_is_no_loop():
    assert Table().say("/means zork = zork zork").refuses("zork")


def test_unheard_lines_are_kept_with_what_came_next(home):
    table = Table("five card draw", path=home / "friday.jsonl").say("")
    table.refuses("ann shoves a lazy fiver \x1b[2J")
    table.say("b5").session.close()
    (line,) = dealer("unheard", "--json").json
    assert (line["night"], line["asked"], line["then"]) == ("friday", "bet", "b5")
    shown = dealer("unheard").out
    assert "lazy fiver" in shown
    assert "\x1b" not in shown


def test_the_first_format_of_unheard_lines_opens(home):
    home.mkdir(exist_ok=True)
    (home / "unheard.json").write_bytes((SAMPLES / "unheard-1.json").read_bytes())
    assert "the usual  →  baseball" in dealer("unheard").out


def test_a_newer_file_of_unheard_lines_is_left_alone(home):
    table = Table(path=home / "friday.jsonl")
    (home / "unheard.json").write_text(newer := json.dumps({"format": 2, "lines": []}))
    table.refuses("blorp")
    table.session.close()
    assert (home / "unheard.json").read_text() == newer
    assert "newer" in dealer("unheard").err


@pytest.mark.parametrize(
    ("line", "winner"),
    [
        ("judge Ann as ah kd kc 2s, Bob 2h 5h 7h 9h jh", "Bob"),
        ("judge five card draw, twos wild: Ann as ah kd kc 2s, Bob 3h 5h 7h 9h jh", "Ann"),
        ("judge holdem: Ann as kd, Zed qh qd, board 2c 7d kh 9s 4d", "Ann"),
        ("/judge lowball: 7s 5h 4d 3c 2s vs 6s 5d 4c 3h ad", "2nd hand|second hand"),
    ],
)
def test_the_judge_settles_an_argument_and_changes_nothing(line, winner):
    table = Table("five card draw").say("", "b2")
    revision, reply = table.session.revision, table.say(line).reply
    assert any(each in " ".join(reply.said).split(" with ")[0] for each in winner.split("|"))
    assert table.session.revision == revision


def test_the_judge_sees_a_card_that_is_there_twice():
    assert "twice" in Table().refuses("judge Ann as ah kd kc 2s, Bob as 5h 7h 9h jh")


@pytest.mark.parametrize("line", ["showdown", "ann as ah kd kc 2s 3d 4h", "Bob wins"])
def test_bank_only_gets_to_the_showdown_in_one_line(line):
    table = Table("seven card stud", bank="yes").say(line)
    assert table.prompt.kind == ("game" if "wins" in line else "showdown")


@pytest.mark.parametrize(
    ("lines", "fit", "unfit"),
    [
        ((), "join", "misdeal"),
        (("razz",), "misdeal", "join"),
        (("/stakes bank only", "razz"), "rebuy", "charge"),
        (("/stakes steps only",), "join", "rebuy"),
        (("/tournament stack 1500",), "bust", "join"),
        (("/end",), "paid", "misdeal"),
    ],
)
def test_a_dozen_commands_are_offered_for_the_moment(lines, fit, unfit):
    names = likely_commands(Table().say(*lines).session)
    assert len(set(names) & set(COMMANDS)) == 12
    assert fit in names
    assert unfit not in names


def test_i_is_the_player_who_is_seated_as_me():
    table = Table("five card draw", "Ann,Bob,me").say("", "b2", "I fold")
    assert [player.name for player in table.night.hand.live] == ["Ann", "Bob"]
