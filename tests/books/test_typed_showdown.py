"""`dealer showdown`: the sheets' examples, the options that change who wins, and refusals."""

import shlex

import pytest

from tests.support import dealer

TRAIN = "--board 7h8d --board 3s8c --board JcTs --board 6s4c"


def showdown(line, *more):
    return dealer("showdown", *shlex.split(line), *more)


def payouts(line):
    result = showdown(line, "--json")
    assert result.code == 0, result.err
    return list(result.json["payouts"].values())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        # The sheets' own examples.
        ("badugi Ann=Ah2s3cTd Bob=4s6c7d8h", [0, 12]),
        ("badugi Ann=2h3s4c5h Bob=4s6c7dKh", [0, 12]),
        ("badugi Ann=2h2s4c6d Bob=As3d8d9c", [12, 0]),
        ("badugi Ann=As2s3d4c Bob=AhAd2c3h", [0, 12]),
        ("badugi Ann=KsQhJdTc Bob=Ah2s3c4c", [12, 0]),
        ("badugi Ann=KsKhKdKc Bob=QsQhQdQc", [0, 12]),
        ("deuce-to-seven-triple-draw Ann=2s3d4c5h7s Bob=As2d3c4h5s", [12, 0]),
        ("lowball Ann=As2s3s4s5s Bob=Ad2c3h4d6c", [12, 0]),
        ("stud-8 Ann=As2d4c6h9sTdTc Bob=KsKdQcJh8s7d3c", [0, 12]),
        ("stud-8 Ann=AsAd2c3h4s6d6c Bob=KsKdQcQh8s7d5c", [12, 0]),
        ("three-card-monte Ann=As2s3s Bob=KdKcQh", [12, 0]),
        ("pai-gow Ann=JsJd/TsTd9c5h3d Bob=4c2d/8s7d6c3h2s", [0, 12]),
        ("pai-gow Ann=JsJd/JcJh9c5h3d Bob=4c2d/8s7d6c3h2s", [12, 0]),
        # Rulings.
        ("pai-gow Ann=AsAd/KsKd9c5h3d Bob=QsQd/JcJh9d8c2d", [12, 0]),
        ("three-card-monte Ann=2s2d9c Bob=AhKh9h --set pays=high", [12, 0]),
        ("three-card-monte Ann=4h7h9h Bob=AsKdQc --set pays=high", [12, 0]),
        ("three-card-monte Ann=As2d3c Bob=2s3d4c --set pays=high", [0, 12]),
        ("three-legged-race Ann=4h5h6h Bob=KsQd9c", [6, 6]),
        ("hurricane Ann=2s2d Bob=AhKh", [12, 0]),
        ("making-babies Ann=KsQd2c3h9s Bob=AsAd2d3c4h", [12, 0]),
        ("making-babies Ann=KsJd2c3h9s Bob=7s7dKc9h8d", [0, 12]),
        ("same-em Ann=AhKhQhJh9h Bob=2s2d7c8d3s --board 2c5d6sTcKd", [12, 0]),
        ("vancouver-stud Ann=2s2d9c8h4d Bob=AsKdQc7h5s --board 2cJdTh", [0, 12]),
        ("all-for-one Ann=2s2d9c8h4dKs2h Bob=AsAdQcQh5s", [12, 0]),
        ("seven-card-stud Ann=AsKd9c7h4d2s Bob=QsQd8c6h3d2c --board Ah", [12, 0]),
        ("rope Ann=KKQ23 Bob=AA456 --board K2K3Q", [12, 0]),
        ("crazy-pineapple-8 Ann=As2d Bob=KsKd --board 3c4h8sKc9d", [6, 6]),
    ],
)
def test_who_wins(line, expected):
    assert payouts(f"{line} --pot 12") == expected


