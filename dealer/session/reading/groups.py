"""What is said of several players at once, or needs more than one command."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import prompts as ask
from dealer.language.commands import run_command
from dealer.language.draft import Draft
from dealer.night import events as at_table
from dealer.reader.covers import Said
from dealer.session.reading.in_hand import read_step


def names_in(said: Said, *slots: str) -> list[str]:
    """A slot has its players in quotes, with commas between."""
    return [name for slot in slots for each in said.all(slot) for name in each.split('"')[1::2]]


def as_typed(said: Said) -> str:
    """Its meaning, without the gaps that empty slots leave."""
    return " ".join(str(said.filled).split())


def _waiting(draft: Draft) -> Sequence[str]:
    prompt = draft.prompt
    if isinstance(prompt, ask.Choose):
        return [prompt.player or "", *prompt.after]
    return prompt.waiting if isinstance(prompt, ask.Counts) else ()


def _each_answers(draft: Draft, answers: dict[str, str]) -> None:
    """In the order of their turns."""
    step, order = draft.step, list(_waiting(draft))
    if not order:
        raise NotAllowed("Everyone has answered already.")
    for name in sorted(answers, key=lambda name: order.index(name) if name in order else 99):
        if draft.step != step:
            raise NotAllowed(f"The step is over before {name}. None of the line was taken.")
        read_step(draft, f'"{name}" {answers[name]}')


def _answering(slot: str, for_all: bool = False) -> Callable[[Draft, Said], None]:
    def answer(draft: Draft, said: Said) -> None:
        who, waiting = "rest" if for_all else said.get("who", "next"), _waiting(draft)
        if who == "he" and draft.events:
            raise NotUnderstood('Say who is meant by "he" or "she".')
        names = waiting if who == "rest" else names_in(said, "who") or waiting[:1]
        others = dict.fromkeys(names_in(said, "player"), said.get("other"))
        _each_answers(draft, dict.fromkeys(names, said.get(slot)) | others)

    return answer


def _in_but(draft: Draft, said: Said) -> None:
    prompt, out = draft.prompt, names_in(said, "player")
    assert isinstance(prompt, ask.WhichPlayers)
    read_step(draft, " ".join(f'"{name}"' for name in prompt.among if name not in out) or "none")


def _rebuy(draft: Draft, said: Said) -> None:
    for name in names_in(said, "first", "player") or [s.name for s in draft.night.table.seated]:
        run_command(draft, f'rebuy "{name}" {said.get("buys")}')


def _arrives(draft: Draft, said: Said) -> None:
    """So may the pizza."""
    name = said.get("newcomer")
    if draft.pick([f"{name} joins the game", "it is only talk"]):
        draft.say("Nothing is changed")
    else:
        run_command(draft, f"join {name}")


def _swap_seats(draft: Draft, said: Said) -> None:
    order = [seat.name for seat in draft.night.table.seated]
    one, other = names_in(said, "player", "other")
    if one not in order or other not in order or one == other:
        raise NotAllowed("Name two players who are at the table.")
    order = [{one: other, other: one}.get(name, name) for name in order]
    for before, name in pairwise(order):
        draft.do(at_table.Moved(name, before))
    draft.night.said = []
    draft.say(f"{one} and {other} swap seats")


INTENTS: dict[str, Callable[[Draft, Said], None]] = {
    "@draw": _answering("drawn"),
    "@draw-but": _answering("drawn", for_all=True),
    "@draw-all": _answering("drawn", for_all=True),
    "@choose": _answering("choice"),
    "@choose-but": _answering("choice", for_all=True),
    "@in-but": _in_but,
    "@rebuy": _rebuy,
    "@arrives": _arrives,
    "@swap-seats": _swap_seats,
}
