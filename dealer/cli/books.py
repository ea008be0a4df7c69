"""`dealer settle`, `dealer history`, `dealer rename` and `dealer export`."""

from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from dealer.base import files
from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.text import folded, printable, tidy
from dealer.cli.common import (
    AsJson,
    Force,
    OfSeason,
    print_json,
    print_rows,
    warn,
    width,
    with_progress,
)


def _banker(typed: str | None, names: list[str], usual: str) -> str:
    from dealer.language.names import player_called

    if typed is None:
        return next((name for name in names if folded(name) == folded(usual)), "")
    exact = next((name for name in names if folded(name) == folded(typed)), "")
    if exact or typed.lower() in ("nobody", "none", "off"):
        return exact
    return player_called(typed, names)


def settle(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[NIGHT | LEDGER.csv]", help="The night last played, if left out."),
    ] = None,
    count: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Chips as counted, in place of the books'."),
    ] = None,
    nearest: Annotated[
        str | None,
        typer.Option("--round", metavar="N", help="Round the payments to the nearest N; or off."),
    ] = None,
    gap: Annotated[
        str | None,
        typer.Option(metavar="share|keep|NAME", help="What to do about a count that is off."),
    ] = None,
    cents: Annotated[
        bool, typer.Option("--cents", help="The ledger's amounts are cents: 1275 is 12.75.")
    ] = False,
    whole: Annotated[
        bool, typer.Option("--whole", help="A Poker Now ledger's amounts are not cents.")
    ] = False,
    merge: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[=NAME]", help="In a ledger, these rows are one player's."),
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The ledger's encoding, such as cp1251 or shift-jis."),
    ] = None,
    banker: Annotated[
        str | None,
        typer.Option("--through", metavar="NAME", help="Everybody settles with NAME; or nobody."),
    ] = None,
    save: Annotated[bool, typer.Option("--save", help="Make --through the table's habit.")] = False,
    as_json: AsJson = False,
) -> None:
    """Each player's net, and the fewest payments that clear it."""
    from dealer.base.money import read_rounding
    from dealer.books import chat_text, ledger, season, settlement
    from dealer.cli.counts import settle_as_counted
    from dealer.config import settings
    from dealer.storage import saved_nights
    from dealer.storage.replay import between_hands

    step = None if nearest is None else read_rounding(nearest)
    if save and banker is None:
        raise NotUnderstood("--save keeps a banker. Name one: --through Ann --save.")
    house = settings.load()[0]
    started, currency = "", house.currency
    if source is not None and not season.is_night(Path(source)):
        if count:
            raise NotUnderstood(
                "--count is for a night. A ledger has its counts in its cash-out column."
            )
        if cents and whole:
            raise NotUnderstood("Give --cents or --whole, not both.")
        in_cents = cents if cents or whole else None
        read = ledger.read_ledger(Path(source), in_cents, encoding, merge or ())
        chosen = _banker(banker, list(read.nets), house.banker)
        remarks = read.doubts if as_json else ()
        result = settlement.settle(
            read.nets, remarks, step or Decimal(0), chosen, read.due, not read.due
        )
        warn(read.doubts)
        which, title = dict[str, str](), []
    else:
        given = {"--cents": cents, "--whole": whole, "--merge": merge}
        given["--encoding"] = encoding is not None
        if flag := next(filter(given.get, given), None):
            raise NotUnderstood(f"{flag} is for a ledger. Name its CSV file, or leave {flag} out.")
        path = season.find(source)
        timeline = saved_nights.timeline(path)
        table, is_open = between_hands(timeline)
        started, currency = timeline.started, table.currency or currency
        which = {"night": printable(path.stem), "file": files.shown(path)}
        title = [] if table.stage == "over" else [f"Night {which['night']} is still open.", ""]
        table.rounding = table.rounding if step is None else step
        table.banker = chosen = _banker(banker, [seat.name for seat in table.seats], table.banker)
        result = settle_as_counted(table, is_open, count or (), gap)
    if save:
        settings.save(["banker"], chosen or None)
        habit = f"everybody settles with {chosen}" if chosen else "players pay each other"
        warn([f"From the next night on, {habit}."])
    if as_json:
        print_json(result.as_json() | which)
    else:
        print(*title, *chat_text.lines(result, started, currency, gap == "keep"), sep="\n")
        if result.unaccounted and gap != "keep":
            warn(
                [
                    "Recount with --count Ann=35, share it with --gap share,"
                    " or give it to Ann with --gap Ann."
                ]
            )
        elif result.uncounted:
            warn(["Give each count, as in --count Ann=35."])


def _write_season(path: Path, force: bool, name: str | None) -> None:
    from dealer.books import markup, season, seasons
    from dealer.books.season_page import season_page
    from dealer.config import settings

    markup.check_ending(path)
    files.check_is_free(path, force)
    house, (nights, faults) = settings.read(), season.read_nights()
    warn(faults)
    files.write_text(
        path, season_page(season.books(nights, house, seasons.chosen(house, name)), house)
    )
    print(f"The season is in {files.shown(path)}.")


