"""Players who have folded come back in."""

from dealer.engine.outcome.after_showdown import pay_in
from dealer.engine.state.events import Event, Named
from dealer.engine.state.notices import Did, Happened
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Prompt, WhichPlayers
from dealer.engine.steps.base import StepRun, plays
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do


@plays(do.Rejoin)
class Rejoin(StepRun[do.Rejoin]):
    done = False

    def prompt(self) -> Prompt | None:
        hand, price = self.hand, self.hand.price(self.step.price)
        able = tuple(p.name for p in hand.players if p.folded and hand.can_pay(p, max(price, 1)))
        if self.done or not able:
            return None
        return WhichPlayers(about=self.about, topic="rejoins", among=able, many=True)

    def take(self, event: Event) -> None:
        if not isinstance(event, Named):
            raise NotAllowed("Say who comes back.", "answer")
        hand, price, self.done = self.hand, self.hand.price(self.step.price), True
        usual = min(hand.live, key=lambda player: len(player.cards))
        for player in (each for each in hand.players if each.name in event.players):
            hand.note(Did(player.name, "rejoins"))
            if price:
                pay_in(hand, player, price)
            self._deal_in(player, usual)
        if not event.players:
            hand.note(Happened("nobody"))

    def _deal_in(self, player: Player, usual: Player) -> None:
        hand, stock = self.hand, self.hand.stock
        player.folded, player.did, player.folded_in = False, None, 0
        if self.step.cards == "own":
            player.down, player.up = (
                [c for c in old if c in stock.muck] for old in player.thrown_in
            )
            stock.muck = [card for card in stock.muck if card not in player.cards]
        if len(usual.cards) - len(player.cards) > stock.available:
            raise NotAllowed(f"Too few cards are left for {player.name} to come back.")
        hand.give(player, max(0, len(usual.down) - len(player.down)))
        hand.give(player, max(0, len(usual.up) - len(player.up)), up=True)
