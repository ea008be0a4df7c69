"""Cards that have come face up, to be named."""

from collections.abc import Iterator

from dealer.base.errors import NotUnderstood, Refused
from dealer.base.phrases import fill, who
from dealer.base.text import capital, counted, listed
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.engine.state.instructions import ToBeat, WatchFor
from dealer.language import cards, rows
from dealer.language.draft import Draft
from dealer.language.terse.forms import Answers
from dealer.prompts.base import Asking, Question, asks, enter_hint, note, typed
from dealer.view.control import Control, Slots
from dealer.view.model import Hint
from dealer.view.wording.instructions import to_enter, want_name


def card_controls(prompt: ask.Cards) -> Iterator[Control]:
    in_part = prompt.topic == "chase"
    watched = next((each for each in prompt.about if isinstance(each, WatchFor)), None)
    yield Control(
        does="cards",
        form="cards",
        label="Enter cards",
        tone="plain" if prompt.optional else "main",
        is_open=not prompt.optional or not prompt.wants[0].player or bool(watched),
        heading=to_enter(watched) if watched else "",
        slots=tuple(
            Slots(capital(want_name(want)), 1 if in_part else len(want.cards), len(want.cards))
            for want in prompt.wants
        ),
    )
    if in_part:
        yield Control(does="choose", word="ahead", label="Ahead")
        yield Control(does="choose", word="out", label="Out of cards")


@asks(ask.Cards)
class Cards(Asking[ask.Cards]):
    def question(self) -> Question:
        prompt = self.prompt
        want = prompt.wants[0]
        match prompt.topic:
            case "follow":
                return Question(below=(fill("What is {}'s up card?", who(prompt.for_player)),))
            case "chase" if any(isinstance(each, ToBeat) for each in prompt.about):
                return Question(asks=f"turns cards until ahead: {len(want.cards)} left")
            case "chase":
                return Question(asks="turns one card.")
            case "offers":
                what = fill("{}'s card", who(want.player)) if want.player else want_name(want)
                return Question(below=(fill("Turn {}.", what),))
            case "rows" if want.player:
                return Question(
                    asks=f"shows: type {len(want.cards)} cards, row by row from the front"
                )
            case "rows":
                return Question(below=(f"Type {listed(map(want_name, prompt.wants))}.",))
            case "wager":
                return Question(fill("Turn {} for {}.", want_name(want), who(prompt.for_player)))
        return Question()

    def usual_hints(self) -> list[Hint]:
        prompt = self.prompt
        wants = prompt.wants
        typing = f"type {counted(sum(len(want.cards) for want in wants), 'card')}"
        match prompt.topic:
            case "chase":
                return [
                    note("the cards turned: kd 10h"),
                    note("or just"),
                    typed("ahead"),
                    typed("out"),
                ]
            case "rows":
                return [note("the cards"), note("or the points: ann 6 bob -6", "or ann 6 bob -6")]
            case "follow":
                return [note("its rank: 7")]
            case "wager" if wants[0].place == "posts":
                return [note("their ranks: k 4"), note("or just: won 2, lost 2, post 2, pass")]
            case "wager":
                return [note("its rank: 9")]
            case "offers" if prompt.optional:
                return [enter_hint("go on without cards"), note(f"or {typing}")]
        typing = f"or {typing}" if prompt.optional else typing
        each = f"{typing}: {', '.join(map(want_name, wants))}"
        more = note(each, f"{typing}, {wants[0].player} first") if wants[0].player else note(typing)
        return [enter_hint("done"), more] if prompt.optional else [more]

    def own_controls(self, name: str) -> Iterator[Control]:
        return card_controls(self.prompt) if name == self.prompt.player else iter(())

    def dealers_controls(self) -> Iterator[Control]:
        yield from super().dealers_controls()
        yield from card_controls(self.prompt)

    def enter(self, draft: Draft) -> None:
        draft.do(ev.Done())  # the step says why, if it needs the cards

    def forms(self) -> tuple[str, ...]:
        topic = self.prompt.topic
        if topic in ("rows", "offers"):
            return (topic,)
        return ("cards", topic) if topic in ("chase", "wager") else ("cards",)

    def answer(self, draft: Draft, answers: Answers) -> None:
        prompt = self.prompt
        said = answers.take() if prompt.topic == "offers" else cards.take_cards(draft, answers)
        if said.group == "chase":
            draft.do(ev.Chose(prompt.wants[0].player, said.get("outcome")))
        elif said.group == "wager":
            cards.settle_wager(draft, said, prompt)
        elif said.meaning == "@points":
            rows.score(draft, said)
        elif said.meaning == "@rows":
            rows.set_rows(draft, said, prompt)
        else:
            cards.reveal(draft, said, prompt)

    def pass_over(self, draft: Draft) -> bool:
        if self.prompt.topic != "offers":
            return False
        step = draft.step
        draft.do(ev.Done())
        return isinstance(draft.prompt, ask.Choose) and draft.step == step

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        form, at = answers.form, answers.next.start
        if self.prompt.topic == "rows" and (form.words[at] == "points" or "-" in form.words[at:]):
            return rows.no_points(draft)
        if self.prompt.topic == "rows" and not answers.name_and_word()[1]:
            return NotUnderstood("Type the cards, or the points: ann 6 bob -6.")
        return cards.not_understood(draft, answers)

    def phrases(self) -> tuple[str, ...]:
        return "board", "named-street"
