"""One card goes to the highest bidder. The bidding is done aloud, and only its end is entered."""

from dealer.engine.state.events import Event, Named, Staked
from dealer.engine.state.instructions import About
from dealer.engine.state.notices import Did, Happened, Paid
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Amount, Prompt, WhichPlayers
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.up_cards import UpCards
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do


@plays(do.Auction)
class Auction(StepRun[do.Auction]):
    buyer: Player | None = None

    def start(self) -> None:
        self.hand.showing.buyer = ""
        self.done = not self.hand.stock.available

    def prompt(self) -> Prompt | None:
        if self.done or (self.buyer and self.buyer.folded):
            return None
        if buyer := self.buyer:
            limits = {buyer.name: 0 if buyer.all_in else buyer.stack}
            least = min(self.hand.price(self.step.least), limits[buyer.name])
            return Amount(player=buyer.name, topic="price", limits=limits, least=least)
        among = tuple(player.name for player in self.players)
        return WhichPlayers(about=self.about, topic="buyer", among=among, many=True)

    def take(self, event: Event) -> None:
        hand = self.hand
        if isinstance(event, Staked) and self.buyer:
            self._sell(self.buyer, event.amount)
        elif not isinstance(event, Named) or len(event.players) > 1:
            raise NotAllowed("Only one player buys it.", "answer")
        elif not event.players:
            self.done = True
            hand.stock.muck += hand.draw(1)
            hand.note(Happened("nobody"))
        elif hand.stakes.money:
            self.buyer = hand.player(event.players[0])
            hand.note(Did(self.buyer.name, "takes-card"))
        else:
            hand.note(Did(event.players[0], "takes-card"))
            self._sell(hand.player(event.players[0]), 0)

    def _sell(self, buyer: Player, price: int) -> None:
        hand, is_up, self.done = self.hand, self.step.face == "up", True
        if hand.stakes.money:
            hand.note(Paid(buyer.name, "buys-card", price))
        hand.charge(buyer, price)
        hand.showing.buyer = buyer.name
        cards = hand.give(buyer, 1, is_up)
        if is_up:
            hand.next(UpCards(hand, [About("deal-up", (buyer.name,))], [(buyer, cards)]))
