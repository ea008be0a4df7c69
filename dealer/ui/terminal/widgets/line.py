"""The line being typed. It always has the focus, so what every key does is here."""

import time

from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message

from dealer.base.text import listed, printable
from dealer.config.keys import USUAL
from dealer.language.line_kinds import MOST_LINE, is_invention
from dealer.session.session import Session
from dealer.ui.broadcast import Broadcast
from dealer.ui.terminal import pasting
from dealer.ui.terminal.canvas import clip
from dealer.ui.terminal.controller import Controller
from dealer.ui.terminal.lessons import Watch
from dealer.ui.terminal.widgets.ordered_input import OrderedInput

LEAST = Size(80, 24)
# The actions of the settings that have another name here. The rest have their own.
_ACTIONS = {
    "up": "move(-1)", "down": "move(1)", "page-up": "turn(-8)", "page-down": "turn(8)",
    "left": "cursor_left", "right": "cursor_right", "line-start": "home", "line-end": "end",
    "erase-ahead": "delete_right", "erase-word": "delete_left_word", "same-again": "same_again",
    "erase-line": "erase_line",
}  # fmt: skip
_WHILE_PASTED = ("type", "back", "erase", "move", "turn", "quit", "click")

_MAY_NOT_COPY = "No clipboard tool was found, so it may not be copied."


