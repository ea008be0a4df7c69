"""Betting as in Brag: each turn costs the stake again, and half of it for a player who is blind."""

from dealer.engine.state.events import Event, Named, Staked
from dealer.engine.state.instructions import About
from dealer.engine.state.notices import Did, Happened, Paid, Status
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Amount, Choice, Prompt, WhichPlayers
from dealer.engine.steps.asking import Tell, ask, chosen
from dealer.engine.steps.base import StepRun, plays
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do


@plays(do.Vie)
class Vie(StepRun[do.Vie]):
    """`level` is the stake of a player who has looked."""

    def start(self) -> None:
        hand, stakes = self.hand, self.hand.stakes
        hand.progress.rounds += 1
        scale = 2 if self.step.blind else 1
        self.level = scale * stakes.least
        self.most = scale * stakes.most if stakes.limit in ("spread", "fixed") else None
        self.blind = {player.name for player in hand.live if self.step.blind}
        self.turn: str | None = None
        self.raising = self.done = False
        self.compared: tuple[str, ...] = ()
        if not stakes.money:
            self.done = True
            hand.next(Tell(hand, self.about, "betting-over"))

    def _order(self) -> list[Player]:
        return [player for player in self.hand.round_from(self.turn) if not player.all_in]

    def _cost(self, player: Player, level: int) -> int:
        return (level + 1) // 2 if player.name in self.blind else level

    def _choices(self, player: Player, others: list[Player]) -> list[Choice]:
        step, cost, is_blind = self.step, self._cost(player, self.level), player.name in self.blind
        paid = {"bet": cost}
        if step.raises == "double" and 2 * self.level <= (self.most or 2 * self.level):
            paid["double"] = 2 * cost
        if len(others) == 1 and (is_blind or others[0].name not in self.blind):
            paid["see"] = step.see * cost
        if step.side_show and others[1:] and not self.blind & {player.name, others[-1].name}:
            paid["compare"] = cost
        choices = [
            Choice(word, price=min(price, player.stack), all_in=price >= player.stack)
            for word, price in paid.items()
            if word == "bet" or price <= player.stack
        ]
        if step.raises == "any" and self._most_to_stake(player) > cost:
            choices.insert(1, Choice("raise"))
        return [*[Choice("look")] * is_blind, *choices, Choice("fold")]

    def _most_to_stake(self, player: Player) -> int:
        return min(player.stack, self._cost(player, self.most) if self.most else player.stack)

    def prompt(self) -> Prompt | None:
        if self.compared and not any(self.hand.player(name).folded for name in self.compared):
            about = (About("side-show", self.compared),)
            return WhichPlayers(about=about, topic="side-show", among=self.compared, many=True)
        if self.done or len(order := self._order()) < 2:
            return None
        player, *others = order
        if self.raising and player.name == self.turn:
            least, limits = (
                self._cost(player, self.level) + 1,
                {player.name: self._most_to_stake(player)},
            )
            return Amount(player=player.name, topic="stake", limits=limits, least=least)
        blind = tuple(each.name for each in self.hand.live if each.name in self.blind)
        told = [*self.about] if self.turn is None else [About("blind", blind)] * bool(blind)
        return ask("vie", player.name, self._choices(player, others), *told)

    def take(self, event: Event) -> None:
        hand = self.hand
        if isinstance(event, Named):
            self._side_show(event.players)
            return
        player, *others = self._order()
        self.turn, self.raising = player.name, False
        if isinstance(event, Staked):
            self.level = event.amount * (2 if player.name in self.blind else 1)
            self._pay(player, event.amount, others[0])
            return
        choice = chosen(hand.prompt, event)
        if choice.word == "look":
            self.blind.remove(player.name)
            hand.note(Did(player.name, "looks"))
        elif choice.word == "raise":
            self.raising = True
        elif choice.word == "fold":
            hand.fold(player)
            hand.note(Did(player.name, "folds"))
        else:
            self._pay(player, choice.price or 0, others[0])
            self.level *= 2 if choice.word == "double" else 1
            if choice.word == "see":
                self.done = player.loses_ties = True
                hand.showing.first = others[0].name
                hand.note(Did(player.name, "sees"))
            elif choice.word == "compare":
                self.compared = (player.name, others[-1].name)
                hand.note(Did(player.name, "asks-side-show"))

    def _pay(self, player: Player, price: int, following: Player) -> None:
        paid, self.turn = player.put(price), following.name
        player.did = Status("all-in") if player.all_in else Status("bet", paid)
        self.hand.note(Paid(player.name, "wagers", paid))

    def _side_show(self, losers: tuple[str, ...]) -> None:
        if losers[1:]:
            raise NotAllowed("Only one loses. If they tie, it is the one who asked.")
        self.compared = ()
        for player in map(self.hand.player, losers):
            self.hand.fold(player)
        self.hand.note(Did(losers[0], "folds") if losers else Happened("nobody"))
