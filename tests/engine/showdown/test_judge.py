"""The judge alone, on the rarer rules. Ann, Bob and Cy sit in that order from the dealer's left."""

from functools import cache

import pytest
from msgspec.structs import replace

from dealer.base.cards import UNKNOWN, read_cards
from dealer.engine.betting.pots import Pot, PotName
from dealer.engine.showdown.evaluating import Evaluator, Holding
from dealer.engine.showdown.judging import Judge
from dealer.engine.showdown.results import payouts
from dealer.engine.state.prompts import Share
from dealer.engine.state.stored_notices import Remark
from dealer.games.loading.catalogue import Catalogue
from dealer.games.model.showdown import Side

NAMES = ("Ann", "Bob", "Cy")
KINGS, QUEENS, JACKS = "ks kd kc 9h 9d", "qs qd jc th 8d", "js jd 9c 5c 4d"
WHEEL, OTHER_WHEEL, SEVEN = "ah 2d 3c 4s 5h", "ad 2c 3s 4h 5d", "7s 6d 4c 3h 2s"
FLUSH_WHEEL = "as 2s 3s 4s 5s"
HIGH, LOW = Side(), Side(name="low", ranking="ace-to-five")
EIGHT_LOW = replace(LOW, qualifier=8)
POT = (Pot(12),)


@cache
def game_of(call):
    name, *twists = call.split()
    return Catalogue(own=False).find(name).game(dict(each.split("=") for each in twists))


def cards(text):
    return tuple(UNKNOWN if word == "?" else read_cards(word)[0] for word in text.split())


def hand(down="? ? ? ? ?", up="", front="", **more):
    return Holding("", cards(down), cards(up), cards(front), **{"shown": "?" not in down, **more})


def judge(*hands, game="five-card-draw", rules=None, runs=("",), pots=POT, **more):
    """`rules` are words of the game's showdown, and `runs` has each run's board."""
    game = game_of(game)
    game = game.changed(showdown=replace(game.written.showdown, **rules or {}))
    first, *later = (Evaluator(game, cards(run)) for run in runs)
    entries = [
        replace(hand(each) if isinstance(each, str) else each, player=name)
        for name, each in zip(NAMES, hands, strict=False)
    ]
    return Judge(first, entries, pots, later_runs=later, **more)


def won(judged):
    assert not judged.pending
    return payouts(tuple(judged.awards))


def remarks(judged):
    return [remark for award in judged.awards for remark in award.remarks]


# Odd chips


@pytest.mark.parametrize(
    ("game", "ann", "bob"),
    [
        ("five-card-draw", "ah kd 9s 5s 2s", "as kc 9d 5c 2c"),
        ("five-card-draw", "ac ks 9s 5s 2s", "ad kc 9d 5c 2c"),
        ("five-card-draw pays=low", "7c 5c 4c 3c ad", "7s 5s 4s 3s ac"),
        ("five-card-draw pays=low", "7c 5c 4c 2c ad", "7s 5s 4s 2s ac"),
        ("five-card-draw pays=low", "7c 5c 4c 3c 2d", "7s 5s 4s 3s 2c"),
        ("five-card-draw pays=low low=deuce-to-seven", "ac 9c 4c 3c 2d", "as 9s 4s 3s 2c"),
    ],
)
def test_by_suit_the_odd_chip_goes_to_the_highest_card_or_in_a_low_the_lowest(game, ann, bob):
    tied = {"game": game, "pots": [Pot(5)]}
    assert won(judge(ann, bob, **tied)) == {"Ann": 3, "Bob": 2}
    assert won(judge(ann, bob, odd_by_suit=True, **tied)) == {"Ann": 2, "Bob": 3}


@pytest.mark.parametrize(
    ("game", "ann", "bob"),
    [
        ("holdem", "ks 2s", "ac 3c"),
        ("holdem pays=low", "ks 2c", "kc as"),
    ],
)
def test_for_the_odd_chip_rank_comes_before_suit(game, ann, bob):
    named = {Share(0, 0, game_of(game).showdown.sides[0].name): ("Ann", "Bob")}
    judged = judge(
        ann, bob, game=game, runs=["? " * 5], pots=[Pot(5)], named=named, odd_by_suit=True
    )
    assert won(judged) == {"Ann": 2, "Bob": 3}


def test_where_a_hand_is_not_shown_the_odd_chip_goes_from_the_dealers_left():
    named = {Share(0, 0, "high"): ("Ann", "Bob")}
    judged = judge(QUEENS, hand("? ? ? ?", "as"), pots=[Pot(5)], named=named, odd_by_suit=True)
    assert won(judged) == {"Ann": 3, "Bob": 2}


