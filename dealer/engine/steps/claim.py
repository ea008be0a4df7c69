"""Claiming three of a kind, and what follows when nobody has it."""

from dealer.engine.outcome import payout
from dealer.engine.showdown.judging import Judge
from dealer.engine.state.events import Event, Named
from dealer.engine.state.hand import Hand, Run
from dealer.engine.state.marks import NotWon, RuledOn
from dealer.engine.state.notices import Claims
from dealer.engine.state.prompts import Prompt, WhichPlayers
from dealer.engine.steps.base import StepRun, plays, run_for
from dealer.engine.steps.contest import Contest
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do


@plays(do.Claim)
class Claim(StepRun[do.Claim]):
    shows_step = False
    plays_alone = True
    done = False

    def _last_player_wins(self) -> bool:
        return len(self.hand.live) == 1 and self.hand.game.showdown.last_player == "wins"

    def prompt(self) -> Prompt | None:
        names = tuple(player.name for player in self.hand.live)
        if self.done or self._last_player_wins() or not names:
            return None
        return WhichPlayers(topic="claim", among=names, many=True)

    def take(self, event: Event) -> None:
        if not isinstance(event, Named):
            raise NotAllowed("Say who claims.", "answer")
        self.done = True
        self.hand.note(Claims(event.players))
        if event.players:
            self.hand.next(Claimed(self.hand, event.players, self))
        else:
            self.go_on()

    def go_on(self) -> None:
        """Nobody has the hand: back to the last draw, or else on to a new deal."""
        hand = self.hand
        if self._last_player_wins():
            return
        if self.step.otherwise == "redeal" or len(hand.live) < 2:
            hand.next(_Unclaimed(hand))
            return
        steps = [step for step, line in hand.plan if line <= self.line]
        draw = max(at for at, step in enumerate(steps) if isinstance(step, do.Draw))
        again = [(run_for(hand, step), line) for step, line in hand.plan[draw : len(steps)]]
        hand.next(*(run for run, _ in again))
        for run, line in again:
            run.line = line


class _Unclaimed(Run):
    plays_alone = ends_deal = True

    def start(self) -> None:
        payout.carry(self.hand, NotWon("no-trips"))


class Claimed(Contest):
    ends_deal = True

    def __init__(self, hand: Hand, names: tuple[str, ...], claim: Claim) -> None:
        super().__init__(hand, names)
        self.claim = claim

    def ends_it(self, judge: Judge) -> bool:
        return bool(judge.awards)

    def finish(self) -> None:
        hand, judge = self.hand, self.judge()
        if judge.awards:
            self.settle(judge)
            return
        for player in self.players():
            hand.mark(RuledOn(player.name, "false-claim"))
            hand.fold(player)
        self.claim.go_on()
