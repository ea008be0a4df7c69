"""Counting the chips, and the end of the night."""

import re
from collections.abc import Iterator

from dealer.base.errors import NotAllowed
from dealer.base.text import listed
from dealer.language import counting
from dealer.language.draft import Draft
from dealer.night import prompts as between
from dealer.night.state import Night
from dealer.prompts.base import Asking, Question, asks, note, typed
from dealer.view.control import Control
from dealer.view.model import Hint
from dealer.view.wording.bank import count_is_off


def _count_controls(night: Night, name: str) -> Iterator[Control]:
    if not night.table.stakes.money and name in night.stacks:
        label = "Send my count" if name in night.table.uncounted else "Change my count"
        yield Control(does="count", form="count", label=label, tone="main", at_once=True)


@asks(between.Counting)
class Counting(Asking[between.Counting]):
    def question(self) -> Question:
        others = f" Then {listed(later)}." if (later := self.prompt.waiting[1:]) else ""
        return Question(f"Count the chips.{others}", asks="has how much?")

    def told(self) -> tuple[str, ...]:
        return (f"Still to count their chips: {listed(self.prompt.waiting)}.",)

    def usual_hints(self) -> list[Hint]:
        return [note("an amount, or the chips by colour: 12 white 4 red")]

    def own_controls(self, name: str) -> Iterator[Control]:
        return _count_controls(self.night, name)

    def read_line(self, draft: Draft, line: str) -> bool:
        counting.read_counts(draft, line)
        return True

    def phrases(self) -> tuple[str, ...]:
        return ("counting",)


@asks(between.Over)
class Over(Asking[between.Over]):
    def question(self) -> Question:
        if gap := self.prompt.gap:
            return Question(f"The night is over. {count_is_off(self.money(abs(gap)), gap > 0)}")
        return Question("The night is over. For a new one, quit and open dealer again.")

    def told(self) -> tuple[str, ...]:
        return ("The night is over.",)

    def usual_hints(self) -> list[Hint]:
        if not self.prompt.gap:
            return list(map(typed, ("/settle", "/history", "/undo", "/quit")))
        whose = note("or the name of whoever takes it", "or whose it is")
        return [typed("recount"), typed("share", "it among all"), whose]

    def own_controls(self, name: str) -> Iterator[Control]:
        return _count_controls(self.night, name) if self.prompt.gap else iter(())

    def read_line(self, draft: Draft, line: str) -> bool:
        if not self.prompt.gap:
            raise NotAllowed("The night is over. /undo opens it again.")
        (counting.read_counts if re.search(r"\d", line) else counting.read_gap)(draft, line)
        return True

    def phrases(self) -> tuple[str, ...]:
        return ("counting", "the-gap") if self.prompt.gap else ()
