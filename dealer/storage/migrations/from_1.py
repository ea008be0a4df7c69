"""Format 1 left out every value that was a default, and kept as words what are now values."""

import re
from typing import Any

Fields = dict[str, Any]

_STAKES = {
    "limit": "spread",
    "least": 1,
    "most": 5,
    "raises": 3,
    "ante": 1,
    "antes": "each",
    "ante_with_blinds": False,
    "small_blind": 1,
    "big_blind": 2,
    "bring_in": 1,
    "straddle": False,
    "kill": False,
    "tournament": False,
    "money": True,
    "bank": False,
    "brisk": False,
    "cap_heads_up": False,
    **dict.fromkeys(("straddle_on_button", "half_kill", "one_blind", "dead_button"), False),
    **dict.fromkeys(("missed_blinds", "odd_by_suit", "bomb", "bomb_each_orbit"), False),
    **dict.fromkeys(
        ("restraddles", "kill_pot", "hand_cap", "rake_percent", "rake", "bomb_ante"), 0
    ),
}
_UNIT = {"chip": "1"}
_STEP = {"times": 1, "until": None, "then": None, "say": ""}
_CONDITIONAL = {"if": None, "unless": None}
_FOR_PLAYERS = {"who": None, "may": False, **_CONDITIONAL}
_STEPS: dict[str, Fields] = {
    "deal": {"down": 0, "up": 0, **_FOR_PLAYERS},
    "flip": {"group": "", "each": "", "effect": "none", "fresh": False, "slots": [], "label": ""},
    "bet": {
        "opens": None,
        "bring-in": False,
        "may-fold": False,
        "openers": "none",
        "progressive": False,
        "false-opener": "match",
        "must-bet": False,
        "button-blind": 0,
        "blinds": False,
        "least": 0,
        "after-aces": "round",
        **_CONDITIONAL,
    },
    "draw": {
        "most": 3,
        "ace": False,
        "price": 0,
        "fewer": 0,
        "least": 0,
        "all-or-none": False,
        "face": "down",
        **_FOR_PLAYERS,
    },
    "swap": {"price": 0, "most": 1, "all-or-none": False, "roll": False, **_FOR_PLAYERS},
    "pass": {"cards": 1, "seats": 1, "to": "left", "face": "down", **_CONDITIONAL},
    "discard": {"cards": 1, "least": None, "face": "down", **_FOR_PLAYERS},
    "turn": {"cards": 1, **_FOR_PLAYERS},
    "turn-markers": {"folded": "count"},
    "set-hands": {"front": 2},
    "pick": {"order": "weakest"},
    "offer": {
        "prices": [0],
        "blind": 0,
        "pushes": False,
        "face": "up",
        "blind-face": "up",
        "rates": [],
        **dict.fromkeys(("must-take", "slides", "stays", "may-pass", "replaces"), False),
    },
    "widow": {"cards": 5, "last-bets": "each"},
    "claim": {"otherwise": "draw-again"},
    "challenge": {
        "wild": "none",
        "losers": "each",
        "side": "",
        "to": "winners",
        "leg": "alone",
        "takes-pot": False,
        **_CONDITIONAL,
    },
    "beat": {"mark": False},
    "in-between": {"post": 2, "pair": 0},
    "redeal": {"ante": True, **_CONDITIONAL},
    "say": _CONDITIONAL,
    "take": {"passes": 0},
    "in-or-out": {"nobody": "nothing", "in-turn": False, **_CONDITIONAL},
}
_GAME = {
    "summary": "",
    "source": "",
    "aliases": [],
    "tags": [],
    "blinds": False,
    "antes": 1,
    "opens": "left",
    "board": None,
    "twists": {},
    "twist-words": {},
    "rules": [],
    "branches": {},
}
_GAME_TABLES: dict[str, Fields] = {
    "players": {"min": 2, "max": 13},
    "deck": {
        "lowest": 2,
        "jokers": 0,
        "bug": False,
        "burn": False,
        "short": "share",
        "without": "",
    },
    "showdown": {
        "pays": "high",
        "high": "high",
        "low": "ace-to-five",
        "size": 5,
        "qualifier": "none",
        "pool": [],
        "split": "",
        "wild": "none",
        "wild-by": [],
        "wild-with": None,
        "five-of-a-kind": True,
        "declare": False,
        "both-ties": "lose",
        "back-in": True,
        "needs": "nothing",
        "last-player": "wins",
        "fouls": False,
        "empty-hand-wins": False,
        "by-name": False,
        "both-ways": True,
        "kills-board": False,
        "wilds": [],
        "otherwise": "high",
        "sides-to-win": 0,
        "kitty": "",
        "kitty-plays": "always",
        "kitty-shares": False,
        "ties": "split",
        "tie-break": None,
        "drops": None,
        "dead": None,
    },
    "carry": {
        "legs": 1,
        "lives": 0,
        "losers-match": False,
        "cap": 0,
        "needs-scoop": False,
        "folded-stay-out": False,
        "rising-wild": False,
        "winner-cap": 0,
        "others-ante": False,
        "needs-alone": False,
    },
}
_SIDE = {
    "ranking": "high",
    "size": 5,
    "qualifier": "none",
    "ace": "low",
    "suit": "spades",
    "aim": "highest",
    "faces": "ten",
    "ties": "under",
    "name": "high",
    "cards": "all",
    "pool": 0,
    "over": "counts",
    "values": [],
    "minus": "",
    "one-suit": False,
    "order": [],
    "house-hands": [],
    "of": "",
    "needs": None,
    "prefers": None,
    "place": 1,
    "unless": "",
    "worst": False,
}
_EVENTS: dict[str, Fields] = {
    "saw": {"player": ""},
    "drew": {"discards": []},
    "acted": {"to": 0, "insist": False},
    "caughtup": {"folded": {}, "all_in": [], "insist": False},
    "staked": {"sealed": False},
    "stakesset": {"cash_box": False, "currency": ""},
    "shown": {"rest": []},
    "folded": {"since": 0, "dead": False},
    "fixed": {"player": ""},
    "exposed": {"player": ""},
    "wenttoshowdown": {"overruling": False},
    "chopped": {"players": [], "amounts": {}},
}
_CALL = {"twists": {}, "free": False}
_SEAT = {"stack": 0, "bought": 0, "cashed": 0, "owes": 0, "status": "in"}
_SEAT |= {"lent": 0, "gap": 0, "uncounted": False, "missed": ""}
_TABLE = {
    "stage": "seating",
    "buy_in": 100,
    "dealer": "",
    "caller": "",
    "hands": 0,
    "carried": None,
    "rotation": None,
    "unaccounted": 0,
    "last_winner": "",
    "killer": "",
    "cash_box": False,
    "currency": "",
    "dealings": [],
    "due_to_deal": "",
    "tournament": None,
    "planning": None,
    "last_big_blind": "",
    "since_bomb": 0,
    "kitty": 0,
    "side_games": {"prices": {}, "standing": [], "stood": [], "high_hand": None},
}
_RECORD = {
    "antes": {},
    "dead_antes": {},
    "blinds": [],
    "posts": {},
    "rake": 0,
    "runs": [],
    "carried_in": 0,
    "board": [],
    "wild": "",
    "moves": [],
    "marks": [],
    "carried_out": 0,
    "carried_because": "",
    "void": False,
}
_AWARD = {
    "pot": "pot",
    "board": "",
    "side": "",
    "how": "hand",
    "parts": 1,
    "runner_up": None,
    "remarks": [],
    "prize": "chips",
}


