"""Reading one line, whatever the prompt."""

from dealer.base.cards import full_deck, show
from dealer.base.errors import NotFound, NotUnderstood, Refused
from dealer.base.text import folded, tidy
from dealer.engine.state import prompts as ask
from dealer.language import asides, bets, spoken, wagers
from dealer.language.commands import pages, run_command
from dealer.language.draft import Draft
from dealer.language.line_kinds import is_question
from dealer.language.words import MOST_LINE
from dealer.night.prompts import (
    Calling,
    Seating,
    Staking,
)
from dealer.prompts import asking_for
from dealer.prompts.base import enter
from dealer.session.reading import questions
from dealer.session.reading.in_hand import here_or_next, read_step
from dealer.tournament.language import playing

_CARD_WORDS = {card.lower(): show(card) for card in full_deck()}


def read_line(draft: Draft, typed: str) -> None:
    """A line that cannot be read as typed may be a question, or be put as it is said aloud."""
    if len(typed) > MOST_LINE:
        raise NotUnderstood(f"That line is too long: the limit is {MOST_LINE:,} characters.")
    line = tidy(typed.replace("\ufeff", ""))
    is_asked = line.endswith("?") and line[0] != "/" and is_question(line)
    if is_asked and asking_for(draft.night).takes_any_words and questions.answer(draft, line):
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
    table, has_changed = draft.night.table, draft.events or draft.renamed
    if has_changed and table.stage == "over" and not table.uncounted and not draft.page:
        pages.show_settlement(draft)


def _read_as_spoken(draft: Draft, line: str) -> bool:
    prompt, said, asking = draft.prompt, line.lower(), asking_for(draft.night)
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
        typed = spoken.with_bet_words(asking.without_question(typed, names), names)
    typed = asking.as_typed(typed)
    if typed == said or not typed:
        return False
    try:
        _read(draft, typed)
    except (NotUnderstood, NotFound):
        return False
    return True


def _read(draft: Draft, line: str) -> None:
    prompt, is_in_hand = draft.prompt, draft.night.hand is not None
    if line.startswith("/") or line == "?":
        run_command(draft, "rules" if line == "?" else line[1:])
    elif not line:
        enter(draft)
    elif is_in_hand and prompt.kind != "choose" and (payment := asides.payment_in(draft, line)):
        asides.read_payment(draft, payment)
    elif asking_for(draft.night).read_line(draft, line) or wagers.read_wager(draft, line):
        pass
    elif isinstance(prompt, ask.Cards | ask.Showdown) and (spelled := _as_cards(draft, line)):
        try:
            read_step(draft, " ".join(spelled))
        except Refused:
            draft.restart()
            read_step(draft, " ".join([line.split()[0], *spelled[1:]]))
    else:
        here_or_next(draft, line)


def _as_cards(draft: Draft, line: str) -> list[str]:
    """Where a player has a card's name, such as JD: the words, with that one spelled as a card.

    It is the card if the line can be read so, and else the player, at the start of the line.
    """
    names = {folded(name) for name in draft.night.stacks} & _CARD_WORDS.keys()
    words = line.split()
    if names.isdisjoint(map(folded, words)):
        return []
    return [_CARD_WORDS[folded(word)] if folded(word) in names else word for word in words]
