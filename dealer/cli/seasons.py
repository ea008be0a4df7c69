"""The books from week to week: `dealer league`, `season`, `debts`, `paid` and `import`."""

import re
import sys
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from dealer.base.errors import NotUnderstood
from dealer.base.text import counted, listed, printable, tidy
from dealer.cli.common import AsJson, OfSeason, print_json, print_rows, warn

if TYPE_CHECKING:
    from dealer.books.dates import Order
    from dealer.books.old_sheets import Sheet

_MOST_NAMED = 12


def _points(typed: str) -> str | tuple[float, ...]:
    from dealer.base.money import read_amount
    from dealer.tournament.language import figures
    from dealer.tournament.model.formula import read_formula

    if typed.lower() in ("neau", "simple"):
        return typed.lower()
    if re.fullmatch(r"[\d\s.,;/]+", typed) and figures.pieces(typed):
        return tuple(float(read_amount(each)) for each in figures.pieces(typed))
    read_formula(typed)
    return tidy(typed)


def league(
    points: Annotated[
        str | None,
        typer.Option(metavar="FORMULA", help="Your own; neau; simple; or a list, such as 10,7,5."),
    ] = None,
    best: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Count each player's best N; 0 for all.")
    ] = None,
    save: Annotated[bool, typer.Option("--save", help="Keep these for the season.")] = False,
    of_season: OfSeason = None,
    as_json: AsJson = False,
) -> None:
    """The season's tournaments, as league points."""
    from dealer.base.rows import Row
    from dealer.books import season, seasons
    from dealer.config import settings

    house = settings.read()
    chosen = seasons.chosen(house, of_season)
    formula = chosen.league.points if points is None else _points(points)
    rules = settings.League(formula, chosen.league.best if best is None else best)
    nights, faults = season.read_nights()
    warn(faults)
    report = season.of_the_league(season.books(nights, house, chosen._replace(league=rules)))
    if save:
        seasons.save_scoring(chosen, rules)
    none = [Row("No tournament has been finished yet.")]
    rows, facts = season.named(report._replace(rows=report.rows or none), chosen)
    print_json(facts) if as_json else print_rows(rows)


