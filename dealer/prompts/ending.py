"""Counting the chips, and the end of the night."""

from collections.abc import Iterator, Mapping

from dealer.base.errors import NotAllowed, NotUnderstood, Refused
from dealer.base.money import no_amount
from dealer.base.text import listed, quoted
from dealer.engine.state import events as ev
from dealer.language import counting
from dealer.language.draft import Draft
from dealer.language.names import no_player
from dealer.language.terse.forms import Answers, read_form
from dealer.language.terse.slots import Reader
from dealer.night import prompts as between
from dealer.night.state import Night
from dealer.prompts.base import Asking, P, Question, asks, note, typed
from dealer.view.control import Control
from dealer.view.model import Hint
from dealer.view.wording.bank import count_is_off


def _count_controls(night: Night, name: str) -> Iterator[Control]:
    if not night.table.stakes.money and name in night.stacks:
        label = "Send my count" if name in night.table.uncounted else "Change my count"
        yield Control(does="count", form="count", label=label, tone="main", at_once=True)


class _OfCounts(Asking[P]):
    def forms(self) -> tuple[str, ...]:
        return ("counts",)

    def slots(self, draft: Draft) -> Mapping[str, Reader]:
        return counting.slots(draft)

    def answer(self, draft: Draft, answers: Answers) -> None:
        """Each count is the named player's, or else that of the next who is still to be counted."""
        while answers and answers.next.group == "counts":
            waiting = draft.night.table.uncounted
            if not waiting and not answers.next.get("player"):
                raise NotAllowed(f"Everybody is counted before {quoted(answers.rest)}.")
            said = answers.take()
            name = said.get("player") or waiting[0]
            draft.do(ev.Recounted(name, counting.count_in(draft, said)))

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        name, word = answers.name_and_word("owner")
        if word.lower() in ("", "has"):
            return NotUnderstood(f"Say what {name or 'each'} has, such as {self.money(20)}.")
        return no_amount(word)


@asks(between.Counting)
class Counting(_OfCounts[between.Counting]):
    def question(self) -> Question:
        others = f" Then {listed(later)}." if (later := self.prompt.waiting[1:]) else ""
        return Question(f"Count the chips.{others}", asks="has how much?")

    def told(self) -> tuple[str, ...]:
        return (f"Still to count their chips: {listed(self.prompt.waiting)}.",)

    def usual_hints(self) -> list[Hint]:
        return [note("an amount, or the chips by colour: 12 white 4 red")]

    def own_controls(self, name: str) -> Iterator[Control]:
        return _count_controls(self.night, name)

    def phrases(self) -> tuple[str, ...]:
        return ("counting",)


@asks(between.Over)
class Over(_OfCounts[between.Over]):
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

    def forms(self) -> tuple[str, ...]:
        return ("counts", "gap") if self.prompt.gap else ()

    def answer(self, draft: Draft, answers: Answers) -> None:
        if answers.next.group == "gap":
            counting.settle_gap(draft, answers.take())
        else:
            super().answer(draft, answers)

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        if not self.prompt.gap:
            return NotAllowed("The night is over. /undo opens it again.")
        name, word = answers.name_and_word("anyone")
        if any(map(str.isdigit, answers.form.text)):
            return (
                super().not_understood(draft, answers) if name else no_player(word, draft.everyone)
            )
        read_form(draft, "gap", answers.rest, among=draft.everyone, more=self.slots(draft))
        return no_player(word, draft.everyone)

    def phrases(self) -> tuple[str, ...]:
        return ("counting", "the-gap") if self.prompt.gap else ()
