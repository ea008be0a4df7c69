"""A finished deal's betting as PHH sees it, and the fixed limit that it fits, if any."""

from collections.abc import Iterator
from typing import NamedTuple

from dealer.base.errors import NotAllowed
from dealer.night.record import Record

_VERBS = {"bring-in": "pb", "fold": "f", "call": "cc", "raise": "cbr"}
_DEALS = ("down", "up", "discard", "board")
_SMALL_BET_ROUNDS = 2
_MOST_FIXED_BETS = 4  # in a round; pokerkit stops there, even heads-up


class Wager(NamedTuple):
    round: int
    player: str
    verb: str
    to: int = 0  # the player's total for the round
    by: int = 0  # how much it raised the bet
    price: int = 0  # what a call would have cost
    all_in: bool = False


def _wagers(record: Record) -> Iterator[tuple[int, Wager]]:
    # What each player who is still in had when the round began, and has put into it.
    reach = {
        name: max(0, stack - record.antes.get(name, 0) - record.dead_antes.get(name, 0))
        for name, stack in record.stacks.items()
    }
    put = {name: min(blind, reach[name]) for name, blind in sorted(record.blinds)}
    round_, level, has_begun = 0, max(put.values(), default=0), False
    for at, move in enumerate(record.moves):
        name, verb = move.player, _VERBS.get(move.kind)
        if move.kind in _DEALS and has_begun:
            reach = {name: chips - put.get(name, 0) for name, chips in reach.items()}
            round_, level, has_begun, put = round_ + 1, 0, False, {}
        if verb is None:
            continue
        has_begun = True
        if verb == "f":
            del reach[name]
            yield at, Wager(round_, name, verb)
            continue
        # A raise that nobody can call any of comes straight back, and in PHH is a call.
        highest = max(put.values(), default=0)
        if verb == "cbr" and all(reach[rival] <= highest for rival in reach if rival != name):
            verb = "cc"
        wanted = {"pb": record.stakes.bring_in, "cc": highest}
        to, price = min(wanted.get(verb, move.amount), reach[name]), level - put.get(name, 0)
        if verb == "pb" and record.stakes.bring_in >= record.stakes.least:
            verb = "cbr"  # PHH's bring-in is less than a bet, so this is the round's first bet
        yield at, Wager(round_, name, verb, to, to - level, price, to == reach[name])
        put[name], level = to, to if verb == "cbr" else level


def wagers(record: Record) -> dict[int, Wager]:
    """By their places among the record's moves."""
    return dict(_wagers(record))


def check_raises(record: Record) -> None:
    """A table may bet less than the least, if that is all that a rival has. Pokerkit may not."""
    least: dict[int, int] = {}
    for wager in wagers(record).values():
        if wager.verb == "cbr":
            size = least.get(wager.round, record.stakes.least)
            if wager.by < size and not wager.all_in:
                raise NotAllowed("A bet or raise was less than the least that PHH allows.")
            least[wager.round] = max(size, wager.by)


def fixed_sizes(record: Record) -> tuple[int, int] | None:
    """The small and the big bet: the table's own, or else those that its bets happened to be."""
    raises = [wager for wager in wagers(record).values() if wager.verb == "cbr"]
    small, big = record.stakes.least, record.stakes.most
    if record.stakes.limit != "fixed":
        small = max((w.by for w in raises if w.round < _SMALL_BET_ROUNDS), default=small)
        big = max((w.by for w in raises if w.round >= _SMALL_BET_ROUNDS), default=small)
    for at, wager in enumerate(raises):
        size = small if wager.round < _SMALL_BET_ROUNDS else big
        if wager.by > size or (wager.by < size and not wager.all_in):
            return None
        earlier = [other.by for other in raises[:at] if other.round == wager.round]
        if len(earlier) == _MOST_FIXED_BETS:
            raise NotAllowed(f"A round had more than the {_MOST_FIXED_BETS} bets of fixed limit.")
        if wager.price < max(earlier, default=0):
            raise NotAllowed("A short all-in reopened the betting, which pokerkit does not allow.")
    return small, big
