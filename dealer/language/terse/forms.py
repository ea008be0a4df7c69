"""Reading a terse line: a prompt's answers, or what follows a command."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import cache
from typing import cast

from dealer.base.cards import read_cards
from dealer.base.errors import NotUnderstood, Refused
from dealer.base.money import read_amount
from dealer.base.text import quoted
from dealer.language.draft import Draft
from dealer.language.grammar import FOLDER
from dealer.language.names import near_name, player_called, refuse_if_several
from dealer.language.terse import slots
from dealer.language.terse.slots import Players, Reader
from dealer.reader.covers import Said
from dealer.reader.forms import Form, Stuck
from dealer.reader.grammar import Grammar
from dealer.reader.line import SlotReader

_NAMES = frozenset(("player", "name", "anyone", "listed", "party", "with-chips", "count-of"))
_AMOUNTS = frozenset(("amount", "figure"))
_MOST_IN_A_COMMAND = 300


@cache
def terse_grammar() -> Grammar:
    return Grammar(FOLDER / "terse.toml", FOLDER / "commands.toml")


def form_of(
    text: str, players: Players, more: Mapping[str, Reader] = {}, has_cents: bool = True
) -> Form:
    readers = slots.readers(players, has_cents) | dict(more)
    return Form(text, terse_grammar(), cast("Mapping[str, SlotReader]", readers))


def form_at_table(draft: Draft, text: str, more: Mapping[str, Reader] = {}) -> Form:
    return form_of(text, Players(draft.seated), more, draft.night.table.has_cents)


class Answers:
    """The phrases of a line, for one prompt after another to take from the front."""

    def __init__(self, form: Form, said: Sequence[Said], names: Sequence[str]) -> None:
        self.form, self._said, self._names = form, deque(said), names
        self.last: Said | None = None

    def __bool__(self) -> bool:
        return bool(self._said)

    @property
    def next(self) -> Said:
        return self._said[0]

    @property
    def is_unread(self) -> bool:
        return bool(self) and not self.next.group

    @property
    def rest(self) -> str:
        return self.form.rest(self.next.start) if self else ""

    @property
    def word(self) -> str:
        return str(self.form.word(self.next.start).value) if self else ""

    def take(self) -> Said:
        self.last = self._said.popleft()
        return self.last

    def go_back(self) -> None:
        """Leave the last phrase for the next prompt to read too."""
        assert self.last
        self._said.appendleft(self.last)

    def take_all(self, *groups: str) -> list[Said]:
        """As many as come in a row."""
        taken = []
        while self and self.next.group in groups:
            taken.append(self.take())
        return taken

    def name_and_word(self, kind: str = "player") -> tuple[str, str]:
        """Where nothing was understood: any player who is named there, and the word after."""
        at = self.next.start
        if found := self.form.slot(kind, at):
            return found[-1].value, self.form.word(self.form.past_marks(found[-1].end)).value
        if kind in ("player", "name") or len(self.word) > 1:
            refuse_if_several(self.word, self._names)
        return "", self.word


def _refusal(form: Form, stuck: Stuck, names: Sequence[str], how: str) -> Refused:
    """A word that should have been a player, an amount or a card says why it is none."""
    word, wanted = form.word(stuck.at).value, stuck.wanted
    is_a_figure = bool(wanted & _AMOUNTS) and not word[:1].isalpha()
    is_a_card = "cards" in wanted and not near_name(word, names)
    if wanted & _NAMES and not is_a_figure and not is_a_card and (word or not how):
        player_called(word, names)
    if word and wanted & _AMOUNTS:
        read_amount(word)
    if word and "cards" in wanted:
        read_cards(word)
    if word and not how:
        return NotUnderstood(f"{quoted(form.rest(stuck.at))} is left over at the end of the line.")
    return NotUnderstood(how or "That line is not finished. /help shows how each one goes.")


def one_phrase(form: Form, group: str, names: Sequence[str], how: str = "") -> Said:
    """`how` says how it goes, for a line that stops short or has words of its own."""
    found = form.as_one_phrase(group, _MOST_IN_A_COMMAND)
    if isinstance(found, Stuck):
        raise _refusal(form, found, names, how)
    if found[1:]:
        raise NotUnderstood(
            f"{quoted(form.text)} can be read in two ways. Put commas between its parts."
        )
    return found[0]


def read_form(
    draft: Draft,
    group: str,
    text: str,
    how: str = "",
    among: Sequence[str] | None = None,
    more: Mapping[str, Reader] = {},
) -> Said:
    """What follows a command. Its players are those who are seated, unless `among` has others."""
    names = draft.seated if among is None else among
    # A player who is called Cash is meant before the cash box is.
    form = form_of(text, Players(names, cost=-1), more, draft.night.table.has_cents)
    return one_phrase(form, group, names, how)


def one_player(draft: Draft, text: str, among: Sequence[str] | None = None) -> str:
    return str(read_form(draft, "/player", text, among=among).get("player"))


def players_in(text: str, names: Sequence[str]) -> list[str]:
    return one_phrase(form_of(text, Players(names)), "/players", names).all("player")
