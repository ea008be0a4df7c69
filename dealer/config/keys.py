"""The app's actions by name, and the keys that call them. Settings can change the keys."""

import re
from collections.abc import Mapping, Sequence

from dealer.base.errors import BadFile
from dealer.base.text import did_you_mean, listed, quoted

USUAL: dict[str, tuple[str, ...]] = {
    "enter": ("enter",),
    "complete": ("tab",),
    "rules": ("f1",),
    "back": ("escape",),
    "undo": ("ctrl+z",),
    "redo": ("ctrl+y",),
    "same-again": ("ctrl+r",),
    "watch": ("ctrl+t",),
    "copy": ("ctrl+o",),
    "quit": ("ctrl+q", "ctrl+c"),
    "up": ("up",),
    "down": ("down",),
    "page-up": ("pageup",),
    "page-down": ("pagedown",),
    "left": ("left",),
    "right": ("right",),
    "line-start": ("home", "ctrl+a"),
    "line-end": ("end", "ctrl+e"),
    "erase": ("backspace", "ctrl+h"),
    "erase-ahead": ("delete",),
    "erase-word": ("ctrl+w", "ctrl+backspace"),
    "erase-line": ("ctrl+u",),
}
_NAMED = "enter|tab|escape|up|down|left|right|pageup|pagedown|home|end|insert|delete|backspace"
# Terminals send Ctrl+I, Ctrl+J and Ctrl+M for Tab and Enter.
_KEY = re.compile(rf"ctrl\+[a-hkln-z]|(?:ctrl\+|shift\+)?(?:{_NAMED}|f[1-9]|f1\d|f2[0-4])")
_SPELLINGS = {
    "esc": "escape",
    "pgup": "pageup",
    "pgdn": "pagedown",
    "del": "delete",
    "return": "enter",
}
_LABELS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "up": "↑", "down": "↓"}


def _key(action: str, typed: str) -> str:
    """`Ctrl-Z`, `^z` and `ctrl + z` are one key."""
    plain = re.sub(r"^(?:\^|c(?:on)?tro?l[+-]?)", "ctrl+", "".join(typed.lower().split()))
    held, plus, name = plain.replace("shift-", "shift+").rpartition("+")
    key = held + plus + _SPELLINGS.get(name, name)
    if not _KEY.fullmatch(key):
        raise BadFile(
            f"{quoted(typed)} is no key that an action can have."
            ' Use one that types nothing, such as "ctrl+b" or "f2".',
            *("keys", action),
        )
    return key


class Keymap:
    def __init__(self, chosen: Mapping[str, str | Sequence[str]] | None = None) -> None:
        """A key that is chosen leaves the action which usually has it."""
        own: dict[str, str] = {}
        for action, keys in (chosen or {}).items():
            if action not in USUAL:
                fix = did_you_mean(action, USUAL) or f" They are {listed(USUAL)}."
                raise BadFile(f"there is no action {quoted(action)}.{fix}", "keys", action)
            for key in (_key(action, each) for each in ([keys] if isinstance(keys, str) else keys)):
                if own.setdefault(key, action) != action:
                    raise BadFile(f"{key} is given to {own[key]} too. Keep one.", "keys", action)
        usual = {
            k: name for name, keys in USUAL.items() if name not in (chosen or ()) for k in keys
        }
        self.actions = own | {key: action for key, action in usual.items() if key not in own}
        for action in ("enter", "quit"):
            if action not in self.actions.values():
                raise BadFile(f"{action} is left with no key. Give it one.", "keys")

    @property
    def changes(self) -> dict[str, str]:
        """The keys of each action that has not its usual ones, as Textual takes a keymap."""
        keys = {name: [k for k in self.actions if self.actions[k] == name] for name in USUAL}
        return {n: ",".join(keys[n]) or "no-key" for n in USUAL if tuple(keys[n]) != USUAL[n]}

    def label(self, action: str) -> str:
        """Its first key, as it is shown; empty if it has none."""
        key = next((key for key, each in self.actions.items() if each == action), "")
        return _LABELS.get(key, key.title())
