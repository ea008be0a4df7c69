"""Cards that become wild during a hand."""

from collections.abc import Set

from dealer.base.cards import UNKNOWN, Card
from dealer.engine.state.hand import Hand
from dealer.engine.state.hand_parts import UpCard
from dealer.engine.state.instructions import Plainly
from dealer.engine.state.notices import WildChanged
from dealer.engine.state.prompts import Want
from dealer.engine.tasks.asking import Reveal
from dealer.engine.tasks.unsaid import wild_is_unknown
from dealer.games.model import steps as do
from dealer.ranking.wilds import whole_rank


def make_wild(
    hand: Hand, cards: Set[Card], keeps: bool = True, only_for: str = "", leader: str = ""
) -> None:
    wild, before = hand.wild, hand.evaluator().wilds.cards
    if only_for:
        player = hand.player(only_for)
        player.wild = frozenset(cards | (player.wild if keeps else set()))
        hand.note(WildChanged(player.wild, only_for))
        return
    if wild.told is not None and not leader:
        wild.made = {"": wild.told}
    wild.made[leader] = frozenset(cards | (wild.made.get(leader, set()) if keeps else set()))
    wild.told, wild.is_unknown = None, wild.is_unknown and not leader
    if (now := hand.evaluator().wilds.cards) != before:
        hand.note(WildChanged(now))


def whole_ranks(face: Card) -> set[Card]:
    return {whole_rank(face)} - {UNKNOWN}


class WildFrom(Reveal):
    """The rank of an up card, which is asked for if it was not named."""

    def __init__(self, hand: Hand, step: do.MakeWild, up: UpCard, leader: str = "") -> None:
        unknown = hand.stock.unknown([up.number]) if up.face == UNKNOWN else ()
        wants = [Want(unknown, up.player, "hand" if up.player else "next-offer")]
        super().__init__(hand, [Plainly("sets-wild")], wants, optional=False)
        self.step, self.up, self.leader = step, up, leader

    def finish(self) -> None:
        hand, up, step = self.hand, self.up, self.step
        face = hand.stock.face(up.number) if up.face == UNKNOWN else up.face
        make_wild(
            hand,
            whole_ranks(face),
            step.keeps,
            up.player if step.whose == "own" else "",
            self.leader,
        )
        if face == UNKNOWN:
            wild_is_unknown(hand, step.whose)


def marker_wants(hand: Hand) -> list[Want]:
    unknown = hand.stock.unknown(hand.wild.markers)
    return [Want(unknown, place="markers")] if unknown else []
