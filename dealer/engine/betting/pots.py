"""Main and side pots, and dividing chips so that none is lost."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace


class Pot(Struct, frozen=True):
    """Chips, and the players who were all-in for too little to win them.

    Naming who is shut out, not who is in, lets a carried pot pass to players who folded or came
    later. A pot that `stays` is carried if nobody left can win it.
    """

    amount: int
    shut_out: tuple[str, ...] = ()
    stays: bool = False

    def among(self, players: Iterable[str]) -> list[str]:
        return [player for player in players if player not in self.shut_out]


def divide(amount: int, parts: int) -> list[int]:
    """Odd chips go to the first parts.

    >>> divide(8, 3)
    [3, 3, 2]
    """
    each, odd = divmod(amount, parts)
    return [each + 1 if part < odd else each for part in range(parts)]


def in_proportion(amount: int, weights: Mapping[str, int]) -> dict[str, int]:
    """The odd chips go to the first.

    >>> in_proportion(7, {"Ann": 1, "Bob": 0, "Cy": 2})
    {'Ann': 3, 'Cy': 4}
    """
    total = sum(weights.values())
    parts = {name: amount * weight // total for name, weight in weights.items() if weight}
    odd = divide(amount - sum(parts.values()), len(parts))
    return {name: part + more for (name, part), more in zip(parts.items(), odd, strict=True)}


def uncalled(paid: Mapping[str, int]) -> tuple[str, int]:
    """Who put in the most, and how much of it nobody matched."""
    first = max(paid, key=paid.__getitem__)
    return first, paid[first] - max((n for name, n in paid.items() if name != first), default=0)


def layers(paid: Mapping[str, int], all_in: Collection[str], dead: int = 0) -> list[Pot]:
    """A pot for each all-in amount, from the main pot up."""
    pots, floor = [], 0
    for cap in sorted({paid[name] for name in all_in} | {max(paid.values())}):
        amount = sum(min(n, cap) - min(n, floor) for n in paid.values()) + dead
        pots.append(Pot(amount, tuple(name for name in all_in if paid[name] < cap)))
        floor, dead = cap, 0
    return pots


def corrected(pots: Sequence[Pot], change: int) -> list[Pot]:
    """The pots after a count. An all-in fixes the earlier pots, so the last takes the change."""
    counted = list(pots)
    for at in reversed(range(len(pots))):
        amount = max(0, pots[at].amount + change)
        change -= amount - pots[at].amount
        counted[at] = replace(pots[at], amount=amount)
    return counted


def merged(pots: Sequence[Pot], players: Sequence[str]) -> list[Pot]:
    """Layers that the same players can win are one pot; one that nobody can joins the last."""
    found: dict[tuple[str, ...], Pot] = {}
    for pot in [pot for pot in pots if pot.amount] or pots[:1]:
        who = tuple(pot.among(players))
        if not who and not pot.stays:
            who = next((others for others in reversed(found) if others), tuple(players))
        other = found.get(who, Pot(0))
        shut_out = dict.fromkeys(n for n in (*other.shut_out, *pot.shut_out) if n not in who)
        found[who] = Pot(other.amount + pot.amount, tuple(shut_out), other.stays or pot.stays)
    return sorted(found.values(), key=lambda pot: -len(pot.among(players)))


class PotName(Struct, frozen=True):
    """Which pot, from the main one at 0, and of how many."""

    index: int = 0
    count: int = 1


class ShareName(Struct, frozen=True):
    """A share as the table would call it. A part that tells it from no other is left empty."""

    pot: PotName | None
    board: str
    side: str
    amount: int
