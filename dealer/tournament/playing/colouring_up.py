"""Taking the smallest chip out of play, table by table, with its race."""

from dealer.base.errors import NotAllowed
from dealer.base.text import counted
from dealer.engine.state.events import Event
from dealer.engine.state.stored_notices import Notice
from dealer.night import events as at_table
from dealer.night.table import Table
from dealer.tournament.model import tables
from dealer.tournament.model.race import Race
from dealer.tournament.model.state import Tournament
from dealer.tournament.playing.notices import About, Raced
from dealer.tournament.playing.planning import in_chips, stakes_at, unit_from


def _values(table: Table) -> dict[str, int]:
    return {seat.name: int(table.unit.value(seat.stack)) for seat in table.seated}


def _begin(table: Table, tournament: Tournament, new: int) -> list[Notice]:
    tournament.race = race = Race(tournament.chip, new, tables.in_use(tournament.tables) or [1])
    said: list[Notice] = [Raced(race.old, new, None)]
    if tournament.plan.keeps_bets:
        stacks, order = _values(table), table.left_of(table.dealer)
        odd = {seat.name: stacks.get(seat.name, 0) % new for seat in order}
        said += _with_odd_chips(table, tournament, race, odd)
    return said


def _with_odd_chips(
    table: Table, tournament: Tournament, race: Race, odd: dict[str, int]
) -> list[Notice]:
    race.odd = {name: value for name, value in odd.items() if value}
    if 0 < race.chips_to_win < len(race.odd):
        return []
    return _finish(table, tournament, race, tuple(race.odd)[: race.chips_to_win])


def _finish(table: Table, tournament: Tournament, race: Race, won: tuple[str, ...]) -> list[Notice]:
    odd = race.odd or {}
    if len(set(won)) != race.chips_to_win or not set(won) <= set(odd):
        raise NotAllowed(
            f"Name {counted(race.chips_to_win, 'player')} of those who were dealt cards."
        )
    stacks, said = _values(table), [Raced(race.old, race.new, won)]
    kept_in = [
        n for n in odd if tournament.plan.keeps_bets and stacks[n] == odd[n] and n not in won
    ]
    changes = {name: race.new * (name in (*won, *kept_in)) - value for name, value in odd.items()}
    tournament.chips += sum(changes.values())
    race.tables, race.odd = race.tables[1:], None
    if not race.tables:
        tournament.race, tournament.chip, was = None, race.new, table.unit
        table.unit = unit_from(tournament.plan, race.new)
        for seat in table.seated:
            seat.stack = in_chips(table, stacks[seat.name] + changes.get(seat.name, 0))
        table.unaccounted = in_chips(table, int(was.value(table.unaccounted)))
        table.stakes = stakes_at(table, tournament)
    return [*said, About("kept-in", tuple(kept_in))] if kept_in else [*said]


def apply(table: Table, tournament: Tournament, event: Event) -> list[Notice]:
    race = tournament.race
    match event:
        case at_table.RaceBegun(chip):
            return _begin(table, tournament, chip)
        case at_table.OddChipsTold(values) if race and race.odd is None:
            return _with_odd_chips(table, tournament, race, values)
        case at_table.RaceWon(players) if race and race.odd:
            return _finish(table, tournament, race, players)
    raise NotAllowed("That does not answer this step.")
