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
    for award in _each(record, "awards", _AWARD):
        _award(award)
    has_boards = bool(record["game"].get("showdown", {}).get("split"))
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
