"""Each player in turn takes a card up or down, goes without or folds, each at its own price."""

from msgspec.structs import replace

from dealer.engine.state.events import Done, Event
from dealer.engine.state.instructions import About, Do
from dealer.engine.state.notices import CardChosen, Did, Happened, Paid
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice, Prompt
from dealer.engine.steps.asking import InTurn
from dealer.engine.steps.base import plays
from dealer.engine.steps.up_cards import UpCards
from dealer.rules.model import steps as do


@plays(do.Choose)
class Choose(InTurn[do.Choose]):
    def start(self) -> None:
        super().start()
        self.rolled: list[tuple[Player, list[int]]] = []
        self.topic = "card" if self.step.deals else "stay"
        self.ups: list[tuple[Player, tuple[int, ...]]] = []

    def cards_needed(self) -> int:
        left = self.waiting() if self.hand.progress.run is self else self.players
        return len(left) * self.step.deals

    def choices(self, player: Player) -> tuple[Choice, ...]:
        """Nobody has to fold for want of chips: they have the cheapest way to play on."""
        hand = self.hand
        every = [Choice(word, price=hand.price(price)) for word, price in self.step.ways.items()]
        every = [each for each in every if each.word != "roll" or player.down]
        if not hand.stock.available:
            every = [Choice("none"), *(each for each in every if each.word == "fold")]
        able = [each for each in every if hand.can_pay(player, each.price or 0)]
        if all(each.word == "fold" for each in able):
            playing = (each for each in every if each.word != "fold")
            able.insert(0, min(playing, key=lambda each: each.price or 0))
        return tuple(each for each in able if each.word != "fold" or not player.all_in)

    @property
    def _may_go_unsaid(self) -> bool:
        return self.step.ways == {"up": 0, "down": 0}

    def prompt(self) -> Prompt | None:
        choosing = super().prompt()
        return choosing and replace(choosing, optional=self._may_go_unsaid)

    def take(self, event: Event) -> None:
        if isinstance(event, Done) and self._may_go_unsaid:
            self.skip()
            self.hand.note(Happened("done"))
        else:
            super().take(event)

    def chose(self, player: Player, choice: Choice) -> None:
        hand, price = self.hand, choice.price or 0
        if choice.word == "roll":
            self.rolled.append((player, hand.turn_up(player, 1)))
            choice = choice._replace(word="down")
        if choice.word in ("up", "down"):
            hand.note(CardChosen(player.name, "takes", choice))
            cards = hand.give(player, 1, up=choice.word == "up")
            self.ups += [(player, cards)] * (choice.word == "up")
        elif price and hand.can_pay(player, price):
            hand.note(Paid(player.name, "pays", price))
        elif choice.word == "none":
            hand.note(Did(player.name, "takes-none" if self.step.deals else "stays-in"))
        hand.charge(player, price)
        if choice.word == "fold":
            hand.fold(player)
            hand.note(Did(player.name, "folds"))

    def finish(self) -> None:
        if self.rolled:
            turned = Do(do.Turn(), players=tuple(player.name for player, _ in self.rolled))
            self.hand.next(UpCards(self.hand, [turned], self.rolled))
        if self.ups:
            deal = About("deal-up", tuple(player.name for player, _ in self.ups))
            self.hand.next(UpCards(self.hand, [deal], self.ups))

    def skip(self) -> None:
        for player in self.waiting() if "none" not in self.step.ways else ():
            self.hand.give(player, 1, up="down" not in self.step.ways)
        self.left = []
