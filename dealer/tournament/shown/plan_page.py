"""A tournament's pages: the plan, the levels and the seats."""

from collections.abc import Sequence
from typing import Any

from dealer.base.rows import Row, columns, wrapped
from dealer.base.text import counted, listed, ordinal, printable
from dealer.tournament.model import prizes, results, tables
from dealer.tournament.model.cents import money_of
from dealer.tournament.model.levels import Level
from dealer.tournament.model.plan import Plan
from dealer.tournament.model.state import Tournament
from dealer.view.wording.bank import cash

_WIDTH = 78


def _going(levels: Sequence[Level], number: int, chips: Sequence[int]) -> list[int]:
    """The chips that are coloured up after a level."""
    kept = levels[min(number, len(levels) - 1)].chip
    return [chip for chip in chips if levels[number - 1].chip <= chip < kept]


def levels_as_json(levels: Sequence[Level], chips: Sequence[int]) -> list[dict[str, Any]]:
    listing: list[dict[str, Any]] = []
    for number, each in enumerate(levels, 1):
        bets = {"small": each.small, "big": each.big, "ante": each.ante, "minutes": each.minutes}
        stud = {"stud_ante": each.stud_ante, "bring_in": each.bring_in}
        listing.append(bets | {"limits": [each.big, 2 * each.big]} | stud)
        if each.break_after:
            listing.append(dict.fromkeys(bets, 0) | {"minutes": each.break_after})
        if going := _going(levels, number, chips):
            listing[-1]["colour_up"] = going
    return listing


def level_rows(levels: Sequence[Level], chips: Sequence[int], hands: int = 0) -> list[Row]:
    has_antes, minute = any(each.ante for each in levels), 0
    headings = ["Level", "Hand" if hands else "Starts", "Blinds", "Ante" if has_antes else ""]
    lines, notes = [], [""]
    for number, each in enumerate(levels, 1):
        starts = str((number - 1) * hands + 1) if hands else "{}:{:02}".format(*divmod(minute, 60))
        bets = f"{each.small}/{each.big}", str(each.ante or ""), f"{each.big}/{2 * each.big}"
        lines.append([str(number), starts, *bets, str(each.stud_ante), str(each.bring_in)])
        minute += each.minutes + each.break_after
        going = [f"{chip}s" for chip in _going(levels, number, chips)]
        parts = [f"a break of {each.break_after} minutes"] if each.break_after else []
        notes.append(", ".join(parts + ([f"colour up the {listed(going)}"] if going else [])))
    rows = []
    for row, note in zip(
        columns([*headings, "Limits", "Stud ante", "Bring-in"], lines), notes, strict=True
    ):
        rows += [row, *([Row(f"       {note}", "dim")] if note else [])]
    return rows


def prize_list(amounts: Sequence[int], currency: str = "") -> list[tuple[str, str]]:
    return [(ordinal(at), cash(money_of(each), currency)) for at, each in enumerate(amounts, 1)]


def _kinds(plan: Plan) -> list[tuple[int, str]]:
    """How many of each chip a player starts with, and its colour and worth."""
    handed = zip(plan.each, plan.colours, plan.chips, strict=False)
    return [(count, f"{printable(colour)} ({value})") for count, colour, value in handed]


def handout(plan: Plan) -> str:
    return listed(f"{count} {kind}" for count, kind in _kinds(plan) if count)


def _facts(plan: Plan, players: int, currency: str, now: Tournament | None) -> dict[str, str]:
    def money(cents: int) -> str:
        return cash(money_of(cents), currency)

    bounty = (
        f", and {money(plan.bounty)} for a {'progressive ' if plan.is_progressive else ''}bounty"
    )
    chips = handout(plan)
    values = f"chips of {listed(map(str, plan.chips))}" if plan.chips[1:] else ""
    pool = results.pool(now) if now else players * plan.entry.price + plan.added
    amounts = prize_list(prizes.prizes(plan, pool, players), currency)
    limit = f", {plan.limit} limit" if plan.limit else "" if "game" in plan.said else ", no limit"
    length = (
        counted(plan.hands_per_level, "hand")
        if plan.hands_per_level
        else f"{plan.levels[0].minutes} minutes"
    )
    rebuy, add_on = plan.rebuy, plan.add_on
    way = (
        "every bet is kept"
        if plan.keeps_bets
        else f"bank only, at tables of up to {plan.table_size}"
    )
    return {
        "Game": f"{plan.said.get('game', 'holdem')}{limit}; {way}",
        "Buy-in": (money(plan.entry.price) if plan.entry.price else "free")
        + (bounty if plan.bounty else ""),
        "Stack": f"{plan.entry.chips:,}"
        + (f": {chips}" if chips else (f", in {values}" if values else "")),
        "Later": listed(kind for count, kind in _kinds(plan) if not count),
        "Rebuys": f"{money(rebuy.price)} for {rebuy.chips:,}, until level {plan.rebuys_until}"
        if rebuy
        else "none",
        "Add-on": f"{money(add_on.price)} for {add_on.chips:,}, until {add_on_end(plan)}"
        if add_on
        else "",
        "Prizes": ", ".join(map(" ".join, amounts)) or "none; pool 50 from Ann would add some",
        "Levels": f"{length} each",
    }


def add_on_end(plan: Plan) -> str:
    last = min(plan.add_on_until, len(plan.levels))
    return f"the break after level {last}" if plan.levels[last - 1].break_after else f"level {last}"


def plan_rows(plan: Plan, players: int, currency: str, now: Tournament | None) -> list[Row]:
    rows = [Row(f"A tournament for {players}", "title")]
    for name, fact in _facts(plan, players, currency, now).items():
        rows += wrapped(fact, _WIDTH, f"{name:<8}")
    return [*rows, Row(""), *level_rows(plan.levels, plan.chips, plan.hands_per_level)]


def places(tournament: Tournament, currency: str = "") -> list[tuple[str, str, str]]:
    """Of those who have one: the place, the name, and what was won."""
    placed = []
    for name, result in results.results(tournament).items():
        won = [cash(money_of(result.prize), currency)] if result.prize else []
        won += (
            [f"{cash(money_of(result.bounties), currency)} in bounties"] if result.bounties else []
        )
        placed += [(ordinal(result.place), name, listed(won))] if result.place else []
    return placed


def seat_of(tournament: Tournament, name: str) -> str:
    if at := tables.places(tournament.tables).get(name):
        return f"Table {at.table}, seat {at.seat}"
    return ""


def seat_rows(tournament: Tournament, seated: Sequence[str], currency: str) -> list[Row]:
    rows, seats = [Row("Seats", "title")], tournament.tables or [list(seated)]
    for number in tables.in_use(seats):
        names = (f"{seat}\u00a0{name}" for seat, name in enumerate(seats[number - 1], 1) if name)
        rows += wrapped(", ".join(names), _WIDTH, f"Table {number:<3}")
    out = [" ".join(filter(None, each)) for each in places(tournament, currency)]
    return rows + wrapped(", ".join(out), _WIDTH, "Out      ", "dim")
