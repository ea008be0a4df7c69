"""Who is in and who is out, as at guts."""

from collections.abc import Sequence

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.language.draft import Draft
from dealer.reader.covers import Said
from dealer.session.reading.groups import names_in

# What each comes to for those whom it names, and for the rest.
_OF_ALL = {
    "@only-in": ("in", "out"),
    "@in-but": ("out", "in"),
    "@none-in": ("", "out"),
    "@no-others": ("", "out"),
    "@all-in": ("", "in"),
}


def _choices(phrases: Sequence[Said], waiting: Sequence[str]) -> tuple[dict[str, str], str]:
    """Those of the players who are named, and that of the rest if it is said."""
    chosen, of_the_rest, choice = dict[str, str](), "", ""
    for said in phrases:
        names, rest = names_in(said, "player", "chooser"), ""
        if said.meaning in _OF_ALL:
            choice, rest = _OF_ALL[said.meaning]
        elif said.meaning != "@in-same":
            choice = "in" if said.meaning.startswith("@in") else "out"
        if said.meaning.endswith("-next"):
            names = [name for name in waiting if name not in chosen][:1]
        rest = choice if said.get("chooser") == "rest" else rest
        is_odd = of_the_rest not in ("", rest) if rest else not (names and choice)
        if is_odd or any(chosen.get(name, choice) != choice for name in names):
            raise NotUnderstood("That does not say it once for each player. Name who is in.")
        if int(said.get("number", 0)) not in (
            0,
            len(waiting) - len(names) if rest == "in" else len(names),
        ):
            raise NotUnderstood("That number does not fit the players. Name who is in.")
        chosen, of_the_rest = chosen | dict.fromkeys(names, choice), rest or of_the_rest
    return chosen, of_the_rest


def say_who_is_in(draft: Draft, phrases: Sequence[Said]) -> None:
    """One player's word is kept secret until all have chosen. A list of those in is all of them."""
    if not isinstance(prompt := draft.prompt, ask.WhichPlayers):
        raise NotAllowed("Everyone has answered already.")
    waiting = prompt.unchosen or prompt.among
    chosen, rest = _choices(phrases, waiting)
    meanings = [said.meaning for said in phrases]
    if meanings == ["@no-others"] and waiting == prompt.among:
        raise NotUnderstood("Nobody is in so far. Name who is, or type none.")
    if any(each.endswith("-next") for each in meanings) and len(chosen) < len(waiting):
        raise NotUnderstood("Say in or out for every player, or name who is in.")
    if (
        meanings[0] == "@in"
        and {*meanings[1:]} <= {"@in-same"}
        and len(chosen) > 1 + len(meanings[1:])
    ):
        rest = "out"
    chosen = dict.fromkeys(waiting if rest else (), rest) | chosen
    if set(prompt.among) <= chosen.keys() and (rest or not prompt.unchosen):
        draft.do(ev.Named(tuple(name for name, choice in chosen.items() if choice == "in")))
        return
    step = draft.step
    for name, choice in chosen.items():
        if draft.step != step:
            raise draft.step_is_over(name)
        if prompt.topic != "in":
            raise NotUnderstood("Name all who come back in, or type none.")
        draft.do(ev.Chose(name, choice))