def history(
    night: Annotated[
        str | None,
        typer.Argument(metavar="[NIGHT]", help='A file, the start of a night\'s name, or "last".'),
    ] = None,
    number: Annotated[str | None, typer.Argument(metavar="[HAND]", help="A hand's number.")] = None,
    hand: Annotated[
        str | None, typer.Option(metavar="N", help="Retell this hand, of NIGHT or of the last.")
    ] = None,
    standings: Annotated[
        bool, typer.Option("--standings", help="Only the standings, of the season or of NIGHT.")
    ] = False,
    leave_out: Annotated[
        bool | None,
        typer.Option(
            "--leave-out/--count-in",
            help="Whether NIGHT counts in the standings.",
            show_default=False,
        ),
    ] = None,
    of_season: OfSeason = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the season as a page to send round.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """The nights and the season's standings, a night's hands, or one hand retold."""
    from dealer.books import history, season, seasons
    from dealer.config import settings

    if (html or of_season) and (night or hand or leave_out is not None):
        raise typer.BadParameter(
            "That is for a season, and not for one night.",
            param_hint="--html" if html else "--season",
        )
    if html:
        _write_season(html, force, of_season)
        return
    if leave_out is not None:
        name = season.find(night).stem
        others = [each for each in settings.read().left_out if each != name]
        settings.save(["left-out"], others + ([name] if leave_out else []))
        print(f"{printable(name)} {'is left out of' if leave_out else 'counts in'} the standings.")
        return
    if number is not None and hand not in (None, number):
        raise typer.BadParameter("Name one hand.", param_hint="--hand")
    number = hand if number is None else number
    if number is not None and standings:
        raise typer.BadParameter("A single hand has none.", param_hint="--standings")
    if number is not None:
        played = history.find_hand(history.hands(season.timeline_of(night)), number)
        rows, facts = history.retold(played, width()), history.retold_as_json(played)
    elif night is not None:
        rows, facts = season.night_report(season.find(night), standings, width())
    else:
        nights, faults = season.read_nights()
        house, fault = settings.load()
        warn(filter(None, [*faults, fault]))
        rows, facts = season.season_report(
            nights, standings, width(), house, seasons.chosen(house, of_season)
        )
    if as_json:
        print_json(facts)
    else:
        print_rows(rows)


def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A name in the standings.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="A new name, or another player's.")],
) -> None:
    """Rename a player in the standings, or merge two. The nights stay as they were played."""
    from dealer.books import season
    from dealer.config import settings
    from dealer.language.names import check_name

    house = settings.read()
    said, names = season.renaming(house, season.known_names(house), tidy(old), check_name(new))
    settings.save(["names"], names)
    print(f"{said}.")


def _format(chosen: str | None, csv: bool, phh: bool, output: Path | None) -> str:
    if (csv and phh) or (csv and chosen == "phh") or (phh and chosen == "csv"):
        raise typer.BadParameter("Choose csv or phh, not both.", param_hint="--format")
    if chosen:
        return chosen
    if csv or phh:
        return "csv" if csv else "phh"
    return "phh" if output and output.suffix.lower() in (".phh", ".phhs") else "csv"


def export(
    night: Annotated[
        str | None, typer.Argument(metavar="[NIGHT]", help="The night last played, if left out.")
    ] = None,
    chosen: Annotated[
        Literal["csv", "phh"] | None,
        typer.Option("--format", case_sensitive=False, help="By FILE's ending, or else csv."),
    ] = None,
    csv: Annotated[bool, typer.Option("--csv", help="A ledger that settle reads back.")] = False,
    phh: Annotated[bool, typer.Option("--phh", help="Hand histories, as a .phhs file.")] = False,
    hands: Annotated[
        bool, typer.Option("--hands", help="In CSV, a row for each player in each hand.")
    ] = False,
    hand: Annotated[
        str | None, typer.Option(metavar="N", help="Only this hand; in PHH, as a .phh file.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Standard output, if left out."),
    ] = None,
    force: Force = False,
) -> None:
    """Write a night as CSV, or its hands as PHH."""
    from dealer.books import history, season, settlement, spreadsheet
    from dealer.storage.replay import between_hands

    output = None if output == Path("-") else output
    kind, timeline = _format(chosen, csv, phh, output), season.timeline_of(night)
    if output and output.is_file() and season.is_night(output):
        raise NotAllowed(
            f"{files.shown(output)} may be a night, and is left as it is. Name a new file."
        )
    if output:
        files.check_is_free(output, force)
    played = history.hands(timeline)
    if hand is not None:
        played = [history.find_hand(played, hand)]
    if kind == "phh":
        from dealer.phh.exporting import write_hands

        known = [(each.record, partial(history.seen_cards, timeline, each)) for each in played]
        text, left_out = write_hands(with_progress(known, "Hand"), headings=hand is None)
        warn(left_out)
        if not text:
            raise NotAllowed("There is no hand that PHH can hold. --csv --hands writes every game.")
    elif hands or hand is not None:
        text = spreadsheet.hands(each.record for each in with_progress(played, "Hand"))
    else:
        table, is_open = between_hands(timeline)
        if is_open:
            warn([settlement.OPEN_HAND])
        text = spreadsheet.ledger(table)
    if output:
        # Without the mark, Excel reads a CSV file in the local code page.
        files.write_text(output, text, "utf-8-sig" if kind == "csv" else "utf-8")
    else:
        print(text, end="")
