"""The rules of money and betting, one test a sentence. Cy deals unless there are more players."""

import pytest

from dealer.base.errors import Refused
from dealer.engine.state.events import Acted
from dealer.engine.state.stored_notices import Allowed
from dealer.session.report import as_json
from tests.support import Table

FOUR = "Ann,Bob,Cy,Di"


def betting(game, players="Ann,Bob,Cy", stacks="", **settings):
    """A table at its first betting round, or at the question of who opens it."""
    table = Table(None, players, **settings)
    if stacks:
        table.say(f"/stack {stacks}")
    return table.say(game, "")


def draw(players="Ann,Bob,Cy", stacks="", **settings):
    return betting("five-card-draw", players, stacks, **settings)


def holdem(players="Ann,Bob,Cy", stacks="", **settings):
    return betting("holdem", players, stacks, **settings)


def stud(up, game="seven-card-stud", stacks="", **settings):
    table = Table(None, **settings)
    if stacks:
        table.say(f"/stack {stacks}")
    return table.say(game, up)


def turn(table):
    """Who acts, the price of a call, and the least and the most to raise to."""
    prompt = table.prompt
    return prompt.player, prompt.price, prompt.least, prompt.most


# Money


def test_a_new_table_antes_one_chip_and_bets_one_to_five():
    table = draw()
    assert (table.pot, table.stacks) == (3, {"Ann": 99, "Bob": 99, "Cy": 99})
    assert turn(table) == ("Ann", 0, 1, 5)
    assert turn(table.say("b2")) == ("Bob", 2, 4, 7)


def test_the_usual_stakes_are_in_chips_whatever_a_chip_is_worth():
    shown = as_json(draw(chip=".25").say("b").session)
    assert (shown["pot"], shown["stacks"]) == (1, {"Ann": 99.5, "Bob": 99.75, "Cy": 99.75})


def test_an_amount_is_a_whole_number_of_chips():
    assert "smallest chip is 1" in draw().refuses("b2.5")
    assert "smallest chip is 0.25" in draw(chip=".25").refuses("b.30")


def test_nickels_add_up_exactly():
    assert as_json(draw(chip=".05").say("b.05 c c").session)["pot"] == 0.3


def test_three_raises_cap_a_round():
    table = draw().say("b1 r2 r3 r4")
    assert not table.prompt.may_raise
    assert "capped at 3 raises" in table.refuses("r5")
    assert table.say("r5!").pot == 3 + 4 + 5 + 3


def test_the_big_blind_is_the_bet_that_three_raises_follow():
    assert "capped" in holdem().say("r4 r6 r8").refuses("r10")


def test_the_cap_starts_again_each_round():
    table = draw().say("b1 r2 r3 r4 c c").enter_until("bet")
    assert table.say("b1 r2 r3 r4").prompt.player == "Bob"


@pytest.mark.parametrize(
    ("players", "line"), [("Ann,Bob", "b1 r2 r3 r4 r5 r6"), ("Ann,Bob,Cy", "b1 r2 f r3 r4 r5 r6")]
)
def test_there_is_no_cap_heads_up(players, line):
    assert draw(players).say(line).prompt.may_raise


@pytest.mark.parametrize("settings", [{"limit": "no"}, {"limit": "pot"}, {"raises": "none"}])
def test_there_is_no_cap_where_there_is_no_limit_or_the_table_lifts_it(settings):
    assert draw(**settings).say("b1 r2 r3 r4 r5").prompt.may_raise


def test_games_with_blinds_post_one_and_two_instead_of_antes():
    table = holdem()
    assert (table.pot, table.stacks) == (3, {"Ann": 99, "Bob": 98, "Cy": 100})
    assert turn(table) == ("Cy", 2, 4, 7)


def test_the_bring_in_is_one_chip_posted_and_announced():
    table = stud("kd 3c 9h")
    assert "Bob brings it in for 1" in table.said
    assert (table.pot, table.stacks["Bob"], table.prompt.player) == (4, 98, "Cy")


def test_a_bring_in_that_is_only_called_ends_the_round():
    assert stud("kd 3c 9h").say("c c").prompt.kind == "cards"


def test_fixed_limit_doubles_for_the_later_rounds():
    table, sizes = holdem(bets="2/4"), []
    for _ in range(4):
        sizes.append(turn(table.enter_until("bet"))[2:])
        table.say("")
    assert sizes == [(4, 4), (2, 2), (4, 4), (4, 4)]


def test_a_fixed_limit_raise_is_one_bet_however_large_the_last_was():
    assert turn(draw(bets="2/4").say("b9!")) == ("Bob", 9, 11, 11)


