"""Pictures of the main screens. After a wanted change: --snapshot-update, and look at each."""

import pytest
from pytest_textual_snapshot import SVGImageExtension

from dealer.session.session import Session
from dealer.ui.terminal.app import DealerApp
from tests.support import Table
from tests.ui.terminal.screen import ODD_NAMES, key_events

SVGImageExtension.file_extension = (
    "svg"  # pytest-textual-snapshot 1.0 predates syrupy's name for it
)

SIX = "Ann,Bob,Cy,Di,Eve,Flo"
TEN = ",".join([*ODD_NAMES, "Gus", "Hal", "Ivy", "Jo"])
TRAIN = "\nb2 c f c c c\nks 9c\n\n7d 2h\nk b2\n"
TO_THE_END = "\n8c 8d\n\nqh jh\n\nth\n\n3s\n\n"
HANDS = "ah kh 2c 7c 9s\nbob muck\nac 2d 3d 4c 6d\n5s 5d 5h kd 4d\nas ad qs qd js\n"
STUD = "as 9d 3c kh 7s td\nc r3 c f c c c\n2s 9h 4d kd th\nb2 c\n"

SCREENS = {
    "welcome": (None, None, "", (80, 24)),
    "table-small": ("train", SIX, TRAIN + "c r5", (80, 24)),
    "table-felt": ("train", SIX, TRAIN + "c r5", (120, 36)),
    "table-ten": ("holdem", TEN, "\n\nas td 7h\nb3 c\nb50\n", (80, 24)),
    "table-two": ("anaconda", "Ann,Bob", "\n\n", (120, 36)),
    "stud-large": ("seven-card-stud, deuces wild", SIX, STUD, (200, 50)),
    "showdown-small": ("train", SIX, TRAIN + TO_THE_END + HANDS, (80, 24)),
    "showdown-large": ("train", SIX, TRAIN + TO_THE_END + HANDS, (200, 50)),
    "picker": (None, SIX, "wagon", (120, 36)),
    "lookup": ("train", SIX, TRAIN + "?", (80, 24)),
    "commands": ("train", SIX, "/re", (80, 24)),
    "light": ("seven-card-stud", SIX, "/theme light\n/theme four-colour\n" + STUD, (120, 36)),
    "ascii": ("train", SIX, "/theme high-contrast\n/theme ascii\n" + TRAIN, (80, 24)),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, snap_compare):
    game, players, typed, size = SCREENS[name]
    app = DealerApp(Table(game, players).session if players else Session())

    async def type_it(pilot):
        for key in key_events(typed):
            app.post_message(key)
        await pilot.pause(0.1)

    assert snap_compare(app, terminal_size=size, run_before=type_it)
