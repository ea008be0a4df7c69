"""Betting as it is told: for one player or several, and not always in their order."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.games.model.setting_up import MOST_PLAYERS
from dealer.language import bets
from dealer.language.draft import Draft
from dealer.reader.covers import Said
from dealer.session.reading import echoes
from dealer.session.reading.groups import names_in
from dealer.session.reading.in_hand import go_on_to_bets

NEXT, REST = "", "*"  # in place of a name


class Turn(NamedTuple):
    who: str
    act: str  # tersely
    until: str = ""  # for the rest: up to this player
    echoes: tuple[str, ...] = ()  # the same action, as the line says it again

    @property
    def raises(self) -> bool:
        return self.act.startswith(("b", "r", "all", "see", "put", "double", "level"))


def _others_do(act: str) -> str:
    """What it comes to for those who are said not to do this."""
    if act.split()[0] not in ("c", "f"):
        raise NotUnderstood("That does not say what the others did. Say it for each.")
    return "f" if act.startswith("c") else "c"


def _turns(said: Said, before: Sequence[Turn]) -> Iterator[Turn]:
    who, act, named = said.get("who", "next"), said.get("act").strip(), names_in(said, "player")
    if who == "some" and not before:
        raise NotUnderstood("Name them, or say the rest.")
    who = "rest" if who in ("both", "some") else who
    whom = {"rest": [REST], "next": [NEXT], "he": [NEXT]}.get(who) or names_in(said, "who")
    if who == "he" and before:
        if not before[-1].until:
            raise NotUnderstood('Say who is meant by "he" or "she".')
        whom = [before[-1].until]
    match said.meaning:
        case "@same" if not before or before[-1].act == "all":
            yield from (Turn(name, "same") for name in whom)
        case "@same":
            yield from (Turn(name, "c" if before[-1].raises else before[-1].act) for name in whom)
        case "@several" | "@callers" if not int(said.get("number")):
            raise NotUnderstood("Say who did, or say what the rest did.")
        case "@several" | "@callers":
            yield from [Turn(NEXT, act or "c")] * min(int(said.get("number")), MOST_PLAYERS)
        case "@level":
            yield Turn(REST, f"level {said.get('wager')}")
        case "@neither":
            yield from (Turn(name, "k" if act == "b" else _others_do(act)) for name in named)
        case "@around":
            yield Turn(REST, act)
        case "@until":
            yield Turn(REST, act, named[0])
        case "@passed-to":
            yield from (Turn(whom[0], act), Turn(REST, act, named[0]))
        case "@but":
            other = said.get("other") or _others_do(act)
            yield from (Turn(REST, act), *(Turn(name, other) for name in named))
        case "@only":
            yield from (Turn(REST, _others_do(act)), *(Turn(name, act) for name in named))
        case "@nobody":
            yield Turn(REST, _others_do(act or "c"))
        case "@no-bets" | "@all-call" | "@all-fold":
            yield Turn(REST, {"@no-bets": "k", "@all-call": "c", "@all-fold": "f"}[said.meaning])
        case _:
            act = act or (f"put {said.get('wager')}" if said.get("wager") else "f")
            yield from (Turn(name, f"{act} {said.get('insist')}".strip()) for name in whom)


def _is_said_again(before: Said, said: Said) -> bool:
    """In "me too, I'm in" and "I'm out, fold", one player speaks."""
    who, act = before.get("who"), said.get("act").strip()
    if said.meaning != "@bet" or who in ("", "rest", "he"):
        return False
    if said.get("who", "next") != who:
        return False
    if before.meaning == "@same":
        return bool(said.get("who"))
    was = before.get("act", "f").strip()
    return before.meaning == "@bet" and (was == act or {was, act[:2]} == {"c", "c "})


def _with_echo(turn: Turn, echo: str) -> Turn:
    return turn._replace(act=echoes.completed(turn.act, echo), echoes=(*turn.echoes, echo))


def turns_of(phrases: Sequence[Said]) -> list[Turn]:
    turns, last = list[Turn](), 0
    for said, after in zip_longest(phrases, phrases[1:]):
        if said.meaning == echoes.ECHO:
            if said.get("who") == "he" and len(turns[last:]) != 1:
                raise NotUnderstood('Say who is meant by "he" or "she".')
            turns[last:] = [_with_echo(turn, said.get("act").strip()) for turn in turns[last:]]
        elif not (after and _is_said_again(said, after)):
            last = len(turns)
            turns += list(_turns(said, turns))
    return turns


def last_action(draft: Draft) -> ev.Acted | None:
    """Of the line before this one."""
    events = draft.timeline.events(draft.timeline.done[-1])
    return last if events and isinstance(last := events[-1], ev.Acted) else None


def _tersely(draft: Draft, prompt: ask.Bet, act: str) -> str:
    """An amount that is put in is a bet or a call, and one that is seen has to be the bet."""
    verb, _, rest = act.partition(" ")
    level, money = prompt.put + prompt.price, draft.unit.say
    if verb == "same":
        last = last_action(draft)
        if not last or last.action == "all-in":
            raise NotUnderstood(f"Say what {prompt.player} does.", "answer")
        return "f" if last.action == "fold" else "c"
    if verb == "last-chips":
        if prompt.price < prompt.stack:
            raise NotAllowed(
                f"The call is {money(prompt.price)}, and {prompt.player} has {money(prompt.stack)}."
                " Say calls, or shoves."
            )
        return "all"
    if verb == "level":
        return "c" if draft.unit.read(rest) == level else f"r to {rest}"
    if verb == "double":
        if not level:
            raise NotAllowed("Nobody has bet yet, so there is nothing to double.")
        return f"r to {money(2 * level)} {rest}"
    if verb in ("put", "see") and prompt.price:
        amount, _, rest = rest.partition(" ")
        if (chips := draft.unit.read(amount)) not in (prompt.price, level):
            if verb == "see" or chips < level:
                raise NotAllowed(f"The call is {money(prompt.price)}, not {money(chips)}.")
            return f"raises {amount} {rest}"
        return rest if verb == "see" else "c"
    if verb == "see":
        raise NotAllowed("Nobody has bet yet, so there is nothing to see.")
    return f"b {rest}" if verb == "put" else act


def act(draft: Draft, prompt: ask.Bet, turn: Turn) -> None:
    is_named = turn.who not in (NEXT, REST, prompt.player) or turn.who == prompt.may_complete
    name, (first, *more) = turn.who * is_named, bets.read(draft, _tersely(draft, prompt, turn.act))
    had, level = map(draft.unit.value, (prompt.put, prompt.put + prompt.price))
    count = len(draft.events)
    bets.play(draft, [first.by(name), *more])
    own = [e for e in draft.events[count:] if isinstance(e, ev.Acted) and e.player == prompt.player]
    for echo in turn.echoes:
        action = own[0].action if own and not name else ""
        total = {"raise": draft.unit.value(own[0].to if own else 0), "call": level}.get(action, had)
        if not action or not echoes.agrees(echo, echoes.Done(action, had, level, total)):
            raise NotUnderstood(
                "The last part may be the same action or the next player's. Say it once, or with"
                " the name."
            )


def _own_turn(turns: Sequence[Turn], player: str | None) -> Turn | None:
    """What the line says of this player, unless a raise by another comes first."""
    for at, turn in enumerate(turns):
        if turn.who == player and (not turn.raises or all(t.who == REST for t in turns[:at])):
            return turn
        if turn.raises or turn.who == NEXT:
            break
    return None


def play_round(draft: Draft, turns: list[Turn]) -> None:
    step, has_acted = draft.step, False
    while turns and (prompt := bets.turn_in(draft, step)) and draft.held is draft.was_held:
        head, own = turns[0], _own_turn(turns, prompt.player)
        if head.who == REST and head.until == prompt.player:
            turns.pop(0)
        elif own:
            turns.remove(own)
            turns = turns[1:] if own.raises and head.who == REST else turns
            act(draft, prompt, own)
        elif head.who != REST:
            act(draft, prompt, turns.pop(0))
        elif head.act == "c" and (why_not := bets.why_not_assumed(draft, prompt, is_said=True)):
            if not has_acted or turns[1:]:
                raise NotAllowed(why_not, "answer")
            return
        elif prompt.openers and head.act == "c":
            bets.check_or_call_round(draft, prompt)
        else:
            act(draft, prompt, head._replace(act="k" if head.act == "pass" else head.act))
        has_acted = True
    for turn in turns:
        hand = draft.night.hand
        is_so = (
            turn.who != NEXT
            and turn.act[:1] == "c"
            and not (hand and turn.who in [p.name for p in hand.players if p.folded])
        )
        has_raised = any(isinstance(e, ev.Acted) and e.player == turn.who for e in draft.events)
        if (turn.until and not _is_the_bettor(draft, turn.until)) or (
            turn.who != REST and not (is_so and not has_raised and _is_the_bettor(draft, turn.who))
        ):
            what = f"{whose}'s turn" if (whose := turn.until or turn.who) else "the end of the line"
            raise NotAllowed(f"The round is over before {what}. None of the line was taken.")


def _is_the_bettor(draft: Draft, name: str) -> bool:
    """As in "everybody folds but Mike", where Mike has bet and has nothing to call."""
    hand = draft.before.hand
    return bool(hand and hand.player(name).bet == max(player.bet for player in hand.players))


def _fold_only(draft: Draft, turns: Sequence[Turn]) -> None:
    """Where no bets are kept, only who is out matters."""
    hand = draft.night.hand
    assert hand
    named = {turn.who for turn in turns}
    rest = [player.name for player in hand.live if player.name not in named]
    folds = [
        name
        for t in turns
        if t.act == "f" and not t.until
        for name in (rest if t.who == REST else [t.who])
    ]
    if not folds or NEXT in folds:
        raise NotAllowed("The bets are not being kept. Name who folded, or press Enter to go on.")
    if any(turn.raises for turn in turns):
        draft.say("The bets are not being kept")
    for name in folds:
        if not draft.night.hand:
            raise NotAllowed(f"{name} is the last player in.")
        draft.do(ev.Folded(name))


def _is_enter(said: Said) -> bool:
    """ "The rest check" is what Enter does, and so it passes no hand out. "All pass" does."""
    return (said.get("who"), said.get("act")) == ("rest", "k")


def play(draft: Draft, phrases: Sequence[Said]) -> None:
    turns = turns_of(phrases)
    draft.open_hand()
    if not draft.night.table.stakes.money:
        return _fold_only(draft, turns)
    if not isinstance(draft.prompt, ask.Bet):
        go_on_to_bets(
            draft,
            has_a_bet=any(turn.act[:1] == "b" or turn.act.startswith("put") for turn in turns),
        )
    if isinstance(prompt := draft.prompt, ask.WhichPlayers) and prompt.asks_for_opener:
        if turns[0].who in (NEXT, REST):
            raise NotUnderstood(
                f"Name who {'opens' if prompt.default else 'brings it in'} first, then the bets."
            )
        draft.do(ev.Named((turns[0].who,)))
    if not isinstance(draft.prompt, ask.Bet):
        raise NotAllowed("No betting round is under way.", "answer")
    if draft.prompt.openers and any(map(_is_enter, phrases)) and not any(t.raises for t in turns):
        return bets.check_or_call_round(draft, draft.prompt)
    step = draft.step
    play_round(draft, turns)
    if phrases[-1].meaning == "@callers" and draft.step == step:
        raise NotUnderstood("That does not say which of them called. Name them.")
    return None