def test_a_spread_limit_raise_never_has_to_pass_the_limit():
    assert turn(draw().say("b9!")) == ("Bob", 9, 14, 14)


def test_a_pot_limit_raise_is_the_pot_after_calling():
    table = holdem(limit="pot")
    assert turn(table) == ("Cy", 2, 4, 7)
    assert turn(table.say("r pot")) == ("Ann", 6, 12, 23)
    assert "outside the stakes" in table.refuses("r24")


def test_no_limit_goes_up_to_the_whole_stack():
    table = holdem(limit="no").say("c")
    assert turn(table) == ("Ann", 1, 4, 100)
    assert turn(table.say("").enter_until("bet")) == ("Ann", 0, 2, 98)


def test_the_dealer_can_ante_for_all():
    assert draw(antes="dealer").stacks == {"Ann": 100, "Bob": 100, "Cy": 97}


def test_the_big_blind_can_ante_for_all():
    table = holdem(antes="big-blind")
    assert (table.pot, table.stacks) == (5, {"Ann": 99, "Bob": 96, "Cy": 100})
    assert table.prompt.price == 2


def test_a_call_can_ask_for_antes_as_well_as_blinds():
    assert betting("holdem, ante 1").stacks == {"Ann": 98, "Bob": 97, "Cy": 99}


def test_a_straddle_doubles_the_blind_and_acts_last():
    table = holdem(FOUR, straddle="yes", limit="no")
    assert table.stacks == {"Ann": 99, "Bob": 98, "Cy": 96, "Di": 100}
    assert turn(table)[:3] == ("Di", 4, 8)
    assert turn(table.say("c c c"))[:2] == ("Cy", 0)


def test_nobody_straddles_heads_up():
    assert holdem("Ann,Bob", straddle="yes").pot == 3


def test_a_bet_outside_the_stakes_warns_and_can_be_confirmed():
    table = draw()
    assert "b50! to insist" in table.refuses("b50")
    assert "outside the stakes" in table.refuses("b6")
    assert table.say("b50!").stacks["Ann"] == 49
    assert table.night.hand.log.marks == [Allowed("Ann", "outside-stakes", 50)]


def test_a_small_raise_that_is_insisted_on_reopens_the_betting():
    assert draw().say("b4 r5! c").prompt.may_raise


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("b-3", "negative"),
        ("bet -3", "negative"),
        ("b0!", "No bet is 0"),
        ("b100!", "only to 99"),
        ("b3 r3!", "more than 3"),
        ("f b2 ann c", "Ann has folded"),
        ("b2 k", "cannot check"),
    ],
)
def test_what_is_impossible_is_refused_with_the_reason(line, reason):
    assert reason in draw().refuses(line)


def short_of_a_bet():
    return draw(stacks="Bob 3").say("b5")


def test_a_player_who_cannot_cover_a_bet_is_asked_which():
    table = short_of_a_bet()
    for text in (table.text, table.refuses("c")):
        assert all(choice in text for choice in ("all-in", "buy in", "light"))


@pytest.mark.parametrize(
    ("line", "stack", "pot", "owed"),
    [("all", 0, 10, {}), ("buy 20", 17, 13, {}), ("light", 0, 13, {"Bob": 3})],
)
def test_a_short_player_goes_all_in_or_buys_in_or_goes_light(line, stack, pot, owed):
    table = short_of_a_bet().say(line)
    assert (table.stacks["Bob"], table.pot, table.night.owed) == (stack, pot, owed)
    assert table.prompt.player == "Cy"


def test_a_call_for_exactly_the_stack_is_all_in():
    table = draw(stacks="Bob 6").say("b5 c")
    assert "Bob calls 5, all-in" in table.said


# Betting


def test_a_raise_is_to_a_total_and_the_screen_says_so():
    table = draw().say("b3")
    assert "raise to 6–8" in table.text
    assert table.say("r8").stacks["Bob"] == 91


@pytest.mark.parametrize("limit", ["no", "pot"])
def test_a_raise_is_at_least_the_last_full_one(limit):
    table = holdem(limit=limit).say("r7")
    assert "outside the stakes" in table.refuses("r11")
    assert table.say("r12").prompt.least == 17


def test_an_all_in_for_less_does_not_reopen_the_betting():
    table = holdem(stacks="Ann 13", limit="no").say("r10 all")
    assert turn(table)[:3] == ("Bob", 11, 21)
    assert table.prompt.may_raise
    assert "does not reopen" in table.say("c").refuses("r40")
    assert not table.prompt.may_raise
    assert table.say("c").pot == 39


