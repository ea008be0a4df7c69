"""Commands that put right what was typed, or was missed."""

from contextlib import nullcontext

from dealer.base.cards import read_cards
from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.chip_corrections import charge_on_offer, were_in
from dealer.engine.state import events as ev
from dealer.engine.state.hand import Hand
from dealer.language import folding
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.reopening import before_the_payout
from dealer.language.retyping import fix_card
from dealer.language.terse.forms import read_form
from dealer.reader.covers import Said
from dealer.view.wording.records import charges


@command("/undo", "Take back the last line, even a payout", "u", "z")
def undo(draft: Draft, _: str) -> None:
    done = draft.timeline.done
    if not done or done[-1].do == "opening":
        instead = " /cancel calls this hand off." if draft.night.hand else ""
        raise NotAllowed(f"There is nothing to undo.{instead}")
    draft.request = "undo"
    draft.say(f"Undo: {' · '.join(draft.timeline.said_if_undone(done[-1]))}")
    if draft.night.table.tournament and draft.clock.has_started:
        draft.say("The clock is not turned back")


@command("/redo", "Put back what was undone")
def redo(draft: Draft, _: str) -> None:
    if not draft.timeline.undone:
        raise NotAllowed("There is nothing to redo.")
    draft.request = "redo"
    draft.say(f"Redo: {' · '.join(draft.timeline.said_if_undone(draft.timeline.undone[-1]))}")


@command("/fold Bob", "A fold that was missed. Add round 2, and the calls since then go back")
def fold(draft: Draft, rest: str) -> None:
    how = "Name who folded. Give any betting round as a number from 1: /fold Bob round 2."
    said = read_form(draft, "/fold", rest, rest and how)
    folding.fold(draft, said.all("player"), _round_in(said))


def _round_in(said: Said, otherwise: int = 0) -> int:
    if not 0 < (number := int(said.get("round", 1))) < 1000:
        raise NotUnderstood("Give the betting round as a number from 1: /fold Bob round 2.")
    return number if said.get("round") else otherwise


@command("/fix [Bob] kd jd", "Change one mistyped card, even just after the payout")
def fix(draft: Draft, rest: str) -> None:
    how = "Give the card as it was typed, then as it should be: /fix kd jd."
    said = read_form(draft, "/fix", rest, how)
    if len(typed := read_cards(" ".join(said.all("cards")))) != 2:
        raise NotUnderstood(how)
    fix_card(draft, typed[0], typed[1], said.get("player"))


@command("/pot 37", "Say what is really in the pot, even just after the payout")
def pot(draft: Draft, rest: str) -> None:
    table, how = draft.night.table, f"Say what is in the pot, such as {draft.unit.say(20)}."
    is_carried = not draft.night.hand and table.carried and table.stakes.money
    with nullcontext() if is_carried or not draft.night.last else before_the_payout(draft):
        amount = draft.amount(read_form(draft, "/pot", rest, how).get("amount"))
        draft.do(ev.PotCounted(amount))
        if draft.night.hand and (offer := charge_on_offer(draft.night.hand)):
            draft.say(f"/charge charges {charges(offer, draft.unit.say)}")


@command(
    "/charge [Ann Bob] 2", "Bets that were missed: from all who are in, or add round 1", "missed"
)
def charge(draft: Draft, rest: str) -> None:
    draft.need_bets()
    how = "Say how much was missed: /charge 2 from all who are in, or /charge Ann 2."
    said = read_form(draft, "/charge", rest, how)
    with before_the_payout(draft):
        amounts = _charges(draft, said, draft.open_hand())
        if not amounts or not all(amounts.values()):
            raise NotUnderstood(how)
        draft.do(ev.Charged(amounts))


def _charges(draft: Draft, said: Said, hand: Hand) -> dict[str, int]:
    """`2`, `2 round 1`, `Ann Bob 2` or `Ann 2 Bob 1`."""
    if said.meaning == "@on-offer":
        return charge_on_offer(hand)
    if said.meaning == "@from-some":
        each = said.all("charge")
        return {name: draft.amount(s.get("amount")) for s in each for name in s.all("player")}
    if (round_ := _round_in(said, hand.progress.rounds)) > hand.progress.rounds:
        raise NotAllowed(f"There has been no round {round_} yet.")
    return dict.fromkeys(were_in(hand, round_), draft.amount(said.get("amount")))


@command("/skip", "Move on to the next step")
def skip(draft: Draft, _: str) -> None:
    draft.do(ev.Skipped())
