"""A deal retold for PHH, where a blind or a bring-in that is all-in for less sets the price.

At the table the others owe it in full. So each is written as it was posted, and a call of more as a
raise: the same chips move, whichever rule a reader has.
"""

from msgspec.structs import replace

from dealer.engine import play
from dealer.engine.state.hand_parts import Setup
from dealer.night.record import Logged, Record

_BEFORE_A_RAISE = ("bring-in", "fold", "call")


def _dead_antes_paid(record: Record) -> dict[str, int]:
    """PHH takes an ante before a blind, and the table may not have."""
    setup = Setup(
        game=record.game,
        stacks=record.stacks,
        stakes=record.stakes,
        antes=record.antes,
        dead_antes=record.dead_antes,
        blinds=record.blinds,
        posts=record.posts,
    )
    hand = play.start(setup)
    return {name: hand.player(name).fees for name in record.dead_antes}


def _calls_as_raises(
    record: Record, reach: dict[str, int], level: int, owed: int
) -> tuple[tuple[Logged, ...], list[int]]:
    """The moves, and the size of each raise that was made of a call."""
    moves, sizes, live = list(record.moves), [], dict(reach)
    first = next((at for at, move in enumerate(moves) if move.kind in _BEFORE_A_RAISE), len(moves))
    if any(move.kind == "raise" for move in moves[:first]):
        return record.moves, []
    for at, move in enumerate(moves[first:], first):
        if move.kind not in _BEFORE_A_RAISE:
            break
        to = min(owed, reach[move.player])
        can_be_called = any(most > level for name, most in live.items() if name != move.player)
        if move.kind == "fold":
            del live[move.player]
        elif move.kind == "call" and to > level and can_be_called:
            moves[at] = Logged("raise", move.player, (), to)
            sizes.append(to - level)
            level = to
    return tuple(moves), sizes


def as_posted(record: Record) -> Record:
    dead = _dead_antes_paid(record) if record.dead_antes else {}
    reach = {
        name: max(0, stack - record.antes.get(name, 0) - dead.get(name, 0))
        for name, stack in record.stacks.items()
    }
    stakes = record.stakes
    brings_in = [move.player for move in record.moves if move.kind == "bring-in"]
    due = [*record.blinds, *((name, stakes.bring_in) for name in brings_in)]
    posted = [(name, min(amount, reach[name])) for name, amount in due]
    level, owed = (max((amount for _, amount in each), default=0) for each in (posted, due))
    moves, sizes = _calls_as_raises(record, reach, level, owed)
    if brings_in:
        return replace(record, dead_antes=dead, moves=moves, stakes=replace(stakes, bring_in=level))
    stakes = replace(stakes, least=min([stakes.least, *sizes]))
    return replace(record, dead_antes=dead, moves=moves, stakes=stakes, blinds=tuple(posted))
