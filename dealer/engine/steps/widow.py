"""Swapping with a spare hand until somebody knocks."""

from typing import Literal

from dealer.engine.state.events import Chose, Event
from dealer.engine.state.hand import Hand, Run
from dealer.engine.state.instructions import About, Instruction, Plainly
from dealer.engine.state.notices import Deed, Did, Happened, Status
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice, Prompt
from dealer.engine.steps.asking import ask, chosen
from dealer.engine.steps.base import StepRun, join_step, plays
from dealer.engine.steps.bet import Betting
from dealer.rules.model import steps as do

_TAKE, _TURN_UP, _ONE, _WHOLE = map(Choice, ("take", "turn", "one", "whole"))
_PASS, _STAND, _KNOCK = Choice("pass"), Choice("stand"), Choice("knock", jumps=True)
_MOVES: dict[str, tuple[Deed, Status]] = {
    "take": ("takes-widow", Status("swapped")),
    "turn": ("turns-widow", Status("passed")),
    "one": ("swaps-one", Status("swapped")),
    "whole": ("swaps-all", Status("swapped")),
    "pass": ("passes", Status("passed")),
    "knock": ("knocks", Status("knocked")),
    "stand": ("stands-pat", Status("stood-pat")),
}
_LIES = {"hidden": (Plainly("widow-down"),), "up": (Plainly("widow-up"),), "unknown": ()}


@plays(do.Widow)
class Widow(StepRun[do.Widow]):
    shows_step = False
    # After "knock Di" skips turns, it is not known whether somebody took it.
    lies: Literal["hidden", "up", "unknown"] = "hidden"

    def start(self) -> None:
        self.hand.centre.loose, self.hand.centre.loose_kind = (
            self.hand.draw(self.step.cards),
            "widow-down",
        )
        self.turn: str | None = None
        self.passed: set[str] = set()
        self.knocker: str | None = None

    def cards_needed(self) -> int:
        return 0

    def swaps(self, player: Player) -> tuple[Choice, ...]:
        if self.lies == "hidden":
            return (_TAKE, _TURN_UP) if player is self.hand.live[-1] else (_TAKE,)
        return (_TAKE, _ONE, _WHOLE) if self.lies == "unknown" else (_ONE, _WHOLE)

    def prompt(self) -> Prompt | None:
        if self.knocker:
            return None
        player = self.hand.round_from(self.turn)[0]
        swaps = self.swaps(player)
        may_pass = player.name not in self.passed and _TURN_UP not in swaps
        barred = tuple(other.name for other in self.hand.live if other.name in self.passed)
        about: tuple[Instruction, ...] = (
            *_LIES[self.lies],
            *([About("may-not-pass", barred)] if barred else ()),
        )
        if self.hand.stakes.brisk and not self.turn:
            about = self.about
        choices = (*swaps, _PASS, _KNOCK) if may_pass else (*swaps, _KNOCK)
        return ask("widow", player.name, choices, *about)

    def take(self, event: Event) -> None:
        hand, choice = self.hand, chosen(self.hand.prompt, event)
        assert isinstance(event, Chose)
        player, order = hand.live_player(event.player), hand.round_from(self.turn)
        if player is not order[0] and self.lies == "hidden":
            self.lies = "up" if hand.live.index(player) < hand.live.index(order[0]) else "unknown"
        self.move(player, choice.word)
        if choice.word in ("pass", "turn"):
            self.passed.add(player.name)
        else:
            self.passed.discard(player.name)
        others = hand.round_from(player.name)[1:]
        self.turn = others[0].name
        if choice != _KNOCK:
            return
        self.knocker = player.name
        runs: list[Run] = [Betting(hand, do.Bet(), player.name)]
        runs += [LastTurn(hand, self, other) for other in others]
        if self.step.last_bets == "once":
            runs.append(Betting(hand, do.Bet(), others[0].name))
        hand.next(*runs)

    def move(self, player: Player, word: str) -> None:
        hand = self.hand
        deed, player.did = _MOVES[word]
        hand.note(Did(player.name, deed))
        if word in ("take", "whole", "one"):
            count = 1 if word == "one" else min(len(hand.centre.loose), len(player.down))
            gone = hand.give_up(player, count)
            player.down += hand.centre.loose[:count]
            hand.centre.loose = hand.centre.loose[count:] + gone
        if word in ("take", "whole", "one", "turn"):
            self.lies, hand.centre.loose_kind = "up", "widow-up"
        elif self.lies != "up" and player is hand.live[-1]:
            self.turn_up()

    def turn_up(self) -> None:
        """It has reached the dealer, and nobody is known to have taken it."""
        self.hand.note(Happened("widow-up-if-down" if self.lies == "unknown" else "widow-up"))
        self.lies, self.hand.centre.loose_kind = "up", "widow-up"


def last_turns(hand: Hand) -> tuple[str, ...]:
    """Who knocked, and then those who still have a last turn; empty unless some have."""
    runs = [run for run in (hand.progress.run, *hand.progress.queue) if isinstance(run, LastTurn)]
    names = [run.player.name for run in runs if not run.done and not run.player.folded]
    return (runs[0].knocker, *names) if names else ()


class LastTurn(Run):
    def __init__(self, hand: Hand, widow: Widow, player: Player) -> None:
        super().__init__(hand)
        self.widow, self.player, self.done = widow, player, False
        self.knocker = widow.knocker or ""

    def start(self) -> None:
        hand = self.hand
        if isinstance(hand.progress.counted, LastTurn) and self.widow.step.last_bets == "once":
            join_step(self)
        # The turn has gone past a dealer who folded before it could reach them.
        seat = hand.players.index
        if self.widow.lies != "up" and seat(self.player) < seat(hand.player(self.knocker)):
            self.widow.turn_up()

    def prompt(self) -> Prompt | None:
        if self.done or self.player.folded:
            return None
        about = About("knocked", (self.knocker,)), *_LIES[self.widow.lies]
        choices = (*self.widow.swaps(self.player), _STAND)
        return ask("last-turn", self.player.name, choices, *about, default="stand")

    def take(self, event: Event) -> None:
        self.widow.move(self.player, chosen(self.hand.prompt, event).word)
        self.done = True
        if self.widow.step.last_bets == "each":
            self.hand.next(Betting(self.hand, do.Bet(), self.player.name))
