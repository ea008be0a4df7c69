"""What a phone sends."""

from typing import Annotated

from msgspec import Meta, Struct

Short = Annotated[str, Meta(max_length=200)]
WholeCard = Annotated[str, Meta(pattern=r"^(?:[2-9TJQKA][cdhs]|\*\*)\Z")]


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    """`control` is the id of one of the sender's controls. The rest is what its form asks for."""

    control: Short
    step: Short = ""
    amount: int = 0
    cards: tuple[tuple[WholeCard, ...], ...] = ()  # for each of the control's slots
    then_done: bool = False  # with those cards, the step is over
    players: tuple[Short, ...] = ()
    text: Short = ""
    twists: Annotated[tuple[Short, ...], Meta(max_length=12)] = ()
    colours: dict[Short, Annotated[int, Meta(ge=0, le=999_999)]] = {}
