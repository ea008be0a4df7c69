"""A terse line at the step that the hand is at. One answer may lead to the next question."""

from collections.abc import Callable, Sequence
from functools import partial

from dealer.base.errors import NotUnderstood
from dealer.base.text import quoted
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Cards, Choose
from dealer.language.draft import Draft
from dealer.language.terse.forms import Answers, form_at_table
from dealer.prompts import asking_for
from dealer.prompts.base import enter
from dealer.reader.covers import Said
from dealer.reader.forms import Form
from dealer.session.reading.meanings import Meanings, Reading

_ASIDES: dict[str, Callable[[Draft, Said], None]] = {
    "any-step": lambda draft, _: enter(draft),
    "without-bets": lambda draft, said: draft.do(ev.PotCounted(draft.amount(said.get("amount")))),
    "bank-only": lambda draft, _: draft.do(ev.Repeated()),
}


def _groups(draft: Draft) -> list[str]:
    stakes, own = draft.night.table.stakes, asking_for(draft.night).forms()
    asides = ["any-step", *["without-bets"] * (not stakes.money), *["bank-only"] * stakes.brisk]
    return [*own, *(asides if draft.night.hand else ())]


def _asked(draft: Draft) -> object:
    """While this stays the same, so do the phrases of a line."""
    prompt = draft.prompt
    return _groups(draft), prompt.choices if isinstance(prompt, Choose) else ()


def read_step(draft: Draft, text: str) -> None:
    form = form_at_table(draft, text, asking_for(draft.night).slots(draft))
    readings = [partial(_answer, form=form, said=c.said) for c in form.readings(_groups(draft))]
    if not readings:
        raise NotUnderstood(f"{quoted(text)} says nothing.", "answer")
    _do_the_one_meant(draft, readings)


def _shows_early(draft: Draft, trial: Draft) -> bool:
    shows = any(isinstance(event, ev.Shown) for event in trial.events[len(draft.events) :])
    return shows and isinstance(draft.prompt, Cards)


def _do_the_one_meant(draft: Draft, readings: Sequence[Reading]) -> None:
    """As where a player is called JD, which is also a card. If none can be done, the first."""
    meanings = Meanings(draft, draft.fork)
    for reading in readings if readings[1:] else ():
        meanings.add(reading)
    if not meanings:
        readings[0](draft)
        return
    # A hand that is shown early is less likely than the cards that are asked for.
    in_time = [each for each in meanings.sound if not _shows_early(draft, each[1])]
    meanings.sound = in_time or meanings.sound
    meanings.do_the_one_meant()


def _answer(draft: Draft, form: Form, said: Sequence[Said]) -> None:
    answers, step, asked = Answers(form, said, draft.seated), draft.step, _asked(draft)
    first = asking_for(draft.night)
    while answers:
        asking = asking_for(draft.night) if draft.night.hand else first
        if draft.step != step:
            raise draft.step_is_over(answers.rest)
        if draft.night.hand and _asked(draft) != asked:
            read_step(draft, answers.rest)
            return
        if answers.is_unread and not asking.pass_over(draft):
            raise asking.not_understood(draft, answers)
        if answers.next.group in _ASIDES:
            _ASIDES[answers.next.group](draft, answers.take())
        elif not answers.is_unread:
            asking.answer(draft, answers)
