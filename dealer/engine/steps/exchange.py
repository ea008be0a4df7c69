"""Cards change places. Nobody says which, so those that lie face up may be typed afresh."""

from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Want
from dealer.engine.state.who import players_meant
from dealer.engine.steps.asking import Reveal, Tell
from dealer.engine.steps.base import StepRun, plays
from dealer.rules.model import steps as do


@plays(do.Exchange)
class Exchange(StepRun[do.Exchange]):
    def start(self) -> None:
        hand, step = self.hand, self.step
        slots = hand.layout.whole(step.group).slots if step.group else ()
        for player in self.players:
            if slots:
                self._with_board(player, slots)
            elif step.with_ == "own":
                self._trade(player.down, player.up)
            elif step.with_ == "player":
                for each in hand.live:
                    self._pile(each)
            else:
                other = players_meant(hand, step.with_, player.name)[0]
                self._trade(self._pile(player), self._pile(other))
        for player in hand.live:
            player.shown = player.shown and not hand.stock.unknown(player.down)
        turned = (hand.centre.board[slot] for slot in slots if slot in hand.centre.turned)
        cards = hand.stock.unknown(card for card in turned if card is not None)
        wants = [Want(cards, "", "board", hand.layout.whole(step.group).label)] if cards else []
        if step.face != "down" or step.with_ == "own":
            wants += [Want(cards, p.name) for p in hand.live if (cards := hand.stock.unknown(p.up))]
        hand.next(Reveal(hand, self.about, wants) if wants else Tell(hand, self.about))

    def _pile(self, player: Player) -> list[int]:
        """The cards that are traded from. What was known of them no longer holds."""
        face = self.step.face
        self.hand.stock.forget({"down": player.down, "up": player.up}.get(face, player.cards))
        return player.up if face == "up" or not player.down else player.down

    def _trade(self, one: list[int], other: list[int]) -> None:
        self.hand.stock.forget([*one, *other])
        count = min(self.step.cards, len(one), len(other))
        one[:count], other[:count] = other[:count], one[:count]

    def _with_board(self, player: Player, slots: tuple[int, ...]) -> None:
        board = self.hand.centre.board
        laid = {slot: card for slot in slots if (card := board[slot]) is not None}
        cards = list(laid.values())
        self._trade(self._pile(player), cards)
        for slot, card in zip(laid, cards, strict=True):
            board[slot] = card
