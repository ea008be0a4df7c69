"""Reading one line, whatever the prompt: as its terse answer, and as the phrases that cover it."""

import re
from functools import partial

from dealer.base.errors import NotFound, NotUnderstood, Refused, TwoMeanings
from dealer.base.text import tidy
from dealer.language import bets, calling
from dealer.language.chatter import is_a_yes
from dealer.language.commands import pages, run_command
from dealer.language.draft import Draft
from dealer.language.line_kinds import MOST_LINE
from dealer.language.taught import with_taught_words
from dealer.night.prompts import Calling
from dealer.prompts import asking_for
from dealer.prompts.base import enter
from dealer.session.reading.in_hand import read_tersely
from dealer.session.reading.meanings import Meanings, Reading
from dealer.session.reading.talk import Talk


def read_line(draft: Draft, typed: str) -> None:
    if len(typed) > MOST_LINE:
        raise NotUnderstood(f"That line is too long: the limit is {MOST_LINE:,} characters.")
    line = tidy(typed.replace("\ufeff", ""))
    if line.startswith("/") or line == "?":
        run_command(draft, "rules" if line == "?" else line[1:])
    elif not line:
        enter(draft)
    elif draft.night.table.stage == "seating":
        read_tersely(draft, line)
    else:
        line = with_taught_words(line, draft.library.settings.means)
        if line.startswith("/"):
            run_command(draft, line[1:])
        else:
            _read_words(draft, line)
    bets.go_on_with_held(draft)
    table, has_changed = draft.night.table, draft.events or draft.renamed
    if has_changed and table.stage == "over" and not table.uncounted and not draft.page:
        pages.show_settlement(draft)


def _read_words(draft: Draft, line: str) -> None:
    """One meaning is done, and two are asked about. An answer to the step outweighs other news."""
    wanted = None if draft.night.prompt.is_secret else calling.asked_of_the_past(draft, line)
    if (
        wanted
        and (wanted.is_a_question or isinstance(draft.prompt, Calling))
        and not draft.library.catalogue.id_of(line)
    ):
        try:
            calling.from_the_past(draft, wanted, line)
            return
        except Refused as refusal:
            if isinstance(refusal, TwoMeanings) or not Talk(draft, line).readings:
                raise
            draft.restart()
    talk, terse = Talk(draft, line), partial(read_tersely, line=line)
    is_overruled = talk.is_asked or (talk.readings and asking_for(draft.night).takes_any_words)
    if not talk.readings and isinstance(draft.prompt, Calling) and calling.is_proposed(draft, line):
        is_overruled = False
    readings: list[Reading] = [*([] if is_overruled else [terse]), *talk.readings]
    if draft.is_asked_by_a_phone and is_a_yes(line):
        readings.insert(0, lambda each: run_command(each, "allow"))
    if len(readings) == 1:
        try:
            readings[0](draft)
        except Refused as refusal:
            if talk.readings:
                raise
            raise _who_is_i(draft, line) or talk.explained(refusal) from None
        return
    if not readings:
        raise talk.explained(NotUnderstood("That is no question that dealer knows."))
    meanings = Meanings(draft, draft.trial)
    for reading in readings:
        meanings.add(reading)
        if reading is terse and meanings and draft.night.hand and not talk.answers_the_step:
            break
    if not meanings:
        refusals = meanings.refusals
        is_vague = all(_is_vague(refusal) for refusal, _ in refusals)
        is_news = talk.answers_the_step or isinstance(draft.prompt, Calling)
        in_order = refusals[::-1] if is_news or is_vague else refusals
        clearest, trial = min(in_order, key=lambda each: _is_vague(each[0]))
        draft.night = trial.night  # as far as the line had got
        raise clearest
    meanings.do_the_one_meant()


def _who_is_i(draft: Draft, line: str) -> Refused | None:
    """Nothing shows who is typing, so news of "I" needs a name."""
    seated, found = draft.before.table.seated, re.fullmatch(r"(?i)I(['’]m| am|['’]ve)? (.+)", line)
    if not found or not seated or draft.before.table.stage == "stakes":
        return None
    verb = {"m": " is", "e": " has"}.get((found[1] or " ")[-1].lower(), "")
    named = f"{seated[0].name}{verb} {found[2]}"
    draft.restart()
    if not Talk(draft, named).readings:
        return None
    return NotUnderstood(f'Who is "I"? Say it with the name, as in: {named}')


def _is_vague(refusal: Refused) -> bool:
    return isinstance(refusal, NotUnderstood | NotFound)
