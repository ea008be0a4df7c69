"""The players that a step's `who` means."""

from dealer.engine.state.hand import Hand
from dealer.engine.state.player import Player


def players_meant(hand: Hand, who: str, subject: str = "") -> list[Player]:
    """`subject` is whoever set the rule off."""
    seats = hand.players
    others = [player for player in hand.round_from(subject or None) if player.name != subject]
    after_blinds = hand.round_from(seats[min(2, len(seats) - 1)].name)
    meant = {
        "all": hand.live,
        "dealer": seats[-1:],
        "first": hand.live[:1],
        "under-the-gun": after_blinds[:1],
        "folded": [player for player in seats if player.folded],
        "them": [player for player in seats if player.name == subject],
        "others": others,
        "chosen": others,
        **dict.fromkeys(("named", "best-showing", "worst-showing"), hand.live),
        "everyone": seats,
        "buyer": [player for player in seats if player.name == hand.showing.buyer],
        "left": others[:1],
        "right": others[-1:],
    }
    return meant[who]
