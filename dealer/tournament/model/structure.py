"""Which blinds fit the evening.

Play ends about when the big blind is a twentieth of all the chips. The levels climb to that as
evenly as round numbers allow, and then go on past a tenth.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf, log
from typing import NamedTuple

from dealer.base.errors import NotAllowed
from dealer.tournament.model.levels import (
    Level,
    usual_break,
    usual_run,
    with_breaks,
    with_colour_ups,
)

STEEPEST = 2.2
MOST_HOURS = 24
_ROUND = (10, 12, 15, 16, 20, 25, 30, 40, 50, 60, 80)
_SHORT_EVENING = 75  # minutes
_MOST_BEFORE_THE_END, _LEAST_MINUTES, _LEAST_DEPTH = 30, 3, 5


class Evening(NamedTuple):
    stack: int
    all_chips: int  # with the rebuys and add-ons that are expected
    chips: tuple[int, ...]  # their values, from the smallest
    minutes: int
    level_minutes: int = 0  # or whatever fits
    break_minutes: int | None = None
    run: int = 0  # levels between breaks, or about an hour's

    def at_its_own_pace(self) -> "Evening":
        """As long as levels of the given length take, if each is about half as much again."""
        steps = max(2, log(5 * self.all_chips / self.stack) / log(1.5))
        return self._replace(minutes=round(1.1 * (steps + 0.5) * self.level_minutes))


def _chip_for(big: int, chips: Sequence[int]) -> int:
    return max([chips[0], *(chip for chip in chips if 10 * chip <= big)])


def _small(big: int, chips: Sequence[int]) -> int:
    chip = _chip_for(big, chips)
    return max(1, (big // chip + 1) // 2) * chip


def _ladder(evening: Evening) -> list[int]:
    """The big blinds that can be made of the chips: round ones, with others in the gaps."""
    chips, top = evening.chips, evening.all_chips
    round_ones = {each * 10**power // 10 for each in _ROUND for power in range(len(str(top)) + 2)}
    bigs = {big for big in round_ones if big % (2 * _chip_for(big, chips)) == 0}
    rungs = sorted(bigs | {chips[0] * count for count in (1, 2, 3, 4)})
    at = 0
    while rungs[at] < top:
        low, high = rungs[at], rungs[at + 1] if rungs[at + 1 :] else inf
        step = 2 * _chip_for(low * 3 // 2, chips)
        between = max(round(low * 1.35 / step), low // step + 1) * step
        if high > 1.6 * low and between < high:
            rungs.insert(at + 1, between)
        at += 1
    return rungs[: at + 1]


def _climb(rungs: Sequence[int], steps: int) -> tuple[float, list[int]] | None:
    """From the first rung to the last in so many steps, with how uneven they are."""
    even = log(rungs[-1] / rungs[0]) / steps
    ways = {0: (0.0, [rungs[0]])}
    for step in range(1, steps + 1):
        reached: dict[int, tuple[float, list[int]]] = {}
        for at, (cost, way) in ways.items():
            for to in range(at + 1, len(rungs)):
                if rungs[to] > STEEPEST * rungs[at]:
                    break
                off = log(rungs[to] / rungs[0]) - even * step
                more = cost + (log(rungs[to] / rungs[at]) - even) ** 2 + off**2 / 4
                if to not in reached or more < reached[to][0]:
                    reached[to] = more, [*way, rungs[to]]
        ways = reached
    return ways.get(len(rungs) - 1)


def _breaks(evening: Evening, minutes: int) -> tuple[int, int]:
    length = (
        usual_break(evening.minutes) if evening.break_minutes is None else evening.break_minutes
    )
    return evening.run or usual_run(minutes, evening.minutes), length


def _timings(evening: Evening, steps: int) -> Iterator[tuple[float, int]]:
    """Lengths of a level with which the last one comes on time, each with how awkward it is."""
    usual = min(30, max(8, 6 + evening.minutes / 15))
    about = round(evening.minutes / (steps + 0.5))
    lengths = range(max(_LEAST_MINUTES, about * 3 // 4), about + 3)
    for minutes in [evening.level_minutes] if evening.level_minutes else lengths:
        run, pause = _breaks(evening, minutes)
        begins = (steps * minutes + steps // run * pause) / evening.minutes
        ends = begins + minutes / evening.minutes
        if 0.86 <= begins <= 1.14:
            is_odd = minutes % 5 and minutes not in (8, 12)
            late = abs((begins + ends) / 2 - 1)
            yield (
                abs(log(minutes / usual))
                + max(0, 8 - minutes) / 4
                + 6 * late
                + 0.4 * bool(is_odd)
                + (ends > 1.15),
                minutes,
            )


def _best(evening: Evening, rungs: Sequence[int]) -> tuple[list[int], int] | None:
    timings = {n: min(_timings(evening, n), default=None) for n in range(1, _MOST_BEFORE_THE_END)}
    best: tuple[float, list[int], int] | None = None
    for first, big in enumerate(rungs[:-1]):
        depth = evening.stack / big
        if not _LEAST_DEPTH <= depth <= 100:
            continue
        shallow = log(100 / depth) / 2 + 20 * (depth < 50 and evening.minutes > _SHORT_EVENING)
        shallow += 0.5 * (_small(big, evening.chips) * 2 != big)
        for steps, timing in timings.items():
            if not timing or (best and timing[0] + shallow >= best[0]):
                continue
            if climb := _climb(rungs[first:], steps):
                steep = 4 * max(0, (rungs[-1] / big) ** (1 / steps) - 1.55)
                cost = timing[0] + shallow + steep + climb[0]
                best = (cost, climb[1], timing[1]) if not best or cost < best[0] else best
    return best and best[1:]


def _why_not(evening: Evening, end: int) -> NotAllowed:
    smallest = evening.chips[0]
    if evening.stack < _LEAST_DEPTH * smallest or end <= smallest:
        cause = f"A stack of {evening.stack:,} is too small for chips of {smallest:,}."
        return NotAllowed(f"{cause} Use smaller chips, or a larger stack.")
    lengths = f" with levels of {evening.level_minutes} minutes" if evening.level_minutes else ""
    return NotAllowed(
        f"No blinds end in {evening.minutes} minutes{lengths}, from these chips and stacks."
        " Change the length of the evening or of the levels."
    )


def levels_for(evening: Evening) -> list[Level]:
    if evening.minutes > 60 * MOST_HOURS:
        raise NotAllowed(f"A tournament lasts at most {MOST_HOURS} hours.")
    ladder = _ladder(evening)
    last = next(at for at, big in enumerate(ladder) if 20 * big >= evening.all_chips)
    if not (best := _best(evening, ladder[: last + 1])):
        raise _why_not(evening, ladder[last])
    bigs, minutes = best
    for big, following in pairwise([*ladder[last + 1 :], 0]):
        if 10 * bigs[-2] <= evening.all_chips and not 0 < following <= 1.6 * bigs[-1]:
            bigs.append(big)
    levels = [Level(_small(big, evening.chips), big, 0, minutes, evening.chips[0]) for big in bigs]
    return with_colour_ups(with_breaks(levels, *_breaks(evening, minutes)), evening.chips)
