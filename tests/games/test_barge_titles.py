"""Each game in the BARGE rulebook's table of contents is called by its title."""

import pytest

from dealer.base.money import Unit
from dealer.config.library import Library
from dealer.language.calls import look_up

TITLES = {
    "Ace-to-5 Triple Draw": "ace-to-five-triple-draw",
    "Action Razz": "action-razz",
    "Action Razzdugi": "action-razzdugi",
    "Archie": "archie",
    "Atomic Pineapple": "atomic-pineapple",
    "Badacey": "badacey",
    "Badeucy": "badeucy",
    "Badugi": "badugi",
    "Bidirectional Chowaha High/Low": "bidirectional-chowaha",
    "Big O": "big-o",
    "Binglaha": "binglaha",
    "California Lowball": "lowball",
    "Chowaha": "chowaha",
    "Courchevel (High Only)": "courchevel",
    "Crayfish (variation)": "crayfish",
    "Crazy Pineapple High/Low": "crazy-pineapple-8",
    "Deuce-to-Seven Lowball": "deuce-to-seven-single-draw",
    "Deuce-to-Seven Razz": "deuce-to-seven-razz",
    "Deuce-to-Seven Triple Draw": "deuce-to-seven-triple-draw",
    "Dramadugi": "dramadugi",
    "Dramaha": "drawmaha",
    "Dramaha Zero": "dramaha-zero",
    "Dramaha 21": "dramaha-21",
    "Dramaha 49": "dramaha-49",
    "Duck Flush": "duck-flush",
    "Five Card Draw": "five-card-draw",
    "Five Card Triple Draw": "five-card-triple-draw",
    "Five Card Omaha": "five-card-omaha",
    "Five Card Stud": "five-card-stud",
    "Four Card Chowaha High/Low": "four-card-chowaha",
    "Greek Hold'em": "greek-holdem",
    "Irish": "irish",
    "Korean": "korean",
    "Lazy Pineapple (High Only)": "lazy-pineapple",
    "Lazy Pineapple High/Low": "lazy-pineapple-8",
    "London Lowball": "london-lowball",
    "Madison": "madison",
    "Mexican Poker": "mexican-poker",
    "Mississippi Stud (and Variations)": "mississippi-stud-with-blinds",
    "Murder": "murder",
    "Oklahoma": "oklahoma",
    "Omaha (High Only)": "omaha",
    "Omaha High/Low Eight-or-Better": "omaha-8",
    "Omaha X or Better": "omaha-x",
    "Paradise Road Pick'em": "paradise-road-pickem",
    "Quick Quads": "quick-quads",
    "Razz": "razz",
    "Razzdugi": "razzdugi",
    "Reno Straight": "reno-straight",
    "Rio Bravo (Hold'em Variation)": "rio-bravo",
    "Scrotum": "scrotum",
    "Seven Card Stud": "seven-card-stud",
    "Short Deck Omaha": "short-deck-omaha",
    "Short Deck Texas Hold'em": "short-deck-holdem",
    "Sohe (Simultaneous Omaha/Hold'em)": "sohe",
    "Stud High/Low Eight-or-Better": "stud-8",
    "Stud High/Low No Qualifier": "seven-card-stud",
    "Super Stud": "super-stud",
    "Texas Hold'em": "holdem",
    "Texas Hold'em High/Low": "holdem-8",
    "Triple Draw Dramaha": "triple-draw-drawmaha",
    "Two-or-Five Omaha Eight-or-Better": "two-or-five-omaha",
    "Wonky Donkey": "wonky-donkey",
}


@pytest.fixture
def library():
    return Library()


@pytest.mark.parametrize(("title", "game_id"), TITLES.items())
def test_a_title_calls_its_game(library, title, game_id):
    assert look_up(library, title, Unit()).id == game_id


def test_mississippi_stud_has_blinds_and_no_low(library):
    game = look_up(library, "Mississippi Stud (and Variations)", Unit())
    assert (game.blinds, game.written.showdown.pays) == (True, "high")
