"""The JSON Schema, judged by an independent validator."""

import tomllib

import pytest
from jsonschema import Draft7Validator

from dealer.games.pages.schema import game_schema
from tests.games.own import DEAL, SOUND, with_steps
from tests.support import ROOT, SAMPLES

SCHEMA = game_schema()
VALIDATOR = Draft7Validator(SCHEMA)


def test_it_is_a_schema_and_describes_every_word():
    Draft7Validator.check_schema(SCHEMA)
    for name, table in {"Game": SCHEMA, **SCHEMA["definitions"]}.items():
        for word, setting in table.get("properties", {}).items():
            assert setting["description"], f"Add {name}'s {word} to rules/meanings.py"


def test_every_game_validates():
    paths = [*(ROOT / "variants").glob("*/*.toml"), *(SAMPLES / "variants").glob("*.toml")]
    invalid = [p.name for p in paths if not VALIDATOR.is_valid(tomllib.loads(p.read_text("utf-8")))]
    assert len(paths) > 100
    assert invalid == []


@pytest.mark.parametrize(
    "text",
    [
        'name = "No steps"',
        f"steps = [{DEAL}]",
        "format = 2\n" + SOUND,
        SOUND + 'id = "mine"',
        SOUND + "players.max = 14",
        SOUND + 'showdown.pays = "middle"',
        SOUND + 'showdown.sides = [{ ranking = "best" }]',
        SOUND + "options.big.about = 'No values'",
        SOUND + 'triggers = [{ on = "3" }]',
        with_steps('{ do = "deel" }'),
        with_steps('{ do = "deal", dwon = 5 }'),
        with_steps('{ do = "deal", down = "five" }'),
        with_steps('{ do = "deal", down = { big = 5 } }'),
        with_steps('{ do = "bet", times = 31 }'),
        with_steps('{ do = "bet", when = 3 }'),
        with_steps('{ do = "flip", slots = [1] }'),
    ],
)
def test_a_faulty_game_does_not(text):
    assert not VALIDATOR.is_valid(tomllib.loads(text))
