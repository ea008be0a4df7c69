"""Showdowns in a night: what is asked for, declares, mucks, and winners named without cards."""

import pytest

from tests.support import Table

SPLIT = "five-card-draw, high-low"
KINGS, WHEEL, SEVEN = "ks kd kc 9h 9d", "ah 2d 3c 4s 5h", "7s 6d 4c 3h 2s"


def at_showdown(call, players="Ann,Bob,Cy", bet="b3 c c"):
    """Three players make a pot of 12, or of 15 over blinds."""
    return Table(call, players).enter_until("bet").say(bet).enter_until("showdown")


def with_side_pot(call):
    """Ann is all-in for a main pot of 9; Bob and Cy have a side pot of 6."""
    return at_showdown(call, bet="all 2 r5 c")


def declaring(line, twists=""):
    table = Table(f"{SPLIT}, declare{twists}").say("", "b3 c c")
    return table.enter_until("choose").say(line)


def won(table):
    awards = table.night.last.awards
    wins = [win for award in awards for win in award.winners if win.amount]
    return {win.player: sum(w.amount for w in wins if w.player == win.player) for win in wins}


def test_the_last_to_bet_shows_first_and_hands_come_in_any_order():
    table = Table("five-card-draw").say("", "", "", "k b c c")
    assert table.prompt.player == "Bob"
    table.say(f"cy {KINGS}", SEVEN, f"ann shows {WHEEL}")
    assert won(table) == {"Cy": 6}


def test_stud_asks_only_for_the_hole_cards():
    table = Table("seven-card-stud", "Ann,Bob")
    table.say("as 2d", "", "ad 3d", "", "9c 8d", "", "4h kd", "", "", "")
    assert (table.text, "Ann's 3 other cards" in table.hint) == (
        "Showdown. Who wins the pot (4)? Or type Ann's cards.",
        True,
    )
    assert table.say("ac 6s 7s").text.endswith("Bob shows: type the 3 cards besides 2♦ 3♦ 8♦ K♦")
    assert "Who" not in table.text
    table.say("qd 5c 5h")
    assert won(table) == {"Bob": 4}


def test_a_board_that_was_not_typed_is_asked_for_group_by_group():
    table = at_showdown("wagon-wheel", "Ann,Bob", "b c")
    assert "spoke 1" in table.hint
    assert "Too few" in table.refuses("as kd 2c")
    assert "spoke 3" in table.say("as ad 2c 3c").text
    table.say("7h 8h 9s ts jc qc kd 4d", "ah ac 9h 9c 6s", "5s 6d kh ks qd")
    assert "spoke 1" in table.said
    assert "spoke 2" in table.said
    assert won(table) == {"Ann": 4}


def test_one_mistyped_card_is_mended_alone():
    table = at_showdown("five-card-draw").say("ks kd qc 9h 8d", SEVEN)
    assert "Ann's hand" in table.refuses("as ad ks 3d 4d")
    table.say("/fix qc kc", "as ad qc 3d 4d")
    assert won(table) == {"Ann": 12}


def test_ranks_alone_do_where_suits_cannot_matter():
    table = at_showdown("lowball").say("a 2 3 5 8", "a 2 4 5 8", "k k q j 9")
    assert won(table) == {"Ann": 12}


def test_suits_are_asked_for_only_of_the_hand_that_could_be_a_flush():
    table = at_showdown("five-card-draw").say("a a k 4 2", "q j 9 6 3")
    assert table.prompt.player == "Bob"
    assert "suits" in table.text
    assert "Suits can matter for Bob" in table.refuses("7 7 7 2 3")
    assert won(table.say("qh jh 9h 6h 3h", "7 7 7 2 3")) == {"Bob": 12}


def test_badugi_always_needs_suits():
    table = at_showdown("badugi", "Ann,Bob", "b c").say("a 2 3 4")
    assert (table.prompt.player, "suits" in table.text) == ("Ann", True)


def test_the_last_hand_after_mucks_wins_unseen():
    assert won(at_showdown(SPLIT).say("muck", "cy mucks")) == {"Bob": 12}


