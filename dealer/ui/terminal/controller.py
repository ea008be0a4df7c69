"""What each key and click does. No Textual in here."""

import math

from dealer.base.errors import NotAllowed, Refused
from dealer.base.rows import Row
from dealer.language.line_kinds import is_invention, is_question
from dealer.session.intents import Typed
from dealer.session.session import Session
from dealer.session.slow_work import SlowWork, slow_work
from dealer.ui.broadcast import Broadcast
from dealer.ui.news import News
from dealer.ui.terminal import clipboard, pasting
from dealer.ui.terminal.lessons import Lesson, Practice, Watch
from dealer.ui.terminal.screen_state import ScreenState
from dealer.view.viewers import DEALER

_MOVES = {"up": -1, "down": 1}
_SCROLLS = {"page-up": -8, "page-down": 8}
_REACTION = 0.25  # seconds: nobody answers what they see sooner
_SLICE = 0.003  # seconds of slow work between looks at the keys


class Controller(ScreenState):
    def __init__(self, session: Session, broadcast: Broadcast | None = None) -> None:
        super().__init__(session, broadcast)
        self.waiting: tuple[str, SlowWork] | None = None  # a line, until its work is done
        self._inviting, self._seen, self._overtaken_at = "", session.revision, -math.inf

    def catch_up(self, now: float) -> None:
        """Somebody else may have changed the night. Whatever is being typed stays."""
        if self._seen == self.own.revision:
            return
        is_half_typed = self._kept_line if self.lesson else self.line.text or self.pasted
        if is_half_typed and self.begun is None:
            self.begun = self._seen
        if self.lesson:
            self._seen = self.own.revision
            return
        self._stop_work()
        self.refresh_view()
        self.said, self._seen, self._overtaken_at = self.view.said, self.view.revision, now
        self.clock_has_rung = False
        if self.view.hand and not self.looking_up:
            self.chosen, self.wants_picker = None, False

    def show_time(self) -> None:
        """Only when the figure has changed, and never past a change that has still to be met."""
        shown = self.view.tournament
        if shown and not self.lesson and self._seen == self.own.revision:
            now = self.own.view()
            was = shown.figure, shown.state, shown.title
            if (
                now.revision == self._seen
                and now.tournament
                and (now.tournament.figure, now.tournament.state, now.tournament.title) != was
            ):
                self.view = now
                self.version += 1

    def is_too_quick(self, now: float) -> bool:
        """A bare Enter so soon after a phone's action was meant for the prompt before it."""
        is_bare = not self.line.text and not self.looking_up and not self.lesson
        if is_bare and now - self._overtaken_at < _REACTION:
            self.error = "A phone was just ahead of that Enter, so it was not taken."
            return True
        return False

    def hear(self, news: News) -> None:
        if news.kind == "warning":
            self.error = news.text
        elif news.kind in ("joined", "clock"):
            self.said = [news.text]
            self.clock_has_rung |= news.kind == "clock"
        self.questions = self.broadcast.questions()
        self.invite(self._inviting if self.invitation else "")

    def invite(self, request: str) -> None:
        self._inviting, self.invitation = request, self.broadcast.invitation(request)
        self.version += 1

    def type(self, text: str) -> None:
        is_prose = self.view.prompt.kind in ("seats", "free") and self.line.text
        if self.pasted:
            self._answer_paste(text.lower())
        elif text == "?" and not self.looking_up and self._is_asking():
            self._ask()
        elif text == "?" and (self.looking_up or not (is_prose or self.line.text.startswith("/"))):
            self.toggle_lookup()
        elif self.lesson and not self.lesson.takes_typing and not self.looking_up:
            self.do({" ": "enter", "q": "back"}.get(text, ""))
        else:
            if text == "!" and not self.editor.text and self.refused_line:
                self.line.set(self.refused_line)
            self._insert(text)

    def _is_asking(self) -> bool:
        return is_question(self.line.text) and " " in self.line.text.strip()

    def _ask(self) -> None:
        """A question is answered at its question mark. One that is not known is looked up."""
        asked = self.line.text
        self.line.set("")
        if self.session.preview(f"{asked}?").error or self.view.prompt.kind == "seats":
            self.toggle_lookup()
            self.query.set(asked.split()[-1])
        else:
            self.send(f"{asked}?")
            self.answered = True

    def _insert(self, text: str) -> None:
        self.editor.insert(text)
        self._edited()

    def paste(self, text: str) -> None:
        lines = pasting.lines_of(text)
        if self.lesson and not self.lesson.takes_typing and not self.looking_up:
            return
        self.pasted = []
        if len(lines) == 1 or self.looking_up:
            self._insert(" ".join(lines))
        elif len(lines) > pasting.MOST_LINES:
            self.error = f"That paste has over {pasting.MOST_LINES} lines. None was entered."
        elif self.view.prompt.kind == "seats":
            before = self.line.text.rstrip(", ")
            self.line.set("")
            self._insert(", ".join(filter(None, [before, pasting.as_seating(lines)])))
        else:
            self._edited()
            self.pasted, self.scroll = lines, 0
        self.version += 1

    def _answer_paste(self, key: str) -> None:
        if key not in ("y", "n"):
            return
        lines, self.pasted = self.pasted, []
        self.version += 1
        for number, line in enumerate(lines if key == "y" else (), 1):
            self.send(line, is_typed=True)
            if self.error:
                self.error = f"The paste stopped at line {number} of {len(lines)}. {self.error}"
                self.refused_line = line
            if self.error or self.quitting:
                return

    def type_word(self, word: str) -> None:
        """What a click types. It is previewed like any other line, and waits for Enter."""
        if word in ("?", "/") or self.pasted or (self.lesson and not self.lesson.takes_typing):
            self.type(word)
        else:
            before = self.editor.text
            self._insert(f" {word} " if before and not before.endswith(" ") else f"{word} ")

    def type_name(self, name: str) -> None:
        self.type_word(name if name.isalpha() else f'"{name}"')

    def _edited(self) -> None:
        self.chosen, self.error, self.refused_line, self.recalled = None, "", "", 0
        if self.scene != "showdown":
            self.scroll = 0
        keeps_page = self.waiting or self.view.prompt.kind == "plan"
        self.page, self.answered = self.page if keeps_page else (), False
        if not self.looking_up:
            self.invitation = None
            self.begun = self.begun if self.line.text or self.lesson else None

    def press(self, key: str) -> None:
        self.do(self.keys.actions.get(key, ""))

    def do(self, action: str) -> None:
        """One of the actions of `dealer.config.keys`."""
        scene = self.scene
        match action:
            case "quit" if self.lesson:
                self.leave_lesson()
            case "quit":
                self.quitting = True
            case "page-up" | "page-down":
                self.scroll_by(_SCROLLS[action])
            case "up" | "down" if scene in ("page", "showdown", "paste") and not self.refused_line:
                self.scroll_by(_MOVES[action])
            case _ if self.pasted:
                self._answer_paste("n" if action in ("back", "erase") else "")
            case "enter":
                self.enter()
            case "complete":
                self.complete()
            case "rules":
                self.toggle_lookup()
            case "back":
                self.back()
            case "undo" if isinstance(self.lesson, Watch) and not self.looking_up:
                self.lesson.step_back()
                self._switch(self.lesson, "")
            case "undo" if self.refused_line and "/undo" not in self.error and not self.looking_up:
                self._edited()
                self.said = ["That line was not taken. Undo again takes back the one before it"]
            case "undo" | "redo" if not self.looking_up:
                self.send(f"/{action}")
            case "same-again" if self.view.prompt.kind == "game" and not self.lesson:
                self.line.set("")
                self.send("=")
            case "copy" if scene == "page":
                self.to_copy = "\n".join(
                    row.text for row in self.page if row.style != "aside"
                ).strip()
                is_sure = clipboard.copy(self.to_copy)
                self.said = [
                    "Copied" if is_sure else "Try pasting it. Some terminals do not allow copying"
                ]
                self.version += 1
            case "watch":
                self.teach()
            case "up" | "down" if scene in ("picker", "lookup", "commands") and not self.recalled:
                self.move(_MOVES[action])
            case "up" | "down":
                self._recall(-_MOVES[action])
            case "erase" if not self.editor.text and self.refused_line:
                self.line.set(self.refused_line)
                self._edited()
            case "erase" if not self.editor.text:
                self.invitation = None
                self.page, self.wants_picker, self.chosen = (), False, None
            case _:
                before = self.editor.text
                self.editor.do(action)
                if self.editor.text != before:
                    self._edited()

    def scroll_by(self, rows: int) -> None:
        self.scroll = max(0, self.scroll + rows)

    def move(self, by: int) -> None:
        # With nothing typed at the picker, no row is lit until the first move.
        unlit = self.chosen is None and self.scene == "picker" and not self.line.text
        self.choose(0 if unlit else (self.chosen or 0) + by)

    def choose(self, index: int) -> None:
        self.chosen, self.scroll = min(max(index, 0), max(len(self.menu.items) - 1, 0)), 0

    def _recall(self, by: int) -> None:
        if not self.recalled:
            self._unsent = self.line.text
        self.recalled = min(max(self.recalled + by, 0), len(self.typed))
        self.line.set(self.typed[-self.recalled] if self.recalled else self._unsent)

    def complete(self) -> None:
        scene = self.scene
        if scene == "lookup":
            self.choose(((self.chosen or 0) + 1) % max(len(self.menu.items), 1))
        elif scene in ("picker", "commands") and self.item:
            line = self.item.line
            self.line.set(f"{line.rstrip(', ')}, " if scene == "picker" else line)
            self._edited()
        elif scene == "showdown":
            self.wants_picker, self.scroll = True, 0
        elif scene == "table" and self.line.text and self.preview.instead:
            self.line.set(self.preview.instead)
            self._edited()

    def toggle_lookup(self) -> None:
        self.looking_up, self.chosen, self.scroll = not self.looking_up, None, 0
        self.query.set("")

    def back(self) -> None:
        if self.looking_up:
            self.toggle_lookup()
        elif self.waiting:
            self._stop_work()
        elif self.lesson and not self.line.text and not self.page:
            self.leave_lesson()
        else:
            self.line.set("")
            self.wants_picker = False
            self._edited()

    def enter(self) -> None:
        if self.scene == "picker" and self.chosen and is_invention(self.line.text):
            self.complete()  # picking a step only adds it
            return
        if self.looking_up:
            self.toggle_lookup()
            return
        # The next line may count on the one that waits, so it is kept and not entered.
        if self.waiting:
            self.error = f"{self.waiting[0]} is not done yet. {self.keys.label('back')} stops it."
            return
        if self.scene == "share":
            self.invite("")
            return
        # Enter puts a page away, unless it was typed before the page could be seen.
        is_read = self.page and self.page_is_seen and self.view.prompt.kind != "plan"
        if is_read and not self.line.text and not self.answered:
            # Once the night is over, there is nothing to go back to.
            self.page = self.page if self.view.prompt.kind == "over" else ()
            return
        # A question is answered at its question mark, and people press Enter after it.
        if self.answered and not self.line.text:
            self.answered = False
            self.version += 1
            return
        # The dealer may be looking at the cards, and not have seen that the line was refused.
        if self.refused_line and not self.line.text.strip():
            self.is_repeating = True
            self.version += 1
            return
        line = self.line_to_enter()
        if self.scene == "commands" and line.endswith(" ") and line != self.line.text:
            self.complete()
            return
        self.line.set("")
        if line.strip() and self.typed[-1:] != [line] and not self.view.prompt.is_secret:
            self.typed.append(line)
        if self.lesson and self.lesson.is_over and not line.startswith("/"):
            self.leave_lesson()
        elif not self.lesson and (work := slow_work(self.own, line)):
            self.waiting, self.error = (line, work), ""
            self.work_on()
        else:
            revision = self.view.revision
            self.send(line, is_typed=True)
            self.refused_line, self.is_repeating = line if self.error else "", False
            self.answered = (
                not self.error
                and not self.page
                and is_question(line)
                and self.view.revision == revision
            )

    def work_on(self) -> None:
        """A moment of the work that a line waits for. When that is done, the line is sent."""
        if not self.waiting:
            return
        line, work = self.waiting
        work.advance(_SLICE)
        if work.is_done:
            self.send(line)
            return
        page = [
            Row(f"Working out the odds: {work.progress:.0%}", "title"),
            Row(f"{self.keys.label('back')} stops it", "aside"),
        ]
        if page != self.page:
            self.page = page
            self.version += 1

    def _stop_work(self) -> None:
        if self.waiting:
            self.waiting, self.page, self.error = None, (), ""
            self.version += 1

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
        self._changed()
        self.invite("" if self.lesson else reply.request)
        self.error, self.page, self.page_is_seen = reply.error or "", reply.page, False
        if isinstance(reply.refusal, NotAllowed) and reply.refusal.remedy == "count-leaver":
            self.line.set(f"{line} ")  # or the count would be taken for a game, such as 31
            self.error = f"{reply.refusal} Type how much they have."
        if reply.error:
            return
        self.said = reply.said
        if reply.request == "quit":
            self.do("quit")
        elif reply.request == "look":
            self.look = self._load_look()
        elif reply.request in ("watch", "practice"):
            self.start_lesson(reply.subject if reply.request == "watch" else None)

    def _changed(self) -> None:
        self._stop_work()
        self.refresh_view()
        self._seen = self._seen if self.lesson else self.view.revision
        self.chosen, self.scroll, self.recalled, self.refused_line = None, 0, 0, ""
        self.wants_picker = self.looking_up = self.answered = self.clock_has_rung = False

    def teach(self) -> None:
        """Watch the game that is lit, or else the one in play; with neither, practise."""
        item = self.item if self.scene in ("picker", "lookup") else None
        game = item.game if item else self.view.game.id if self.view.game else None
        self.start_lesson(game or None)

    def start_lesson(self, watched: str | None) -> None:
        library, players = self.own.library, self.own.view().players
        try:
            lesson = Watch(library, watched, players) if watched else Practice(library)
        except Refused as refusal:
            self.error = str(refusal)
            return
        if not self.lesson:
            self._kept_line = self.line.text
        self._switch(lesson, "")

    def leave_lesson(self) -> None:
        self._switch(None, self._kept_line)

    def _switch(self, lesson: Lesson | None, line: str) -> None:
        self.lesson = lesson
        self._changed()
        self.line.set(line)
        self.said, self.page, self.error = self.view.said, (), ""
