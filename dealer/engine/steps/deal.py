"""Dealing cards to the players."""

from dealer.engine.state.instructions import About, Plainly
from dealer.engine.state.parts import Move
from dealer.engine.state.prompts import Want
from dealer.engine.steps.asking import Reveal, Tell
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.flip import Flip, LayBoard
from dealer.engine.steps.markers import SetAside
from dealer.engine.steps.passing import Turn
from dealer.engine.steps.set_hands import SetHands
from dealer.engine.steps.up_cards import UpCards
from dealer.rules.model import steps as do
from dealer.rules.model.plan import last_card_shared


@plays(do.Deal)
class Deal(StepRun[do.Deal]):
    def start(self) -> None:
        hand, about = self.hand, list(self.about)
        self.burn()
        if self.is_shared():
            self._share_one()
            return
        owed = [player.name for player in self.players if player.next_is_down and self.step.up]
        for player in self.players:
            hand.give(player, self.step.down + (player.name in owed))
            player.next_is_down &= player.name not in owed
        ups = [(p, hand.give(p, self.step.up - (p.name in owed), up=True)) for p in self.players]
        about += [About("deal-down", tuple(owed))] if owed else []
        # Two instructions running, with nothing to type between them, share one prompt.
        following = hand.progress.queue[0]
        if isinstance(following, LayBoard):
            hand.progress.queue.remove(following)
            about.append(following.lay())
        if self.step.up:
            hand.next(UpCards(hand, about, ups))
        elif isinstance(following, Flip | Turn | SetAside | SetHands):
            hand.lead_with(*about)
        else:
            hand.next(Tell(hand, about, "dealt"))

    def _share_one(self) -> None:
        hand, card = self.hand, tuple(self.hand.draw(1))
        hand.centre.shared += card
        hand.log.moves.append(Move("board", cards=card))
        hand.next(Reveal(hand, [Plainly("share-one")], [Want(card, place="shared")]))

    def is_shared(self) -> bool:
        hand, need = self.hand, self.cards_needed()
        later = (run for run in hand.progress.queue if isinstance(run, Deal) and run is not self)
        is_last = last_card_shared(hand.game) and not any(later)
        short = hand.stock.ran_out or need > len(hand.stock.stub)
        is_for_all = self.among is None and need == len(hand.live)
        return is_for_all and (need > hand.stock.available or (is_last and short))
