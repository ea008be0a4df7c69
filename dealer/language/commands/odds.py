"""`/odds`: what each hand is worth, and a chop by that."""

from dealer.base.errors import NotAllowed
from dealer.base.rows import Row
from dealer.engine.state import events as ev
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.terse.forms import read_form

_LIGHT = 200  # hands to score: few enough for a preview


@command("/odds [chop]", "Each hand's equity and outs; chop shares the pot by them", "equity")
def odds(draft: Draft, rest: str) -> None:
    from dealer.odds.chop import chop
    from dealer.odds.in_play import why_no_chop, work_for
    from dealer.odds.report import odds_rows

    how = "Type /odds to see them, or /odds chop to share the pot by them."
    asked = read_form(draft, "/odds", rest, how).meaning
    if not (hand := draft.night.hand):
        raise NotAllowed("No hand is being played. `dealer odds` takes any cards.")
    work, no_chop = work_for(hand), why_no_chop(hand)

    def page() -> list[Row]:
        if no_chop:
            return odds_rows(work.odds())
        chips = {name: draft.unit.say(amount) for name, amount in chop(work.odds()).items()}
        offer = Row("/odds chop ends the hand, and shares the pot like this", "aside")
        return [*odds_rows(work.odds(), chips), offer]

    def share_out() -> None:
        draft.do(ev.Chopped(amounts=chop(work.odds())))

    if asked == "@show":
        draft.page = page
        draft.say("Odds")
    elif no_chop:
        raise NotAllowed(no_chop)
    else:
        draft.say("Chop by equity")
        if work.is_done or (work.deals and work.deals * len(hand.live) <= _LIGHT):
            share_out()
        else:
            draft.slow_part = share_out
