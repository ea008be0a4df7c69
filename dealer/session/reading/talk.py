"""A line as the phrases that cover it, and doing what those say."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, islice, pairwise

from dealer.base.errors import NotAllowed, NotFound, NotUnderstood, Refused
from dealer.base.text import quoted
from dealer.engine.state import prompts as ask
from dealer.language import calls, sayings
from dealer.language.commands import run_command
from dealer.language.draft import Draft
from dealer.language.table_slots import TableSlots
from dealer.language.words import is_run
from dealer.night.state import Night
from dealer.prompts import asking_for
from dealer.reader.covers import PHRASE, Cover, Said, covers, phrases_in
from dealer.reader.line import Line
from dealer.reader.slips import one_slip_from
from dealer.session.reading import catching_up, groups, mending, questions, rounds
from dealer.session.reading.in_hand import read_tersely

_QUIET = frozenset(("the", "a", "an", "and", "n", "um", "uh", "er"))
_FILLER = ("filler", "talk-filler")
_MOST_WORDS, _MOST_COVERS = 60, 12
# A slip of the finger is forgiven in these, which are too long to be mistaken for other words.
_FORGIVEN = ("checks", "checked", "raises", "raised", "calls", "folds", "everyone", "everybody")


def groups_for(night: Night) -> tuple[list[str], list[str]]:
    """The groups of phrases that answer the step, and those that can be said besides."""
    asking, hand, table = asking_for(night), night.hand, night.table
    own = list(asking.phrases())
    if asking.takes_any_words:
        return [], ["in-a-hand"]
    if isinstance(night.prompt, ask.Bet | ask.UncountedRound):
        own.append("bet")
    besides = ["bank", "table-talk", "question", "oops", "bet-mended"]
    besides += ["tournament"] if table.tournament else []
    besides += ["count"] if table.stakes.bank else []
    if hand:
        besides += ["in-a-hand", "bet", "hands", *(() if hand.game.carry.lives else ["winners"])]
    elif night.last or table.carried:
        besides += ["winners", "bet"]
    return own, [group for group in besides if group not in own]


class Talk:
    def __init__(self, draft: Draft, text: str) -> None:
        self._night, self._text = draft.night, text
        self.is_asked = text.endswith("?")
        self._own, besides = groups_for(draft.night)
        self._groups = ["question"] if self.is_asked else [*self._own, *besides]
        self.readings: list[Callable[[Draft], None]] = []
        self.answers_the_step = False
        self._best: Cover | None = None
        if is_run(text) or text.count(" ") > _MOST_WORDS:
            return
        grammar = sayings.talk()
        slips = partial(one_slip_from, _FORGIVEN, grammar.vocabulary)
        self._line = Line(text.rstrip("?"), grammar, TableSlots(draft.night).readers, _QUIET, slips)
        self._cover(draft)

    def _cover(self, draft: Draft) -> None:
        line = self._line
        found = phrases_in(
            line, [*self._groups, *_FILLER, *(["question-filler"] if self.is_asked else ())]
        )
        # What answers the step is likelier than the same words as news.
        found = [
            s if s.group in self._own or not s.meaning else s._replace(cost=s.cost + 1)
            for s in found
        ]
        found += _calls_after(line, [said for said in found if said.group == "oops"], draft)
        for _, equals in groupby(
            islice(covers(line, found), _MOST_COVERS), lambda cover: cover.cost
        ):
            every = list(equals)
            self._best = self._best or every[0]
            whole = {
                _meant(c): c.said for c in every if not c.unread and _is_whole(c.said, self._night)
            }
            if whole or every[0].unread:
                self.readings = [partial(do, said=said) for said in whole.values()]
                self.answers_the_step = any(
                    s.group in self._own for said in whole.values() for s in said
                )
                return

    def explained(self, refusal: Refused) -> Refused:
        """Which words were not understood, and the nearest thing that can be said."""
        cover, is_vague = self._best, isinstance(refusal, NotUnderstood | NotFound)
        is_vague = is_vague and (self.is_asked or '"' in str(refusal))  # it only quotes a word
        if not cover or not cover.unread or not is_vague or isinstance(refusal, calls.LeftOver):
            return refusal
        line, names = self._line, [seat.name for seat in self._night.table.seated]
        is_terse = all(len(word) < 4 or not word.isalpha() for word in line.words)
        if not self.is_asked and (
            len(line.words) < 3 or is_terse or self._night.prompt.kind in ("stakes", "plan")
        ):
            return refusal
        near = sayings.nearest_saying(self._text, self._groups, names)
        if not near and not self._night.hand and not self.is_asked:
            return refusal
        runs = groupby(enumerate(cover.unread), lambda each: each[1] - each[0])
        spans = [[at for _, at in run] for _, run in runs]
        words = " … ".join(line.typed(span[0], span[-1] + 1) for span in spans)
        tip = f" You can say, for instance: {near}." if near else ""
        return NotUnderstood(
            f"{quoted(words, 60)} is not understood.{tip}",
            None if near or self.is_asked else "answer",
        )


def _calls_after(line: Line, markers: Sequence[Said], draft: Draft) -> list[Said]:
    """As in "no, razz": the rest of the line, if it is a call."""
    size = len(line.words)
    starts = {said.end + (line.words[said.end : said.end + 1] == [","]) for said in markers}
    rests = ((at, line.typed(at, size)) for at in starts if draft.night.hand and at < size)
    return [
        Said(at, size, PHRASE + 2, "call", text)
        for at, text in rests
        if calls.is_a_call(draft, text)
    ]


def _meant(cover: Cover) -> object:
    return tuple((said.group, said.meaning, said.values) for said in cover.said)


def _is_whole(said: Sequence[Said], night: Night) -> bool:
    """Whether these phrases can make a line together."""
    kinds = [each.group for each in said if each.group != "oops"]
    is_mend = len(kinds) < len(said) or "bet-mended" in kinds
    if not kinds or ("question" in kinds and kinds != ["question"]):
        return False
    if any(each.group == "oops" for each in said[len(said) - len(kinds) :]):
        return False
    if "count" in kinds and said[0].meaning != "/end" and night.table.stage != "over":
        return False
    if "bet" in kinds and not night.hand and not is_mend:
        return False
    # A stray amount or word after other news is no bet by whoever is next.
    if any(
        (after.group, after.get("who")) == ("bet", "") and before.group in ("bank", "table-talk")
        for before, after in pairwise(said)
    ):
        return False
    return any(each.meaning != "@terse" for each in said)


def _tidy(said: Said) -> str:
    return " ".join(str(said.filled).split())


def _do_in_order(draft: Draft, said: Sequence[Said]) -> None:
    for group, run in groupby(said, lambda each: each.group):
        phrases = list(run)
        if group == "bet":
            rounds.play(draft, phrases)
        elif group in ("winners", "losers"):
            catching_up.name_winners(draft, " ".join(map(_tidy, phrases)))
        elif group == "hands":
            catching_up.show_hands(draft, phrases)
        elif group == "question":
            questions.answer(draft, phrases[0])
        else:
            for each in phrases:
                _do_one(draft, each)


def _do_one(draft: Draft, said: Said) -> None:
    if draft.request in ("undo", "redo") or (draft.events and said.meaning in ("/undo", "/redo")):
        raise NotAllowed("Take a line back by itself, or say what it should have been.")
    if said.group == "call":
        calls.read_call(draft, said.meaning)
    elif said.meaning.startswith("/"):
        run_command(draft, _tidy(said)[1:])
    elif said.meaning.startswith("@"):
        (groups.INTENTS | catching_up.INTENTS)[said.meaning](draft, said)
    else:
        read_tersely(draft, _tidy(said))


def do(draft: Draft, said: Sequence[Said]) -> None:
    rest = [each for each in said if each.group != "oops"]
    is_mend = len(rest) < len(said) or any(each.group == "bet-mended" for each in rest)
    if is_mend and rest[0].group != "question":
        mending.mend(draft, rest, _do_in_order)
    else:
        _do_in_order(draft, rest)
