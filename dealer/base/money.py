"""Amounts. Inside the program each is a whole number of the smallest chip."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache
from math import gcd

from msgspec import Struct, json

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.phrases import Phrase, Span
from dealer.base.text import counted, quoted

LARGEST = Decimal(10) ** 12
LARGEST_TOTAL = LARGEST * 10**6  # in a file, where many amounts have been added up
MOST_DECIMALS = 4
Number = int | float | Decimal
AMOUNT = r"[$€£]?(?:\d[\d.,]*|[.,]\d+)[¢$€£]?"
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_DECIMAL = re.compile(r"\d+[.,]?\d*|[.,]\d+")


def is_amount(text: str) -> bool:
    return re.fullmatch(AMOUNT, text) is not None


def no_amount(text: str) -> NotUnderstood:
    return NotUnderstood(f"{quoted(text)} is not a number. Type an amount such as 2 or .25.")


def read_amount(text: str) -> Decimal:
    """An amount as people type it.

    >>> [str(read_amount(text)) for text in ("2", ".25", "0,25", "$1", "50¢", "1,000")]
    ['2', '0.25', '0.25', '1', '0.5', '1000']
    """
    text = re.sub(r"(?<=\d)[cC]$", "¢", text.strip())
    if len(text) > 30:
        raise NotUnderstood(f"{quoted(text)} is too long for an amount.")
    if text[:1] in ("-", "−") and is_amount(text[1:]):
        raise NotUnderstood(f"An amount cannot be negative: {quoted(text)}.")
    digits = text.strip("$€£¢")
    if _THOUSANDS.fullmatch(digits):
        digits = digits.replace(",", "")
    elif re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        readings = f"{digits.replace('.', '')} or {digits}0"
        raise NotUnderstood(f"{quoted(text)} can be read in two ways. Type {readings}.")
    if not is_amount(text) or not _DECIMAL.fullmatch(digits):
        raise no_amount(text)
    amount = Decimal(digits.replace(",", ".")) / (100 if text.endswith("¢") else 1)
    if amount > LARGEST:
        raise NotUnderstood(f"{quoted(text)} is too large: the limit is {LARGEST:,}.")
    return amount


def read_cash(text: str) -> Decimal:
    """Real money that changes hands."""
    if not (amount := read_amount(text)) or decimals(amount) > 2:
        raise NotUnderstood("The amount has to be more than 0, in whole cents.")
    return amount


def read_rounding(text: str) -> Decimal:
    """What to round payments to; 0 for not at all."""
    if text.lower() in ("off", "none", "exact"):
        return Decimal(0)
    if not (nearest := read_amount(text)) or decimals(nearest) > MOST_DECIMALS:
        raise NotUnderstood("Round to an amount that is more than 0, such as 1. Or say off.")
    return nearest


def decimals(amount: Decimal) -> int:
    return max(0, -int(amount.normalize().as_tuple().exponent))


def places_for(amounts: Iterable[Decimal]) -> int:
    """How many decimals to print them all with. Never three: 1.125 can be read in two ways."""
    places = max(map(decimals, amounts), default=0)
    return places + places % 2


@cache
def _places_of(chip: Decimal) -> int:
    return places_for([chip])


def signed(amount: Decimal, places: int) -> str:
    return f"{amount:+.{places}f}" if amount else "even"


def json_text(value: object) -> str:
    """On one line, with every digit of every amount."""
    return json.format(
        json.Encoder(enc_hook=str, decimal_format="number").encode(value), indent=0
    ).decode()


def json_number(amount: Decimal) -> Number:
    """It stays a decimal only if a float would not print it as it is."""
    if amount == amount.to_integral_value():
        return int(amount)
    return float(amount) if Decimal(repr(float(amount))) == amount else amount


class Unit(Struct, frozen=True):
    """What the smallest chip is worth: turns typed amounts into chips, and back."""

    chip: Decimal = Decimal(1)

    def __post_init__(self) -> None:
        if not self.chip.is_finite() or self.chip <= 0 or decimals(self.chip) > MOST_DECIMALS:
            raise NotUnderstood(
                "The smallest chip must be 0.0001 or more, with at most four decimals."
            )

    def chips(self, amount: Decimal) -> int:
        whole, rest = divmod(amount, self.chip)
        if rest:
            raise NotAllowed(
                f"{amount:f} cannot be made of chips: the smallest chip is {self.say(1)}."
            )
        return int(whole)

    def refined_for(self, *amounts: Decimal) -> "Unit":
        """The largest chip that makes both this one and these amounts."""
        whole = (int(each * 10**MOST_DECIMALS) for each in (self.chip, *amounts))
        return Unit(Decimal(gcd(*whole)) / 10**MOST_DECIMALS)

    def read(self, text: str) -> int:
        return self.chips(read_amount(text))

    def value(self, chips: int) -> Decimal:
        return self.chip * chips

    def number(self, chips: int) -> Number:
        return json_number(self.value(chips))

    def say(self, chips: int) -> str:
        """
        >>> Unit(Decimal("0.5")).say(3), Unit().say(3)
        ('1.50', '3')
        """
        return Phrase(Span(self._figure(chips), "amount"))

    def shown(self, chips: int) -> Decimal:
        """The amount, with the decimals that it is printed with."""
        return Decimal(self._figure(chips))

    def _figure(self, chips: int) -> str:
        return f"{self.chip * chips:.{_places_of(self.chip)}f}"

    def say_both(self, chips: int) -> str:
        """The amount and, where they differ, the number of chips."""
        return self.say(chips) + (f", {counted(chips, 'chip')}" if self.chip < 1 else "")


ONE_CHIP = Unit()
