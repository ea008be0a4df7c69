"""A night being played. Each intent is checked, tried on a copy, saved, and only then shown."""

import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dealer.base.errors import (
    DiskFault,
    NearMiss,
    NotFound,
    NotUnderstood,
    Refused,
    Stale,
    TwoMeanings,
)
from dealer.books.table_games import TableGames
from dealer.config.library import Library
from dealer.engine.state.notices import Did
from dealer.language.commands import old_debts
from dealer.language.draft import Draft, Held, PickedMeaning
from dealer.language.names import read_names
from dealer.language.opening import Opening
from dealer.night.events import Seated
from dealer.night.state import Night
from dealer.session import refusals
from dealer.session.intents import Intent, Typed, try_intent
from dealer.session.reading.taps import Tap, name_of_hand
from dealer.session.reply import Reply
from dealer.session.stale_intents import still_stands
from dealer.session.teacher import Teacher
from dealer.session.timekeeper import Timekeeper
from dealer.session.window import view
from dealer.storage import saved_nights, unheard
from dealer.storage.journal import Journal
from dealer.storage.night_file import NOTHING, Line, now
from dealer.storage.replay import night_after
from dealer.storage.timeline import Rename, Timeline, line_for, raw
from dealer.storage.unheard import Unheard
from dealer.tournament.model.clock import Clock
from dealer.view.cards import RealCards
from dealer.view.model import View
from dealer.view.viewers import CLOCK, DEALER, Actor
from dealer.view.wording import lines, records

Listener = Callable[[Actor, Reply], None]
_MOST_EARLIER = 30  # changes that a half-typed line can outlast


class _Asked(NamedTuple):
    line: str
    picks: Sequence[PickedMeaning]
    meanings: tuple[str, ...]
    revision: int


