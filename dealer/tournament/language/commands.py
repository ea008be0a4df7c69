"""Commands for a tournament: its plan, its players and its prizes."""

from collections.abc import Sequence

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.rows import Row
from dealer.base.text import listed
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.terse.forms import read_form
from dealer.night import events as at_table
from dealer.reader.covers import Said
from dealer.tournament.language import figures, planning, playing
from dealer.tournament.model import deals, results
from dealer.tournament.model.cents import money_of
from dealer.tournament.model.clock import level_to_deal
from dealer.tournament.model.prizes import in_notes
from dealer.tournament.model.state import Deal, Tournament
from dealer.tournament.shown import plan_page as pages
from dealer.tournament.shown.deal_page import chop_warning, deal_advice, deal_rows


@command(
    "/tournament [WORDS]",
    "Show the plan or change it; save Friday keeps it; off ends it",
    "plan",
    "levels",
)
def tournament(draft: Draft, rest: str) -> None:
    said = read_form(draft, "/tournament", rest)
    if said.meaning == "@save":
        planning.save_plan(draft, said.get("text"))
    elif said.meaning == "@off":
        draft.do(
            at_table.PlanDrafted(None) if draft.night.table.planning else at_table.TournamentOff()
        )
    elif draft.night.table.planning and not rest:
        planning.show_plan(draft)
        draft.say("The plan")
    else:
        planning.read_plan(draft, rest)


@command("/bust Di [by Ann]", "Di is out of the tournament, for good", "ko", "knockout")
def bust(draft: Draft, rest: str) -> None:
    playing.read_bust(draft, rest)


@command("/reenter Di", "Di was out, and buys a new entry", "re-enter", "reentry", "re-entry")
def reenter(draft: Draft, rest: str) -> None:
    playing.read_reentry(draft, rest)


@command("/print [FILE]", "Write the tournament's plan as a page to print and pin up")
def print_(draft: Draft, rest: str) -> None:
    planning.print_plan(draft, rest)


@command("/addon Di", "A tournament's add-on, for those named or for all", "add-on")
def add_on(draft: Draft, rest: str) -> None:
    playing.read_top_up(draft, rest, "add-on")


@command("/bonus Di [500]", "Free tournament chips, such as for being on time")
def bonus(draft: Draft, rest: str) -> None:
    playing.read_bonus(draft, rest)


@command("/points Di 5", "Extra league points, such as for the best hand; -5 takes them away")
def points(draft: Draft, rest: str) -> None:
    playing.in_play(draft)
    how = "Say who gets them, and how many: /points Ann 5."
    said = read_form(draft, "/points", rest, how, draft.everyone)
    for name in said.all("player"):
        draft.do(at_table.PointsGiven(name, float(said.get("points"))))


@command("/unrebuy Di", "Take back a tournament rebuy that was entered by mistake")
def unrebuy(draft: Draft, rest: str) -> None:
    playing.take_back(draft, rest, "no-rebuy")


@command("/unaddon Di", "Take back an add-on that was entered by mistake")
def unaddon(draft: Draft, rest: str) -> None:
    playing.take_back(draft, rest, "no-add-on")


@command("/seats", "Who sits where in a tournament, and who is out", "tables", "places")
def seats(draft: Draft, _: str) -> None:
    table = draft.night.table
    rows = pages.seat_rows(
        playing.in_play(draft), [seat.name for seat in table.seated], table.currency
    )
    draft.page, draft.request = lambda: rows, "seats"
    draft.say("Seats")


@command(
    "/race [25]",
    "Colour up the smallest chips, with a race for the odd ones",
    "colour-up",
    "color-up",
    "colourup",
)
def race(draft: Draft, rest: str) -> None:
    now = playing.in_play(draft)
    plan, larger = now.plan, [chip for chip in now.plan.chips if chip > now.chip]
    if not larger:
        cause = "No larger chips are known." if plan.chips[1:] else "The chips are not known."
        raise NotAllowed(f"{cause} Name them: /tournament chips 5,25,100,500.")
    typed = read_form(draft, "/race", rest).get("amount")
    new = figures.read_chips(typed) if typed else larger[0]
    if new not in larger:
        raise NotAllowed(f"Colour up to {listed(map(str, larger), 'or')}.")
    to_come = enumerate(plan.levels[level_to_deal(draft.clock) - 1 :], level_to_deal(draft.clock))
    needed = [
        number for number, each in to_come if each.small % new or each.big % new or each.ante % new
    ]
    if needed and plan.keeps_bets:
        raise NotAllowed(f"Level {needed[-1]} still needs the {now.chip}s.")
    draft.do(at_table.RaceBegun(new))


