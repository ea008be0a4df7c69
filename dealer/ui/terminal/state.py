"""What the dealer has in front of them: the view, the typed line, and the scene and its menu."""

import sys
from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property, lru_cache
from typing import Literal, Self

from textual.widgets import Input

from dealer.base.errors import BadFile, NotUnderstood
from dealer.base.rows import Row
from dealer.base.text import slug
from dealer.config import themes
from dealer.config.keys import Keymap
from dealer.session.reply import Reply
from dealer.session.session import Session
from dealer.ui.broadcast import Broadcast
from dealer.ui.news import Invitation
from dealer.ui.terminal import menus
from dealer.ui.terminal.lessons import Lesson
from dealer.ui.terminal.look import Look
from dealer.ui.terminal.menus import Item, Menu, Menus
from dealer.view.model import View

Scene = Literal[
    "welcome", "table", "showdown", "picker", "lookup", "commands", "page", "paste", "share",
    "clock",
]  # fmt: skip


class ScreenState:
    def __init__(self, line: Input, session: Session, broadcast: Broadcast) -> None:
        self._line, self.own, self.broadcast = line, session, broadcast
        self._typed: Callable[[], str] = lambda: line.value
        self.invitation: Invitation | None = None
        self.begun: int | None = None  # the revision at which a half-typed line was overtaken
        self.lesson: Lesson | None = None
        self._aside: str | None = None  # the line, while a search has its place
        self.wants_picker = self.quitting = self.page_is_seen = False
        self.clock_has_rung = False  # since the last answer, so it matters more than a result
        self.is_repeating = False  # Enter was pressed again after a refusal
        self.answered = False  # what was said last is the answer to a question
        self.page: Sequence[Row] = ()
        self.pasted: list[str] = []  # lines that wait for a yes
        self.error = self.refused_line = ""
        self.chosen: int | None = None  # in the menu, once the dealer has moved in it
        self._faults: list[str] = []
        self._warned: set[str] = set()
        self.look, self.keys = self._load_look(), self._load_keys()
        self.refresh_view()
        self.said: Sequence[str] = self.view.said

    def _load_keys(self) -> Keymap:
        try:
            return Keymap(self.own.library.settings.keys)
        except BadFile as fault:
            self._faults.append(f"In the settings, {fault} Until then, the usual keys apply.")
            return Keymap()

    def _load_look(self) -> Look:
        settings = self.own.library.settings
        theme, fault = themes.load_or_default(settings.theme)
        if fault:
            self._faults.append(fault)
        has_glyphs = "utf" in (getattr(sys.__stdout__, "encoding", None) or "utf").lower()
        return Look(theme, settings.four_colour, settings.ascii or not has_glyphs)

    def refresh_view(self) -> None:
        self._take_view(self.lesson.view() if self.lesson else self.own.view())

    def _take_view(self, view: View) -> None:
        self.view = view
        self.questions = self.broadcast.questions()  # from phones, for the host
        self._menu = lru_cache(2)(Menus(self.session, self.view).of_scene)
        self._detail = lru_cache(2)(lambda detail, width: list(detail(width)))
        self._preview: Callable[[str, int | None], Reply] = lru_cache(4)(self.session.preview)

    def as_it_stands(self) -> Self:
        """A copy for another thread. Later keys leave it alone, and the two share what is read."""
        twin, typed = copy(self), self._typed()
        twin._typed = lambda: typed
        return twin

    def work_out(self, page_width: int) -> None:
        """All that is slow in showing the line, so that it is then at hand."""
        self.detail(page_width)
        if not self.looking_up:
            self.preview  # noqa: B018

    @property
    def session(self) -> Session:
        return self.lesson.session if self.lesson else self.own

    @cached_property
    def is_first_run(self) -> bool:
        return self.own.is_first_night

    @property
    def is_watching(self) -> bool:
        return bool(self.lesson and not self.lesson.takes_typing and not self.looking_up)

    @property
    def looking_up(self) -> bool:
        return self._aside is not None

    @property
    def text(self) -> str:
        """The line that the dealer is typing, or was before they began to look something up."""
        return self._typed() if self._aside is None else self._aside

    def set_text(self, text: str) -> None:
        self._aside = None
        self._line.replace(text, 0, len(self._line.value))

    def toggle_lookup(self, search: str = "") -> None:
        aside, self.chosen = self.text, None
        if self.looking_up:
            self.set_text(aside)
        else:
            self.set_text(search)
            self._aside = aside

    @property
    def scene(self) -> Scene:
        view, text = self.view, self.text
        if self.pasted:
            return "paste"
        if self.looking_up:
            return "lookup"
        if menus.lists_commands(text):
            return "commands"
        if self.page:
            return "page"
        if self.invitation:
            return "share"
        if view.stage in ("seating", "stakes"):
            return "welcome"
        picking = self.wants_picker or (text and not text.startswith("/"))
        if view.tournament and not view.hand and not (picking and view.prompt.kind == "game"):
            is_fresh = view.result and view.result.script and view.stage == "playing"
            return "showdown" if is_fresh and not self.clock_has_rung else "clock"
        picking = picking or not view.result
        if not self.lesson and view.prompt.kind == "game" and picking:
            return "picker"
        return "showdown" if view.result else "table"

    @property
    def menu(self) -> Menu:
        with self.session.turn:  # another thread may be half way through the same one
            return self._menu(self.scene, self._typed())

    @property
    def item(self) -> Item | None:
        items = self.menu.items
        return items[min(self.chosen or 0, len(items) - 1)] if items else None

    def detail(self, width: int) -> list[Row]:
        """The page of the item that is lit."""
        return self._detail(self.item.detail, width) if self.item else []

    def choose(self, index: int) -> None:
        self.chosen = max(min(index, len(self.menu.items) - 1), 0)

    def line_to_enter(self) -> str:
        """The line as typed; or the lit item, where it was moved to or the line only searches."""
        text, scene = self.text, self.scene
        is_choosing = scene == "commands" or (scene == "picker" and not text.startswith("/"))
        if not is_choosing or not self.item:
            return text
        is_search = bool(text.strip("/ ")) and not self._stands_alone(text)
        return self.item.line if self.chosen is not None or is_search else text

    def _stands_alone(self, text: str) -> bool:
        """Whether the text is a whole game or command, and not the start of a search."""
        if self.menu.is_guess:
            return True
        if text.startswith("/"):
            return menus.is_command(text)
        if self.own.library.catalogue.id_of(text) is not None:
            return True
        refusal = self._preview(text, None if self.lesson else self.begun).refusal
        # A call that is half understood is refused, though the list has found something like it.
        is_half_understood = isinstance(refusal, NotUnderstood) and self.menu.title == "Games"
        return not refusal or (is_half_understood and not self._names_the_lit_game(text))

    def _names_the_lit_game(self, text: str) -> bool:
        """By part of its name, or by its kind, as in "wild stud"."""
        lit = self.item.game if self.item else ""
        game = next(each for each in self.own.library.index.games if each.id == lit)
        known = slug(" ".join((game.id, game.name, *game.aliases, *game.traits)))
        return all(word in known for word in slug(text).split("-"))

    @property
    def preview(self) -> Reply:
        return self._preview(self.line_to_enter(), None if self.lesson else self.begun)

    @property
    def nearest_saying(self) -> str:
        """To the line that was refused."""
        return self._preview(self.refused_line, None).instead

    def warn_once(self) -> None:
        """Of settings that could not be used, and files that were skipped."""
        fresh = [each for each in (*self._faults, *self.own.warnings) if each not in self._warned]
        if fresh and not self.error:
            self._warned.update(fresh)
            first, *others = dict.fromkeys(fresh)
            more = f" (And {len(others)} more: dealer check lists them.)" if others else ""
            self.error = first + more
