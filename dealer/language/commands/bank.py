"""Commands about money: buy-ins, counts, loans, and what is paid outside the game."""

from collections.abc import Iterator, Sequence

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.money import read_cash
from dealer.base.text import listed, slug
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Bet
from dealer.language import counting
from dealer.language.commands import old_debts
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.terse.forms import read_form
from dealer.night import events as at_table
from dealer.night.bank import on_leaving
from dealer.night.table import BOX, Dealing
from dealer.reader.covers import Said
from dealer.reader.forms import Form
from dealer.reader.line import Found
from dealer.tournament.language import playing
from dealer.view.wording.bank import cash, count_is_off

MOST_NOTE = 60


def _with_chips(draft: Draft, group: str, rest: str, how: str = "") -> Said:
    """Once the night is over this is something that was forgotten, perhaps by one who has left."""
    draft.need_money()
    is_over = draft.night.table.stage == "over"
    return read_form(draft, group, rest, how, draft.everyone if is_over else None)


def _chips(
    draft: Draft, typed: str, in_chips: str = "", otherwise: int = 0, is_buy_in: bool = False
) -> int:
    if not typed and not otherwise:
        raise NotUnderstood(f"Say how much, such as {draft.unit.say(20)}.")
    if not (chips := draft.bought(typed, bool(in_chips), is_buy_in) if typed else otherwise):
        raise NotUnderstood("The amount has to be more than 0.")
    return chips


def _amount(said: Said) -> tuple[str, str]:
    return said.get("amount"), said.get("in-chips")


@command("/rebuy Ann [20]", "Buy more chips", "buy", "buyin", "buy-in")
def rebuy(draft: Draft, rest: str) -> None:
    if draft.night.table.tournament:
        playing.read_top_up(draft, rest, "rebuy")
    else:
        said = _with_chips(draft, "/chips", rest)
        buy(draft, said.get("player"), *_amount(said))


def buy(draft: Draft, name: str, typed: str = "", in_chips: str = "") -> None:
    draft.need_money()
    if (table := draft.night.table).tournament:
        playing.top_up_each(draft, "rebuy", [name], [typed] if typed else [])
        return
    chips = _chips(draft, typed, in_chips, table.buy_in, is_buy_in=True)
    draft.do(ev.Bought(name, chips))
    if table.rate:
        draft.say(f"That costs {cash(table.worth(chips), table.currency)}")


@command("/light Ann 5", "Play on chips that are owed to the pot")
def light(draft: Draft, rest: str) -> None:
    draft.need_bets()
    said = _with_chips(draft, "/chips", rest)
    draft.do(ev.WentLight(said.get("player"), _chips(draft, *_amount(said))))


@command("/cashout Ann 20", "Take chips off the table, between hands", "cash-out", "cash")
def cash_out(draft: Draft, rest: str) -> None:
    said = _with_chips(draft, "/chips", rest)
    table, name = draft.night.table, said.get("player")
    whole = 0 if table.stage == "over" or table.seat(name).uncounted else draft.night.stacks[name]
    draft.do(at_table.CashedOut(name, _chips(draft, *_amount(said), whole)))


@command("/stack Ann 84 …", "Enter counts: an amount, or 12 white 4 red", "count", "recount")
def stack(draft: Draft, rest: str) -> None:
    draft.need_money()
    table = draft.night.table
    how = f"Say how much after each name: /stack Ann {5000 if table.tournament else 84}."
    counts = read_form(draft, "/stack", rest, how, more=counting.slots(draft)).all("count-of")
    if table.tournament and not table.stakes.money:
        draft.do(at_table.StacksTold(playing.stacks_in(counts)))
        return
    for each in counts:
        draft.do(ev.Recounted(each.get("player"), counting.count_in(draft, each)))
    off, waiting = draft.night.unaccounted, draft.night.table.uncounted
    if waiting:
        draft.say(f"Still to count: {listed(waiting)}")
    else:
        draft.say(
            count_is_off(draft.unit.say(abs(off)), off > 0)[:-1] if off else "The books balance"
        )


@command("/gap share", "A count that is off: share it, name who takes it, or recount")
def gap(draft: Draft, rest: str) -> None:
    draft.need_money()
    if "count" not in rest.lower():
        counting.check_gap(draft)
    how = "Say what to do about the count: /gap share, /gap Ann or /gap recount."
    said = read_form(draft, "gap", rest, how, draft.everyone, counting.slots(draft))
    counting.settle_gap(draft, said)


@command("/lend Ann Bob 5", "Ann hands Bob chips, which count in the settling up", "loan")
def lend(draft: Draft, rest: str) -> None:
    said = _with_chips(draft, "/lend", rest, "Say who lends whom how much: /lend Ann Bob 5.")
    lender, borrower, amount = said.get("lender"), said.get("player"), _chips(draft, *_amount(said))
    prompt = draft.prompt
    covers_a_call = isinstance(prompt, Bet) and prompt.price > prompt.stack
    draft.do(ev.Lent(lender, borrower, amount, plays=covers_a_call and prompt.player == borrower))


