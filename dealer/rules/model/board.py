"""A board's shape and groups, worked out from its picture."""

import re
from itertools import pairwise, product
from typing import NamedTuple

from dealer.errors import BadFile
from dealer.rules.model.game import MOST_IN_HAND, Board, Pool
from dealer.text import did_you_mean, listed, quoted

MOST_CARDS = 25
MOST_WAYS = 200
RIVALS = {
    "one-card": "one up card of another player",
    "one-hand": "the up cards of one other player",
    "all": "the up cards of the other players",
}
_HAND = re.compile(r"all|every|(exactly|at-most|at-least)-([1-5])")
_SETTINGS = ("held", "rivals", "chose")


class Slot(NamedTuple):
    letter: str
    column: int  # in half cards, so that one row can sit between the cards of another
    row: int


class Member(NamedTuple):
    """One part of a group, such as the second spoke."""

    label: str
    slots: tuple[int, ...]


class Way(NamedTuple):
    """Board cards that may play together, with how many of the player's own."""

    members: tuple[Member, ...]  # those that were one of several to choose from
    slots: tuple[int, ...]
    least_own: int
    most_own: int | None
    held: int | None = None  # it is open only to a hand of so many cards
    rivals: str = ""  # which of the other players' up cards may play
    chose: frozenset[str] = frozenset()  # it is only for those who chose all of these


def _slots(picture: str) -> list[Slot]:
    rows = picture.expandtabs(4).strip("\n").split("\n")
    found = [[(c, x) for x, c in enumerate(row) if not c.isspace()] for row in rows]
    gap = min((b[1] - a[1] for row in found for a, b in pairwise(row)), default=2)
    left = min((x for row in found for _, x in row), default=0)
    return [Slot(c, 2 * (x - left) // gap, y) for y, row in enumerate(found) for c, x in row]


class Layout:
    def __init__(self, board: Board | None) -> None:
        self.board = board or Board("", {})
        self.slots = _slots(self.board.picture)
        if len(self.slots) > MOST_CARDS:
            raise BadFile(f"a board has at most {MOST_CARDS} cards.", "board", "picture")

    def lettered(self, letters: str) -> tuple[int, ...]:
        """The slots that carry these letters, letter by letter."""
        found: list[int] = []
        for letter in dict.fromkeys(letters.replace(" ", "")):
            here = [index for index, slot in enumerate(self.slots) if slot.letter == letter]
            if not here:
                raise BadFile(f"the letter {quoted(letter)} is not in the picture.", "board")
            found += here
        return tuple(found)

    def members(self, group: str) -> list[Member]:
        groups = self.board.groups
        if group not in groups:
            fix = did_you_mean(group, groups) or " Name it under groups in [board]."
            raise BadFile(f"the board has no group {quoted(group)}.{fix}")
        parts = groups[group]
        if isinstance(parts, str):
            return [Member(f"the {group}", self.lettered(parts))]
        return [Member(f"{group} {n}", self.lettered(part)) for n, part in enumerate(parts, 1)]

    def whole(self, group: str) -> Member:
        slots = (slot for member in self.members(group) for slot in member.slots)
        return Member(f"the {group}", tuple(dict.fromkeys(slots)))

    def called(self, member: Member) -> str:
        """What to call cards that are being turned: their own names, if each has one."""
        names = [self.board.names.get(self.slots[slot].letter, "") for slot in member.slots]
        return listed(dict.fromkeys(names)) if all(names) else member.label

    def boards(self, split: str) -> list[str]:
        """The names of the boards that divide the pot; one, with no name, if it is not divided."""
        labels = [member.label for member in self.members(split)] if split else []
        if len(labels) == 2:
            return [f"top {split}", f"bottom {split}"]
        return labels if len(labels) > 2 else [""]

    def ways(self, pools: tuple[Pool, ...], split: str = "", board: int = 0) -> list[Way]:
        """Every way that a hand may combine with the board, or with one of several boards."""
        if not pools:
            slots = self.members(split)[board].slots if split else range(len(self.slots))
            return [Way((), tuple(slots), 0, None)]
        return [way for pool in pools for way in self._ways(pool, split, board)]

    def setting(self, pool: Pool, word: str) -> str:
        """A board may have a group of the same name, which comes first."""
        return "" if word in self.board.groups else pool.get(word, "")

    def groups_in(self, pool: Pool) -> Pool:
        settings = ["hand", *(word for word in _SETTINGS if self.setting(pool, word))]
        return {group: how for group, how in pool.items() if group not in settings}

    def _ways(self, pool: Pool, split: str, board: int) -> list[Way]:
        rule = _HAND.fullmatch(pool.get("hand", "all"))
        if not rule:
            raise BadFile(
                'hand is "all", "every", "exactly-2", "at-most-2" or "at-least-1".',
                "showdown",
                "pool",
            )
        count = int(rule[2] or 0)
        least = count if rule[1] in ("exactly", "at-least") else 0
        least = MOST_IN_HAND if rule[0] == "every" else least
        most = count if rule[1] in ("exactly", "at-most") else None
        held, rivals = (self.setting(pool, word) for word in ("held", "rivals"))
        if not re.fullmatch(r"\d{0,2}", held) or rivals not in ("", *RIVALS):
            cause = f"held is a number in quotes, and rivals is {listed(RIVALS, 'or')}."
            raise BadFile(cause, "showdown", "pool")
        choices, combinations = [], 1
        for group, how in self.groups_in(pool).items():
            if how not in ("all", "one"):
                raise BadFile(f'{group} is "all" or "one", not {quoted(how)}.', "showdown", "pool")
            if group == split:
                choices.append([self.members(group)[board]._replace(label="")])
            elif how == "all":
                choices.append([self.whole(group)._replace(label="")])
            else:
                choices.append(self.members(group))
            combinations *= len(choices[-1])
        if combinations > MOST_WAYS:
            raise BadFile(
                f"at most {MOST_WAYS} ways to combine with the board.", "showdown", "pool"
            )
        return [
            Way(
                tuple(member for member in chosen if member.label),
                tuple(dict.fromkeys(slot for member in chosen for slot in member.slots)),
                least,
                most,
                int(held) if held else None,
                rivals,
                frozenset(self.setting(pool, "chose").split()),
            )
            for chosen in product(*choices)
        ]
