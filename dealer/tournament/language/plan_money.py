"""A plan's prizes, and whose money goes into the pool or is kept from it."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from itertools import pairwise, takewhile
from typing import Any

from msgspec.structs import replace

from dealer.base.errors import NotAllowed
from dealer.base.money import read_amount
from dealer.base.text import counted, folded
from dealer.language.names import check_name, player_called
from dealer.tournament.language import figures
from dealer.tournament.language.plan_words import Said, is_on, rows, shares_in, value
from dealer.tournament.model.cents import money_of
from dealer.tournament.model.plan import ANY_POOL, HOUSE, LEAGUE, MOST_PLAYERS, Band, ClubShare
from dealer.tournament.model.prizes import usual_shares

Fund = Callable[[], Mapping[str, int]]  # the club's money, by who holds it
_IN_ORDER = "Give the prizes from first place down, each more than 0: prizes 50/30/20."


def _hundredths(text: str) -> int:
    part = read_amount(re.sub(r"[^\d.]", "", text))
    if not 0 < part <= 100 or part % Decimal("0.01"):
        raise NotAllowed(f"{text} has to be a share of more than 0, and at most 100 per cent.")
    return int(100 * part)


def _and_smaller(row: Mapping[str, str]) -> tuple[dict[str, str], tuple[int, ...]]:
    """In 50/30/20/$10, the last is an amount. Returns the row without such amounts, and those."""
    parts = shares_in(row.get("per-cent", ""))
    count = len(list(takewhile(lambda each: not re.search("[$€£]|rest", each), parts)))
    is_mixed = 0 < count < len(parts) and all(re.search("[$€£]", each) for each in parts[count:])
    if not is_mixed or sum(read_amount(each.rstrip("%")) for each in parts[:count]) != 100:
        return dict(row), ()
    smaller = [figures.read_cents(each) for each in parts[count:]]
    if smaller != sorted(smaller, reverse=True) or not all(smaller):
        raise NotAllowed(_IN_ORDER)
    rest = {name: said for name, said in row.items() if name != "top"}
    return rest | {"per-cent": "/".join(parts[:count])}, tuple(smaller)


def _shares(row: Mapping[str, str], club: ClubShare | None) -> tuple[int, ...]:
    """They make 100 per cent, by themselves or with the club's share."""
    parts, top = shares_in(row.get("per-cent", "")), int(row.get("top", 0))
    if "to-winner" in row or not parts:
        if top > MOST_PLAYERS or ("top" in row and not top):
            raise NotAllowed(f"Pay 1 to {MOST_PLAYERS} places.")
        return usual_shares(top) if top else (10_000,) * ("to-winner" in row)
    if top and top != len(parts):
        raise NotAllowed(f"That is {counted(len(parts), 'prize')} for the top {top}.")
    numbers = [read_amount(each.rstrip("%")) for each in parts]
    if 100 not in (sum(numbers), sum(numbers) + Decimal(club.part if club else 0) / 100):
        raise NotAllowed(
            f"The prizes add up to {sum(numbers)} per cent, and have to make 100."
            " For amounts, add a sign: prizes $80/$40."
        )
    if numbers != sorted(numbers, reverse=True) or not all(numbers):
        raise NotAllowed(_IN_ORDER)
    return tuple(map(_hundredths, parts))


def _amounts(text: str, buy_ins: int) -> tuple[int, ...]:
    """None unless a sign shows that they are money, or they make exactly the buy-ins."""
    parts = shares_in(text)
    if "%" in text:
        if re.search("[$€£]|rest", text):
            raise NotAllowed(
                "Give the prizes as amounts, or as shares that make 100 and then any amounts:"
                " prizes 50/30/20/$10."
            )
        return ()
    if not re.search("[$€£]|rest", text):
        total = sum(map(read_amount, parts))
        if total == 100 or total != money_of(buy_ins):
            return ()
    cents = [
        0 if (at, each) == (0, "rest") else figures.read_cents(each)
        for at, each in enumerate(parts)
    ]
    named = cents[parts[0] == "rest" :] if parts else []
    if named != sorted(named, reverse=True) or not all(named) or (parts and not named):
        raise NotAllowed(_IN_ORDER)
    return tuple(cents)


def _span(row: Mapping[str, str]) -> tuple[int, int]:
    """Of players, or of cents in the pool."""
    is_by_pool = any(name.startswith("pool") for name in row)
    ends = {
        name.removeprefix("pool-"): figures.read_cents(said) if is_by_pool else int(said)
        for name, said in row.items()
        if name.removeprefix("pool-") in ("least", "most", "above", "below")
    }
    least, most = (0, ANY_POOL) if is_by_pool else figures.read_sizes(row.get("sizes", "0+"))
    return (
        ends["above"] + 1 if "above" in ends else ends.get("least", least),
        ends["below"] - 1 if "below" in ends else ends.get("most", most),
    )


