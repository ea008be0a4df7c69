"""The draw as it is told: for one player or several, and not always in their order."""

from collections.abc import Sequence

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.language.draft import Draft
from dealer.reader.covers import Said
from dealer.session.reading.groups import names_in

_OF_ALL = ("@draw-but", "@draw-all", "@draw-none", "@draw-only")


def _count(draft: Draft, prompt: ask.Counts, name: str, drawn: str) -> int:
    """Where it was said as the most, or as what is kept."""
    if drawn == "max":
        return prompt.usual_most
    if not drawn.startswith("keep"):
        return int(drawn)
    assert draft.night.hand
    player, kept = draft.night.hand.player(name), int(drawn.split()[1])
    held = len(player.cards if prompt.from_up else player.down)
    if kept > held:
        raise NotAllowed(f"{name} has only {held} to keep.")
    return held - kept


def draw(draft: Draft, phrases: Sequence[Said]) -> None:
    """The rest are those whom the line does not name, before or after."""
    if not isinstance(prompt := draft.prompt, ask.Counts):
        raise NotAllowed("Nobody is drawing now.", "answer")
    counts, of_the_rest, drawn = dict[str, str](), "", ""
    for said in phrases:
        who, left = said.get("who", "next"), [n for n in prompt.waiting if n not in counts]
        if who == "he" and counts:
            raise NotUnderstood('Say who is meant by "he" or "she".')
        if who == "some" and not phrases[1:]:
            raise NotUnderstood("Name them, or say the rest.")
        if said.meaning == "@draw-same" and not drawn:
            raise NotUnderstood("Say how many cards that is.", "answer")
        drawn = drawn if said.meaning == "@draw-same" else said.get("drawn", "0")
        if said.meaning in _OF_ALL or who in ("rest", "both", "some"):
            if of_the_rest:
                raise NotUnderstood("That gives the rest two numbers. Say it by name.")
            of_the_rest = drawn
            names, own = names_in(said, "player"), said.get("other")
        else:
            many = int(said.get("number", 1))
            names, own = names_in(said, "who") or left[:many], drawn
            if len(names) < many or (of_the_rest and not names_in(said, "who")):
                raise NotAllowed("That is more draws than players. None of the line was taken.")
        if twice := [name for name in names if name in counts]:
            raise NotAllowed(f"{twice[0]} is given two numbers.")
        counts |= dict.fromkeys(names, own)
    counts = dict.fromkeys(prompt.waiting if of_the_rest else (), of_the_rest) | counts
    step = draft.step
    for name, count in [(who, _count(draft, prompt, who, n)) for who, n in counts.items()]:
        if draft.step != step:
            raise draft.step_is_over(name)
        draft.do(ev.Drew(name, count))
