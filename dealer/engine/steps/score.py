"""Showing rows, and paying for the points. There is no pot: the losers pay the winners."""

from dealer.cards import UNKNOWN, lacks_suit
from dealer.engine.outcome import payout
from dealer.engine.showdown.results import Award, Win
from dealer.engine.showdown.scoring import Between, Scoring, net_of, read_rows, score
from dealer.engine.state.events import Event, Saw, Scored
from dealer.engine.state.marks import PointsWon
from dealer.engine.state.notices import Paid, RowsShown
from dealer.engine.state.prompts import Cards, Prompt, Want
from dealer.engine.steps.asking import fill_want
from dealer.engine.steps.base import StepRun, plays
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do
from dealer.rules.model.plan import entry_groups
from dealer.text import counted


@plays(do.Score)
class Score(StepRun[do.Score]):
    ends_deal = True
    shown_by: tuple[str, ...] = ()

    def _wants(self) -> list[Want]:
        hand = self.hand
        board = (
            Want(
                hand.stock.unknown(c for s in slots if (c := hand.centre.board[s]) is not None),
                "",
                "board",
                label,
            )
            for label, slots in entry_groups(hand.layout, hand.plan)
        )
        waiting = (Want(tuple(p.cards), p.name) for p in hand.live if p.name not in self.shown_by)
        return [want for want in board if want.cards] or list(waiting)

    def prompt(self) -> Prompt | None:
        if not (wants := self._wants()):
            return None
        player, shown = wants[0].player or None, wants[:1] if wants[0].player else wants
        return Cards(
            about=self.about, player=player, topic="rows", wants=tuple(shown), optional=False
        )

    def take(self, event: Event) -> None:
        hand = self.hand
        if isinstance(event, Scored):
            self._as_told(event.points)
            return
        if not isinstance(event, Saw):
            raise NotAllowed("This step needs the cards, or the points.", "answer")
        if any(card == UNKNOWN or lacks_suit(card) for card in event.cards):
            raise NotAllowed(f"Suits can matter in {hand.game.name}.", "suits")
        wants = self._wants()
        if event.player:
            hand.stock.forget(hand.live_player(event.player).cards)  # they come in the rows' order
        fill_want(hand, wants, event)
        self.shown_by += (event.player,)
        if event.player and hand.reader().complete:
            rows = read_rows(hand.reader(), self.step, event.cards)
            names = tuple(made.name for made in rows.made if made)
            hand.note(RowsShown(event.player, names, sum(rows.bonuses), rows.is_foul))
        if not self._wants():
            hands = {player.name: hand.stock.read(player.cards) for player in hand.live}
            scoring = score(hand.reader(), self.step, hands)
            self._pay(scoring, self._within_stacks(scoring.between))

    def _as_told(self, points: dict[str, int]) -> None:
        hand, point = self.hand, self.hand.price(self.step.point)
        if total := sum(points.values()):
            raise NotAllowed(f"The points add up to {total}. What is won must equal what is lost.")
        for name, lost in points.items():
            if not hand.can_pay(hand.live_player(name), -lost * point):
                raise NotAllowed(f"{name} cannot pay for {counted(-lost, 'point')}.", "light")
        net = {name: each * point * hand.stakes.money for name, each in points.items()}
        self._pay(Scoring({}, (), (PointsWon(points),)), net)

    def _within_stacks(self, between: Between) -> dict[str, int]:
        """Pair by pair from the dealer's left, and for no more than the shorter stack."""
        hand, point = self.hand, self.hand.price(self.step.point) * self.hand.stakes.money
        stacks = {player.name: player.stack for player in hand.live}
        paid: Between = {}
        for (one, other), points in between.items():
            most = min(stacks[one], stacks[other])
            paid[one, other] = max(-most, min(points * point, most))
            for name, change in ((one, paid[one, other]), (other, -paid[one, other])):
                stacks[name] = min(stacks[name] + change, hand.player(name).stack)
        return net_of(paid, list(stacks))

    def _pay(self, scoring: Scoring, net: dict[str, int]) -> None:
        hand = self.hand
        names = [player.name for player in hand.live]
        stray = payout.share_out(hand.pots(), names, "chop")[0] if hand.pot else []
        for name, chips in net.items():
            if chips < 0:
                hand.note(Paid(name, "pays", -chips))
                hand.charge(hand.player(name), -chips)
        told = scoring.remarks[-1]
        assert isinstance(told, PointsWon)
        ahead = [n for n in net if (net[n] if hand.stakes.money else told.points[n]) > 0] or names
        wins = tuple(Win(name, max(0, net.get(name, 0))) for name in ahead)
        award = Award(how="points", winners=wins, remarks=scoring.remarks)
        payout.end(hand, [award, *stray], scoring.laid)

    def wave_through(self) -> None:
        payout.end(self.hand, ())

    def skip(self) -> None:
        self._as_told({})
