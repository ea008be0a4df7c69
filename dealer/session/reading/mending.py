"""A slip that is put right in words. It is mended in place, as one line that undo takes back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from dealer.base.errors import NotAllowed, Refused
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.language.commands import run_command
from dealer.language.draft import Draft
from dealer.night import events as at_table
from dealer.reader.covers import Said
from dealer.session.reading import rounds
from dealer.session.reading.catching_up import as_an_award
from dealer.session.reading.groups import names_in
from dealer.storage.replay import night_after

Doing = Callable[[Draft, Sequence[Said]], None]
Wanted = Callable[[ev.Event], bool]
_MOST_LINES = 14  # of one betting round
_WITH_AMOUNT = ev.Bought | ev.Lent | ev.PaidIn | ev.WentLight | at_table.CashedOut


def _events_since(draft: Draft, is_wanted: Wanted) -> tuple[int, list[ev.Event], int] | None:
    """The lines that stand before the slip's, the events since, and the slip's place among them.
    It goes back over bets alone.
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
            if not isinstance(events[place], ev.Acted | at_table.ChipRefined):
                return None
    return None


@contextmanager
def _in_place_of(draft: Draft, is_wanted: Wanted, lacking: str) -> Iterator[ev.Event]:
    """Inside, the night is as it was before that event. What came after it then happens again."""
    if draft.events or not (found := _events_since(draft, is_wanted)):
        raise NotAllowed(lacking, "undo")
    stored, events, place = found
    draft.night, draft.back = night_after(draft.timeline, stored), len(draft.timeline.done) - stored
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
            draft.do(replace(slip, amount=draft.amount(draft.words(said.get("wager")), "how much")))


def _mend_player(draft: Draft, said: Said) -> None:
    (name,), wrong, act = names_in(said, "player"), names_in(said, "not"), said.get("act").strip()
    if (
        not draft.night.hand
        and not act
        and _events_since(draft, lambda e: isinstance(e, ev.Awarded))
    ):
        run_command(draft, f'overrule "{name}"')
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
    if is_sure or not last:
        return not last
    return bool(draft.pick([f"{last.player}, in place of the last line", prompt.player or ""]))


def mend(draft: Draft, said: Sequence[Said], do: Doing, is_sure: bool) -> None:
    """`is_sure` if the line owns up to a slip."""
    first = said[0]
    later = [each for each in said[1:] if each.group == "bet"]
    if (
        first.group == "bet-mended"
        and said[1:]
        and (first.meaning != "@amount-was" or later != list(said[1:]))
    ):
        raise NotAllowed("Mend one thing at a time.")
    if first.meaning == "@amount-was":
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
        run_command(draft, "undo")
    elif first.meaning == "@winner-was":
        run_command(draft, "overrule " + " ".join(first.all("player")))
    elif first.meaning == "@it-was":
        _mend_player(draft, first)
    elif first.meaning == "@did-not" or (first.group == "bet" and draft.night.table.stakes.money):
        turns = rounds.turns_of(said)
        if first.meaning != "@did-not" and _is_for_the_next(draft, turns[0], is_sure):
            do(draft, said)
        else:
            _mend_action(draft, turns)
    elif first.group == "winners" and not draft.night.hand:
        run_command(draft, f"overrule {as_an_award(said)}")
    elif first.group == "call":
        with _in_place_of(
            draft,
            lambda e: isinstance(e, at_table.Called),
            "The hand has begun. /cancel calls it off.",
        ):
            do(draft, said)
    else:
        _mend_news(draft, said, do)
