"""`dealer replay` on hands written for each corner of the format."""

import codecs

import pytest
import tomlkit

from tests.support import dealer

HOLDEM = {"variant": "NT", "antes": [0] * 3, "blinds_or_straddles": [1, 2, 0], "min_bet": 2}
HEADS_UP = HOLDEM | {"antes": [0, 0], "blinds_or_straddles": [1, 2]}
LIMIT = {"small_bet": 2, "big_bet": 4}
STUD = LIMIT | {"variant": "F7S", "antes": [1] * 3, "bring_in": 1}
DRAW = HEADS_UP | {"variant": "N2L1D"}
HIDDEN = "d dh p1 ????; d dh p2 ????; d dh p3 ????"
KNOWN = "d dh p1 AcAd; d dh p2 KcKd"
BOARD = "d db 2s7h9d; d db Js; d db 3c"
ALL_IN = "p2 cbr 100; p1 cc"
CHECKED_DOWN = "p2 cc; p1 cc; " + "; p1 cc; p2 cc; ".join([*BOARD.split("; "), ""])
THIRD_STREET = "d dh p1 ????Ks; d dh p2 ????2d; d dh p3 ????2c"
HIDDEN_STREET = "d dh p1 ??????; d dh p2 ??????; d dh p3 ??????"
DRAWING = "d dh p1 Ks7d4c3h2s; d dh p2 9c8d6h4s2d; p2 cc; p1 cc"
FOUR = HOLDEM | {"antes": [0] * 4}
SHORT_ANTE = HOLDEM | {"antes": [5] * 3, "blinds_or_straddles": [0, 2, 0]}
SHORT_ANTE |= {"starting_stacks": [2, 100, 100]}
SHORT_ANTE_HAND = f"{KNOWN}; d dh p3 QcQd; p3 cc; p2 cc; " + "".join(
    f"{deal}; p2 cc; p3 cc; " for deal in BOARD.split("; ")
)


@pytest.fixture
def replay(tmp_path):
    def run(form, actions, **fields):
        hand = {"starting_stacks": [100] * len(form["antes"]), **form, **fields}
        hand["actions"] = actions.split("; ")
        (tmp_path / "hand.phh").write_text(tomlkit.dumps(hand), encoding="utf-8")
        return dealer("replay", tmp_path / "hand.phh", "--json")

    return run


def stacks(result):
    assert result.code == 0, result.err
    return result.json["finishing_stacks"]


