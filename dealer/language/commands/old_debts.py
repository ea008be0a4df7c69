"""What is still owed from earlier nights: showing it, paying it, and adding it to tonight."""

from dealer.base.errors import NotAllowed
from dealer.base.rows import Row
from dealer.base.text import folded, listed
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.terse.forms import read_form
from dealer.night import events as at_table
from dealer.night.table import Dealing

_MOST_SAID = 4


def greet(draft: Draft) -> None:
    """Once, as a night is seated: the table's usual banker, and what is still owed."""
    from dealer.books import debts

    house, names = draft.library.settings, draft.everyone
    if banker := next((name for name in names if folded(name) == folded(house.banker)), None):
        draft.do(at_table.BankerSet(banker))
    if owed := debts.open_debts(house, but_for=draft.timeline.path):
        said = [debts.in_words(each, house.currency) for each in owed[:_MOST_SAID]]
        said += [f"{len(owed) - _MOST_SAID} more"] if owed[_MOST_SAID:] else []
        how = "/debts add puts that in tonight's payments, and /debts paid clears it"
        draft.say(f"From before: {listed(said)}. {how}")


def pay(draft: Draft, rest: str) -> None:
    from dealer.books import debts

    house = draft.library.settings
    owed = debts.open_debts(house, draft.timeline.path)
    said = read_form(draft, "/old-debt", rest, among=debts.people(owed))
    payments = debts.payments_for(owed, said.all("player"), said.get("amount"))
    draft.write_files = lambda: debts.record(payments)
    draft.say(debts.paid_in_words(payments, house.currency))


def _add(draft: Draft) -> None:
    from dealer.books import debts

    table = draft.night.table
    if any(each.kind == "debt" for each in table.dealings):
        raise NotAllowed("The old debts are in tonight's payments already.")
    if table.stage in ("playing", "over") and not table.stakes.has_bank and not table.tournament:
        raise NotAllowed("No money is kept tonight, so there are no payments to add them to.")
    here = {folded(seat.name): seat.name for seat in table.seats}
    for each in debts.open_debts(draft.library.settings, draft.timeline.path):
        if (payer := here.get(folded(each.payer))) and (payee := here.get(folded(each.payee))):
            draft.do(at_table.MoneyMoved(Dealing("debt", payee, each.amount, (payer,), "")))
    if not draft.events:
        raise NotAllowed("Nobody who is playing owes another player anything from before.")
    draft.say("That is now in tonight's payments")


@command("/debts [add|paid]", "What is owed from other nights; add it to tonight, or mark it paid")
def debts_(draft: Draft, rest: str) -> None:
    from dealer.books import debts

    how = "Type /debts, /debts add, /debts paid, or /debts paid Bob Ann 5."
    said = read_form(draft, "/debts", rest, how)
    is_added = any(each.kind == "debt" for each in draft.night.table.dealings)
    if said.meaning == "@add":
        _add(draft)
    elif said.meaning == "@paid" and is_added:
        raise NotAllowed("The old debts are in tonight's payments, so /paid enters a payment.")
    elif said.meaning == "@paid":
        pay(draft, said.get("text"))
    else:
        how = "/debts add puts them in tonight's payments · /debts paid Bob Ann 5 · /debts paid"
        note = Row(
            "Those between tonight's players are in tonight's payments." if is_added else how,
            "aside",
        )
        house, tonight = draft.library.settings, draft.timeline.path
        owed = debts.open_debts(house, tonight)
        rows = [*debts.rows(owed, house.currency), note]
        none = [Row("Nothing is owed from other nights."), Row("/settle shows tonight's.", "aside")]
        draft.page = lambda: rows if owed else none
        draft.say("Debts")
