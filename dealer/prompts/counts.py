"""How many cards each player draws."""

import re
from collections.abc import Iterator

from dealer.base.errors import NotUnderstood, Refused
from dealer.base.text import counted, quoted
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.language.draft import Draft
from dealer.language.terse.forms import Answers
from dealer.prompts.base import Asking, Question, asks, enter_hint, note
from dealer.view.control import Control
from dealer.view.model import Hint


@asks(ask.Counts)
class Counts(Asking[ask.Counts]):
    def question(self) -> Question:
        return Question(below=(f"In order: {', '.join(self.prompt.waiting)}",))

    def told(self) -> tuple[str, ...]:
        return super().told()[:-1]

    def usual_hints(self) -> list[Hint]:
        prompt = self.prompt
        counts = (
            max(prompt.least, min(count, prompt.usual_most))
            for count in (3, 1, 0, 2)[: len(prompt.waiting)]
        )
        counts = (prompt.usual_most if prompt.all_or_none and count else count for count in counts)
        how = f"how many each took: {' '.join(map(str, counts))}"
        return [enter_hint("done"), note(f"or {how}")] if prompt.optional else [note(how)]

    def own_controls(self, name: str) -> Iterator[Control]:
        prompt = self.prompt
        if name != prompt.player:
            return
        player = self.hand.player(name)
        held = len(player.cards if prompt.from_up else player.down)
        for count in range(prompt.least, min(prompt.most, held) + 1):
            if not (prompt.all_or_none and 0 < count < prompt.usual_most):
                label = f"Draw {counted(count, 'card')}" if count else "Stand pat"
                yield Control(does="draw", word=str(count), label=label)

    def enter(self, draft: Draft) -> None:
        draft.do(ev.Done())  # the step says why, if it needs the counts

    def forms(self) -> tuple[str, ...]:
        return ("draws",)

    def answer(self, draft: Draft, answers: Answers) -> None:
        said, step = answers.take(), draft.step
        counts: list[str] = []
        for typed in re.split("[,-]", said.get("digits")):
            counts += [typed] if len(typed) == 2 and self.prompt.most >= 10 else typed
        for at, count in enumerate(counts):
            if draft.step != step or not isinstance(prompt := draft.prompt, ask.Counts):
                raise draft.step_is_over(" ".join(counts[at:]))
            draft.do(ev.Drew((not at and said.get("player")) or prompt.waiting[0], int(count)))

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        name, word = answers.name_and_word("owner")
        if word.lower() in ("", "draws", "takes", "stands"):
            return NotUnderstood(f"Say how many {name or self.prompt.waiting[0]} took, such as 2.")
        how = "Type how many each took: 3 1 0 2."
        return NotUnderstood(f"{quoted(word)} is not a number of cards. {how}")

    def phrases(self) -> tuple[str, ...]:
        return ("draw",)