PLAYED = {
    "unknown cards": (HOLDEM, f"{HIDDEN}; p3 f; p1 f", [99, 101, 100]),
    "comments": (HOLDEM, f"# go; {HIDDEN};  ;  p3  f # p3 cbr 9; p1 f#no", [99, 101, 100]),
    "a card at a time": (
        HEADS_UP,
        "d dh p1 Ac; d dh p2 Kc; d dh p1 Ad; d dh p2 Kd; p2 f",
        [101, 99],
    ),
    "the winner shows": (HEADS_UP, f"{KNOWN}; p2 f; p1 sm AdAc", [101, 99]),
    "a dash shows": (HEADS_UP, f"{KNOWN}; {CHECKED_DOWN}p1 sm -; p2 sm -", [102, 98]),
    "the best hand mucks": (HEADS_UP, f"{KNOWN}; {CHECKED_DOWN}p2 sm -; p1 sm", [98, 102]),
    "named but never shown": (HEADS_UP, f"{KNOWN}; {CHECKED_DOWN}", [102, 98]),
    "a hand kept face down": (
        HEADS_UP,
        f"d dh p1 ????; d dh p2 ????; {CHECKED_DOWN}p1 sm ????; p2 sm 4c5d",
        [98, 102],
    ),
    "ranks that are enough": (
        HEADS_UP,
        f"d dh p1 A?A?; d dh p2 K?K?; {CHECKED_DOWN}",
        [102, 98],
    ),
    "shown early": (
        HEADS_UP,
        f"d dh p1 ????; d dh p2 ????; {ALL_IN}; p2 sm JcJd; p1 sm AcAd; {BOARD}",
        [0, 200],
    ),
    "shown late": (HEADS_UP, f"{KNOWN}; {ALL_IN}; {BOARD}; p2 sm KcKd; p1 sm AcAd", [200, 0]),
    "mucked early": (HEADS_UP, f"{KNOWN}; {ALL_IN}; p1 sm; {BOARD}", [0, 200]),
    "a straddle has the last word": (
        HOLDEM | {"blinds_or_straddles": [1, 2, 4]},
        f"{HIDDEN}; p1 cc; p2 f; p3 cbr 8; p1 f",
        [96, 98, 106],
    ),
    "a big blind ante, heads-up": (
        HEADS_UP | {"antes": [0, 3]},
        f"{KNOWN}; p2 cbr 6; p1 f",
        [95, 105],
    ),
    "a short all-in wins the main pot": (
        HOLDEM | {"starting_stacks": [5, 100, 100]},
        f"{KNOWN}; d dh p3 QcQd; p3 cbr 100; p1 cc; p2 cc; {BOARD}",
        [15, 190, 0],
    ),
    "a big blind who is short": (
        HOLDEM | {"starting_stacks": [100, 1, 100]},
        f"{KNOWN}; d dh p3 QcQd; p3 cbr 4; p1 f; {BOARD}",
        [99, 3, 99],
    ),
    "cents": (
        HEADS_UP | {"blinds_or_straddles": [0.1, 0.25], "min_bet": 0.25},
        f"{KNOWN}; p2 cbr .75; p1 cbr 2.50; p2 f",
        [100.75, 99.25],
    ),
    "a fraction only in a bet": (HEADS_UP, f"{KNOWN}; p2 cbr 4.5; p1 cbr 9; p2 f", [104.5, 95.5]),
    "the crumbs of floats": (
        HEADS_UP | {"starting_stacks": [0.1 + 0.2 + 10, 10.0]},
        f"{KNOWN}; p2 f",
        [11.3, 9],
    ),
    "an unknown stack": (
        HEADS_UP | {"starting_stacks": [float("inf"), 10]},
        f"{KNOWN}; p2 f",
        [None, 9],
    ),
    "short deck: a flush beats a full house": (
        HEADS_UP | {"variant": "NS"},
        f"d dh p1 AcAd; d dh p2 Ks6s; {ALL_IN}; d db As9s9d; d db Js; d db 7c",
        [0, 200],
    ),
    "clubs bring it in": (STUD, f"{THIRD_STREET}; p3 pb; p1 f; p2 f", [99, 99, 102]),
    "completing at once": (STUD, f"{THIRD_STREET}; p3 cbr 2; p1 f; p2 f", [99, 99, 102]),
    "razz: the king brings it in": (
        STUD | {"variant": "FR"},
        f"{THIRD_STREET}; p1 pb; p2 cbr 2; p3 f; p1 f",
        [98, 103, 99],
    ),
    "stud 8 has a bring-in": (
        STUD | {"variant": "F7S/8"},
        f"{THIRD_STREET}; p3 pb; p1 f; p2 f",
        [99, 99, 102],
    ),
    "a hidden bring-in and a hidden opener": (
        STUD,
        f"{HIDDEN_STREET}; p2 pb; p3 cc; p1 f; d dh p2 ??; d dh p3 ??; p3 cbr 2; p2 f",
        [99, 98, 103],
    ),
    "a draw": (DRAW, f"{DRAWING}; p1 sd Ks; p2 sd; d dh p1 5d; p1 cc; p2 cc", [102, 98]),
    "an unseen discard": (
        DRAW,
        f"{DRAWING}; p1 sd ??; p2 sd; d dh p1 ??; p1 cc; p2 cc; p1 sm 7d5d4c3h2s",
        [102, 98],
    ),
    "badugi": (
        HEADS_UP | LIMIT | {"variant": "FB"},
        "d dh p1 Ac2d3h4h; d dh p2 KcQdJhTs; p2 cc; p1 cc" + "; p1 sd; p2 sd; p1 cc; p2 cc" * 3,
        [98, 102],
    ),
    "a post moves no turn": (
        FOUR | {"blinds_or_straddles": [1, 2, -2, 0]},
        f"{HIDDEN}; d dh p4 ????; p3 cc; p4 f; p1 cc; p2 cc; d db 2c7dKh; p1 cbr 4; p2 f; p3 f",
        [104, 98, 98, 100],
    ),
    "a post is lost by folding": (
        FOUR | {"blinds_or_straddles": [0.5, 1, 0, -1.0], "min_bet": 1},
        f"{HIDDEN}; d dh p4 ????; p3 cbr 3; p4 f; p1 f; p2 f",
        [99.5, 99, 102.5, 99],
    ),
    "a post of more than the blind sets the price": (
        FOUR | {"blinds_or_straddles": [1, 2, 0, -3]},
        f"{HIDDEN}; d dh p4 ????; p3 cc; p4 cc; p1 f; p2 f; d db 2c7dKh; p3 cbr 4; p4 f",
        [99, 98, 106, 97],
    ),
    "a short ante wins all the antes": (SHORT_ANTE, SHORT_ANTE_HAND, [12, 97, 93]),
    "a trimmed ante wins as much of each": (
        SHORT_ANTE | {"ante_trimming_status": True},
        SHORT_ANTE_HAND,
        [6, 103, 93],
    ),
    "a trimmed ante that nobody matches goes back": (
        HOLDEM | {"antes": [0, 3, 0], "ante_trimming_status": True},
        f"{HIDDEN}; p3 cbr 6; p1 f; p2 f",
        [99, 98, 103],
    ),
    "shown in part": (
        HOLDEM,
        f"{HIDDEN}; p3 cbr 100; p1 cc; p2 f; {BOARD}; p3 sm QcQd; p1 sm ??Ad",
        [0, 98, 202],
    ),
    "named, but shown only in part": (
        HEADS_UP,
        f"{KNOWN}; {CHECKED_DOWN}p1 sm Ac??; p2 sm KcKd",
        [98, 102],
    ),
    "shown in part, and then in full": (
        HEADS_UP,
        f"{KNOWN}; {ALL_IN}; p1 sm ????; p2 sm -; {BOARD}; p1 sm AcAd",
        [200, 0],
    ),
    "run twice from the flop": (
        HEADS_UP,
        f"{KNOWN}; p2 cc; p1 cc; d db 2s7h9d; p1 cbr 98; p2 cc; p1 sm -; p2 sm -"
        "; d db Js; d db 3c; d db Kh; d db 4c",
        [100, 100],
    ),
    "run three times, and the first takes the odd chip": (
        HEADS_UP | {"starting_stacks": [50, 50]},
        f"{KNOWN}; p2 cbr 50; p1 cc; d db Ks7s9s; d db 4d; d db 4h; {BOARD}"
        "; d db 2c7c9c; d db Jd; d db 3d",
        [66, 34],
    ),
    "an open pair on fourth street allows the big bet": (
        STUD | {"antes": [1, 1]},
        "d dh p1 ????2c; d dh p2 ????Kd; p1 pb; p2 cc; d dh p1 2d; d dh p2 5h; p1 cbr 4; p2 f",
        [102, 98],
    ),
    "no cap": (
        HOLDEM | LIMIT | {"variant": "FT"},
        f"{HIDDEN}; p3 cbr 4; p1 cbr 6; p2 cbr 8; p3 cbr 10; p1 cbr 12; p2 cbr 14; p3 f; p1 f",
        [88, 122, 90],
    ),
}
# The last action of each is the one that is refused.
REFUSED = [
    (HOLDEM, f"{HIDDEN}; p1 f", "It is p3's turn"),
    (HOLDEM, f"{HIDDEN}; p4 f", "they are p1 to p3"),
    (HOLDEM, f"{HIDDEN}; p3 f; p3 cc", "p3 has folded"),
    (HOLDEM, f"{HIDDEN}; p3 cbr 101", "only enough to go to 100"),
    (HOLDEM, f"{HIDDEN}; p3 cbr 3 # too small", "outside the stakes"),
    (HOLDEM, f"{HIDDEN}; p3 cbr -4", "one amount"),
    (HOLDEM, f"{HIDDEN}; p3 cbr 4.00001", "four decimals"),
    (HOLDEM, f"{HIDDEN}; p3 raise 4", "no PHH action"),
    (HOLDEM, f"{HIDDEN}; p3 pb", "does not bring it in"),
    (HOLDEM, f"{HIDDEN}; p3 sd", "turn to draw"),
    (HOLDEM, f"{HIDDEN}; p3 sm", "betting is not over"),
    (HOLDEM, f"{HIDDEN}; p3 cc; p1 cc; p2 cc; p1 sm", "betting is not over"),
    (HOLDEM, f"{HIDDEN}; d db 2s3s4s", "due 0 cards"),
    (HOLDEM, f"{HIDDEN}; p3 f; p1 f; p2 cc", "already over"),
    (HOLDEM, "d dh p1 ????; p3 f", "p2 has cards still to be dealt"),
    (HOLDEM, "d dh p1 AcAdAh", "due 2 cards"),
    (HOLDEM, "d dh p1 AcXx", "a rank and a suit"),
    (HOLDEM, "d dh p1 AcAd; d dh p2 AcKd", "typed twice"),
    (HOLDEM | {"variant": "NS"}, "d dh p1 Ac5d", "no fives"),
    (HOLDEM | {"variant": "PO"}, f"{HIDDEN}; {HIDDEN}; p3 cbr 8", "outside the stakes"),
    (HEADS_UP, f"{KNOWN}; p1 cc", "It is p2's turn"),
    (HEADS_UP, f"{KNOWN}; p2 f; p1 sm AcAh", "was not dealt A♥"),
    (HEADS_UP, f"{KNOWN}; {CHECKED_DOWN}p1 sm AcAdAh", "holds 2 cards"),
    (HEADS_UP, f"d dh p1 ????; d dh p2 ????; {CHECKED_DOWN}p1 sm AcJs", "typed twice"),
    (HEADS_UP, f"{KNOWN}; {CHECKED_DOWN}p1 sm; p1 sm -", "has mucked"),
    (HEADS_UP, f"{KNOWN}; {CHECKED_DOWN}d db 4c", "due 0 cards"),
    (STUD, f"{THIRD_STREET}; p2 pb", "does not bring it in"),
    (STUD, f"{THIRD_STREET}; p1 cc", "p3 has to bring it in"),
    (STUD, f"{THIRD_STREET}; p3 f", "p3 has to bring it in"),
    (STUD, f"{THIRD_STREET}; p3 pb; p3 cbr 2", "It is p1's turn"),
    (STUD | {"bring_in": 0}, f"{THIRD_STREET}; p3 cbr 1", "more than 2"),
    (DRAW, f"{DRAWING}; p2 sd", "not p2's turn"),
    (DRAW, f"{DRAWING}; p1 sd Qs", "does not hold"),
    (DRAW, f"{DRAWING}; p1 sd Ks; p2 sd; d dh p1 Ks", "typed twice"),
    (DRAW, f"{DRAWING}; p1 sd Ks; p2 sd; p1 cc", "still to be dealt"),
]


