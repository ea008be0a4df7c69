"""A straddle, whether it is called with the game or typed in the hand."""

from dealer.base.errors import NotAllowed
from dealer.engine.state import events as ev
from dealer.engine.straddling import largest_blind
from dealer.language.draft import Draft


def straddle(draft: Draft, name: str, amount: str, on_the_button: bool = False) -> None:
    """With no name, it is the player after the last blind. With no amount, it is double."""
    hand = draft.night.hand
    if not hand or not hand.setup.blinds:
        raise NotAllowed("A straddle needs a hand with blinds. For all night: /stakes straddle.")
    usual = hand.players[-1] if on_the_button else hand.round_from(hand.setup.blinds[-1][0])[1]
    chips = draft.unit.read(amount) if amount else 2 * largest_blind(hand)
    draft.do(ev.Straddled(name or usual.name, chips))
