"""A slip that is put right in words. It is mended in place, as one line that undo takes back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from msgspec.structs import replace

from dealer.base.errors import NotAllowed, Refused
from dealer.base.money import read_amount
from dealer.base.text import listed
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.language import calling
from dealer.language.commands import bank, deciding
from dealer.language.commands.corrections import undo
from dealer.language.draft import Draft
from dealer.night import events as at_table
from dealer.reader.covers import Said
from dealer.session.reading import rounds
from dealer.session.reading.groups import names_in
from dealer.session.reading.winners import Won, give, who_won

Doing = Callable[[Draft, Sequence[Said]], None]
Wanted = Callable[[ev.Event], bool]
SAME_GAME = "same game, "  # before a twist that was not said with the call
_MOST_LINES = 14  # of one betting round
_WITH_AMOUNT = ev.Bought | ev.Lent | ev.PaidIn | ev.WentLight | at_table.CashedOut


def _is_a_bet(event: ev.Event) -> bool:
    return isinstance(event, ev.Acted | at_table.ChipRefined)


def _events_since(
    draft: Draft, is_wanted: Wanted, may_pass: Wanted = _is_a_bet
) -> tuple[int, list[ev.Event], int] | None:
    """The lines that stand before the slip's, the events since, and the slip's place among them.
    It goes back over bets alone, unless it may pass more.
    """
    timeline, events = draft.timeline, list[ev.Event]()
    for count, (at, line) in enumerate(timeline.backwards()):
        own = timeline.events(line)
        if (
            count > _MOST_LINES
            or None in own
            or line.do == "opening"
            or line.renamed
            or line.joined
        ):
            break
        events[:0] = filter(None, own)
        for place in reversed(range(len(own))):
            if is_wanted(events[place]):
                return at - max(0, line.back), events, place
            if not may_pass(events[place]):
                return None
    return None


@contextmanager
def _in_place_of(
    draft: Draft, is_wanted: Wanted, lacking: str, may_pass: Wanted = _is_a_bet
) -> Iterator[ev.Event]:
    """Inside, the night is as it was before that event. What came after it then happens again."""
    if draft.events or not (found := _events_since(draft, is_wanted, may_pass)):
        raise NotAllowed(lacking, "undo")
    stored, events, place = found
    draft.go_back_to(stored)
    for event in events[:place]:
        draft.replay(event)
    draft.night.said = []
    draft.say("Mended")
    yield events[place]
    # A line that says more of the round takes the place of what was entered for those players.
    said_again = [e.player for e in draft.events[place + 1 :] if isinstance(e, ev.Acted)]
    for event in events[place + 1 :]:
        if isinstance(event, ev.Acted) and event.player in said_again:
            said_again.remove(event.player)
            continue
        try:
            draft.replay(event)
        except Refused as refusal:
            raise NotAllowed(
                f"What was entered after that would no longer hold. {refusal}", "undo"
            ) from None


def _take_back_bets(draft: Draft, lines: int | None = None) -> list[str]:
    """Those of so many lines, or else of this whole round. Gives whose they were."""
    timeline, step = draft.timeline, draft.step
    lacking = NotAllowed("That is not just bets to take back. Go back a line at a time.", "undo")
    if draft.events or not (found := _events_since(draft, lambda event: not _is_a_bet(event))):
        raise lacking
    stored, events, place = found
    last_lines = timeline.done[-lines:] if lines else ()
    end = len(events) - sum(len(timeline.events(line)) for line in last_lines)
    draft.go_back_to(stored)
    kept = 0
    while kept < end and (lines is not None or draft.step != step):
        draft.replay(events[kept])
        kept += 1
    if not place < kept < len(events) or any(line.back for line in last_lines):
        raise lacking
    taken = [event.player for event in events[kept:] if isinstance(event, ev.Acted)]
    draft.night.said = []
    draft.say(f"Taken back: what {listed(dict.fromkeys(taken))} did")
    return taken


def _in_place_of_the_call(draft: Draft) -> AbstractContextManager[ev.Event]:
    """The steps and bets since then stand, if they still can."""
    draft.open_hand()
    return _in_place_of(
        draft,
        lambda event: isinstance(event, at_table.Called),
        "The hand has begun. /cancel calls it off.",
        lambda event: _is_a_bet(event) or isinstance(event, ev.Done),
    )


def _mend_deal(draft: Draft, said: Said) -> None:
    """Who dealt this hand, or who was left out of it."""
    (name,), is_dealer = names_in(said, "player"), said.meaning == "@dealer-was"
    with _in_place_of_the_call(draft) as called:
        draft.do(at_table.DealGiven(name) if is_dealer else at_table.SatOut(name))
        draft.do(called)
        if not is_dealer:
            draft.do(at_table.CameBack(name))


def _mend_call(draft: Draft, text: str) -> None:
    is_same = draft.night.hand and text.startswith(SAME_GAME)
    call = calling.hear_at(draft, text).call if is_same else None
    with _in_place_of_the_call(draft):
        if call:
            calling.deal(draft, call)
        else:
            calling.read_call(draft, text)


def _mend_buy_in(draft: Draft, said: Said) -> None:
    """Further back than the last line, the difference is bought or handed back."""
    (name,) = names_in(said, "player")
    seat, right = draft.night.table.seat(name), said.get("amount")

    def is_theirs(event: ev.Event) -> bool:
        return isinstance(event, ev.Bought) and event.player == name

    if _events_since(draft, is_theirs):
        with _in_place_of(draft, is_theirs, ""):
            bank.buy(draft, name, right)
        return
    was = draft.unit.value(seat.bought - seat.cashed)
    if seat.bought != seat.sat_with or any(read_amount(n) != was for n in said.all("not")):
        raise NotAllowed(f"{name} is in for {was:f} in all. /rebuy adds, and /cashout takes off.")
    if not (more := read_amount(right) - was):
        raise NotAllowed(f"{name} is in for {was:f} already.")
    if more > 0:
        bank.buy(draft, name, f"{more:f}")
    else:
        draft.do(at_table.CashedOut(name, draft.bought(f"{-more:f}", is_buy_in=False)))
    draft.night.said = []  # nobody has bought or cashed anything
    now, before = (draft.unit.say(draft.unit.chips(each)) for each in (was + more, was))
    draft.say(f"Mended: {name} is in for {now}, not {before}")


def _mend_rebuy(draft: Draft, said: Said) -> None:
    """Both who bought, and for how much."""
    with _in_place_of(draft, lambda e: isinstance(e, ev.Bought), "No rebuy has just been entered."):
        bank.buy(draft, names_in(said, "player")[0], said.get("amount"))


def _take_back_rebuy(draft: Draft, said: Said) -> None:
    last, named = draft.timeline.events(draft.timeline.done[-1]), names_in(said, "player")
    buyers = [event.player for event in last if isinstance(event, ev.Bought)]
    if (
        len(buyers) != 1
        or buyers != (named or buyers)
        or any(isinstance(event, ev.Acted) for event in last)
    ):
        raise NotAllowed("The last line is not just that rebuy.", "undo")
    undo(draft, "")


def _mend_count(draft: Draft, said: Said) -> None:
    """ "She" can only be whoever was counted last of all."""
    named = names_in(said, "player")

    def is_theirs(event: ev.Event) -> bool:
        return isinstance(event, ev.Recounted) and named in ([], [event.player])

    def may_pass(event: ev.Event) -> bool:
        return not isinstance(event, at_table.Called) if named else isinstance(event, at_table.Left)

    found = _events_since(draft, is_theirs, may_pass)
    lacking = f"{named[0]} has not just been counted." if named else "Say whose count that is."
    with _in_place_of(draft, is_theirs, lacking, may_pass) as slip:
        assert found
        assert isinstance(slip, ev.Recounted)
        unit, (_, events, place) = draft.unit, found
        count = draft.amount(said.get("amount"))
        # What came after is in the old chips.
        if draft.unit != unit and not all(
            isinstance(e, at_table.Left) for e in events[place + 1 :]
        ):
            raise NotAllowed("That needs a smaller chip, so go back to the count.", "undo")
        draft.do(ev.Recounted(slip.player, count))


def _last_winners(draft: Draft) -> tuple[str, ...]:
    last = draft.night.last
    if draft.night.hand or not last or len(last.awards) != 1:
        raise NotAllowed("Say who wins what, or go back.", "undo")
    return last.summary.winners


def _overrule(draft: Draft, *won: Won) -> None:
    deciding.decide(draft, partial(give, won=won))


def _mend_winner(draft: Draft, first: Said, rest: Sequence[Said]) -> None:
    """With no other winner named, the payout is taken back, so that it is asked again."""
    if draft.night.hand or not draft.night.last:
        raise NotAllowed("No pot has just been paid.")
    if unpaid := [n for n in names_in(first, "not") if n not in draft.night.last.summary.winners]:
        raise NotAllowed(f"{unpaid[0]} did not win the last pot.")
    if rest:
        _overrule(draft, *who_won(rest))
    elif draft.timeline.done[-1].record:
        undo(draft, "")
    else:
        raise NotAllowed("Say who won it, as in: wrong winner, and the name.")


def _is_raise(event: ev.Event) -> bool:
    return isinstance(event, ev.Acted) and event.action == "raise"


def _mend_action(draft: Draft, turns: list[rounds.Turn]) -> None:
    who = turns[0].who

    def is_theirs(event: ev.Event) -> bool:
        return isinstance(event, ev.Acted) and who in (rounds.NEXT, event.player)

    with _in_place_of(
        draft, is_theirs, f"{who or 'Nobody'} has {'not ' if who else ''}just acted."
    ):
        rounds.play_round(draft, turns)


def _mend_amount(draft: Draft, said: Said) -> None:
    whose = names_in(said, "player")

    def has_one(event: ev.Event) -> bool:
        has_amount = _is_raise(event) or isinstance(event, _WITH_AMOUNT)
        return has_amount and (not whose or getattr(event, "player", "") in whose)

    with _in_place_of(draft, has_one, "No bet or buy-in has just been entered.") as slip:
        if isinstance(slip, ev.Acted):
            rounds.play_round(draft, [rounds.Turn(slip.player, f"r to {said.get('wager')}")])
        else:
            draft.do(replace(slip, amount=draft.amount(said.get("wager"))))


def _mend_player(draft: Draft, said: Said) -> None:
    (name,), wrong, act = names_in(said, "player"), names_in(said, "not"), said.get("act").strip()
    if (
        not draft.night.hand
        and not act
        and _events_since(draft, lambda e: isinstance(e, ev.Awarded))
    ):
        _overrule(draft, Won("", (name,)))
        return
    action = {"f": "fold", "k": "call", "c": "call", "a": "all-in"}.get(act[:1], "raise")

    def is_meant(event: ev.Event) -> bool:
        if not isinstance(event, ev.Acted | ev.Folded | _WITH_AMOUNT) or event.player == name:
            return False
        is_such = not act or (event.action if isinstance(event, ev.Acted) else "fold") == action
        return is_such and (not wrong or event.player in wrong)

    with _in_place_of(
        draft, is_meant, "Nothing like that has just been entered for another player."
    ) as slip:
        if not isinstance(slip, ev.Acted):
            draft.do(replace(slip, player=name))
            return
        as_it_was = {"raise": f"r to {draft.unit.say(slip.to)}", "fold": "f", "call": "c"}.get(
            slip.action, "all"
        )
        rounds.play_round(draft, [rounds.Turn(name, act if " " in act else as_it_was)])


def _mend_news(draft: Draft, said: Sequence[Said], do: Doing) -> None:
    """After "no" or "sorry", news of the same kind as the last line may take that line's place."""
    do(trial := draft.trial(), said)
    kinds = {type(event) for event in trial.events} - {at_table.ChipRefined}
    last = " · ".join(draft.timeline.said_if_undone(draft.timeline.done[-1]))
    kinds |= {ev.Bought} if ev.Lent in kinds else set()  # "that wasn't a rebuy"
    is_alike = kinds and _events_since(draft, lambda event: type(event) in kinds)
    if not is_alike or draft.pick([f'in place of "{last[:60]}"', "as well as that"]):
        do(draft, said)
        return
    with _in_place_of(draft, lambda event: type(event) in kinds, ""):
        do(draft, said)