@pytest.mark.parametrize(
    ("line", "option", "without", "given"),
    [
        ("badeucy Ann=As2h3d4c9s Bob=2s3h4d5c8h", "badugi-ace=high", [6, 6], [0, 12]),
        (
            "tahoe Ann=Ah7c2d Bob=KsKd3c --board Kh9h5h4hJs",
            "hole-cards=exactly-two",
            [12, 0],
            [0, 12],
        ),
        # Bob's full house takes a row and a car; Ann's trips become quads with both cars.
        (
            f"train Ann=QsQdAh2c5d Bob=JsJdTd9s9h {TRAIN} --board QcQh",
            "combine=row-and-both-cars",
            [6, 6],
            [12, 0],
        ),
        (
            f"train Ann=AsAhAd2c5d Bob=JsJd9dKh8h {TRAIN} --board 9cKc",
            "combine=row-or-car",
            [6, 6],
            [12, 0],
        ),
        ("7/27 Ann=A5K Bob=25Q Cy=999", "ties=split", [6, 0, 6], [3, 3, 6]),
        ("7/27 Ann=223 Bob=335 Cy=999", "targets=11/33", [6, 0, 6], [0, 6, 6]),
        ("draw Ann=KsKd9c5h3d Bob=8s6d4c3h2s", "pays=low", [12, 0], [0, 12]),
        ("draw Ann=KsKd9c5h3d Bob=8s6d4c3h2s", "pays=high-low", [12, 0], [6, 6]),
        ("lowball Ann=As2d3c4h6s Bob=7s5d4c3h2s", "low=deuce-to-seven", [12, 0], [0, 12]),
        ("lowball Ann=As2d3c4h5s Bob=Ad6d4c3h2s", "low=ace-to-six", [12, 0], [0, 12]),
        ("draw Ann=KsKd9c5h3d Bob=9s6d4c3h2s --set pays=high-low", "qualifier=8", [6, 6], [12, 0]),
        ("draw Ann=KsKd9c5h3d Bob=8s6d4c3h2s --set pays=high-low", "qualifier=7", [6, 6], [12, 0]),
        ("draw Ann=AsAd9c5h3d Bob=QsQd4c3h2s", "wild=2", [12, 0], [0, 12]),
        ("draw Ann=AsAd9c5h3d Bob=QsQd4c3hJs", "wild=one-eyed-jacks", [12, 0], [0, 12]),
        ("draw Ann=AsAd9c5h3d Bob=QsQd4c3hKh", "wild=suicide-king", [12, 0], [0, 12]),
        ("threes Ann=KsKdKc3h3d Bob=9h8h7h6h5h", "five-of-a-kind=no", [12, 0], [0, 12]),
        (
            "draw Ann=As2s3s4s5s Bob=Ad2c3h4d5c Cy=KsKd9c8h7d --set pays=high-low"
            " --declare Ann=both --declare Bob=low --declare Cy=high",
            "both-ties=share",
            [0, 6, 6],
            [9, 3, 0],
        ),
    ],
)
def test_an_option_changes_who_wins(line, option, without, given):
    assert payouts(f"{line} --pot 12") == without
    assert payouts(f"{line} --pot 12 --set {option}") == given


def test_two_boards_each_have_half_and_the_top_has_the_odd_chip():
    line = "jamaican-pineapple Ann=AsAd Bob=KsKd --board 2c7h9sJd4h --board Kc8h3s6dQh"
    assert payouts(f"{line} --set boards=2 --pot 11") == [6, 5]


def test_odd_chips_go_clockwise_from_the_dealers_left():
    line = "holdem Ann=2c3d Bob=2d3h Cy=2h3c --board AsKsQsJsTs"
    assert payouts(f"{line} --pot 11") == [4, 4, 3]
    assert payouts(f"{line} --pot 1.25 --chip .25") == [0.5, 0.5, 0.25]


def test_folded_money_stays_in_and_an_uncalled_bet_goes_back():
    line = "hurricane Ann=AA Bob=KK Cy=QQ --paid Ann=2 --paid Bob=6 --paid Cy=9 --paid Di=4"
    assert payouts(line) == [8, 4 + 4 + 2, 3]


def test_going_both_ways_can_fail_in_the_main_pot_and_scoop_the_side_pot():
    hands = "Ann=KsKdKc9h9d Bob=Ah2d3c4s5h Cy=7s6d4c3h2s --set pays=high-low"
    declares = "--declare Ann=high --declare Bob=both --declare Cy=low"
    assert payouts(f"draw {hands} {declares} --paid Ann=2 --paid Bob=6 --paid Cy=6") == [3, 8, 3]


def test_with_no_money_it_gives_shares():
    line = "draw Ann=As2s3s4s5s Bob=Ad2c3h4d5c Cy=KsKd9c8h7d --set pays=high-low"
    assert payouts(line) == [0.75, 0.25, 0]
    assert "Shares: 3/4 to Ann and 1/4 to Bob." in showdown(line).out


