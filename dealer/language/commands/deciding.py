"""Commands that decide a pot by the dealer's word, or by agreement."""

from collections.abc import Callable
from functools import partial

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Share, Showdown
from dealer.language.awards import read_award
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.reopening import reopened, replay_quietly
from dealer.language.terse.forms import read_form


@command("/award [high] Ann …", "Name the winners, with no cards typed")
def award(draft: Draft, rest: str) -> None:
    if draft.night.hand:
        decide(draft, partial(read_award, text=rest))
    elif draft.night.table.carried:
        draft.do(ev.Chopped(tuple(read_form(draft, "/players", rest).all("player"))))
    else:
        raise NotAllowed("No hand is being played. /overrule changes the last result.")


@command("/overrule [high] Ann …", "Give the pot that was just paid to others")
def overrule(draft: Draft, rest: str) -> None:
    decide(draft, partial(read_award, text=rest))


def decide(draft: Draft, name_winners: Callable[[Draft], None]) -> None:
    """The open hand, or else the one that has just been paid."""
    if draft.night.hand:
        draft.do(ev.WentToShowdown())
        name_winners(draft)
        return
    with reopened(draft) as events:
        _decide_again(draft, events, name_winners)


def _decide_again(
    draft: Draft, events: list[ev.Event], name_winners: Callable[[Draft], None]
) -> None:
    deciding = [events.pop()]
    while isinstance(deciding[0], ev.Awarded) and isinstance(events[-1], ev.Awarded):
        deciding.insert(0, events.pop())
    last = deciding[-1]
    if isinstance(last, ev.CaughtUp) or (isinstance(last, ev.Acted) and last.action != "fold"):
        raise NotAllowed(
            "That hand ended with chips going in. /undo the last line, then /award it."
        )
    replay_quietly(draft, events)
    draft.do(ev.WentToShowdown(overruling=True))
    name_winners(draft)
    # Whatever the dealer left unsaid is decided as it was.
    for event in deciding:
        is_cards = isinstance(event, ev.Shown | ev.Saw | ev.Mucked) and draft.night.hand
        if is_cards or (isinstance(event, ev.Awarded) and _is_open(draft, event)):
            draft.do(event)


def _is_open(draft: Draft, award: ev.Awarded) -> bool:
    prompt = draft.prompt
    shares = dict(prompt.open_shares) if isinstance(prompt, Showdown) else {}
    return Share(award.pot, award.board, award.side) in shares


@command("/chop [Ann=10 Bob=5]", "Share the pot by agreement: evenly, or as given")
def chop(draft: Draft, rest: str) -> None:
    how = "Give every player one amount, or none of them: /chop Ann=10 Bob=5."
    parts = read_form(draft, "/chop", rest, how).all("chopper")
    names, given = [each.get("player") for each in parts], (s for s in parts if s.get("amount"))
    amounts = {each.get("player"): draft.amount(each.get("amount")) for each in given}
    if amounts and len(amounts) != len(names):
        raise NotUnderstood(how)
    draft.do(ev.Chopped(() if amounts else tuple(names), amounts))
