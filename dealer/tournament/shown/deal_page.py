"""The ways to share out the prizes, as a page."""

from collections.abc import Mapping, Sequence

from dealer.base.rows import Row, columns
from dealer.tournament.model.cents import money_of


def deal_rows(
    names: Sequence[str], stacks: Sequence[int], ways: Mapping[str, Sequence[int]], left: int = 0
) -> list[Row]:
    amounts = zip(names, stacks, ways["icm"], ways["chop"], strict=True)
    lines = [
        [name, f"{chips:,}", *(f"{money_of(each):.2f}" for each in both)]
        for name, chips, *both in amounts
    ]
    kept = [Row(f"{money_of(left)} is left to play for.")] if left else []
    return columns(["", "Chips", "ICM", "Chip chop"], lines) + kept


def chop_warning(chop: Sequence[int], first_prize: int) -> list[str]:
    said = f"A chip chop pays the leader more than first prize, which is {money_of(first_prize)}"
    return [said] if max(chop) > first_prize else []


def deal_advice(left: int, chips_off: int) -> list[Row]:
    leave = f" leave {money_of(left)}" if left else ""
    off = f"That is {abs(chips_off):,} {'more' if chips_off > 0 else 'fewer'} than are in play."
    return [
        *([Row(off, "title")] if chips_off else []),
        Row(""),
        Row(
            "ICM is what each stack would win on average. A chip chop favours big stacks.", "aside"
        ),
        Row(f"To agree: /deal icm{leave} · /deal chop{leave} · /deal even{leave}", "aside"),
        Row(
            "Or give each name and amount after /deal pay. Add leave 20 to play on for 20.", "aside"
        ),
    ]