def _fill(fields: Fields, defaults: Fields) -> Fields:
    fields |= defaults | fields
    return fields


def _part(fields: Fields, name: str, defaults: Fields) -> Fields:
    return _fill(fields.setdefault(name, {}), defaults)


def _each(fields: Fields, name: str, defaults: Fields) -> list[Fields]:
    return [_fill(entry, defaults) for entry in fields.setdefault(name, [])]


def _worded(text: str) -> Fields:
    return {"is": "words", "text": text}


def _game(game: Fields) -> None:
    _fill(game, _GAME)
    for name, defaults in _GAME_TABLES.items():
        _part(game, name, defaults)
    for step in _each(game, "steps", _STEP):
        _fill(step, _STEPS.get(step["do"], {}))
    if game["board"]:
        _fill(game["board"], {"names": {}, "entry": []})
    _each(game["showdown"], "sides", _SIDE)
    _each(game, "triggers", {"price": 0, "cap": 0})
    _each(game, "rulings", {"source": "filled in"})


def _rotation(rotation: Fields | None) -> None:
    if rotation:
        _fill(rotation, {"orbits": False, "once": False, "at": 0, "played": 0})
        _each(rotation, "calls", _CALL)


def _event(event: Fields) -> None:
    _fill(event, _EVENTS.get(event["e"], {}))
    match event["e"]:
        case "actedearly":
            _event(event["act"])
        case "stakesset":
            _part(event, "unit", _UNIT)
            _part(event, "stakes", _STAKES)
        case "called":
            _part(event, "call", _CALL)
            _part(event, "stakes", _STAKES)
            _game(event["game"])
        case "rotationset":
            _rotation(event["rotation"])