def season(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Begin this season, or change its dates.")
    ] = None,
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="DATE", help="Its first day; today, if left out."),
    ] = None,
    end: Annotated[str | None, typer.Option("--to", metavar="DATE", help="Its last day.")] = None,
    forget: Annotated[
        bool, typer.Option("--forget", help="Drop the name. Its nights stay.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the seasons, or begin one."""
    from dealer.books import dates, seasons
    from dealer.config import settings

    house = settings.read()
    if name is None and (start or end or forget):
        raise NotUnderstood('Name the season: dealer season "Spring 2031" --from 2031-03-01')
    if name is not None and forget:
        settings.save(["seasons", seasons.chosen(house, name).name], None)
    elif name is not None:
        first, last = (dates.read_one(each) if each else None for each in (start, end))
        seasons.set_dates(house, tidy(name), first, last)
    house = settings.read()
    if as_json:
        print_json({"seasons": [each.as_json() for each in seasons.every(house)]})
    else:
        print_rows(seasons.rows(house))


def debts(as_json: AsJson = False) -> None:
    """Who still owes whom, from all nights."""
    from dealer.books import debts
    from dealer.config import settings

    house = settings.read()
    owed = debts.open_debts(house)
    if as_json:
        print_json({"debts": [each.as_json() for each in owed]})
    else:
        print_rows(debts.rows(owed, house.currency))


def paid(
    payer: Annotated[str | None, typer.Argument(metavar="[PAYER]", help="Who has paid.")] = None,
    payee: Annotated[
        str | None, typer.Argument(metavar="[TO]", help="Everybody, if left out.")
    ] = None,
    amount: Annotated[
        str, typer.Argument(metavar="[AMOUNT]", help="All of it, if left out.", show_default=False)
    ] = "",
    every: Annotated[bool, typer.Option("--all", help="Every debt has been paid.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take back the last one entered.")] = False,
    as_json: AsJson = False,
) -> None:
    """Enter a payment that was made between nights."""
    from dealer.books import debts as owing
    from dealer.config import settings
    from dealer.language.names import player_called

    house = settings.read()
    if every + undo + (payer is not None) != 1:
        raise NotUnderstood(
            "Say who has paid whom: dealer paid Bob Ann 5. Or give --all, or --undo."
        )
    if undo:
        said = f"Taken back: {owing.paid_in_words(owing.take_back_the_last(), house.currency)}."
    else:
        names = owing.people(owed := owing.open_debts(house))
        who = [player_called(each, names) for each in (payer, payee) if each is not None]
        owing.record(payments := owing.payments_for(owed, who, amount))
        said = f"{owing.paid_in_words(payments, house.currency)}."
    if not as_json:
        print(said)
    debts(as_json)


def _read(path: Path, order: "Order | None", year: int | None, encoding: str | None) -> "Sheet":
    from dealer.books.dates import TwoOrders
    from dealer.books.old_sheets import read_sheet

    try:
        return read_sheet(path, order, year, encoding)
    except TwoOrders as doubt:
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise NotUnderstood(f"{doubt} Add --dates day-first, or --dates month-first.") from None
        question, answer = f"{doubt} Type 1 for {doubt.ways[0]}, or 2 for {doubt.ways[1]}", ""
        while answer not in ("1", "2"):
            answer = typer.prompt(question).strip()
        return read_sheet(path, "day-first" if answer == "1" else "month-first", year, encoding)


def import_(
    path: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A spreadsheet, saved as CSV.")
    ] = None,
    order: Annotated[
        Literal["day-first", "month-first"] | None,
        typer.Option("--dates", help="How to read a date such as 5/1/2031."),
    ] = None,
    year: Annotated[
        int | None,
        typer.Option(metavar="N", min=1970, max=2150, help="Of the first date, if they have none."),
    ] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="Such as cp1251.")] = None,
    undo: Annotated[
        bool, typer.Option("--undo", help="Take back FILE's import, or the last.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Add past results from a spreadsheet to the standings."""
    from dealer.base.money import json_number
    from dealer.books import imported, season
    from dealer.books.ledger_amounts import said

    if undo:
        gone = imported.take_back(printable(path.name) if path else None)
        count = sum(len(each.nights) for each in gone)
        words = f"Taken back: {counted(count, 'night')} from {gone[0].file}."
        print_json({"taken_back": count}) if as_json else print(words)
        return
    if not path:
        raise NotUnderstood("Name the file: dealer import season.csv")
    sheet, own = _read(path, order, year, encoding), season.read_nights()[0]
    played = [imported.PastNight(each.day, "", each.net) for each in own if each.path]
    done = imported.add(printable(path.name), sheet.nights, played)
    names = list(dict.fromkeys(name for night in sheet.nights for name in night.net))
    off = [
        (each.name, gap)
        for each in sheet.nights
        if (gap := sum(each.net.values(), start=Decimal(0)))
    ]
    if as_json:
        facts = {
            "nights": len(sheet.nights),
            "players": names,
            "added": done.added,
            "known": done.known,
        }
        gaps = [{"night": name, "off_by": json_number(gap)} for name, gap in off]
        print_json(
            facts | {"corrected": len(done.corrected), "unbalanced": gaps, "remarks": sheet.remarks}
        )
        return
    days = sorted(each.name for each in sheet.nights if each.day)
    span = f", {' to '.join(dict.fromkeys([days[0], days[-1]]))}" if days else ""
    who = [
        *names[:_MOST_NAMED],
        *([f"{len(names) - _MOST_NAMED} more"] if names[_MOST_NAMED:] else []),
    ]
    print(f"Read {counted(len(sheet.nights), 'night')}{span}, with {sheet.shape}.")
    print(f"{counted(len(names), 'player')}: {listed(who)}.")
    for name, gap in off:
        more = "won than lost" if gap > 0 else "lost than won"
        print(f"{name} does not add up to zero: {said(abs(gap))} more is {more}.")
    for remark in (*sheet.remarks, *(f"{each.name} is corrected." for each in done.corrected)):
        print(remark)
    known = (
        f" {done.known} {'was' if done.known == 1 else 'were'} there already." if done.known else ""
    )
    print(f"Added {counted(done.added, 'night')} to the standings.{known}")
    if done.added or done.corrected:
        print("To take this back: dealer import --undo")
