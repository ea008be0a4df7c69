"""The rules page, made from a game's file so that it cannot disagree with the dealing."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from dealer.base.money import ONE_CHIP, Unit
from dealer.base.rows import Row, Style, wrapped
from dealer.base.text import capital, listed
from dealer.games.loading import options as opt
from dealer.games.loading.game_file import Source
from dealer.games.loading.offers import on_offer
from dealer.games.model.game import Game
from dealer.games.model.plan import flip_numbers, outline, rounds, seats
from dealer.games.model.setting_up import Option, Ruling
from dealer.games.model.traits import traits
from dealer.games.pages.facts import facts

_SOME_TWISTS = 4
_SOURCES = {"filled in": "our choice", "house": "this table"}


class Switch(NamedTuple):
    name: str
    value: str
    values: list[str]
    about: str
    source: str
    called: list[str]  # each value as a dealer says it, the one in force first


def game_json(game: Game) -> dict[str, Any]:
    """What both a list of games and a game's own page say of it."""
    counts = seats(game)
    return {
        "id": game.id,
        "name": game.name,
        "aliases": list(game.aliases),
        "summary": game.summary,
        "traits": traits(game),
        "players": {"min": min(counts, default=0), "max": max(counts, default=0)},
    }


class Page(NamedTuple):
    game: Game
    steps: list[str]
    picture: list[str]
    facts: dict[str, str]
    options: list[Switch]
    rulings: list[Ruling]
    twists: list[str]  # the common options that this game takes
    twist_words: list[str]

    def as_json(self) -> dict[str, Any]:
        game = self.game
        return game_json(game) | {
            "steps": self.steps,
            "betting_rounds": rounds(game),
            "board": self.picture,
            "facts": self.facts,
            "options": [switch._asdict() for switch in self.options],
            "rulings": [{"text": each.text, "source": each.source} for each in self.rulings],
            "twists": self.twists,
        }

    def gist(self, width: int = 79, now: int | None = None) -> list[Row]:
        """The part that fits one screen. `now` marks a step."""
        game = self.game
        with_aliases = f"{game.as_called}  (also {', '.join(game.aliases)})"
        title = with_aliases if game.aliases and len(with_aliases) <= width else game.as_called
        rows = [Row(title, "title")]
        rows += [*wrapped(game.summary, width), Row(""), *self._steps(width, now), Row("")]
        for name, fact in self.facts.items():
            rows += wrapped(fact, width, f"{name:<9}")
        return rows

    def _steps(self, width: int, now: int | None) -> list[Row]:
        """The steps, with the board beside them where there is room and else below."""
        room = width - max(map(len, self.picture), default=-2) - 2
        beside = self.picture and room >= 42
        rows = []
        for number, step in enumerate(self.steps):
            arrow = "▸" if number == now else " "
            if len(step) > width and number and step == self.steps[number - 1]:
                step = "The same again"
            style: Style = "now" if number == now else "plain"
            rows += wrapped(step, room if beside else width, f"{arrow}{number + 1:>2}. ", style)
        if not beside:
            return rows + [Row(f"  {line}") for line in self.picture]
        left = max(len(row.text) for row in rows) + 2
        rows += [Row("")] * (len(self.picture) - len(rows))
        for at, line in enumerate(self.picture):
            rows[at] = Row(f"{rows[at].text:{left}}{line}", rows[at].style)
        return rows

    def rows(self, width: int = 79, now: int | None = None) -> list[Row]:
        rows = self.gist(width, now)
        if self.options:
            rows += [Row(""), Row("Ways to play it", "heading")]
        for switch in self.options:
            now_, *others = switch.called
            ways = listed((f'"{each}"' for each in others), "or")
            choice = f"{capital(now_)}." + (f" Or call it with {ways}." if others else "")
            rows += wrapped(choice, width, _mark(switch.source))
            rows += wrapped(switch.about, width, _mark(""), "dim")
        if self.rulings:
            rows += [Row(""), Row("Rulings", "heading")]
        for ruling in self.rulings:
            rows += wrapped(ruling.text, width, _mark(ruling.source))
        if self.twist_words:
            more = ", ".join([*self.twist_words, "and other twists"])
            rows += [Row(""), *wrapped(more, width, "You can add: ", "dim")]
        return rows


def _mark(source: str) -> str:
    return f" {_SOURCES.get(source, source):<11}"


def _picture(game: Game) -> list[str]:
    """The board, with each card numbered by its flip."""
    numbers, layout = flip_numbers(game), game.layout
    lines = [""] * (max((slot.row for slot in layout.slots), default=-1) + 1)
    for index, slot in enumerate(layout.slots):
        lines[slot.row] = lines[slot.row].ljust(2 * slot.column) + f"[{numbers[index]}]"
    return lines


def _values(name: str, option: Option) -> list[str]:
    if option.amount:
        return [*(v for v in map(str, option.values) if not v.isdigit()), "any amount"]
    if option.range or name == "wild":
        return [opt.say_values(name, option)]
    return list(map(str, option.values))


def _other_ways(name: str, option: Option, now: str) -> list[str]:
    ways = [opt.in_words(name, option, value) for value in opt.other_values(option, now)]
    return [way for way in dict.fromkeys(ways) if way != opt.in_words(name, option, now)]


def page(
    game: Game,
    source: Source | None = None,
    house: Sequence[str] = (),
    house_rulings: Sequence[str] = (),
    unit: Unit = ONE_CHIP,
    players: int | None = None,
) -> Page:
    """`house` names the options that the table has made its own."""
    own = source.options if source else {}
    options = []
    for name, option in (own | opt.COMMON).items():
        is_house = name in house and (name in own or not opt.senseless(game, name))
        is_fixed = len(option.values) == 1 and not (option.range or option.amount or name == "wild")
        if (name in own or is_house or name in game.twists) and not is_fixed:
            default = opt.default_of(option, unit) if name in own else opt.common_value(game, name)
            values = _values(name, option)
            mark = "house" if is_house or name in game.twists else option.source
            value = game.twists.get(name, default)
            called = [
                game.twist_words.get(name) or opt.in_words(name, option, value),
                *_other_ways(name, option, value),
            ]
            options.append(Switch(name, value, values, option.about, mark, called))
    offers = on_offer(source, game, unit) if source else ()
    more = (words for words in offers if not any(words in each.called for each in options))
    return Page(
        game,
        outline(game, unit.say, remarks=True),
        _picture(game),
        facts(game, unit.say, players),
        options,
        [*(Ruling(text, "house") for text in house_rulings), *game.rulings],
        [name for name in opt.COMMON if not opt.senseless(game, name)],
        list(islice(more, _SOME_TWISTS)),
    )
