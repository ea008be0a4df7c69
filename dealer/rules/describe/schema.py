"""A JSON Schema of game files, for editors, made from the types that the files are read into."""

import json
from typing import Any

import msgspec

from dealer.ranking.rankings import RANKINGS
from dealer.rules.describe.meanings import meaning
from dealer.rules.loading.faults import NOT_WRITTEN
from dealer.rules.loading.game_file import CARD_WORDS, FORMAT, MOST_OPTIONS, REFERENCE
from dealer.rules.loading.options import COMMON, as_typed, table_of
from dealer.rules.model.game import Game, Option
from dealer.text import hyphenated

Schema = dict[str, Any]
_DEFINED = "#/definitions/"
_CARDS = {"type": ["string", "integer", "array"], "items": {"type": ["string", "integer"]}}
_RANKING = {"enum": list(RANKINGS)}
# Where a file may say more, or less, than the type does.
_INSTEAD: dict[tuple[str, str], Schema] = {
    ("showdown", "high"): _RANKING,
    ("side", "ranking"): _RANKING,
    # Editors read draft 7, which has no prefixItems.
    ("option", "range"): {
        "type": "array",
        "items": {"type": "integer"},
        "minItems": 2,
        "maxItems": 2,
    },
}


def _or_option(schema: Schema) -> Schema:
    """Any value may be left to an option. A list's entries may be, too."""
    kinds = schema.get("anyOf", [schema])
    kinds = [_entries(kind) for kind in kinds if kind.get("type") != "null"]
    return {"anyOf": [*kinds, {"$ref": _DEFINED + "ByOption"}]}


def _entries(kind: Schema) -> Schema:
    inner = [key for key in ("items", "additionalProperties") if isinstance(kind.get(key), dict)]
    return kind | {key: _or_option(kind[key]) for key in inner}


def _setting(table: str, word: str, typed: Schema) -> Schema:
    kind = {key: value for key, value in typed.items() if key != "default"}
    is_cards = word in CARD_WORDS and (table, word) != ("rule", "on")
    kind = _CARDS if is_cards else _INSTEAD.get((table, word), kind)
    if (table, word) == ("game", "board"):
        kind = {"anyOf": [*kind["anyOf"], {"enum": ["none"]}]}
    elif (table, word) == ("showdown", "pool"):
        kind = {"anyOf": [kind, kind["items"]]}
    elif word in COMMON and word != "wild" and table == table_of(word):
        kind = {"anyOf": [kind, {"enum": list(COMMON[word].values)}]}
    default = {"default": typed["default"]} if typed.get("default") is not None else {}
    return {"description": meaning(table, word), **default, **_or_option(kind)}


def _table(name: str, typed: Schema) -> Schema:
    words = {
        word: _setting(name, word, kind)
        for word, kind in typed["properties"].items()
        if (word != "do" or name == "rule") and word not in NOT_WRITTEN.get(name, ())
    }
    is_step = "do" in typed["properties"] and name != "rule"
    if is_step:
        words = {"do": {"const": name, "description": meaning(name)}} | words
    if is_step or name in (
        "side",
        "trigger",
        "ruling",
        "wild",
        "value",
        "house-hand",
        "rule",
        "bonus",
        "rate",
    ):
        words["when"] = {"type": "string", "description": meaning("any", "when")}
    return {
        "description": meaning(name) or meaning("game", name),
        "type": "object",
        "properties": words,
        "required": [word for word in typed.get("required", ()) if word in words],
        "additionalProperties": False,
    }


def _word_for(class_name: str, typed: Schema) -> str:
    tag = typed["properties"].get("do")
    return str(tag["enum"][0]) if tag and "enum" in tag else hyphenated(class_name)


def game_schema() -> Schema:
    _, typed = msgspec.json.schema_components([Game, Option], ref_template=_DEFINED + "{name}")
    defined = {name: _table(_word_for(name, table), table) for name, table in typed.items()}
    defined["ByOption"] = {
        "anyOf": [
            {"type": "string", "pattern": f"^{REFERENCE.pattern}$"},
            {
                "type": "object",
                "properties": {"by": {"type": "string", "description": meaning("any", "by")}},
                "required": ["by"],
            },
        ]
    }
    game = defined.pop("Game")
    settable = {
        name: {"description": option.about}
        | (_CARDS if name == "wild" else {"examples": [as_typed(str(v)) for v in option.values]})
        for name, option in COMMON.items()
    }
    of_the_file: Schema = {
        "format": {"enum": list(range(1, FORMAT.current + 1))},
        "extends": {"type": "string"},
        "changes": {"type": "array", "items": {"type": "object"}},
        "options": {
            "type": "object",
            "maxProperties": MOST_OPTIONS,
            "additionalProperties": {"$ref": _DEFINED + "Option"},
        },
        "set": {
            "type": "object",
            "properties": settable,
            "additionalProperties": {"type": ["string", "integer", "boolean"]},
        },
    }
    for word, kind in of_the_file.items():
        game["properties"][word] = {"description": meaning("game", word), **kind}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A dealer game file",
        **game,
        "required": ["name"],
        "anyOf": [{"required": ["steps"]}, {"required": ["extends"]}],
        "definitions": defined,
    }


def schema_text() -> str:
    return json.dumps(game_schema(), indent=1) + "\n"
