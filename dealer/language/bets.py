"""A line of betting: `k b2 c f c`, `kb2cfc`, `bob b2 eve f`, `each 6 fold Bob`."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import takewhile
from typing import cast

from dealer.base.cards import are_cards
from dealer.base.errors import NotAllowed, NotUnderstood, OutsideStakes, Refused
from dealer.base.money import is_amount
from dealer.base.text import quoted
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Bet
from dealer.language.actions import VERBS, Action, Verb
from dealer.language.draft import Draft, Held
from dealer.language.names import near_name
from dealer.language.terse.forms import Answers, form_at_table, one_phrase
from dealer.reader.covers import Said
from dealer.reader.forms import Form

GROUPS = ("bets", "each")


def _each(said: Said, typed: str) -> Action:
    gone = said.all("gone")
    folders = (each for some in gone for each in some.all("folder"))
    return Action(
        "each",
        typed,
        who=said.get("player"),
        amount=said.get("amount"),
        insists=bool(said.get("insists")),
        folded=tuple((each.get("player"), each.get("amount")) for each in folders),
        all_in=tuple(name for some in gone for name in some.all("player")),
    )


def actions_of(form: Form, said: Said) -> list[Action]:
    """Of one phrase, which may have a run of them. Its name is that of the first to act."""
    if said.meaning == "@each":
        return [_each(said, form.rest(said.start))]
    own, who = said.get("action"), said.get("player")
    verb = "raise" if own.meaning == "@raises" else own.meaning[1:]
    *actions, last = own.get("run") or [Action(cast("Verb", verb))]
    typed = form.typed(own.start, own.end)
    actions.append(
        last._replace(
            typed=typed.lower().removeprefix("".join(each.typed for each in actions)),
            amount=own.get("amount", last.amount),
            way=own.get("way", "either" if own.meaning == "@raises" else ""),
            insists=last.insists or bool(own.get("insists")),
        )
    )
    return [actions[0].by(who), *actions[1:]]


def taken_from(answers: Answers) -> list[Action]:
    return [each for said in answers.take_all(*GROUPS) for each in actions_of(answers.form, said)]


def read(draft: Draft, text: str) -> list[Action]:
    """What a saying comes to, such as `r by 2`."""
    form = form_at_table(draft, text)
    return actions_of(form, one_phrase(form, "bets", draft.seated))


def leading_actions(draft: Draft, text: str) -> list[Action]:
    """Those that a line starts with, after the name of any opener."""
    form = form_at_table(draft, text)
    said = next((cover.said for cover in form.readings([*GROUPS, "one-player"])), ())
    said = said[1:] if said and said[0].group == "one-player" else said
    actions = takewhile(lambda each: each.group in GROUPS, said)
    return [action for each in actions for action in actions_of(form, each)]


def has_a_bet(actions: Iterable[Action]) -> bool:
    """Whether they open a round with a bet, and so cannot belong to the round before."""
    return any(action.does == "bet" for action in actions)


def _in_words(actions: Iterable[Action]) -> str:
    return " ".join(action.typed for action in actions)


def turn_in(draft: Draft, step: tuple[int, int]) -> Bet | None:
    prompt = draft.prompt
    return prompt if isinstance(prompt, Bet) and draft.step == step else None


def why_not_assumed(draft: Draft, turn: Bet, is_said: bool) -> str:
    """Why a player's check or call needs a word of its own. "The rest call" `is_said`."""
    name, price = turn.player, draft.unit.say(turn.price)
    if turn.price >= turn.stack:
        return f"A call would put {name} all-in."
    if is_said:
        return ""
    if name in draft.with_phones:
        return f"{name} has a phone to act on."
    return f"It is {price} to {name}, which is more than the big blind." if turn.is_large else ""


