"""A line as the phrases that cover it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby, islice, pairwise
from operator import attrgetter

from dealer.base.errors import NearMiss, NotFound, NotUnderstood, Refused
from dealer.base.text import quoted
from dealer.engine.state import prompts as ask
from dealer.language import calling, calls, sayings
from dealer.language.actions import is_run
from dealer.language.draft import Draft
from dealer.language.grammar import word_set
from dealer.language.line_kinds import is_invention
from dealer.language.small_talk import small_talk
from dealer.language.spoken import is_of_an_amount
from dealer.language.table_slots import TableSlots, with_letters_swapped
from dealer.night.state import Night
from dealer.prompts import asking_for
from dealer.reader.covers import PHRASE, Cover, Said, covers, phrases_in
from dealer.reader.line import Line
from dealer.reader.sequels import with_sequels
from dealer.reader.slips import one_letter_short_of, one_slip_from, other_forms
from dealer.session.reading import questions
from dealer.session.reading.doing import ONLY_LEADS, do
from dealer.session.reading.doubts import is_only_talk, is_whole, rebuys_as_bets
from dealer.session.reading.echoes import with_echoes
from dealer.session.reading.mending import SAME_GAME

_QUIET = word_set("the a an and n um uh er really also")
_QUIET_IN_A_QUESTION = _QUIET | word_set(
    "is are was were do does did has have we i you it that this there just still already again"
    " now here really actually even"
)
_OPENS_A_QUESTION = word_set(
    "what whats who whos whose how hows where wheres which why when is are does can could should"
)
_ASKING = word_set(
    "what whats who whos whose how hows where wheres which when show list recap retell size beats"
    " explain remind tell score scores standings counts stacks totals leaderboard read rules"
)
# These ask only at the start of a clause: "is Ann out", and not "Ann is out".
_ASKS_IF_FIRST = word_set(
    "is are am was were do does did has have can could should may would will any anything anyone"
)
_BEFORE_A_CLAUSE = word_set(", . : and but so ok wait hey sorry um uh hmm oh now then on question")
_REQUESTS = ("can you", "could you", "will you", "would you")
_ONLY_ASKS = ("is", "are", "does")
_LOADED = word_set("only but except not nobody no never if unless didnt isnt wasnt would should")
_FILLER = ("filler", "talk-filler", "remark-filler")
_MOST_WORDS, _MOST_COVERS = 60, 40
# A slip of the finger is forgiven in these, which are too long to be mistaken for other words.
_FORGIVEN = word_set(
    "checks checked raises raised calls called folds folded takes draws stands scoops"
    " everyone everybody"
)
_TAKES_BACK = word_set("no wait sorry mean meant oops whoops actually correction")


def groups_for(night: Night) -> tuple[list[str], list[str]]:
    """The groups of phrases that answer the step, and those that can be said besides."""
    asking, hand, table = asking_for(night), night.hand, night.table
    own = list(asking.phrases())
    if asking.takes_any_words:
        return [], ["in-a-hand"]
    if isinstance(night.prompt, ask.Bet | ask.UncountedRound):
        own.append("bet")
    if "winners" in own:
        own.append("at-the-showdown")
    besides = ["bank", "table-talk", "oops", "bet-mended"]
    besides += ["tournament"] if table.tournament else []
    besides += ["counting"] if table.stakes.bank else []
    if hand:
        besides += [
            "in-a-hand",
            "how-far",
            "bet",
            "hands",
            "named-street",
            *(() if hand.game.carry.lives else ["winners"]),
        ]
    else:
        besides += ["between-hands", *(["winners", "bet"] if night.last or table.carried else ())]
    return own, [group for group in besides if group not in own]


def _may_ask(words: Sequence[str]) -> bool:
    return not _ASKING.isdisjoint(words) or any(
        before in _BEFORE_A_CLAUSE and word in _ASKS_IF_FIRST
        for before, word in pairwise([",", *words])
    )


class Talk:
    def __init__(self, draft: Draft, text: str) -> None:
        self._night, self._text, self._slots = (
            draft.night,
            text,
            TableSlots(draft.night, draft.library),
        )
        self.is_asked = text.endswith("?")
        self._own, self._besides = groups_for(draft.night)
        self.readings: list[Callable[[Draft], None]] = []
        self.answers_the_step = False
        self._best: tuple[Line, Cover] | None = None
        if is_run(text) or is_invention(text) or text.count(" ") > _MOST_WORDS:
            return
        line = self._line(_QUIET)
        is_a_mend = line.words[:2] in (["should", "be"], ["should", "have"])
        is_news = is_a_mend or bool(line.words and line.slot("player", 0))
        may_ask = _may_ask(line.words) and not asking_for(draft.night).takes_any_words
        if may_ask and line.words[0] in _ONLY_ASKS and not is_news:
            self.is_asked = True  # so "is razz a stud game" deals nothing
        if self.is_asked or may_ask:
            self._read_question()
        if not self.readings and " ".join(line.words[:2]) in _REQUESTS:
            self.is_asked, self._best = False, None
        elif line.words and line.words[0] in _OPENS_A_QUESTION and not is_news:
            # "Can I have three" is a draw, and no question.
            self._own, self._besides = ["draw"] * ("draw" in self._own), ["table-talk"]
        if not self.readings:
            self._read_news(draft, line)

    def _line(self, quiet: Collection[str]) -> Line:
        grammar, text = sayings.talk(), self._text

        def slips(word: str) -> list[str]:
            near = [","] * (word in (".", ":", "!")) + one_slip_from(
                _FORGIVEN, grammar.vocabulary, word
            )
            if len(word) > 3 and word not in grammar.vocabulary:
                near += grammar.vocabulary.intersection(with_letters_swapped(word))
                near += one_letter_short_of(_FORGIVEN, word)
            return [*near, *other_forms(word)]

        return Line(text.rstrip("?"), grammar, self._slots.readers, quiet, slips)

    def _read_question(self) -> None:
        line = self._line(_QUIET_IN_A_QUESTION)
        found = phrases_in(line, ["question", "question-filler", *_FILLER])
        found += small_talk(line, True)
        self._keep(line, found, lambda said: len(said) == 1)
        self._best = self._best if self.is_asked or self.readings else None
        if self.readings[1:]:
            self.readings = [partial(questions.answer_each, readings=self.readings)]

    def _read_news(self, draft: Draft, line: Line) -> None:
        groups = ["table-talk"] if self.is_asked else [*self._own, *self._besides]
        found = [
            *with_sequels(line, phrases_in(line, [*groups, *_FILLER])),
            *small_talk(line, True),
        ]
        found = [said for said in found if not is_only_talk(line, said)]
        if any(said.group == "remark-filler" for said in found):
            found = [said for said in found if not _is_only_an_amount(line, said)]
        if any(said.meaning == "/end" and not said.start for said in found):
            found = [said for said in found if said.group not in ("bet", "hands")]  # but counts
        # What answers the step is likelier than the same words as news.
        found = [
            s if s.group in self._own or not s.meaning else s._replace(cost=s.cost + 1)
            for s in found
            if not self.is_asked or s.meaning.partition(" ")[0] in ("", "/games")
        ]
        found = [s._replace(group="winners") if s.group == "at-the-showdown" else s for s in found]
        if "bet" in self._own:
            found += rebuys_as_bets(line, found)
        if not self.is_asked and self._besides[1:]:
            found += _untyped_hands(line, found, self._night.table.stakes.money)
        found += _calls_after(line, found, draft)
        self._keep(line, found, partial(is_whole, line, self._night))

    def _keep(
        self, line: Line, found: Sequence[Said], is_sound: Callable[[Sequence[Said]], bool]
    ) -> None:
        """The readings that cost least."""
        for _, equals in groupby(islice(covers(line, found), _MOST_COVERS), attrgetter("cost")):
            every = [_as_put_right(line, cover) for cover in equals]
            every = [cover._replace(said=with_echoes(line, cover.said)) for cover in every]
            self._best = self._best or (line, every[0])
            whole = {_meant(c): c.said for c in every if not c.unread and is_sound(c.said)}
            if whole or every[0].unread:
                self.readings = [partial(do, said=said) for said in whole.values()]
                groups = {each.group for said in whole.values() for each in said}
                self.answers_the_step = not groups.isdisjoint(self._own)
                return

    def explained(self, refusal: Refused) -> Refused:
        """Which words were not understood, and the nearest thing that can be said."""
        is_vague = isinstance(refusal, NotUnderstood | NotFound)
        if not self._best or not is_vague or isinstance(refusal, calls.LeftOver):
            return refusal
        (line, cover), night = self._best, self._night
        if line.words[:1] == ["each"]:  # a terse form, whose own refusal says more
            return refusal
        if not cover.unread or (night.prompt.kind in ("stakes", "plan") and not self.is_asked):
            return refusal
        is_question = self.is_asked or line.words[0] in _OPENS_A_QUESTION
        groups = ["question"] if is_question else [*self._own, *self._besides, "catching-up"]
        near = _what_is_clear(line, cover, night) or sayings.nearest_saying(
            self._text, groups, [seat.name for seat in night.table.seated]
        )
        is_begun = len(self._text) > 3 and near.lower().startswith(self._text.lower())
        is_prose = line.words[2:] and any(word[3:] and word.isalpha() for word in line.words)
        if not (is_begun or self.is_asked or (is_prose and (near or night.hand))):
            return refusal
        runs = groupby(enumerate(cover.unread), lambda each: each[1] - each[0])
        spans = [[at for _, at in run] for _, run in runs]
        words = " … ".join(line.typed(span[0], span[-1] + 1) for span in spans)
        cause = f"{quoted(words, 60)} is not understood."
        if near:
            return NearMiss(cause, near)
        return NotUnderstood(cause, None if self.is_asked else "answer")


def _as_put_right(line: Line, cover: Cover) -> Cover:
    """In "Ann wins, no sorry, Bob wins", the last phrase takes the place of the first."""
    if len(cover.said) < 3:
        return cover
    first, *between, last = cover.said
    same = {"winners": "half", "bet": "who", "draw": "who", "bank": "player"}.get(first.group)
    if (
        same
        and (first.group, first.meaning) == (last.group, last.meaning)
        and first.all(same) == last.all(same)
        and (first.get(same) or same == "half")
        and all(each.group == "oops" for each in between)
        and len(_TAKES_BACK.intersection(line.words[first.end : last.start])) > 1
    ):
        return cover._replace(said=(last,))
    return cover


def _what_is_clear(line: Line, cover: Cover, night: Night) -> str:
    """The phrases that were understood, if the other words cannot turn them about."""
    stand = [said for said in cover.said if said.group]
    for at in cover.unread:
        is_a_fact = line.slot("player", at) or line.slot("whose", at) or line.slot("amount", at)
        is_loaded = line.words[at] in _LOADED or line.words[at + 1 : at + 2] == ["but"]
        if is_a_fact or line.slot("suit", at) or is_loaded:
            return ""
    if not stand or not is_whole(line, night, stand):
        return ""
    return ", ".join(line.typed(said.start, said.end) for said in stand)


def _is_only_an_amount(line: Line, said: Said) -> bool:
    words = line.words[said.start : said.end]
    return said.meaning in ("@bet", "@draw") and all(map(is_of_an_amount, words))


def _untyped_hands(line: Line, found: Sequence[Said], keeps_bets: bool) -> list[Said]:
    """With a winner in the line, "put in" is about the whole hand, and not this round."""
    shares = [s for s in phrases_in(line, ["shares"]) if keeps_bets or s.get("game-name")]
    if not any(said.meaning for said in shares):
        return []
    has_winners = any(said.group == "winners" for said in found)
    winners = [] if has_winners else phrases_in(line, ["winners"])
    if not (has_winners or winners or any(said.get("winner") for said in shares)):
        return []
    return [said._replace(cost=said.cost - 1) for said in shares] + winners


def _calls_after(line: Line, found: Sequence[Said], draft: Draft) -> Iterator[Said]:
    """As in "no, razz", or "we're on to razz now": the rest of the line, if it is a call."""
    size = end = len(line.words)
    if line.words[-2:-1] == ["not"] and line.words[-1].isdigit():
        end -= 2  # "two card guts, not three"
    for at in (at for at, word in enumerate(line.words[:-1]) if word == "not"):
        if any(game.end == size for game in line.slot("this-game", at + 1)):
            end = at - (line.words[at - 1] == ",")  # "baseball, not train"
    if draft.night.hand:
        markers = [s for s in found if s.group == "oops" or s.meaning in ONLY_LEADS]
    else:
        markers = [s for s in found if s.meaning == "@now-playing" and s.start]
        markers = markers if any(s.group == "bank" and not s.start for s in found) else []
    for said in markers:
        at = said.end + (line.words[said.end : said.end + 1] in ([","], ["."]))
        text, group = line.typed(at, end), "call" if said.group == "oops" else "next-call"
        if line.words[said.start : at] == ["no"]:
            continue  # "no guts"
        if text and calling.is_a_call(draft, text):
            yield Said(at, size, PHRASE + 2, group, text)
        elif text and said.meaning == "@forgot" and _changes_the_game(draft, SAME_GAME + text):
            yield Said(at, size, PHRASE + 2, group, SAME_GAME + text)


def _changes_the_game(draft: Draft, text: str) -> bool:
    with suppress(Refused):
        return [calling.hear_at(draft.trial(), text).call] != draft.night.table.recent[:1]
    return False


def _meant(cover: Cover) -> object:
    return tuple((said.group, said.meaning, said.values) for said in cover.said)
