"""Commands that decide a pot by the dealer's word, or by agreement."""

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
    if not draft.night.hand:
        if not draft.night.table.carried:
            raise NotAllowed("No hand is being played. /overrule changes the last result.")
        draft.do(ev.Chopped(tuple(read_form(draft, "/players", rest).all("player"))))
        return
    draft.do(ev.WentToShowdown())
    read_award(draft, rest)


@command("/overrule [high] Ann …", "Give the pot that was just paid to others")
def overrule(draft: Draft, rest: str) -> None:
    if draft.night.hand:
        award(draft, rest)
        return
    with reopened(draft) as events:
        _decide_again(draft, events, rest)


def _decide_again(draft: Draft, events: list[ev.Event], rest: str) -> None:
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
    read_award(draft, rest)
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
    parts = read_form(draft, "/chop", rest).all("chopper")
    names, given = [each.get("player") for each in parts], (s for s in parts if s.get("amount"))
    amounts = {each.get("player"): draft.amount(each.get("amount")) for each in given}
    if amounts and len(amounts) != len(names):
        raise NotUnderstood("Give every player one amount, or none of them: /chop Ann=10 Bob=5.")
    draft.do(ev.Chopped(() if amounts else tuple(names), amounts))
