"""A house rule for all games changes what it names, in every game, and nothing else."""

import pytest
from msgspec.structs import asdict

from dealer.config.library import Library
from dealer.games.model import steps as do
from dealer.games.twists.pot import matches_pot
from dealer.ranking.wilds import read_wild
from tests.support import dealer

PLAIN = Library().catalogue.games
WINNERS = {"showdown.pays", "showdown.declare", "steps.declare", "steps.bring-in"}
WINNERS |= {"showdown.qualifier"}  # where the game's own file has one only for a split
# What each may change. Playing for low gives a stud its bring-in, and only a split is declared.
RULES = {
    "ace-to-five low": {"showdown.low"},
    "deuce-to-seven low": {"showdown.low"},
    "ace-to-six low": {"showdown.low"},
    "8 or better": {"showdown.qualifier"},
    "9 or better": {"showdown.qualifier"},
    "7 or better": {"showdown.qualifier"},
    "any low wins": {"showdown.qualifier"},
    "declare": {"showdown.declare", "steps.declare"},
    "cards speak": {"showdown.declare", "steps.declare"},
    "ties lose": {"showdown.both-ties"},
    "ties share": {"showdown.both-ties"},
    "backing in": {"showdown.back-in"},
    "no backing in": {"showdown.back-in"},
    "twos wild": {"showdown.wild"},
    "one-eyed jacks wild": {"showdown.wild"},
    "wild=2": {"showdown.wild"},
    "nothing wild": {
        *("showdown.wild", "showdown.wild-by", "showdown.wild-with", "showdown.wilds"),
        *("deck.jokers", "steps", "triggers", "rules", "carry.losers-match"),  # written out
    },
    "jokers wild": {"showdown.wild", "deck.jokers"},
    "five of a kind counts": {"showdown.five-of-a-kind"},
    "no five of a kind": {"showdown.five-of-a-kind"},
    "no jokers": {"deck.jokers"},
    "one joker": {"deck.jokers"},
    "two jokers": {"deck.jokers"},
    "burn cards": {"deck.burn"},
    "no burn cards": {"deck.burn"},
    "no bring-in": {"steps.bring-in"},
    "high only": WINNERS,
    "low only": WINNERS,
    "high-low": WINNERS,
}


def facts(game):
    """Everything about how it is played, by name. The steps are those that are really played."""
    whole = asdict(game.written)
    steps = [{"do": step.word(), **asdict(step)} for step in game.steps]
    found = {
        f"{table}.{k.replace('_', '-')}": v
        for table in ("showdown", "deck", "carry")
        for k, v in asdict(whole[table]).items()
    }
    # A bet after the declare comes and goes with it.
    declare = next((at for at, step in enumerate(steps) if step["do"] == "declare"), len(steps))
    rest = steps[declare + 1 :]
    steps = steps[:declare] + (rest[1:] if rest[:1] and rest[0]["do"] == "bet" else rest)
    found["steps.declare"] = game.has(do.Declare)
    found["steps.bring-in"] = [step.pop("bring_in") for step in steps if "bring_in" in step]
    found["steps"] = steps
    told = ("showdown", "deck", "carry", "steps", "twists", "twist_words", "rulings", "branches")
    return found | {key: value for key, value in whole.items() if key not in told}


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.sweep(3)
def test_nothing_changes_but_what_the_rule_names(rule):
    assert dealer("house", "all", rule).code == 0
    library, changed = Library(), 0
    for listed in PLAIN:
        was, now = library.catalogue.find(listed.id).plain, library.game(listed.id)
        before, after = facts(was), facts(now)
        differences = {name for name in before if before[name] != after[name]}
        assert differences <= RULES[rule], listed.id
        changed += bool(differences)
        if "showdown.low" in differences:
            assert was.written.showdown.pays != "high", listed.id
        if differences == {"showdown.qualifier"}:
            assert was.written.showdown.pays == "high-low", listed.id
        assert matches_pot(was) == matches_pot(now), listed.id
        if rule != "nothing wild":
            assert read_wild(was.written.showdown.wild) <= read_wild(now.written.showdown.wild), (
                listed.id
            )
    assert changed or rule in ("ties lose", "backing in", "five of a kind counts", "no burn cards")