@pytest.mark.parametrize(("form", "actions", "expected"), PLAYED.values(), ids=PLAYED)
def test_played(replay, form, actions, expected):
    assert stacks(replay(form, actions)) == expected


@pytest.mark.parametrize(("form", "actions", "why"), REFUSED, ids=[why for *_, why in REFUSED])
def test_refused_with_the_action_quoted(replay, form, actions, why):
    result = replay(form, actions)
    assert (result.code, result.out) == (1, "")
    assert f'"{actions.split("; ")[-1]}"' in result.err
    assert why in result.err


@pytest.mark.parametrize(
    ("form", "actions", "missing", "so_far", "pot"),
    [
        (HEADS_UP, "", "p1 has cards still to be dealt", [98, 99], 3),
        (HEADS_UP, KNOWN, "it is p2's turn", [98, 99], 3),
        (HEADS_UP, f"{KNOWN}; {ALL_IN}", "the board has cards still to be dealt", [0, 0], 200),
        (HEADS_UP, f"d dh p1 ????; d dh p2 KcKd; {CHECKED_DOWN}", "cards of p1", [98, 98], 4),
        (
            HEADS_UP,
            f"d dh p1 ????; d dh p2 ????; {CHECKED_DOWN}p1 sm ????; p2 sm ????",
            "the showdown needs",
            [98, 98],
            4,
        ),
        (STUD, THIRD_STREET, "it is p3's turn", [99, 99, 99], 3),
        (STUD, f"{THIRD_STREET}; p3 pb", "it is p1's turn", [99, 99, 98], 4),
    ],
)
def test_a_hand_that_stops_early_gives_the_stacks_so_far(
    replay, form, actions, missing, so_far, pot
):
    result = replay(form, actions)
    assert (stacks(result), result.json["pot"], result.json["finished"]) == (so_far, pot, False)
    assert missing in result.err


