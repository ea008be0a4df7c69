"""Calling a game: `seven-card stud, high-low, declare, deuces wild`."""

import random
import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from dealer.base.errors import NotAllowed, NotUnderstood, UnknownGame
from dealer.base.money import Unit
from dealer.base.rows import Row
from dealer.base.text import did_you_mean, quoted, slug, tidy
from dealer.config.library import Library
from dealer.config.settings import EVERY_GAME
from dealer.games.loading.bomb_pot import as_bomb_pot
from dealer.games.loading.free_game import free_source
from dealer.games.loading.game_file import NONE
from dealer.games.loading.options import senseless
from dealer.games.model.game import Game
from dealer.games.model.steps import Flip
from dealer.games.model.words import MOST_NAME
from dealer.games.own_games import invented_game
from dealer.games.pages import glossary
from dealer.language import stakes, wagers
from dealer.language.call_words import FILLERS
from dealer.language.draft import Draft
from dealer.language.line_kinds import is_invention
from dealer.language.loose_calls import hear_call, hear_twists
from dealer.language.twists import (
    is_of_wild_cards,
    leading_twist,
    read_twists,
    two_ways,
    with_low_played,
)
from dealer.night import events as at_table
from dealer.night.table import Call, Rotation
from dealer.storage.timeline import Timeline
from dealer.tournament.language import dealing

_AGAIN = ("=", "same", "again", "same again")
_SURPRISE = ("surprise", "surprise me", "random")
_HIGH_LOW = r"(?i)\bhi(?:gh)?[ /-]?low?\b"
MOST_NAME_WORDS = 8
MOST_NAME_PARTS = 3
MOST_LEADING_TWISTS = 4


def split_name(library: Library, line: str) -> tuple[str, str]:
    """A game's name, and the twists beside it."""

    def is_game(name: str) -> bool:
        return "=" not in name and library.catalogue.id_of(name) is not None

    first, _, rest = line.partition(",")
    # A name may have commas of its own, but "omaha, high-low" is Omaha with a twist.
    most_parts = 1 if leading_twist(rest.lower().strip()) else MOST_NAME_PARTS
    for count in range(most_parts, 0, -1):
        if is_game(name := ",".join(line.split(",")[:count])):
            return name, line[len(name) + 1 :]
    # Twists may come first: "no limit holdem", "deuces wild five-card draw".
    said = name = first.lower().strip()
    for _ in range(MOST_LEADING_TWISTS):
        if leading := leading_twist(name):
            name = leading[1].strip()
            # With no board it can be no bomb pot: "bomb pot lowball" is Bomb Pot, played for low.
            if is_game(name) and ("bomb" not in said or library.catalogue.find(name).plain.flips):
                return name, f"{said.removesuffix(name)}, {rest}"
    ends = [word.end() for word in re.finditer(r"\S+", line)][:MOST_NAME_WORDS]
    for end in reversed(ends):
        if is_game(line[:end]):
            return line[:end], line[end:]
    return re.split(r",| \S+=", line)[0], ""


def parse_call(library: Library, line: str) -> Call:
    call = _name_and_twists(library, line)
    # "High-low" may have been read as part of the game's name.
    if call.twists.get("pays") in ("high", "low") and re.search(_HIGH_LOW, line):
        raise two_ways(call.name)
    return call


def _name_and_twists(library: Library, line: str) -> Call:
    """A name and its twists, if it reads so; else as it is really said."""
    name, rest = split_name(library, line)
    try:
        if is_of_wild_cards(first := line.partition(",")[0]) and name.strip() != first.strip():
            raise NotUnderstood(
                f"{quoted(first)} names no game. Say that first: five card draw, {tidy(first)}."
            )
        source = library.catalogue.find(name.strip())
        call = Call(source.id, source.name, with_low_played(source, read_twists(source, rest)))
    except (UnknownGame, NotUnderstood):
        if heard := hear_call(library.catalogue, line):
            return heard
        raise
    # "chicago low" is Low Chicago, since Chicago itself cannot be played for low.
    is_senseless = list(call.twists) == ["pays"] and senseless(source.plain, "pays")
    return (is_senseless and hear_call(library.catalogue, line)) or call


def game_twists(library: Library, call: Call) -> dict[str, str]:
    """The twists that are about the game, and not about the stakes."""
    own = {} if call.free else library.catalogue.find(call.game).options
    return {k: v for k, v in call.twists.items() if k in own or k not in (*stakes.KEYS, "orbit")}


