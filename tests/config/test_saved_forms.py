"""Settings and themes as editors and web pages leave them."""

import pytest

from dealer.base import home as places
from dealer.config import settings, themes


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


@pytest.mark.parametrize("space", ["\xa0", "\u202f"])
def test_a_no_break_space_is_a_space(space):
    write(places.settings(), 'theme = "light" # mine\n'.replace(" ", space).encode())
    write(places.own("themes") / "mine.toml", 'felt = "#102040"\n'.replace(" ", space).encode())
    assert settings.read().theme == "light"
    assert settings.save(["currency"], "$").theme == "light"
    assert themes.load("mine").felt == "#102040"


def test_settings_in_another_code_page_are_read():
    write(places.settings(), '# тема\ntheme = "light" # светлая\n'.encode("cp1251"))
    assert settings.read().theme == "light"
