"""Text that knows which of its parts are cards, players and amounts.

A `Phrase` is a `str`, so whatever wants only the words takes it as it is. Adding, slicing,
stripping, `fill` and `joined` keep its parts; an f-string keeps only the words.
"""

from collections.abc import Iterable
from string import Formatter
from typing import Literal, Self, SupportsIndex

from msgspec import Struct


class Span(Struct, frozen=True):
    text: str
    kind: Literal["words", "card", "player", "amount"] = "words"
    card: str = ""  # as it is spelled inside, such as Th


class Phrase(str):
    spans: tuple[Span, ...]

    def __new__(cls, *parts: str | Span) -> Self:
        spans = tuple(span for part in parts for span in spans_of(part))
        phrase = super().__new__(cls, "".join(span.text for span in spans))
        phrase.spans = spans
        return phrase

    def __add__(self, other: str) -> "Phrase":
        return Phrase(self, other)

    def __radd__(self, other: str) -> "Phrase":
        return Phrase(other, self)

    def strip(self, chars: str | None = None) -> str:
        return self[len(self) - len(self.lstrip(chars)) : len(self.rstrip(chars))]

    def __getitem__(self, place: SupportsIndex | slice) -> str:
        """Part of a card or a name is only words."""
        if not isinstance(place, slice) or place.step:
            return super().__getitem__(place)
        (start, stop, _), parts = place.indices(len(self)), list[str | Span]()
        for span in self.spans:
            kept = span.text[max(start, 0) : max(stop, 0)]
            parts.append(span if kept == span.text else kept)
            start, stop = start - len(span.text), stop - len(span.text)
        return Phrase(*parts)


def spans_of(text: str | Span) -> tuple[Span, ...]:
    if isinstance(text, Span):
        return (text,)
    return text.spans if isinstance(text, Phrase) else (Span(text),) if text else ()


def joined(between: str, parts: Iterable[str]) -> str:
    every = list(parts)
    if not any(isinstance(part, Phrase) for part in every):
        return between.join(every)
    return Phrase(*[piece for part in every for piece in (between, part)][1:])


def fill(template: str, *values: object, **named: object) -> str:
    """As `str.format`.

    >>> [span.kind for span in spans_of(fill("{} shows {count}", who("Ann"), count=2))]
    ['player', 'words', 'words']
    """
    parts, in_order = [], iter(values)
    for words, field, _, _ in Formatter().parse(template):
        parts.append(words)
        if field is not None:
            value = (
                values[int(field)] if field.isdigit() else named[field] if field else next(in_order)
            )
            parts.append(value if isinstance(value, str) else str(value))
    return Phrase(*parts)


def who(name: str | None) -> str:
    return Phrase(Span(name, "player") if name else "")
