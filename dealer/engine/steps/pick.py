"""A card for each player is laid face up, and they pick by their hands or by their bids."""

from dealer.engine.betting.first_to_act import showing_scores
from dealer.engine.state.events import Event, Staked
from dealer.engine.state.instructions import About, Figure, Instruction, Plainly
from dealer.engine.state.notices import Paid, Sealed
from dealer.engine.state.prompts import Amount, Prompt
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.up_cards import UpCards
from dealer.rules.model import steps as do


@plays(do.Pick)
class Picking(StepRun[do.Pick]):
    shows_step = False

    def start(self) -> None:
        self.lay = Figure("lay-for-picking", len(self.hand.live))
        self.bids: dict[str, int] = {}

    def prompt(self) -> Prompt | None:
        hand, have_bid = self.hand, {*self.bids, *(each.player for each in self.sealed)}
        waiting = [player for player in hand.live if player.name not in have_bid]
        if self.step.order != "bids" or not hand.stakes.money or not waiting:
            return None
        limits = {player.name: 0 if player.all_in else player.stack for player in waiting}
        about = self.lay, Plainly("bid")
        return Amount(about=about, player=waiting[0].name, topic="bid", limits=limits)

    def take(self, event: Event) -> None:
        if not isinstance(event, Staked):
            super().take(event)
        elif event.sealed:
            self.seal(event.player, "bid", event.amount)
        else:
            self.hand.note(Paid(event.player, "bids", event.amount))
            self._pay(event.player, event.amount)

    def carry_out(self, choices: tuple[Sealed, ...]) -> None:
        for each in choices:
            self._pay(each.player, int(each.choice))

    def _pay(self, name: str, bid: int) -> None:
        self.bids[name] = bid
        self.hand.charge(self.hand.player(name), bid)

    def finish(self) -> None:
        hand, low = self.hand, bool(self.hand.game.showdown.for_low)
        # Aces are high for the picking, whichever way the game is played.
        scores = showing_scores(hand, None) if self.step.order == "weakest" else None
        order = hand.live
        about: list[Instruction] = [] if self.bids else [self.lay]
        if self.bids:
            order = sorted(order, key=lambda player: -self.bids.get(player.name, 0))
        elif scores:
            order = sorted(order, key=lambda player: scores[player.name], reverse=low)
        if self.bids or scores:
            about.append(About("pick-order", tuple(player.name for player in order)))
        elif self.step.order == "bids":
            about.append(Plainly("highest-bid-first"))
        else:
            about.append(Plainly("highest-first" if low else "weakest-first"))
        picked = [(player, hand.give(player, 1, up=True)) for player in order]
        hand.next(UpCards(hand, about, picked))

    def skip(self) -> None:
        self.finish()
