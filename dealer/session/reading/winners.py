"""Who won, as it is told: all of the pot, or a half, or what is left."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dealer.base.errors import NotUnderstood
from dealer.language import awards
from dealer.language.draft import Draft
from dealer.language.names import out_of_quotes
from dealer.reader.covers import Said
from dealer.reader.line import filled

_HALVES = ("high", "low")


class Won(NamedTuple):
    share: str  # such as high, main, or all; empty for whichever is asked about
    names: tuple[str, ...]


def _won_in(said: Said) -> Iterator[Won]:
    """Its meaning has each share before its winners."""
    share = ""
    for part in (str(filled(each, said.values)) for each in said.meaning.split()):
        if (names := out_of_quotes(part)) or part == "none":
            yield Won(share, tuple(dict.fromkeys(names)))
        else:
            share = part


def _other_half(half: str) -> str:
    return "low" if half == "high" else "high"


def who_won(said: Sequence[Said]) -> list[Won]:
    """Winners who are named for no side take what is left, where that is all of it."""
    told = (won for each in said if not each.meaning.startswith("@") for won in _won_in(each))
    if not (parts := list(dict.fromkeys(told))):
        raise NotUnderstood("Say who wins.")
    shares = sorted(part.share for part in parts)
    plain, others = ([p for p in parts if bool(p.share) == has] for has in (False, True))
    if "other" in shares:
        if shares not in (["high", "other"], ["low", "other"]):
            raise NotUnderstood("Say who takes high, and who takes low.")
        return [
            p._replace(share=_other_half(shares[0])) if p.share == "other" else p for p in parts
        ]
    if not plain or len(parts) == 1:
        return parts
    both, named = {*plain[0].names}, {name for part in others for name in part.names}
    if not plain[1:] and {*_HALVES} <= {*shares} and both == named:
        return others  # "Ann and Bob split, Ann high, Bob low"
    if len(parts) == 2 == len(both) and shares[1] in _HALVES and len(named) == 1 and named < both:
        return [*others, Won(_other_half(shares[1]), (*both - named,))]  # "…, Ann is high"
    if plain[1:] or others != [Won("low", ())]:
        raise NotUnderstood("That names winners twice. Say who chops, or who takes high and low.")
    return taking_all(plain)


def taking_all(won: Sequence[Won]) -> list[Won]:
    return [each._replace(share=each.share or "all") for each in won]


def give(draft: Draft, won: Sequence[Won]) -> None:
    awards.award(draft, [awards.claim_on(draft, *each) for each in won])
