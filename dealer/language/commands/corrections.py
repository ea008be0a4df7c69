"""Commands that put right what was typed, or was missed."""

from contextlib import nullcontext

from dealer.base.cards import read_cards
from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.chip_corrections import charge_on_offer, were_in
from dealer.engine.state import events as ev
from dealer.engine.state.hand import Hand
from dealer.language import cards
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.reopening import before_the_payout
from dealer.language.retyping import fix_card
from dealer.language.words import Words
from dealer.view.wording.records import charges

_SINCE = ("since", "in", "round")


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
    words = draft.words(rest)
    names = [words.need_player()]
    while words and words.peek() not in _SINCE and not words.peek().isdigit():
        names.append(words.need_player())
    since = _round_number(words) if words else 0
    words.finish()
    for name in names:
        if draft.events and not draft.night.hand:
            raise NotAllowed(f"{name} is the last player in.")
        draft.do(ev.Folded(name, since))


def _round_number(words: Words) -> int:
    while words.peek() in _SINCE:
        words.take()
    word = words.take() if words else ""
    if not word.isascii() or not word.isdigit() or len(word) > 3 or not int(word):
        raise NotUnderstood("Give the betting round as a number from 1: /fold Bob round 2.")
    return int(word)


@command("/fix [Bob] kd jd", "Change one mistyped card, even just after the payout")
def fix(draft: Draft, rest: str) -> None:
    words = draft.words(rest)
    name = "" if not words or cards.at_cards(words) else words.player() or ""
    typed = read_cards(words.rest().replace(" to ", " "))
    if len(typed) != 2:
        raise NotUnderstood("Give the card as it was typed, then as it should be: /fix kd jd.")
    fix_card(draft, typed[0], typed[1], name)


@command("/pot 37", "Say what is really in the pot, even just after the payout")
def pot(draft: Draft, rest: str) -> None:
    words, table = draft.words(rest), draft.night.table
    is_carried = not draft.night.hand and table.carried and table.stakes.money
    with nullcontext() if is_carried or not draft.night.last else before_the_payout(draft):
        amount = draft.amount(words, "what is in the pot")
        draft.do(ev.PotCounted(amount))
        words.finish()
        if draft.night.hand and (offer := charge_on_offer(draft.night.hand)):
            draft.say(f"/charge charges {charges(offer, draft.unit.say)}")


@command(
    "/charge [Ann Bob] 2", "Bets that were missed: from all who are in, or add round 1", "missed"
)
def charge(draft: Draft, rest: str) -> None:
    words = draft.bet_words(rest)
    with before_the_payout(draft):
        hand = draft.night.hand
        assert hand
        amounts = _read_charges(draft, words, hand) if words else charge_on_offer(hand)
        if not amounts or not all(amounts.values()):
            raise NotUnderstood(
                "Say how much was missed: /charge 2 from all who are in, or /charge Ann 2."
            )
        draft.do(ev.Charged(amounts))


def _read_charges(draft: Draft, words: Words, hand: Hand) -> dict[str, int]:
    """`2`, `2 round 1`, `Ann Bob 2` or `Ann 2 Bob 1`."""
    amounts: dict[str, int] = {}
    while words:
        names = []
        while name := words.skip("and", "&") or words.player(numbers=False):
            names += [name] if isinstance(name, str) else []
        words.skip("each")
        if words and not words.peek().lstrip("$€£.-")[:1].isdigit():
            words.need_player()
        each = draft.amount(words, "how much was missed")
        words.skip("each")
        if not names and not amounts:
            round_ = _round_number(words) if words.peek() in _SINCE else hand.progress.rounds
            if round_ > hand.progress.rounds:
                raise NotAllowed(f"There has been no round {round_} yet.")
            words.finish()
            names = were_in(hand, round_)
        elif not names:
            raise NotUnderstood(f"Say whose {draft.unit.say(each)} that is.")
        amounts |= dict.fromkeys(names, each)
    return amounts


@command("/skip", "Move on to the next step")
def skip(draft: Draft, _: str) -> None:
    draft.do(ev.Skipped())