class Line(OrderedInput):
    BINDINGS = [  # noqa: RUF012
        Binding(",".join(keys), _ACTIONS.get(name, name), id=name) for name, keys in USUAL.items()
    ]

    class Scrolled(Message):
        def __init__(self, rows: int) -> None:
            super().__init__()
            self.rows = rows

    def __init__(self, session: Session, broadcast: Broadcast) -> None:
        super().__init__(compact=True)
        self.controller = Controller(self, session, broadcast)
        self.entered: list[str] = []
        self._unsent = ""

    @property
    def is_cramped(self) -> bool:
        return self.app.size.width < LEAST.width or self.app.size.height < LEAST.height

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.controller.quitting or self.is_cramped:
            return action == "quit"
        return action in _WHILE_PASTED or not self.controller.pasted

    def show(self) -> None:
        """A refused line stays in view, and a new one takes its place. Else there may be a tip."""
        now, label = self.controller, self.controller.keys.label
        tip = now.view.prompt.tip if now.scene == "table" else ""
        how = f"{label('erase')} mends it · {label('back')} drops it"
        how = f"press {listed(now.session.picks, 'or')}" if now.session.picks else how
        how = f"Nothing was entered: {how}" if now.is_repeating else how
        how = f" {clip(now.refused_line, self.app.size.width - len(how) - 10)}   ← {how}"
        self.placeholder = how if now.refused_line else tip.rjust(self.app.size.width - 4)
        self.set_class(bool(now.refused_line and now.is_repeating), "-insisting")

    # Typing

    def action_type(self, text: str) -> None:
        now = self.controller
        is_prose = now.view.prompt.kind in ("seats", "free") and now.text
        if now.pasted:
            if text.lower() == "y":
                now.enter_pasted()
            elif text.lower() == "n":
                now.pasted = []
        elif now.refused_line and not self.value and text in now.session.picks:
            now.enter(text)
        elif text == "?" and not now.looking_up and self._is_a_question():
            self._enter(f"{self.value}?")
            now.answered = not now.error  # so the Enter that follows by habit puts no page away
        elif text == "?" and (now.looking_up or not (is_prose or now.text.startswith("/"))):
            now.toggle_lookup()
        elif now.is_watching:
            if action := {" ": self.action_enter, "q": self.action_back}.get(text):
                action()
        else:
            self._insert(now.refused_line + text if text == "!" and not self.value else text)

    def _is_a_question(self) -> bool:
        """One is answered at its question mark. After any other words, ? looks up the rules."""
        now = self.controller
        return " " in now.text.strip() and now.session.preview(f"{now.text}?").is_answer

    def _insert(self, text: str) -> None:
        # One past the limit, so that an overlong line is refused and not quietly cut.
        self.replace(printable(text)[: max(0, MOST_LINE + 1 - len(self.value))], *self.selection)
        self.controller.edited()

    def _set(self, text: str) -> None:
        self.controller.set_text(text)
        self.controller.edited()

    def delete(self, start: int, end: int) -> None:
        before = self.value
        super().delete(start, end)
        if self.value != before:
            self.controller.edited()

    def on_paste(self, event: events.Paste) -> None:
        event.stop().prevent_default()
        now, cells = self.controller, pasting.lines_of(event.text)
        lines = list(map(printable, cells))
        if now.is_watching:
            return
        now.pasted = []
        if len(lines) == 1 or now.looking_up:
            self._insert(" ".join(lines))
        elif len(lines) > pasting.MOST_LINES:
            now.error = f"That paste has over {pasting.MOST_LINES} lines. None was entered."
        elif now.view.prompt.kind == "seats":
            before = now.text.rstrip(", ")
            now.set_text("")
            self._insert(", ".join(filter(None, [before, pasting.as_seating(lines)])))
        elif levels := pasting.as_levels(cells, now.view, now.text):
            self._insert(levels)
        else:
            now.edited()
            now.pasted = lines
        self.has_news = True

    def action_erase(self) -> None:
        now = self.controller
        if now.pasted:
            now.pasted = []
        elif self.value:
            self.action_delete_left()
        elif now.refused_line:
            self._set(now.refused_line)
        else:
            now.invitation, now.page, now.wants_picker, now.chosen = None, (), False, None

    def action_erase_line(self) -> None:
        self.delete(0, len(self.value))

    # The mouse

    async def action_click(self, action: str, word: str = "") -> None:
        """Do an action, or else type a word. That is previewed, and waits for Enter."""
        if action:
            await self.run_action(_ACTIONS.get(action, action))
        elif word in ("?", "/") or self.controller.pasted or self.controller.is_watching:
            self.action_type(word)
        else:
            self._insert(f" {word} " if self.value and self.value[-1] != " " else f"{word} ")
        self.after_use()

    def click_item(self, index: int) -> None:
        """The first click lights an item of a menu, and the second takes it."""
        now = self.controller
        is_again = now.chosen == index and now.scene != "lookup"
        now.choose(index)
        if is_again or now.scene == "commands":
            self.action_enter()
        self.after_use()

    # The other keys

    def action_enter(self) -> None:
        now, is_bare = self.controller, not self.value
        is_read = now.page and now.page_is_seen and now.view.prompt.kind != "plan"
        if now.is_too_quick(time.monotonic()):
            now.error = "A phone was just ahead of that Enter, so it was not taken."
        elif now.scene == "picker" and now.chosen and is_invention(now.text):
            self.action_complete()  # picking a step only adds it
        elif now.looking_up:
            now.toggle_lookup()
        elif now.waiting:  # the next line may count on that one, so it is kept and not entered
            now.error = f"{now.waiting[0]} is not done yet. {now.keys.label('back')} stops it."
        elif now.scene == "share":
            now.invite("")
        elif is_bare and now.answered:  # it was answered at its question mark
            now.answered = False
        elif is_bare and is_read:  # once the night is over, there is nothing to go back to
            now.page = now.page if now.view.prompt.kind == "over" else ()
        elif now.refused_line and not now.text.strip():  # the dealer may not have seen the refusal
            now.is_repeating = True
        else:
            self._enter(now.line_to_enter())

    def _enter(self, line: str) -> None:
        now = self.controller
        if now.scene == "commands" and line.endswith(" ") and line != now.text:
            self.action_complete()
            return
        now.set_text("")
        if line.strip() and self.entered[-1:] != [line] and not now.view.prompt.is_secret:
            self.entered.append(line)
        now.enter(line)

    def action_complete(self) -> None:
        now, scene = self.controller, self.controller.scene
        if scene == "lookup":
            now.choose(((now.chosen or 0) + 1) % max(len(now.menu.items), 1))
        elif now.refused_line and not now.text and now.nearest_saying:
            self._set(now.nearest_saying)
        elif scene in ("picker", "commands") and now.item:
            self._set(f"{now.item.line.rstrip(', ')}, " if scene == "picker" else now.item.line)
        elif scene == "showdown":
            now.wants_picker = True
        elif scene == "table" and now.text and now.preview.instead:
            self._set(now.preview.instead)

    def action_back(self) -> None:
        now = self.controller
        if now.pasted:
            now.pasted = []
        elif now.looking_up:
            now.toggle_lookup()
        elif now.waiting:
            now.stop_work()
        elif now.lesson and not now.text and not now.page:
            now.leave_lesson()
        else:
            now.wants_picker = False
            self._set("")

    def action_undo(self) -> None:
        now = self.controller
        if now.looking_up:
            return
        if isinstance(now.lesson, Watch):
            now.lesson.step_back()
            now.switch_to(now.lesson)
        elif now.refused_line and "/undo" not in now.error:
            now.edited()
            now.said = ["That line was not taken. Undo again takes back the one before it"]
        else:
            now.send("/undo")

    def action_redo(self) -> None:
        if not self.controller.looking_up:
            self.controller.send("/redo")

    def action_same_again(self) -> None:
        if self.controller.view.prompt.kind == "game" and not self.controller.lesson:
            self.controller.set_text("")
            self.controller.send("=")

    def action_rules(self) -> None:
        self.controller.toggle_lookup()

    def action_quit(self) -> None:
        self.controller.quit()

    def action_watch(self) -> None:
        """The game that is lit, or else the one in play. With neither, it is a practice hand."""
        now = self.controller
        item = now.item if now.scene in ("picker", "lookup") else None
        call = (item.line or item.game) if item and item.game else None
        now.start_lesson(call if item else now.session.call_in_play)

    def action_copy(self) -> None:
        """By both ways: macOS Terminal passes no copy on, and over SSH the system's is no use."""
        import pyperclip

        from dealer.books import chat_text

        now = self.controller
        if now.scene == "page":
            text = "\n".join(row.text for row in now.page if row.style != "aside").strip()
            self.app.copy_to_clipboard(text)
            try:
                pyperclip.copy(text)
                now.said = ["Copied"]
            except (pyperclip.PyperclipException, OSError):
                now.said = [f"{_MAY_NOT_COPY} {chat_text.keep_copy(now.page, text)}"]

    def action_turn(self, rows: int) -> None:
        self.screen.post_message(self.Scrolled(rows))

    def action_move(self, by: int) -> None:
        """Through what is shown, or else through the earlier lines."""
        now, scene = self.controller, self.controller.scene
        if scene in ("page", "showdown", "paste") and not now.refused_line:
            self.action_turn(by)
        elif scene in ("picker", "lookup", "commands") and not now.recalled:
            # With nothing typed at the picker, no row is lit until the first move.
            is_unlit = now.chosen is None and scene == "picker" and not now.text
            now.choose(0 if is_unlit else (now.chosen or 0) + by)
        elif scene != "lookup":
            self._unsent = self._unsent if now.recalled else now.text
            now.recalled = min(max(now.recalled - by, 0), len(self.entered))
            now.set_text(self.entered[-now.recalled] if now.recalled else self._unsent)
