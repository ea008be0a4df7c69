"""The rule books' money, and what tables play now. Amounts are worked out by hand."""

import itertools
import random
import shlex
import tomllib

import pytest

from tests.support import SAMPLES, Table, dealer

CASES = tomllib.loads((SAMPLES / "cases" / "money.toml").read_text("utf-8"))["case"]
FOUR = "Ann,Bob,Cy,Di"


@pytest.mark.parametrize(
    "case", [c for c in CASES if "files" not in c], ids=lambda case: case["why"]
)
def test_a_worked_case(case):
    if "run" in case:
        got = dealer(*shlex.split(case["run"]), "--json").json
    else:
        *earlier, got = dealer("play", "--json", stdin="\n".join(case["answers"]) + "\n").objects
        assert not any(each["error"] for each in earlier)
        assert bool(got["error"]) == case.get("refused", False)
    right = case.get("right", {})
    if "stacks" in right:
        got["stacks"] = {name: got["stacks"][name] for name in right["stacks"]}
    assert {key: got[key] for key in right} == right


def staked(stakes, players="Ann,Bob,Cy"):
    return Table(players=players).say(f"/stakes {stakes}")


def stacks(table):
    return list(table.stacks.values())


def payouts(*arguments):
    return dealer("showdown", *arguments, "--json").json["payouts"]


def test_ties_on_both_boards_are_divided_once():
    boards = "--board", "AsKsQsJsTs", "--board", "AhKhQhJhTh"
    assert payouts("double-deal-holdem", "A=2c3d", "B=2d3c", *boards, "--pot", 22) == {
        "A": 11,
        "B": 11,
    }


def test_odd_chips_by_suit():
    hands = "five-card-draw", "A=AcKd9h5s2c", "B=AsKh9d5c2d", "--pot", 5
    assert payouts(*hands) == {"A": 3, "B": 2}
    assert payouts(*hands, "--set", "odd-chips=suit") == {"A": 2, "B": 3}


@pytest.mark.parametrize(
    "parts",
    [
        ("2/4", "blinds 1/2", "ante 1", "kill"),
        ("2/4", "1/2 blinds", "4 raises", "1 ante"),
        ("1-5", "blinds 1/2", "buy-in 50", "straddle"),
        ("pot limit", "kill", "blinds 2/5", "dealer antes"),
        ("no limit", "1/2", "cap 20", "rake 1"),
    ],
)
def test_the_order_of_stakes_never_matters(parts):
    assert (
        len({staked(" ".join(order)).night.table.stakes for order in itertools.permutations(parts)})
        == 1
    )


@pytest.mark.parametrize(("small", "big", "ante"), [(1, 2, 1), (2, 5, 1), (5, 10, 3)])
def test_what_is_announced_is_what_is_charged(small, big, ante):
    table = staked(f"no limit, blinds {small}/{big}, ante {ante}, big-blind ante")
    assert f"ante {big} by the big blind" in table.said
    assert f"antes {ante} a player" in table.said
    assert stacks(table.say("holdem")) == [100 - small, 100 - 2 * big, 100]
    assert stacks(table.say("/cancel", "five-card draw")) == [100, 100, 100 - 3 * ante]


@pytest.mark.parametrize("stakes", ["no limit", "no limit, dead button", "no limit, one blind"])
def test_nobody_posts_the_big_blind_twice_running(stakes):
    lot, names = random.Random(12), ["Ann", "Bob", "Cy", "Di", "Eve"]
    table, last, hands = staked(stakes, ",".join(names)), None, 0
    for _ in range(250):
        name, other = lot.sample(names, 2)
        change = lot.choice(
            ["/out", "/back", "/back", "/leave", "/join", "/cashout", "/rebuy", "/move"]
        )
        table.session.answer(f"{change} {name}" + f" after {other}" * (change == "/move"))
        had = table.stacks
        if table.session.answer("holdem").error:
            continue
        setup = table.night.hand.setup
        big = setup.blinds[-1][0]
        assert big != last
        assert had[table.night.table.dealer] > 0
        last, hands = big, hands + 1
        table.say(f"/award {big}")
    assert hands > 50