def test_shares_that_the_same_players_tie_for_are_divided_once():
    named = {Share(0, 0, side): NAMES for side in ("high", "low")}
    judged = judge(*[hand()] * 3, rules={"pays": "high-low"}, pots=[Pot(8)], named=named)
    assert won(judged) == {"Ann": 3, "Bob": 3, "Cy": 2}


def test_each_pot_has_its_own_odd_chip():
    judged = judge(WHEEL, OTHER_WHEEL, QUEENS, pots=[Pot(5), Pot(3, ("Cy",))])
    assert won(judged) == {"Ann": 3 + 2, "Bob": 2 + 1}
    assert [award.pot for award in judged.awards] == [PotName(1, 2), PotName(0, 2)]


# Who is in it


def test_of_three_who_muck_the_last_wins():
    [award] = judge(*[hand()] * 3, mucked=["Cy", "Ann", "Bob"]).awards
    assert (award.how, payouts((award,))) == ("unopposed", {"Bob": 12})


def test_a_hand_is_not_judged_until_it_is_shown():
    judged = judge(KINGS, hand(QUEENS, shown=False))
    assert (judged.pending, judged.needed) == ([Share(0, 0, "high")], {"Bob"})


def test_no_hand_is_ranked_where_the_dealer_names_the_winner():
    assert judge(KINGS, QUEENS, rules={"by_name": True}).pending == [Share(0, 0, "high")]


def test_no_hand_is_ranked_before_the_board_is_known():
    judged = judge("as ad", "? ?", game="holdem", runs=["2c 7d 9h js ?"])
    assert (judged.pending, judged.needed) == ([Share(0, 0, "high")], {"Bob"})


def test_a_pot_that_only_mucked_hands_could_win_stays_where_a_hand_is_needed():
    pots = [Pot(9), Pot(4, ("Ann",))]
    judged = judge(KINGS, hand(), rules={"needs": "trips"}, pots=pots, mucked=["Bob"])
    assert (won(judged), judged.unwon) == ({"Ann": 9}, pots[1:])


def test_a_side_pot_with_no_trips_in_it_stays_closed_to_the_all_in_player():
    pots = [Pot(9), Pot(4, ("Ann",))]
    judged = judge(KINGS, QUEENS, JACKS, rules={"needs": "trips"}, pots=pots)
    assert (won(judged), judged.unwon) == ({"Ann": 9}, pots[1:])
    assert remarks(judged) == [Remark("under-trips", "Bob"), Remark("under-trips", "Cy")]


def test_each_run_is_judged_on_its_own_board_and_the_first_has_the_odd_chip():
    runs = ["2c 7d 9h js 3s", "kh 4d 4c 8s 5d"]
    judged = judge("ah ad", "ks kc", game="holdem", runs=runs, pots=[Pot(5)])
    assert won(judged) == {"Ann": 3, "Bob": 2}
    assert [(award.board, award.parts) for award in judged.awards] == [
        ("first run", 2),
        ("second run", 2),
    ]
    ann, bob = judged.laid()
    assert (ann.player, ann.cards) == ("Ann", cards("ah ad"))
    assert [(best.board, best.side, best.hand.kind) for best in bob.best] == [
        ("first run", "high", "pair"),
        ("second run", "high", "full house"),
    ]


def test_the_others_up_cards_may_play_and_so_must_all_be_known():
    rules = {"pool": ({"rivals": "one-card"},)}
    ann = hand("as 2d 3c 8h", "kd")
    assert won(judge(ann, hand("qh qs 4c 9h", "ad"), rules=rules)) == {"Ann": 12}
    assert won(judge(ann, hand("qh qs 4c 9h", "7d"), rules=rules)) == {"Bob": 12}
    mucker = hand("? ? ? ?", "?")
    judged = judge(ann, hand("qh js 4c 9h", "ad"), mucker, rules=rules, mucked=["Cy"])
    assert (judged.pending, judged.needed) == ([Share(0, 0, "high")], {"Cy"})
    assert won(judge(KINGS, QUEENS, mucker, mucked=["Cy"])) == {"Ann": 12}


# What wins


def test_a_tie_leaves_the_pot_where_ties_stay():
    judged = judge(WHEEL, OTHER_WHEEL, QUEENS, rules={"ties": "stay"})
    assert (won(judged), judged.unwon, judged.tied) == ({}, [Pot(12)], ["Ann", "Bob"])
    assert won(judge(WHEEL, OTHER_WHEEL, KINGS, rules={"ties": "stay"})) == {"Cy": 12}


