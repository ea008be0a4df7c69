"""All say at once whether they are in."""

from dealer.engine.outcome import after_showdown
from dealer.engine.state.actions import IN, OUT
from dealer.engine.state.events import Chose, Event, Named
from dealer.engine.state.hand import Hand, Run
from dealer.engine.state.instructions import Figure
from dealer.engine.state.notices import Sealed, Status
from dealer.engine.state.prompts import Prompt, WhichPlayers
from dealer.engine.steps.base import S, StepRun, plays
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do


class WhoIsIn(StepRun[S]):
    """Players choose for themselves in secret, or the dealer names all who are in."""

    def start(self) -> None:
        hand = self.hand
        at_stake = isinstance(self.step, do.Challenge) or hand.game.carry.losers_match
        has_price = at_stake and hand.stakes.money
        self.price = (Figure("losing-costs", after_showdown.matching(hand)),) if has_price else ()

    def _unchosen(self) -> tuple[str, ...]:
        chosen = {each.player for each in self.sealed}
        return tuple(player.name for player in self.hand.live if player.name not in chosen)

    def prompt(self) -> Prompt | None:
        if not (unchosen := self._unchosen()):
            return None
        among = tuple(player.name for player in self.hand.live)
        about = self.about + self.price
        return WhichPlayers(about=about, topic="in", among=among, many=True, unchosen=unchosen)

    def take(self, event: Event) -> None:
        if isinstance(event, Named):
            self.sealed = tuple(each for each in self.sealed if each.player not in event.players)
            for name in self._unchosen():
                self.seal(name, "in-or-out", (IN if name in event.players else OUT).word)
        elif isinstance(event, Chose) and event.word in (IN.word, OUT.word):
            if self.hand.live_player(event.player).name not in self._unchosen():
                raise NotAllowed(f"{event.player} has chosen already.", "undo")
            self.seal(event.player, "in-or-out", event.word)
        else:
            super().take(event)

    def unseal(self) -> None:
        """Some of the choices decide nothing, so a step that is cut short never shows them."""
        if not self._unchosen() and len(self.hand.live) > 1:
            super().unseal()

    def carry_out(self, choices: tuple[Sealed, ...]) -> None:
        staying = {each.player for each in choices if each.choice == IN.word}
        self.stay(tuple(player.name for player in self.hand.live if player.name in staying))

    def stay(self, names: tuple[str, ...]) -> None:
        raise NotImplementedError


def _fold_all_but(hand: Hand, names: tuple[str, ...]) -> None:
    for player in hand.live:
        if player.name not in names:
            hand.fold(player)
            player.did = Status("out")


@plays(do.InOrOut)
class InOrOut(WhoIsIn[do.InOrOut]):
    def stay(self, names: tuple[str, ...]) -> None:
        self.hand.showing.all_said_in_or_out = True
        if not names and self.step.nobody == "best-pays":
            self.hand.next(_BestPays(self.hand))
        elif names or self.step.nobody == "nothing":
            _fold_all_but(self.hand, names)


class _BestPays(Run):
    """The weenie rule: whoever should have stayed in matches the pot."""

    done = False

    def prompt(self) -> Prompt | None:
        among = tuple(player.name for player in self.hand.live)
        return None if self.done else WhichPlayers(topic="best", among=among, many=True)

    def take(self, event: Event) -> None:
        if not isinstance(event, Named) or not event.players:
            raise NotAllowed("Somebody had the best hand. Say who.", "answer")
        self.done, price = True, after_showdown.matching(self.hand)
        for name in dict.fromkeys(event.players):
            after_showdown.pay_in(self.hand, self.hand.player(name), price)

    def finish(self) -> None:
        _fold_all_but(self.hand, ())