def test_a_player_who_rebuys_at_once_keeps_the_deal():
    table = Table().say("/cashout Cy 100")
    assert table.prompt.player == "Ann"
    assert table.say("/rebuy Cy").prompt.player == "Cy"


def test_a_dead_button_leaves_the_small_blind_unposted():
    table = staked("dead button", FOUR).say("holdem", "f f f", "/leave Bob", "holdem")
    assert table.night.hand.setup.blinds == (("Cy", 2),)
    assert table.night.table.dealer == "Ann"


def test_missed_blinds_are_posted_on_coming_back():
    table = staked("missed blinds", FOUR + ",Eve").say("holdem", "/award Bob", "/out Cy")
    table.say("holdem", "/award Bob", "holdem", "/award Bob", "/back Cy")
    before = table.stacks["Cy"]
    assert table.say("holdem").stacks["Cy"] == before - 3
    assert table.night.hand.player("Cy").bet == 2


def test_one_blind():
    assert stacks(staked("one blind").say("holdem")) == [98, 100, 100]


def test_a_bet_over_a_full_bring_in_is_a_raise():
    table = staked("2/4, bring-in 2").say("seven-card stud", "", "ann", "r r r")
    assert "capped" in table.refuses("r")


def test_a_short_big_blind_pays_the_blind_before_the_ante():
    table = staked("no limit, big-blind ante").say("/cashout Bob 97", "holdem")
    bob = table.night.hand.player("Bob")
    assert (bob.bet, bob.fees) == (2, 1)


def fourth_street(game, cards):
    return staked("2/4").say(game, "2c kd 9s", "", cards)


def test_an_open_pair_allows_the_big_bet_in_stud_for_high():
    table = fourth_street("seven-card stud", "2d 5h 7c")
    assert "2 or 4" in table.refuses("b3")
    assert table.say("b2 r6", "r").night.hand.progress.task.round.level == 10
    assert fourth_street("seven-card stud", "3d 5h 7c").refuses("b4")
    assert fourth_street("seven-card stud, high-low", "2d 5h 7c").refuses("b4")


def test_an_exposed_card_stays_in_stud_and_the_next_comes_down():
    table = Table("seven-card-stud").say("2c kd 9s", "c c", "", "ann", "", "/exposed Bob ah", "")
    table.enter_until("showdown")
    bob = table.night.hand.player("Bob")
    assert (len(bob.down), len(bob.up)) == (3, 4)
    assert "Ah" in table.night.hand.stock.read(bob.up)
    assert "Bob: A♥" in Table("seven-card-stud").say("/exposed Bob ah").said


def test_misdeals_are_warned_of():
    assert "call for a misdeal" in Table("holdem").say("/exposed ah", "/exposed kd").said
    assert "had acted" not in Table("holdem").say("c", "/misdeal").said
    assert "had acted" in Table("holdem").say("c c", "/misdeal").said


def is_kill(table):
    is_up = table.say("holdem").night.hand.stakes.most > 4
    table.say("/cancel")
    return is_up


def test_kills():
    win = ("holdem", "", "", "/award Bob")
    assert is_kill(staked("2/4 kill").say(*win, *win))
    assert not is_kill(staked("2/4 kill").say("holdem", "f f", *win))
    assert is_kill(staked("2/4 kill").say(*win, "holdem", "", "", "/award Ann Bob", *win))
    assert not is_kill(staked("2/4 kill from 10").say(*win, *win))
    assert staked("2/4 half kill").say(*win, *win, "holdem").view.stakes == "3/6 limit"


def test_pot_is_the_pot_in_no_limit_too():
    assert staked("no limit").say("holdem", "pot").pot == 10


