"""From the host's words to a whole plan. What cannot be played is refused, with the cause."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import gcd
from typing import Any

from msgspec.structs import replace

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.money import read_amount
from dealer.base.text import counted
from dealer.games.model.setting_up import MOST_PLAYERS
from dealer.language.words import Words
from dealer.tournament.language import figures
from dealer.tournament.language.plan_words import Said, is_on, value
from dealer.tournament.model import chips, levels
from dealer.tournament.model.levels import Level
from dealer.tournament.model.plan import HOUSE, USUAL_REBUY_LEVELS, Plan, Purchase
from dealer.tournament.model.structure import Evening, levels_for

USUAL_BUY_IN, USUAL_STACK, USUAL_LENGTH, USUAL_MINUTES = "20", "10000", "3 hours", 20


def _typed_levels(said: Said) -> list[Level]:
    typed: list[Level] = []
    for word in filter(None, re.split(r",? +|,(?!\d{3}\b)", value(said, "levels", "levels"))):
        if word == "break":
            typed[-1] = replace(typed[-1], break_after=1)
            continue
        small, big, ante = [*map(figures.read_chips, word.split("/")), 0][:3]
        if not 0 < small <= big or ante > big:
            raise NotUnderstood(f"In {word}, give the small blind, the big blind, and any ante.")
        if typed and big < typed[-1].big:
            raise NotAllowed(f"The blinds go down at {word}. Give the levels from the first.")
        typed.append(Level(small, big, ante, 0, 1))
    if len(typed) > levels.MOST_LEVELS:
        raise NotAllowed(f"A tournament has at most {levels.MOST_LEVELS} levels.")
    return typed


def _purchase(said: Said, subject: str, entry: Purchase) -> Purchase | None:
    if not is_on(said, subject):
        return None
    price, stack = value(said, subject, "price"), value(said, subject, "stack")
    bought = Purchase(
        figures.read_cents(price) if price else entry.price,
        figures.read_chips(stack) if stack else entry.chips,
    )
    if not bought.chips:
        raise NotUnderstood(f"Say how many chips the {subject} are for: more than 0.")
    return bought


def _chips(
    said: Said, chip_set: Mapping[str, int], need: chips.Need, amounts: Sequence[int]
) -> dict[str, Any]:
    """`amounts` have to be made of them; the first is the stack."""
    named, counts = value(said, "chips", "values"), value(said, "chips", "set")
    values = figures.read_values(named) if named else ()
    chip_set = figures.read_set(counts) if counts else {} if "chips" in said else chip_set
    if chip_set:
        handed = chips.hand_out(chip_set, need._replace(divides=gcd(*amounts)))
        colours, values, each, _ = zip(*handed, strict=True)
        return {"chips": values, "colours": colours, "each": each}
    if values:
        chips.check_makes(values, amounts)
    # With the levels given and no word of the chips, any amount can be bet.
    usual = (1,) if "levels" in said else chips.usual_values(need.stack, gcd(*amounts))
    return {"chips": values or usual}


def _with_antes(said: Said, made: Sequence[Level]) -> tuple[Level, ...]:
    if not is_on(said, "antes"):
        return tuple(made)
    by_big_blind, since = value(said, "antes", "big-blind"), value(said, "antes", "since")
    return tuple(
        replace(level, ante=level.big if by_big_blind else level.part(8))
        if number >= int(since or 1)
        else level
        for number, level in enumerate(made, 1)
    )


def _level_minutes(said: Said) -> int:
    """0 if it was not said. Levels that go by hands are planned as if they took so long."""
    hands = value(said, "level-length", "hands")
    given = hands or value(said, "level-length", "minutes")
    if given and not int(given):
        raise NotUnderstood("A level has to be longer than 0.")
    return min(60, 2 * int(given) + 1) if hands else int(given or 0)


def _break_run(said: Said) -> int:
    return int(value(said, "break-run", "number", "0"))


def _break_minutes(said: Said) -> int | None:
    """None if it was not said."""
    if value(said, "level-length", "hands") or value(said, "break-length", "no"):
        return 0
    return int(given) if (given := value(said, "break-length", "minutes")) else None


def _levels(said: Said, typed: Sequence[Level], evening: Evening) -> tuple[Level, ...]:
    minutes = _level_minutes(said)
    pause = _break_minutes(said)
    evening = evening._replace(
        level_minutes=minutes,
        break_minutes=pause,
        run=_break_run(said),
    )
    if not typed:
        is_free = minutes and "length" not in said
        return _with_antes(said, levels_for(evening.at_its_own_pace() if is_free else evening))
    minutes = minutes or (
        max(1, evening.minutes // len(typed)) if "length" in said else USUAL_MINUTES
    )
    whole = minutes * len(typed)
    length, is_said = (10, False) if pause is None else (pause, True)
    made = [replace(each, minutes=minutes, break_after=length * each.break_after) for each in typed]
    if not any(each.break_after for each in typed) and (is_said or evening.run or whole > 120):
        made = levels.with_breaks(made, evening.run or levels.usual_run(minutes, whole), length)
    return _with_antes(said, levels.with_colour_ups(made, evening.chips))


def _adjusted(said: Said, was: Plan, values: Sequence[int]) -> tuple[Level, ...]:
    """The levels of a tournament in play. Their blinds stay, whatever else is changed."""
    changed = {subject for subject in said if was.said.get(subject) != said[subject]}
    made = list(was.levels)
    if "level-length" in changed:
        made = [replace(each, minutes=_level_minutes(said)) for each in made]
    elif "length" in changed:
        before = figures.read_minutes(value(was.said, "length", "length") or _planned_length(was))
        pace = figures.read_minutes(value(said, "length", "length")) / before
        made = [replace(each, minutes=max(1, round(each.minutes * pace))) for each in made]
    lengths = [each.break_after for each in made if each.break_after]
    pause = _break_minutes(said)
    length = max(lengths, default=10) if pause is None else pause
    if "break-run" in changed or ("break-length" in changed and not lengths):
        minutes = made[0].minutes
        run = _break_run(said) or levels.usual_run(minutes, minutes * len(made))
        made = levels.with_breaks([replace(each, break_after=0) for each in made], run, length)
    elif changed & {"break-length", "level-length"} and pause is not None:
        made = [replace(each, break_after=length if each.break_after else 0) for each in made]
    if "antes" in changed:
        made = list(_with_antes(said, [replace(each, ante=0) for each in made]))
    if "chips" in changed:
        made = levels.with_colour_ups(made, values)
    return tuple(made)


def _planned_length(plan: Plan) -> str:
    """Of one that was not given a length."""
    is_usual = not plan.said.keys() & {"levels", "level-length"}
    return USUAL_LENGTH if is_usual else f"{sum(each.minutes for each in plan.levels)} minutes"


def _prizes(said: Said, players: int) -> dict[str, Any]:
    per_cent, to_winner, seats, price = (
        value(said, "prizes", slot) for slot in ("per-cent", "to-winner", "seats", "price")
    )
    parts = [read_amount(each) for each in re.split(r"[\s/,%-]+", per_cent) if each]
    if parts and sum(parts) != 100:
        raise NotAllowed(f"The prizes add up to {sum(parts)} per cent, and have to make 100.")
    if parts != sorted(parts, reverse=True) or any(
        not part or part % Decimal("0.01") for part in parts
    ):
        raise NotAllowed(
            "Give the prizes from first place down, each more than 0: prizes 50/30/20."
        )
    count = int(seats or bool(value(said, "prizes", "one-seat")))
    if len(parts) > players or count >= players:
        what = counted(count, "seat") if count else counted(len(parts), "prize")
        raise NotAllowed(f"That is {what} for only {players} players.")
    return {
        "shares": (10_000,) if to_winner else tuple(int(100 * part) for part in parts),
        "seats": count,
        "seat_price": figures.read_cents(price or "0"),
        "round_to": figures.read_cents(value(said, "rounding", "step", "0")) or 1,
    }


def _added(said: Said, names: Sequence[str]) -> dict[str, Any]:
    amount, who = value(said, "added", "amount", "0"), value(said, "added", "sponsor")
    is_house = who.strip() in ("", "house", HOUSE)
    sponsor = HOUSE if is_house else Words(who, names).need_player()
    return {"added": figures.read_cents(amount), "sponsor": sponsor}


def _tables(said: Said, players: int) -> dict[str, Any]:
    size = int(value(said, "tables", "number", "10"))
    if not 2 <= size <= MOST_PLAYERS:
        raise NotAllowed(f"A table seats 2 to {MOST_PLAYERS} players, not {size}.")
    fits = players <= (size if "tables" in said else MOST_PLAYERS)
    if not fits and "keeping" in said and not value(said, "keeping", "bank-only"):
        raise NotAllowed(
            f"Bets can be kept at one table only, and {players} need more. Say bank only."
        )
    return {"keeps_bets": fits and not value(said, "keeping", "bank-only"), "table_size": size}


def make_plan(
    said: Said, names: Sequence[str], chip_set: Mapping[str, int], was: Plan | None = None
) -> Plan:
    """With a plan that `was`, whatever has not been spoken of again stays as it is."""
    typed, players = _typed_levels(said), len(names)
    stack = value(said, "stack", "stack", str(100 * typed[0].big) if typed else USUAL_STACK)
    price = value(said, "buy-in", "price", "0" if "buy-in" in said else USUAL_BUY_IN)
    entry = Purchase(figures.read_cents(price), figures.read_chips(stack))
    if not entry.chips or (typed and typed[0].big > entry.chips):
        raise NotAllowed("The stack has to be more than 0, and to cover the first big blind.")
    rebuy, add_on = (_purchase(said, subject, entry) for subject in ("rebuys", "add-on"))
    # About half the field rebuys, and most take an add-on.
    more = (rebuy.chips * players // 2 if rebuy else 0) + (
        add_on.chips * players * 3 // 4 if add_on else 0
    )
    amounts = [each.chips for each in (entry, rebuy, add_on) if each]
    amounts += [bet for each in typed for bet in (each.small, each.big, each.ante) if bet]
    if was and all(was.said.get(subject) == said.get(subject) for subject in ("stack", "chips")):
        kit: dict[str, Any] = {"chips": was.chips, "colours": was.colours, "each": was.each}
    else:
        kit = _chips(
            said, chip_set, chips.Need(players, entry.chips, -(-more // entry.chips)), amounts
        )
    minutes = figures.read_minutes(value(said, "length", "length", USUAL_LENGTH))
    evening = Evening(entry.chips, players * entry.chips + more, kit["chips"], minutes)
    keeps_blinds = was and was.said.get("levels") == said.get("levels")
    limit = value(said, "limit", "limit", "fixed" if "limit" in said else "")
    return Plan(
        said=said,
        entry=entry,
        levels=_adjusted(said, was, kit["chips"])
        if was and keeps_blinds
        else _levels(said, typed, evening),
        hands_per_level=int(value(said, "level-length", "hands", "0")),
        rebuy=rebuy,
        rebuys_until=int(value(said, "rebuys", "until") or USUAL_REBUY_LEVELS) if rebuy else 0,
        add_on=add_on,
        entries_until=int(value(said, "late-entry", "number", "0")),
        bounty=figures.read_cents(value(said, "bounty", "price", "0")),
        is_progressive=bool(value(said, "bounty", "progressive")),
        limit="no" if limit == "no" else "pot" if limit == "pot" else "fixed" if limit else "",
        **kit | _prizes(said, players) | _added(said, names) | _tables(said, players),
    )