def check_or_call_round(draft: Draft, prompt: Bet) -> None:
    """What Enter does. It stops at anyone who has to be asked, and passes no hand out."""
    step, turn = draft.step, prompt
    if prompt.openers:
        game = draft.night.game
        again = "" if game and game.rules_on("passed-out") else ", which deals again"
        raise NotAllowed(f"Nobody has opened. Type pass if all pass{again}; or b to open.")
    while not (why_not := why_not_assumed(draft, turn, is_said=False)):
        draft.do(ev.Acted(turn.player or "", "call"))
        if not (following := turn_in(draft, step)):
            return
        turn = following
    if turn is prompt:
        is_all_in = turn.price >= turn.stack
        cause = f"Enter never puts {turn.player} all-in." if is_all_in else why_not
        raise NotAllowed(cause, "answer")


def play(draft: Draft, actions: Sequence[Action]) -> None:
    step, waiting = draft.step, deque(actions)
    while waiting:
        if not (prompt := turn_in(draft, step)):
            raise draft.step_is_over(_in_words(waiting))
        name, is_a_raise = waiting[0].who, waiting[0].does in ("bet", "raise", "all")
        if name and not (name == prompt.may_complete and is_a_raise):
            if not draft.events and name != prompt.player:
                draft.instead = f"/early {_in_words(waiting)}"
            if not (prompt := _skip_to(draft, name, waiting)):
                break
        _act(draft, prompt, waiting, name or prompt.player or "")
    if len(draft.events) > len(draft.assumed) + 1:
        draft.instead = ""


def _hold(draft: Draft, player: str, waiting: deque[Action]) -> None:
    """The line stands as far as a player who has too little to call, and the rest of it waits."""
    draft.held = Held(draft.step, player, tuple(waiting)) if waiting else None
    then = f", and then comes: {_in_words(waiting)}" if waiting else ""
    draft.say(f"{player} is short of chips{then}")
    waiting.clear()


def go_on_with_held(draft: Draft) -> None:
    """After the short player's answer. A line that answers for others too replaces what waits."""
    held, prompt = draft.was_held, draft.prompt
    if not held or draft.held is not held or (draft.step, prompt.player) == held[:2]:
        return
    draft.held = None
    actors = {event.player for event in draft.events if isinstance(event, ev.Acted)}
    if draft.step != held.step or actors != {held.player}:
        return
    answered, said, night = list(draft.events), list(draft.night.said), draft.night.copy()
    try:
        play(draft, held.rest)
    except Refused:
        draft.night, draft.events, night.said = night, answered, said
        draft.say(f"The rest of that line no longer fits, and is dropped: {_in_words(held.rest)}")


def refuse_a_bad_each(draft: Draft, answers: Answers) -> None:
    if answers.form.slot("each2", answers.next.start) or answers.word.lower() == "each":
        how = "Say what each put in, then name who folded: each 6 fold Bob=2 Cy."
        one_phrase(form_at_table(draft, answers.rest), "each", draft.seated, how)


def not_understood(draft: Draft, answers: Answers, prompt: Bet) -> Refused:
    name, word = answers.name_and_word("actor")
    last = actions_of(answers.form, answers.last)[-1] if answers.last else None
    refuse_a_bad_each(draft, answers)
    if is_amount(answers.word) and answers.word == answers.rest:
        size = answers.word
        return NotUnderstood(f"Say what {size} is: b{size} bets it, and r{size} raises to it.")
    if name:
        return NotUnderstood(f"Say what {name} does, after the name: {name.lower()} folds.")
    if last and last.does in ("bet", "raise") and not last.amount:
        least = draft.unit.say(prompt.least)
        return NotUnderstood(f"{quoted(word)} is not a number. Type an amount, such as {least}.")
    if re.fullmatch(r"(b|r|bet|raise)[-−][\d.,]+", word.lower()):
        return NotUnderstood(f"A bet cannot be negative: {quoted(word)}.")
    if are_cards(word) and len(word) > 1:
        return NotAllowed("The betting comes before those cards.", "answer")
    if word[:1].lower() in "br" and not near_name(word, draft.seated):
        return NotUnderstood(f"{quoted(word)} is no bet: the amount is not a number.", "answer")
    near = near_name(word, [*draft.seated, *sorted(VERBS)])
    return NotUnderstood(f"{quoted(word)} is no action or player.{near}", "answer")