def test_whoever_paid_to_see_loses_a_tie():
    assert won(judge(hand(WHEEL, loses_ties=True), OTHER_WHEEL)) == {"Bob": 12}


def test_the_most_tricks_win():
    judged = judge(hand(tricks=0), hand(tricks=1), hand(tricks=0))
    assert (won(judged), judged.awards[0].how) == ({"Bob": 12}, "tricks")


@pytest.mark.parametrize(("place", "winner"), [(1, "Ann"), (2, "Bob"), (3, "Cy"), (5, "Cy")])
def test_a_side_can_pay_another_place_than_the_best(place, winner):
    assert won(judge(KINGS, QUEENS, JACKS, rules={"sides": (Side(place=place),)})) == {winner: 12}


def test_the_next_best_hand_is_named_beside_the_winner():
    [award] = judge(JACKS, KINGS, QUEENS).awards
    assert (award.how, award.side, award.winners[0].hand.kind) == ("hand", "", "full house")
    assert (award.runner_up.player, award.runner_up.amount) == ("Cy", 0)
    assert award.runner_up.hand.kind == "pair"


@pytest.mark.parametrize(
    ("ann", "bob", "paid"),
    [
        ("ks kd 2c", "qs qd 2d", {"Ann": 12}),
        ("js jd 4c", "9s 9d 2d", {}),
        ("8s 8d 2c", "7s 7d 2d", {}),
    ],
)
def test_a_winner_must_beat_the_kitty_which_wins_a_tie(ann, bob, paid):
    judged = judge(ann, bob, game="three-card-guts kitty=always", runs=["jc jh 4d"])
    assert won(judged) == paid
    assert (judged.unwon, "jacks" in judged.kitty_won_with) == (
        ([], False) if paid else ([Pot(12)], True)
    )


def test_a_kitty_may_play_only_against_a_player_who_is_in_alone():
    guts = {"game": "three-card-guts kitty=against-one", "runs": ["jc jh 4d"]}
    assert won(judge("8s 8d 2c", **guts)) == {}
    assert won(judge("8s 8d 2c", "7s 7d 2d", **guts)) == {"Ann": 12}
    assert [award.how for award in judge("ks kd 2c", **guts).awards] == ["hand"]


def test_with_no_qualifying_hand_the_pot_goes_high_or_is_split_or_stays():
    def no_low(otherwise):
        return judge(QUEENS, KINGS, rules={"sides": (EIGHT_LOW,), "otherwise": otherwise})

    assert won(no_low("high")) == {"Bob": 12}
    assert [(a.how, a.winners[0].hand.kind) for a in no_low("high").awards] == [
        ("hand", "full house")
    ]
    assert won(no_low("split")) == {"Ann": 6, "Bob": 6}
    assert [award.how for award in no_low("split").awards] == ["unqualified"]
    assert (won(no_low("stays")), no_low("stays").unwon) == ({}, [Pot(12)])
    rules = {"sides": (EIGHT_LOW,), "otherwise": "split"}
    assert won(judge(SEVEN, KINGS, rules=rules)) == {"Ann": 12}


def test_once_nobody_is_said_to_have_a_low_the_high_hands_are_asked_for():
    share = Share(0, 0, "low")
    judged = judge(QUEENS, hand(), rules={"sides": (EIGHT_LOW,)}, named={share: ()})
    assert (judged.pending, judged.needed) == ([share], {"Bob"})


def test_a_side_that_is_played_unless_another_is_won():
    rules = {"sides": (EIGHT_LOW, Side(name="second", place=2, unless="low"), HIGH)}
    with_low, without = (judge(KINGS, QUEENS, cy, rules=rules) for cy in (SEVEN, JACKS))
    assert (won(with_low), with_low.side_unwon) == ({"Cy": 6, "Ann": 6}, False)
    assert won(without) == {"Bob": 6, "Ann": 6}
    assert [(a.side, a.parts) for a in without.awards] == [("second", 2), ("high", 2)]


def test_whoever_wins_enough_sides_outright_takes_it_all():
    rules = {"sides": (HIGH, LOW, Side(name="second", place=2)), "sides_to_win": 2}
    assert won(judge(FLUSH_WHEEL, "kh kd kc 9h 9d", rules=rules)) == {"Ann": 12}
    rules = {"sides": (HIGH, LOW), "sides_to_win": 2}
    for hands in ((FLUSH_WHEEL, "ad 2c 3h 4h 5d"), (KINGS, SEVEN)):
        judged = judge(*hands, rules=rules)
        assert (won(judged), judged.unwon) == ({}, [Pot(12)])