@pytest.mark.parametrize(("second", "reopens"), [(20, False), (21, True)])
def test_all_ins_that_add_up_to_a_full_raise_reopen_it(second, reopens):
    table = draw(FOUR, f"Bob 15 Cy {second}", limit="no").say("b10 all all c")
    assert (table.prompt.player, table.prompt.may_raise) == ("Ann", reopens)


def test_an_all_in_of_exactly_a_full_raise_reopens_it():
    assert draw(stacks="Bob 21", limit="no").say("b10 all c").prompt.may_raise


@pytest.mark.parametrize(("all_in", "reopens", "least"), [(5, False, 8), (6, True, 10)])
def test_in_fixed_limit_half_a_bet_counts_as_a_full_one(all_in, reopens, least):
    table = draw(stacks=f"Bob {all_in + 1}", bets="4/8").say("b all")
    assert table.prompt.least == least
    assert table.say("c").prompt.may_raise == reopens


def test_the_others_owe_a_big_blind_who_is_short_in_full():
    table = holdem(stacks="Bob 1")
    assert turn(table)[:2] == ("Cy", 2)
    assert table.say("c c").pot == 5


def test_a_lone_player_owes_only_what_a_short_blind_put_in():
    table = holdem(stacks="Bob 3", blinds="2/4").say("f")
    assert turn(table)[:2] == ("Ann", 1)


def test_the_others_owe_a_bring_in_who_is_short_in_full():
    table = stud("kd 3c 9h", stacks="Bob 2", bets="4/8", bring_in_size=2)
    assert (table.stacks["Bob"], *turn(table)[:2]) == (0, "Cy", 2)


def test_the_bring_in_passes_a_player_whom_the_ante_put_all_in():
    assert "Cy brings it in" in stud("kd 3c 9h", stacks="Bob 1").said


def test_the_big_blind_may_raise_an_unraised_pot():
    table = holdem().say("c c")
    assert turn(table) == ("Bob", 0, 4, 7)
    assert turn(table.say("r4"))[:2] == ("Cy", 2)


def test_heads_up_the_dealer_posts_small_and_acts_first_then_last():
    table = holdem("Ann,Bob")
    assert (table.stacks, table.prompt.player) == ({"Ann": 98, "Bob": 99}, "Bob")
    assert table.say("c k").enter_until("bet").prompt.player == "Ann"


def test_completing_a_bring_in_is_not_a_raise():
    table = stud("kd 3c 9h", bets="2/4")
    assert "raise to 2" in table.text
    assert "capped" in table.say("r2 r4 r6 r8").refuses("r10")


def test_completing_in_spread_limit_is_to_any_bet():
    assert turn(stud("kd 3c 9h", bets="2-10")) == ("Cy", 1, 2, 10)


def test_the_bring_in_may_open_for_the_full_bet():
    table = stud("kd 3c 9h", bets="2/4").say("bob b2")
    assert (table.stacks["Bob"], *turn(table)) == (97, "Cy", 2, 4, 4)


def test_the_bring_in_may_raise_once_it_is_completed():
    table = stud("kd 3c 9h", bets="2/4").say("r2 c")
    assert (table.prompt.player, table.prompt.may_raise) == ("Bob", True)


def test_an_uncalled_bet_goes_back():
    table = draw(stacks="Bob 3").say("b5 all f")
    assert "3 uncalled goes back to Ann" in table.said
    assert (table.stacks["Ann"], table.pot) == (97, 7)


def test_an_all_in_that_is_only_partly_called_leaves_chips_to_play():
    table = draw(stacks="Ann 9 Bob 3", limit="no").say("all all f")
    assert not table.night.hand.player("Ann").all_in


def test_with_one_stack_left_the_betting_is_skipped_and_the_dealing_goes_on():
    kinds = []
    table = holdem(stacks="Cy 2").say("c f")
    while table.prompt.kind != "showdown":
        kinds.append(table.prompt.kind)
        table.say("")
    assert kinds == ["cards"] * 3


def test_nobody_may_raise_players_who_are_all_in():
    assert not draw("Ann,Bob", "Ann 4").say("all").prompt.may_raise


def test_a_raise_need_not_pass_what_any_rival_has():
    assert draw("Ann,Bob", "Ann 7").say("b5 r6").pot == 13


def test_the_last_player_in_wins_without_showing():
    table = draw().say("b3 f f")
    assert (table.prompt.kind, table.stacks) == ("game", {"Ann": 102, "Bob": 99, "Cy": 99})


def opener(*streets, game="seven-card-stud"):
    table = stud(streets[0], game)
    for cards in streets[1:]:
        table.say("", cards)
    return table.prompt.player


