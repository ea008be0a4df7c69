"""Theme files: those that come with the program, and the user's."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealer.base.errors import Refused
from dealer.config import themes
from tests.support import ROOT, SAMPLES, Table

SHIPPED = ["felt", "dark", "light", "high-contrast"]


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("name", SHIPPED)
def test_text_has_the_contrast_that_wcag_asks(name):
    theme = themes.load(name)
    inks = ("text", "muted", "accent", "good", "bad")
    pairs = [(ink, ground) for ink in inks for ground in ("background", "panel")]
    suits = ("spades", "hearts", "diamonds", "clubs")
    pairs += [(suit, ground) for suit in suits for ground in ("card", "card_lit")]
    for ink, ground in [*pairs, ("felt_text", "felt")]:
        dark, light = sorted(luminance(getattr(theme, part)) for part in (ink, ground))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)


@pytest.fixture
def own(home):
    (home / "themes").mkdir(parents=True)
    return home / "themes"


def test_a_format_1_theme_opens_whole(own):
    shutil.copy(SAMPLES / "themes" / "kitchen.toml", own)
    Table("train").say("/theme Kitchen")
    theme = themes.load("kitchen")
    assert (theme.felt, theme.card_back, theme.dark) == ("#7a1f2b", "#1d3557", False)


def test_a_theme_saved_by_notepad_works(own):
    (own / "Blue.toml.txt").write_bytes(
        'extends = "Light"\r\nfelt = "#102040"\r\n'.encode("utf-16")
    )
    assert themes.load("blue").felt == "#102040"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('felt = "green"', '"#1a2b3c"'),
        ('flet = "#102040"', "Did you mean felt?"),
        ("format = 2", "upgrade"),
        ('extends = "mine"', "extends"),
        ("felt = ", "not valid TOML"),
    ],
)
def test_a_broken_theme_is_refused_with_its_fault(own, text, said):
    (own / "mine.toml").write_text(text)
    error = Table("train").refuses("/theme mine")
    assert "mine.toml" in error
    assert said in error


def test_switching_goes_through_them_all_and_past_a_broken_one(own):
    (own / "broken.toml").write_text("felt = 3")
    night = Table("train")
    seen = [night.say("/theme").session.library.settings.theme for _ in SHIPPED]
    assert sorted(seen) == sorted(SHIPPED)


@given(at=st.integers(0, 400), cut=st.integers(0, 12), put=st.binary(max_size=12))
def test_a_damaged_theme_loads_or_is_refused(own, at, cut, put):
    sound = (ROOT / "themes" / "dark.toml").read_bytes()
    (own / "mine.toml").write_bytes(sound[:at] + put + sound[at + cut :])
    try:
        assert len(themes.load("mine").felt) == 7
    except Refused as fault:
        assert "mine.toml" in str(fault)
