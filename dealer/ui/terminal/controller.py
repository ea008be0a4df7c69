"""What changes the screen's state: a line that is entered, a lesson, and news from elsewhere."""

import math

from textual.widgets import Input

from dealer.base.errors import NotAllowed, Refused
from dealer.base.rows import Row
from dealer.session.intents import Typed
from dealer.session.session import Session
from dealer.session.slow_work import SlowWork, slow_work
from dealer.ui.broadcast import Broadcast
from dealer.ui.news import News
from dealer.ui.terminal.lessons import Lesson, Practice, Watch
from dealer.ui.terminal.state import ScreenState
from dealer.view.viewers import DEALER

_REACTION = 0.25  # seconds: nobody answers what they see sooner


class Controller(ScreenState):
    def __init__(self, line: Input, session: Session, broadcast: Broadcast) -> None:
        super().__init__(line, session, broadcast)
        self.waiting: tuple[str, SlowWork] | None = None  # a line, until its work is done
        self.recalled = 0  # how far back the arrows have gone among the earlier lines
        self._inviting = self._before_lesson = ""
        self._seen, self._overtaken_at = session.revision, -math.inf

    def catch_up(self, now: float) -> None:
        """Somebody else may have changed the night. Whatever is being typed stays."""
        if self._seen == self.own.revision:
            return
        is_half_typed = self._before_lesson if self.lesson else self.text or self.pasted
        if is_half_typed and self.begun is None:
            self.begun = self._seen
        if self.lesson:
            self._seen = self.own.revision
            return
        self.stop_work()
        self.refresh_view()
        self.said, self._seen, self._overtaken_at = self.view.said, self.view.revision, now
        self.clock_has_rung = False
        if self.view.hand and not self.looking_up:
            self.chosen, self.wants_picker = None, False

    def keep_time(self) -> bool:
        """Whether the clock looks different. It never moves past a change that is still to meet."""
        if self.lesson or not (was := self.view.tournament):
            return False
        view = self.own.view()
        if view.revision != self._seen or not (now := view.tournament):
            return False
        has_moved = (now.figure, now.state, now.title) != (was.figure, was.state, was.title)
        if has_moved:
            self._take_view(view)
        return has_moved

    def is_too_quick(self, now: float) -> bool:
        """A bare Enter so soon after a phone's action was meant for the prompt before it."""
        is_bare = not self.text and not self.looking_up and not self.lesson
        return is_bare and now - self._overtaken_at < _REACTION

    def hear(self, news: News) -> None:
        if news.kind == "warning":
            self.error = news.text
        elif news.kind in ("joined", "answered", "clock"):
            self.said = [news.text]
            self.clock_has_rung |= news.kind == "clock"
        self.questions = self.broadcast.questions()
        self.invite(self._inviting if self.invitation else "")

    def invite(self, request: str) -> None:
        self._inviting, self.invitation = request, self.broadcast.invitation(request)

    def edited(self) -> None:
        self.chosen, self.error, self.refused_line, self.recalled = None, "", "", 0
        keeps_page = self.waiting or self.view.prompt.kind == "plan"
        self.page, self.answered = self.page if keeps_page else (), False
        if not self.looking_up:
            self.invitation = None
            self.begun = self.begun if self.text or self.lesson else None

    def enter(self, line: str) -> None:
        if self.lesson and self.lesson.is_over and not line.startswith("/"):
            self.leave_lesson()
        elif not self.lesson and (work := slow_work(self.own, line)):
            self.waiting, self.error = (line, work), ""
        else:
            is_a_pick = self.refused_line and line in self.session.picks
            meant = self.refused_line if is_a_pick else line
            self.send(line, is_typed=True)
            self.refused_line, self.is_repeating = meant if self.error else "", False

    def enter_pasted(self) -> None:
        lines, self.pasted = self.pasted, []
        for number, line in enumerate(lines, 1):
            self.send(line, is_typed=True)
            if self.error:
                self.error = f"The paste stopped at line {number} of {len(lines)}. {self.error}"
                self.refused_line = line
            if self.error or self.quitting:
                return

    def follow_work(self) -> None:
        """Show how far a line's slow work has come. When that is done, the line is sent."""
        if self.waiting:
            line, work = self.waiting
            self.page = [
                Row(f"Working out the odds: {work.progress:.0%}", "title"),
                Row(f"{self.keys.label('back')} stops it", "aside"),
            ]
            if work.is_done:
                self.send(line)

    def stop_work(self) -> None:
        if self.waiting:
            self.waiting, self.page, self.error = None, (), ""

    def send(self, line: str, is_typed: bool = False) -> None:
        """Answer with a line, leaving whatever is being typed as it is."""
        if self.lesson and not self.lesson.takes_typing and line:
            return
        if self.lesson:
            reply = self.lesson.answer(line)
        else:
            revision = self.view.revision
            if is_typed and self.begun is not None:
                revision, self.begun = self.begun, None
            reply = self.broadcast.carry_out(self.own.submit(DEALER, Typed(line), revision))
        self._start_afresh()
        self.invite("" if self.lesson else reply.request)
        self.error, self.page, self.page_is_seen = reply.error or "", reply.page, False
        if isinstance(reply.refusal, NotAllowed) and reply.refusal.remedy == "count-leaver":
            self.set_text(f"{line} ")  # or the count would be taken for a game, such as 31
            self.error = f"{reply.refusal} Type how much they have."
        if reply.error:
            return
        self.said, self.answered = reply.said, reply.is_answer
        if reply.request == "quit":
            self.quit()
        elif reply.request == "look":
            self.look = self._load_look()
        elif reply.request in ("watch", "practice"):
            self.start_lesson(reply.subject if reply.request == "watch" else None)

    def _start_afresh(self) -> None:
        self.stop_work()
        self.refresh_view()
        self.broadcast.show_instead(self.view if isinstance(self.lesson, Watch) else None)
        if self.looking_up:
            self.toggle_lookup()
        self._seen = self._seen if self.lesson else self.view.revision
        self.chosen, self.recalled, self.refused_line = None, 0, ""
        self.wants_picker = self.answered = self.clock_has_rung = False

    def quit(self) -> None:
        if self.lesson:
            self.leave_lesson()
        else:
            self.quitting = True

    def start_lesson(self, watched: str | None) -> None:
        library, players = self.own.library, self.own.view().players
        try:
            lesson = Watch(library, watched, players) if watched else Practice(library)
        except Refused as refusal:
            self.error = str(refusal)
            return
        if not self.lesson:
            self._before_lesson = self.text
        self.switch_to(lesson)

    def leave_lesson(self) -> None:
        self.switch_to(None, self._before_lesson)

    def switch_to(self, lesson: Lesson | None, text: str = "") -> None:
        self.lesson = lesson
        self._start_afresh()
        self.set_text(text)
        self.said, self.page, self.error = self.view.said, (), ""
