"""What a phone can tap. Being on this list is also the permission to do it."""

from collections.abc import Iterator

from msgspec.structs import replace

from dealer.engine.state import events as ev
from dealer.night import events as at_table
from dealer.night.state import Night
from dealer.prompts import asking_for
from dealer.storage.timeline import Timeline
from dealer.view.control import Control
from dealer.view.viewers import Actor

# The play of a hand. The bank, the seats and the host's corrections are not a phone's to undo.
_PLAY = (
    ev.Done | ev.Saw | ev.Chose | ev.Named | ev.Staked | ev.Drew | ev.Acted | ev.CaughtUp
    | ev.Awarded | ev.Followed | ev.Settled | ev.Told
    | ev.Scored | ev.Shown | ev.Mucked | ev.Folded
    | ev.Repeated | ev.Chopped | ev.Abandoned
    | at_table.Called | at_table.DealtAgain | at_table.LevelReached
)  # fmt: skip


def why_no_undo(timeline: Timeline, actor: Actor) -> str:
    """Empty if this player may undo the last line."""
    last = timeline.done[-1] if timeline.done else None
    is_own = last is not None and last.by == actor.signature
    if not last or last.do == "opening" or not (is_own or actor.deals):
        return "You can take back only your own action, until somebody else acts."
    if last.sealed:
        return "The choices have been shown, so only the host can take that back."
    if is_own and not last.record:
        return ""
    events = timeline.events(last)
    # The deal has moved on by the time that a dealer sees that the wrong winner was named.
    if is_own and all(
        isinstance(each, ev.Awarded | ev.Done | ev.Chopped | ev.Saw) for each in events
    ):
        return ""
    if not actor.deals:
        return "The result of that has been shown, so only the dealer can take it back."
    if last.back or last.renamed or not all(isinstance(each, _PLAY) for each in events):
        return "Only the host can take that back."
    return ""


def _undo(timeline: Timeline, viewer: Actor) -> Iterator[Control]:
    if not why_no_undo(timeline, viewer):
        said = " · ".join(timeline.said_if_undone(timeline.done[-1]))
        yield Control(does="undo", label="Undo", heading=said, tone="quiet")


def controls(night: Night, timeline: Timeline, viewer: Actor) -> list[Control]:
    if viewer.role != "player":
        return []
    asking, tournament = asking_for(night), night.table.tournament
    own = {each.id: each for each in asking.own_controls(viewer.name)}
    # To deal would put somebody out, which is for the host to do.
    may_deal = viewer.deals and not (tournament and tournament.broke and not night.hand)
    for each in asking.dealers_controls() if may_deal else ():
        own.setdefault(each.id, replace(each, is_dealers=True))
    return [*own.values(), *_undo(timeline, viewer)]


def step_of(night: Night) -> str:
    """Names the moment for answers that several players give at once, in any order."""
    return f"{night.number}.{night.hand.progress.step if night.hand else night.prompt.kind}"