def test_a_side_pot_goes_to_whoever_mucks_last():
    assert won(with_side_pot("five-card-draw").say("bob muck", "cy muck")) == {"Ann": 9, "Cy": 6}


def test_a_low_qualifies_pot_by_pot():
    table = with_side_pot(f"{SPLIT}, 8 or better")
    table.say(f"ann {SEVEN}", f"bob {KINGS}", "cy qs qd jc th 8d")
    assert won(table) == {"Ann": 4, "Bob": 5 + 6}


@pytest.mark.parametrize(
    "line",
    [
        "h l h",
        "hlh",
        "high low high",
        "bob low h h",
        "ann cy high bob low",
        "high ann cy low bob",
        "low bob, high ann and cy",
        "3 hi 1 hi 2 lo",
    ],
)
def test_ways_to_declare(line):
    assert "Declared: Ann high, Bob low, Cy high" in [
        each.text for each in declaring(line).view.reminders
    ]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("", "has to choose"),
        ("h x", "not open"),
        ("h l h l", "Too many"),
        ("bob", "Say what Bob chose"),
        ("bob h bob l", "chosen already"),
    ],
)
def test_slips_in_declaring(line, why):
    assert why in Table(f"{SPLIT}, declare").enter_until("choose").refuses(line)


def test_a_player_alone_on_a_side_need_not_show():
    table = declaring("h l h")
    assert [want.player for want in table.prompt.wants] == ["Ann", "Cy"]
    assert won(table.say(KINGS, WHEEL)) == {"Ann": 6, "Bob": 6}


def test_a_side_that_nobody_declared_goes_to_the_other():
    assert won(declaring("l l l").say(KINGS, WHEEL, SEVEN)) == {"Bob": 12}


def test_going_both_ways_and_losing_one_wins_nothing():
    assert won(declaring("h both l").say(KINGS, WHEEL, SEVEN)) == {"Ann": 6, "Cy": 6}


def test_back_in():
    assert won(declaring("h w l", ", back-in=no").say(KINGS, WHEEL, SEVEN)) == {"Ann": 12}


@pytest.mark.parametrize(
    ("call", "line", "expected"),
    [
        ("five-card-draw", "/award Bob", {"Bob": 12}),
        ("five-card-draw", "bob", {"Bob": 12}),
        ("five-card-draw", "/award Cy and Ann", {"Ann": 6, "Cy": 6}),
        (SPLIT, "/award high Ann low Bob Cy", {"Ann": 6, "Bob": 3, "Cy": 3}),
        (SPLIT, "lo 2 hi 1", {"Ann": 6, "Bob": 6}),
        (SPLIT, "/award high Ann low none", {"Ann": 12}),
        (SPLIT, "/award all Cy", {"Cy": 12}),
        (SPLIT, "cy scoops", {"Cy": 12}),
        ("pai-gow", "/award two Ann five-card Bob", {"Ann": 6, "Bob": 6}),
        ("badeucy", "/award badugi Ann deuce to seven Bob", {"Ann": 6, "Bob": 6}),
    ],
)
def test_naming_the_winners(call, line, expected):
    assert won(at_showdown(call).say(line)) == expected


def test_bare_names_answer_the_share_that_is_asked():
    table = with_side_pot(SPLIT)
    assert "Who wins high in the side pot (3)?" in table.text
    assert "Ann is not in that pot" in table.refuses("/award Ann")
    table.say("/award Bob", "/award Bob Cy")
    assert "Who wins high in the main pot (5)?" in table.text
    assert won(table.say("/award Ann", "/award Cy")) == {"Ann": 5, "Bob": 3 + 2, "Cy": 1 + 4}


def test_pots_are_named_in_one_line():
    table = with_side_pot("five-card-draw").say("/award main Ann side Cy")
    assert won(table) == {"Ann": 9, "Cy": 6}


