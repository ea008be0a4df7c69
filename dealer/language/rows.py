"""Hands that are set in rows, or the points that they came to."""

import re

from dealer.base.cards import Card, read_cards
from dealer.base.errors import NotUnderstood
from dealer.base.text import listed
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Cards
from dealer.games.model.steps import Score
from dealer.language.cards import fill
from dealer.language.draft import Draft
from dealer.reader.covers import Said


def no_points(draft: Draft) -> NotUnderstood:
    names = [player.name for player in draft.open_hand().live]
    return NotUnderstood(f"Give the points of {listed(names)}, with a minus for a loss.")


def score(draft: Draft, said: Said) -> None:
    """`6 -2 -4`, seat by seat; or `ann 6 bob -6`, where the rest have none."""
    names, given = [player.name for player in draft.open_hand().live], said.all("score")
    named = [each.get("player") for each in given]
    whose = named if any(named) else names
    are_whole = all(re.fullmatch("[+-]?[0-9]{1,4}", each.get("points")) for each in given)
    if not are_whole or len({*whose} - {""}) != len(given):
        raise no_points(draft)
    draft.do(ev.Scored({n: int(each.get("points")) for n, each in zip(whose, given, strict=True)}))


def _in_order(text: str, sizes: tuple[int, ...]) -> tuple[Card, ...]:
    """Slashes show where the rows are, so with them the back may come first."""
    rows = [read_cards(row) for row in text.split("/")]
    given = tuple(map(len, rows))
    if rows[1:] and sizes not in (given, given[::-1]):
        raise NotUnderstood(f"The rows have {listed(map(str, sizes))} cards.")
    return tuple(card for row in (rows if given == sizes else rows[::-1]) for card in row)


def set_rows(draft: Draft, said: Said, prompt: Cards) -> None:
    step, text = draft.open_hand().game.steps[-1], said.get("cards")
    assert isinstance(step, Score)
    if name := said.get("player", prompt.player):
        draft.do(ev.Saw(_in_order(text, step.rows), name))
    else:
        fill(draft, prompt.wants, read_cards(text.replace("/", " ")), whole=False)
