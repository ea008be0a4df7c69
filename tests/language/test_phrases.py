"""The phrase files as a whole: every phrase is sampled, and lines are made of them at random."""

import random

import pytest

from dealer.base.errors import Refused
from dealer.language import sayings, slots
from dealer.language.commands import COMMANDS
from dealer.language.grammar import FOLDER, grammar
from dealer.language.line_kinds import MOST_LINE
from dealer.language.table_slots import TableSlots
from dealer.language.terse.forms import terse_grammar
from dealer.reader.covers import covers, phrases_in
from dealer.reader.line import Line
from dealer.session.reading import questions
from dealer.session.reading.talk import Talk, groups_for
from dealer.session.session import Session
from dealer.storage.replay import night_after
from scripts import sayings as written
from tests.language.templates import sampler
from tests.support import Table

NAMES = ("Ann", "Bob", "Cy", "Di")
FOR_SLOTS = {
    "number": ["2", "three"], "amount": ["2", "$4"], "wager": ["2", "four"], "money": ["$2"],
    "player": NAMES, "whose": [f"{name}'s" for name in NAMES], "newcomer": ["Gus"],
    "terse": ["c", "b2"], "insist": ["!"], "hand": ["kd", "as ah 7c 7d 2s"], "thing": ["kebabs"],
    "text": ["razz"], "term": ["kicker"], "this-game": ["five card draw"], "game-name": ["razz"],
    "supplies": ["pizza", "wings"],
    "stakes": ["ante 2"], "proper-name": ["Gus"], "reason": ["making toast"], "loss": ["-2"],
}  # fmt: skip
GROUPS = ("bet", "bet-mended", "winners", "draw", "bank", "table-talk", "in-a-hand", "question")
DRAW = ("five card draw", "")
MOMENTS = {
    "opening": DRAW,
    "facing": (*DRAW, "b2"),
    "raised": (*DRAW, "b2", "r4"),
    "draw": (*DRAW, ""),
    "showdown": ("five card draw, high-low", "", "", "", ""),
    "paid": (*DRAW, "", "", "", "Bob"),
    "board": ("holdem", "", ""),
    "in or out": ("guts", ""),
    "declare": ("five card draw, high-low, declare", "", "", "", ""),
    "opener": ("/stakes 2/4", "seven card stud", ""),
    "lives": ("screw your neighbor", "", ""),
    "bank only": ("/stakes bank only", "seven card stud", ""),
    "counting": ("/stakes bank only", "razz", "Bob wins", "/end"),
    "gap": ("/stakes bank only", "razz", "Bob wins", "/end", "1", "1", "1", "1"),
    "tournament": ("/tournament stack 1500, rebuys",),
}


def table_at(moment):
    table = Table(players=",".join(NAMES))
    if moment == "lives":
        return table.say(*MOMENTS[moment][:1]).enter_until("showdown")
    return table.say(*MOMENTS[moment])


def ways_of(slot, rng):
    return [rng.choice([*sayings.talk().phrases(slot.kind)]).node]


sample = sampler(FOR_SLOTS, ways_of, left_out=0.6)


def samples(groups, rng, times=1):
    phrases = [phrase for group in groups for phrase in sayings.talk().phrases(group)]
    lines = ((phrase, " ".join(sample(phrase.node, rng))) for phrase in phrases * times)
    return [(phrase, line) for phrase, line in lines if line]


def outcome(draft, reading):
    try:
        reading(trial := draft.trial())
    except Refused:
        return None
    return (
        repr((trial.events, trial.back, trial.request)) if trial.events or trial.request else None
    )


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.sweep(2)
def test_a_line_with_two_meanings_is_asked_about(moment):
    session, rng = table_at(moment).session, random.Random(moment)
    own, besides = groups_for(session.night)
    others = besides if moment in ("raised", "paid", "bank only", "tournament") else []
    lines = samples(own, rng, 4) + samples(others, rng)
    assert lines
    for _, line in lines:
        draft = session._draft()
        meanings = {outcome(draft, each) for each in Talk(draft, line).readings} - {None}
        error = session.preview(line).error
        assert len(meanings) < 2 or "Which do you mean?" in error, line


