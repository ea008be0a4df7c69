"""Starting a game file in the user's folder."""

from collections.abc import Callable, Collection
from pathlib import Path

from dealer.base import files, home
from dealer.base.errors import BadFile, NotAllowed
from dealer.base.money import Unit
from dealer.base.text import capital, quoted, slug, tidy
from dealer.games.inventing import invented
from dealer.games.loading.catalogue import Catalogue
from dealer.games.loading.game_file import FORMAT, Raw
from dealer.games.loading.options import COMMON, read_value
from dealer.games.model.game import Game
from dealer.games.model.words import MOST_NAME, MOST_TEXT, as_written
from dealer.games.pages import glossary
from dealer.games.pages.schema import schema_text

SCHEMA_FILE = "game.schema.json"
# Windows keeps these for devices, whatever follows the dot.
_DEVICES = {"con", "prn", "aux", "nul"} | {f"{p}{n}" for p in ("com", "lpt") for n in range(10)}
# These mean something else where a game is named.
RESERVED = {"again", "all", "favourites", "random", "same", "same-again", "surprise", "surprise-me"}
_STARTER: Raw = {
    "summary": "Five cards each, one draw, and the best hand wins.",
    "players": {"min": 2, "max": 8},
    "steps": [
        {"do": "deal", "down": 5},
        {"do": "bet"},
        {"do": "draw", "most": 3},
        {"do": "bet"},
    ],
    "showdown": {"pays": "high", "wild": "none"},
}
_HEADING = f"""\
#:schema ./{SCHEMA_FILE}
# After a change, `dealer check GAME` finds faults and `dealer demo GAME` deals it.
# Every word that a file may use is in docs/vocabulary.md.
"""


def _as_toml(tables: Raw) -> str:
    from dealer.games.game_text import as_toml  # tomlkit is large, and few nights write a game

    return as_toml(tables)


def free_path(catalogue: Catalogue, name: str) -> Path:
    """Where a new game of this name goes. No file is ever written over."""
    game_id = slug(name)
    if not game_id or len(name) > MOST_NAME or len(game_id.encode()) > 200:
        raise NotAllowed(
            f"{quoted(name)} cannot name a game. Use 1 to {MOST_NAME} letters and digits."
        )
    is_built_in = (
        catalogue.rotation(name) or glossary.explain(name) or game_id.split("-")[0] == "free"
    )
    if game_id in _DEVICES | RESERVED or is_built_in:
        raise NotAllowed(f"{quoted(name)} has another meaning here. Pick another name.")
    folder = home.own("variants")
    # The folder is read afresh, since a file may have come after the catalogue was read.
    if there := files.toml_files(folder).get(game_id):
        raise NotAllowed(
            f"That name is taken: {files.shown(there)} is there already. Pick another."
        )
    if taken := catalogue.id_of(name):
        raise NotAllowed(f"{quoted(name)} is already a name of the game {taken}. Pick another.")
    return folder / f"{game_id}.toml"


def start_game(catalogue: Catalogue, name: str, base: str | None = None) -> Path:
    """Write a commented file that stands alone, with a schema beside it."""
    name, tables = tidy(name), _STARTER
    path = free_path(catalogue, name)
    if base is not None:
        source = catalogue.find(base)
        tables = {key: value for key, value in source.raw.items() if key not in ("name", "aliases")}
        tables["options"] = {
            key: as_written(option)
            for key, option in source.options.items()
            if key in source.mentioned
        }
    text = _HEADING.replace("GAME", path.stem)
    text += _as_toml({"format": FORMAT.current, "name": name} | tables)
    catalogue.try_text(path, text)
    files.write_text(path.with_name(SCHEMA_FILE), schema_text())
    files.write_text(path, text)
    return path


def invented_game(
    catalogue: Catalogue, name: str, words: str, taken_back: Collection[Game] = ()
) -> tuple[Game, Callable[[], None]]:
    """A game that is told in plain words, and the writing of its file.

    `taken_back` are inventions that were undone. The name of one is free again, unless its file
    has been edited.
    """
    name = tidy(name)
    path = catalogue.own.get(slug(name))
    is_taken_back = path and catalogue.find(slug(name)).plain in taken_back
    path = path if path and is_taken_back else free_path(catalogue, name)
    text = _as_toml(invented(catalogue, name, tidy(words)))
    try:
        game = catalogue.try_text(path, text).plain
    except BadFile as fault:  # there is no file yet, to have a line or a table
        raise NotAllowed(capital(fault.cause)) from None
    return game, lambda: files.write_text(path, text)


def twisted_game(catalogue: Catalogue, name: str, game: Game, unit: Unit) -> Callable[[], None]:
    """Check a game that is another as it was played, and return the writing of its file."""
    name = tidy(name)
    path, source = free_path(catalogue, name), catalogue.find(game.id)
    options = source.options | COMMON
    text = _as_toml(
        {
            "format": FORMAT.current,
            "extends": source.id,
            "name": name,
            "summary": game.as_called[: MOST_TEXT - 1] + ".",
            "set": {
                key: read_value(key, options[key], it, unit) for key, it in game.twists.items()
            },
        }
    )
    catalogue.try_text(path, text)
    return lambda: files.write_text(path, text)
