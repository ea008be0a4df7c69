"""Betting against the pot that a third card falls between two."""

from dealer.cards import ACE, rank_of
from dealer.engine.betting.pots import Pot
from dealer.engine.outcome import payout
from dealer.engine.state.events import Event, Saw, Settled, Staked
from dealer.engine.state.hand import Hand, Run
from dealer.engine.state.instructions import Figure, Plainly
from dealer.engine.state.notices import Deed, Did, Happened, Paid
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Amount, Cards, Choice, Prompt, Want
from dealer.engine.steps.asking import Tell, ask, chosen, fill_want
from dealer.engine.steps.base import StepRun, plays
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do

_CALLS: dict[str, Deed] = {
    "high": "calls-high",
    "low": "calls-low",
    "higher": "calls-higher",
    "lower": "calls-lower",
}


@plays(do.InBetween)
class InBetween(StepRun[do.InBetween]):
    shows_step = False

    def start(self) -> None:
        hand = self.hand
        if not hand.stakes.money:
            hand.next(Tell(hand, [*self.about, Plainly("until-pot-empty")]), _Over(hand))
        elif not hand.pot:
            hand.note(Happened("no-pot"))
            payout.end(hand, ())
        elif not any(player.stack for player in hand.live):
            hand.note(Happened("no-chips-left"))
            names = [player.name for player in hand.live]
            payout.end(hand, payout.share_out([Pot(hand.pot)], names, "chop")[0])
        else:
            hand.next(*(_Turn(hand, player, self.step) for player in hand.live))


class _Over(Run):
    def start(self) -> None:
        payout.end(self.hand, ())


class _Turn(Run):
    def __init__(self, hand: Hand, player: Player, step: do.InBetween) -> None:
        super().__init__(hand)
        self.player, self.step = player, step
        self.ace = ""  # high or low, as a first ace was called
        self.call = ""  # higher or lower, after a pair
        self.bet: int | None = None

    def start(self) -> None:
        hand = self.hand
        self.done = not self.player.stack or self.player.folded
        hand.centre.loose = [] if self.done else hand.draw(2)
        hand.centre.loose_kind, hand.centre.loose_for = "posts", self.player.name

    @property
    def post(self) -> int:
        """A call of higher or lower is made only on a pair."""
        return (self.step.pair if self.call else 0) or self.step.post

    def _posts(self) -> tuple[int, int]:
        first, second = map(rank_of, self.hand.stock.read(self.hand.centre.loose[:2]))
        return 1 if first == ACE and self.ace == "low" else first, second

    def prompt(self) -> Prompt | None:
        hand, name = self.hand, self.player.name
        if self.done or self.player.folded or not hand.stakes.money:
            return None
        if unknown := hand.stock.unknown(hand.centre.loose):
            want = Want(unknown, place="posts" if self.bet is None else "third")
            return Cards(
                topic="wager",
                wants=(want,),
                optional=False,
                for_player=name,
                most=min(hand.pot, self.player.stack),
            )
        first, second = self._posts()
        if first == ACE and not self.ace:
            return ask("ace", name, (Choice("high"), Choice("low")), Plainly("first-is-ace"))
        if abs(first - second) == 1:
            return None
        if first == second and not self.call:
            choices = (Choice("higher"), Choice("lower"))
            return ask("pair", name, choices, Plainly("pair"))
        post = (Figure("post-costs", self.post),) if self.post > 1 else ()
        limits = {name: min(hand.pot, self.player.stack)}
        return Amount(about=post, player=name, topic="wager", limits=limits)

    def take(self, event: Event) -> None:
        hand, name, prompt = self.hand, self.player.name, self.hand.prompt
        if isinstance(event, Settled) and event.player == name and self.bet is None:
            most = min(hand.pot, self.player.stack)
            if not 0 <= event.amount <= most:
                raise NotAllowed(f"{name} can bet at most {hand.money(most)}.")
            self._pay(event.amount, event.outcome)
        elif isinstance(prompt, Cards):
            if not isinstance(event, Saw) or not all(map(rank_of, event.cards)):
                raise NotAllowed("This step needs the cards.", "cards")
            fill_want(hand, prompt.wants, event)
            if self.bet:
                self._settle(self.bet)
        elif isinstance(event, Staked):
            self.bet, self.done = event.amount, not event.amount
            hand.note(Paid(name, "wagers", self.bet) if self.bet else Did(name, "passes"))
            if self.bet:
                hand.centre.loose += hand.draw(1)
        else:
            word = chosen(prompt, event).word
            self.ace, self.call = (word, "") if word in ("high", "low") else (self.ace, word)
            hand.note(Did(name, _CALLS[word]))

    def _settle(self, bet: int) -> None:
        hand = self.hand
        *posts, third = map(rank_of, hand.stock.read(hand.centre.loose))
        low, high = sorted(self._posts())
        if low == high:
            low, high = (high, ACE + 1) if self.call == "higher" else (0, low)
        outcome = "won" if low < third < high else "post" if third in posts else "lost"
        self._pay(min(bet, hand.pot), outcome)

    def _pay(self, bet: int, outcome: str) -> None:
        hand, player, self.done = self.hand, self.player, True
        if not bet:
            hand.note(Did(player.name, "passes"))
        elif outcome == "won":
            player.stack += bet
            player.won += bet
            hand.adjusted.pot -= bet
            hand.note(Paid(player.name, "wins-from-pot", bet))
        else:
            price = bet * (self.post if outcome == "post" else 1)
            hand.note(Paid(player.name, "hits-post" if outcome == "post" else "misses", price))
            hand.charge(player, price)

    def finish(self) -> None:
        hand = self.hand
        if hand.stakes.money and not self.done and not self.player.folded and len(hand.live) > 1:
            hand.note(Did(self.player.name, "no-gap"))
        self.skip()
        if not hand.pot:
            hand.note(Happened("pot-empty"))
            payout.end(hand, ())

    def skip(self) -> None:
        self.hand.stock.muck += self.hand.centre.loose
        self.hand.centre.loose = []
