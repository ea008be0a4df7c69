"""An intent that was made before the last change. It stands only if it still means the same."""

from dealer.base.errors import Refused
from dealer.engine.state import events as ev
from dealer.language.draft import Draft
from dealer.night import events as at_table
from dealer.session.controls import step_of
from dealer.session.intents import Intent, Typed
from dealer.session.reading.line import read_line
from dealer.session.reading.taps import Tap, control_for
from dealer.view.viewers import Actor

_AT_ANY_STEP = (
    ev.Bought | ev.Lent | at_table.MoneyMoved | at_table.Joined | at_table.SatOut
    | at_table.CameBack | at_table.Moved | at_table.Left | at_table.SideWon | at_table.Purchased
)  # fmt: skip


def still_stands(actor: Actor, intent: Intent, then: Draft | None, now: Draft) -> bool:
    """`then` is a draft of the night that the sender was looking at, if that is still known."""
    if isinstance(intent, Tap):
        control = control_for(now, actor, intent)
        return bool(control and control.at_once) and intent.step == step_of(now.before)
    if not isinstance(intent, Typed) or not then or actor.role != "dealer":
        return False
    try:
        read_line(then, intent.line)
        read_line(now, intent.line)
    except Refused:
        return False
    if then.events != now.events or now.request in ("undo", "redo"):
        return False
    # Others may be choosing, or showing their hands, at the same time.
    was, prompt = then.before.prompt, now.before.prompt
    is_at_once = prompt.is_secret or prompt.kind in ("showdown", "count")
    is_same = step_of(then.before) == step_of(now.before) and (was == prompt or is_at_once)
    return is_same or all(isinstance(event, _AT_ANY_STEP) for event in now.events)
