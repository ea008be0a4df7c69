"""Work that a line needs, which a front end may do bit by bit before it sends the line."""

from typing import Protocol

from dealer.language.commands import COMMANDS
from dealer.session.session import Session


class SlowWork(Protocol):
    progress: float

    @property
    def is_done(self) -> bool: ...
    def advance(self, seconds: float) -> None: ...


def slow_work(session: Session, line: str) -> SlowWork | None:
    """None for a line that is answered at once. Sending a line always finishes its work."""
    name, hand = line.strip().partition(" ")[0].lower(), session.night.hand
    is_odds = name in (f"/{each}" for each in ("odds", *COMMANDS["odds"].aliases))
    if not is_odds or not hand or session.preview(line).error:
        return None
    from dealer.odds.in_play import work_for

    work = work_for(hand)
    return None if work.is_done else work
