"""What Enter by itself does."""

from dealer.base.errors import NotAllowed
from dealer.base.text import listed
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.language import bets, calls, choices
from dealer.language.draft import Draft
from dealer.language.stakes import stakes_event
from dealer.night import events as at_table
from dealer.night.prompts import (
    Calling,
    Redealing,
    Seating,
    Staking,
)
from dealer.night.table import Call
from dealer.view.wording.hints import what_to_type


def enter(draft: Draft, prompt: ask.Prompt) -> None:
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
            deal_as_offered(draft, prompt)
            if not draft.night.table.tournament:
                _check_nobody_is_put_all_in(draft)
        case _:
            raise NotAllowed(f"Enter does nothing here. Type: {what_to_type(draft.night)}.")


def deal_as_offered(draft: Draft, prompt: ask.Prompt) -> None:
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
