"""Each game of the rule sheets, step by step, and the options that change its steps.

A sequence gives what a player holds at each betting round (`2d1u3b` is two down, one up and three
on the board), the decisions between the rounds, and after `=` the cards at the showdown.
"""

import textwrap

import pytest

from dealer.games.loading.catalogue import Catalogue
from tests.support import Table, brief_width

HOLDEM = "2d 2d3b 2d4b 2d5b =2d5b"
PINEAPPLE = "3d 3d3b 2d4b 2d5b =2d5b"
STUD = "2d1u 2d2u 2d3u 2d4u 3d4u =3d4u"
OMAHA = "4d 4d3b 4d4b 4d5b =4d5b"
POINTS = "2d1u take 2d2u take =2d2u"


def draws(cards, most, times):
    return f"{cards}d" + f" draw{most} {cards}d" * times + f" ={cards}d"


# The call, its betting rounds, and its sequence. An ace's fourth card makes `draw4`.
SEQUENCES = [
    ("five-card-draw", 2, draws(5, 4, 1)),
    ("five-card-draw, ace-draw=no", 2, draws(5, 3, 1)),
    ("five-card-draw, draws=2", 3, draws(5, 4, 2)),
    ("five-card-draw, draws=3", 4, draws(5, 4, 3)),
    ("five-card-draw, openers=kings", 2, "5d draw4 5d openers =5d"),
    ("double-draw", 3, draws(5, 4, 2)),
    ("lowball", 2, draws(5, 4, 1)),
    ("lowball, draws=2, ace-draw=no", 3, draws(5, 3, 2)),
    ("deuce-to-seven-triple-draw", 4, draws(5, 5, 3)),
    ("deuce-to-seven-single-draw", 2, draws(5, 5, 1)),
    ("ace-to-five-triple-draw, forced=antes", 4, draws(5, 5, 3)),
    ("badugi", 4, draws(4, 4, 3)),
    ("badeucy", 4, draws(5, 3, 3)),
    ("threes", 4, draws(5, 3, 3)),
    ("making-babies", 2, draws(5, 4, 1)),
    ("jackpots", 2, "5d draw3 5d openers =5d"),
    ("trips-to-win", 2, "5d draw3 5d claim openers =5d"),
    ("trash-bin", 2, draws(5, 3, 1)),
    ("trees", 2, "5d 5d =5d"),
    # 37 cards are left for three players: twelve rounds of one each.
    ("all-for-one", 13, "5d " + "".join(f"grow {n}d " for n in range(6, 18)) + "=17d"),
    ("whiskey", 3, "widow 5d widow 5d widow 5d =5d"),
    ("whiskey, last-bets=once", 2, "widow 5d widow 5d =5d"),
    ("hurricane", 2, draws(2, 2, 1)),
    ("hurricane, pays=high-low", 3, "2d draw2 2d declare 2d =2d"),
    ("three-card-monte", 3, "3d draw3 3d declare 3d =3d"),
    ("three-card-monte, declare=no", 2, draws(3, 3, 1)),
    ("three-card-monte, pays=high", 2, draws(3, 3, 1)),
    ("three-legged-race", 2, draws(3, 3, 1)),
    ("psycho", 4, "5d draw4 2d3u 2d4u 3d4u =3d4u"),
    ("psycho, ace-draw=no", 4, "5d draw3 2d3u 2d4u 3d4u =3d4u"),
    ("shotgun", 4, "3d 4d 5d draw3 5d =5d"),
    ("double-barreled-shotgun", 7, "3d 4d 5d draw3 4d1u 3d2u 2d3u 1d4u =1d4u"),
    ("three-card-lowball", 3, "3d draw2 3d draw1 3d =3d"),
    ("three-card-lowball, big-draws=yes", 3, "3d draw3 3d draw2 3d =3d"),
    ("trash-bin-stud", 4, "1d1u 1d2u 1d3u 1d4u =1d4u"),
    ("seven-card-stud", 5, STUD),
    ("seven-card-stud, high-low, declare", 5, STUD.replace("=", "declare =")),
    ("stud-8", 5, STUD),
    ("razz", 5, STUD),
    ("six-card-stud", 5, "1d1u 1d2u 1d3u 1d4u 2d4u =2d4u"),
    ("six-card-stud, first-bet=one-card", 6, "1d 1d1u 1d2u 1d3u 1d4u 2d4u =2d4u"),
    ("english-stud", 5, "2d1u 2d2u swap 2d3u swap 2d4u swap 3d4u =3d4u"),
    ("mexican-stud", 5, STUD),
    ("choose-your-own", 5, STUD),
    ("the-deck", 4, "offer 1d1u offer 1d2u offer 1d3u offer 1d4u =1d4u"),
    ("vancouver-stud", 4, "2d 2d1u1b 3d1u2b 3d2u3b =3d2u3b"),
    ("holdem", 4, HOLDEM),
    ("omaha", 4, OMAHA),
    ("omaha-8", 4, OMAHA),
    ("crazy-pineapple", 4, PINEAPPLE),
    ("crazy-pineapple-8", 4, PINEAPPLE),
    ("jamaican-pineapple", 4, "5d 5d3b 4d4b 3d5b =2d5b"),
    ("jamaican-pineapple, discard=before-bet", 4, "5d 4d3b 3d4b 2d5b =2d5b"),
    ("jamaican-pineapple, boards=2", 4, "5d 5d6b 4d8b 3d10b =2d10b"),
    ("tahoe", 4, "3d 3d3b 3d4b 3d5b =3d5b"),
    ("double-deal-holdem", 4, "2d 2d6b 2d8b 2d10b =2d10b"),
    ("double-deal-holdem, river-bet=no", 3, "2d 2d6b 2d8b =2d10b"),
    ("oh-shoot", 4, "5d 5d6b 5d8b 5d10b =5d10b"),
    ("oh-shoot, cards=4, river-bet=no", 3, "4d 4d6b 4d8b =4d10b"),
    ("pass-em", 4, "pass 3d 3d1b 3d2b 3d3b =3d3b"),
    ("same-em", 4, "3d 3d3b 4d4b 5d5b =5d5b"),
    ("train", 7, "5d 5d2b 5d4b 5d6b 5d8b 5d9b 5d10b =5d10b"),
    ("wagon-wheel", 7, "5d 5d2b 5d4b 5d6b 5d8b 5d10b 5d12b =5d12b"),
    ("anaconda", 2, "7d pass pass pass 7d =7d"),
    ("anaconda, betting=none", 1, "7d pass pass pass =7d"),
    ("anaconda, betting=each-pass", 4, "7d pass 7d pass 7d pass 7d =7d"),
    ("anaconda, betting=roll-out", 5, "7d pass pass pass 4d1u 3d2u 2d3u 1d4u =1d4u"),
    ("pai-gow", 2, "2f5d 2f5d =2f5d"),
    ("rope", 7, "5d 5d1b 5d2b 5d3b 5d4b 5d5b 5d6b =5d6b"),
    ("rope, cards=3", 7, "3d 3d1b 3d2b 3d3b 3d4b 3d5b 3d6b =3d6b"),
    ("seven-twenty-seven", 2, POINTS),
    ("eleven-thirty-three", 2, POINTS),
]
CALLS = [call for call, _, _ in SEQUENCES]
BLINDS = {
    *("holdem", "omaha", "omaha-8", "crazy-pineapple", "crazy-pineapple-8", "jamaican-pineapple"),
    *("tahoe", "double-deal-holdem", "oh-shoot", "deuce-to-seven-single-draw"),
}
# A decision is known by a word among its choices.
DECISIONS = {
    "knock": "widow",
    "stand": "widow",
    "both": "declare",
    "none": "swap",
    "blind": "offer",
    "one": "grow",
}


