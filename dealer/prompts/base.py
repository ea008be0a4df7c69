"""What every kind of prompt has, and what it does if its own file says nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from dealer.base.errors import NotAllowed, NotUnderstood, Refused
from dealer.base.text import quoted
from dealer.engine.state import events as ev
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import WatchFor
from dealer.engine.state.prompts import Prompt
from dealer.language import cards
from dealer.language.draft import Draft
from dealer.language.terse.forms import Answers
from dealer.language.terse.slots import Reader
from dealer.night.state import Night
from dealer.view.control import Control
from dealer.view.model import Hint
from dealer.view.wording import instructions

P = TypeVar("P", bound=Prompt)
A = TypeVar("A", bound="type[Asking[Any]]")
_KINDS: dict[type[Prompt], "type[Asking[Any]]"] = {}


class Question(NamedTuple):
    """What follows the instructions: on their line, on lines below, and last of the player."""

    after: str = ""
    below: tuple[str, ...] = ()
    asks: str = ""  # follows the name
    is_choice: bool = False


def enter_hint(says: str, brief: str | None = None) -> Hint:
    return Hint("Enter", says, "enter", brief)


def typed(text: str, says: str = "", brief: str | None = None) -> Hint:
    return Hint(text, says, "type", brief)


def note(says: str, brief: str | None = None) -> Hint:
    return Hint("", says, "", brief)


def all_in_question(amount: str) -> str:
    return f"That is all your chips: {amount}."


class Asking(Generic[P]):
    """The night's prompt of the moment."""

    takes_any_words = False  # so that it would take a question, or news, for its answer
    # What the night does not know, and its hints go by:
    last_table: Sequence[str] = ()
    clock_runs = True
    with_phones: Collection[str] = ()

    def __init__(self, night: Night, prompt: P) -> None:
        self.night, self.prompt, self.money = night, prompt, night.table.unit.say

    @property
    def hand(self) -> Hand:
        assert self.night.hand
        return self.night.hand

    @property
    def is_optional(self) -> bool:
        """Whether Enter goes on, with nothing entered."""
        return bool(getattr(self.prompt, "optional", False))

    @property
    def is_waved_through(self) -> bool:
        """In bank only, Enter ends any step that the judge has not had to come back to."""
        hand = self.night.hand
        return bool(hand and hand.stakes.brisk and hand.progress.task not in hand.showing.unsaid)

    # Its words

    def question(self) -> Question:
        return Question()

    def lines(self) -> tuple[str, ...]:
        question = self.question()
        return (*instructions.lines(self.prompt.about, self.money, question.after), *question.below)

    def told(self) -> tuple[str, ...]:
        """The lines for those who only look, or tap."""
        question = self.question()
        about = (each for each in self.prompt.about if not isinstance(each, WatchFor))
        return (*instructions.lines(about, self.money, question.after), *question.below)

    def part_of(self, name: str) -> str:
        """Said to one player."""
        return "Your turn" if name == self.prompt.player else ""

    def usual_hints(self) -> list[Hint]:
        return [enter_hint("done")]

    def hints(self) -> list[Hint]:
        usual = self.usual_hints()
        return [enter_hint("done"), *but_enter(usual)] if self.is_waved_through else usual

    def what_to_type(self) -> str:
        """For a message about a line that was not taken, in which Enter is no help."""
        said = " · ".join(each.text for each in but_enter(self.hints()))
        return said.removeprefix("or ").removeprefix("type ") or "nothing but Enter"

    def tip(self) -> str:
        """Something else that could be typed now, where it may well be wanted."""
        return ""

    # Its controls

    def own_controls(self, name: str) -> Iterator[Control]:
        return iter(())

    def dealers_controls(self) -> Iterator[Control]:
        """They never bet or choose for a player."""
        if self.is_waved_through or self.is_optional:
            task = self.hand.progress.task
            question = "Some have not chosen yet." if task and task.sealed else ""
            yield Control(does="done", label="Done", tone="main", confirm=question)

    # Its answers

    def enter(self, draft: Draft) -> None:
        if not self.is_optional:
            raise NotAllowed(f"Enter does nothing here. Type: {self.what_to_type()}.")
        draft.do(ev.Done())

    def wave_through(self, draft: Draft) -> None:
        """Enter, where no bets are kept."""
        draft.do(ev.Done())

    def forms(self) -> tuple[str, ...]:
        """The groups of terse phrases that answer it. A hand may be shown at any step."""
        return ("confirm",)

    def slots(self, draft: Draft) -> Mapping[str, Reader]:
        """Those of its terse phrases that go by what is asked."""
        return {}

    def answer(self, draft: Draft, answers: Answers) -> None:
        """Take the next phrase, or as many as make one answer, and do what they say."""
        cards.lay_down(draft, cards.take_cards(draft, answers))

    def pass_over(self, draft: Draft) -> bool:
        """Go on with no answer, if the line may be for what is asked next; and whether it is."""
        return False

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        """Why the next word is no answer."""
        if answers.name_and_word("owner")[0]:
            return cards.not_understood(draft, answers, "owner")
        rest = quoted(answers.rest)
        return NotUnderstood(f"{rest} is not needed here. Press Enter when this step is done.")

    def phrases(self) -> tuple[str, ...]:
        """The groups of phrases that answer it as the table talks."""
        return ()


class AskingForALine(Asking[P], ABC):
    """One that has no terse forms. It takes a call, the stakes, a plan, or any words at all."""

    @abstractmethod
    def read_line(self, draft: Draft, line: str) -> None: ...


def but_enter(hints: list[Hint]) -> list[Hint]:
    return [each for each in hints if each.does != "enter"]


def asks(kind: type[Prompt]) -> Callable[[A], A]:
    def register(asking: A) -> A:
        _KINDS[kind] = asking
        return asking

    return register


def asking_for(night: Night) -> Asking[Prompt]:
    prompt = night.prompt
    return _KINDS[type(prompt)](night, prompt)


def enter(draft: Draft) -> None:
    if draft.night.hand and draft.night.hand.stakes.brisk:
        asking_for(draft.night).wave_through(draft)
    else:
        asking_for(draft.night).enter(draft)
