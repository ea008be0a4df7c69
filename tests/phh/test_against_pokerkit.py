"""Pokerkit's hands replay here, and the hands written here play in pokerkit."""

import os
import tomllib

import pytest
from pokerkit import HandHistory

from dealer.games.loading.catalogue import Catalogue
from dealer.phh.parsing import history_of
from dealer.phh.replay import replay
from dealer.phh.variants import VARIANTS
from tests.phh.nights import random_night
from tests.phh.oracle import played_by_pokerkit, random_hand
from tests.support import dealer

HANDS = int(os.environ.get("DEALER_HANDS", "8"))  # for each variant; set it higher for a long run


@pytest.mark.parametrize("code", VARIANTS)
def test_random_legal_hands_replay(code):
    catalogue = Catalogue(own=False)
    for seed in range(HANDS):
        text, theirs = random_hand(code, seed)
        hand = replay(history_of(tomllib.loads(text), catalogue)).hand
        ours = [player.stack for player in hand.players]
        assert sum(ours) == sum(theirs.starting_stacks), text
        # Pokerkit divides high-low side pots in another way.
        if not code.endswith("/8") or len({award.pot for award in hand.outcome.awards}) == 1:
            assert ours == theirs.stacks, text


@pytest.mark.parametrize("code", VARIANTS)
def test_random_hands_at_the_table_play_in_pokerkit(code, tmp_path):
    variant, written = VARIANTS[code], 0
    call = " ".join([variant.game, *(f"{name}={value}" for name, value in variant.options)])
    for seed in range(HANDS // 2):
        path, limit = tmp_path / f"{seed}.jsonl", [variant.limit, variant.limit, "spread"][seed % 3]
        table = random_night(path, call, seed, limit=limit, buy_in=[100, 1][seed % 2])
        result = dealer("export", path, "--phh")
        if result.code:
            assert result.err.startswith("Hand 1 is left out. "), result.err
            continue
        written += 1
        (history,) = HandHistory.loads_all(result.out)
        assert dict(zip(history.players, history.finishing_stacks, strict=True)) == table.stacks
        theirs, awards = played_by_pokerkit(history), table.night.last.awards
        # Pokerkit pays only hands that it has seen, and has other ways with divided pots.
        if "was not typed" not in result.out and not code.endswith("/8"):
            odd_chips = sum(len(award.winners) - 1 for award in awards)
            gaps = [abs(a - b) for a, b in zip(theirs, history.finishing_stacks, strict=True)]
            assert max(gaps) <= odd_chips, result.out
    assert written


@pytest.mark.parametrize("runs", [2, 3])
def test_random_hands_that_are_run_again_replay(runs):
    catalogue, run_again = Catalogue(own=False), 0
    for seed in range(HANDS * 2):
        text, theirs = random_hand("NT", seed, runs)
        played = replay(history_of(tomllib.loads(text), catalogue))
        assert list(played.stacks.values()) == theirs.stacks, text
        run_again += bool(played.hand.centre.runs)
    assert run_again


@pytest.mark.parametrize(
    ("game", "stakes"),
    [
        ("holdem", "no limit blinds 6/12"),
        ("holdem", "no limit blinds 6/12 big-blind ante"),
        ("holdem", "12/24 blinds 6/12"),
        ("omaha", "pot limit blinds 6/12"),
        ("razz", "12/24 bring-in 6"),
        ("razz", "12/24 bring-in 12"),
    ],
)
def test_random_short_stacks_play_in_pokerkit(game, stakes, tmp_path):
    written = 0
    for seed in range(HANDS):
        table = random_night(tmp_path / f"{seed}.jsonl", game, seed, stakes, buy_in=1)
        result = dealer("export", tmp_path / f"{seed}.jsonl", "--phh")
        if result.code or "was not typed" in result.out:
            continue
        written += 1
        (history,) = HandHistory.loads_all(result.out)
        theirs = played_by_pokerkit(history)
        odd_chips = sum(len(award.winners) - 1 for award in table.night.last.awards)
        for name, stack in zip(history.players, theirs, strict=True):
            assert abs(stack - table.stacks[name]) <= odd_chips, result.out
    assert written
