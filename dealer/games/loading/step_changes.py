"""`changes`: altering some steps of the game that a file extends, without retyping the rest."""

from typing import Any

from dealer.base.errors import BadFile
from dealer.base.text import quoted

_PLACES = ("step", "before", "after", "remove")


def _meant(steps: list[Any], named: Any) -> list[int]:
    """By its number among the other game's steps, or every step of a kind."""
    if type(named) is int and 1 <= named <= len(steps):
        return [named - 1]
    found = [at for at, s in enumerate(steps) if isinstance(s, dict) and s.get("do") == named]
    if not found:
        raise BadFile(
            f"there is no step {quoted(str(named))}. Give a number from 1 to {len(steps)},"
            ' or what the step does, such as "draw".',
            "changes",
        )
    return found


def changed(steps: Any, changes: Any) -> list[Any]:
    if not isinstance(steps, list) or not isinstance(changes, list):
        raise BadFile("it is a list, in a file that extends a game with steps.", "changes")
    slots = [{"before": [], "step": [step], "after": []} for step in steps]
    for change in changes:
        places = [key for key in _PLACES if isinstance(change, dict) and key in change]
        if len(places) != 1 or (places == ["remove"]) != (len(change) == 1):
            raise BadFile(
                "each has step, before or after with the settings, or else remove alone.", "changes"
            )
        words = {key: value for key, value in change.items() if key not in _PLACES}
        for at in _meant(steps, change[places[0]]):
            slot = slots[at]
            if places == ["remove"]:
                slot["step"] = []
            elif places != ["step"]:
                slot[places[0]].append(words)
            elif "do" in words or not isinstance(steps[at], dict):
                slot["step"] = [words]
            else:
                slot["step"] = [step | words for step in slot["step"]]
    return [step for slot in slots for part in slot.values() for step in part]
