"""A ledger's rows as numbers: the net of each, and which are only the totals of others."""

import re
from collections.abc import Iterable
from decimal import Decimal
from itertools import accumulate

from msgspec import Struct

from dealer.base.text import folded, quoted
from dealer.books.ledger_amounts import said
from dealer.books.ledger_table import Table, refusal

_SUM = r"(?:sub ?|grand ?)?totals?|sums?|summe|summa|suma|gesamt|gesamtsumme|totaal|totale|somme"
_FILLER = r"all|of|for|the|overall|table|night|game|net|players?|\d+"
_SUM_WORD = re.compile(rf"\b(?:{_SUM})\b")
_SUM_LABEL = re.compile(rf"(?:(?:{_FILLER}) )*(?:{_SUM})(?: (?:{_FILLER}))*")


class LedgerRow(Struct, frozen=True):
    line: int
    name: str
    player_id: str
    values: dict[int, Decimal]

    def sum(self, columns: Iterable[int]) -> Decimal:
        return sum((self.values.get(column, Decimal(0)) for column in columns), Decimal(0))


def net_of(table: Table, entry: LedgerRow) -> Decimal:
    columns = table.columns
    bought = entry.sum(columns.bought)
    worked_out = entry.sum(columns.cashed) - bought
    if not any(column in entry.values for column in columns.net):
        return worked_out
    stated = entry.sum(columns.net)
    if columns.bought and any(column in entry.values for column in columns.cashed):
        # Poker Now's net knows whether a stack or an escrow still counts after a buy-out.
        cashed = accumulate(entry.sum([column]) for column in columns.cashed)
        if stated + bought not in cashed:
            cause = f"the net is {said(stated)}, but cash-out less buy-in is {said(worked_out)}."
            raise refusal(table.path, entry.line, f"{cause} Correct one of them.")
    return stated


class _Sums:
    """Column sums over a run of rows."""

    def __init__(self) -> None:
        self.rows = 0
        self.values: dict[int, Decimal] = {}

    def add(self, entry: LedgerRow) -> None:
        self.rows += 1
        for column, value in entry.values.items():
            self.values[column] = self.values.get(column, 0) + value

    def match(self, entry: LedgerRow, least: int) -> bool:
        return self.rows >= least and all(
            self.values.get(column, 0) == value for column, value in entry.values.items()
        )


def _words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(name)))


def is_label(name: str) -> bool:
    return _SUM_LABEL.fullmatch(_words(name)) is not None


def without_totals(
    table: Table, entries: list[LedgerRow]
) -> tuple[list[LedgerRow], list[LedgerRow]]:
    """The rows that may be players', and those among them that are labelled like a total.

    A row is dropped only if both its label and its figures say that it is a sum.
    """
    played: list[LedgerRow] = []
    doubtful: list[LedgerRow] = []
    everything, above, section = _Sums(), _Sums(), _Sums()
    for entry in entries:
        if entry.name and not is_label(entry.name):
            everything.add(entry)
    for entry in entries:
        words = _words(entry.name)
        if not entry.name or _SUM_WORD.search(words):
            # A spreadsheet's own subtotals: "Ann Total" under Ann's rows, even if she has one.
            own = bool(played) and words in (f"{_words(played[-1].name)} total", "subtotal")
            spans = (above, section) if played else (everything,)
            is_sum = any(span.match(entry, least=1 if own else 2) for span in spans)
            if is_sum and (own or not entry.name or is_label(entry.name)):
                section = _Sums()
                continue
            if not entry.name:
                if not any(entry.values.values()):
                    continue
                message = "there are amounts but no name. Add the name, or delete the row."
                raise refusal(table.path, entry.line, message)
            if is_sum and entry.sum(table.columns.bought) and not net_of(table, entry):
                cause = f"{quoted(entry.name)} could be a player or the sum of the other rows."
                fix = 'Call a sum just "Total", or give the player another name.'
                raise refusal(table.path, entry.line, f"{cause} {fix}")
            if is_sum or is_label(entry.name):
                doubtful.append(entry)
        played.append(entry)
        above.add(entry)
        section.add(entry)
    return played, doubtful
