"""A list that typing narrows. The line keeps the focus, and says which item is lit."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from dealer.ui.terminal.look import Look
from dealer.ui.terminal.menus import Item
from dealer.ui.terminal.state import ScreenState
from dealer.ui.terminal.widgets.words import Words, at_both_ends, content

_NARROW, _WIDE, _USAGE = 27, 34, 22


def _row(look: Look, item: Item, width: int, is_lit: bool) -> Content:
    ink = look.badge if is_lit else look.text if item.can_be_dealt else look.muted
    label, mark = (f"{'▸' if is_lit else ' '} {item.label}", ink), ink if is_lit else look.muted
    if width > _WIDE:
        return content([label, (" " * max(2, _USAGE + 1 - cell_len(item.label)) + item.mark, mark)])
    return at_both_ends([label], [(item.mark, mark)], width - 1) if item.mark else content([label])


def width_of_list(room: int) -> int:
    return _NARROW if room < 110 else _WIDE


class Browser(Vertical):
    _listed: object = None

    def compose(self) -> ComposeResult:
        yield Words(id="count")
        yield OptionList(compact=True)

    def show(self, state: ScreenState, room: int) -> None:
        look, menu, options = state.look, state.menu, self.query_one(OptionList)
        is_commands, count = state.scene == "commands", len(menu.items)
        self.styles.width = width = room if is_commands else width_of_list(room)
        is_lit = state.chosen is not None or state.looking_up or len(state.text) > is_commands
        lit = min(state.chosen or 0, count - 1) if is_lit and count else None
        place = f"{lit + 1}/{count}" if lit is not None else count or "Nothing matches."
        title = [(menu.title, look.strong), (f"  {place}", look.muted)]
        self.query_one(Words).put(content(title if count else title[1:]))
        if self._listed != (listed := (menu, look, width, lit)):
            rows = (_row(look, item, width, at == lit) for at, item in enumerate(menu.items))
            top, self._listed = options.scroll_y, listed
            options.set_options(rows).scroll_y = top if lit else 0
            options.highlighted = lit
