"""What a tournament is played for, and how. Night files store this."""

from typing import Literal

from msgspec import Struct

from dealer.tournament.model.levels import Level

MOST_PLAYERS = 100
HOUSE = "the house"
USUAL_REBUY_LEVELS = 4


class Purchase(Struct, frozen=True):
    price: int
    chips: int


class Plan(Struct, frozen=True, kw_only=True):
    said: dict[str, str]  # the host's own words for it, which a change adds to
    entry: Purchase
    levels: tuple[Level, ...]
    hands_per_level: int = 0  # in place of minutes
    chips: tuple[int, ...]  # their values
    colours: tuple[str, ...] = ()  # of those, where the host's set is known
    each: tuple[int, ...] = ()  # how many of each are in a starting stack
    rebuy: Purchase | None = None
    rebuys_until: int = 0  # the last level with them
    add_on: Purchase | None = None
    entries_until: int = 0  # the last level for late entry; 0 for any until a prize is won
    bounty: int = 0
    is_progressive: bool = False
    shares: tuple[int, ...] = ()  # in hundredths of a per cent; or none, for the field's usual
    seats: int = 0  # equal prizes, in a satellite
    seat_price: int = 0  # or as many as the pool buys at this
    round_to: int = 1
    added: int = 0  # to the pool, by the sponsor
    sponsor: str = HOUSE
    limit: Literal["", "fixed", "pot", "no"] = ""  # or the usual one for each game
    keeps_bets: bool = True
    table_size: int = 10

    @property
    def add_on_until(self) -> int:
        """The last level with the add-on: that of the break after the rebuys, if one follows."""
        breaks = (n for n, level in enumerate(self.levels, 1) if level.break_after)
        after_rebuys = (number for number in breaks if number >= self.rebuys_until)
        return next(after_rebuys, self.rebuys_until or USUAL_REBUY_LEVELS)