def _table(table: Fields) -> None:
    _fill(table, _TABLE)
    _part(table, "unit", _UNIT)
    _part(table, "stakes", _STAKES)
    _each(table, "seats", _SEAT)
    _each(table, "recent", _CALL)
    _rotation(table["rotation"])
    if carried := table["carried"]:
        _fill(carried, {"ante": True, "passed_out": 0, "tally": {}, "out": [], "excused": []})
        _part(carried, "stakes", _STAKES)
        _each(carried, "pots", {"shut_out": [], "stays": False})
        _game(carried["game"])
        carried["why"] = _worded(carried["why"])


def _made(made: Fields) -> Fields:
    made["line"] = re.split(", | and ", made["line"]) if made.get("line") else []
    return made


def _award(award: Fields) -> None:
    side = re.fullmatch(r"side pot (\d+)", award["pot"])
    usual = {"main pot": (0, 2), "side pot": (1, 2)}.get(award["pot"], (0, 1))
    index, count = (int(side[1]), max(3, int(side[1]) + 1)) if side else usual
    award["pot"] = {"index": index, "count": count}
    award["remarks"] = list(map(_worded, award["remarks"]))
    for win in filter(None, [*award["winners"], award["runner_up"]]):
        if _fill(win, {"amount": 0, "hand": None})["hand"]:
            _made(win["hand"])


def _best(name: str, made: Fields, has_boards: bool) -> Fields:
    board, side = name.split(", ", 1) if has_boards and ", " in name else ("", name)
    return {"board": board, "side": side, "hand": _made(made)}


def _record(record: Fields) -> None:
    _fill(record, _RECORD)
    _part(record, "unit", _UNIT)
    _part(record, "stakes", _STAKES)
    _game(record["game"])
    for award in _each(record, "awards", _AWARD):
        _award(award)
    has_boards = bool(record["game"]["showdown"]["split"])
    for laid in _each(record, "hands", {"best": {}}):
        laid["best"] = [_best(name, made, has_boards) for name, made in laid["best"].items()]
    record["wild"] = _worded(record["wild"])
    record["marks"] = list(map(_worded, record["marks"]))
    because = record["carried_because"]
    record["carried_because"] = _worded(because) if because else None


def migrate(line: Fields) -> None:
    line["by"] = "dealer"
    events = line.get("events", ())
    for event in events:
        _event(event)
    if any(each["e"] == "chose" and each["word"] in ("high", "low", "both") for each in events):
        line["sealed"] = ["A choice of high or low"]
    if "table" in line:
        _table(line["table"])
    if "record" in line:
        _record(line["record"])
