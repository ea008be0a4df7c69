"""What the dealer has in front of them: the view, the typed line, and the scene and its menu."""

import sys
from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from dealer.base.errors import BadFile, NotUnderstood, Refused
from dealer.base.rows import Row
from dealer.base.text import slug
from dealer.config import themes
from dealer.config.keys import Keymap
from dealer.session.reply import Reply
from dealer.session.session import Session
from dealer.ui.broadcast import Broadcast
from dealer.ui.news import Invitation
from dealer.ui.terminal import menus
from dealer.ui.terminal.editor import Editor
from dealer.ui.terminal.lessons import Lesson
from dealer.ui.terminal.look import Look
from dealer.ui.terminal.menus import Item, Menu, Menus

Scene = Literal[
    "welcome",
    "table",
    "showdown",
    "picker",
    "lookup",
    "commands",
    "page",
    "paste",
    "share",
    "clock",
]


class ScreenState:
    def __init__(self, session: Session, broadcast: Broadcast | None = None) -> None:
        self.own, self.broadcast = session, broadcast or Broadcast(session)
        self.invitation: Invitation | None = None
        self.questions: list[str] = []  # from phones, for the host
        self.begun: int | None = None  # the revision at which a half-typed line was overtaken
        self.lesson: Lesson | None = None
        self.line, self.query = Editor(), Editor()
        self.looking_up = self.wants_picker = self.quitting = self.page_is_seen = False
        self.clock_has_rung = False  # since the last answer, so it matters more than a result
        self.is_repeating = False  # Enter was pressed again after a refusal
        self.answered = False  # what was said last is the answer to a question
        self.page: Sequence[Row] = ()
        self.view = session.view()
        self.said: Sequence[str] = self.view.said
        self.pasted: list[str] = []  # lines that wait for a yes
        self.error = self.refused_line = self.to_copy = ""
        self.typed: list[str] = []
        self.recalled = 0
        self.chosen: int | None = None  # in the menu, once the dealer has moved in it
        self.scroll = 0
        self.version = 0  # goes up whenever more than the typed line has changed
        self._menus = Menus(session, self.view)
        self._menu: tuple[object, Menu] | None = None
        self.is_first_frame = False
        self._preview: tuple[object, Reply] | None = None
        self._warned: set[str] = set()
        self._look_fault = self._keys_fault = self._kept_line = self._unsent = ""
        self.look, self.keys = self._load_look(), self._load_keys()

    def _load_keys(self) -> Keymap:
        try:
            return Keymap(self.own.library.settings.keys)
        except BadFile as fault:
            self._keys_fault = f"In the settings, {fault} Until then, the usual keys apply."
            return Keymap()

    def refresh_view(self) -> None:
        self.view = self.lesson.view() if self.lesson else self.own.view()
        self._menus.view, self.questions = self.view, self.broadcast.questions()
        self.version += 1

    def _load_look(self) -> Look:
        settings = self.own.library.settings
        try:
            theme = themes.load(settings.theme)
        except Refused as fault:
            theme, self._look_fault = themes.load(themes.DEFAULT, own=False), str(fault)
        has_glyphs = "utf" in (getattr(sys.__stdout__, "encoding", None) or "utf").lower()
        return Look(theme, settings.four_colour, settings.ascii or not has_glyphs)

    @property
    def session(self) -> Session:
        return self.lesson.session if self.lesson else self.own

    @property
    def editor(self) -> Editor:
        return self.query if self.looking_up else self.line

    @cached_property
    def is_first_run(self) -> bool:
        return self.own.is_first_night

    @property
    def scene(self) -> Scene:
        view, text = self.view, self.line.text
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
        scene, text = self.scene, self.editor.text
        key = scene, text, self.version
        if not self._menu or self._menu[0] != key:
            if scene == "lookup":
                menu = (Menus(self.session, self.view) if self.lesson else self._menus).lookup(text)
            elif scene == "picker":
                menu = self._menus.picker("" if text.startswith("/") else text)
            else:
                menu = menus.commands(text) if scene == "commands" else Menu("", [])
            self._menu = key, menu
        return self._menu[1]

    @property
    def item(self) -> Item | None:
        items = self.menu.items
        return items[min(self.chosen or 0, len(items) - 1)] if items else None

    def line_to_enter(self) -> str:
        """The line as typed; or the lit item, where it was moved to or the line only searches."""
        text, scene = self.line.text, self.scene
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
        refusal = self.session.preview(text).refusal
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
        line = self.line_to_enter()
        if self.is_first_frame and not line:
            return Reply()  # which would have to wait for the whole grammar to load
        key = line, self.version, self.begun
        if not self._preview or self._preview[0] != key:
            self._preview = key, self.session.preview(line, None if self.lesson else self.begun)
        return self._preview[1]

    def new_warning(self) -> None:
        """Files that were skipped are mentioned once."""
        fresh = [
            w
            for w in (self._look_fault, self._keys_fault, *self.own.warnings)
            if w and w not in self._warned
        ]
        if fresh and not self.error:
            self._warned.update(fresh)
            first, *others = fresh
            more = f" (And {len(others)} more: dealer check lists them.)" if others else ""
            self.error = first + more
