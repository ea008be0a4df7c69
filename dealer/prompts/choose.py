"""A player's choice among a few words or cards."""

from collections.abc import Iterator, Mapping

from dealer.base.errors import NotAllowed, NotUnderstood, Refused
from dealer.base.text import capital, listed
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.engine.state.prompts import Choice
from dealer.language import choices as choosing
from dealer.language.draft import Draft
from dealer.language.said_settings import read_wild_cards
from dealer.language.terse.forms import Answers
from dealer.language.terse.slots import Reader
from dealer.prompts.base import (
    Asking,
    Question,
    all_in_question,
    asks,
    enter_hint,
    note,
    typed,
)
from dealer.view.control import Control
from dealer.view.model import Hint, Sentence
from dealer.view.wording import choices
from dealer.view.wording.choices import letter

_QUESTIONS = {
    "holds": Question(),
    "roll": Question(below=("What was rolled?",)),
    "wild": Question(below=("Which rank did they make wild?",)),
    "own-wild": Question(asks="has which rank wild? Give each, and then none."),
    "rank": Question(asks="calls which rank?"),
    "wishes": Question(asks="wants to?"),
}


@asks(ask.Choose)
class Choose(Asking[ask.Choose]):
    def _label(self, choice: Choice) -> str:
        return choices.label(self.prompt.topic, choice, self.money)

    def question(self) -> Question:
        prompt = self.prompt
        if prompt.topic == "ending":
            return Question(asks=f"knocked, or has {prompt.choices[1].word}?")
        if prompt.topic in _QUESTIONS:
            return _QUESTIONS[prompt.topic]
        return Question(is_choice=True, asks=listed(map(self._label, prompt.choices), "or"))

    def part_of(self, name: str) -> str:
        return "Declare, in secret" if self.prompt.sealed else super().part_of(name)

    def usual_hints(self) -> list[Hint]:
        prompt = self.prompt
        if prompt.topic in ("wild", "own-wild"):
            return [note("the rank, such as 7"), typed("none")]
        if prompt.topic in ("roll", "rank") or (prompt.topic == "decide" and prompt.choices[10:]):
            return [note(f"{prompt.choices[0].word} to {prompt.choices[-1].word}")]
        hints = []
        for choice in prompt.choices:
            key, label = letter(prompt.topic, choice), self._label(choice)
            hints.append(typed(key, label, choice.word) if key else typed(label))
            if choice.word == prompt.default and prompt.player not in self.with_phones:
                # Enter answers for everyone who is still to choose.
                hints.insert(0, enter_hint(f"all: {label}" if prompt.after else label, label))
        return [enter_hint("done"), *hints] if prompt.optional and not prompt.default else hints

    def own_controls(self, name: str) -> Iterator[Control]:
        prompt = self.prompt
        has_turn = name == prompt.player or (prompt.sealed and name in prompt.after)
        for choice in prompt.choices if has_turn else ():
            stack = self.money(self.hand.player(name).stack)
            yield Control(
                does="choose",
                word=choice.word,
                label=Sentence(capital(self._label(choice))),
                tone="risky" if choice.word == "fold" else "plain",
                confirm=all_in_question(stack) if choice.all_in else "",
                at_once=prompt.is_secret,
                is_secret=prompt.is_secret,
            )

    def enter(self, draft: Draft) -> None:
        prompt = self.prompt
        if prompt.optional and prompt.default is None:
            draft.do(ev.Done())
            return
        step, turn = draft.step, draft.prompt
        if not prompt.default:
            is_fact = prompt.topic in ("roll", "holds")
            cause = "This needs an answer" if is_fact else f"{prompt.player} has to choose"
            raise NotAllowed(f"{cause}. Type {self.what_to_type()}.")
        if prompt.player in draft.with_phones:
            how = self.what_to_type()
            raise NotAllowed(
                f"{prompt.player} has a phone to choose on. To say it here, type {how}."
            )
        while isinstance(turn, ask.Choose) and turn.default and draft.step == step:
            if turn.player in draft.with_phones:
                return
            draft.do(ev.Chose(turn.player or "", turn.default))
            turn = draft.prompt

    def forms(self) -> tuple[str, ...]:
        if self.prompt.topic == "wild":
            return "choice", "wild"
        return ("in-secret",) if self.prompt.sealed else ("choice",)

    def slots(self, draft: Draft) -> Mapping[str, Reader]:
        return choosing.slots(self.prompt)

    def answer(self, draft: Draft, answers: Answers) -> None:
        if self.prompt.sealed:
            phrases = answers.take_all("in-secret")
            if answers.is_unread:
                raise self.not_understood(draft, answers)
            choosing.choose_in_any_order(draft, phrases, self.prompt)
        elif self.prompt.topic == "wild" and not answers.next.get("player"):
            draft.do(ev.MadeWild(read_wild_cards(answers.rest)))
            answers.take_all("choice", "wild")
        else:
            said = answers.take()
            name = said.get("player")
            is_skipped_to = name and said.meaning != "@jump"
            turn = choosing.skip_to(draft, name, self.prompt) if is_skipped_to else self.prompt
            if said.meaning != "@later":
                choosing.choose(draft, said.get("choices"), name)
            elif turn.choices != self.prompt.choices:
                answers.go_back()  # the word may be one of that player's choices
            else:
                raise NotUnderstood(f"Say what {name} does.", "answer")

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        name, word = answers.name_and_word("actor")
        if name:
            return NotUnderstood(f"Say what {name} does.", "answer")
        return choosing.not_open(word, self.prompt)

    def phrases(self) -> tuple[str, ...]:
        return ("choose",)
