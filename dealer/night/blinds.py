"""Where the button goes in a game with blinds, and who posts what."""

from msgspec.structs import replace

from dealer.engine.betting.stakes import Stakes
from dealer.engine.state.hand_parts import Setup
from dealer.night.table import Table


def _names(table: Table) -> list[str]:
    return [seat.name for seat in table.dealt_in()]


def _big_blind(names: list[str], stakes: Stakes) -> str:
    """Heads-up, the dealer posts the small blind."""
    return names[0 if len(names) == 2 or stakes.one_blind else 1]


def _is_dead_button(table: Table, stakes: Stakes) -> bool:
    return (
        stakes.dead_button
        and not stakes.one_blind
        and bool(table.last_big_blind)
        and len(_names(table)) > 2
    )


def place_button(table: Table, stakes: Stakes) -> None:
    """So that nobody posts the big blind twice running; with a dead button, nobody misses it."""
    last, names = table.last_big_blind, _names(table)
    if not last or len(names) < 2:
        return
    if _is_dead_button(table, stakes):
        after = [seat.name for seat in table.left_of(last) if seat.name in names]
        table.dealer = after[-2] if after[-1] == last else after[-1]
    elif _big_blind(names, stakes) == last:
        table.dealer = names[0]


def with_blinds(table: Table, setup: Setup) -> Setup:
    names, stakes = list(setup.stacks), setup.stakes
    has_no_small = stakes.one_blind or (
        _is_dead_button(table, stakes) and not setup.carried and table.last_big_blind not in names
    )
    order = names[::-1] if len(names) == 2 and not has_no_small else names
    sizes = [stakes.big_blind] if has_no_small else [stakes.small_blind, stakes.big_blind]
    blinds, others = list(zip(order, sizes, strict=False)), order[len(sizes) :]
    big = blinds[-1][0]
    straddlers = others[::-1] if stakes.straddle_on_button else others
    for name in straddlers[: 1 + stakes.restraddles] if stakes.straddle and len(names) > 2 else ():
        blinds.append((name, 2 * blinds[-1][1]))
    dead = dict(setup.dead_antes) | ({big: stakes.big_blind} if stakes.antes == "big-blind" else {})
    missed = [
        s for s in map(table.seat, names) if s.missed and s.name != big and stakes.missed_blinds
    ]
    for seat in missed:
        if seat.missed == "both" and not stakes.one_blind:
            dead[seat.name] = dead.get(seat.name, 0) + stakes.small_blind
    return replace(
        setup,
        stakes=replace(stakes, least=stakes.big_blind) if stakes.limit in ("pot", "no") else stakes,
        blinds=tuple(blinds),
        big_blind=big,
        small_is_dead=has_no_small and not stakes.one_blind,
        dead_antes=dead,
        posts={seat.name: stakes.big_blind for seat in missed},
    )


def note_blinds(table: Table, setup: Setup) -> None:
    """After a hand: who posted the big blind, and whose seats it passed on its way."""
    big, last = setup.big_blind, table.last_big_blind
    for seat in table.left_of(last) if big and last and setup.stakes.missed_blinds else ():
        if seat.name == big:
            break
        seat.missed = "both"
    for name in setup.stacks if big else ():
        table.seat(name).missed = ""
    table.last_big_blind = big