def test_the_stated_result_is_not_taken_on_trust(replay):
    assert stacks(replay(HEADS_UP, f"{KNOWN}; p2 f", finishing_stacks=[0, 200])) == [101, 99]


def test_eight_at_stud_share_the_last_card(replay):
    seats = [f"p{seat}" for seat in range(1, 9)]
    actions = [*(f"d dh {p} ??????" for p in seats), "p1 pb", *(f"{p} cc" for p in seats[1:])]
    checks = [f"{p} cc" for p in seats]
    actions += [*(f"d dh {p} ??" for p in seats), *checks] * 3
    actions += ["d db As", *checks, *(f"{p} sm" for p in seats[1:])]
    assert stacks(replay(STUD | {"antes": [1] * 8}, "; ".join(actions))) == [114, *[98] * 7]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"variant": "F5S"}, 'The variant "F5S" is not played here'),
        ({"variant": 7}, "variant is missing, or is not a text"),
        ({"antes": [0]}, "antes is missing, or is not a list with an amount for each"),
        ({"antes": [0, -1]}, "antes has an amount that is not from 0"),
        ({"ante_trimming_status": "no"}, "true or false"),
        ({"min_bet": 0}, "more than 0"),
        ({"min_bet": "2"}, "not a number"),
        ({"min_bet": float("nan")}, "min_bet has an amount that is not from 0"),
        ({"starting_stacks": [100, 0]}, "no chips"),
        ({"starting_stacks": [100]}, "2 to 13 amounts"),
        ({"variant": "FT"}, "small_bet is missing"),
    ],
)
def test_a_wrong_field_is_named(replay, fields, why):
    result = replay(HEADS_UP, f"{KNOWN}; p2 f", **fields)
    assert result.code == 1
    assert why in result.err


