"""No word is ignored: change it in a game that has it, and the play changes or the file is refused.

The play is all that a table meets but the prose: who is asked what, the cards that move, the
chips, and the hands that are read. The games of `samples/words` have the words that no other does.
"""

import shlex
from collections import defaultdict
from functools import cache
from itertools import islice
from unittest import mock

import msgspec
import msgspec.inspect as types
import pytest
from msgspec.structs import fields, replace

from dealer.config.library import Library
from dealer.engine.state.instructions import Do, ReadOut, WatchFor, Whether
from dealer.errors import Refused
from dealer.rules.loading.branches import check_branches
from dealer.rules.loading.catalogue import Catalogue
from dealer.rules.loading.faults import NOT_WRITTEN
from dealer.rules.loading.game_file import Source
from dealer.rules.loading.validate import validate
from dealer.rules.model.game import Game
from dealer.rules.model.plan import seats
from dealer.rules.model.steps import ForPlayers, Step
from dealer.simulate.demo import Demo
from tests.rules.describe.test_vocabulary import tables
from tests.rules.test_worked_deals import DEALS
from tests.support import SAMPLES, dealer

# These are for the reader, or for typing, and the tests of pages and answers have them.
PROSE = {
    "Game": "name summary source aliases tags rulings players", "Players": "min max",
    "Ruling": "text source", "Step": "say", "Say": "text", "Board": "picture groups names entry",
    "HouseHand": "name", "InOrOut": "in_turn",
}  # fmt: skip
CATALOGUE = Catalogue(own=False)
MOST_GAMES, MOST_SEEDS = 6, 40


def owner(kind, word):
    """A word that all steps share is tried once, and so is one of all selectors."""
    found = [each for each in kind.__mro__[:-3] if word in each.__struct_fields__][-1]
    return (found if found in (Step, ForPlayers) or found.__name__ == "Selector" else kind).__name__


WORDS = sorted(
    {
        (owner(table.cls, field.name), field.name)
        for table in tables(types.type_info(Game))
        for field in table.fields
        if field.encode_name not in NOT_WRITTEN.get(table.cls.__name__.lower(), ())
    }
    - {(table, word) for table, words in PROSE.items() for word in words.split()}
)


def uses(value, path=()):
    """Each word that is not at its default, with the path to it."""
    if isinstance(value, tuple):
        for at, each in enumerate(value):
            yield from uses(each, (*path, at))
    elif isinstance(value, msgspec.Struct):
        for field in fields(value):
            given = getattr(value, field.name)
            has_factory = field.default_factory is not msgspec.NODEFAULT
            default = field.default_factory() if has_factory else field.default
            if given != default and field.name != "branches":
                yield (
                    (owner(type(value), field.name), field.name),
                    (*path, field.name),
                    default,
                    given,
                )
                yield from uses(given, (*path, field.name))


def changed(value, path, new):
    if not path:
        return new
    at, *rest = path
    if isinstance(at, int):
        return (*value[:at], changed(value[at], rest, new), *value[at + 1 :])
    return replace(value, **{at: changed(getattr(value, at), rest, new)})


@cache
def every_use():
    own = [CATALOGUE.load(path)[1] for path in sorted((SAMPLES / "words").glob("*.toml"))]
    found = defaultdict(list)
    for game in [*own, *CATALOGUE.games]:
        for word, *use in uses(game):
            found[word].append((game, *use))
    return found


def as_played(game, seed):
    library, seen = Library(), []
    with mock.patch.object(Source, "game", lambda *_, **__: game):
        players = seats(game)[-1] if seed % 2 else min(seats(game), key=lambda n: abs(n - 3))
        demo = Demo(library, "holdem", players, seed=seed, lively=seed % 4 > 1)
        while demo.answer is not None and demo.answers < 150:
            night = demo.session.night
            told = [
                e
                for e in night.prompt.about
                if not isinstance(e, Do | ReadOut | WatchFor | Whether)
            ]
            cards = [(p.down, p.up, p.front) for p in night.hand.players] if night.hand else ()
            asked = replace(night.prompt, about=()) if night.hand else night.prompt.kind
            seen.append(repr((asked, told, cards, night.stacks)))
            demo.step()
            if (last := demo.session.night.last) and not demo.session.night.hand:
                names = [[(b.side, b.hand.name) for b in each.best] for each in last.hands]
                seen.append(repr((last.net, names, [award.remarks for award in last.awards])))
    return seen


def as_judged(game):
    with mock.patch.object(Source, "game", lambda *_, **__: game):
        return [
            dealer("showdown", "holdem", *shlex.split(deal["cards"]), "--json").out
            for deal in DEALS
            if deal["game"] == game.id
        ]


def loads(game):
    try:
        validate(game)
        if game.branches:
            check_branches(game)
    except Refused:
        return False
    return bool(seats(game))


def pairs(word):
    """Games with the word, and without. One that has no default gets another game's value."""
    found = every_use()[word]
    for game, path, default, given in found:
        others = (value for *_, value in found if value != given)
        new = next(others, given) if default is msgspec.NODEFAULT else default
        if new != given:
            yield game, changed(game, path, new)


@pytest.mark.parametrize("word", WORDS, ids=[".".join(word) for word in WORDS])
def test_changing_it_changes_the_play(word):
    assert next(pairs(word), None), "no game has this word: add one to samples/words"
    playable = list(islice((pair for pair in pairs(word) if loads(pair[1])), MOST_GAMES))
    tries = ((*pair, seed) for seed in range(MOST_SEEDS) for pair in playable)
    assert (
        not playable
        or any(as_judged(game) != as_judged(other) for game, other in playable)
        or any(as_played(game, seed) != as_played(other, seed) for game, other, seed in tries)
    )
