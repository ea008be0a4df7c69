"""The places and the money, worked out afresh from who went out, so that a slip can be mended."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from dealer.tournament.model import prizes
from dealer.tournament.model.cents import shared
from dealer.tournament.model.state import Tournament


class Result(NamedTuple):
    place: int | None  # None while still in. Those who tie have the best of the places they share.
    paid: int
    prize: int
    bounties: int

    @property
    def net(self) -> int:
        return self.prize + self.bounties - self.paid


def paid(tournament: Tournament, name: str) -> int:
    plan, entrant = tournament.plan, tournament.entrants[name]
    rebuys = entrant.rebuys * plan.rebuy.price if plan.rebuy else 0
    add_on = plan.add_on.price if plan.add_on and entrant.has_add_on else 0
    return plan.entry.price + plan.bounty + rebuys + add_on


def pool(tournament: Tournament) -> int:
    """For the prizes. The bounties are a pool of their own."""
    plan = tournament.plan
    return plan.added + sum(paid(tournament, name) - plan.bounty for name in tournament.entrants)


def all_prizes(tournament: Tournament) -> list[int]:
    return prizes.prizes(tournament.plan, pool(tournament), len(tournament.entrants))


def prizes_left(tournament: Tournament) -> list[int]:
    if tournament.deals:
        return list(filter(None, [tournament.deals[-1].to_play_for]))
    return all_prizes(tournament)[: len(tournament.still_in)]


def is_decided(tournament: Tournament) -> bool:
    if tournament.deals:
        return len(tournament.still_in) < 2 or not tournament.deals[-1].to_play_for
    seats = prizes.seats_won(tournament.plan, pool(tournament), len(tournament.entrants))
    return len(tournament.still_in) <= seats


def _finishers(tournament: Tournament) -> list[list[str]]:
    """Those who share each place, from the best, as far as that is settled."""
    outs = sorted(tournament.outs, key=lambda out: (-out.moment, -out.stack))
    ranked = [(out.player, (out.moment, 0, out.stack)) for out in outs]
    if is_decided(tournament):
        # After a deal the places follow its amounts, and between equal amounts the chips.
        deals, stacks = tournament.deals, tournament.deals[-1].stacks if tournament.deals else {}
        worth = {
            name: (-1, sum(deal.amounts.get(name, 0) for deal in deals), stacks.get(name, 0))
            for name in tournament.still_in
        }
        ranked[:0] = sorted(worth.items(), key=lambda pair: pair[1], reverse=True)
    return [[name for name, _ in tied] for _, tied in groupby(ranked, lambda pair: pair[1])]


def bounties(tournament: Tournament) -> tuple[Counter[str], dict[str, int]]:
    """What each has won, and what is on each head. One that nobody took is on "" until the end."""
    plan, won = tournament.plan, Counter[str]()
    heads = Counter(dict.fromkeys(tournament.entrants, plan.bounty))
    # Whoever took a bounty and has since gone out had it on their head by then.
    for out in sorted(tournament.outs, key=lambda out: (out.moment, out.stack)):
        head = heads.pop(out.player, 0)
        heads[""] += 0 if out.by else head
        for name, part in zip(out.by, shared(head, [1] * len(out.by)), strict=True):
            kept = part // 2 if plan.is_progressive and name in heads else 0
            won[name] += part - kept
            if kept:
                heads[name] += kept
    if is_decided(tournament):
        first = _finishers(tournament)[0]
        won.update(dict(zip(first, shared(heads.pop("", 0), [1] * len(first)), strict=True)))
        return won + heads, {}
    return won, dict(heads)


def results(tournament: Tournament) -> dict[str, Result]:
    """Those still in come first, and then the others by their places."""
    if tournament.is_off:
        return {name: Result(None, 0, 0, 0) for name in tournament.entrants}
    finishers, places, won = _finishers(tournament), dict[str, int](), Counter[str]()
    amounts = all_prizes(tournament)
    if deals := tournament.deals:
        dealt = len(deals[0].amounts)
        amounts = [deals[-1].to_play_for, *[0] * (dealt - 1), *amounts[dealt:]]
    above = len(tournament.entrants) - sum(map(len, finishers))
    for tied in finishers:
        parts = shared(sum(amounts[above : above + len(tied)]), [1] * len(tied))
        won.update(dict(zip(tied, parts, strict=True)))
        places |= dict.fromkeys(tied, above + 1)
        above += len(tied)
    for deal in deals:
        won.update(deal.amounts)
    taken = bounties(tournament)[0]
    return {
        name: Result(places.get(name), paid(tournament, name), won[name], taken[name])
        for name in sorted(tournament.entrants, key=lambda name: places.get(name, 0))
    }
