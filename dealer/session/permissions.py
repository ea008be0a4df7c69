"""The dealer may do anything; a player, only what is theirs."""

from dealer.base.errors import NotYours
from dealer.language.taps import Tap
from dealer.night.state import Night
from dealer.session.intents import Act, Intent, Undo
from dealer.storage.timeline import Timeline
from dealer.view.controls import taking_back
from dealer.view.viewers import Actor
from dealer.view.window import legal_actions


def check(actor: Actor, intent: Intent, night: Night, timeline: Timeline) -> None:
    # A tap is looked up among its sender's own controls.
    if actor.role == "dealer" or isinstance(intent, Tap):
        return
    if isinstance(intent, Undo) and actor.role == "player":
        if cause := taking_back.why_not(timeline, actor):
            raise NotYours(cause)
    elif not isinstance(intent, Act):
        raise NotYours("Only the dealer can do that.")
    elif getattr(intent.event, "player", actor.name) != actor.name:
        raise NotYours("You can act only for yourself.")
    elif not any(action.allows(intent.event) for action in legal_actions(night, actor)):
        raise NotYours("That is not open to you now.")
