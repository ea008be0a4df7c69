"""Running a tournament: busts, rebuys, moves between tables and the chip race."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from dealer.base.cards import UNKNOWN, Card, check_fits, lacks_suit
from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.text import counted, listed
from dealer.language.cards import hand_in
from dealer.language.draft import Draft
from dealer.language.terse.forms import read_form
from dealer.night import events as at_table
from dealer.night.prompts import Moving, Racing
from dealer.reader.covers import Said
from dealer.tournament.language import figures
from dealer.tournament.model import race, results, tables
from dealer.tournament.model.cents import money_of
from dealer.tournament.model.plan import Buying
from dealer.tournament.model.state import Tournament
from dealer.tournament.shown.plan_page import add_on_end, low_stack


def in_play(draft: Draft) -> Tournament:
    if not (tournament := draft.night.table.tournament):
        raise NotAllowed("That is for tournaments. Type tournament when the stakes are asked for.")
    return tournament


def stacks_in(counts: Sequence[Said]) -> dict[str, int]:
    if by_colour := next((each for each in counts if each.get("pile")), None):
        raise NotUnderstood(f"Say how much after the name: {by_colour.get('player')} 5000.")
    return {s.get("player"): figures.read_chips(s.get("amount")) for s in counts if s.get("amount")}


def _names(said: Said) -> list[str]:
    return [each.get("player") for each in said.all("with-chips")]


def _one_bust(draft: Draft, said: Said) -> at_table.Busted:
    """`Di 500 Ed 300 by Ann`."""
    tournament, names, stacks = in_play(draft), _names(said), stacks_in(said.all("with-chips"))
    is_told, by = said.get("by"), said.all("taker")
    others = [name for name in tournament.still_in if name not in names]
    unknown = (set(names) & set(tournament.still_in)) - {each.player for each in tournament.broke}
    if not is_told and unknown and len(others) == 1:
        by = others
    elif not is_told and unknown and tournament.plan.bounty:
        raise NotUnderstood(f"Say who gets the bounty: /bust {names[0]} by NAME, or by nobody.")
    return at_table.Busted(dict.fromkeys(names, tuple(dict.fromkeys(by))), stacks)


def _read(draft: Draft, group: str, rest: str) -> Said:
    in_play(draft)
    return read_form(draft, group, rest, among=draft.everyone)


def read_bust(draft: Draft, rest: str) -> None:
    _bust(draft, _read(draft, "/bust", rest))


def _bust(draft: Draft, said: Said) -> None:
    busts = [_one_bust(draft, each) for each in said.all("bust") or [said]]
    by = {name: who for each in busts for name, who in each.by.items()}
    stacks = {name: chips for each in busts for name, chips in each.stacks.items()}
    if stacks and len(stacks) < len(by):
        raise NotUnderstood(
            "Give what each of them began the hand with, or leave that out for all."
        )
    draft.do(at_table.Busted(by, stacks))
    if len(by) > 1 and not stacks and not in_play(draft).plan.keeps_bets:
        one, other, *_ = by
        draft.say(f"If their stacks differed, /undo and give them: /bust {one} 500 {other} 300")


def _why_not(draft: Draft, tournament: Tournament, name: str, what: Buying) -> str:
    """What the plan has against it, which the host may overrule."""
    plan, level, entrant = tournament.plan, draft.clock.level, tournament.entrants.get(name)
    if what == "entry" or not entrant:
        if plan.entries_until < 0 and draft.clock.has_started:
            return "This tournament has no late entry."
        is_late = 0 < plan.entries_until < level
        return f"Late entry ended with level {plan.entries_until}." if is_late else ""
    if what == "add-on":
        is_late = bool(plan.add_on) and level > plan.add_on_until
        return f"The add-on ended with {add_on_end(plan)}." if is_late else ""
    if what == "re-entry":
        return _why_no_reentry(draft, tournament, name)
    # A hand that began in time may end after it.
    is_waiting = tournament.broke_of(name) is not None
    if plan.rebuy and (tournament.level if is_waiting else level) > plan.rebuys_until:
        return f"Rebuys ended with level {plan.rebuys_until}."
    if 0 < plan.most_rebuys <= entrant.rebuys:
        return f"{name} has had {counted(entrant.rebuys, 'rebuy')}, which is the most."
    kept = draft.unit.value(draft.night.stacks.get(name, 0)) if plan.keeps_bets else 0
    if (
        plan.rebuy_stack is not None
        and (chips := tournament.counts.get(name, kept)) > plan.rebuy_stack
    ):
        return f"{name} has {chips:,}, and a rebuy is for {low_stack(plan)}."
    return ""


def _why_no_reentry(draft: Draft, tournament: Tournament, name: str) -> str:
    plan, times = tournament.plan, tournament.entrants[name].reentries
    if 0 < plan.reentry_until < draft.clock.level:
        return f"Re-entry ended with level {plan.reentry_until}."
    if 0 < plan.most_reentries <= times:
        return f"{name} has entered {times + 1} times, which is the most."
    outs, placed = [out.player for out in tournament.outs], results.results(tournament)
    later = outs[outs.index(name) + 1 :] if name in outs and plan.reentry_until else []
    if paid := [other for other in later if placed[other].prize]:
        return f"{paid[0]} has won a prize since, and would drop a place."
    return ""


def buy(draft: Draft, event: at_table.Purchased, insists: bool = False) -> None:
    tournament, name, what = in_play(draft), event.player, event.what
    if not insists and (cause := _why_not(draft, tournament, name, what)):
        raise NotAllowed(cause, "insist")
    if insists and what == "rebuy" and name not in tournament.still_in:
        draft.do(at_table.Unbusted(name))
    draft.do(event)


def top_up(draft: Draft, name: str, what: Buying) -> None:
    buy(draft, at_table.Purchased(name, what))


def _takers(draft: Draft, by: Sequence[str] | None, names: Sequence[str]) -> tuple[str, ...]:
    """Of the bounty that a rebuy pays. `by` is None if that was not said."""
    tournament = in_play(draft)
    if by is not None:
        if not tournament.plan.rebuy_has_bounty:
            raise NotAllowed(
                "No bounty is paid on a rebuy. /tournament bounty on rebuys adds that."
            )
        return tuple(by)
    if tournament.plan.rebuy_has_bounty and not tournament.plan.keeps_bets:
        raise NotUnderstood(
            f"Say who gets the bounty: /rebuy {names[0]} by NAME. If {names[0]} still has chips,"
            " say by nobody."
        )
    return ()


def read_top_up(draft: Draft, typed: str, what: Literal["rebuy", "add-on"]) -> None:
    said = _read(draft, f"/{what}", typed)
    spared, by = said.all("player"), said.all("taker") if said.get("by") else None
    names = _names(said) or [name for name in in_play(draft).still_in if name not in spared]
    if not names:
        raise NotAllowed("That leaves nobody to take one.")
    prices = [amount for each in said.all("with-chips") for amount in each.all("amount")]
    top_up_each(draft, what, names, prices, by, bool(said.get("insists")))


def top_up_each(
    draft: Draft,
    what: Literal["rebuy", "add-on"],
    names: Sequence[str],
    prices: Sequence[str],
    takers: Sequence[str] | None = None,
    insists: bool = False,
) -> None:
    """Any price that is said has to be the plan's."""
    plan = in_play(draft).plan
    offer = plan.rebuy if what == "rebuy" else plan.add_on
    if offer and any(figures.read_cents(price) != offer.price for price in prices):
        raise NotAllowed(f"The price is {money_of(offer.price)}, for {offer.chips:,} chips.")
    by = _takers(draft, takers, names) if what == "rebuy" else ()
    for name in names:
        buy(draft, at_table.Purchased(name, what, by=by), insists)
    if offer and names[2:] and what == "add-on":  # one line in place of a line for each
        draft.night.said = []
        draft.say(f"{len(names)} add-ons: {money_of(offer.price)} each, for {offer.chips:,} chips")
    if what == "rebuy" and plan.rebuy_stack is not None and not plan.keeps_bets:
        draft.say(f"That is only for {low_stack(plan)}")


