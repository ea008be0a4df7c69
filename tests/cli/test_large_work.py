"""The largest amounts come out exactly, and long work shows how far it has got."""

import io
import json
from decimal import Decimal

from dealer.base.money import json_text
from dealer.cli import common
from tests.support import Table, dealer

MOST = "999999999999.9999"


def exactly(text):
    return json.loads(text, parse_float=Decimal)


def test_json_has_every_digit():
    flags = ("--players", "Ann,Bob", "--chip", "0.0001", "--buy-in", MOST, "--json")
    state = exactly(dealer("play", "--plain", *flags).out.splitlines()[-1])
    assert state["stacks"] == {"Ann": Decimal(MOST), "Bob": Decimal(MOST)}


def test_a_text_that_looks_like_a_number_stays_a_text():
    assert exactly(json_text({"1.5": ["2.5", Decimal(MOST)]})) == {"1.5": ["2.5", Decimal(MOST)]}


def test_totals_above_the_largest_amount_read_back(tmp_path):
    night, ledger, hands = (tmp_path / name for name in ("n.jsonl", "n.csv", "n.phhs"))
    table = Table(players="Ann,Bob", path=night, chip="0.0001", buy_in=MOST, limit="no")
    table.say(f"/rebuy Ann {MOST}", f"/rebuy Bob {MOST}", "holdem", "", "f").session.close()
    assert (
        dealer("export", night, "-o", ledger).code == dealer("export", night, "-o", hands).code == 0
    )
    nets = [exactly(dealer("settle", each, "--json").out)["net"] for each in (night, ledger)]
    assert nets == [{"Ann": Decimal("0.0001"), "Bob": Decimal("-0.0001")}] * 2
    replayed = dealer("replay", hands, "--json")
    assert (replayed.code, "1999999999999.9999" in replayed.out) == (0, True)


def test_long_work_is_counted_at_a_terminal_and_nowhere_else(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    for is_terminal in (True, False):
        screen = io.StringIO()
        screen.isatty = lambda is_terminal=is_terminal: is_terminal
        monkeypatch.setattr(common.sys, "stderr", screen)
        assert list(common.with_progress(range(500), "Hand")) == list(range(500))
        assert ("Hand" in screen.getvalue()) == is_terminal
