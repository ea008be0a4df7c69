"""What a view holds, and the JSON that is made from it."""

import re
from typing import get_args, get_type_hints

import pytest

from dealer.base import errors
from dealer.base.money import Unit
from dealer.config.library import Library
from dealer.engine import reminders
from dealer.engine.state import instructions, notices, prompts, stored_notices
from dealer.games.loading.catalogue import Catalogue
from dealer.games.loading.options import COMMON
from dealer.night import notices as at_table
from dealer.session import refusals
from dealer.session.controls import controls
from dealer.session.report import as_json
from dealer.simulate.demo import Demo
from dealer.view.viewers import SCREEN, player
from dealer.view.wording import bank as bank_words
from dealer.view.wording import choices, records, showdown
from dealer.view.wording import instructions as instruction_words
from dealer.view.wording import notices as notice_words
from dealer.view.wording import reminders as reminder_words
from scripts import page_types
from tests.support import ROOT, Table, dealer


def offered(table, viewer):
    return [
        (c.does, c.least, c.most) for c in controls(table.night, table.session.timeline, viewer)
    ]


def test_a_player_is_offered_what_is_legal_with_its_amounts_in_chips():
    table = Table("five-card-draw", chip=".25").say("", "b.5")
    assert offered(table, player("Bob")) == [("call", 0, 0), ("raise", 4, 7), ("fold", 0, 0)]
    assert offered(table, player("Cy")) == offered(table, SCREEN) == []


def test_only_the_dealer_is_offered_the_bank_for_a_short_player():
    table = Table("five-card-draw", limit="no").say("/stack Bob 3", "", "b10")
    assert offered(table, player("Bob")) == [("all-in", 0, 0), ("fold", 0, 0)]
    assert [each.typed for each in table.view.prompt.hints] == ["all", "buy 20", "light", "f"]


def test_plain_has_the_side_pots():
    lines = "/stack Ann 4\n\nall r10 c\n"
    table = ["--players", "Ann,Bob,Cy", "--game", "five-card-draw", "--set", "limit=no"]
    shown = dealer("play", "--plain", *table, stdin=lines).out
    assert "Pot 27 (main pot 15 for Ann, Bob and Cy; side pot 12 for Bob and Cy)." in shown


def test_the_json_view_spells_cards_and_amounts_plainly():
    view = as_json(Table("razz", chip=".25").say("kh 10d 2c").session)["view"]
    assert [face["card"] for face in view["seats"][0]["cards"]] == ["??", "??", "Kh"]
    assert (view["seats"][1]["cards"][2]["card"], view["pot"]) == ("Td", 1)


def terms(call, **stakes):
    shown = as_json(Table(call, **stakes).session)
    return shown["options"], shown["stakes"]


def test_options_are_the_games_own_and_the_common_ones():
    options, _ = terms("train, deuces wild")
    assert options.keys() == {"combine", *COMMON}
    assert (options["combine"], options["pays"], options["wild"]) == (
        "row-and-car",
        "high-low",
        "2",
    )


def test_stakes_are_those_of_this_hand():
    _, stakes = terms("holdem, no limit, blinds .5/1, straddle", chip=".25")
    assert (stakes["limit"], stakes["blinds"], stakes["straddle"]) == ("no", [0.5, 1], True)
    assert (stakes["ante"], stakes["bets"]) == (0, [1, None])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("holdem, deuces wild", "holdem, wild=2"),
        ("holdem, nines and threes wild", "holdem, wild=3,9,9h"),
        ("holdem, wild=one-eyed-jacks", "holdem, wild=Js,Jh"),
        ("holdem, wild=jokers", "holdem, jokers=2"),
        ("holdem, no limit", "holdem, no limit 1/2, 2 raises"),
        ("omaha, 8 or better", "omaha-8"),
        ("omaha-8, high", "omaha"),
        ("train", "train, high-low, combine=row-and-car, blinds 5/10"),
    ],
)
def test_two_calls_for_the_same_deal_have_equal_terms(one, other):
    assert terms(one) == terms(other)


