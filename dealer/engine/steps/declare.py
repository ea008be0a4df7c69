"""Declaring high, low or both ways, or making a choice of the game's own."""

from dealer.engine.state.instructions import Instruction, Plainly
from dealer.engine.state.notices import Sealed
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice
from dealer.engine.steps.asking import InTurn
from dealer.engine.steps.base import plays
from dealer.rules.model import steps as do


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
        return tuple(map(Choice, (*rules.declares, *["both"] * rules.both_ways)))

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
