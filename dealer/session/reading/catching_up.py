"""When the table has run ahead of the typing."""

from collections.abc import Callable, Mapping, Sequence

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.money import read_amount
from dealer.base.text import listed
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.games.model.plan import faces
from dealer.games.model.steps import Flip, Improvise
from dealer.language import calls
from dealer.language.awards import read_award
from dealer.language.commands import run_command
from dealer.language.draft import Draft
from dealer.night.table import Call
from dealer.reader.covers import Said
from dealer.session.reading.groups import names_in
from dealer.session.reading.in_hand import go_on_to_showdown, read_step, read_tersely

_UNTYPED = Call("free", "A hand that nobody typed", {"ante": "0"}, free=True)


def as_an_award(said: Sequence[Said]) -> str:
    """Winners who are named for no side take what is left, where that is all of it."""
    parts = list(dict.fromkeys(" ".join(str(each.filled).split()) for each in said))
    plain = [part for part in parts if part.startswith('"')]
    if plain and parts[1:] and {*parts} != {"low none", plain[0]}:
        raise NotUnderstood("That names winners twice. Say who chops, or who takes high and low.")
    return f"all {plain[0]}" if plain and parts[1:] else " ".join(parts)


def name_winners(draft: Draft, winners: str) -> None:
    """`winners` is as `/award` takes them."""
    hand = draft.night.hand
    if not hand:
        raise NotAllowed(
            "No hand is being played. If the last went to the wrong player, say so first:"
            " wrong winner, and who won."
        )
    if hand.progress.task in hand.showing.unsaid:
        draft.do(ev.WentToShowdown())
    elif not isinstance(draft.prompt, ask.Showdown) and hand.stakes.brisk:
        go_on_to_showdown(draft)
    elif not isinstance(draft.prompt, ask.Showdown) and not hand.stakes.money:
        draft.do(ev.WentToShowdown())
    elif not isinstance(draft.prompt, ask.Showdown):
        first, second = (player.name for player in hand.live[:2])
        raise NotAllowed(
            f"Say first what went in, as in: {first} and {second} put in {draft.unit.say(6)} each,"
            f" {first} wins. /award gives the pot as it is."
        )
    read_award(draft, draft.words(winners))


def show_hands(draft: Draft, said: Sequence[Said]) -> None:
    """The name of a hand is no proof of it, so it takes the cards."""
    if claims := [each for each in said if each.meaning == "@claims"]:
        (name,) = names_in(claims[0], "player")
        raise NotAllowed(f"Say who wins, or type the cards, as in: {name} ks kd 7h 7c 2s.")
    hands = [
        f'"{name}" muck' if each.meaning.endswith("muck") else str(each.filled)
        for each in said
        if each.meaning != "@rest-muck"
        for name in names_in(each, "player") or [""]
    ]
    if said[-1].meaning == "@rest-muck" and (hand := draft.night.hand):
        named = [name for each in said for name in names_in(each, "player")]
        hands += [f'"{p.name}" muck' for p in hand.live if not p.shown and p.name not in named]
    is_showdown = isinstance(draft.prompt, ask.Showdown)
    (read_step if is_showdown else read_tersely)(draft, " ".join(hands))


def _showdown(draft: Draft, said: Said) -> None:
    if draft.night.hand and draft.night.hand.game.has(Improvise):
        draft.do(ev.Told("show"))
    elif isinstance(draft.prompt, ask.Showdown):
        raise NotAllowed("This is the showdown.", "answer")
    elif not draft.night.table.stakes.brisk:
        raise NotAllowed("The steps come first. /skip moves on, and /award gives the pot as it is.")
    else:
        go_on_to_showdown(draft)


def _street(draft: Draft, said: Said) -> None:
    """On to where each player has so many cards, or all of them."""
    hand = draft.night.hand
    assert hand
    if not hand.stakes.brisk:
        raise NotAllowed("The steps come first, since they are being kept.", "answer")
    most = len(faces(hand.game.steps))
    wanted = int(said.get("street", most))
    if wanted > most or hand.game.has(Flip):
        raise NotAllowed(f"{hand.game.name} has no such street. Say showdown, or who won.")
    said_before = list(draft.night.said)
    while (hand := draft.night.hand) and not isinstance(draft.prompt, ask.Showdown):
        has_them = max(len(player.down + player.up) for player in hand.live) >= wanted
        if has_them and (draft.events or isinstance(draft.prompt, ask.UncountedRound)):
            break
        draft.do(ev.Done())
    draft.night.said = said_before
    draft.say(f"On to card {wanted}")


def _still_in(draft: Draft, said: Said) -> None:
    hand, names = draft.night.hand, names_in(said, "player")
    assert hand
    for name in names:
        hand.live_player(name)
    for name in [player.name for player in hand.live if player.name not in names]:
        draft.do(ev.Folded(name))
    if not draft.events:
        draft.say(f"In: {listed(names)}")


def _close(draft: Draft, more: Mapping[str, int], winners: Sequence[str]) -> None:
    """Those who are not named have folded, and leave only what they are known to have put in."""
    hand = draft.night.hand
    assert hand
    if unpaid := [name for name in winners if name not in more]:
        raise NotAllowed(f"Say what {listed(unpaid)} put in too.")
    if any(more.values()):
        draft.do(ev.Charged({name: chips for name, chips in more.items() if chips}))
    for name in [player.name for player in hand.live if player.name not in more]:
        draft.do(ev.Folded(name))
    if draft.night.hand:
        run_command(draft, "award all " + " ".join(f'"{name}"' for name in winners))


def _payers(draft: Draft, said: Said) -> tuple[list[str], int]:
    """Between hands, it is a whole hand that was never called."""
    if not draft.night.table.stakes.money:
        raise NotAllowed("The bets are not being kept, so just say who won.")
    if not draft.night.hand:
        calls.deal(draft, _UNTYPED)
    assert draft.night.hand
    live = [player.name for player in draft.night.hand.live]
    return names_in(said, "payers") or live, draft.unit.chips(read_amount(said.get("amount")))


def _more(draft: Draft, names: Sequence[str], total: int) -> dict[str, int]:
    hand, money = draft.night.hand, draft.unit.say
    assert hand
    paid = {name: hand.live_player(name).paid + hand.player(name).fees for name in names}
    if over := [name for name in names if paid[name] > total]:
        raise NotAllowed(
            f"{over[0]} has put in {money(paid[over[0]])} already."
            f" For more on top, say {money(total)} more each."
        )
    return {name: total - paid[name] for name in names}


def _put_in(draft: Draft, said: Said) -> None:
    names, each = _payers(draft, said)
    more = dict.fromkeys(names, each) if said.get("on-top") else _more(draft, names, each)
    _close(draft, more, names_in(said, "winner"))


def _won_from(draft: Draft, said: Said) -> None:
    names, each = _payers(draft, said)
    winners = names_in(said, "winner")
    _close(draft, _more(draft, [*dict.fromkeys([*names, *winners])], each), winners)


INTENTS: dict[str, Callable[[Draft, Said], None]] = {
    "@showdown": _showdown,
    "@street": _street,
    "@last-card": _street,
    "@still-in": _still_in,
    "@put-in": _put_in,
    "@won-from": _won_from,
}
