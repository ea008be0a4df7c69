"""A game's tables as the text of its file, with what each word means beside it."""

from decimal import Decimal
from typing import Any

import tomlkit

from dealer.games.loading.game_file import Raw
from dealer.games.pages.schema import table_called

_TABLES = ("deck", "board", "showdown", "carry", "options", "set", "twists")


def _item(value: Any) -> Any:
    """On one line, as the games that come with the program have it."""
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _item(each) for key, each in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array
    if isinstance(value, Decimal):
        return tomlkit.value(str(value))
    return tomlkit.string(value, multiline="\n" in value) if isinstance(value, str) else value


def _fill(table: Any, name: str, settings: Raw) -> None:
    """Each word has its meaning above it, and each step beside it."""
    for key, value in sorted(
        settings.items(), key=lambda each: name == "game" and each[0] in _TABLES
    ):
        if about := table_called(name).get("properties", {}).get(key):
            if name == "game":
                table.add(tomlkit.nl())
            table.add(tomlkit.comment(about["description"]))
        if name == "game" and key in _TABLES and isinstance(value, dict):
            _fill(inner := tomlkit.table(), key, value)
            table.add(key, inner)
        elif key == "steps":
            table.add(key, steps := tomlkit.array())
            for step in value:
                steps.add_line(
                    _item(step), comment=table_called(str(step.get("do"))).get("description")
                )
            steps.add_line(indent="")
        else:
            table.add(key, _item(value))


def as_toml(tables: Raw) -> str:
    _fill(document := tomlkit.document(), "game", tables)
    return tomlkit.dumps(document)
