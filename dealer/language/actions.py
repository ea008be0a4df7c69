"""One player's action as it is typed, and several run together, as in `kb2cf`."""

import re
from typing import Literal, NamedTuple

from dealer.base.money import AMOUNT
from dealer.language.grammar import word_set

Verb = Literal["check", "call", "fold", "bet", "raise", "all", "light", "buy", "pass", "each"]
VERBS = word_set(
    "check checks call calls fold folds folded bet bets raise raises complete all allin all-in"
    " light buy each pass"
)
_LETTERS: dict[str, Verb] = {"k": "check", "c": "call", "f": "fold", "b": "bet", "r": "raise"}
_PART = re.compile(rf"([kcf])|([br])({AMOUNT})?(!?)")
_RUN = re.compile(rf"(?:{_PART.pattern})++")
TERSE_BETS = re.compile(r"(?i)(?:[kcf]|[br](?:[$€£]?\d*[.,]?\d+¢?)?!?)++(?!\w)")


class Action(NamedTuple):
    does: Verb
    typed: str = ""
    who: str = ""  # empty for whoever is next
    amount: str = ""
    way: str = ""  # to, by, either, pot or max
    insists: bool = False
    # "b25c" may be cents: "alone" where that is the whole word, and "inside" a longer run.
    before_a_c: str = ""
    folded: tuple[tuple[str, str], ...] = ()  # of each: who, and after putting in how much
    all_in: tuple[str, ...] = ()

    def by(self, name: str) -> "Action":
        return self._replace(who=name, typed=f"{name} {self.typed}".strip())


def is_run(word: str) -> bool:
    return _RUN.fullmatch(word.lower()) is not None


def is_an_action(word: str) -> bool:
    return word.lower() in VERBS or is_run(word)


def run_of(word: str) -> tuple[Action, ...]:
    """
    >>> [(each.does, each.amount) for each in run_of("kb2cf")]
    [('check', ''), ('bet', '2'), ('call', ''), ('fold', '')]
    """
    word, actions = word.lower(), []
    for part in _PART.finditer(word):
        plain, sized, amount, insists = part.groups("")
        may_be_cents = amount.isdigit() and len(amount) < 10 and word[part.end(3) :][:1] == "c"
        where = "alone" if word == f"{part[0]}c" else "inside"
        action = Action(_LETTERS[plain or sized], part[0], amount=amount, insists=bool(insists))
        actions.append(action._replace(before_a_c=where if may_be_cents else ""))
    return tuple(actions)
