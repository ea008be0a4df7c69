"""Each player in turn discards and draws."""

from dealer.cards import UNKNOWN, show
from dealer.engine.state.events import Done, Drew, Event
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import About, Plainly, StubLeft
from dealer.engine.state.notices import CardsDrawn, Happened, Status
from dealer.engine.state.parts import Move
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Counts, Prompt
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.openers import must_show
from dealer.engine.steps.up_cards import UpCards
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do
from dealer.text import counted


def replace_cards(
    hand: Hand, player: Player, discards: list[int], up: bool = False
) -> tuple[int, ...]:
    """A player's own discards are shuffled in only when there is nothing else."""
    cards = hand.give(player, len(discards), up)
    hand.stock.muck += discards
    return cards + hand.give(player, len(discards) - len(cards), up)


@plays(do.Draw)
class Draw(StepRun[do.Draw]):
    left: list[str] | None = None

    def start(self) -> None:
        self.burn()
        for player in self.players:
            self.hand.stock.muck += self.hand.give_up(player, self.step.fewer)
        self.left = [player.name for player in self.players]
        self.ups: list[tuple[Player, tuple[int, ...]]] = []

    def waiting(self) -> list[Player]:
        return [p for p in self.players if self.left is None or p.name in self.left]

    @property
    def most(self) -> int:
        """With the one more that an ace may allow."""
        return self.step.most + 1 if self.step.ace else self.step.most

    def cards_needed(self) -> int:
        return sum(min(self.step.most, len(player.down)) for player in self.waiting())

    def prompt(self) -> Prompt | None:
        names = tuple(player.name for player in self.waiting())
        if not names:
            return None
        stock, opener = self.hand.stock, must_show(self.hand)
        splitting = [About("may-split-openers", (opener.player,))] if opener else []
        return Counts(
            about=(*self.about, *splitting, StubLeft(len(stock.stub), bool(stock.uncounted))),
            player=names[0],
            waiting=names,
            most=self.most,
            least=self.step.least,
            from_up=self.step.face == "up",
            all_or_none=self.step.all_or_none,
            usual_most=self.step.most,
            optional=not (self.step.price and self.hand.stakes.money)
            and (self.step.face == "down" or self.hand.stakes.brisk),
        )

    def take(self, event: Event) -> None:
        prompt = self.hand.prompt
        if isinstance(event, Done) and isinstance(prompt, Counts) and prompt.optional:
            self.skip()
            self.hand.note(Happened("drawn-uncounted"))
        elif isinstance(event, Drew):
            self._draw(self.hand.live_player(event.player), event)
        else:
            why = "have a price" if self.step.price else "come face up"
            raise NotAllowed(f"Cards {why} here, so the draws have to be counted.", "answer")

    def skip(self) -> None:
        self.hand.stock.uncounted += self.cards_needed()
        for player in self.waiting():
            self.hand.stock.forget(player.down)
            player.shown = False
            self.hand.log.moves.append(Move("uncounted", player.name))
        self.left = []

    def _draw(self, player: Player, event: Drew) -> None:
        hand, count = self.hand, event.count
        if not self.left or player.name not in self.left:
            raise NotAllowed(f"{player.name} has already drawn.")
        most = min(self.most, len(player.cards if self.step.face == "up" else player.down))
        if count > most:
            raise NotAllowed(f"{player.name} may draw at most {most}, not {count}.")
        if self.step.all_or_none and 0 < count < min(self.step.most, most):
            raise NotAllowed(f"{player.name} draws {self.step.most} or none, not {count}.")
        if count < min(self.step.least, most):
            raise NotAllowed(f"{player.name} must draw at least {self.step.least}, not {count}.")
        if count > self.step.least and not hand.can_pay(
            player, count * hand.price(self.step.price)
        ):
            raise NotAllowed(f"{player.name} cannot pay for {counted(count, 'card')}.", "light")
        self.left.remove(player.name)
        if event.discards:
            discards = self._known_discards(player, event)
        else:
            discards = hand.give_up(player, count)
        if count and self.step.face == "up":  # nobody has said whether up cards went
            hand.stock.forget(player.up)
            discards += (player.up.pop() for _ in range(count - len(discards)))
        hand.log.moves.append(Move("discard", player.name, tuple(discards)))
        player.did = Status("drew", count) if count else Status("stood-pat")
        hand.note(CardsDrawn(player.name, count, shows_ace=count > self.step.most))
        hand.charge(player, count * hand.price(self.step.price))
        new = replace_cards(hand, player, discards, self.step.face == "up")
        self.ups += [(player, new)] * (self.step.face == "up")

    def finish(self) -> None:
        if self.ups:
            self.hand.next(UpCards(self.hand, [Plainly("new-up-cards")], self.ups))

    def _known_discards(self, player: Player, event: Drew) -> list[int]:
        stock, discards = self.hand.stock, []
        for face in event.discards:
            held = stock.read(player.down)
            if face not in held and UNKNOWN not in held:
                if face == UNKNOWN:
                    stock.forget(player.down)
                else:
                    raise NotAllowed(f"{player.name} does not hold {show(face)}.")
            held = stock.read(player.down)
            discards.append(player.down.pop(held.index(face if face in held else UNKNOWN)))
            self.hand.name_cards(discards[-1:], [face])
        return discards