def take_back(draft: Draft, rest: str, what: Buying) -> None:
    for name in _read(draft, "/players", rest).all("player"):
        draft.do(at_table.Purchased(name, what))


def read_bonus(draft: Draft, rest: str) -> None:
    """`Ann Bob`, `Ann 1000 Bob 500` or `all`. An amount is for each name since the last one."""
    said, tournament = _read(draft, "/bonus", rest), in_play(draft)
    given: dict[str, int] = {}
    for each in (*said.all("bonus"), said):
        names = tournament.still_in if each.get("everyone") else each.all("player")
        typed = each.get("amount")
        given |= dict.fromkeys(names, figures.read_chips(typed) if typed else tournament.plan.bonus)
    for name, chips in given.items():
        if not chips:
            raise NotUnderstood(f"Say how many chips: /bonus {name} 500.")
        draft.do(at_table.Purchased(name, "bonus", chips=chips))


def read_reentry(draft: Draft, typed: str) -> None:
    """With `by Ann`, it is the knock-out too."""
    said = _read(draft, "/bust", typed)
    names = [name for each in said.all("bust") or [said] for name in _names(each)]
    if said.get("bust") or any(each.player in names for each in in_play(draft).broke):
        _bust(draft, said)
    elif any(each.get("amount") for each in said.all("with-chips")):
        raise NotUnderstood("A new entry pays the buy-in for a full stack. Give only the name.")
    for name in names:
        buy(draft, at_table.Purchased(name, "re-entry"), bool(said.get("insists")))