def game_of(library: Library, call: Call, unit: Unit) -> Game:
    if call.free:
        return free_source(call.name).game(game_twists(library, call), unit=unit)
    return library.game(call.game, game_twists(library, call), unit)


def deal(draft: Draft, call: Call, unsaved: Game | None = None) -> None:
    table, library = draft.night.table, draft.library
    twists = {} if unsaved else game_twists(library, call)
    for_stakes = {k: v for k, v in call.twists.items() if k not in twists and k != "orbit"}
    if fixed := set(stakes.TABLE_KEYS) & set(for_stakes):
        raise NotAllowed(f"{min(fixed)} is the whole table's. Change it with /stakes.")
    game = unsaved or game_of(library, call, table.unit)
    plain = replace(call, twists=twists | for_stakes)
    if table.tournament:
        dealing.deal(draft, plain, game, for_stakes, is_invented=bool(unsaved))
        return
    if call.twists.get("orbit", "no") != "no":
        draft.do(at_table.RotationSet(Rotation((plain,), orbits=True, once=True)))
    called = stakes.with_settings(table.stakes, for_stakes, table.unit)
    is_due = table.is_bomb_due and game.has(Flip) and "bomb-pot" not in for_stakes
    if called.bomb or is_due:
        ante = called.ante if "ante" in for_stakes else called.bomb_ante or 2 * called.big_blind
        game, called = as_bomb_pot(game), replace(called, bomb=True, ante=ante, antes="each")
    elif game.blinds and {"ante", "antes"} & set(for_stakes):
        called = replace(called, ante_with_blinds=True)
    draft.do(at_table.Called(plain, game, called, is_invented=bool(unsaved)))


def free_call(library: Library, text: str) -> Call:
    """A name, and then any twists: after a comma, or plain enough to need none."""
    text = tidy(text).strip(" ,")
    starts = [found.end() for found in re.finditer(",| ", text[: 2 * MOST_NAME])][:MOST_NAME_WORDS]
    for start in starts:
        name, rest = text[:start].strip(" ,"), text[start:]
        if "," in text[start - 1] or re.search(
            r"(?i)wild|hi(?:gh)?[ /-]lo|limit", rest.split(",")[0]
        ):
            with suppress(NotUnderstood):
                source, has_comma = free_source(name), text[start - 1] == ","
                twists = (
                    hear_twists(library.catalogue, source, rest)
                    if has_comma
                    else read_twists(source, rest)
                )
                return Call("free", source.name, with_low_played(source, twists), free=True)
    return Call("free", text[:MOST_NAME] or "Dealer's own", free=True)


def _inventions_taken_back(timeline: Timeline) -> list[Game]:
    events = (event for line in timeline.undone for event in timeline.events(line))
    return [each.game for each in events if isinstance(each, at_table.Called) and each.is_invented]


def invention(library: Library, line: str, timeline: Timeline) -> tuple[Game, Callable[[], None]]:
    name, colon, words = line.strip()[len("invent") :].partition(":")
    if not colon:
        raise NotUnderstood("Name it, then a colon and its steps: invent Moose: deal 5 down, bet.")
    return invented_game(library.catalogue, name, words, _inventions_taken_back(timeline))


def _invent(draft: Draft, line: str) -> None:
    game, write = invention(draft.library, line, draft.timeline)
    deal(draft, Call(game.id, game.name), game)
    draft.keep_game(write)
    draft.say("Kept with your own games")


def rotation_named(library: Library, line: str) -> str | None:
    """The name of a rotation, if a line is that and no more than filler."""
    bare = " ".join(w for w in line.split() if slug(w) not in FILLERS or slug(w) == "and")
    names = (name for name in (line, bare) if not library.catalogue.id_of(name))
    return next(filter(library.catalogue.rotation, names), None)


def rotation_page(library: Library, line: str, unit: Unit, width: int = 79) -> list[Row] | None:
    """Each of its games in brief; None if the line names no rotation."""
    named = rotation_named(library, line)
    if not named:
        return None
    rows = [
        Row(
            f"{named.upper() if named.isalpha() else named}: these games in turn, an orbit of each",
            "title",
        )
    ]
    for each in library.catalogue.rotation(named) or ():
        game = game_of(library, parse_call(library, each), unit)
        rows += [Row(""), *library.page(game, unit).gist(width)]
    return rows


