"""A line in the middle of a hand: for this step, or for one that the table has got to."""

from dealer.base.errors import NotAllowed, Refused, TwoMeanings
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.engine.state.instructions import Do
from dealer.engine.state.notices import Happened
from dealer.engine.state.stored_notices import Worded
from dealer.engine.tasks.showing_down import Final
from dealer.games.model.steps import Deal, Flip
from dealer.language import bets, calling, cards
from dealer.language.draft import Draft
from dealer.language.folding import fold, said_to_fold
from dealer.prompts import asking_for
from dealer.prompts.base import AskingForALine
from dealer.session.reading.steps import read_step

_MOST_STEPS = 400


def read_tersely(draft: Draft, line: str) -> None:
    """The prompt's own forms: in a hand, for this step or for one that the table has got to."""
    if isinstance(asking := asking_for(draft.night), AskingForALine):
        asking.read_line(draft, line)
    elif draft.night.hand:
        _here_or_next(draft, line)
    else:
        read_step(draft, line)


def _here_or_next(draft: Draft, line: str) -> None:
    stakes, is_first = draft.night.table.stakes, not draft.events
    try:
        read_step(draft, line)
    except Refused as refusal:
        if not is_first or _asks(refusal):
            raise
        draft.restart()
        has_cards = cards.has_suits(line)
        actions = bets.leading_actions(draft, line) if stakes.money else ()
        if stakes.brisk and calling.is_a_call(draft, line):
            _end_hand_and_call(draft, line)
        elif stakes.brisk and has_cards and not isinstance(draft.prompt, ask.Showdown):
            _read_cards_later(draft, line, refusal)
        elif not stakes.money and (folders := said_to_fold(draft, line)):
            fold(draft, folders)
        elif actions and go_on_to_bets(draft, bets.has_a_bet(actions)):
            try:
                read_step(draft, line)
            except Refused as second:
                raise (refusal if has_cards and not _asks(second) else second) from None
        else:
            read_step(draft, line)  # so that the night is as far as the line had got
    else:
        # Where no bets are kept, a whole hand is shown only at the showdown.
        is_shown = any(isinstance(event, ev.Shown) for event in draft.events)
        if (
            is_first
            and stakes.brisk
            and is_shown
            and not isinstance(draft.before.prompt, ask.Showdown)
        ):
            draft.restart()
            go_on_to_showdown(draft)
            read_step(draft, line)


def _read_cards_later(draft: Draft, line: str, refusal: Refused) -> None:
    """They are the next street's, if that follows the betting, or else the showdown's."""
    if isinstance(draft.prompt, ask.UncountedRound):
        draft.do(ev.Done())
        if isinstance(draft.prompt, ask.Cards):
            try:
                read_step(draft, line)
            except TwoMeanings:
                raise
            except Refused:
                pass
            else:
                if not any(isinstance(event, ev.Shown) for event in draft.events):
                    return
    draft.restart()
    try:
        go_on_to_showdown(draft)
        read_step(draft, line)
    except Refused as later:
        is_clearer = isinstance(draft.before.prompt, ask.Cards) and not _asks(later)
        raise (refusal if is_clearer else later) from None


def _asks(refusal: Refused) -> bool:
    return isinstance(refusal, TwoMeanings)


def go_on_to_showdown(draft: Draft) -> None:
    """In bank only, as Enter would. The judge comes back to any step that it needs."""
    number, said = draft.night.number, list(draft.night.said)
    for _ in range(_MOST_STEPS):
        hand = draft.night.hand
        if not hand or draft.night.number != number:
            break
        if isinstance(draft.prompt, ask.Showdown) and isinstance(hand.progress.task, Final):
            draft.night.said = [*said, Worded("On to the showdown")]
            return
        draft.do(ev.Done())
    raise NotAllowed("This deal has no showdown to go on to. Press Enter, or call the next game.")


def end_hand(draft: Draft) -> None:
    """Where no bets are kept, the table may have finished a hand with no key pressed."""
    draft.night.said = [Happened("hand-over")]
    draft.do(ev.Abandoned())


def _end_hand_and_call(draft: Draft, line: str) -> None:
    end_hand(draft)
    draft.begin_second_part()
    calling.read_call(draft, line)


def shows_cards(prompt: ask.Prompt) -> bool:
    return any(isinstance(each, Do) and isinstance(each.step, Deal | Flip) for each in prompt.about)


def needs_no_answer(prompt: ask.Prompt) -> bool:
    is_optional = isinstance(prompt, ask.Cards | ask.Counts) and prompt.optional
    return is_optional or isinstance(prompt, ask.Confirm)


def go_on_to_bets(draft: Draft, has_a_bet: bool) -> bool:
    """A bet typed at a step that needs nothing finishes that step too, which saves a key. Any other
    betting does so only where cards have just been dealt.
    """
    if not (has_a_bet or shows_cards(draft.prompt)) or not needs_no_answer(draft.prompt):
        return False
    draft.do(ev.Done())
    if isinstance(draft.prompt, ask.Bet) or _asks_who_opens(draft.prompt):
        return True
    draft.restart()
    return False


def _asks_who_opens(prompt: ask.Prompt) -> bool:
    return isinstance(prompt, ask.WhichPlayers) and prompt.asks_for_opener
