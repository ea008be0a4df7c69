"""A question whose answer is the name of one player, or of several."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dealer.base.cards import card, rank_plural, say_card
from dealer.base.errors import NotUnderstood, Refused
from dealer.base.text import capital, listed, quoted
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.engine.state.prompts import IN, OUT
from dealer.language import bets
from dealer.language.awards import refuse_stray_bet
from dealer.language.draft import Draft
from dealer.language.names import no_player
from dealer.language.terse.forms import Answers
from dealer.prompts.base import Asking, Question, asks, enter_hint, note, typed
from dealer.reader.covers import Said
from dealer.view.control import Control
from dealer.view.model import Hint

_MOST_TRICKS = 99
_THEIR_NAMES = note("their names"), typed("none")
_A_NAME_OR_NONE = note("a name"), typed("none")
_OR_ALL_WHO_TIED = (note("a name, or all who tied"),)


class _Topic(NamedTuple):
    question: str  # it may take the rank, and words that go by whether low hands count
    hints: tuple[Hint, ...] = ()  # where several may be named
    heading: str = ""  # on a phone
    may_be_nobody: bool = True


_TOPICS = {
    "opens": _Topic("Who opens, with the {best} hand showing?"),
    "brings-in": _Topic("Who brings it in, with the {worst} card?"),
    "opened": _Topic("Who opened{with_openers}?", _A_NAME_OR_NONE),
    "claim": _Topic("Who claims three of a kind or better?", _THEIR_NAMES),
    "in": _Topic(
        "Who is in?", (note("names"), typed("all"), typed("none")), "Who of the others is in?"
    ),
    "discard": _Topic(
        "Who discards {ranks}{from_hole}?",
        (enter_hint("nobody"), note("names, once for each card: ann bob bob")),
        "Tap a name once for each card",
    ),
    "shows-rank": _Topic("Who shows {card}, and must fold?"),
    "victim": _Topic(""),
    "worst": _Topic("Who had the worst hand, and pays?", _OR_ALL_WHO_TIED, may_be_nobody=False),
    "best": _Topic(
        "Everyone is out, so all show. Who had the best hand, and matches the pot?",
        _OR_ALL_WHO_TIED,
        may_be_nobody=False,
    ),
    "has": _Topic("", _THEIR_NAMES),
    "whom": _Topic("Who?", _THEIR_NAMES),
    "reject": _Topic("Who gives it up?"),
    "partner": _Topic(
        "Who are the partners, two by two?", (note("names"),), "Tap them two by two", False
    ),
    "buyer": _Topic("Who buys it?", _A_NAME_OR_NONE),
    "tricks": _Topic(
        "Who took each trick?",
        (note("a name for each trick, or the counts: ann 3 bob 2", "ann 3 bob 2"),),
        "Tap a name once for each trick",
        False,
    ),
    "knocked": _Topic("Who ended it?"),
    "side-show": _Topic("Who lost, and folds?", _A_NAME_OR_NONE),
    "wishes": _Topic("Who wants to?", _THEIR_NAMES),
    "collects": _Topic("Who collects?", _THEIR_NAMES),
    "earns": _Topic(""),
    "rejoins": _Topic("Who comes back in?", _THEIR_NAMES),
}


def _tricks(phrases: Sequence[Said], among: Sequence[str]) -> tuple[str, ...]:
    """`ann ann bob`, `ann 2 bob 1`, or a count for each player. A number is never a seat."""
    named, counts = [s.get("player") for s in phrases], [int(s.get("number", 1)) for s in phrases]
    whose = named if any(named) else among
    if not all(whose) or len(whose) != len(counts) or max(counts) > _MOST_TRICKS:
        raise NotUnderstood(f"Give the tricks of {listed(among)}, or their names.")
    return tuple(name for name, count in zip(whose, counts, strict=True) for _ in range(count))


@asks(ask.WhichPlayers)
class WhichPlayers(Asking[ask.WhichPlayers]):
    def question(self) -> Question:
        prompt, ranks = self.prompt, rank_plural(self.prompt.rank)
        if prompt.player:
            return Question(
                asks="takes a card: from whom?" if prompt.topic == "victim" else "picks whom?"
            )
        is_low = self.hand.game.showdown.for_low or prompt.by_lowest
        text = _TOPICS[prompt.topic].question.format(
            best="lowest" if is_low else "best",
            worst="highest" if is_low else "lowest",
            with_openers=f", with {ranks} or better" if prompt.rank else "",
            ranks=ranks,
            from_hole=" from the hole" if prompt.from_hole else "",
            card=say_card(card(prompt.rank)),
        )
        if prompt.topic == "in" and prompt.unchosen != prompt.among:
            text += f" Still to choose: {listed(prompt.unchosen)}."
        return Question(below=(text,) if text else ())

    def part_of(self, name: str) -> str:
        is_choosing = name in self.prompt.unchosen
        return "In or out? Choose in secret" if is_choosing else super().part_of(name)

    def usual_hints(self) -> list[Hint]:
        prompt = self.prompt
        if prompt.topic == "opens":
            example = f"or a name, then the bets: {prompt.among[-1].lower()} b"
            return [enter_hint(prompt.among[0]), note(example)]
        if not prompt.many:
            return [note("a name")]
        usual = enter_hint(listed(prompt.default or ()) or "nobody"), note("or names")
        return list(_TOPICS[prompt.topic].hints or usual)

    def _naming(self, among: tuple[str, ...]) -> Iterator[Control]:
        prompt, topic = self.prompt, _TOPICS[self.prompt.topic]
        if not prompt.many:
            yield from (Control(does="name", word=name, label=name) for name in among)
            return
        yield Control(
            does="name",
            word="several",
            form="players",
            label="Name them",
            heading=topic.heading,
            tone="main",
            among=among,
            least=2 if prompt.topic == "partner" else 1,
            most=prompt.repeats or len(among),
            repeats=bool(prompt.repeats),
        )
        if topic.may_be_nobody:
            yield Control(does="name", label="Nobody")

    def own_controls(self, name: str) -> Iterator[Control]:
        if name in self.prompt.unchosen:
            for word in IN.word, OUT.word:
                yield Control(
                    does="choose", word=word, label=capital(word), at_once=True, is_secret=True
                )
        elif name == self.prompt.player:
            yield from self._naming(self.prompt.among)

    def dealers_controls(self) -> Iterator[Control]:
        prompt, task = self.prompt, self.hand.progress.task
        if self.is_waved_through and task and task.sealed:
            # No chips hang on it here, and Done would lose the choices of those with phones.
            yield from self._naming(prompt.unchosen)
            return
        yield from super().dealers_controls()
        if not prompt.player and not prompt.is_secret:
            yield from self._naming(prompt.among)

    def enter(self, draft: Draft) -> None:
        if self.prompt.default is None:
            super().enter(draft)
        else:
            draft.do(ev.Named(self.prompt.default))

    def forms(self) -> tuple[str, ...]:
        prompt = self.prompt
        if not prompt.many:
            return ("one-player", "each") if prompt.asks_for_opener else ("one-player",)
        own = {"in": ("own-choice",), "side-show": ("side-show",)}.get(prompt.topic, ())
        return ("tricks",) if prompt.topic == "tricks" else ("players", *own)

    def _refuse_a_bet(self, answers: Answers) -> None:
        form, at = answers.form, answers.next.start
        if not self.prompt.asks_for_opener:
            refuse_stray_bet(answers)
        elif form.slot("action", at) and not form.slot("exact", at):
            does = "opens" if self.prompt.default else "brings it in"
            raise NotUnderstood(f"Name who {does} first, then the bets.")

    def answer(self, draft: Draft, answers: Answers) -> None:
        prompt, said = self.prompt, answers.next
        self._refuse_a_bet(answers)
        if said.group == "each":
            bets.catch_up(draft, *bets.taken_from(answers))
        elif said.group == "one-player":
            self._name_one(draft, answers)
        elif said.group == "own-choice":
            draft.do(ev.Chose(said.get("player"), answers.take().get("in-or-out")))
        elif said.group == "tricks" or said.meaning == "@named":
            draft.do(ev.Named(self._several(draft, answers)))
        else:
            count = {"@everyone": None, "@tie": 1, "@nobody": 0}[answers.take().meaning]
            draft.do(ev.Named(prompt.among[:count]))

    def _name_one(self, draft: Draft, answers: Answers) -> None:
        """After a bring-in the next player acts, unless the line says that it was completed."""
        name = answers.take().get("player")
        draft.do(ev.Named((name,)))
        if isinstance(turn := draft.prompt, ask.Bet) and turn.may_complete == name:
            actions = bets.leading_actions(draft, answers.rest)
            if actions and actions[0].does == "bet" and not actions[0].who:
                answers.go_back()  # so that the bet is read with the name

    def _several(self, draft: Draft, answers: Answers) -> tuple[str, ...]:
        phrases = answers.take_all(answers.next.group)
        if answers.is_unread:
            raise self.not_understood(draft, answers)
        if self.prompt.topic == "tricks":
            return _tricks(phrases, self.prompt.among)
        if answers or not all(said.get("player") for said in phrases):
            raise NotUnderstood("Give only their names, or all, or none.", "answer")
        names = [said.get("player") for said in phrases]
        return tuple(names if self.prompt.repeats else dict.fromkeys(names))

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        if not answers.last:
            self._refuse_a_bet(answers)
        if self.prompt.topic == "tricks":
            word = quoted(answers.name_and_word("name")[1])
            return NotUnderstood(f"{word} is not a player. Type: ann 3 bob 2.")
        if self.prompt.asks_for_opener:
            bets.refuse_a_bad_each(draft, answers)
        return no_player(answers.word, draft.seated)

    def phrases(self) -> tuple[str, ...]:
        return ("who-is-in",) if self.prompt.topic in ("in", "rejoins") else ("who-was-it",)
