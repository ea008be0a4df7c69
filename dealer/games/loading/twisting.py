"""Putting a set of twists on a game, in our own order, and checking the result as a file is."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import combinations

from msgspec import ValidationError, convert
from msgspec.structs import replace

from dealer.base.errors import BadFile, NotAllowed, Refused
from dealer.base.money import AMOUNT, Unit
from dealer.base.text import capital, quoted
from dealer.games.loading.branches import check_branches
from dealer.games.loading.setting import Setting
from dealer.games.loading.validate import validate
from dealer.games.model import steps as do
from dealer.games.model.game import Game
from dealer.games.model.plan import fit, seats
from dealer.games.model.words import as_written
from dealer.games.model.written import WrittenGame
from dealer.games.twists import TWISTS, Asked, Unsuited
from dealer.games.twists.base import Twisted


def joined(*values: str) -> str:
    """Of a twist that adds up, in an order that does not depend on how they were said."""
    return ";".join(
        sorted({part.strip() for value in values for part in value.split(";") if value})
    )


def added_up(earlier: Mapping[str, str], later: Mapping[str, str]) -> dict[str, str]:
    """The later take the place of the earlier, save where a twist adds up."""
    both = (name for name in earlier if name in later and name in TWISTS and TWISTS[name].adds_up)
    return {**earlier, **later} | {name: joined(earlier[name], later[name]) for name in both}


def _in_order(twists: Mapping[str, str]) -> Iterator[Setting]:
    for name, twist in TWISTS.items():
        if name in twists:
            values = joined(twists[name]).split(";") if twist.adds_up else [twists[name]]
            yield from (Setting(name, value) for value in values)


def plays_alike(one: Game, other: Game) -> bool:
    def play(game: Game) -> list[object]:
        wilds = [wild for wild in game.showdown.wilds if not wild.has_only("named")]
        showdown = replace(game.showdown, wilds=tuple(wilds), table_wilds=())
        return [game.steps, game.rules, showdown, game.deck, game.carry, game.blinds, game.opens]

    return play(one) == play(other) and all(
        map(plays_alike, one.branches.values(), other.branches.values())
    )


def _apply(game: Game, asked: Asked) -> Twisted:
    apply = TWISTS[asked.name].apply
    twisted = apply(game, asked)
    if not game.branches or twisted.game is game:
        return twisted
    branches = dict(game.written.branches)
    for value, branch in game.branches.items():
        with suppress(Unsuited):  # such as a qualifier, where it turns out to be played for high
            branches[value] = apply(branch, asked).game.written
    return twisted._replace(game=twisted.game.changed(branches=branches))


def _checked(game: Game) -> Game:
    convert(as_written(game.written), WrittenGame)  # as a night will have to read it back
    for each in (game, *game.branches.values()):
        validate(each)
        if each.carry.needs_scoop and each.has(do.Declare) and not each.showdown.both_ways:
            raise Unsuited("lets a player declare only one way, so nobody could win both")
    try:
        if game.branches:
            check_branches(game)
    except BadFile:
        way = f"{game.decided_option}={next(iter(game.branches))}"
        raise Unsuited(
            f"is settled during the hand. For that twist, call it with, say, {way}"
        ) from None
    if not seats(game):
        raise Unsuited(
            f"would run out of cards: with two players, {fit(game, game.players.min)[1]}"
        )
    return game


def _with(game: Game, twists: list[Setting], unit: Unit) -> Game:
    """Those that change nothing are taken, and left out of the game's title."""
    plain, values, words = game, dict(game.twists), dict(game.twist_words)
    try:
        for at, (name, value) in enumerate(twists):
            is_first = not at or twists[at - 1].name != name
            twisted = _apply(game, Asked(name, value, unit, is_first))
            if not plays_alike(game, twisted.game):
                game, value, is_more = twisted.game, twisted.value or value, name in values
                values[name] = f"{values[name]};{value}" if is_more else value
                words[name] = f"{words[name]}, {twisted.words}" if is_more else twisted.words
        return game if game is plain else _checked(game).changed(twists=values, twist_words=words)
    except Unsuited as why:
        raise NotAllowed(f"{game.name} {why}.") from None
    except BadFile as fault:
        raise NotAllowed(f"{game.name} cannot be played so. {capital(fault.cause)}") from None
    except ValidationError:
        raise NotAllowed(f"That is more than {game.name} can take.") from None


def _words(game: Game, twist: Setting, unit: Unit) -> str:
    return quoted(_apply(game, Asked(*twist, unit)).words, 60)


def twisted(game: Game, twists: Mapping[str, str], unit: Unit) -> Game:
    """Where each suits the game alone, the refusal names the two that clash."""
    every = list(_in_order(twists))
    try:
        return _with(game, every, unit)
    except NotAllowed as refusal:
        alone = [each for each in every if _suits(game, [each], unit)]
        for pair in combinations(alone if alone == every else (), 2):
            if not _suits(game, list(pair), unit):
                first, second = (_words(game, each, unit) for each in pair)
                raise NotAllowed(
                    f"{first} and {second} do not go together. Say one of them."
                ) from None
        raise refusal


def _suits(game: Game, twists: list[Setting], unit: Unit) -> bool:
    with suppress(Refused):
        return bool(_with(game, twists, unit))
    return False


def in_chips(name: str, value: str, unit: Unit) -> str:
    """A value as a file has it."""
    amounts = rf"^{AMOUNT}$" if name == "cap" else rf"(?:(?<=price:)|(?<=cap:)){AMOUNT}(?![\w-])"
    return value if name == "own-rule" else re.sub(amounts, lambda it: str(unit.read(it[0])), value)
