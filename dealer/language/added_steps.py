"""Steps that a call adds. A dealer often names one, and then says how it goes."""

from dealer.reader.sequels import PLACES

_THE_END = {"at:end", "after:last-card", "after:river", "after:last-bet"}


def _parts(step: str) -> tuple[str, dict[str, str]]:
    """Its kind, and its details by name. Any place is under "at"."""
    kind, *details = step.split()
    names = (each.partition(":")[0] for each in details)
    return kind, {"at" if n in PLACES else n: d for n, d in zip(names, details, strict=True)}


def _agree(one: str, other: str) -> bool:
    return one == other or {one, other} <= _THE_END


def as_one(step: str, earlier: str) -> str:
    """The two together, if they are of one kind and differ in nothing; or else empty."""
    (kind, details), (first_kind, first) = _parts(step), _parts(earlier)
    is_spelled_out = earlier == "draw" and kind == "swap" and {*details} == {"cards", "at"}
    if not (kind == first_kind or is_spelled_out) or "another" in first | details:
        return ""
    if first and "at" in details and "at" not in first:
        return ""  # "pass two, and pass two after the draw"
    if not all(_agree(first[name], details[name]) for name in first.keys() & details.keys()):
        return ""
    return " ".join([first_kind, *(first | details).values()])


def may_be_one(step: str, earlier: str) -> bool:
    """Alike, and not each given a place of its own. To swap for nothing is also to draw."""
    (kind, details), (first_kind, first) = _parts(step), _parts(earlier)
    kinds, both = {kind, first_kind}, first | details
    if kinds == {"draw", "swap"}:
        swap = details if kind == "swap" else first
        is_free = swap.get("price", "price:0") == "price:0"
        return is_free and ("draw" in (step, earlier) or "at" not in swap)
    if "another" in both or step == earlier or not (len(kinds) == 1 or kinds == {"swap", "buy"}):
        return False
    return "at" not in first or "at" not in details or _agree(first["at"], details["at"])


def each_its_own(steps: str) -> str:
    """Of several discards, only the first can be the one that the game has anyway."""
    later = [step for step in steps.split(";") if step.startswith("discard")][1:]
    return ";".join(
        f"{step} another:yes" if step in later and "another:" not in step else step
        for step in steps.split(";")
    )
