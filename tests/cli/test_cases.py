"""The worked showdowns and betting situations, and real hands where they are at hand."""

import os
import tomllib
from pathlib import Path

import pytest
import tomlkit

from tests.support import ROOT, SAMPLES, dealer

REAL_HANDS = Path(os.environ.get("DEALER_REAL_HANDS", ROOT.parent / "shared" / "hands"))


def cases(name):
    found = tomllib.loads((SAMPLES / "cases" / name).read_text(encoding="utf-8"))["case"]
    return [pytest.param(case, id=case["why"]) for case in found]


@pytest.mark.parametrize(
    "case", cases("showdowns.toml") + cases("twists.toml") + cases("worked-twists.toml")
)
def test_showdown(case):
    arguments = [f"{name}={cards}" for name, cards in case["hands"].items()]
    arguments += [f"--board={group}" for group in case.get("board", ())]
    for flag in ("set", "paid", "declare"):
        arguments += [f"--{flag}={name}={value}" for name, value in case.get(flag, {}).items()]
    arguments += [f"--pot={case['pot']}"] if "pot" in case else []
    result = dealer("showdown", case["game"], *arguments, "--json")
    assert result.code == 0, result.err
    assert result.json["payouts"] == case["payouts"]


@pytest.mark.parametrize("case", cases("betting.toml"))
def test_betting(case, tmp_path):
    path = tmp_path / "hand.phh"
    hand = {k: v for k, v in case.items() if k not in ("why", "illegal", "finishing_stacks")}
    path.write_text(tomlkit.dumps(hand))
    result = dealer("replay", path, "--json")
    if "illegal" in case:
        assert result.code == 1
        assert f'"{case["illegal"]}"' in result.err
    else:
        assert result.code == 0, result.err
        assert result.json["finishing_stacks"] == case["finishing_stacks"]


@pytest.mark.skipif(
    not REAL_HANDS.is_dir(), reason="no folder of real hands: set DEALER_REAL_HANDS"
)
def test_real_hands_replay_to_their_finishing_stacks(tmp_path):
    paths = sorted(REAL_HANDS.glob("*.phh"))
    assert paths
    for path in paths:
        hand = tomllib.loads(path.read_text(encoding="utf-8"))
        expected = hand.pop("finishing_stacks")
        (tmp_path / path.name).write_text(tomlkit.dumps(hand))
        result = dealer("replay", tmp_path / path.name, "--json")
        assert result.code == 0, result.err
        assert result.json["finishing_stacks"] == expected, path.name
