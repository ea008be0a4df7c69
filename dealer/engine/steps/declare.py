"""Each player says what they are playing for, or whether they are in."""

from dealer.base.errors import NotAllowed
from dealer.engine.outcome import after_showdown, payout
from dealer.engine.showdown.judging import Judge
from dealer.engine.state.events import Chose, Event, Named
from dealer.engine.state.hand import Hand, Task
from dealer.engine.state.instructions import Figure, Instruction, Plainly
from dealer.engine.state.notices import Claims, Sealed, Status
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import IN, OUT, Choice, Prompt, WhichPlayers
from dealer.engine.state.stored_notices import NotWon, RuledOn
from dealer.engine.tasks.asking import InTurn
from dealer.engine.tasks.base import S, StepTask, plays, task_for
from dealer.engine.tasks.showing_down import Contest
from dealer.games.model import steps as do


@plays(do.Declare)
class Declare(InTurn[do.Declare]):
    topic = "declare"
    at_once = True

    def about_turn(self, player: Player) -> tuple[Instruction, ...]:
        rules = self.hand.game.showdown
        is_high_low = rules.declares == ("high", "low")
        if self.step.say:
            return self.about
        if not rules.both_ways:
            return (Plainly("declare-one-way" if is_high_low else "declare-a-side"),)
        return (Plainly("declare" if is_high_low else "declare-sides"),)

    def choices(self, player: Player) -> tuple[Choice, ...]:
        rules = self.hand.game.showdown
        return tuple(map(Choice, (*rules.declares, *(["both"] if rules.both_ways else []))))

    def chose(self, player: Player, choice: Choice) -> None:
        self.seal(player.name, "declare", choice.word)

    def carry_out(self, choices: tuple[Sealed, ...]) -> None:
        for each in choices:
            player = self.hand.player(each.player)
            player.declared = str(each.choice)
            if not player.folded:
                player.did = None

    def skip(self) -> None:
        self.ask_again_if_judged()


@plays(do.Commit)
class Commit(InTurn[do.Commit]):
    topic = "commit"

    def start(self) -> None:
        super().start()
        self.at_once = not self.step.in_turn

    def choices(self, player: Player) -> tuple[Choice, ...]:
        return tuple(map(Choice, self.step.choices))

    def chose(self, player: Player, choice: Choice) -> None:
        self.seal(player.name, "commit", choice.word)
        if self.step.in_turn:
            self.unseal()

    def carry_out(self, choices: tuple[Sealed, ...]) -> None:
        for each in choices:
            self.hand.player(each.player).chose += (str(each.choice),)

    def skip(self) -> None:
        self.hand.showing.is_undecided = True
        self.ask_again_if_judged()


class WhoIsIn(StepTask[S]):
    """Players choose for themselves in secret, or the dealer names all who are in."""

    def start(self) -> None:
        hand = self.hand
        terms = hand.game.carry if isinstance(self.step, do.Challenge) else hand.game.losers_match
        price = hand.price("pot", terms.cap) if terms and hand.stakes.money else None
        self.price = () if price is None else (Figure("losing-costs", price),)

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


class _BestPays(Task):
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


@plays(do.Claim)
class Claim(StepTask[do.Claim]):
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
        steps = [step for step, line, _ in hand.game.plan if line <= self.line]
        draw = max(at for at, step in enumerate(steps) if isinstance(step, do.Draw))
        again = [
            (task_for(hand, step), line) for step, line, _ in hand.game.plan[draw : len(steps)]
        ]
        hand.next(*(task for task, _ in again))
        for task, line in again:
            task.line = line


class _Unclaimed(Task):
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