FILE = tomlkit.dumps(
    HEADS_UP | {"starting_stacks": [9, 9], "actions": f"{KNOWN}; p2 f".split("; "), "event": "Zoë"}
)


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + FILE.encode(),
        FILE.encode("utf-16"),
        FILE.encode("cp1252"),
        FILE.replace("Zoë", "金曜日のポーカーの成績表").encode("shift-jis"),
        FILE.replace(" ", "\xa0").encode(),
        FILE.replace("\n", "\r\n").encode(),
    ],
)
def test_every_form_that_people_save(tmp_path, data):
    (tmp_path / "hand.txt").write_bytes(data)
    assert stacks(dealer("replay", tmp_path / "hand.txt", "--json")) == [10, 8]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "no variant field"),
        (b'name = "Train"', "no variant field"),
        (b"PokerStars Hand #1: Hold'em", "is no PHH hand history"),
        (b"\x89PNG\0\0\0\1", "not a text file"),
        (b"a." * 5000 + b"a = 1", "too deeply"),
        (b"a = " + b"[" * 5000, "too deeply"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_phh(tmp_path, data, why):
    (tmp_path / "hand.phh").write_bytes(data)
    result = dealer("replay", tmp_path / "hand.phh")
    assert result.code == 1
    assert why in result.err


def test_a_bad_hand_or_file_does_not_stop_the_others(tmp_path):
    path = tmp_path / "hands.phhs"
    bad = FILE.replace("p2 f", "p1 f")
    path.write_text(f"[1]\n{FILE}\n[2]\n{bad}\n[3]\n{FILE}", encoding="utf-8")
    result = dealer("replay", tmp_path / "missing.phh", path, "--json")
    assert [(each["hand"], each["net"]) for each in result.objects] == [
        ("1", [1, -1]),
        ("3", [1, -1]),
    ]
    assert result.code == 1
    assert "missing.phh" in result.err
    assert '[2]: Action 3, "p1 f"' in result.err
    assert "Finishing stacks: 10, 8" in dealer("replay", path).out
