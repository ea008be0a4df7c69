"""Reading one line, whatever the prompt."""

import re

from dealer.base.cards import full_deck, show
from dealer.base.errors import NotAllowed, NotFound, NotUnderstood, Refused, UnknownGame
from dealer.base.text import folded, tidy
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.language import asides, bets, calls, counting, questions, spoken, wagers
from dealer.language.commands import pages, run_command
from dealer.language.draft import Draft
from dealer.language.entering import deal_as_offered, enter
from dealer.language.in_hand import here_or_next, is_the_next_game, read_step
from dealer.language.line_kinds import is_question
from dealer.language.stakes import read_stakes_line, stakes_event
from dealer.language.words import MOST_LINE, read_names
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
from dealer.tournament.language import planning, playing

_CARD_WORDS = {card.lower(): show(card) for card in full_deck()}
_SOUNDS_LIKE_STAKES = re.compile(r"(?i)(?:^|, ?)(?:antes?|buy[ -]?in|blinds) [$€£]?\.?\d")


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
    table, has_changed = draft.night.table, draft.events or draft.renamed
    if has_changed and table.stage == "over" and not table.uncounted and not draft.page:
        pages.show_settlement(draft)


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
        typed = spoken.with_bet_words(_without_the_question(draft, typed, names), names)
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


def _without_the_question(draft: Draft, line: str, names: set[str]) -> str:
    """Only the names of "Bob wins", or of "Bob and Cy are in", where that is what is asked."""
    prompt, game = draft.prompt, draft.night.game
    topic = prompt.topic if isinstance(prompt, ask.WhichPlayers) else ""
    asks_winner = isinstance(prompt, ask.Showdown) and not (game and game.carry.lives)
    if asks_winner or topic in ("best", "buyer", "collects", "tricks"):
        return re.sub(spoken.WINS, lambda said: said[0] * (said[0] in names), line)
    is_plural = re.search(r",| and |&| are in$", line)
    return re.sub(spoken.ARE_IN, "", line) if topic in ("in", "rejoins") and is_plural else line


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
        enter(draft, prompt)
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


def _between_hands(draft: Draft, line: str, prompt: ask.Prompt) -> None:
    match prompt:
        case Seating() if _SOUNDS_LIKE_STAKES.search(line):
            raise NotUnderstood("Those look like stakes. Name the players first: Ann, Bob, Cy.")
        case Seating():
            draft.do(at_table.Seated(read_names(line)))
        case Staking():
            draft.do(stakes_event(draft.night.table, read_stakes_line(line)))
        case Redealing() | Calling(default=Call()) if line.lower() == "deal":
            deal_as_offered(draft, prompt)
        case Calling():
            _call(draft, line)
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
        case Redealing() if prompt.carried.stakes.brisk and is_the_next_game(draft, line):
            draft.do(ev.Abandoned())
            _call(draft, line)
        case Redealing():
            raise NotAllowed("A pot is being carried. Type deal to go on; /chop shares it out.")
        case _:
            raise NotAllowed("The night is over. /undo opens it again.")


def _call(draft: Draft, line: str) -> None:
    try:
        calls.read_call(draft, line)
    except UnknownGame as fault:
        words = draft.words(line)
        if _SOUNDS_LIKE_STAKES.search(line):
            tip = f" To change the stakes, type /stakes {line}."
        elif words.at_exact_name() and (name := words.need_player()) and words:
            tip = f" You can also say: {name} rebuys, or {name} leaves."
        else:
            raise
        raise UnknownGame(fault.cause, tip) from None