def _stacks(draft: Draft, now: Tournament, counts: Sequence[Said] = ()) -> dict[str, int]:
    if now.plan.keeps_bets:
        if draft.night.hand or draft.night.table.carried:
            raise NotAllowed("A deal waits until this pot is won.")
        if counts:
            raise NotAllowed("Every bet is kept, so the chips are known. Leave out the counts.")
        return {name: int(draft.unit.value(chips)) for name, chips in draft.night.stacks.items()}
    if counts:
        draft.do(at_table.StacksTold(playing.stacks_in(counts)))
    if missing := [name for name in now.still_in if name not in now.counts]:
        example = " ".join(f"{name} 5000" for name in missing[:2])
        raise NotAllowed(f"Count the chips of {listed(missing)} first: /deal {example}")
    return {name: now.counts[name] for name in now.still_in}


def _agreed(shares: Sequence[Said], now: Tournament, total: int) -> dict[str, int]:
    amounts = {each.get("player"): figures.read_cents(each.get("amount")) for each in shares}
    if set(amounts) != set(now.still_in) or sum(amounts.values()) != total:
        raise NotAllowed(
            f"Give each of {listed(now.still_in)} an amount, making {money_of(total)} in all."
        )
    return amounts


@command(
    "/deal [icm|chop]", "Fair ways to share the prizes; add leave 20 to play on for that", "icm"
)
def deal(draft: Draft, rest: str) -> None:
    now = playing.in_play(draft)
    how = "Type /deal with each name and its chips, and then icm, chop or even to agree on one."
    said, prizes = read_form(draft, "/deal", rest, how), results.prizes_left(now)
    way, counts, left = (
        said.get("way"),
        said.all("count-of"),
        figures.read_cents(said.get("left", "0")),
    )
    if draft.night.table.stage == "over" or not prizes:
        raise NotAllowed("There are no prizes left to share.")
    if left > (most := prizes[0] - sum(prizes[1:2])):
        raise NotAllowed(f"Leave at most {money_of(most)}, which is first prize less second.")
    prizes[0] -= left
    note = now.plan.round_to
    if way in ("even", "pay"):
        if way == "even" and counts:
            raise NotUnderstood("An even deal needs no counts. For other amounts, type /deal pay.")
        parts = in_notes(sum(prizes), [1] * len(now.still_in), note)
        evenly = dict(zip(now.still_in, parts, strict=True))
        amounts = _agreed(counts, now, sum(prizes)) if way == "pay" else evenly
        stacks = _stacks(draft, now) if now.plan.keeps_bets else now.counts
        draft.do(at_table.DealMade(Deal(amounts, dict(stacks), left)))
        return
    stacks = _stacks(draft, now, counts)
    if broke := [name for name, chips in stacks.items() if not chips]:
        raise NotAllowed(f"{broke[0]} has no chips.", "bust", broke[0])
    ways = {
        name: in_notes(sum(prizes), share([*stacks.values()], prizes), note)
        for name, share in (("icm", deals.icm), ("chop", deals.chip_chop))
    }
    warnings = chop_warning(ways["chop"], prizes[0])
    if way:
        draft.do(at_table.DealMade(Deal(dict(zip(stacks, ways[way], strict=True)), stacks, left)))
        for warning in warnings if way == "chop" else ():
            draft.say(f"{warning}. /undo takes the deal back")
        return
    off = 0 if now.plan.keeps_bets else sum(stacks.values()) - now.chips
    rows = deal_rows(list(stacks), list(stacks.values()), ways, left)
    rows += [*(Row(f"{each}.", "title") for each in warnings), *deal_advice(left, off)]
    draft.page = lambda: rows
    draft.say("Ways to share the prizes")