@pytest.mark.parametrize(
    "twist", ["wild=2h", "declare", "combine=row-or-car", "2/4", "ante 2", "2 raises", "kill"]
)
def test_a_twist_shows_in_the_terms(twist):
    assert terms(f"train, {twist}") != terms("train")


def kinds(struct, field="what"):
    return set(get_args(get_type_hints(struct)[field]))


@pytest.mark.parametrize(
    ("values", "words"),
    [
        (kinds(notices.Happened), notice_words.HAPPENINGS),
        (kinds(notices.Did), notice_words.DEEDS),
        (kinds(notices.Paid), notice_words.PAYMENTS),
        (kinds(notices.Wagered, "move"), notice_words.WAGERS),
        (kinds(notices.Status), notice_words.STATUSES),
        (kinds(at_table.AboutPlayers), notice_words.ABOUT_PLAYERS),
        (kinds(at_table.CameOrWent), notice_words.COMINGS),
        (kinds(at_table.Banked), bank_words.BANK),
        (kinds(stored_notices.SteppedIn), records.STEPPED_IN),
        (kinds(stored_notices.RuledOn), records.RULINGS),
        (kinds(stored_notices.Allowed), records.ALLOWED),
        (kinds(stored_notices.NotWon, "why"), records.NOT_WON),
        (kinds(stored_notices.Remark), showdown.REMARKS),
        (kinds(instructions.Plainly), instruction_words.PLAINLY),
        (kinds(instructions.About), instruction_words.ABOUT),
        (kinds(reminders.Fact), reminder_words.FACTS),
        ({*get_args(prompts.Topic), "in-or-out"}, choices.CHOICES),
        (set(get_args(errors.Remedy)), refusals.REMEDIES),
    ],
)
def test_every_value_has_its_words(values, words):
    assert values == set(words)


def found_in(pattern, *folders):
    paths = [path for folder in folders for path in (ROOT / "dealer" / folder).rglob("*.py")]
    assert paths
    return [(p.name, hit) for p in paths for hit in re.findall(pattern, p.read_text("utf-8"))]


def test_the_engine_and_the_night_know_no_key_command_or_hint():
    assert found_in(r'[ "(]/[a-z]{3,}|\bEnter\b|\bType |\bhint\b|--[a-z]', "engine", "night") == []


def test_no_front_end_reaches_past_the_view():
    assert found_in(r"\.(?:night|timeline)\b", "ui") == []


def test_no_refusal_is_raised_without_its_kind():
    assert found_in(r"(?<!class )\bRefused\(", ".") == []


def test_the_pages_types_are_those_of_the_view():
    assert page_types.FILE.read_text("utf-8") == page_types.text(), "python -m scripts.page_types"


def sentences_of(view):
    prompt, script = view.prompt, view.result.script if view.result else ()
    yield from (*view.said, *prompt.lines, prompt.asks, *(each.text for each in view.reminders))
    yield from (part for line in script for part in (line.heading, line.text))


@pytest.mark.parametrize("game", [*Catalogue(own=False).ids[::25], "out-at-home"])
def test_each_card_that_is_typed_or_shown_is_a_span(game):
    demo, written = Demo(Library(), game, None, seed=2), as_text(Library().game(game))
    while demo.answer is not None and demo.answers < 60:
        demo.step()
        for sentence in sentences_of(demo.session.view()):
            assert "".join(span.text for span in sentence.spans) == sentence
            words = "|".join(span.text for span in sentence.spans if span.kind == "words")
            assert set(re.findall(r"(?:10|\w)[♠♥♦♣]", words)) <= written, sentence


def as_text(game):
    """The cards that a game's own steps and rules name. Those are its prose."""
    return set(re.findall(r"(?:10|\w)[♠♥♦♣]", repr(Library().page(game, Unit()))))


def test_a_name_that_looks_like_a_card_is_a_player():
    table = Table("five-card-draw", "K♠,Bob,Cy").say("", "b2")
    assert [
        (span.kind, span.text) for span in table.view.said[0].spans if span.kind != "words"
    ] == [
        ("player", "K♠"),
        ("amount", "2"),
    ]
