"""Hands that are set in rows, or the points that they came to."""

import re

from dealer.base.cards import Card, read_cards
from dealer.base.errors import NotUnderstood
from dealer.base.text import listed
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Cards
from dealer.games.model.steps import Score
from dealer.language.cards import at_cards, check_end, fill
from dealer.language.draft import Draft
from dealer.language.words import Words

_POINTS = re.compile(r"[+−-]?[0-9]{1,4}")
_A_LOSS = re.compile(r"(?:^| )[−-][0-9]")


def _read_points(words: Words, names: list[str]) -> dict[str, int]:
    """`6 -2 -4`, seat by seat; or `ann 6 bob -6`, where the rest have none."""
    given = []
    while words:
        name = words.player(numbers=False)
        if not _POINTS.fullmatch(words.peek()):
            break
        given.append((name, int(words.take().replace("−", "-"))))
    named = {name: points for name, points in given if name}
    if not words and not named and len(given) == len(names):
        return {name: points for name, (_, points) in zip(names, given, strict=True)}
    if words or not named or len(named) < len(given):
        raise NotUnderstood(f"Give the points of {listed(names)}, with a minus for a loss.")
    return named


def _in_order(text: str, sizes: tuple[int, ...]) -> tuple[Card, ...]:
    """Slashes show where the rows are, so with them the back may come first."""
    rows = [read_cards(row) for row in text.split("/")]
    given = tuple(map(len, rows))
    if rows[1:] and sizes not in (given, given[::-1]):
        raise NotUnderstood(f"The rows have {listed(map(str, sizes))} cards.")
    return tuple(card for row in (rows if given == sizes else rows[::-1]) for card in row)


def read_rows(draft: Draft, words: Words, prompt: Cards) -> None:
    hand = draft.night.hand
    step = hand.game.steps[-1] if hand else None
    assert hand and isinstance(step, Score)
    if (not words.at_exact_name() and words.skip("points")) or _A_LOSS.search(words.rest()):
        draft.do(ev.Scored(_read_points(words, [player.name for player in hand.live])))
        return
    name, text = (None if at_cards(words) else words.player()) or prompt.player, ""
    while at_cards(words):
        text += f" {words.take()}"
    check_end(words)
    if not text:
        raise NotUnderstood("Type the cards, or the points: ann 6 bob -6.")
    if name:
        draft.do(ev.Saw(_in_order(text, step.rows), name))
    else:
        fill(draft, prompt.wants, read_cards(text.replace("/", " ")), whole=False)