@pytest.mark.parametrize(
    ("streets", "first"),
    [
        (("as 2c 9h", "ks 2d 8h"), "Bob"),
        (("5s 2c ah", "6s 2d kd", "7s 9c qd", "8s tc jd"), "Bob"),  # no straights or flushes
        (("as 3c 2h", "ad 3d 2d", "ks 4c 2s", "qs 4d 9c"), "Cy"),
        (("2s kc kh", "3s 9d 9c"), "Bob"),  # a tie goes to the dealer's left
    ],
)
def test_showing_hands_count_only_pairs_trips_and_quads(streets, first):
    assert opener(*streets) == first


def test_the_lowest_hand_showing_opens_a_low_game():
    assert opener("2s 7c ah", "2d 6d 8c", game="razz") == "Bob"


@pytest.mark.parametrize(
    ("game", "up", "name"),
    [
        ("seven-card-stud", "2d 2h 2c", "Cy"),
        ("seven-card-stud", "2s 2d 2h", "Bob"),
        ("seven-card-stud", "ac 4s 3s", "Cy"),
        ("razz", "kh ks ac", "Bob"),
    ],
)
def test_a_tie_for_the_bring_in_goes_by_suit(game, up, name):
    assert f"{name} brings it in" in stud(up, game).said


def test_where_up_cards_or_their_suits_are_unknown_the_dealer_names_who_opens():
    assert stud("2 2 9").prompt.kind == "players"
    table = stud("").say("cy")
    assert (table.stacks["Cy"], table.prompt.player) == (98, "Ann")
    assert table.say("", "", "bob b2").prompt.player == "Cy"


@pytest.mark.parametrize(("last", "first"), [("k b1 r2 c c", "Cy"), ("", "Ann"), ("f k k", "Bob")])
def test_the_last_to_bet_in_the_final_round_shows_first(last, first):
    assert draw().say("k b1 c c").enter_until("bet").say(last).prompt.player == first


def test_where_nobody_bet_the_first_to_act_shows_first():
    table = stud("").say("ann", "", "", "", "", "", "", "", "", "", "", "", "cy", "")
    assert (table.prompt.kind, table.prompt.player) == ("showdown", "Cy")


def test_all_in_hands_may_be_shown_before_the_dealing_ends():
    table = holdem("Ann,Bob", limit="no").say("all c", "bob as ad", "/show ann kd kc")
    assert table.say("2c 7d 9h", "js", "3s").stacks == {"Ann": 0, "Bob": 200}


def test_whoever_bet_all_in_shows_first_though_later_rounds_were_skipped():
    table = holdem(limit="no").say("all c f", "2c 7d 9h", "js", "3s")
    assert table.prompt.player == "Cy"


def test_a_bring_in_of_a_whole_bet_is_raised_from_and_each_bet_over_it_is_a_raise():
    table = stud("kd 3c 9h")
    assert turn(table) == ("Cy", 1, 2, 6)
    assert "capped" in table.say("r2 r3 r4").refuses("r5")


def test_an_all_in_of_a_full_raise_counts_towards_the_cap():
    assert "capped" in draw(FOUR, "Bob 3").say("b1 all r3 r4").refuses("r5")


def test_the_bring_in_cannot_complete_out_of_turn_once_another_has_acted():
    with pytest.raises(Refused, match="Ann's turn"):
        stud("kd 3c 9h", bets="2/4").say("c").night.apply(Acted("Bob", "raise", 2))


@pytest.mark.parametrize(
    ("game", "up", "name"),
    [("razz, deuce-to-seven", "ac kd 2h", "Ann"), ("seven-card-stud, jokers", "* 9c kd", "Bob")],
)
def test_the_worst_card_depends_on_the_ranking_and_is_never_a_joker(game, up, name):
    assert f"{name} brings it in" in stud(up, game).said


def test_with_no_bring_in_the_best_card_opens():
    table = stud("kd 3c 9h", bring_in_size=0)
    assert (table.pot, table.prompt.player) == (3, "Ann")


def test_where_the_bring_in_may_fold_the_next_worst_card_is_asked():
    table = stud("qd kc 2h", "razz, bring-in-may-fold").say("f")
    assert (table.pot, table.prompt.player) == (3, "Ann")
    assert "Ann brings it in" in table.say("").said


def test_a_game_of_two_rounds_has_the_big_bet_in_the_second():
    assert draw(bets="2/4").say("").enter_until("bet").prompt.least == 4


def test_a_rotating_lead_moves_one_seat_each_round():
    table = betting("all-for-one")
    assert table.prompt.player == "Ann"
    assert table.say("", "one one one").prompt.player == "Bob"
