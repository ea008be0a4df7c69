"""In or out for side payments and legs, with the pot left in the middle."""

from dealer.engine.betting.pots import Pot
from dealer.engine.outcome import after_showdown, legs_and_lives
from dealer.engine.outcome.payout import pay_across, take_pot
from dealer.engine.state.events import Event, Named
from dealer.engine.state.hand import Hand, Run
from dealer.engine.state.notices import ChallengeWon, LegWon
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Prompt, WhichPlayers
from dealer.engine.steps.base import plays
from dealer.engine.steps.contest import Contest
from dealer.engine.steps.in_or_out import WhoIsIn
from dealer.errors import NotAllowed
from dealer.ranking.wilds import read_wild
from dealer.rules.model import steps as do
from dealer.text import listed


@plays(do.Challenge)
class Challenge(WhoIsIn[do.Challenge]):
    def start(self) -> None:
        self.hand.wild.for_now = read_wild(self.step.wild)
        super().start()

    def stay(self, names: tuple[str, ...]) -> None:
        hand = self.hand
        if len(names) > 1:
            hand.next(Challenged(hand, names, self.step))
            return
        hand.wild.for_now = frozenset()
        if names and self.step.takes_pot:
            take_pot(hand, names)
        if names and self.step.leg != "none":
            _win_leg(hand, names[0])

    def skip(self) -> None:
        self.hand.wild.for_now = frozenset()


class Challenged(Contest):
    """Those who are in compare hands, for a payment between them. The pot is not at stake."""

    def __init__(self, hand: Hand, names: tuple[str, ...], step: do.Challenge) -> None:
        super().__init__(hand, names)
        self.step, self.side = step, step.side

    def pots(self) -> list[Pot]:
        return [Pot(0)]

    def finish(self) -> None:
        hand, judge = self.hand, self.judge()
        winners = [hand.player(win.player) for award in judge.awards for win in award.winners]
        losers = [player for player in self.players() if player not in winners]
        hand.log.notices += map(ChallengeWon, judge.awards)
        hand.showing.mucked, hand.wild.for_now = [], frozenset()
        if self.step.losers == "worst" and len(losers) > 1 and hand.stakes.money:
            shown = judge.laid()
            scores = {laid.player: best.hand.score for laid in shown for best in laid.best}
            if not all(loser.name in scores for loser in losers):
                hand.next(_WhoWasWorst(hand, self.step, losers, winners))
                return
            worst = min(scores[loser.name] for loser in losers)
            losers = [loser for loser in losers if scores[loser.name] == worst]
        _pay_across(hand, self.step, losers, winners)


class _WhoWasWorst(Run):
    def __init__(
        self, hand: Hand, step: do.Challenge, losers: list[Player], winners: list[Player]
    ) -> None:
        super().__init__(hand)
        self.step = step
        self.among, self.winners = tuple(loser.name for loser in losers), winners

    def prompt(self) -> Prompt | None:
        if not self.among:
            return None
        return WhichPlayers(topic="worst", among=self.among, many=True)

    def take(self, event: Event) -> None:
        if not isinstance(event, Named) or not event.players:
            raise NotAllowed(f"Somebody had the worst hand: name {listed(self.among, 'or')}.")
        self.among = ()
        _pay_across(self.hand, self.step, list(map(self.hand.player, event.players)), self.winners)


def _pay_across(
    hand: Hand, step: do.Challenge, losers: list[Player], winners: list[Player]
) -> None:
    price = after_showdown.matching(hand)
    if step.takes_pot and winners:
        take_pot(hand, [winner.name for winner in winners])
    if step.to == "winners":
        pay_across(hand, {loser.name: price for loser in losers}, [each.name for each in winners])
    for loser in losers if step.to == "pot" and winners else ():
        after_showdown.pay_in(hand, loser, price)
    if step.leg == "best" and len(winners) == 1:
        _win_leg(hand, winners[0].name)


def _win_leg(hand: Hand, name: str) -> None:
    legs = hand.tally[name] = hand.tally.get(name, 0) + 1
    hand.note(LegWon(name, legs, hand.game.carry.legs))
    legs_and_lives.finish_race(hand)
