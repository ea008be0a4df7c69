"""A hand stopped with cards to come, and the places that those cards will fill."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from dealer.cards import SUITS, UNKNOWN, Card, lacks_suit, show
from dealer.engine.betting.pots import Pot
from dealer.engine.showdown.evaluating import Holding, Reader, suits_count
from dealer.engine.showdown.revealing import hole_counts
from dealer.errors import NotAllowed
from dealer.rules.model.board import Layout
from dealer.rules.model.game import Game
from dealer.rules.model.plan import flipped, plan
from dealer.text import counted

Deal = Sequence[Card]  # the board's slots, and then each hand's cards


class Spot(NamedTuple):
    """A card that is still to come is `??`. `hands` run from the dealer's left."""

    game: Game
    hands: tuple[Holding, ...]
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()
    shared: tuple[Card, ...] = ()
    wild: frozenset[Card] = frozenset()  # besides what the game and its board make wild
    pots: tuple[Pot, ...] = (Pot(1),)

    @property
    def names(self) -> list[str]:
        return [hand.player for hand in self.hands]


class Places:
    """A spot's cards in one row, so that a deal is that row with its gaps filled."""

    def __init__(self, spot: Spot) -> None:
        self.spot, self.layout = spot, Layout(spot.game.board)
        self.flips = flipped(plan(spot.game, self.layout))
        cards = list(spot.board)
        self.hands: list[range] = []
        for hand in spot.hands:
            self.hands.append(range(len(cards), len(cards) + len(hand.cards)))
            cards += hand.cards
        every = [*cards, *spot.shared, *spot.dead]
        self.by_rank = any(map(lacks_suit, every))
        every = _suited(spot.game, every)
        self.cards = every[: len(cards)]
        self.shared = tuple(every[len(cards) : len(cards) + len(spot.shared)])
        self.stub = spot.game.deck.cards
        for card in every:
            if card in self.stub:
                self.stub.remove(card)
        self.gaps = [at for at, card in enumerate(self.cards) if card == UNKNOWN]
        if len(self.gaps) > len(self.stub):
            raise NotAllowed(
                f"The deck would run out: it has {counted(len(self.stub), 'card')} left,"
                f" and {len(self.gaps)} are still to come."
            )
        # Slots whose card is replaced if it repeats a rank, in the order that they are turned.
        self.fresh = [s for f in self.flips if f.fresh for s in f.slots if s in self.gaps]

    def holding(self, seat: int, deal: Deal) -> Holding:
        hand, at = self.spot.hands[seat], self.hands[seat]
        cards = tuple(deal[at.start : at.stop])
        front, up = len(hand.front), len(hand.front) + len(hand.down)
        return Holding(
            hand.player, cards[front:up], cards[up:], cards[:front], declared=hand.declared
        )

    def reader(self, deal: Deal) -> Reader:
        spot = self.spot
        return Reader(spot.game, self.layout, deal[: len(spot.board)], (), self.shared, spot.wild)

    def groups(self) -> list[list[int]]:
        """The gaps, with those together whose cards could change places and change nothing."""
        rules, layout = self.spot.game.showdown, self.layout
        boards = range(len(layout.boards(rules.split)))
        ways = [way for board in boards for way in layout.ways(rules.pool, rules.split, board)]
        special = {slot for flip in self.flips if flip.effect != "none" for slot in flip.slots}
        if rules.kitty or any(not each.is_own for w in rules.wilds for each in w.selectors):
            special = set(range(len(layout.slots)))
        groups: dict[object, list[int]] = defaultdict(list)
        for gap in self.gaps:
            seat = next((seat for seat, hand in enumerate(self.hands) if gap in hand), None)
            if gap in special or (seat is not None and self._place_counts(seat)):
                groups["alone", gap].append(gap)
            elif seat is None:
                groups[tuple(gap in way.slots for way in ways)].append(gap)
            else:
                groups["hand", seat].append(gap)
        return list(groups.values())

    def _place_counts(self, seat: int) -> bool:
        return hole_counts(self.spot.game) or bool(self.spot.hands[seat].front)


def _suited(game: Game, cards: list[Card]) -> list[Card]:
    """Where suits never count, a card that was typed by its rank takes any suit that is free."""
    cards = list(cards)
    for at, card in enumerate(cards):
        if lacks_suit(card):
            if suits_count(game):
                raise NotAllowed(
                    f"Suits can matter in {game.name}, and the {show(card)} has none."
                    " Type them too: as kd 10h."
                )
            cards[at] = next(Card(card[0] + s) for s in SUITS if card[0] + s not in cards)
    return cards
