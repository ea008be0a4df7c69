"""What the host's remote can do besides play, and how each of those is done."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from dealer.base.errors import NotUnderstood
from dealer.base.money import read_amount
from dealer.engine.state import events as ev
from dealer.language.commands import run_command
from dealer.language.commands.table import seat_newcomer
from dealer.language.draft import Draft
from dealer.night import events as at_table
from dealer.night.prompts import Moving
from dealer.night.state import Night
from dealer.prompts import asking_for
from dealer.tournament.language import playing
from dealer.tournament.model import tables
from dealer.tournament.model.clock import Clock
from dealer.tournament.model.state import Tournament
from dealer.view.control import Control, Does, Field

_NOBODY = "nobody"  # no player can be called this


def _form(does: Does, label: str, *fields: Field) -> Control:
    return Control(does=does, form="fields", label=label, fields=fields, at_once=True)


def _command(line: str, label: str, confirm: str = "") -> Control:
    return Control(does="command", word=line, label=label, confirm=confirm)


def _of_the_clock(tournament: Tournament, clock: Clock) -> Iterator[Control]:
    if clock.is_running:
        yield _command("pause", "Pause the clock")
    elif not tournament.plan.hands_per_level:
        yield _command("resume", "Start the clock")
    if not tournament.plan.hands_per_level:
        yield _command("time +1", "A minute more")
        yield _command("time -1", "A minute less")
    if clock.level < len(tournament.plan.levels):
        yield _command("level", "Next level", f"Level {clock.level + 1} begins at once.")


def _of_a_tournament(night: Night, tournament: Tournament, clock: Clock) -> Iterator[Control]:
    still_in, prompt = tuple(sorted(tournament.still_in)), night.prompt
    if isinstance(prompt, Moving):
        number = prompt.taking if prompt.mover else prompt.giving
        there = tuple(tables.players_at(tournament.tables[number - 1]))
        asked = Field(f"The next big blind at table {number}", there)
        yield replace(_form("move", "Move a player", asked), is_open=True, at_once=False)
    who = Field("Who", still_in)
    yield _form("knock-out", "Knock-out", who, Field("Knocked out by", (*still_in, _NOBODY)))
    if tournament.plan.rebuy_has_bounty and not tournament.plan.keeps_bets:
        yield _form("rebuy", "Rebuy", who, Field("The bounty goes to", (*still_in, _NOBODY)))
    elif tournament.plan.rebuy:
        yield _form("rebuy", "Rebuy", who)
    if tournament.plan.reentry_until and (out := sorted(each.player for each in tournament.outs)):
        yield _form("re-entry", "Re-entry", Field("Who", tuple(out)))
    if tournament.plan.add_on:
        yield _form("add-on", "Add-on", who)
    yield _form("join", "Seat a newcomer", Field("Name"))
    yield from _of_the_clock(tournament, clock)


def _of_a_cash_game(night: Night) -> Iterator[Control]:
    table = night.table
    amount = Field(
        "Chips" if table.rate else "Amount",
        value=str(table.unit.shown(table.buy_in)),
        is_amount=True,
    )
    if table.stakes.has_bank:
        yield _form("rebuy", "Rebuy", Field("Who", tuple(s.name for s in table.seated)), amount)
    yield _form("join", "Seat a newcomer", Field("Name"), *[amount][: table.stakes.has_bank])


def _of_the_night(night: Night, clock: Clock) -> Iterator[Control]:
    tournament = night.table.tournament
    yield from _of_a_tournament(night, tournament, clock) if tournament else _of_a_cash_game(night)
    if night.hand:
        yield _command("misdeal", "Misdeal", "The bets go back, and the hand is dealt again.")
    yield replace(_command("end", "End the night", "Everybody settles up."), tone="risky")


def _for_others(night: Night, host: str, with_phones: Collection[str]) -> Iterator[Control]:
    """The host is told nobody's secret choice before making their own."""
    asking = asking_for(night)
    is_undecided = not night.sealed_by(host) and any(c.is_secret for c in asking.own_controls(host))
    for name in (seat.name for seat in night.table.seated if seat.name not in with_phones):
        for each in asking.own_controls(name):
            if not each.is_secret or not (is_undecided or night.sealed_by(name)):
                yield replace(each, acts_for=name, is_hosts=each.at_once, is_open=False, heading="")


def host_controls(
    night: Night, clock: Clock, host: str, with_phones: Collection[str]
) -> Iterator[Control]:
    yield from _for_others(night, host, {host, *with_phones})
    if night.table.stage == "playing":
        yield from (replace(each, is_hosts=True) for each in _of_the_night(night, clock))


def _checked(control: Control, entries: Sequence[str]) -> Sequence[str]:
    if len(entries) != len(control.fields):
        raise NotUnderstood("Fill in every part.")
    for field, entry in zip(control.fields, entries, strict=True):
        if not entry.strip() or (field.options and entry not in field.options):
            raise NotUnderstood(f"{field.label}: that is still to be filled in.")
    return entries


def carry_out(draft: Draft, control: Control, entries: Sequence[str]) -> None:
    def chips(typed: str) -> int:
        if not (amount := draft.chips(read_amount(typed))):
            raise NotUnderstood("The amount has to be more than 0.")
        return amount

    match control.does, _checked(control, entries):
        case "rebuy", [name, by] if draft.night.table.tournament:
            playing.buy(draft, at_table.Purchased(name, "rebuy", by=() if by == _NOBODY else (by,)))
        case "rebuy", [name, amount]:
            draft.do(ev.Bought(name, chips(amount)))
        case "rebuy" | "add-on" | "re-entry" as what, [name]:
            playing.top_up(draft, name, what)
        case "knock-out", [name, by]:
            draft.do(at_table.Busted({name: () if by == _NOBODY else (by,)}, {}))
        case "join", [name, *amount]:
            seat_newcomer(draft, name, chips(amount[0]) if amount else 0)
        case "move", [name]:
            assert isinstance(draft.prompt, Moving)
            playing.name_mover(draft, [name], draft.prompt)
        case _:
            run_command(draft, control.word)
