"""What a table calls each hand."""

from dealer.base.cards import ACE, rank_name, rank_plural
from dealer.base.text import spelled, with_article
from dealer.ranking.base import Shape


def high_name(shape: Shape) -> str:
    top = shape.ranks[0]
    match shape.kind:
        case "straight flush" if top == ACE and len(shape.ranks) == 5:
            return "a royal flush"
        case "five of a kind" | "four of a kind" | "three of a kind":
            return f"{shape.kind.split()[0]} {rank_plural(top)}"
        case "full house":
            return f"{rank_plural(top)} full of {rank_plural(shape.ranks[3])}"
        case "two pair":
            return f"two pair, {rank_plural(top)} and {rank_plural(shape.ranks[2])}"
        case "pair":
            return f"a pair of {rank_plural(top)}"
        case "high card":
            return f"{rank_name(top)} high"
    return with_article(f"{rank_name(top)}-high {shape.kind}")


def _top_two(shape: Shape) -> str:
    return "-".join(map(rank_name, shape.ranks[:2]))


def low_name(shape: Shape) -> str:
    if shape.kind != "high card":
        return high_name(shape)
    if len(shape.ranks) == 1:
        return with_article(_top_two(shape))
    if shape.ranks == (5, 4, 3, 2, 1):
        return "five-four low, the wheel"
    return f"{_top_two(shape)} low"


def badugi_name(shape: Shape) -> str:
    if len(shape.ranks) == 4:
        return with_article(f"{_top_two(shape)} badugi")
    return f"a {spelled(len(shape.ranks))}-card {_top_two(shape)}"