def _is_for_the_next(draft: Draft, turn: rounds.Turn, is_sure: bool) -> bool:
    """ "No, he folds" may be said of the last to act, or of the next."""
    prompt, last = draft.prompt, rounds.last_action(draft)
    if not isinstance(prompt, ask.Bet) or turn.who != rounds.NEXT:
        return isinstance(prompt, ask.Bet) and turn.who in (prompt.player, rounds.REST)
    if is_sure or not last or (turn.act == "k" and prompt.price):
        return not last
    return bool(draft.pick([f"{last.player}, in place of the last line", prompt.player or ""]))


def _is_bet_to(draft: Draft) -> bool:
    return isinstance(draft.prompt, ask.Bet) and draft.prompt.price > 0


def mend(draft: Draft, said: Sequence[Said], do: Doing, is_sure: bool) -> None:
    """`is_sure` if the line owns up to a slip."""
    first = said[0]
    later = [each for each in said[1:] if each.group == "bet"]
    may_follow = {"@amount-was": "bet", "@did-not": "bet", "@it-was": "bet", "@not-won": "winners"}
    if first.group == "bet-mended" and any(
        each.group != may_follow.get(first.meaning) for each in said[1:]
    ):
        raise NotAllowed("Mend one thing at a time.")
    if first.meaning == "@not-won":
        _mend_winner(draft, first, said[1:])
    elif first.meaning == "@won-too":
        names = (*_last_winners(draft), *names_in(first, "player"))
        _overrule(draft, Won("", tuple(dict.fromkeys(names))))
    elif first.meaning == "@void":
        if draft.night.hand:
            raise NotAllowed("A hand is open. /cancel calls that off.")
        ends = ev.Awarded | ev.Shown | ev.Mucked
        with _in_place_of(draft, lambda e: isinstance(e, ends), "No pot has just been paid."):
            draft.do(ev.Cancelled())
    elif first.meaning == "@ante-was":
        _mend_call(draft, f"{SAME_GAME}ante={first.get('amount')}")
    elif first.meaning in ("@not-dealt", "@dealer-was"):
        _mend_deal(draft, first)
    elif first.meaning == "@bought-was":
        _mend_buy_in(draft, first)
    elif first.meaning == "@rebuy-was":
        _mend_rebuy(draft, first)
    elif first.meaning == "@not-bought":
        _take_back_rebuy(draft, first)
    elif first.meaning == "@count-was":
        _mend_count(draft, first)
    elif first.meaning == "@go-back" and first.get("number") != "1":
        _take_back_bets(draft, int(first.get("number")))
    elif first.meaning == "@round-again":
        _take_back_bets(draft)
    elif first.meaning in ("@go-back", "@too-soon"):
        if first.meaning == "@too-soon" and isinstance(draft.prompt, ask.Bet):
            raise NotAllowed("The betting is not over.", "answer")
        undo(draft, "")
    elif first.meaning == "@bet-was":
        (name,), (other,) = names_in(first, "who"), names_in(first, "player")
        acts = rounds.Turn(name, first.get("act")), rounds.Turn(other, first.get("other").strip())
        _mend_action(draft, list(acts))
    elif first.meaning == "@it-was" and later:
        if not first.get("act"):
            raise NotAllowed("Mend one thing at a time.")
        own = rounds.Turn(names_in(first, "player")[0], first.get("act").strip())
        _mend_action(draft, [*rounds.turns_of(later), own])
    elif first.get("who") in ("rest", "both") and first.get("act") == "k" and _is_bet_to(draft):
        # It is the bet that was wrong, since nobody can check to one.
        acted, turns = _take_back_bets(draft), rounds.turns_of(said)
        both = [rounds.Turn(name, "k") for name in acted] if first.get("who") == "both" else []
        rounds.play_round(draft, [*(both or turns[:1]), *turns[1:]])
    elif first.meaning == "@amount-was":
        _mend_amount(draft, first)
        acted = [event.player for event in draft.events if isinstance(event, ev.Acted)]
        # "And Sue still calls" is so already.
        if turns := [
            turn for turn in rounds.turns_of(later) if turn.who not in acted[-1:] or turn.act != "c"
        ]:
            rounds.play_round(draft, turns)
    elif first.meaning == "@not-yet":
        named, last = names_in(first, "player"), draft.timeline.events(draft.timeline.done[-1])
        acted = [event.player if isinstance(event, ev.Acted) else "" for event in last]
        if acted[1:] or not any(acted) or acted != (named or acted):
            raise NotAllowed("The last line is not just that player's action.", "undo")
        undo(draft, "")
    elif first.meaning == "@winner-was":
        if draft.night.hand and not isinstance(draft.prompt, ask.Showdown):
            raise NotAllowed("No pot has just been paid, and this hand is not at its showdown.")
        _overrule(draft, Won("", tuple(dict.fromkeys(names_in(first, "player")))))
    elif first.meaning == "@it-was":
        _mend_player(draft, first)
    elif first.meaning == "@did-not" or (first.group == "bet" and draft.night.table.stakes.money):
        turns = rounds.turns_of(said)
        is_next = first.get("who") == "next" and not is_sure  # "no, I fold"
        if first.meaning != "@did-not" and (is_next or _is_for_the_next(draft, turns[0], is_sure)):
            do(draft, said)
        else:
            _mend_action(draft, turns)
    elif first.group == "winners" and not draft.night.hand:
        _overrule(draft, *who_won(said))
    elif first.group == "call":
        _mend_call(draft, first.meaning)
    else:
        _mend_news(draft, said, do)