def _cents_or_a_call(draft: Draft, prompt: Bet, action: Action, waiting: deque[Action]) -> Action:
    """It is cents if so many is a bet at this table, and so many dollars is too much for one."""
    unit, letter, number = draft.unit, action.does[0], action.amount
    cents = Decimal(number) / 100
    if unit.chip >= 1 or not cents or cents % unit.chip:
        return action
    if action.before_a_c == "alone" and int(number) > unit.value(prompt.most):
        waiting.popleft()
        return action._replace(amount=f"{number}¢")
    raise NotUnderstood(
        f'"{letter}{number}c" can be {number} cents, or {number} and a call.'
        f" Type {letter}{cents:.2f} or {letter}{number} c."
    )


def _skip_to(draft: Draft, name: str, waiting: deque[Action]) -> Bet | None:
    """Those who are skipped check or call. None if one of them has to be asked first."""
    step, hand = draft.step, draft.night.hand
    assert hand
    if hand.live_player(name).all_in:
        raise NotAllowed(f"{name} is all-in.")
    while prompt := turn_in(draft, step):
        if prompt.player == name:
            return prompt
        if prompt.price >= prompt.stack and draft.events:
            _hold(draft, prompt.player or "", waiting)
            return None
        if why_not := why_not_assumed(draft, prompt, is_said=False):
            early = f" If {name} acted out of turn, use /early." if not draft.events else ""
            raise NotAllowed(f"{why_not} Say what {prompt.player} does.{early}")
        draft.assumed[prompt.player or ""] = (
            draft.assumed.get(prompt.player or "", 0) + prompt.price
        )
        draft.do(ev.Acted(prompt.player or "", "call"))
    raise NotAllowed(
        f"The round would be over before {name}'s turn. If {name} folded earlier: /fold {name}."
    )


def _to_or_by(draft: Draft, prompt: Bet, amount: int, insists: bool) -> int:
    """The total that "raises 2" can only mean."""
    level, money = prompt.put + prompt.price, draft.unit.say
    totals = [total for total in dict.fromkeys((amount, level + amount)) if total > level]
    ends = prompt.least, prompt.most
    legal = [
        t for t in totals if (t in ends if prompt.nothing_between else ends[0] <= t <= ends[1])
    ]
    meant = totals if insists else legal or totals[:1]
    if len(meant) > 1:
        ways = [f"a raise to {money(amount)}", f"a raise by {money(amount)}, to {money(meant[1])}"]
        return meant[draft.pick(ways)]
    return meant[0] if meant else amount


def raised_to(draft: Draft, prompt: Bet, action: Action) -> int:
    """The total that a bet or a raise comes to; with no amount, the least."""
    least, most, hand = prompt.least, prompt.most, draft.open_hand()
    if action.way == "pot" and hand.stakes.limit in ("no", "spread"):
        return min(most, max(least, prompt.put + 2 * prompt.price + hand.pot))
    if action.way in ("pot", "max"):
        return most
    if not action.amount:
        return least
    amount = draft.unit.read(action.amount)
    if action.way == "either":
        return _to_or_by(draft, prompt, amount, action.insists)
    return prompt.put + prompt.price + amount if action.way == "by" else amount


def _raise(draft: Draft, prompt: Bet, action: Action, name: str) -> None:
    to, insists = raised_to(draft, prompt, action), action.insists
    if not insists:
        _suggest_cents(draft, prompt, to)
    is_all = to == prompt.put + prompt.stack and name == prompt.player
    event = (
        ev.Acted(name, "all-in", insist=insists) if is_all else ev.Acted(name, "raise", to, insists)
    )
    _insistently(draft, event, f"{'b' if prompt.opening else 'r'}{draft.unit.say(to)}!")


