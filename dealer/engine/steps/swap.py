"""Each player may change one card, up for up or down for down."""

from msgspec.structs import replace

from dealer.engine.state.instructions import Plainly
from dealer.engine.state.notices import CardChosen, Did, Happened, Status
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice, Choose, Prompt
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
        self.rolling = False
        self.swapped: list[str] = []
        self.ups: list[tuple[Player, tuple[int, ...]]] = []

    def choices(self, player: Player) -> tuple[Choice, ...]:
        able = self.hand.can_pay(player, self.price) and self.hand.stock.available
        if self.rolling:
            return Choice("none"), Choice("roll")
        cards = card_choices(self.hand, player) if able else ()
        is_bound = self.step.all_or_none and player.name in self.swapped and cards
        return cards if is_bound else (Choice("none"), *cards)

    def prompt(self) -> Prompt | None:
        asked = super().prompt()
        if not isinstance(asked, Choose):
            return None
        default = self.default if Choice("none") in asked.choices else None
        return replace(asked, topic="rolls" if self.rolling else "swap", default=default)

    def _roll(self, player: Player, choice: Choice) -> None:
        """The new card goes down, and a down card comes up in its place."""
        self.rolling = False
        self.hand.note(Happened("done"))
        if choice.word == "roll":
            _, new = self.ups.pop()
            self.ups.append((player, tuple(self.hand.turn_up(player, 1))))
            player.up, player.down = [c for c in player.up if c not in new], [*player.down, *new]

    def chose(self, player: Player, choice: Choice) -> None:
        if self.rolling:
            self._roll(player, choice)
            return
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
            self.rolling = self.step.roll and bool(player.down)
            self.left[:0] = [player.name] * self.rolling

    def finish(self) -> None:
        self.hand.next(UpCards(self.hand, [Plainly("new-up-cards")], self.ups))