def held(hand):
    player = hand.live[0]
    piles = {"f": player.front, "d": player.down, "u": player.up, "b": hand.centre.turned}
    return "".join(f"{len(pile)}{letter}" for letter, pile in piles.items() if pile)


def decision(table):
    """What a prompt asks the players to decide, if anything, and a plain answer to it."""
    prompt, hand = table.prompt, table.night.hand
    if prompt.kind == "bet":
        return held(hand), "b" if prompt.openers else ""
    if prompt.kind == "draw":
        return f"draw{prompt.most}", " ".join("0" * len(prompt.waiting))
    if prompt.kind == "cards" and not prompt.optional:
        return "", "23456789"[len(hand.centre.turned)]
    if prompt.kind == "players" and prompt.default is None:
        return "claim" * (prompt.topic == "claim"), "ann"
    if prompt.kind != "choose":
        return "pass" * ("→" in table.text), ""
    words = [choice.word for choice in prompt.choices]
    if hand.opener:
        return "openers", "yes"
    if words == ["yes", "no"]:
        return "take", "yes" if len(hand.player(prompt.player).up) == 1 else "no"
    word = next(word for word in DECISIONS if word in words)
    return DECISIONS[word], word


def walk(table):
    """Each prompt up to the showdown, with its step's number and its decision."""
    for _ in range(300):
        prompt = table.view.prompt
        if prompt.kind == "showdown":
            yield prompt, table.night.hand.progress.step, f"={held(table.night.hand)}"
            return
        token, answer = decision(table)
        yield prompt, table.night.hand.progress.step, token
        table.say(answer)
    raise AssertionError("no showdown came")


@pytest.mark.parametrize(("call", "rounds", "sequence"), SEQUENCES, ids=CALLS)
def test_sequence(call, rounds, sequence):
    table = Table(call)
    assert table.pot == 3  # an ante each, or blinds of 1 and 2
    assert (table.stacks["Cy"] == 100) == (call.split(",")[0] in BLINDS)
    steps, bets = {}, set()
    for prompt, step, token in walk(table):
        if token:
            steps.setdefault(step, token)
        if prompt.kind == "bet":
            bets.add(step)
    assert " ".join(steps.values()) == sequence
    assert len(bets) == rounds


@pytest.mark.parametrize("call", [call for call in CALLS if "," not in call])
def test_prompts_fit_the_smallest_screen(call):
    players = "Ann,Bob,Cy,Di,Eve" + ",Fay,Gus" * (call not in ("threes", "psycho"))
    for prompt, _, _ in walk(Table(call, players)):
        lines = [part for line in prompt.text.split("\n") for part in textwrap.wrap(line, 76)]
        assert len(lines) <= 3, prompt.text
        assert brief_width(prompt) <= 78, prompt.hint


@pytest.mark.parametrize(
    ("name", "game"),
    {
        "California Lowball": "lowball",
        "CEBU Special": "making-babies",
        "Jacks to Open": "jackpots",
        "jacks or better": "jackpots",
        "Jacks to Open, Tripp's to Win": "trips-to-win",
        "All For One or One For All": "all-for-one",
        "Three's": "threes",
        "Whiskey Poker": "whiskey",
        "Roll Your Own": "mexican-stud",
        "Double Deal Omaha": "oh-shoot",
        "Oh, Shoot": "oh-shoot",
        "Same'em": "same-em",
        "7/27": "seven-twenty-seven",
        "11/33": "eleven-thirty-three",
    }.items(),
)
def test_a_game_is_found_by_its_name_on_the_sheet(name, game):
    assert Catalogue(own=False).find(name).id == game
    assert Table(name).night.hand.game.id == game