def _go_all_in(draft: Draft, prompt: Bet, action: Action, name: str) -> None:
    pushed = draft.unit.read(action.amount) if action.amount else None
    if pushed is not None and (pushed != prompt.stack or name != prompt.player):
        player = draft.open_hand().player(name)
        if not pushed:
            raise NotAllowed("An all-in pushes at least one chip. /stack recounts an empty stack.")
        if player.behind:
            left = draft.unit.say(prompt.stack)
            raise NotAllowed(f"The cap leaves {name} {left} to bet. Type all.")
        draft.do(ev.Recounted(name, pushed + player.waiting))
    # An amount says that the chips have been counted in the pot, whatever the limit.
    _insistently(draft, ev.Acted(name, "all-in", insist=action.insists or bool(pushed)), "all!")


def _act(draft: Draft, prompt: Bet, waiting: deque[Action], name: str) -> None:
    action, money, step = waiting.popleft(), draft.unit.say, draft.step
    if action.before_a_c:
        action = _cents_or_a_call(draft, prompt, action, waiting)
    match action.does:
        case "bet" | "raise":
            _raise(draft, prompt, action, name)
        case "all":
            _go_all_in(draft, prompt, action, name)
        case "each":
            catch_up(draft, action)
        case "light" | "buy":
            _cover(draft, prompt, action)
        case "fold":
            draft.do(ev.Acted(name, "fold"))
        case "pass" if prompt.openers and not waiting and not draft.events:
            while turn := turn_in(draft, step):
                draft.do(ev.Acted(turn.player or "", "call"))
        case "check" | "pass" if prompt.price:
            raise NotAllowed(
                f"{name} cannot check: it is {money(prompt.price)} to call. Type c, r or f."
            )
        case _:
            said = draft.unit.read(action.amount) if action.amount else prompt.price
            if said not in (prompt.price, prompt.price + prompt.put):
                raise NotAllowed(f"The call is {money(prompt.price)}, not {money(said)}.")
            if prompt.price > prompt.stack and draft.events:
                _hold(draft, name, waiting)
            else:
                draft.do(ev.Acted(name, "call"))


def _suggest_cents(draft: Draft, prompt: Bet, to: int) -> None:
    unit, letter = draft.unit, "b" if prompt.opening else "r"
    cents, odd = divmod(to, 100)
    if to > prompt.most and not odd and unit.chip < 1 and prompt.least <= cents <= prompt.most:
        raise OutsideStakes(
            f"The most is {unit.say(prompt.most)}."
            f" Did you mean {letter}{unit.say(cents).lstrip('0')}?"
            f" For the whole {unit.say(to)}, type {letter}{unit.say(to)}! to insist."
        )


def _insistently(draft: Draft, event: ev.Event, how: str) -> None:
    try:
        draft.do(event)
    except OutsideStakes as warning:
        raise OutsideStakes(f"{warning} Type {how} to insist.") from None


def _cover(draft: Draft, prompt: Bet, action: Action) -> None:
    name, short = prompt.player or "", prompt.price - prompt.stack
    if short <= 0:
        raise NotAllowed(f"{name} can cover the bet. /rebuy buys chips for the next hand.")
    if action.does == "light":
        draft.do(ev.WentLight(name, short))
    else:
        chips = draft.unit.read(action.amount or "0") or draft.night.table.buy_in
        draft.do(ev.Bought(name, chips, plays=True))
    draft.do(ev.Acted(name, "call"))


def catch_up(draft: Draft, action: Action) -> None:
    each = draft.unit.read(action.amount)
    folded = {name: draft.unit.read(put) if put else None for name, put in action.folded}
    event = ev.CaughtUp(each, folded, action.all_in, action.insists)
    _insistently(draft, event, f"each {draft.unit.say(each)}!")