def test_a_pot_that_needs_trips_is_carried():
    result = showdown("trips-to-win Ann=AAKKQ Bob=2259J --pot 12", "--json")
    assert (result.json["payouts"], result.json["carried"]) == ({"Ann": 0, "Bob": 0}, 12)


def test_the_script_says_the_cards_the_wilds_the_runner_up_and_the_chips():
    said = showdown("threes Ann=KsKd3c9h5d Bob=QsQdQc8h2d --pot 12").out
    for part in ("Ann with three kings", "3♣ as a king", "Beats Bob: three queens", "12 to Ann"):
        assert part in said


def test_rope_totals_only_the_cards_left_in_the_hand():
    said = showdown("rope Ann=AA5KK Bob=K9923 --board K4678T --pot 5").out
    assert "high, 3: Ann with 27 points" in said
    assert "low, 2: Ann with 7 points" in said
    assert "Beats Bob: 23 points" in said


def test_the_script_names_a_row_or_a_car_only_if_one_of_its_cards_plays():
    result = showdown(f"train Ann=As2d3c4h5d Bob=JsJd9dKh8h {TRAIN} --board 9cKc", "--json")
    lines = [award["winners"][0]["hand"]["line"] for award in result.json["awards"]]
    assert lines == ["row 3 and car 2", ""]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("hurricane Ann=AsKd Bob=AsQd", "Ann's hand"),
        ("hurricane Ann=As Bob=QsQd", "Too few cards"),
        ("hurricane Ann=AsKdJc Bob=QsQd", "Too many cards"),
        ("hurricane Ann=AsXx Bob=QsQd", "not a card"),
        ("hurricane AsKd Bob=QsQd", "needs a name"),
        ("hurricane Ann=AsKd ann=QsQd", "Two players are called Ann"),
        ("hurricane Ann=AsKd Bob=QsQd --board 2c3c", "has no board"),
        ("hurricane Ann=AsKd Bob=QsQd --paid Ann=2", "what Bob paid"),
        ("hurricane Ann=AsKd Bob=QsQd --declare Ann=high", "not split"),
        ("psycho Ann=AAKKQQ2 Bob=22334 --declare Zed=low", "Zed declares but has no hand"),
        ("three-card-monte Ann=AA2 Bob=KK2 --declare Ann=up", "high, low or both"),
        ("three-card-monte Ann=AA2 Bob=KK2 --declare Ann=low", "what Bob declared"),
        ("holdem Ann=AsKd Bob=QsQd --board 2c3c4c", "Too few cards"),
        ("holdem Ann=AsKd Bob=QsQd --board 2349J", "on the board"),
        ("draw Ann=AKQ92 Bob=22345", "Suits can matter for Ann"),
        ("double-deal-holdem Ann=AsKd Bob=QsQd --board 2c3c4c5c --board 6c7c8c9cTcJc", "sizes"),
        ("pai-gow Ann=AsAdKsKd9c5h3d Bob=QsQd/JcJh9d8c2d", "slash"),
        ("trash-bin Ann=AsAdKsKd9c Bob=QsQdJcJh9d", "markers"),
        ("rope Ann=AAKKQ Bob=22334 --board 567", "Too few cards"),
        ("rope Ann=AAKKQ Bob=22334 --board 56789T --set wild=2", "scored in points"),
        ("badugi Ann=Ah2s3cTd Bob=4s6c7d8h --set declare=yes", "makes no sense"),
    ],
)
def test_refusals(line, why):
    result = showdown(line)
    assert (result.code, result.out) == (1, "")
    assert why in result.err


def test_a_pot_and_what_was_paid_together_are_a_wrong_call():
    assert showdown("hurricane Ann=AA Bob=KK --pot 4 --paid Ann=2 --paid Bob=2").code == 2


def test_several_values_may_follow_one_paid():
    hands = ("Ann=AsAd", "Bob=KsKd", "--board", "2c7h9dJs3c")
    result = dealer("showdown", "holdem", *hands, "--paid", "Ann=10", "Bob=25", "Cy=10", "--json")
    assert result.json["payouts"] == {"Ann": 30, "Bob": 15}