def _bands(said: Said, club: ClubShare | None) -> tuple[Band, ...]:
    """One that is open at an end reaches as far as the next."""
    spans = []
    for row, smaller in map(_and_smaller, rows(said, "band")):
        amounts, is_by_pool = _amounts(row.get("per-cent", ""), 0), any("pool" in n for n in row)
        shares = () if amounts else _shares(row, club)
        spans.append(Band(*_span(row), shares, amounts, is_by_pool, smaller))
    if len({each.is_by_pool for each in spans}) > 1:
        raise NotAllowed("Give the prizes by the number of players or by the pool, not by both.")
    spans.sort(key=lambda each: (each.least, each.most))
    bands = spans[:1]
    for before, each in pairwise(spans):
        is_open = before.most == (ANY_POOL if each.is_by_pool else MOST_PLAYERS)
        if not is_open and 0 < each.least <= before.most:
            what = (
                f"a pool of {money_of(each.least)}" if each.is_by_pool else f"{each.least} players"
            )
            raise NotAllowed(f"There are two lists of prizes for {what}.")
        bands[-1] = replace(bands[-1], most=each.least - 1 if is_open else before.most)
        bands.append(replace(each, least=each.least or before.most + 1))
    return tuple(bands)


def _surplus(said: Said) -> tuple[int, ...]:
    parts = [int(each) for each in re.findall(r"\d+", value(said, "surplus", "ratio"))]
    if parts != sorted(parts, reverse=True) or not all(parts):
        raise NotAllowed("Give the parts from first place down, each more than 0: extra split 3:2.")
    return tuple(parts)


def prizes(said: Said, players: int, price: int, club: ClubShare | None) -> dict[str, Any]:
    row, smaller = _and_smaller(next(iter(rows(said, "prizes")), {}))
    amounts, bands = _amounts(row.get("per-cent", ""), players * price), _bands(said, club)
    shares = () if amounts else _shares(row, club)
    count = int(row.get("seats") or "one-seat" in row)
    is_banded = any(band.fits(players, players * price) for band in bands)
    if (len(amounts or shares) > players and not is_banded) or count >= players:
        what = counted(count, "seat") if count else counted(len(amounts or shares), "prize")
        raise NotAllowed(f"That is {what} for only {players} players.")
    named = [each for each in (amounts, *(band.amounts for band in bands)) if each]
    if "surplus" in said and not (named and all(map(all, named))):
        raise NotAllowed("Only prizes that are all amounts leave money over: prizes $200/$40.")
    return {
        "shares": shares,
        "amounts": amounts,
        "smaller": smaller,
        "bands": bands,
        "surplus": _surplus(said),
        "paid_part": -(-_hundredths(row["field-part"]) // 100) if "field-part" in row else 0,
        "pays_bubble": is_on(said, "bubble"),
        "seats": count,
        "seat_price": figures.read_cents(row.get("price", "0")),
        "round_to": figures.read_cents(value(said, "rounding", "step", "0")) or 1,
    }


def side_prizes(said: Said, names: Sequence[str], price: int) -> dict[str, Any]:
    marked = {
        player_called(row["head"], names): figures.read_cents(row["price"])
        for row in rows(said, "marked")
        if "head" in row
    }
    prize = (
        figures.read_cents(amount) if (amount := value(said, "first-stack", "amount")) else price
    )
    return {"marked": marked, "first_stack_prize": prize if is_on(said, "first-stack") else 0}


def _backer(who: str, names: Sequence[str]) -> str:
    is_house = who.strip() in ("", "house", HOUSE)
    return HOUSE if is_house else player_called(who, names)


def _holder(who: str, names: Sequence[str]) -> str:
    """The treasurer may not be playing."""
    if not who or who.removeprefix("the ") == "league":
        return LEAGUE
    return next((n for n in names if folded(n) == folded(who)), None) or check_name(who.title())


def club_share(said: Said, names: Sequence[str]) -> ClubShare | None:
    if not is_on(said, "club"):
        if "holder" in said and not rows(said, "club"):
            raise NotAllowed("Say what is held, as in: 10% for the league, held by Ann.")
        return None
    every = rows(said, "club")
    each = [figures.read_cents(row.get("each", "0")) for row in every]
    of_rebuys = value(said, "club", "rebuys") or value(said, "to-pool", "rebuys")
    return ClubShare(
        part=sum(_hundredths(row["part"]) for row in every if "part" in row),
        each=sum(each),
        each_rebuy=sum(each) if of_rebuys else 0,
        in_all=sum(figures.read_cents(row.get("in-all", "0")) for row in every),
        holder=_holder(value(said, "holder", "holder"), names),
    )


def from_club(said: Said, fund: Fund) -> dict[str, int]:
    """From whoever holds the most, and then from the next."""
    if "from-club" not in said:
        return {}
    held = {name: cents for name, cents in fund().items() if cents > 0}
    amount, whole = value(said, "from-club", "amount"), sum(held.values())
    left = figures.read_cents(amount) if amount else whole
    if left > whole or not whole:
        raise NotAllowed(
            f"The league holds {money_of(whole) or 'nothing'} from earlier tournaments."
        )
    taken = {}
    for name in sorted(held, key=lambda name: -held[name]):
        taken[name] = min(held[name], left)
        left -= taken[name]
    return {name: cents for name, cents in taken.items() if cents}


def backing(said: Said, names: Sequence[str]) -> dict[str, Any]:
    return {
        "added": figures.read_cents(value(said, "added", "amount", "0")),
        "sponsor": _backer(value(said, "added", "sponsor"), names),
        "guarantee": figures.read_cents(value(said, "guarantee", "amount", "0")),
        "guarantor": _backer(value(said, "guarantee", "sponsor"), names),
        "fee": figures.read_cents(value(said, "fee", "amount", "0")),
        "host": _backer(value(said, "fee", "host"), names),
    }