# Hands that are set


def test_a_foul_hand_wins_nothing_unless_all_are_foul():
    foul, other_foul = hand("3c 4d 7h 9s jc", front="as ad"), hand("3d 4h 7s 9c qc", front="ks kd")
    judged = judge(foul, hand("2c 3h 5d 8s tc", front="2d 4s"), game="pai-gow")
    assert (won(judged), remarks(judged)) == ({"Bob": 12}, [Remark("foul", "Ann")])
    judged = judge(foul, other_foul, game="pai-gow")
    assert (won(judged), remarks(judged)) == ({"Bob": 6, "Ann": 6}, [Remark("all-foul")])


def test_every_pot_waits_for_a_set_hand_that_is_not_shown():
    hands = [hand(front="? ?")] * 3
    judged = judge(*hands, game="pai-gow", pots=[Pot(9), Pot(4, ("Ann",))])
    assert set(judged.pending) == {
        Share(pot, 0, side) for pot in (0, 1) for side in ("five-card", "two-card")
    }


# Hands that run out of cards


ROPE = {"game": "rope", "runs": ["2c 3c 4c ? ? ?"]}


def test_the_first_to_run_out_of_cards_wins_though_no_other_hand_is_shown():
    first = hand("2s 2d 3s 3d 3h", emptied=True)
    [award] = judge(hand(), first, hand("2h 4s 4d 4h 3c", emptied=True), **ROPE).awards
    assert (award.how, payouts((award,))) == ("emptied", {"Bob": 12})


def test_a_hand_that_looks_empty_waits_for_the_others_unless_it_was_seen_to_run_out():
    assert judge(hand(), "2s 2d 3s 3d 3h", **ROPE).awards == []
    assert won(judge("ks kd qs qd js", "2s 2d 3s 3d 3h", **ROPE)) == {"Bob": 12}


def test_a_winner_who_is_named_comes_before_a_hand_that_ran_out():
    named = {Share(0, 0, side): ("Ann",) for side in ("high", "low")}
    assert won(judge("ks kd qs qd js", "2s 2d 3s 3d 3h", named=named, **ROPE)) == {"Ann": 12}


# Declares


def declared(*pairs, **rules):
    hands = (hand(held, declared=side) for held, side in pairs)
    return judge(*hands, rules={"pays": "high-low", "declare": True, **rules})


def test_if_all_go_both_ways_and_fail_cards_speak():
    judged = declared((KINGS, "both"), (SEVEN, "both"))
    assert won(judged) == {"Ann": 6, "Bob": 6}
    assert Remark("cards-speak") in remarks(judged)


@pytest.mark.parametrize(
    ("both_ties", "paid"), [("lose", {"Bob": 6, "Cy": 6}), ("share", {"Ann": 9, "Bob": 3})]
)
def test_a_tie_fails_a_player_who_went_both_ways_unless_ties_share(both_ties, paid):
    hands = (WHEEL, "both"), (OTHER_WHEEL, "low"), (QUEENS, "high")
    assert won(declared(*hands, both_ties=both_ties)) == paid


def test_with_no_backing_in_a_hand_that_tied_the_failed_one_still_wins():
    hands = (WHEEL, "both"), (OTHER_WHEEL, "low"), (QUEENS, "high")
    judged = declared(*hands, back_in=False)
    assert won(judged) == {"Bob": 12}
    assert remarks(judged) == [Remark("failed-both", "Ann"), Remark("side-empty", "high")]


def test_a_side_that_nobody_wins_is_remarked_on():
    judged = judge(KINGS, QUEENS, rules={"sides": (HIGH, EIGHT_LOW)})
    assert (won(judged), remarks(judged)) == ({"Ann": 12}, [Remark("side-void", "low")])
    judged = declared((KINGS, "high"), (QUEENS, "high"))
    assert (won(judged), remarks(judged)) == ({"Ann": 12}, [Remark("side-empty", "low")])


def test_an_award_says_whether_it_was_named_or_won_on_the_cards_or_unopposed():
    judged = declared((KINGS, "high"), (QUEENS, "high"), (SEVEN, "low"))
    assert [(a.side, a.how) for a in judged.awards] == [("high", "hand"), ("low", "unopposed")]
    [award] = judge(hand(), hand(), named={Share(0, 0, "high"): ("Bob",)}).awards
    assert award.how == "named"