def test_two_boards_give_odd_chips_to_the_top_and_then_to_high():
    table = at_showdown("oh-shoot", bet="r5 c c")
    table.say("/award low bottom Cy high top Ann low Bob bottom high Bob")
    assert won(table) == {"Ann": 4, "Bob": 4 + 4, "Cy": 3}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("/award", "Name the winners"),
        ("/award high Ann low", "Name the winners"),
        ("/award high none low none", "Somebody has to win"),
        ("/award Zed", "Nobody here"),
        ("/award high Ann low Cy", "Cy has mucked"),
        ("/skip", "has to go to somebody"),
        ("", "Enter does nothing"),
        ("b", "betting is over"),
        ("c c", "betting is over"),
        ("call", "betting is over"),
        ("as kd", "Too few cards"),
        ("as kd qh jx 2c", '"jx" is not a card'),
    ],
)
def test_slips_at_the_showdown(line, why):
    assert why in at_showdown(SPLIT).say("cy muck").refuses(line)


def test_nobody_is_awarded_a_side_that_they_did_not_declare():
    table = declaring("h l h")
    assert "Bob declared low" in table.refuses("/award high Bob")
    assert "Nothing is left for Cy" in table.refuses("/award high Ann low Cy")


def test_a_share_is_open_again_if_its_winner_turns_out_to_have_folded():
    table = at_showdown(SPLIT).say("/award high Ann", "/dead Ann")
    assert won(table.say("/award high Bob low Cy")) == {"Bob": 6, "Cy": 6}


def test_a_player_may_be_called_by_a_word_for_a_share():
    table = at_showdown("double-deal-holdem", "Top,Main,Cy", "r4 c c")
    assert won(table.say("/award Main", "/award Top")) == {"Main": 6, "Top": 6}


def declared_both_low_high():
    night = Table("five-card-draw", pays="high-low", declare="yes")
    return night.say("", "b5 c c", "", "", "both low high")


@pytest.mark.parametrize(
    "lines", [["high Ann low Bob"], ["Ann", "Bob"], ["Cy", "Ann"], ["Ann Cy"], ["low Ann Bob"]]
)
def test_a_both_ways_player_cannot_be_named_for_less_than_both(lines):
    *first, last = [f"/award {line}" for line in lines]
    assert "Ann went both ways" in declared_both_low_high().say(*first).refuses(last)


def test_a_named_both_ways_player_who_then_loses_the_other_side_wins_nothing():
    night = declared_both_low_high().say("/award high Ann", "ann ks kd kh 9s 9d")
    night.say("bob as 2d 3c 4h 6s", "cy qs qd 7h 5s 2c")
    assert night.stacks == {"Ann": 94, "Bob": 103, "Cy": 103}


def test_a_player_with_a_cards_name_can_hold_that_card():
    night = Table("holdem", "JD,Ann").say("", "", "2c 7h 9s", "", "3d", "", "qh", "")
    assert night.say("jd jd js", "ann 4c 5c").stacks == {"JD": 102, "Ann": 98}
    other = Table("holdem", "JD,Ann").say("", "", "jd 7h 9s")
    assert "J♦ 7♥ 9♠" in other.said


def test_a_count_of_the_pot_leaves_an_all_in_players_pot_alone():
    night = Table("five-card-draw").say("/stack Ann 3", "", "all r6 c", "/pot 14", "", "")
    assert night.say("/award Bob", "/award Ann").stacks == {"Ann": 12, "Bob": 95, "Cy": 93}


def test_catching_up_past_the_stakes_has_to_be_insisted_on():
    night = Table("five-card-draw").say("")
    assert "at most 20. Type each 21!" in night.refuses("each 21")
    assert night.say("each 21!").pot == 66
    assert night.say("/undo", "each 20").pot == 63


def test_rope_ends_when_one_player_is_left_beside_an_empty_all_in_hand():
    night = Table("rope").say("/stack Ann 2", "", "all r5 c", "2 ann ann ann", "", "3 ann ann")
    assert night.say("b5 f").stacks == {"Ann": 9, "Bob": 100, "Cy": 94}
