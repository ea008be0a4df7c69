"""Reading one line, whatever the prompt."""

import re

from dealer.answers import (
    asides,
    bets,
    calls,
    cards,
    choices,
    counting,
    questions,
    rows,
    spoken,
    turns,
    wagers,
)
from dealer.answers.commands import pages, run_command
from dealer.answers.draft import Draft
from dealer.answers.kinds import is_question
from dealer.answers.stakes import read_stakes_line, stakes_event
from dealer.answers.tournaments import planning, playing
from dealer.answers.words import MOST_LINE, Words, read_names
from dealer.cards import full_deck, show
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.engine.state.instructions import Do
from dealer.errors import NotAllowed, NotFound, NotUnderstood, Refused
from dealer.night import events as at_table
from dealer.night.prompts import (
    Calling,
    CallingOff,
    Counting,
    Moving,
    Over,
    Planning,
    Racing,
    Redealing,
    Running,
    Seating,
    Staking,
)
from dealer.night.table import Call
from dealer.rules.model.steps import Deal, Flip
from dealer.text import folded, listed, quoted, tidy
from dealer.view.wording.hints import what_to_type

_CARD_WORDS = {card.lower(): show(card) for card in full_deck()}
_SUITED = re.compile(r"\b(?:(?:10|[2-9tjqka])[cdhs♣♦♥♠])+(?!\w)")


def read_line(draft: Draft, typed: str) -> None:
    """A line that cannot be read as typed may be a question, or be put as it is said aloud."""
    if len(typed) > MOST_LINE:
        raise NotUnderstood(f"That line is too long: the limit is {MOST_LINE:,} characters.")
    line = tidy(typed.replace("\ufeff", ""))
    takes_any_words = isinstance(draft.prompt, ask.FreeText | Calling)
    is_asked = line.endswith("?") and line[0] != "/" and is_question(line)
    if takes_any_words and is_asked and questions.answer(draft, line):
        return
    try:
        _read(draft, line)
    except Refused as refusal:
        as_far_as_it_got = draft.night
        draft.restart()
        if not line.startswith("/") and questions.answer(draft, line):
            return
        if not _read_as_spoken(draft, line):
            draft.night = as_far_as_it_got
            raise refusal from None
    bets.go_on_with_held(draft)


def _read_as_spoken(draft: Draft, line: str) -> bool:
    prompt, said = draft.prompt, line.lower()
    names = {word for name in draft.night.stacks for word in folded(name).split()}
    has_cents = (
        draft.unit.chip < 1 or not draft.night.table.stakes.money or isinstance(prompt, Staking)
    )
    if isinstance(prompt, Seating):
        return False
    if draft.night.table.tournament and line[:1] != "/" and (errand := playing.as_command(line)):
        run_command(draft, errand[1:])
        return True
    if line[:1] != "/" and (
        errand := spoken.as_command(spoken.with_figures(line, has_cents, names))
    ):
        run_command(draft, errand[1:])
        return True
    if isinstance(prompt, Calling) and line[:1] != "/":
        return False
    typed = spoken.with_cards(said, isinstance(prompt, ask.Cards | ask.Showdown), names)
    typed = spoken.with_figures(typed, has_cents, names)
    if draft.night.hand and line[:1] != "/":
        typed = spoken.with_bet_words(typed, names)
        if (
            isinstance(prompt, ask.Bet)
            and spoken.is_raise_by(typed)
            and not spoken.is_raise_by(said)
        ):
            raise NotAllowed('A raise is given as its total. Say "raises to", and the new bet.')
    if isinstance(prompt, ask.Showdown):  # "Bob high, Ed low"
        typed = re.sub(r"(?:^|, ?)([^,]+?) (high|low)(?=,|$)", r" \2 \1", typed).strip()
    elif isinstance(prompt, Counting):
        typed = re.sub(r"\b(?:nothing|none|broke|busted)\b", "0", typed)
    elif isinstance(prompt, Over):
        typed = typed.removeprefix("just ")
    if typed == said or not typed:
        return False
    try:
        _read(draft, typed)
    except (NotUnderstood, NotFound):
        return False
    return True


