import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealer.base.cards import JOKER, UNKNOWN, check_fits, full_deck, read_cards, show_all, typed
from dealer.base.errors import Refused

EVERY_CARD = [*full_deck(jokers=1), UNKNOWN, *(rank + "?" for rank in "23456789TJQKA")]


@pytest.mark.parametrize(
    "text",
    ["as kd 10h", "AsKdTh", "A♠ K♦ 10♥", "as,kd,th", "[As Kd Th]", "A♠️K♦️T♡", "ＡｓＫｄ１０ｈ"],
)
def test_the_ways_that_cards_are_typed(text):
    assert read_cards(text) == ["As", "Kd", "Th"]


@pytest.mark.parametrize("text", ["1h", "ax", "11", "s", "as kd x", "?"])
def test_what_is_no_card(text):
    with pytest.raises(Refused, match="is not a card"):
        read_cards(text)


@given(st.lists(st.sampled_from(EVERY_CARD)))
def test_cards_read_back_as_typed_and_as_shown(cards):
    assert read_cards(typed(cards)) == read_cards(show_all(cards)) == cards


@given(st.text() | st.text("10akqjtcdhs*?♠ ,-"))
def test_any_text_is_cards_or_is_refused(text):
    try:
        assert set(read_cards(text)) <= set(EVERY_CARD)
    except Refused as refusal:
        assert "\x1b" not in str(refusal)


@pytest.mark.parametrize(
    ("card", "seen", "why"),
    [
        ("As", {"As": ["on the board"]}, "already on the board"),
        ("As", {"A?": ["here"] * 4}, "five aces"),
        ("9s", {}, "no nines"),
        (JOKER, {JOKER: ["here"]}, "has 1 joker"),
    ],
)
def test_a_card_that_the_deck_cannot_hold(card, seen, why):
    with pytest.raises(Refused, match=why):
        check_fits(card, seen, lowest=10, jokers=1)