class Session:
    """With no path nothing is saved, as in a demo."""

    def __init__(
        self,
        path: Path | None = None,
        library: Library | None = None,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.library = library or Library()
        self._teacher = Teacher(self.library)
        self._planned: Opening | None = None
        self._held: Held | None = None
        self._asked: _Asked | None = None
        self._unheard: list[Unheard] = []  # since the last line that was taken
        self._order = 0  # of the latest line, in this night or any other
        self.with_phones: Callable[[], Collection[str]] = tuple  # sharing says who they are
        self.is_asked_by_a_phone: Callable[[], bool] = bool  # and whether one waits for a yes
        self.turn = threading.RLock()  # held by whoever changes the night, or reads its journal
        self._earlier: deque[Night] = deque(maxlen=_MOST_EARLIER)
        self._listeners: list[Listener] = []
        self._journal = Journal(path) if path else None
        try:
            kept = self._journal
            self.timeline = Timeline(kept.lines, path, started=kept.started) if kept else Timeline()
            self.night = night_after(self.timeline)
            self._timekeeper = Timekeeper(self.timeline.clock, now)
        except BaseException:
            self.close()
            raise
        self._last_table = cache(saved_nights.last_table if path else lambda: None)

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def make_sure_it_is_saved(self) -> str:
        """Another program may have replaced the file. Returns what was done about that."""
        with self.turn:
            return self._journal.make_sure() if self._journal else ""

    # The window

    def view(self, viewer: Actor = DEALER, real_cards: RealCards = None) -> View:
        night = self.night
        last = self._last_table() if night.table.stage == "seating" else None
        return view(
            night,
            viewer,
            colours=self.library.settings.colours,
            last_table=last.regulars if last else (),
            real_cards=real_cards,
            clock=self.clock,
            with_phones=self.with_phones(),
            teaching=self._teacher.teaching(night, self.timeline),
        )

    @property
    def table_games(self) -> TableGames:
        return TableGames(self.library, self.timeline)

    @property
    def warnings(self) -> list[str]:
        if self._journal and self._journal.was_torn:
            return [*self.library.warnings, "The night's last line was cut short, and is dropped."]
        return self.library.warnings

    @property
    def clock(self) -> Clock:
        return self._timekeeper.reading(self.night)

    @property
    def has_clock(self) -> bool:
        return self.night.table.tournament is not None

    @property
    def is_timing(self) -> bool:
        return self.has_clock and self.night.table.stage != "over" and self.clock.is_running

    @property
    def call_in_play(self) -> str | None:
        return self.night.game.title if self.night.game else None

    @property
    def revision(self) -> int:
        return self.night.revision

    @property
    def renames(self) -> tuple[Rename, ...]:
        return self.timeline.renames

    @property
    def path(self) -> Path | None:
        return self.timeline.path

    @property
    def started(self) -> str:
        """When the night's file was begun; empty until something is saved."""
        return self._journal.started if self._journal else ""

    @property
    def is_first_night(self) -> bool:
        return self._last_table() is None

    def last_reply(self) -> Reply:
        """What was said when the night was last left."""
        return Reply(lines.said(self.night.said, self.night.table.unit), self._script(self.night))

    def listen(self, listener: Listener) -> Callable[[], None]:
        """It hears of each change once that is on the disk. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    # The door

    def submit(self, actor: Actor, intent: Intent, revision: int) -> Reply:
        """`revision` is that of the view which the actor was looking at."""
        with self.turn:
            self.tick()
            draft, before = self._draft(), self.night
            typed = intent.line.strip() if isinstance(intent, Typed) else ""
            try:
                intent = self._with_pick(draft, intent)
                self._check_in_time(actor, intent, revision)
                self._try(draft, actor, intent)
                page = draft.page() if draft.page else ()
                if draft.request == "quit" and (mended := self.make_sure_it_is_saved()):
                    draft.say(mended.rstrip("."))
                self._commit(actor, draft)
            except Refused as refusal:
                self._note_refusal(refusal, intent, draft)
                advice = refusals.for_typist(refusal, draft.night) if actor == DEALER else None
                return Reply(refusal=refusal, error=advice or str(refusal))
            if isinstance(intent, Typed):
                self._note_taken(typed)
            said = lines.said(draft.said, draft.unit)
            script = self._script(draft.night) if draft.closed_a_hand else ()
            reply = Reply(
                said,
                script,
                "",
                page,
                draft.request,
                draft.subject,
                is_answer=draft.is_answer,
                is_for_all=draft.is_for_all,
            )
            if self.night is not before or draft.new_clock:
                self._tell(actor, reply)
            return reply

    def _with_pick(self, draft: Draft, intent: Intent) -> Intent:
        """Just after "which do you mean?", a number stands for that line, read in that way."""
        asked = self._asked
        if asked and isinstance(intent, Typed) and intent.line.strip() in self.picks:
            draft.picks = [*asked.picks, PickedMeaning(asked.meanings, int(intent.line) - 1)]
            return Typed(asked.line)
        return intent

    @property
    def picks(self) -> list[str]:
        """The keys that answer "which do you mean?", while it is being asked."""
        asked = self._asked
        is_open = asked and asked.revision == self.revision
        return [str(n + 1) for n in range(len(asked.meanings))] if asked and is_open else []

    def _note_refusal(self, refusal: Refused, intent: Intent, draft: Draft) -> None:
        if not isinstance(intent, Typed) or not intent.line.strip():
            return
        self._asked = None
        if isinstance(refusal, TwoMeanings):
            self._asked = _Asked(intent.line, draft.picks, refusal.meanings, self.revision)
        prompt = self.night.prompt
        if isinstance(refusal, NotUnderstood | NotFound) and self.path and not prompt.is_secret:
            self._unheard.append(Unheard(self.path.stem, prompt.kind, intent.line.strip()[:200]))
            unheard.keep(self._unheard[-1:])

    def _note_taken(self, line: str) -> None:
        self._asked = None
        if self._unheard:
            unheard.keep([replace(each, then=line[:200] or "Enter") for each in self._unheard])
            self._unheard = []

    def tick(self, is_last: bool = False) -> None:
        """Bring the clock up to the present. Whoever runs a tournament calls this every second."""
        with self.turn:
            said = self._timekeeper.advance(self.night)
            if self._timekeeper.is_unsaved(is_last):
                # The next answer will say that the disk is at fault. Time goes on meanwhile.
                with suppress(DiskFault):
                    self._save_clock(CLOCK, self.clock)
            if said:
                self._tell(CLOCK, Reply(said))

    def _save_clock(self, actor: Actor, clock: Clock) -> None:
        self._append(actor, Line(do="clock", clock=raw(clock)))
        self._timekeeper.set(clock)

    def _append(self, actor: Actor, *added: Line) -> None:
        if self._journal and not self._order:
            own = self._journal.lines[-1].order if self._journal.lines else 0
            self._order = max(own, saved_nights.latest_order())
        for number, line in enumerate(added, self.timeline.length + 1):
            self._order = max(self._order + 1, int(1000 * time.time()))
            line.n, line.at, line.order, line.by = number, now(), self._order, actor.signature
        if self._journal:
            self._journal.append(*added)
        for line in added:
            self.timeline.add(line)

    def answer(self, line: str) -> Reply:
        """A line from a dealer who sees the night as it is."""
        with self.turn:
            return self.submit(DEALER, Typed(line), self.night.revision)

    def preview(self, line: str, revision: int | None = None) -> Reply:
        """What a line would do. It gives away no choice that an earlier line sealed."""
        try:
            with self.turn:
                draft = self._draft()
                if revision is not None:
                    self._check_in_time(DEALER, Typed(line), revision)
                self._try(draft, DEALER, self._with_pick(draft, Typed(line)))
        except Refused as refusal:
            error = refusals.for_typist(refusal, draft.night)
            saying = refusal.saying if isinstance(refusal, NearMiss) else ""
            return Reply(refusal=refusal, error=error, instead=saying)
        after = draft.night
        said = lines.previewed(draft.said, draft.unit)
        if lines.shows_others_choices(after.said):
            return Reply(said)
        script = self._script(after) if draft.closed_a_hand else ()
        calls = {name: chips for name, chips in draft.assumed.items() if chips}
        return Reply(
            said,
            script,
            _next_player(draft.before, after),
            (),
            draft.request,
            caution=records.skipped_calls(calls, draft.unit.say),
            instead=draft.instead if calls else "",
            is_answer=draft.is_answer or (bool(draft.page) and not draft.events),
        )

    def name_of_hand(self, actor: Actor, tap: Tap) -> str:
        """Of the cards on a phone, before they are shown."""
        with self.turn:
            return name_of_hand(self._draft(), actor, tap)

    def plan_ahead(self, settings: Mapping[str, str], game: str | None) -> None:
        """Stakes and a first game from the command line, to apply once the players are named."""
        if game or settings:
            self._planned = Opening(settings, game)
            self._planned.check_game(self.library)

    def begin(self, players: str, settings: Mapping[str, str], game: str | None = None) -> None:
        """Seat a new table and call its first game, as one line that cannot be undone."""
        with self.turn:
            draft = self._draft()
            draft.do(Seated(read_names(players)))
            Opening(settings, game).apply(draft)
            self._commit(DEALER, draft, is_opening=True)
            self._tell(DEALER, self.last_reply())

    def _tell(self, actor: Actor, reply: Reply) -> None:
        for listener in list(self._listeners):
            listener(actor, reply)

    def _draft(self, night: Night | None = None) -> Draft:
        night = night or self.night
        draft = Draft(night, self.library, self.timeline, self._last_table, self._held, self.clock)
        draft.with_phones = self.with_phones()
        draft.is_asked_by_a_phone = self.is_asked_by_a_phone()
        return draft

    def _check_in_time(self, actor: Actor, intent: Intent, revision: int) -> None:
        if revision == self.night.revision:
            return

        seen = next((night for night in self._earlier if night.revision == revision), None)
        if not still_stands(actor, intent, self._draft(seen) if seen else None, self._draft()):
            since = "you began that line" if isinstance(intent, Typed) else "then"
            raise Stale(f"The table has moved on since {since}. Look again.")

    def _try(self, draft: Draft, actor: Actor, intent: Intent) -> None:
        try_intent(draft, actor, intent)
        if self._planned and draft.before.table.stage == "seating" and draft.events:
            self._planned.apply(draft)

    def _commit(self, actor: Actor, draft: Draft, is_opening: bool = False) -> None:
        timeline, night = self.timeline, draft.night
        if self._journal and self.night.table.stage == "seating" and draft.events:
            old_debts.greet(draft)
        if draft.slow_part:
            draft.slow_part()
        if draft.new_clock:
            self._save_clock(actor, draft.new_clock)
        # The night is worked out first, so that the journal never holds one that cannot be opened.
        if draft.request in ("undo", "redo"):
            line = Line(do="undo" if draft.request == "undo" else "redo")
            night = night_after(timeline.with_line(line))
            night.said = draft.night.said
        elif draft.events or draft.renamed:
            line = line_for(night, draft.events, draft.closed_a_hand, draft.back)
            line.do, line.renamed = "opening" if is_opening else "answer", draft.renamed
            night.end_line()
        else:
            draft.write_files()
            return
        added = [_with_words(line, night)]
        if first := draft.first_part:
            line.joined = True
            added.insert(0, _with_words(line_for(*first), first.night))
        self._append(actor, *added)
        self._earlier.append(self.night)
        night.revision, self.night = line.n, night
        self._held = None if draft.request or draft.renamed else draft.held
        try:
            draft.write_files()
        except Refused as fault:  # the line itself is saved, and stands
            draft.say(str(fault))

    def _script(self, night: Night) -> list[str]:
        return records.script(night.last, self.library.settings.colours) if night.last else []


def _with_words(line: Line, night: Night) -> Line:
    sealed = lines.said_if_undone(night.said, night.table.unit)
    line.said = raw(lines.said(night.said, night.table.unit))
    line.sealed = raw(sealed) if sealed else NOTHING
    return line


def _next_player(before: Night, after: Night) -> str:
    if not before.hand or not after.hand or before.hand.progress.step != after.hand.progress.step:
        return ""
    named = [each.player for each in after.said[-1:] if isinstance(each, Did)]
    if after.prompt.player in named:
        return ""
    return after.prompt.player or "" if after.prompt.player != before.prompt.player else ""
