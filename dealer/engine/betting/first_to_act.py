"""Ranking the up cards, to find who brings it in, opens or picks first."""

from dealer.base.cards import ACE, JOKER, SUITS, UNKNOWN, lacks_suit, rank_of
from dealer.engine.state.hand import Hand
from dealer.ranking.base import Score
from dealer.ranking.best import best
from dealer.ranking.rankings import showing


def showing_scores(hand: Hand, low: str | None) -> dict[str, Score] | None:
    """How the up cards rank, or None while any is unknown."""
    evaluator, scores = hand.evaluator(), {}
    has_bug = any(wild.as_ == "bug" for wild in hand.game.showdown.wilds)
    for player in hand.live:
        faces = evaluator.alive(hand.stock.read(player.up))
        if UNKNOWN in faces:
            return None
        made = best(
            showing(low), faces, wilds=evaluator.wilds._replace(bug=evaluator.wilds.bug or has_bug)
        )
        scores[player.name] = made.score if made else ()
    return scores


def worst_up_card(hand: Hand, as_low: bool = False) -> str | None:
    """Who has it, or None if that depends on something untyped."""
    low = hand.game.showdown.low_showing if as_low else hand.game.showdown.for_low
    faces = {p.name: hand.stock.face(p.up[-1]) for p in hand.live if p.up}
    if not faces or UNKNOWN in faces.values():
        return None

    def badness(name: str) -> tuple[int, int]:
        rank, suit = rank_of(faces[name]), SUITS.find(faces[name][1])
        if faces[name] == JOKER:
            return -ACE - 1, 0
        if not low:
            return -rank, -suit
        return 1 if rank == ACE and low != "deuce-to-seven" else rank, suit

    worst = max(faces, key=badness)
    tied = [face for face in faces.values() if face[0] == faces[worst][0]]
    return None if len(tied) > 1 and any(map(lacks_suit, tied)) else worst


def shows_open_pair(hand: Hand) -> bool:
    """On the fourth street of a stud for high alone."""
    game, live = hand.game, hand.live
    is_for_high = [side.name for side in game.showdown.sides] == ["high"]
    if not is_for_high or game.opens != "showing" or any(len(p.cards) != 4 for p in live):
        return False
    ranks = ([card[0] for card in hand.stock.read(p.up) if card != UNKNOWN] for p in live)
    return any(len(set(shown)) < len(shown) for shown in ranks)