def look_up(library: Library, line: str, unit: Unit, sets: Mapping[str, str] = NONE) -> Game:
    """The game of any call, where a near miss may also have meant a word of the table's."""
    try:
        call = parse_call(library, line)
    except UnknownGame as fault:
        raise UnknownGame(fault.cause, fault.near or did_you_mean(line, glossary.TOPICS)) from None
    game = library.game(call.game, {**game_twists(library, call), **sets}, unit)
    return as_bomb_pot(game) if call.twists.get("bomb-pot") == "yes" else game


def as_house_rule(library: Library, game: str, rule: str) -> str:
    """A rule that is said as a twist, such as "deuces wild", in the form that is saved."""
    if "=" in rule or rule.lower().startswith(("clear", "ruling")):
        return rule
    # Seven-card stud stands for every game: it has the common options, and the bring-in.
    source = library.catalogue.find("seven-card-stud" if game == EVERY_GAME else game)
    twists = hear_twists(library.catalogue, source, rule)
    twists = twists if game == EVERY_GAME else with_low_played(source, twists)
    if twists.get("bring-in-size") == "0":
        twists = {k: v for k, v in twists.items() if k != "bring-in-size"} | {"bring-in": "no"}
    return " ".join(f"{name}={value}" for name, value in twists.items())


def read_rotation(draft: Draft, text: str) -> Rotation:
    """`horse`, or calls with semicolons between them; plain names may have commas."""
    library = draft.library
    text, by_hand = re.subn(r"(?i)\b(?:a|one|each) hand(?: each)?$", "", text)
    text, by_orbit = re.subn(r"(?i)\b(?:an |one |each )?orbits?(?: each)?$", "", text)
    text = text.strip(" ,;")
    named = library.catalogue.rotation(text)
    lines = named or [part for part in text.split(";" if ";" in text else ",") if part.strip()]
    if not 1 <= len(lines) <= 30:
        raise NotUnderstood(
            "List 1 to 30 games: /rotation holdem, razz, train. Or /rotation horse."
        )
    calls = tuple(parse_call(library, line) for line in lines)
    for call in calls:
        if "orbit" in call.twists:
            raise NotUnderstood(
                "Say orbit once, at the end of the list: /rotation razz, train orbit."
            )
        game_of(library, call, draft.unit)
    return Rotation(calls, orbits=bool(by_orbit or (named and not by_hand)))


def read_call(draft: Draft, line: str) -> None:
    line, straddles = wagers.without_straddles(draft, line)
    _read_game(draft, line)
    for name, amount in straddles:
        wagers.straddle(draft, name, amount)


def _read_game(draft: Draft, line: str) -> None:
    table, library, said = draft.night.table, draft.library, " ".join(line.lower().split())
    if said in _AGAIN:
        if not table.recent:
            raise NotAllowed("No game has been called yet tonight.")
        deal(draft, table.recent[0])
    elif is_invention(line) and not library.catalogue.id_of(split_name(library, line)[0]):
        _invent(draft, line)
    elif said in _SURPRISE:
        deal(draft, surprise(draft))
    elif said.split()[0] == "free" and not library.catalogue.id_of(split_name(library, line)[0]):
        deal(draft, free_call(library, line.strip()[4:]))
    elif named := rotation_named(library, line):
        rotation = read_rotation(draft, named)
        draft.do(at_table.RotationSet(rotation))
        deal(draft, rotation.calls[0])
    else:
        try:
            call = parse_call(library, line)
        except UnknownGame as fault:
            tip = " To deal a game of your own, type free and its name, or invent."
            raise UnknownGame(fault.cause, fault.near or tip) from None
        deal(draft, call)


_WELL_KNOWN_SHARE = 0.75


def surprise(draft: Draft) -> Call:
    table = draft.night.table
    players, recent = len(table.dealt_in()), {call.game for call in table.recent}
    index = draft.library.index
    games = [game for game in index.games if game.fit(players) == "fits" and players <= game.most]
    if not games:
        raise NotAllowed(f"No game fits {players} players.")
    # Seeded by the moment, so that the preview and the answer agree.
    lot = random.Random(f"{draft.timeline.path} {table.hands} {len(draft.timeline.undone)}")
    games = [game for game in games if game.id not in recent] or games
    well_known = list(filter(index.is_well_known, games))
    game = lot.choice(well_known if well_known and lot.random() < _WELL_KNOWN_SHARE else games)
    return Call(game.id, game.name)


def is_the_next_game(draft: Draft, line: str) -> bool:
    is_a_name = len(line) > 3 and not line[0].isdigit() and not draft.words(line).at_exact_name()
    is_cash = not draft.night.table.tournament
    return is_a_name and is_cash and draft.library.catalogue.id_of(line) is not None
