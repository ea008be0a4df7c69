"""A chip race: a card for each odd chip, one chip each at most, and nobody is raced out."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from dealer.base.cards import SUITS, Card, rank_of


class Race(Struct):
    old: int
    new: int
    tables: list[int]  # still to race, the first of them now
    odd: dict[str, int] | None = None  # what each has over, once that is known

    @property
    def cards(self) -> dict[str, int]:
        return {name: -(-value // self.old) for name, value in (self.odd or {}).items()}

    @property
    def chips_to_win(self) -> int:
        """Half a chip or more that is left over makes one.

        >>> Race(5, 25, [1], {"Ann": 20, "Bob": 20, "Cy": 20, "Di": 15}).chips_to_win
        3
        """
        return (2 * sum((self.odd or {}).values()) + self.new) // (2 * self.new)


def winners(cards: Mapping[str, Sequence[Card]], count: int) -> list[str]:
    """By each one's highest card, with spades, hearts, diamonds and clubs in that order."""

    def best(name: str) -> tuple[int, int]:
        return max((rank_of(card), SUITS.index(card[1])) for card in cards[name])

    return sorted(cards, key=best, reverse=True)[:count]