def test_run_it_twice_with_a_side_pot():
    table = staked("no limit").say("/cashout Ann 89", "/cashout Bob 70", "holdem", "r30 all all")
    assert "twice" in table.view.prompt.tip
    table.say("run it twice", "2c 7d 9h", "js", "3s", "kh 4d 4c 8s 5d")
    table.say("ann ah ad", "bob qh qd", "cy ks kc")
    # The main pot of 33 is 17 to Ann and 16 to Cy; both runs of the side pot of 38 are Cy's.
    assert stacks(table) == [17, 0, 70 + 16 + 38]
    assert "not over" in Table("holdem").refuses("/run 2")


def test_straddles_from_any_seat_and_again():
    table = staked("no limit", FOUR + ",Eve").say("holdem", "straddle", "", "straddle")
    assert (table.pot, table.prompt.player) == (15, "Eve")
    assert "before anybody acts" in table.say("c").refuses("straddle")
    table = staked("no limit", FOUR + ",Eve").say("holdem, di straddles 10", "")
    assert (table.pot, table.prompt.player) == (13, "Eve")
    assert staked("no limit, double straddle", FOUR).say("holdem").pot == 15


def test_bomb_pots():
    table = Table().say("omaha, bomb pot for 5")
    assert (table.pot, "flop" in table.text) == (15, True)
    assert "has none" in Table().refuses("razz, bomb pot")
    table, pots = staked("bomb pot every orbit, bomb ante 10"), []
    for _ in range(6):
        pots.append(table.say("holdem").pot)
        table.say("/award Ann")
    assert pots == [3, 3, 30, 3, 3, 30]


def test_a_cap_on_the_hand():
    table = staked("no limit, cap 20").say("holdem", "all c c")
    assert (stacks(table), table.pot) == ([80, 80, 80], 60)
    assert stacks(table.enter_until("showdown").say("ann")) == [140, 80, 80]


def test_the_rake_goes_to_the_kitty():
    table = staked("no limit, rake 10% up to 2").say("holdem", "r10 c c", "/award Ann")
    assert stacks(table) == [118, 90, 90]
    page = [row.text for row in table.say("/settle").reply.page]
    assert any(row.endswith("pays the kitty 2") for row in page)
    assert sum(stacks(table.say("holdem", "r10 f f"))) == 298


def test_seven_deuce():
    table = Table().say("/seven-deuce 5", "holdem", "", "", "7c 7d 9h", "", "js", "", "3s", "")
    assert stacks(table.say("ann 7h 2c", "bob ah kd", "cy muck")) == [114, 93, 93]
    assert "seen already" in table.refuses("/seven-deuce won")
    table = Table().say("/seven-deuce 5", "holdem", "r4 f f", "/seven-deuce won")
    assert stacks(table) == [94, 93, 113]
    assert table.refuses("/seven-deuce won")


def test_stand_up_high_hand_and_a_side_bet():
    draw = "five-card draw"
    table = Table().say("/stand-up 5", draw, "/award Ann", draw, "/award Ann", draw, "/award Bob")
    assert stacks(table) == [108, 105, 87]
    table = Table().say("/high-hand 5", draw).enter_until("showdown")
    table.say(
        "as ad ac 9d 9h", "2c 3d 4h 5s 7c", "muck", draw, "/side-bet Bob Cy 3", "/cancel", "/end"
    )
    assert list(table.view.standings.items()) == [("Ann", 12), ("Bob", -3), ("Cy", -9)]


def test_pot_limit_counts_a_dead_small_blind():
    table = staked("pot limit 1/2, dead button", FOUR).say(
        "omaha", "f f f", "/leave Bob", "omaha", ""
    )
    assert table.prompt.most == 7


def test_the_cap_can_hold_heads_up():
    table = staked("2/4, cap heads-up", "Ann,Bob").say("five-card draw", "b r r r")
    assert "capped" in table.refuses("r")
