"""Commands about the table: the seats, the stakes and the rotation."""

import re

from msgspec.structs import replace

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import events as ev
from dealer.language import calling, calls, counting
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.names import check_name
from dealer.language.stakes import read_stakes_line, stakes_event
from dealer.language.terse.forms import one_player, read_form
from dealer.night import events as at_table
from dealer.night.staking import is_untouched
from dealer.night.table import DEFAULT_BUY_IN
from dealer.tournament.language import planning, playing

_ALL_ALONG = re.compile(r"(?i)\b(?:all along|from the start|(?:as )?(?:a )?correction)\b")
_LATER = re.compile(r"(?i)\bfrom now(?: on)?\b")


@command(
    "/join Di [50] [after Bob]", "Seat a player, on the dealer's right unless told", "add", "seat"
)
def join(draft: Draft, rest: str) -> None:
    said = read_form(draft, "/join", rest, "" if rest else "Name who joins: /join Di 50 after Bob.")
    chips = _buy_in(draft, said.get("amount"), bool(said.get("in-chips")))
    seat_newcomer(draft, said.get("newcomer"), chips, said.get("player"), bool(said.get("insists")))


def _buy_in(draft: Draft, typed: str, in_chips: bool = False) -> int:
    if draft.night.table.tournament and typed:
        raise NotUnderstood("A late entry pays the buy-in for a full stack. Give only the name.")
    return draft.bought(typed, in_chips) if typed else draft.night.table.buy_in


def seat_buyer(draft: Draft, name: str, typed: str = "") -> None:
    """For that amount, or for the usual buy-in."""
    seat_newcomer(draft, name, _buy_in(draft, typed))


def seat_newcomer(
    draft: Draft, typed: str, chips: int, after: str = "", insists: bool = False
) -> None:
    table, name = draft.night.table, check_name(typed)
    right = [seat.name for seat in table.left_of(table.dealer) if seat.status != "left"][-2:]
    after = after or next(iter(right), "")
    if table.tournament:
        playing.buy(draft, at_table.Purchased(name, "entry", after), insists)
    else:
        draft.do(at_table.Joined(name, chips if table.stakes.has_bank else 0, after))


@command("/out Bob", "Sit out", "sit-out", "sitout", "sit", "away")
def sit_out(draft: Draft, rest: str) -> None:
    draft.do(at_table.SatOut(read_form(draft, "/out", rest).get("player")))


@command("/back Bob", "Come back from sitting out, or take back a bust", "in", "sit-in")
def back(draft: Draft, rest: str) -> None:
    if draft.night.table.tournament:
        draft.do(at_table.Unbusted(one_player(draft, rest, draft.everyone)))
    else:
        draft.do(at_table.CameBack(one_player(draft, rest)))


@command("/move Bob after Cy", "Change seats")
def move(draft: Draft, rest: str) -> None:
    where = "to table 2 seat 5" if draft.night.table.tournament else "after Cy"
    said = read_form(draft, "/move", rest, f"Say who moves, and where: /move Bob {where}.")
    if said.meaning == "@to-a-table":
        playing.move(draft, said.get("player"), int(said.get("table")), int(said.get("seat", 0)))
    else:
        draft.do(at_table.Moved(said.get("player"), said.get("after")))


@command("/leave Bob [84]", "Leave and cash out, with the chips as counted")
def leave(draft: Draft, rest: str) -> None:
    said = read_form(draft, "/leave", rest, more=counting.slots(draft))
    name = said.get("player")
    if said.get("amount") or said.get("pile"):
        draft.do(ev.Recounted(name, counting.count_in(draft, said)))
    draft.do(at_table.Left(name))


@command("/dealer Bob", "Give the deal to a player", "button")
def dealer(draft: Draft, rest: str) -> None:
    draft.do(at_table.DealGiven(one_player(draft, rest)))


@command("/stakes 2/4 ante 1", "Change the stakes; also bank only, cash box, kill")
def stakes(draft: Draft, rest: str) -> None:
    if not rest:
        raise NotUnderstood(
            "Say the new stakes: /stakes 1-5, /stakes no limit 1/2, /stakes bank only."
        )
    if draft.night.table.tournament or planning.is_about_one(rest):
        planning.read_plan(draft, rest)
    else:
        _change_stakes(draft, rest)


def _change_stakes(draft: Draft, line: str) -> None:
    """A new buy-in may be for those to come, or be what everybody has really paid."""
    table, corrects, is_for_later = draft.night.table, _ALL_ALONG.search(line), _LATER.search(line)
    line = _LATER.sub("", _ALL_ALONG.sub("", line)).strip(" ,")
    settings = read_stakes_line(line)
    event = stakes_event(table, settings)
    was = table.unit.value(table.buy_in)
    is_new = "buy-in" in settings and event.unit.value(event.buy_in) != was
    # Nobody named that buy-in, and with every bet kept nothing can have been played for it.
    is_placeholder = DEFAULT_BUY_IN in (was, table.buy_in) and table.stakes.money
    is_placeholder &= is_untouched(table) and not (draft.night.hand or table.cash_box)
    has_paid = any(seat.bought for seat in table.seats) and not is_placeholder
    # A bank-only night may never call a game, so no hand shows whether play has begun.
    is_unsaid = is_new and has_paid and not table.hands and not (corrects or is_for_later)
    if is_unsaid or (corrects and is_for_later):
        raise NotAllowed(
            f"Is that a correction of the {table.unit.say(table.buy_in)} that each sat down with,"
            f" or for buy-ins from now on? Type /stakes {line} all along,"
            f" or /stakes {line} from now on."
        )
    is_for_all = corrects or (is_new and is_placeholder and not is_for_later)
    draft.do(replace(event, corrects=bool(is_for_all)))


@command(
    "/rotation razz, train [orbit]", "A fixed list, or horse, hose, half-and-half, off", "rotate"
)
def rotation(draft: Draft, rest: str) -> None:
    is_off = rest.lower() in ("off", "none", "choice")
    draft.do(at_table.RotationSet(None if is_off else calling.read_rotation(draft, rest)))


@command("/free Mystery", "Deal a game that is not in the list; add twists after a comma")
def free(draft: Draft, rest: str) -> None:
    calling.deal(draft, calls.free_call(draft.library, rest))