def _read(draft: Draft, line: str) -> None:
    prompt = draft.prompt
    if line.startswith("/") or line == "?":
        run_command(draft, "rules" if line == "?" else line[1:])
    elif isinstance(prompt, Planning) or (
        isinstance(prompt, Staking) and planning.is_about_one(line)
    ):
        planning.read_plan(draft, line)
    elif isinstance(prompt, Moving | Racing) or (isinstance(prompt, Running) and not line):
        playing.answer(draft, line, prompt)
    elif not line:
        _enter(draft, prompt)
    elif not draft.night.hand:
        _between_hands(draft, line, prompt)
    elif payment := asides.payment_in(draft, line) if prompt.kind != "choose" else None:
        asides.read_payment(draft, payment)
    elif prompt.kind != "free" and wagers.read_wager(draft, line):
        pass
    elif isinstance(prompt, ask.FreeText):
        word = {"b": "bet", "showdown": "show", "s": "show"}.get(line.lower(), line.lower())
        draft.do(ev.Told(word if word in ("bet", "show") else line))
    elif isinstance(prompt, ask.Cards | ask.Showdown) and (spelled := _as_cards(draft, line)):
        try:
            _in_hand(draft, " ".join(spelled))
        except Refused:
            draft.restart()
            _in_hand(draft, " ".join([line.split()[0], *spelled[1:]]))
    else:
        _here_or_next(draft, line)
    if draft.events and draft.night.table.stage == "over" and not draft.night.table.uncounted:
        pages.show_settlement(draft)


def _here_or_next(draft: Draft, line: str) -> None:
    """An answer to this step; or else a fold, or the answer to the step that comes next."""
    stakes, has_cards = draft.night.table.stakes, _SUITED.search(line.lower())
    try:
        _in_hand(draft, line)
    except Refused as refusal:
        if not stakes.money and asides.says_fold(line):
            draft.restart()
            asides.read_folds(draft, draft.words(line))
        elif stakes.brisk and has_cards and _goes_on_to_cards(draft):
            _in_hand(draft, line)
        elif stakes.money and _is_for_the_next_round(draft, line) and _goes_on_to_bets(draft):
            try:
                _in_hand(draft, line)
            except Refused as second:
                raise (refusal if has_cards else second) from None
        else:
            raise


def _is_for_the_next_round(draft: Draft, line: str) -> bool:
    """A bet, at any step; any other betting, only where cards have just been dealt."""
    about = draft.before.prompt.about
    is_deal = any(isinstance(each, Do) and isinstance(each.step, Deal | Flip) for each in about)
    return bets.has_a_bet(line) or (is_deal and bets.is_betting(draft.words(line)))


def _goes_on_to_cards(draft: Draft) -> bool:
    """Cards that are typed at a betting round, where no bets are kept, finish that round."""
    draft.restart()
    if not isinstance(draft.prompt, ask.UncountedRound):
        return False
    draft.do(ev.Done())
    return isinstance(draft.prompt, ask.Cards | ask.Showdown)


def _as_cards(draft: Draft, line: str) -> list[str]:
    """Where a player has a card's name, such as JD: the words, with that one spelled as a card.

    It is the card if the line can be read so, and else the player, at the start of the line.
    """
    names = {folded(name) for name in draft.night.stacks} & _CARD_WORDS.keys()
    words = line.split()
    if names.isdisjoint(map(folded, words)):
        return []
    return [_CARD_WORDS[folded(word)] if folded(word) in names else word for word in words]


def _goes_on_to_bets(draft: Draft) -> bool:
    """A bet typed at a step that needs nothing finishes that step too, which saves a key."""
    draft.restart()
    prompt = draft.prompt
    is_optional = isinstance(prompt, ask.Cards | ask.Counts) and prompt.optional
    if prompt.kind == "bet" or not (is_optional or isinstance(prompt, ask.Confirm)):
        return False
    draft.do(ev.Done())
    return isinstance(draft.prompt, ask.Bet) or _asks_who_opens(draft.prompt)


def _asks_who_opens(prompt: ask.Prompt) -> bool:
    return isinstance(prompt, ask.WhichPlayers) and prompt.asks_for_opener


def _enter(draft: Draft, prompt: ask.Prompt) -> None:
    match prompt:
        case _ if draft.night.hand and draft.night.hand.stakes.brisk:
            draft.do(ev.Done())
        case ask.Confirm() | ask.Cards() | ask.Counts() | ask.Choose(optional=True, default=None):
            draft.do(ev.Done())
        case ask.Bet():
            bets.check_or_call_round(draft, prompt)
        case ask.Choose():
            choices.choose_defaults(draft, prompt)
        case ask.WhichPlayers(default=tuple() as default):
            draft.do(ev.Named(default))
        case Seating() if last := draft.last_table():
            draft.do(at_table.Seated(last.regulars))
            if last.tournament:
                return
            draft.do(
                at_table.StakesSet(
                    last.unit, last.stakes, last.buy_in, last.cash_box, last.currency
                )
            )
        case Staking():
            draft.do(stakes_event(draft.night.table, {}))
        case Redealing() | Calling(default=Call()):
            _check_nobody_is_put_out(draft)
            _deal_as_offered(draft, prompt)
            if not draft.night.table.tournament:
                _check_nobody_is_put_all_in(draft)
        case _:
            raise NotAllowed(f"Enter does nothing here. Type: {what_to_type(draft.night)}.")


