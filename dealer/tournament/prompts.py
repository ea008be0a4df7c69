"""What a tournament asks: its plan, who moves, and who wins a chip race."""

from collections.abc import Iterator

from dealer.base.errors import NotAllowed, NotUnderstood, Refused
from dealer.base.text import counted, spelled
from dealer.language.draft import Draft
from dealer.language.names import no_player
from dealer.language.terse.forms import Answers, read_form
from dealer.night import events as at_table
from dealer.night import prompts as between
from dealer.prompts.base import Asking, AskingForALine, Question, asks, enter_hint, note, typed
from dealer.prompts.calling import Calling
from dealer.prompts.setting_up import SETTING_UP
from dealer.tournament.language import planning, playing
from dealer.tournament.shown.notices import ASKING
from dealer.view.control import Control
from dealer.view.model import Hint

_EXAMPLES = {
    "length": ("2 hours", "90 minutes"),
    "buy-in": ("10", "freeroll"),
    "chips": ("25,100,500,1000",),
    "": ("bank only", "stack 1500", "bounty 5"),
}
_WHEN_OUT = "When somebody is out, type /bust and the name."


@asks(between.Planning)
class Planning(AskingForALine[between.Planning]):
    def question(self) -> Question:
        return Question(ASKING[self.prompt.draft.asking])

    def told(self) -> tuple[str, ...]:
        return SETTING_UP

    def usual_hints(self) -> list[Hint]:
        asked = self.prompt.draft.asking
        return [enter_hint("the usual" if asked else "start"), *map(typed, _EXAMPLES[asked])]

    def enter(self, draft: Draft) -> None:
        planning.read_plan(draft, "")

    def read_line(self, draft: Draft, line: str) -> None:
        planning.read_plan(draft, line)


@asks(between.Running)
class Running(Calling):
    def question(self) -> Question:
        return Question(_WHEN_OUT)

    def told(self) -> tuple[str, ...]:
        return ()

    def usual_hints(self) -> list[Hint]:
        clock = typed("/pause") if self.clock_runs else enter_hint("run the clock")
        return [clock, *map(typed, ("/bust", "/level", "/seats", "/deal"))]

    def dealers_controls(self) -> Iterator[Control]:
        return iter(())

    def enter(self, draft: Draft) -> None:
        if draft.clock.is_running:
            raise NotAllowed(f"The clock is running. {_WHEN_OUT}")
        playing.run_clock(draft)


@asks(between.Moving)
class Moving(Asking[between.Moving]):
    def question(self) -> Question:
        giving, taking, mover = self.prompt.giving, self.prompt.taking, self.prompt.mover
        move = f"{mover} takes the worst seat at" if mover else f"Table {giving} sends a player to"
        asked = f"Who is the next big blind at table {taking if mover else giving}?"
        return Question(f"{move} table {taking}.", (asked,))

    def usual_hints(self) -> list[Hint]:
        return [note("a name or a seat"), typed("draw", "leave it to chance")]

    def enter(self, draft: Draft) -> None:
        raise NotAllowed("Name that player. Or type draw, to leave it to chance.")

    def forms(self) -> tuple[str, ...]:
        return ("moving",)

    def answer(self, draft: Draft, answers: Answers) -> None:
        if named := answers.take().all("who"):
            who = [each.get("player") or int(each.get("number")) for each in named]
            playing.name_mover(draft, who, self.prompt)
        else:
            draft.do(at_table.Reseated())

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        how = "Give one name or seat. Or type draw, to leave it to chance."
        read_form(draft, "moving", answers.form.text, how)
        return NotUnderstood(how)


@asks(between.Racing)
class Racing(Asking[between.Racing]):
    def question(self) -> Question:
        prompt = self.prompt
        race, where = prompt.race, f"Table {prompt.table}: " if prompt.table else ""
        if race.odd is None:
            order = f"In order: {', '.join(prompt.players)}"
            return Question(f"{where}How many odd {race.old}s does each have left?", (order,))
        cards = ", ".join(f"{name} {count}" for name, count in race.cards.items())
        chips = f"{spelled(race.chips_to_win)} {race.new}{'s' if race.chips_to_win > 1 else ''}"
        rule = (
            f"The highest cards win {chips}, one each at most, and nobody is raced out. Who wins?"
        )
        return Question(f"{where}Deal a card face up for each odd chip: {cards}.", (rule,))

    def usual_hints(self) -> list[Hint]:
        if self.prompt.race.odd is None:
            return [note("a number each: 3 0 4"), typed("none")]
        names = counted(self.prompt.race.chips_to_win, "name")
        return [note(names), note("or each name with its best card")]

    def enter(self, draft: Draft) -> None:
        if self.prompt.race.odd is None:
            players = counted(len(self.prompt.players), "player")
            raise NotAllowed(f"Give the odd chips of the {players}, or type none.")
        draft.do(at_table.RaceWon(()))

    def forms(self) -> tuple[str, ...]:
        return ("odd-chips",) if self.prompt.race.odd is None else ("race",)

    def answer(self, draft: Draft, answers: Answers) -> None:
        phrases = answers.take_all(*self.forms())
        if answers:
            raise self.not_understood(draft, answers)
        if self.prompt.race.odd is None:
            draft.do(at_table.OddChipsTold(playing.odd_chips(phrases, self.prompt)))
        else:
            draft.do(at_table.RaceWon(playing.race_winners(phrases, self.prompt)))

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        if self.prompt.race.odd is None:
            return playing.how_to_give_odd_chips(self.prompt)
        return no_player(answers.word, draft.seated)
