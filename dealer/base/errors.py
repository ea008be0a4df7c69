"""The errors that people see, by what a caller can do about each."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

# What would put a refusal right. Each front end has its own words and keys for these.
Remedy = Literal[
    "answer", "answer-or-award", "cards", "suits", "suits-and-fix", "fix", "say-whose", "undo",
    "decide", "two-parts", "cover-call", "cover-raise", "cover-round", "recount", "light",
    "count-leaver", "seat", "stakes", "find-players", "find-rival", "come-back", "cancel", "chop",
    "reopen", "bust", "unbust", "end-tournament", "plan-rebuys", "plan-re-entry",
    "re-enter", "insist", "plan-add-on", "new-night",
]  # fmt: skip

MOST_MEANINGS = 9  # so that one key picks any


class Refused(Exception):
    """Something was not done, and nothing has changed. Raise one of the kinds below."""

    def __init__(self, cause: str = "", remedy: Remedy | None = None, player: str = "") -> None:
        """`player` is the remedy's."""
        super().__init__(cause)
        self.remedy, self.player = remedy, player


class NotUnderstood(Refused):
    """What was typed cannot be read: type it another way."""


class NearMiss(NotUnderstood):
    def __init__(self, cause: str, saying: str) -> None:
        super().__init__(f"{cause} You can say: {saying}")
        self.saying = saying


class NotFound(Refused):
    """No game, player, night or theme has that name."""


class UnknownGame(NotFound):
    """`cause` lacks the advice, which depends on where the game was named."""

    def __init__(self, cause: str, near: str) -> None:
        super().__init__(cause + (near or " `dealer games` lists them."))
        self.cause, self.near = cause, near


class NotAllowed(Refused):
    """It was understood, and the rules or the moment forbid it."""


class TwoMeanings(NotAllowed):
    """The line can be taken in several ways. The next line may pick one by its number."""

    def __init__(self, meanings: Sequence[str]) -> None:
        self.meanings = tuple(meanings[:MOST_MEANINGS])
        numbered = [f"{number}: {each}" for number, each in enumerate(self.meanings, 1)]
        super().__init__(f"Which do you mean? {' · '.join(numbered)}")


class NotYours(NotAllowed):
    """Only the dealer, or another player, may do that."""


class Stale(Refused):
    """The night has moved on since the sender last saw it."""


class OutsideStakes(NotAllowed):
    """Against the table's limits, but possible: the chips may already be in the pot."""


class BadFile(Refused):
    """What a file holds cannot be used.

    `place` is the keys and the entries, from 1, that lead to the fault; `word` is the text at
    fault. With them, or with `line`, a check can point into the file.
    """

    def __init__(
        self, cause: str, *place: str | int, word: str = "", line: int | None = None, file: str = ""
    ) -> None:
        super().__init__(cause)
        self.cause, self.place, self.word, self.line, self.file = cause, place, word, line, file

    @classmethod
    def of(cls, fault: Refused, *place: str | int, file: str = "") -> "BadFile":
        """Any refusal, as a fault further inside a place or a file."""
        bad = fault if isinstance(fault, BadFile) else cls(str(fault))
        bad.place, bad.file = (*place, *bad.place), bad.file or file
        return bad

    @property
    def detail(self) -> str:
        """The message without the file's name."""
        words = [key if isinstance(key, str) else f"entry {key}" for key in self.place]
        if words[1:] and words[0] == "steps" and isinstance(self.place[1], int):
            words[:2] = [f"step {self.place[1]}"]
        return f"{', '.join(words)}: {self.cause}" if words else self.cause

    def __str__(self) -> str:
        return f"{self.file}: {self.detail}" if self.file else self.detail


class NewerFormat(BadFile):
    """A later version of the program wrote it."""


class Damaged(BadFile):
    """A night's file is not as it was written."""


class DiskFault(Refused):
    """A file or a folder cannot be read or written."""


class InUse(DiskFault):
    """Another dealer has the night."""


class Replaced(DiskFault):
    """Something else changed a night's file while it was open."""


class CannotListen(Refused):
    """The night cannot be shared on that address and port."""


@contextmanager
def within(*place: str | int) -> Iterator[None]:
    """Whatever is refused inside is a fault at this place in a file."""
    try:
        yield
    except Refused as fault:
        raise BadFile.of(fault, *place) from None
