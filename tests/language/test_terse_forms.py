"""The terse forms as phrases: each is sampled, and names that are also words stay names."""

import random

import pytest

from dealer.language.actions import VERBS
from dealer.language.terse.forms import form_of, terse_grammar
from dealer.language.terse.slots import Players
from dealer.reader.covers import phrases_in
from dealer.reader.line import Found
from tests.language.templates import sampler
from tests.support import Table

NAMES = ("Ann", "Big Al", "Cy", "Zoë")
JOINED = ("bet", "raise", "all", "buy", "each", "won", "lost", "post")
FOR_SLOTS = {
    **dict.fromkeys(("player", "name", "actor", "owner", "exact"), NAMES),
    **{f"{verb}2": [f"{verb}20"] for verb in JOINED},
    "amount": ["20", "$1.50", "twenty"], "figure": ["20", ".5"], "number": ["12", "six"],
    "in-seat": ["2"], "run": ["kb2cf", "c"], "open-run": ["kr", "b"], "digits": ["3", "3,1"],
    "cards": ["as kd", "king of hearts"], "points": ["6", "+2"], "loss": ["-2"], "dash": ["-"],
    "text": ["razz"], "word": ["mauve"], "note": ["cold pizza"], "newcomer": ["Gus"],
    "sign": ["+", "-"], "span": ["5", "12:30"], "short-pile": ["12w"],
}  # fmt: skip
# These go by the prompt or the table.
STAND_INS = {"share": "high", "choices": "swap", "jump": "grab", "colour": "red", "box": "box"}
FOR_SLOTS |= {kind: [word] for kind, word in STAND_INS.items()} | {"anyone": NAMES}
GROUPS = sorted(terse_grammar().tables.keys() - {"rules", "slots", "verbs", "alike"})


def ways_of(slot, rng):
    every = terse_grammar().phrases(slot.kind)
    phrases = [each for each in every if not (slot.is_list and each.ends_the_line)]
    return [rng.choice(phrases).node for _ in range(rng.randint(1, 1 + slot.is_list))]


sample = sampler(FOR_SLOTS, ways_of, left_out=0.5)


def form(text):
    def only(word):
        return lambda line, at: iter([Found(at + 1, word)] if line.words[at] == word else [])

    more = {kind: only(word) for kind, word in (STAND_INS | {"short-pile": "12w"}).items()}
    return form_of(text, Players(NAMES), more | {"anyone": Players(NAMES).any})


@pytest.mark.parametrize("group", GROUPS)
def test_every_form_reads_its_own_samples_in_one_way(group):
    rng = random.Random(group)
    for phrase in [*terse_grammar().phrases(group)] * 12:
        text = " ".join(sample(phrase.node, rng))
        if group.startswith("/"):
            found = form(text).as_one_phrase(group, 20)
            found = found[:1] if text.count(" by ") > 1 else found  # that takes commas
            assert [said.meaning for said in found] == [phrase.meaning], text
        else:
            line = form(text)
            whole = [
                s for s in phrases_in(line, [group]) if (s.start, s.end) == (0, len(line.words))
            ]
            assert phrase.meaning in [said.meaning for said in whole], text


@pytest.mark.parametrize("verb", sorted(VERBS))
def test_a_word_that_no_name_may_be_is_one_of_betting(verb):
    (cover,) = form(f"{verb} 6" if verb == "each" else verb).readings(["bets", "each"])
    assert not cover.unread


def betting(players):
    return Table("five-card-draw", players).say("")


def test_a_name_that_is_also_a_word_of_the_line_is_asked_about():
    table = betting("Ann,Bob,Max,Di")
    assert "Which do you mean?" in table.refuses("b max f")
    assert betting("Ann,Bob,Max,Di").say('b "Max" f').said == (
        "Ann bets 1 · Bob calls 1 · Max folds"
    )


def test_each_way_to_read_a_line_says_who_wins_by_it():
    table = Table("five-card-draw", "JD,Ann").enter_until("showdown")
    assert table.say("jd").stacks["JD"] == 101
    asked = Table("holdem", "JD,Ann").enter_until("showdown").say("2c 3c 4d 9s").refuses("jd")
    assert "JD wins" in asked
    assert "J♦" in asked


@pytest.mark.parametrize("name", ["Big Al", "O'Neil", 'Al "Ace" Li', "🐟 Fish", "K.", "Mary-Jo"])
@pytest.mark.parametrize("line", ["/rebuy {} 20", "/rebuy {}: twenty", "{} rebuys for 20"])
def test_an_odd_name_is_found_whole(name, line):
    table = Table(players=f"Bob,{name},Cy").say(line.format(name))
    assert table.stacks == {"Bob": 100, name: 120, "Cy": 100}


def test_a_player_called_penny_is_no_coin():
    table = Table("five-card-draw", "Ann,Penny,Cy").say("/charge Ann 5 Penny 2")
    assert table.stacks == {"Ann": 94, "Penny": 97, "Cy": 99}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/rebuy Ann-5", "left over"),
        ("/rebuy Ann -5", "cannot be negative"),
        ("/rebuy Ann - 5", "left over"),
        ("/rebuy Zed 5", "Nobody here is called"),
        ("/fee Ann 2 not Bob", "/fee Ann 2"),
        ("/chop Ann 3 2", "one amount"),
        ("0 fold", "Say who did"),
    ],
)
def test_a_line_that_fits_no_form_is_refused(line, cause):
    assert cause in betting("Ann,Bob,Cy").refuses(line)


def test_an_action_folds_nobody_where_the_bets_are_not_kept():
    table = Table(players="Ann,Bob,Cy").say("/stakes bank only", "five card draw", "")
    assert "not being kept" in table.refuses("ann c")
    assert [p.name for p in table.say("bob f").night.hand.live] == ["Ann", "Cy"]


def test_commas_say_who_knocked_out_whom():
    table = Table(players="Ann,Bob,Cy,Di,Ed,Gus").say("/tournament stack 1500, bank only")
    assert "two ways" in table.refuses("/bust Di by Ann Ed Gus by Bob")
    table.say("/bust Di by Ann, Ed Gus by Bob")
    assert table.night.table.tournament.still_in == ["Ann", "Bob", "Cy"]


def test_a_break_cannot_be_less_than_nothing():
    table = Table().say("/tournament stack 1500")
    assert "Give the minutes" in table.refuses("/break -5")
