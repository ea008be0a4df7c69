"""The line at which a game is called: it deals a call, an invention, a rotation or a surprise."""

import random
import re
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from dealer.base.errors import NotAllowed, NotUnderstood, Refused, TwoMeanings, UnknownGame
from dealer.base.text import folded, listed
from dealer.config.library import Library
from dealer.games.loading.bomb_pot import as_bomb_pot
from dealer.games.model.call import Call
from dealer.games.model.game import Game
from dealer.games.model.steps import Flip
from dealer.games.search.game_list import game_list
from dealer.language import stakes
from dealer.language.call_reading import (
    Heard,
    line_of,
)
from dealer.language.calls import free_call, game_of, hear, parse_call, rotation_named, stakes_of
from dealer.language.draft import Draft
from dealer.language.finding_games import find
from dealer.language.inventing import invention
from dealer.language.line_kinds import is_invention
from dealer.language.remembering import Wanted, told_of, wanted_in
from dealer.language.stake_names import TABLE_KEYS
from dealer.language.straddling import straddle
from dealer.night import events as at_table
from dealer.night.table import Rotation
from dealer.tournament.language import dealing

_SURPRISE = ("surprise", "surprise me", "random")
_PROPOSAL = re.compile(
    r"(?i)\b(shall we|(can|could) we (do|try|have)|any(one|body) (for|up for|fancy)|how about"
    r"|what (do you )?say|why (don.?t we|not)|who.?s (up for|in|light)|any questions|ready\?)"
)


def deal(draft: Draft, call: Call, unsaved: Game | None = None) -> None:
    table, library = draft.night.table, draft.library
    for_stakes = {} if unsaved else stakes_of(library, call)
    if fixed := set(TABLE_KEYS) & set(for_stakes):
        raise NotAllowed(f"{min(fixed)} is the whole table's. Change it with /stakes.")
    game = unsaved or game_of(library, call, table.unit)
    plain = replace(call, twists={k: v for k, v in call.twists.items() if k != "orbit"})
    if table.tournament:
        dealing.deal(draft, plain, game, for_stakes)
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
    draft.do(at_table.Called(plain, game, called))


def invent(draft: Draft, line: str) -> None:
    made = invention(draft.library.catalogue, line, draft.unit)
    deal(draft, Call(made.game.id, made.game.name), made.game)
    draft.keep_game(made.write)
    draft.say(made.said)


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
    calls = tuple(parse_call(library, line, draft.unit) for line in lines)
    for call in calls:
        if "orbit" in call.twists:
            raise NotUnderstood(
                "Say orbit once, at the end of the list: /rotation razz, train orbit."
            )
        game_of(library, call, draft.unit)
    return Rotation(calls, orbits=bool(by_orbit or (named and not by_hand)))


def _starts_with_a_game(library: Library, line: str) -> bool:
    """Such as Free Enterprise, which is not the word "free"."""
    heard = line_of(library.catalogue, line)
    return any(not found.cost for found in heard.slot("game", 0))


def read_call(draft: Draft, line: str) -> None:
    table, library, said = draft.night.table, draft.library, " ".join(line.lower().split())
    if said in ("=", "same", "again") and table.recent:
        deal(draft, table.recent[0])
    elif is_invention(line) and not _starts_with_a_game(library, line):
        invent(draft, line)
    elif said in _SURPRISE:
        deal(draft, surprise(draft))
    elif said.split()[0] == "free" and not _starts_with_a_game(library, line):
        deal(draft, free_call(library, line.strip()[4:]))
    elif named := rotation_named(library, line):
        rotation = read_rotation(draft, named)
        draft.do(at_table.RotationSet(rotation))
        deal(draft, rotation.calls[0])
    else:
        try:
            heard = hear_at(draft, line)
        except UnknownGame as fault:
            tip = " To deal a game of your own, type free and its name, or invent."
            raise UnknownGame(
                fault.cause, fault.near or _sounds_like(library, line) + tip
            ) from None
        deal(draft, heard.call)
        for name, amount in heard.straddles:
            straddle(draft, name, amount)


def hear_at(draft: Draft, line: str) -> Heard:
    table = draft.night.table
    names = [seat.name for seat in table.seated]
    return hear(draft.library, line, draft.unit, names, next(iter(table.recent), None), draft.pick)


_WELL_KNOWN_SHARE = 0.75


def list_games(draft: Draft, words: str) -> None:
    library, players = draft.library, len(draft.night.table.dealt_in()) or None
    found = partial(find, library, words, lambda: draft.table_games)
    draft.page = lambda: game_list(library.index, found(), players)
    draft.say("Games")


def _sounds_like(library: Library, line: str) -> str:
    found = library.index.described(line) if " " in line.strip() else []
    names = listed((game.name for game, _ in found[:3]), "or")
    return f" It sounds like {names}." if names else ""


def from_the_past(draft: Draft, wanted: Wanted, line: str) -> None:
    """One game is dealt. A question about several is answered, and changes nothing."""
    past = draft.table_games
    if wanted.what == "described":
        list_games(draft, line)
        return
    if wanted.what == "unplayed":
        deal(draft, surprise(draft, but_for=past.ids))
        return
    calls = wanted.calls(past)
    if wanted.is_a_question:
        draft.say(told_of(wanted, calls))
        draft.is_answer = True
    elif not calls:
        raise NotAllowed(f"{told_of(wanted, calls)}.")
    else:
        most = [each for each in calls if each.callers.total() == calls[0].callers.total()][:4]
        deal(draft, most[draft.pick([each.title for each in most]) if most[1:] else 0].call)


def asked_of_the_past(draft: Draft, line: str) -> Wanted | None:
    return wanted_in(line, lambda: [*{*draft.everyone, *draft.table_games.dealers}])


def surprise(draft: Draft, but_for: Collection[str] = ()) -> Call:
    table = draft.night.table
    players, recent = len(table.dealt_in()), {call.game for call in table.recent}
    index = draft.library.index
    games = [game for game in index.games if game.fit(players) == "fits" and players <= game.most]
    if not (games := [game for game in games if game.id not in but_for]):
        raise NotAllowed(f"No {'new ' if but_for else ''}game fits {players} players.")
    # Seeded by the moment, so that the preview and the answer agree.
    lot = random.Random(f"{draft.timeline.path} {table.hands} {len(draft.timeline.undone)}")
    games = [game for game in games if game.id not in recent] or games
    well_known = list(filter(index.is_well_known, games))
    game = lot.choice(well_known if well_known and lot.random() < _WELL_KNOWN_SHARE else games)
    return Call(game.id, game.name)


def is_proposed(draft: Draft, line: str) -> bool:
    """Whether a question is only a polite call with a twist: "Shall we have razz, twos wild?" """
    with suppress(Refused):
        return bool(_PROPOSAL.search(line) and hear_at(draft.trial(), line).call.twists)
    return False


def is_a_call(draft: Draft, line: str) -> bool:
    """Whether a line in the middle of a hand is a whole call, and nothing like an answer."""
    is_worded = re.search(r"[a-z]{3}|^\d+-\d\d$", line.lower())  # 7-27 is a game too
    if len(line) < 4 or draft.night.table.tournament or not is_worded:
        return False
    if is_invention(line) or rotation_named(draft.library, line):
        return True
    try:
        is_a_name = folded(line) in map(folded, draft.seated) and " " not in line
        return not is_a_name and bool(hear_at(draft.trial(), line))
    except TwoMeanings:
        return True
    except Refused:
        return False
