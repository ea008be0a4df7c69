"""A game with no file, in which the dealer says what comes next."""

from collections.abc import Iterator

from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.language.draft import Draft
from dealer.prompts.base import AskingForALine, asks, note, typed
from dealer.view.control import Control
from dealer.view.model import Hint


@asks(ask.FreeText)
class FreeText(AskingForALine[ask.FreeText]):
    takes_any_words = True

    def usual_hints(self) -> list[Hint]:
        steps = typed("b", "a betting round"), typed("s", "the showdown")
        return [*steps, note("or say what is dealt next")]

    def dealers_controls(self) -> Iterator[Control]:
        yield from super().dealers_controls()
        yield Control(does="tell", word="bet", label="Betting round", tone="main")
        yield Control(does="tell", word="show", label="Showdown")
        yield Control(does="tell", form="text", label="Announce", heading="What is dealt next?")

    def read_line(self, draft: Draft, line: str) -> None:
        word = {"b": "bet", "showdown": "show", "s": "show"}.get(line.lower(), line.lower())
        draft.do(ev.Told(word if word in ("bet", "show") else line))
