"""A board's shape and groups, worked out from its picture."""

from itertools import pairwise, product
from math import prod
from typing import Annotated, NamedTuple

from msgspec import field

from dealer.base.errors import BadFile
from dealer.base.text import did_you_mean, listed, means, quoted
from dealer.games.model.words import Name, Part

MOST_CARDS = 25
MOST_WAYS = 200
RIVALS = {
    "one-card": "one up card of another player",
    "one-hand": "the up cards of one other player",
    "all": "the up cards of the other players",
}


class Board(Part, frozen=True):
    picture: Annotated[
        str,
        means("The shape, with a letter for each card. Cards may share a letter.", max_length=600),
    ]
    groups: Annotated[
        dict[str, str | tuple[str, ...]],
        means("Names for cards: letters for one part, or a list of parts."),
    ]
    names: Annotated[
        dict[str, Name], means("What to call a letter's cards when they are turned.")
    ] = field(default_factory=dict)
    entry: Annotated[
        tuple[str, ...],
        means("The order of typing the board at a showdown, if not as it was flipped."),
    ] = ()


class Pool(NamedTuple):
    """What a hand may be made from: so many of its own cards, with these groups of the board."""

    groups: tuple[tuple[str, bool], ...] = ()  # each with whether only one of its parts plays
    least_own: int = 0
    most_own: int | None = None
    held: int | None = None  # it is open only to a hand of so many cards
    rivals: str = ""  # which of the other players' up cards may play
    chose: tuple[str, ...] = ()  # it is only for those who chose all of these


class Slot(NamedTuple):
    letter: str
    column: int  # in half cards, so that one row can sit between the cards of another
    row: int


class Member(NamedTuple):
    """One part of a group, such as the second spoke."""

    label: str
    slots: tuple[int, ...]


class Way(NamedTuple):
    """Board cards that may play together: one way to use a pool."""

    members: tuple[Member, ...] = ()  # those that were one of several to choose from
    slots: tuple[int, ...] = ()
    pool: Pool = Pool()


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

    @property
    def whole_board(self) -> Member:
        return Member("the board", tuple(range(len(self.slots))))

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
            return [Way((), tuple(slots))]
        return [way for pool in pools for way in self._ways(pool, split, board)]

    def _ways(self, pool: Pool, split: str, board: int) -> list[Way]:
        choices, parts = [], self.members(split) if split else []
        others = {slot for part in parts for slot in part.slots if slot not in parts[board].slots}
        for group, is_one in pool.groups:
            if group == split:
                choices.append([self.members(group)[board]._replace(label="")])
            else:
                choices.append(
                    self.members(group) if is_one else [self.whole(group)._replace(label="")]
                )
        if prod(map(len, choices)) > MOST_WAYS:
            cause = f"at most {MOST_WAYS} ways to combine with the board."
            raise BadFile(cause, "showdown", "pool")
        return [
            Way(
                tuple(member for member in chosen if member.label),
                tuple(dict.fromkeys(s for each in chosen for s in each.slots if s not in others)),
                pool,
            )
            for chosen in product(*choices)
        ]
