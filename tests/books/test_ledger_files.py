"""`dealer settle` on ledgers in cents, in other encodings, and with names like comments."""

import shlex

import pytest

from tests.support import dealer

POKER_NOW = """\
player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net
"Ann",aaa111,2031-01-01T20:00:00.000Z,,2000,,3275,1275
"Bob",bbb222,2031-01-01T20:00:00.000Z,,2000,,725,-1275
"""
NAMES = [
    ("cp1251", "Иван", "Ольга"),
    ("cp1250", "Paweł", "Jiří"),
    ("shift-jis", "田中", "ソウタ"),
    ("gbk", "张伟", "李娜"),
    ("mac-roman", "José", "Zoë"),
]


@pytest.fixture
def settle(tmp_path):
    def run(text, *flags, encoding="utf-8"):
        (tmp_path / "ledger.csv").write_bytes(text.encode(encoding))
        return dealer("settle", tmp_path / "ledger.csv", "--json", *flags)

    return run


def test_cents(settle):
    result = settle(POKER_NOW, "--cents")
    assert (result.json["net"], result.err) == ({"Ann": 12.75, "Bob": -12.75}, "")
    assert settle(POKER_NOW, "--cents", "--round", "1").json["transfers"][0]["amount"] == 13
    assert settle("name;net\nAnn;1.275\nBob;-1.275", "--cents").json["net"]["Ann"] == 12.75


def test_only_a_poker_now_file_of_whole_amounts_may_need_cents(settle):
    result = settle(POKER_NOW)
    assert (result.code, result.out) == (1, "")
    assert "--cents if the best result was 12.75, or --whole if it was 1275" in result.err
    assert settle(POKER_NOW, "--whole").json["net"] == {"Ann": 1275, "Bob": -1275}
    assert settle(POKER_NOW, "--whole", "--cents").code == 1
    assert settle("player_nickname,net\nAnn,12.75\nBob,-12.75").err == ""
    assert settle("name,net\nAnn,1275\nBob,-1275").err == ""


@pytest.mark.parametrize(
    ("second", "merge"),
    [("ann", "Ann"), ("Ann 2", "Ann 2=Ann"), ("Ann (phone)", "Ann (phone)=Ann")],
)
def test_one_player_on_two_devices_is_pointed_out_and_can_be_merged(settle, second, merge):
    ledger = f"player_nickname,player_id,net\nAnn,a1,12.50\n{second},a2,-2.50\nBob,b1,-10"
    assert f"--merge {shlex.quote(merge)}".lower() in settle(ledger).err.lower()
    merged = settle(ledger, "--merge", merge)
    assert (merged.json["transfers"], merged.err) == (
        [{"from": "Bob", "to": "Ann", "amount": 10}],
        "",
    )
    assert "nobody called" in settle(ledger, "--merge", "Cy").err


def test_a_part_of_a_cent_is_refused(settle):
    result = settle("name,net\nAnn,12.75\nBob,-12.75", "--cents")
    assert 'line 2: "12.75" is not a whole number of cents' in result.err


@pytest.mark.parametrize("flag", ["--cents", "--encoding=gbk"])
def test_a_night_takes_no_flag_of_a_ledger(night, flag):
    result = dealer("settle", night("holdem", "", "f f"), flag)
    assert (result.code, result.out) == (1, "")
    assert "is for a ledger" in result.err


def test_a_quoted_name_is_no_comment(settle):
    text = 'name,buy_in,cash_out\n"# May 3, 2025",,\n"# one",20,25\n# Cy,20,0\n#2,20,15'
    assert settle(text).json["net"] == {"# one": 5, "#2": -5}
    assert "Line 2 was taken for a comment" in settle("name,net\n# one,5\nBob,-5").err


@pytest.mark.parametrize(("encoding", "one", "other"), NAMES)
def test_an_encoding_can_be_named(settle, encoding, one, other):
    text = f"name,net\n{one},5\n{other},-5\n"
    assert settle(text, "--encoding", encoding, encoding=encoding).json["net"] == {
        one: 5,
        other: -5,
    }


def test_an_encoding_that_touches_no_name_does_not_matter(settle):
    text = "name,net,notes\nAnn,5,опоздала\nBob,-5,"
    assert settle(text, encoding="cp1251").json["net"] == {"Ann": 5, "Bob": -5}


@pytest.mark.parametrize(
    ("name", "why"),
    [("klingon", "No encoding is called"), ("hex", "No encoding"), ("utf-8", "in the encoding")],
)
def test_a_wrong_encoding(settle, name, why):
    assert why in settle("name,net\nZoë,5\nBob,-5", "--encoding", name, encoding="cp1252").err


def test_a_byte_order_mark_is_no_part_of_the_text(settle):
    result = settle("name,net\nZoë,5\nBob,-5", "--encoding", "utf-8", encoding="utf-8-sig")
    assert result.json["net"] == {"Zoë": 5, "Bob": -5}
