"""`/fix`: the hand is played again from a mistyped card, with each answer that still fits."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from dealer.base.cards import UNKNOWN, Card, could_be, lacks_suit, show
from dealer.base.errors import NotAllowed, Refused
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.engine.state.notices import WildChanged
from dealer.engine.state.stored_notices import CardMended
from dealer.engine.steps.bet import Betting
from dealer.language.draft import Draft
from dealer.language.reopening import before_the_payout, reopened, steps_through
from dealer.night import events as at_table
from dealer.night.state import Night
from dealer.storage.replay import ANSWERS, OUTLIVES_A_HAND

_WITH_CARDS = ev.Saw | ev.Followed | ev.Shown


class _Moment(NamedTuple):
    """What tells one question of a hand from another, whatever the cards."""

    step: int = -1
    run: str = ""
    kind: str = ""
    players: tuple[str | None, ...] = ()


class _Entry(NamedTuple):
    event: ev.Event
    moment: _Moment  # that it was entered at
    opener: str | None  # of the betting round then


def _moment(night: Night) -> _Moment:
    if not (hand := night.hand):
        return _Moment()
    prompt = night.prompt
    wanted = [want.player for want in prompt.wants] if isinstance(prompt, ask.Cards) else []
    players = () if isinstance(prompt, ask.Showdown) else (prompt.player, *wanted)
    return _Moment(hand.progress.at, type(hand.progress.task).__name__, prompt.kind, players)


def _round(night: Night) -> Betting | None:
    run = night.hand.progress.task if night.hand else None
    return run if isinstance(run, Betting) else None


def _cards(event: ev.Event, name: str) -> tuple[Card, ...]:
    """Those typed in an event, unless they are another's than the player named."""
    if not isinstance(event, _WITH_CARDS) or name not in ("", getattr(event, "player", "")):
        return ()
    return event.cards + event.rest if isinstance(event, ev.Shown) else event.cards


def _with_card(event: ev.Event, old: Card, new: Card) -> ev.Event:
    cards = list(_cards(event, ""))
    cards[cards.index(old)] = new
    if isinstance(event, ev.Shown):
        slash = len(event.cards)
        return replace(event, cards=tuple(cards[:slash]), rest=tuple(cards[slash:]))
    return replace(event, cards=tuple(cards))


def _where_typed(events: Sequence[ev.Event], old: Card, name: str) -> tuple[Card, list[int]]:
    """The card as it was typed, and the events of this deal that have it."""
    deals = ev.Misdealt | at_table.Called
    first = max((at for at, each in enumerate(events) if isinstance(each, deals)), default=0)
    typed = [(at, card) for at in range(first, len(events)) for card in _cards(events[at], name)]
    found = [each for each in typed if each[1] == old]
    found = found or [(at, card) for at, card in typed if card != UNKNOWN and could_be(card, old)]
    if not found:
        return old, []
    card, places = found[0][1], [at for at, _ in found]
    # An up card may be typed again with the rest of its hand.
    owners = {getattr(events[at], "player", "") for at in places}
    is_shown_again = len(owners) == 1 and len(set(places)) == len(places)
    is_shown_again &= all(isinstance(events[at], ev.Shown) for at in places[1:])
    if any(each != card for _, each in found) or (lacks_suit(card) and not is_shown_again):
        raise NotAllowed(f"Several cards could be {show(old)}.", "say-whose")
    return card, places


def _goes_through(draft: Draft, event: ev.Event) -> bool:
    try:
        *_, _ = steps_through(draft.night, [event])
    except Refused:
        return False
    draft.replay(event)
    return True


def _play_on(draft: Draft, entries: Sequence[_Entry], last: _Moment) -> tuple[bool, bool]:
    """Returns whether a step has gone, and whether the answers stopped fitting."""
    has_lost_a_step = has_stopped = False
    for at, (event, was, opener) in enumerate(entries):
        if isinstance(event, OUTLIVES_A_HAND):
            draft.do(event)
        if isinstance(event, OUTLIVES_A_HAND) or has_stopped or not draft.night.hand:
            continue
        is_answer = isinstance(event, ANSWERS | ev.Done | ev.Saw | ev.Followed | ev.Settled)
        round_, now = _round(draft.night), _moment(draft.night)
        # The betting went as it went, whoever should have begun it.
        is_unopened = round_ and round_.may_be_opened_otherwise and round_.first != opener
        if is_answer and opener and is_unopened and now.step == was.step:
            _goes_through(draft, ev.OpenedBy(opener))
            now = _moment(draft.night)
        if not is_answer or now == was:
            has_stopped = not _goes_through(draft, event)
        elif was.kind != "bet" and now.step >= was.step:
            is_later = now in (*(each.moment for each in entries[at + 1 :]), last)
            has_lost_a_step |= is_later or now.kind == "bet"
            has_stopped = not is_later and now.kind != "bet"
        else:
            has_stopped = True
    return has_lost_a_step, has_stopped


def _play_again(draft: Draft, events: list[ev.Event], at: list[int], old: Card, new: Card) -> None:
    states = [
        (_moment(night), round_.first if (round_ := _round(night)) else None)
        for night in steps_through(draft.night, events)
    ]
    mended = [_with_card(each, old, new) if n in at else each for n, each in enumerate(events)]
    for event in mended[: at[0]]:
        draft.replay(event)
    draft.do(ev.Retyped(old, new))
    draft.night.said = []
    draft.replay(mended[at[0]])
    rest = [_Entry(each, *state) for each, state in zip(mended, states, strict=False)][at[0] + 1 :]
    has_lost_a_step, has_stopped = _play_on(draft, rest, states[-1][0])
    night, was = draft.night, draft.before
    wild = [each for each in night.said if isinstance(each, WildChanged)][-1:]
    night.said = [CardMended(old, new), *wild]
    if has_lost_a_step:
        draft.say(f"What {show(old)} set off is taken back")
    if has_stopped and night.hand:
        draft.say("The hand goes on from here, so enter what came after this again")
    elif not night.hand and not was.hand:
        draft.say("The hand is judged again")


def fix_card(draft: Draft, old: Card, new: Card, name: str) -> None:
    with reopened(draft) as events:
        typed, places = _where_typed(events, old, name)
        if places:
            _play_again(draft, events, places, typed, new)
            return
        # It came to be known in another way, or has changed hands since.
        for event in events:
            draft.replay(event)
    draft.restart()
    with before_the_payout(draft):
        draft.do(ev.Fixed(old, new, name))
