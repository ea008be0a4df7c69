"""What is said of several players at once, or needs more than one command."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.money import read_amount
from dealer.engine.state import prompts as ask
from dealer.language import choices
from dealer.language.commands import bank
from dealer.language.commands.table import seat_buyer, stakes
from dealer.language.draft import Draft
from dealer.language.names import out_of_quotes
from dealer.night import events as at_table
from dealer.reader.covers import Said


def names_in(said: Said, *slots: str) -> list[str]:
    """A slot has its players in quotes, with commas between."""
    return [name for slot in slots for each in said.all(slot) for name in out_of_quotes(each)]


def as_typed(said: Said) -> str:
    """Its meaning, without the gaps that empty slots leave."""
    return " ".join(str(said.filled).split())


def _waiting(draft: Draft) -> Sequence[str]:
    prompt = draft.prompt
    return [prompt.player or "", *prompt.after] if isinstance(prompt, ask.Choose) else ()


def _each_answers(draft: Draft, answers: dict[str, str]) -> None:
    """In the order of their turns."""
    step, order = draft.step, list(_waiting(draft))
    if not order:
        raise NotAllowed("Everyone has answered already.")
    for name in sorted(answers, key=lambda name: order.index(name) if name in order else 99):
        if draft.step != step:
            raise draft.step_is_over(name)
        choices.as_told(draft, name, answers[name])


def _choose(draft: Draft, said: Said) -> None:
    who = "rest" if said.meaning == "@choose-but" else said.get("who", "next")
    if who == "he" and draft.events:
        raise NotUnderstood('Say who is meant by "he" or "she".')
    if who == "some":
        raise NotUnderstood("Name them, or say the rest.")
    waiting = _waiting(draft)
    names = waiting if who in ("rest", "both") else names_in(said, "who") or waiting[:1]
    others = dict.fromkeys(names_in(said, "player"), said.get("other"))
    _each_answers(draft, dict.fromkeys(names, said.get("choice")) | others)


def _owes(draft: Draft, said: Said) -> None:
    """It is settled with the rest, as a cost that one player has borne for the other."""
    (debtor,), (creditor,) = names_in(said, "player"), names_in(said, "to")
    if debtor == creditor:
        raise NotAllowed(f"{debtor} cannot owe {debtor}.")
    has_a_loan = draft.night.table.seat(debtor).lent < 0
    if has_a_loan and draft.pick(["a new debt", "the loan that is entered already"]):
        draft.say("Nothing is changed")
        return
    bank.share_cost(draft, creditor, said.get("amount"), said.get("thing"), [debtor])


def _we_owe(draft: Draft, said: Said) -> None:
    amount = said.get("amount")
    is_each = draft.pick([f"{amount} in all, which everybody shares", f"{amount} from each"])
    enter = bank.charge_fee if is_each else bank.share_cost
    enter(draft, names_in(said, "player")[0], amount, said.get("thing"))


def _treats(draft: Draft, said: Said) -> None:
    """Whoever splits a cost with others has a share too."""
    sharers = names_in(said, "player", "with")
    bank.share_cost(draft, sharers[0], said.get("amount"), said.get("supplies"), sharers)


def _each_owes(draft: Draft, said: Said) -> None:
    """The share that is said has to be everyone's."""
    total, count = said.get("amount"), len(draft.night.table.seated)
    if read_amount(said.get("share")) * count != read_amount(total):
        raise NotAllowed(f"That is not {total} among all {count}. Say who shares it.")
    bank.share_cost(draft, names_in(said, "player")[0], total, said.get("supplies"))


def _join_several(draft: Draft, said: Said) -> None:
    for name in said.get("newcomer"), said.get("other"):
        seat_buyer(draft, name, said.get("chips"))


def _pass_deal(draft: Draft, said: Said) -> None:
    table = draft.night.table
    if names_in(said, "player") not in ([], [table.dealer]):
        raise NotAllowed(f"It is {table.dealer}'s deal.")
    draft.do(at_table.DealGiven(table.next_after(table.dealer)))


def _double_stakes(draft: Draft, said: Said) -> None:
    now = draft.night.table.stakes
    ante, least, most, small, big = (
        f"{draft.unit.value(2 * chips):f}"
        for chips in (now.ante, now.least, now.most, now.small_blind, now.big_blind)
    )
    draft.need_bets()
    stakes(draft, f"ante={ante} blinds={small}/{big} bets={least}-{most} limit={now.limit}")


def _rebuy(draft: Draft, said: Said) -> None:
    for name in names_in(said, "first", "player") or draft.seated:
        bank.buy(draft, name, said.get("buys"))


def _top_up_to(draft: Draft, said: Said) -> None:
    (name,), table, unit = names_in(said, "player"), draft.night.table, draft.unit
    is_known = table.stakes.money and not (table.seat(name).uncounted or draft.night.hand)
    if not is_known or table.rate or table.tournament or name not in draft.night.stacks:
        raise NotAllowed(f"Say how much {name} buys to get there, as in: {name} buys 5 more.")
    has = draft.night.stacks[name]
    if (more := read_amount(said.get("amount")) - unit.value(has)) <= 0:
        raise NotAllowed(f"{name} has {unit.say(has)} already.")
    bank.buy(draft, name, f"{more:f}")


def _rebuy_each(draft: Draft, said: Said) -> None:
    for bought in said.all("counts"):
        bank.buy(draft, out_of_quotes(bought)[0], bought.split()[-1])


def _sit_out(draft: Draft, said: Said) -> None:
    for name in names_in(said, "player"):
        draft.do(at_table.SatOut(name))


def _arrives(draft: Draft, said: Said) -> None:
    """So may the pizza."""
    name = said.get("newcomer")
    if draft.pick([f"{name} joins the game", "it is only talk"]):
        draft.say("Nothing is changed")
    else:
        seat_buyer(draft, name)


def _swap_seats(draft: Draft, said: Said) -> None:
    order = draft.seated
    one, other = names_in(said, "player", "other")
    if one not in order or other not in order or one == other:
        raise NotAllowed("Name two players who are at the table.")
    order = [{one: other, other: one}.get(name, name) for name in order]
    for before, name in pairwise(order):
        draft.do(at_table.Moved(name, before))
    draft.night.said = []
    draft.say(f"{one} and {other} swap seats")


INTENTS: dict[str, Callable[[Draft, Said], None]] = {
    "@choose": _choose,
    "@choose-but": _choose,
    "@owes": _owes,
    "@we-owe": _we_owe,
    "@treats": _treats,
    "@each-owes": _each_owes,
    "@join-several": _join_several,
    "@pass-deal": _pass_deal,
    "@double-stakes": _double_stakes,
    "@rebuy": _rebuy,
    "@top-up-to": _top_up_to,
    "@rebuy-each": _rebuy_each,
    "@sit-out": _sit_out,
    "@arrives": _arrives,
    "@swap-seats": _swap_seats,
}