def _deal_as_offered(draft: Draft, prompt: ask.Prompt) -> None:
    if isinstance(prompt, Calling) and prompt.default:
        calls.deal(draft, prompt.default)
    else:
        draft.do(at_table.DealtAgain())


def _check_nobody_is_put_out(draft: Draft) -> None:
    tournament = draft.night.table.tournament
    if tournament and (names := [each.player for each in tournament.broke]):
        raise NotAllowed(
            f"That would put {listed(names)} out for good. Type deal to go on, or /rebuy first."
        )


def _check_nobody_is_put_all_in(draft: Draft) -> None:
    had, has = draft.before.stacks, draft.night.stacks
    if names := [name for name in had if had[name] and not has.get(name)]:
        raise NotAllowed(
            f"That would put {listed(names)} all-in. Type deal to go on, or /rebuy first."
        )


def _between_hands(draft: Draft, line: str, prompt: ask.Prompt) -> None:
    match prompt:
        case Seating():
            draft.do(at_table.Seated(read_names(line)))
        case Staking():
            draft.do(stakes_event(draft.night.table, read_stakes_line(line)))
        case Redealing() | Calling(default=Call()) if line.lower() == "deal":
            _deal_as_offered(draft, prompt)
        case Calling():
            calls.read_call(draft, line)
        case Counting():
            counting.read_counts(draft, line)
        case Over() if prompt.gap and re.search(r"\d", line):
            counting.read_counts(draft, line)
        case Over() if prompt.gap:
            counting.read_gap(draft, line)
        case CallingOff() if line.lower() in ("y", "yes", "cancel"):
            draft.do(ev.Cancelled())
        case CallingOff():
            raise NotAllowed("The open hand cannot go on.", "cancel")
        case Redealing():
            raise NotAllowed("A pot is being carried. Type deal to go on; /chop shares it out.")
        case _:
            raise NotAllowed("The night is over. /undo opens it again.")


def _read_aside(draft: Draft, words: Words) -> bool:
    """`pot 24` and `again`, where no bets are kept."""
    stakes = draft.night.table.stakes
    if stakes.money or words.at_exact_name():
        return False
    if words.peek() == "pot" and words.ahead().lstrip("$€£.")[:1].isdigit():
        words.take()
        pot = draft.amount(words, "what is in the pot")
        draft.do(ev.PotCounted(pot))
    elif stakes.brisk and words.rest().lower() in ("again", "deal again"):
        words.drain()
        draft.do(ev.Repeated())
    else:
        return False
    return True


def _read_uncounted(draft: Draft, words: Words) -> None:
    if (
        not words.at_exact_name()
        and _SUITED.fullmatch(words.peek())
        and draft.night.table.stakes.brisk
    ):
        raise NotAllowed("No cards are wanted now. Press Enter when the betting is over.")
    if (
        not words.at_exact_name()
        and words.peek() not in asides.FOLDS
        and bets.has_a_bet(words.rest())
        and len(words.rest()) > 1
    ):
        raise NotAllowed("The bets are not being kept. Press Enter when the betting is over.")
    asides.read_folds(draft, words)


def _in_hand(draft: Draft, line: str) -> None:
    words, step = draft.words(line), draft.step
    if not words:
        raise NotUnderstood(f"{quoted(line)} says nothing. Type: {what_to_type(draft.night)}.")
    while words:
        prompt = draft.prompt
        if draft.step != step:
            over = "round" if draft.before.prompt.kind == "bet" else "step"
            raise NotAllowed(
                f"The {over} is over before {quoted(words.rest())}. None of the line was taken."
            )
        if words.rest().lower() in ("done", "ok") and not words.at_exact_name():
            words.take()
            _enter(draft, prompt)
            continue
        if _read_aside(draft, words):
            continue
        match prompt:
            case ask.Bet():
                bets.read_bets(draft, words)
            case ask.Cards(topic="rows"):
                rows.read_rows(draft, words, prompt)
            case ask.Cards():
                cards.read_reveal(draft, words, prompt)
            case ask.Showdown():
                cards.read_showdown(draft, words, prompt)
            case ask.Choose():
                choices.read_choice(draft, words, prompt)
            case ask.Counts():
                turns.read_count(draft, words, prompt)
            case ask.Amount():
                turns.read_amount(draft, words, prompt)
            case ask.WhichPlayers():
                turns.read_pick(draft, words, prompt)
            case ask.UncountedRound():
                _read_uncounted(draft, words)
            case _:
                name = None if bets.at_action(words) else words.player(shortest=2, numbers=False)
                if not name:
                    raise NotUnderstood(
                        f"{quoted(line)} is not needed here. Press Enter when this step is done."
                    )
                cards.read_named_cards(draft, words, name)
