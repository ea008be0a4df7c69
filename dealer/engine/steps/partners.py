"""Players pair off. Each pair makes one hand, bets apart, and shares what it wins."""

from dealer.engine.betting.first_to_act import showing_scores
from dealer.engine.state.events import Event, Named
from dealer.engine.state.notices import Partnered
from dealer.engine.state.prompts import Prompt, WhichPlayers
from dealer.engine.steps.base import StepRun, plays
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do


@plays(do.Partners)
class Partners(StepRun[do.Partners]):
    def start(self) -> None:
        scores = showing_scores(self.hand, None) or {}
        self.is_ordered = bool(scores)
        names = [player.name for player in self.players]
        self.single = sorted(names, key=lambda name: scores.get(name, ()), reverse=True)

    def _single(self) -> tuple[str, ...]:
        return tuple(name for name in self.single if not self.hand.player(name).folded)

    def prompt(self) -> Prompt | None:
        if len(single := self._single()) < 2 or len(self.hand.live) < 3:
            return None
        if self.is_ordered:
            return WhichPlayers(
                about=self.about, player=single[0], topic="partner", among=single[1:]
            )
        return WhichPlayers(about=self.about, topic="partner", among=single, many=True)

    def take(self, event: Event) -> None:
        if not isinstance(event, Named):
            raise NotAllowed("Say who the partners are.", "answer")
        names = (*self._single()[: self.is_ordered], *event.players)
        if not names or len(names) % 2:
            raise NotAllowed("Name the partners two by two.")
        for pair in zip(names[::2], names[1::2], strict=True):
            self._join(*pair)
        if len(last := self._single()) == 2:
            self._join(*last)

    def _join(self, name: str, other: str) -> None:
        hand = self.hand
        holder, partner = hand.player(name), hand.player(other)
        self.single = [each for each in self.single if each not in (name, other)]
        spare = len(partner.cards)
        holder.down, holder.up = holder.down + partner.down, holder.up + partner.up
        partner.down, partner.up, partner.held_by = [], [], name
        hand.stock.muck += hand.give_up(holder, spare)
        hand.note(Partnered((name, other)))
