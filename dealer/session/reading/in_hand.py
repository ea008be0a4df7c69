"""A line in the middle of a hand: for this step, or for one that the table has got to."""

import re

from dealer.base.errors import NotAllowed, NotUnderstood, Refused
from dealer.base.text import quoted
from dealer.engine.outcome.legs_and_lives import takes_many_deals
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.engine.state.instructions import Do
from dealer.engine.state.notices import Happened
from dealer.games.model.steps import Deal, Flip
from dealer.language import asides, bets, calls, cards, spoken
from dealer.language.commands import run_command
from dealer.language.draft import Draft
from dealer.language.words import Words
from dealer.prompts import asking_for
from dealer.prompts.base import enter


def here_or_next(draft: Draft, line: str) -> None:
    """An answer to this step; or else a fold, or the answer to the step that comes next."""
    stakes, has_cards = draft.night.table.stakes, cards.SUITED.search(line.lower())
    try:
        read_step(draft, line)
    except Refused as refusal:
        if not stakes.money and asides.says_fold(line):
            draft.restart()
            asides.read_folds(draft, draft.words(line))
        elif not stakes.money and (winners := _winners_in(draft, line)):
            draft.restart()
            run_command(draft, f"award {winners}")
        elif stakes.brisk and calls.is_the_next_game(draft, line):
            _end_hand_and_call(draft, line)
        elif stakes.brisk and has_cards and _goes_on_to_cards(draft):
            read_step(draft, line)
        elif stakes.money and _is_for_the_next_round(draft, line) and _goes_on_to_bets(draft):
            try:
                read_step(draft, line)
            except Refused as second:
                raise (refusal if has_cards else second) from None
        else:
            raise


def _winners_in(draft: Draft, line: str) -> str:
    """Of "Bob wins", said before the app has got to the showdown."""
    prompt, game, hand = draft.before.prompt, draft.before.game, draft.before.hand
    is_early = isinstance(prompt, ask.Confirm | ask.Cards | ask.Counts)
    is_early |= hand is not None and hand.progress.task in hand.showing.unsaid
    found = re.fullmatch(rf"(.+) {spoken.WINS}", line, re.IGNORECASE)
    is_for_the_pot = game and not takes_many_deals(game)
    return found[1] if found and is_early and is_for_the_pot else ""


def _end_hand_and_call(draft: Draft, line: str) -> None:
    """Where no bets are kept, the table may have finished a hand with no key pressed."""
    draft.restart()
    draft.night.said = [Happened("hand-over")]
    draft.do(ev.Abandoned())
    draft.begin_second_part()
    calls.read_call(draft, line)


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


def read_step(draft: Draft, line: str) -> None:
    words, step = draft.words(line), draft.step
    if not words:
        raise NotUnderstood(f"{quoted(line)} says nothing.", "answer")
    while words:
        if draft.step != step:
            over = "round" if draft.before.prompt.kind == "bet" else "step"
            raise NotAllowed(
                f"The {over} is over before {quoted(words.rest())}. None of the line was taken."
            )
        if words.rest().lower() in ("done", "ok") and not words.at_exact_name():
            words.take()
            enter(draft)
            continue
        if _read_aside(draft, words):
            continue
        asking_for(draft.night).read(draft, words)
