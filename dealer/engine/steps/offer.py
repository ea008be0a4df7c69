"""Each player takes an exposed card or a blind one, for nothing or for a price."""

from msgspec.structs import replace

from dealer.cards import UNKNOWN
from dealer.engine.outcome.after_showdown import pay_in
from dealer.engine.state.events import Done, Event, Saw
from dealer.engine.state.instructions import Instruction
from dealer.engine.state.notices import CardChosen, Did, Happened
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import SHELVES, Cards, Choice, Choose, Prompt, Want
from dealer.engine.steps.asking import InTurn, ask, chosen, fill_want
from dealer.engine.steps.base import plays
from dealer.engine.steps.choosing_a_card import card_choices, remove_chosen
from dealer.engine.steps.up_cards import check_suits, set_off
from dealer.errors import NotAllowed
from dealer.ranking.card_sets import is_of
from dealer.rules.model import steps as do


@plays(do.Offer)
class Offer(InTurn[do.Offer]):
    """Cards may be typed between the choices; once one is left untyped, no more are asked for."""

    def start(self) -> None:
        super().start()
        hand = self.hand
        centre, count = hand.centre, len(self.step.prices)
        kept = centre.loose if centre.loose_kind == "offer" else []
        centre.loose, centre.loose_kind = kept + hand.draw(max(0, count - len(kept))), "offer"
        self.shelves = list(SHELVES[-max(3, count) :])
        self.pushed = False
        self.unpriced: tuple[Player, int] | None = None  # a blind card that has its own price
        self.throwing: tuple[Player, list[Choice]] | None = None
        self.topic = "push" if self.step.pushes else "offer"
        self.wants = [Want(hand.stock.unknown(centre.loose), place="offer")]
        self.wants = [want for want in self.wants if want.cards]
        self.typing = True
        self.dealt: list[tuple[str, int]] = []

    @property
    def is_free(self) -> bool:
        step = self.step
        is_plain = not (step.may_pass or step.replaces or step.faces_differ)
        return is_plain and not (any(step.prices) or step.blind or step.rates)

    @property
    def needs_cards(self) -> bool:
        return bool(self.step.rates) and self.hand.stakes.money

    def _price(self, number: int, usual: int | str) -> int:
        face = self.hand.stock.face(number)
        rates = (rate.price for rate in self.step.rates if face != UNKNOWN and is_of(face, rate.of))
        return self.hand.price(next(rates, usual))

    def cards_needed(self) -> int:
        return len(self.waiting()) if self.hand.progress.run is self else super().cards_needed()

    def prompt(self) -> Prompt | None:
        if self.throwing and not self.throwing[0].folded:
            return ask("throw", self.throwing[0].name, self.throwing[1])
        if not self.typing or not self.wants or not self.wants[0].cards:
            choosing = super().prompt()
            return choosing and replace(choosing, optional=self.is_free)
        wants, optional = (self.wants[0],), not self.needs_cards
        about = self.about_turn(next(iter(super().waiting()), self.players[-1]))
        return Cards(about=about, topic="offers", wants=wants, optional=optional)

    def about_turn(self, player: Player) -> tuple[Instruction, ...]:
        """A long instruction is given once, since the choices have the prices."""
        is_long = self.step.rates or self.step.slides or self.step.replaces
        return () if is_long and player is not self.players[0] else self.about

    def choices(self, player: Player) -> tuple[Choice, ...]:
        offers = self._offers()
        able = [choice for choice in offers if self.hand.can_pay(player, choice.price or 0)]
        # Everyone gets a card: whoever can pay for none has the cheapest.
        return tuple(able or [min(offers, key=lambda choice: choice.price or 0)])

    def _offers(self) -> list[Choice]:
        hand, step, offers = self.hand, self.step, []
        words = self.shelves if len(step.prices) > 1 else ["keep" if step.pushes else "exposed"]
        for word, number, price in zip(words, hand.centre.loose, step.prices, strict=False):
            face = hand.stock.face(number)
            offers.append(
                Choice(word, None if face == UNKNOWN else face, self._price(number, price))
            )
        if hand.stock.available and not (step.must_take and self.pushed):
            offers.append(Choice("push" if step.pushes else "blind", price=hand.price(step.blind)))
        return offers + [Choice("none")] * step.may_pass

    def waiting(self) -> list[Player]:
        return super().waiting() if self.hand.centre.loose or self.hand.stock.available else []

    def take(self, event: Event) -> None:
        if isinstance(event, Done) and isinstance(self.hand.prompt, Choose) and self.is_free:
            for player in self.waiting():
                self.hand.give(player, 1, up=self.step.face == "up")
            self.left = []
            self.hand.note(Happened("done"))
        elif self.throwing and not self.throwing[0].folded:
            self._throw(self.throwing[0], chosen(self.hand.prompt, event))
        elif not isinstance(self.hand.prompt, Cards):
            super().take(event)
        elif isinstance(event, Saw) and not (self.needs_cards and UNKNOWN in event.cards):
            check_suits(self.hand, event.cards)
            self.wants.remove(fill_want(self.hand, self.wants[:1], event))
            if self.unpriced and not self.hand.stock.unknown(self.unpriced[1:]):
                (player, card), self.unpriced = self.unpriced, None
                pay_in(self.hand, player, self._price(card, 0))
        elif isinstance(event, Done) and not self.needs_cards:
            self.typing = False
            self.hand.note(Happened("turned"))
        else:
            raise NotAllowed("A card is to be turned first.", "answer")

    def chose(self, player: Player, choice: Choice) -> None:
        hand, step = self.hand, self.step
        self.pushed = choice.word == "push"
        if choice.word == "none":
            hand.note(Did(player.name, "takes-none"))
            return
        hand.note(CardChosen(player.name, "takes", choice))
        hand.charge(player, choice.price or 0)
        if step.replaces:
            self.throwing = player, list(card_choices(hand, player))
        is_blind = choice.word in ("blind", "push")
        is_up = (step.blind_face if is_blind else step.face) == "up"
        if is_blind:
            cards = hand.give(player, 1, up=is_up)
            self.wants += [Want(cards, player.name)] * (is_up or self.needs_cards)
            self.unpriced = (player, cards[0]) if self.needs_cards else None
        else:
            cards = (self._off_the_shelf(choice.word),)
            (player.up if is_up else player.down).extend(cards)
            player.latest, player.shown = cards[0], player.shown and is_up
        self.dealt += [(player.name, card) for card in cards if is_up]

    def _off_the_shelf(self, word: str) -> int:
        loose = self.hand.centre.loose
        place = self.shelves.index(word) if word in self.shelves else 0
        card = loose.pop(place)
        fresh = self.hand.draw(1) if super().waiting() else []
        place = len(loose) if self.step.slides else place
        loose[place:place] = fresh
        if fresh:
            self.wants.append(Want(tuple(fresh), place="next-offer"))
        return card

    def _throw(self, player: Player, choice: Choice) -> None:
        """The new card lies as the one that it replaces did, unless it came face down."""
        hand, new, self.throwing = self.hand, player.latest, None
        assert new is not None
        stays_down = new in player.down
        (player.down if stays_down else player.up).remove(new)
        card, was_up = remove_chosen(hand, player, choice)
        hand.stock.muck.append(card)
        (player.up if was_up and not stays_down else player.down).append(new)
        hand.note(CardChosen(player.name, "swaps", choice))

    def finish(self) -> None:
        hand = self.hand
        for player in self.players if self.step.face == "down" else ():
            player.shown = not hand.stock.unknown(player.down)  # all have seen them
        is_needed = any(isinstance(run, Offer) for run in hand.progress.queue)
        if not (self.step.stays and is_needed):
            # Under the deck, from where it can be dealt again.
            hand.stock.forget(hand.centre.loose)
            hand.stock.stub += hand.centre.loose
            hand.centre.loose = []
        set_off(hand, self.dealt)

    def skip(self) -> None:
        for player in self.waiting() if not (self.step.may_pass or self.step.replaces) else ():
            self.hand.give(player, 1, up=self.step.face == "up")
        self.finish()
