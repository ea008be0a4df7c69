"""A player's own controls: their legal actions, their hand and their count."""

from collections.abc import Iterator

from dealer.base.text import capital, counted
from dealer.engine.showdown.revealing import parts_wanted
from dealer.engine.state import prompts as ask
from dealer.engine.state.actions import Action
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import WatchFor
from dealer.games.model.setting_up import MOST_IN_HAND
from dealer.night.prompts import Counting, Over
from dealer.night.state import Night
from dealer.view.controls.model import Control, Slots
from dealer.view.viewers import Actor
from dealer.view.window import label_of, legal_actions
from dealer.view.wording.instructions import to_enter, want_name


def _all_in(amount: str) -> str:
    return f"That is all your chips: {amount}."


def _raising(hand: Hand, prompt: ask.Bet, label: str) -> Iterator[Control]:
    everything, least, most = prompt.put + prompt.stack, prompt.least, prompt.most
    if least == most or prompt.nothing_between:
        for size in sorted({least, most} - {everything}):
            detail = f"{'' if prompt.opening else 'to '}{hand.money(size)}"
            yield Control(
                does="raise", word=str(size), label=label, detail=detail, least=size, most=size
            )
        return
    level, pot = prompt.put + prompt.price, hand.pot + prompt.price
    sizes = {"Least": least, "½ pot": level + pot // 2, "Pot": level + pot}
    sizes |= {"Most": most} if most < everything else {}
    named = {size: name for name, size in reversed(sizes.items()) if least <= size <= most}
    yield Control(
        does="raise",
        form="amount",
        label=label,
        detail="" if prompt.opening else "to",
        least=least,
        most=most,
        all_in_at=everything,
        presets={named[size]: size for size in sorted(named)},
    )


def _betting(hand: Hand, prompt: ask.Bet, action: Action, label: str) -> Iterator[Control]:
    if action.kind in ("check", "call"):
        price = hand.money(prompt.price) if prompt.price else ""
        confirm = _all_in(price) if prompt.price == prompt.stack else ""
        yield Control(does="call", label=label, detail=price, tone="main", confirm=confirm)
    elif action.kind == "all-in":
        chips = hand.money(prompt.stack)
        yield Control(does="all-in", label=label, tone="quiet", confirm=_all_in(chips))
    elif action.kind == "fold":
        yield Control(does="fold", label=label, tone="risky")
    else:
        yield from _raising(hand, prompt, label)


def _staking(hand: Hand, prompt: ask.Amount, name: str) -> Iterator[Control]:
    most, is_bid = prompt.limits[name], prompt.is_secret
    if most:
        yield Control(
            does="stake",
            form="amount",
            label="Bid" if is_bid else "Pay" if prompt.topic == "price" else "Bet",
            tone="main",
            least=max(1, prompt.least),
            most=most,
            all_in_at=hand.player(name).stack,
            presets={} if is_bid else {"Least": max(1, prompt.least), "Most": most},
            at_once=is_bid,
            is_secret=is_bid,
        )
    label = "Bid nothing" if is_bid else "Pay nothing" if prompt.topic == "price" else "Pass"
    if not prompt.least:
        yield Control(does="stake", word="0", label=label, at_once=is_bid, is_secret=is_bid)


def hand_slots(hand: Hand, prompt: ask.Showdown, want: ask.Want) -> tuple[Slots, ...]:
    player = hand.player(want.player)
    if parts := parts_wanted(hand, player):
        first, second = ("In front", "Behind") if parts.is_set else ("Down", "Up")
        return Slots(first, parts.first, parts.first), Slots(second, parts.second, parts.second)
    if prompt.any_size:
        return (Slots("All the cards", 1, MOST_IN_HAND, len(want.cards)),)
    size = len(want.cards) or len(player.cards)
    return (Slots("" if size == len(player.cards) else "The cards not yet entered", size, size),)


def card_controls(prompt: ask.Cards) -> Iterator[Control]:
    in_part = prompt.topic == "chase"
    watched = next((each for each in prompt.about if isinstance(each, WatchFor)), None)
    yield Control(
        does="cards",
        form="cards",
        label="Enter cards",
        tone="plain" if prompt.optional else "main",
        is_open=not prompt.optional or not prompt.wants[0].player or bool(watched),
        heading=to_enter(watched) if watched else "",
        slots=tuple(
            Slots(capital(want_name(want)), 1 if in_part else len(want.cards), len(want.cards))
            for want in prompt.wants
        ),
    )
    if in_part:
        yield Control(does="choose", word="ahead", label="Ahead")
        yield Control(does="choose", word="out", label="Out of cards")


def _of_action(night: Night, hand: Hand, name: str, action: Action) -> Iterator[Control]:
    prompt, label = night.prompt, label_of(night, action)
    match prompt:
        case ask.Bet():
            yield from _betting(hand, prompt, action, label)
        case _ if action.choice:
            yield Control(
                does="choose",
                word=action.choice.word,
                label=label,
                tone="risky" if action.choice.word == "fold" else "plain",
                confirm=_all_in(hand.money(hand.player(name).stack)) * action.choice.all_in,
                at_once=prompt.is_secret,
                is_secret=prompt.is_secret,
            )
        case ask.WhichPlayers():
            yield from (Control(does="name", word=each, label=each) for each in action.among)
        case ask.Amount():
            yield from _staking(hand, prompt, name)
        case ask.Counts():
            held = hand.player(name).cards if prompt.from_up else hand.player(name).down
            for count in range(action.least, min(action.most, len(held)) + 1):
                if prompt.all_or_none and 0 < count < prompt.usual_most:
                    continue
                label = f"Draw {counted(count, 'card')}" if count else "Stand pat"
                yield Control(does="draw", word=str(count), label=label)
        case ask.Cards():
            yield from card_controls(prompt)
        case ask.Showdown() if action.kind == "muck":
            yield Control(does="muck", label=label, tone="risky", at_once=True)
        case ask.Showdown():
            want = next(want for want in prompt.wants if want.player == name)
            yield Control(
                does="show",
                word=name,
                form="cards",
                label=label,
                heading="Your hand. Nobody sees it until you tap Show.",
                is_open=True,
                tone="main",
                slots=hand_slots(hand, prompt, want),
                needs_every_slot=True,
                at_once=True,
            )


def controls(night: Night, viewer: Actor) -> Iterator[Control]:
    hand, prompt = night.hand, night.prompt
    is_open = isinstance(prompt, Counting) or (isinstance(prompt, Over) and prompt.gap)
    if is_open and not night.table.stakes.money and viewer.name in night.stacks:
        label = "Send my count" if viewer.name in night.table.uncounted else "Change my count"
        yield Control(does="count", form="count", label=label, tone="main", at_once=True)
    if not hand:
        return
    for action in legal_actions(night, viewer):
        yield from _of_action(night, hand, viewer.name, action)
    if isinstance(prompt, ask.UncountedRound) and any(p.name == viewer.name for p in hand.live):
        yield Control(does="drop-out", label="Fold", tone="risky", at_once=True)
