"""Refusing the card that has just come."""

from dealer.engine.outcome.after_showdown import pay_in
from dealer.engine.state.events import Event, Named
from dealer.engine.state.instructions import About, Plainly
from dealer.engine.state.notices import Did, Happened
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Prompt, WhichPlayers
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.draw import replace_cards
from dealer.engine.steps.up_cards import UpCards
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do


@plays(do.Reject)
class Reject(StepRun[do.Reject]):
    done = False

    def _able(self) -> list[Player]:
        hand, step = self.hand, self.step
        has_cards = hand.stock.available or not step.replaced
        able = [p for p in self.players if p.latest in p.cards and has_cards]
        able = [p for p in able if hand.can_pay(p, hand.price(step.price)) or step.must]
        return [player for player in able if not step.quota or player.rejected < step.quota]

    def _bound(self) -> tuple[str, ...]:
        """Those who have no chance left after this one to make up the quota."""
        later = sum(isinstance(run, Reject) for run in self.hand.progress.queue)
        short = (p.name for p in self._able() if self.step.quota - p.rejected > later)
        return tuple(short) if self.step.must else ()

    def prompt(self) -> Prompt | None:
        among, bound = tuple(player.name for player in self._able()), self._bound()
        if self.done or not among:
            return None
        about = (*self.about, *[About("must-throw", bound)] * bool(bound))
        return WhichPlayers(about=about, topic="reject", among=among, many=True, default=bound)

    def take(self, event: Event) -> None:
        if not isinstance(event, Named):
            raise NotAllowed("Say who gives the card up.", "answer")
        self._reject({*event.players, *self._bound()})

    def skip(self) -> None:
        self._reject(set(self._bound()))

    def _reject(self, names: set[str]) -> None:
        hand, ups, self.done = self.hand, [], True
        for player in [player for player in self._able() if player.name in names]:
            card, is_up = player.latest, player.latest in player.up
            assert card is not None
            (player.up if is_up else player.down).remove(card)
            player.rejected += 1
            hand.note(Did(player.name, "rejects" if self.step.replaced else "throws"))
            if price := hand.price(self.step.price):
                pay_in(hand, player, price)
            if not self.step.replaced:
                hand.stock.muck.append(card)
            elif (new := replace_cards(hand, player, [card], is_up)) and is_up:
                ups.append((player, new))
        if not names:
            hand.note(Happened("nobody"))
        hand.next(UpCards(hand, [Plainly("new-up-cards")], ups))
