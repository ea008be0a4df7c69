"""The physical cards. Each is a number from the shuffle on; its face is known once it is named."""

from collections.abc import Iterable

from dealer.base.cards import UNKNOWN, Card


class Stock:
    def __init__(self, size: int) -> None:
        self.stub = list(range(size))
        self.muck: list[int] = []
        self.faces: dict[int, Card] = {}
        self.uncounted = 0  # the most that can have gone in draws which nobody counted
        self.ran_out = False  # by the dealer's word, whatever the count

    def face(self, card: int) -> Card:
        return self.faces.get(card, UNKNOWN)

    def read(self, cards: Iterable[int]) -> tuple[Card, ...]:
        return tuple(map(self.face, cards))

    def unknown(self, cards: Iterable[int]) -> tuple[int, ...]:
        return tuple(card for card in cards if card not in self.faces)

    def forget(self, cards: Iterable[int]) -> None:
        for card in cards:
            self.faces.pop(card, None)

    @property
    def available(self) -> int:
        return len(self.stub) + len(self.muck)

    def reshuffle(self) -> None:
        self.forget(self.muck)
        self.stub += self.muck
        self.muck = []
        self.uncounted = 0

    def take(self, count: int) -> list[int]:
        taken, self.stub = self.stub[:count], self.stub[count:]
        return taken