def test_the_moments_reach_every_group_of_phrases():
    reached = {g for moment in MOMENTS for some in groups_for(table_at(moment).night) for g in some}
    others = {"rules", "slots", "examples", "question", "shares", "verbs", "alike", "small-talk"}
    others |= {"asides", "sequels", "preludes"}
    assert {g for g in sayings.talk().tables if "filler" not in g} - others <= reached


@pytest.mark.parametrize("group", GROUPS)
def test_every_phrase_reads_its_own_samples(group):
    session = table_at("facing").session
    readers = TableSlots(session.night, session.library).readers
    for phrase, text in samples([group], random.Random(group), 2):
        line = Line(text, sayings.talk(), readers)
        whole = [s for s in phrases_in(line, [group]) if (s.start, s.end) == (0, len(line.words))]
        assert phrase.meaning in [said.meaning for said in whole], text


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_can_be_said(name):
    session = table_at("paid").session
    readers = TableSlots(session.night, session.library).readers
    line = Line(sayings.of_commands()[name], sayings.talk(), readers, ("the", "a"))
    found = phrases_in(line, ["bank", "table-talk", "in-a-hand", "tournament"])
    (said,) = next(covers(line, found)).said
    assert said.meaning.split()[0][1:] == name


@pytest.mark.parametrize("moment", ["facing", "showdown", "paid", "bank only", "tournament"])
def test_every_question_is_answered_or_refused_and_changes_nothing(moment):
    session = table_at(moment).session
    revision = session.revision
    for phrase, line in samples(["question"], random.Random(moment)):
        assert hasattr(questions.OfGames, phrase.meaning) != hasattr(
            questions.OfTheHand, phrase.meaning
        )
        reply = session.answer(f"{line}?")
        assert reply.error or reply.said
        assert session.revision == revision


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.sweep(4)
def test_jumbled_lines_break_nothing_and_lose_no_chip(moment):
    table, rng = table_at(moment), random.Random(moment)
    (own, besides), stacks = groups_for(table.night), dict(table.stacks)
    lines = [line for _, line in samples([*own, *own, *own, *besides], rng)]
    odd = ["", ",", "'", '"', "é", "\x1b[2J", "9" * 30, "-1", "1e9", "٣", "!", "?", "=", "/", "{x}"]
    for _ in range(30):
        words = " , ".join(rng.sample(lines, rng.randint(1, 2))).split()
        if rng.random() < 0.5:
            words[rng.randrange(len(words))] = rng.choice(odd)
        before = table.session.revision
        reply = table.session.answer(" ".join(words))
        assert not reply.error or table.session.revision == before
        if table.session.revision != before:
            stored = night_after(table.session.timeline, len(table.session.timeline.done))
            assert (stored.stacks, stored.pot) == (table.stacks, table.pot)
            assert not table.session.answer("/redo" if reply.request == "undo" else "/undo").error
    assert table.stacks == stacks


def test_a_line_past_the_limit_is_refused_unread():
    assert "limit is 2,000" in Session().answer("call " * MOST_LINE).error


@pytest.mark.parametrize("name", [path.stem for path in sorted(FOLDER.glob("*.toml"))])
def test_no_group_has_the_name_of_a_slot(name):
    with_it = ["twists"] if name in ("inventing", "calls") else []
    if name in ("terse", "commands"):
        loaded = terse_grammar()
    else:
        loaded = sayings.talk() if name in sayings.FILES else grammar(*with_it, name)
    assert not loaded.tables.keys() & {*loaded.slots, *slots.READERS}


def test_the_page_of_sayings_is_made_from_the_phrases():
    page = written.PAGE.read_text("utf-8")
    assert written.made(page) == page, "run python -m scripts.sayings"


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_examples_of_a_step_are_understood_at_it(moment):
    session = table_at(moment).session
    own, _ = groups_for(session.night)
    groups = [*own, "question"] + ["bet-mended", "catching-up"] * (moment == "bank only")
    for example in sayings.examples(groups):
        assert Talk(session._draft(), example).readings, example