def _with_cash(draft: Draft, group: str, rest: str, how: str) -> Said:
    """Real money concerns those who have left, too."""

    def box(form: Form, at: int) -> Iterator[Found]:
        for found in form.slot("the-box", at) if draft.night.table.cash_box else ():
            yield found._replace(value=BOX)

    draft.need_money()
    return read_form(draft, group, rest, how, draft.everyone, {"box": box})


def _tick_off(draft: Draft, *who: str) -> None:
    """The payments on the list: all, a payer's, or the one from a payer to a payee."""
    from dealer.books.settlement import settle_night

    settled = settle_night(draft.night.table)
    if draft.night.table.stage != "over" or settled.unaccounted or not settled.payments:
        raise NotAllowed("There is no list of payments to tick off. /end makes one.")
    if not (made := [p for p in settled.payments if (p.payer, p.payee)[: len(who)] == who]):
        raise NotAllowed(f"The list has no payment from {' to '.join(who)}.")
    for each in made:
        draft.do(
            at_table.MoneyMoved(Dealing("payment", each.payer, each.amount, (each.payee,), ""))
        )
    if not who:
        draft.night.said = []
        draft.say("Everybody has paid")


@command("/paid Bob Ann 5", "Bob has paid Ann, and is not asked for it again; or all")
def paid(draft: Draft, rest: str) -> None:
    if draft.night.table.stage in ("seating", "stakes"):
        old_debts.pay(draft, rest)
        return
    said = _with_cash(draft, "/paid", rest, "Say who paid whom, and how much: /paid Bob Ann 5.")
    parties = [*said.all("payer"), *said.all("payee")]
    if not parties or (not said.get("amount") and draft.night.table.stage == "over"):
        _tick_off(draft, *parties)
        return
    if not parties[1:]:
        raise NotUnderstood(f"Say whom {parties[0]} paid, and how much: /paid {parties[0]} Ann 5.")
    if not said.get("amount"):
        raise NotUnderstood("Say how much, such as 5.")
    (payer, payee), amount = parties, read_cash(said.get("amount"))
    if payer == payee:
        raise NotAllowed(f"{payer} cannot pay {payer}.")
    draft.do(at_table.MoneyMoved(Dealing("payment", payer, amount, (payee,), "")))
    table = draft.night.table
    for seat in table.seats if table.stage != "over" and not table.tournament else ():
        is_leaver = seat.status == "left" and seat.name in (payer, payee)
        if is_leaver and (still := on_leaving(table, seat)).due:
            draft.night.said.append(still)


def _note(note: str) -> str:
    if len(note) > MOST_NOTE:
        raise NotUnderstood(f"Say what it was for in at most {MOST_NOTE} characters.")
    return note


@command("/expense Ann 30 pizza", "Share what Ann spent; end with not Bob, or only Ann Cy")
def expense(draft: Draft, rest: str) -> None:
    said = _with_cash(draft, "/expense", rest, "Say who spent how much: /expense Ann 30 pizza.")
    named, is_only = said.all("player"), said.get("sharing") == "only"
    sharers = named if is_only else [name for name in _present(draft) if name not in named]
    share_cost(draft, said.get("spender"), said.get("amount"), said.get("note"), sharers)


def _present(draft: Draft) -> list[str]:
    return draft.everyone if draft.night.table.tournament else draft.seated


def share_cost(
    draft: Draft, spender: str, typed: str, note: str, sharers: Sequence[str] | None = None
) -> None:
    """Among all who are there, unless `sharers` says who."""
    draft.need_money()
    amount, present = read_cash(typed), _present(draft)
    if named := [name for name in present if slug(name) and f"-{slug(name)}-" in f"-{slug(note)}-"]:
        raise NotUnderstood(f"Say who shares it at the end: not {named[0]}, or only {named[0]}.")
    if not (among := tuple(dict.fromkeys(present if sharers is None else sharers))):
        raise NotAllowed("That leaves nobody to share it.")
    draft.do(at_table.MoneyMoved(Dealing("expense", spender, amount, among, _note(note))))


@command("/fee Ann 2", "Everyone else owes the host this much", "host")
def fee(draft: Draft, rest: str) -> None:
    said = _with_cash(draft, "/fee", rest, "Say who the host is, and what each owes: /fee Ann 2.")
    charge_fee(draft, said.get("player"), said.get("amount"), said.get("note"))


def charge_fee(draft: Draft, host: str, typed: str, note: str) -> None:
    draft.need_money()
    dealing = Dealing("fee", host, read_cash(typed), (), _note(note) or "hosting")
    draft.do(at_table.MoneyMoved(dealing))
