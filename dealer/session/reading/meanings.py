"""What each reading of a line would do. One meaning is done, and two are asked about."""

from collections.abc import Callable
from functools import partial

from dealer.base.errors import MOST_MEANINGS, Refused, TwoMeanings
from dealer.base.text import listed
from dealer.language.draft import Draft, PickedMeaning
from dealer.view.wording import lines

Reading = Callable[[Draft], None]


class Meanings:
    """`begin` gives the draft that a reading is tried on."""

    def __init__(self, draft: Draft, begin: Callable[[], Draft]) -> None:
        self._draft, self._begin = draft, begin
        self.sound: list[tuple[Reading, Draft]] = []
        self.refusals: list[tuple[Refused, Draft]] = []
        self._asking: list[tuple[Reading, TwoMeanings]] = []

    def __bool__(self) -> bool:
        return bool(self.sound or self._asking)

    def add(self, reading: Reading) -> None:
        try:
            reading(trial := self._begin())
        except TwoMeanings as question:
            self._asking.append((reading, question))
        except Refused as refusal:
            self.refusals.append((refusal, trial))
        else:
            if all(_outcome(trial) != _outcome(other) for _, other in self.sound):
                self.sound.append((reading, trial))

    def do_the_one_meant(self) -> None:
        if not self.sound:
            raise self._asking[0][1]
        # A reading that has to ask stands for each answer, or the others would win by default.
        while self._asking and len(self.sound) < MOST_MEANINGS:
            reading, question = self._asking.pop()
            for number in range(len(question.meanings)):
                self.add(partial(_supposing, PickedMeaning(question.meanings, number), reading))
        draft, sound = self._draft, self.sound
        meant = draft.pick([_in_brief(trial) for _, trial in sound]) if sound[1:] else 0
        sound[meant][0](draft)


def _supposing(pick: PickedMeaning, reading: Reading, draft: Draft) -> None:
    draft.supposed = [*draft.supposed, pick]
    reading(draft)


def _outcome(draft: Draft) -> object:
    said = None if draft.events else list(map(str, lines.previewed(draft.said, draft.unit)))
    return draft.events, draft.back, draft.request, said


def _in_brief(trial: Draft) -> str:
    said, last = list(lines.previewed(trial.said, trial.unit)), trial.night.last
    if last and trial.closed_a_hand and (winners := last.summary.winners):
        said.append(f"{listed(winners)} {'win' if winners[1:] else 'wins'}")
    return ". ".join(said)[:90]  # the dots are between the choices
