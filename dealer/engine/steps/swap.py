"""Each player may change one card, up for up or down for down."""

from dealer.engine.state.instructions import Plainly
from dealer.engine.state.notices import CardChosen, Did, Happened, Status
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice
from dealer.engine.steps.asking import InTurn
from dealer.engine.steps.base import plays
from dealer.engine.steps.choosing_a_card import card_choices, remove_chosen
from dealer.engine.steps.draw import replace_cards
from dealer.engine.steps.up_cards import UpCards
from dealer.rules.model import steps as do


@plays(do.Swap)
class Swap(InTurn[do.Swap]):
    default = "none"
    topic = "swap"

    def start(self) -> None:
        super().start()
        self.price = self.hand.price(self.step.price)
        self.swapped: list[str] = []
        self.ups: list[tuple[Player, tuple[int, ...]]] = []

    def choices(self, player: Player) -> tuple[Choice, ...]:
        able = self.hand.can_pay(player, self.price) and self.hand.stock.available
        return (Choice("none"), *(card_choices(self.hand, player) if able else ()))

    def chose(self, player: Player, choice: Choice) -> None:
        if choice.word == "none" and player.name in self.swapped:
            self.hand.note(Happened("done"))
            return
        if choice.word == "none":
            player.did = Status("kept-all")
            self.hand.note(Did(player.name, "keeps-all"))
            return
        player.did = Status("swapped")
        self.hand.note(CardChosen(player.name, "swaps", choice))
        self.hand.charge(player, self.price)
        self.swapped.append(player.name)
        if self.swapped.count(player.name) < self.step.most:
            self.left.insert(0, player.name)
        card, was_up = remove_chosen(self.hand, player, choice)
        new = replace_cards(self.hand, player, [card], was_up)
        if was_up:
            self.ups.append((player, new))

    def finish(self) -> None:
        self.hand.next(UpCards(self.hand, [Plainly("new-up-cards")], self.ups))