def move(draft: Draft, name: str, table: int, seat: int) -> None:
    """To the first empty seat, if none is given."""
    seats = in_play(draft).tables
    empty = tables.empty_seats(seats, table) if table in tables.in_use(seats) else []
    draft.do(at_table.Reseated(name, table, seat or next(iter(empty), 1)))


def _at_table(draft: Draft, who: str | int, number: int) -> str:
    """A name, or the number of a seat there."""
    seats = in_play(draft).tables[number - 1]
    name = who if isinstance(who, str) else dict(enumerate(seats, 1)).get(who)
    if not name:
        raise NotAllowed(f"Nobody is in that seat at table {number}.")
    if name not in seats:
        raise NotAllowed(
            f"{name} is not at table {number}. There are {listed(tables.players_at(seats))}."
        )
    return name


def name_mover(draft: Draft, named: Sequence[str | int], prompt: Moving) -> None:
    """Who moves, unless that is known, and then the next big blind at the other table."""
    if prompt.mover and named[1:]:
        raise NotUnderstood(f"Name only the next big blind at table {prompt.taking}.")
    seats, mover = in_play(draft).tables, prompt.mover or _at_table(draft, named[0], prompt.giving)
    blind = named if prompt.mover else named[1:]
    empty = tables.empty_seats(seats, prompt.taking)
    is_asked = len(empty) > 1 and len(tables.players_at(seats[prompt.taking - 1])) > 1
    if is_asked and not blind:
        draft.do(at_table.Reseated(mover))
        return
    seat = (
        tables.worst_seat(seats[prompt.taking - 1], _at_table(draft, blind[0], prompt.taking))
        if blind
        else empty[0]
    )
    draft.do(at_table.Reseated(mover, prompt.taking, seat))


def how_to_give_odd_chips(prompt: Racing) -> NotUnderstood:
    old, first = prompt.race.old, prompt.players[0]
    return NotUnderstood(f"Say how many odd {old}s each has, once: {first} 3.")


def odd_chips(phrases: Sequence[Said], prompt: Racing) -> dict[str, int]:
    """`Ann 3 Bob 4`, or a number for each seat in turn."""
    odd, waiting = {}, list(prompt.players)
    for said in (each for each in phrases if each.meaning == "@odd"):
        if (name := said.get("player", next(iter(waiting), ""))) not in waiting:
            raise how_to_give_odd_chips(prompt)
        waiting.remove(name)
        odd[name] = prompt.race.old * int(said.get("number"))
        if odd[name] >= prompt.race.new:
            raise NotAllowed(f"{name} can change {odd[name]} for a {prompt.race.new} first.")
    return odd


def race_winners(phrases: Sequence[Said], prompt: Racing) -> tuple[str, ...]:
    """Names; or each player's cards, of which the highest alone will do."""
    cards, seen = dict[str, tuple[Card, ...]](), dict[Card, list[str]]()
    for said in phrases:
        name = said.get("player")
        cards[name] = hand_in(said)[0]
        for card in cards[name]:
            if lacks_suit(card) or card == UNKNOWN:
                raise NotAllowed("Suits break ties in a race.", "suits")
            check_fits(card, seen, 2, 0)
            seen[card] = [f"{name}'s"]
    if not seen:
        return tuple(cards)
    if set(cards) != set(prompt.race.cards) or not all(cards.values()):
        raise NotUnderstood(f"Give a card for each of {listed(prompt.race.cards)}, or only names.")
    return tuple(race.winners(cards, prompt.race.chips_to_win))


def run_clock(draft: Draft) -> None:
    draft.new_clock = replace(draft.clock, is_running=True, has_started=True)
    draft.say("The clock is running")
