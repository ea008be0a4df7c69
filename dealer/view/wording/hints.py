"""What can be typed at a prompt."""

from collections.abc import Collection, Sequence

from dealer.base.text import counted, listed
from dealer.engine.outcome.legs_and_lives import takes_many_deals
from dealer.engine.state import actions
from dealer.engine.state import prompts as ask
from dealer.engine.tasks.run_it_twice import why_not_run
from dealer.engine.tasks.showing_down import Final
from dealer.night import prompts as between
from dealer.night.state import Night
from dealer.tournament.shown import notices
from dealer.view.model import Hint
from dealer.view.wording import choices
from dealer.view.wording.instructions import want_name
from dealer.view.wording.prompts import names_first
from dealer.view.wording.showdown import Money


def _enter(says: str, brief: str | None = None) -> Hint:
    return Hint("Enter", says, "enter", brief)


def _type(typed: str, says: str = "", brief: str | None = None) -> Hint:
    return Hint(typed, says, "type", brief)


def _note(says: str, brief: str | None = None) -> Hint:
    return Hint("", says, "", brief)


def _bet(prompt: ask.Bet, money: Money, deals_again: bool) -> list[Hint]:
    least = money(prompt.least)
    if prompt.openers:
        every = _type("pass", "all pass, and deal again" if deals_again else "all pass")
        return [_type("k", "pass"), _type(f"b{least}", "open"), every]
    is_short = prompt.price >= prompt.stack
    hints = [] if is_short else [_enter("all check" if prompt.opening else "all call")]
    usual = {
        "check": _type("k", "check"),
        "call": _type("c", "call, all-in" if is_short else "call"),
        prompt.increase: _type(
            f"{'b' if prompt.opening else 'r'}{least}",
            "bet" if prompt.opening else "raise",
        ),
        "buy-in": _type("buy 20", "buy in and call"),
        "go-light": _type("light", "owe the pot"),
        "fold": _type("f", "fold"),
    }
    if is_short:
        usual["all-in"] = _type("all", "all-in")
    hints += [usual[each.kind] for each in actions.of_dealer(prompt) if each.kind in usual]
    return hints


def _cards(prompt: ask.Cards) -> list[Hint]:
    wants = prompt.wants
    typing = f"type {counted(sum(len(want.cards) for want in wants), 'card')}"
    match prompt.topic:
        case "chase":
            return [
                _note("the cards turned: kd 10h"),
                _note("or just"),
                _type("ahead"),
                _type("out"),
            ]
        case "rows":
            return [
                _note("the cards"),
                _note("or the points: ann 6 bob -6", "or ann 6 bob -6"),
            ]
        case "follow":
            return [_note("its rank: 7")]
        case "wager" if wants[0].place == "posts":
            return [_note("their ranks: k 4"), _note("or just: won 2, lost 2, post 2, pass")]
        case "wager":
            return [_note("its rank: 9")]
        case "offers" if prompt.optional:
            return [_enter("go on without cards"), _note(f"or {typing}")]
    typing = f"or {typing}" if prompt.optional else typing
    each = f"{typing}: {', '.join(map(want_name, wants))}"
    note = _note(each, f"{typing}, {wants[0].player} first") if wants[0].player else _note(typing)
    return [_enter("done"), note] if prompt.optional else [note]


def _choose(prompt: ask.Choose, money: Money) -> list[Hint]:
    if prompt.topic in ("wild", "own-wild"):
        return [_note("the rank, such as 7"), _type("none")]
    if prompt.topic in ("roll", "rank"):
        return [_note(f"{prompt.choices[0].word} to {prompt.choices[-1].word}")]
    hints = []
    for choice in prompt.choices:
        letter, label = (
            choices.letter(prompt.topic, choice),
            choices.label(prompt.topic, choice, money),
        )
        hints.append(_type(letter, label, choice.word) if letter else _type(label))
        if choice.word == prompt.default:
            # Enter answers for everyone who is still to choose.
            hints.insert(0, _enter(f"all: {label}" if prompt.after else label, label))
    return [_enter("done"), *hints] if prompt.optional and not prompt.default else hints


def _which_players(prompt: ask.WhichPlayers) -> list[Hint]:
    match prompt.topic:
        case "opens":
            example = f"or a name, then the bets: {prompt.among[-1].lower()} b"
            return [_enter(prompt.among[0]), _note(example)]
        case "reject":
            return [_enter(listed(prompt.default or ()) or "nobody"), _note("or names")]
        case "tricks":
            return [_note("a name for each trick, or the counts: ann 3 bob 2", "ann 3 bob 2")]
        case "partner" if prompt.many:
            return [_note("names")]
        case "opened" | "buyer" | "side-show":
            return [_note("a name"), _type("none")]
        case "claim" | "has" | "whom" | "wishes" | "collects" | "rejoins" if prompt.many:
            return [_note("their names"), _type("none")]
        case "in":
            return [_note("names"), _type("all"), _type("none")]
        case "discard":
            return [_enter("nobody"), _note("names, once for each card: ann bob bob")]
        case "shows-rank":
            return [_enter(listed(prompt.default or ()) or "nobody"), _note("or names")]
        case "worst" | "best":
            return [_note("a name, or all who tied")]
    return [_note("a name")]


def _counts(prompt: ask.Counts) -> list[Hint]:
    counts = (
        max(prompt.least, min(count, prompt.usual_most))
        for count in (3, 1, 0, 2)[: len(prompt.waiting)]
    )
    counts = (prompt.usual_most if prompt.all_or_none and count else count for count in counts)
    how = f"how many each took: {' '.join(map(str, counts))}"
    return [_enter("done"), _note(f"or {how}")] if prompt.optional else [_note(how)]


def _showdown(prompt: ask.Showdown, for_lives: bool) -> list[Hint]:
    names = f"the {'losers' if for_lives else 'winners'}' names"
    if not prompt.wants:
        return [_note(names)]
    if names_first(prompt):
        want = prompt.wants[0]
        count = (
            "cards"
            if prompt.any_size
            else counted(len(want.cards), "other card" if prompt.known else "card")
        )
        first = f"{want.player.split()[0][:14]}'s {count}" if want.player else want_name(want)
        return [
            _note(names, "who won"),
            _note(f"or have the hands read: type {first}", f"or {first}"),
        ]
    muck = [_type("muck")] if prompt.player else []
    return [_note("the cards"), *muck, _note(f"or just {names}")]


def _between_hands(prompt: ask.Prompt, last_table: Sequence[str]) -> list[Hint]:
    match prompt:
        case between.Seating() if last_table:
            return [
                _enter(f"the last table: {', '.join(last_table)}"),
                _note("or names"),
                _note("/settle for last time's payments"),
            ]
        case between.Seating():
            return [_note("Ann, Bob, Cy")]
        case between.Staking():
            examples = ("bank only", ".25-1 buy-in 20", "no limit", "steps only")
            return [_enter("the usual"), *map(_type, examples)]
        case between.Counting():
            return [_note("an amount, or the chips by colour: 12 white 4 red")]
        case between.Over() if prompt.gap:
            whose = _note("or the name of whoever takes it", "or whose it is")
            return [_type("recount"), _type("share", "it among all"), whose]
        case between.Redealing() if prompt.carried.stakes.brisk:
            return [_enter("deal again"), _note("or the next game")]
        case between.Redealing():
            return [_enter("deal again"), _type("/chop")]
        case between.Calling() if prompt.default:
            return [_enter("deal it"), _type("/rotation off")]
        case between.Calling():
            again = [_type("=", f"{prompt.again.name} again")] if prompt.again else []
            return [_note("a game"), *again, _type("surprise")]
        case between.CallingOff():
            return [_type("/cancel", "call it off"), _type("/quit", "leave it as it is")]
    return list(map(_type, ("/settle", "/history", "/undo", "/quit")))


def hints(
    night: Night,
    last_table: Sequence[str] = (),
    clock_runs: bool = True,
    with_phones: Collection[str] = (),
) -> list[Hint]:
    if own := notices.hints(night.prompt, clock_runs):
        return own
    usual, hand, prompt = _usual(night, last_table), night.hand, night.prompt
    others = [each for each in usual if each.does != "enter"]
    if not hand or hand.progress.task in hand.showing.unsaid:
        return usual
    if not hand.stakes.brisk:
        if isinstance(prompt, ask.Bet) and prompt.is_large:
            return [*others, _type("rest call")] if prompt.price < prompt.stack else others
        is_theirs = isinstance(prompt, ask.Bet) or (
            isinstance(prompt, ask.Choose) and prompt.default
        )
        return others if is_theirs and prompt.player in with_phones else usual
    if not isinstance(prompt, ask.Showdown):
        return [_enter("done"), *others]
    if isinstance(hand.progress.task, Final) and hand.progress.task.is_sure_to_stay:
        return [_enter("on to the next deal"), *others[:1], _note("or the next game")]
    if takes_many_deals(hand.game):
        return [_enter("it is won"), _type("again", "for another deal"), *others[:1]]
    return [_enter("done"), *others]


def _usual(night: Night, last_table: Sequence[str]) -> list[Hint]:
    prompt, money = night.prompt, night.table.unit.say
    match prompt:
        case ask.Bet():
            return _bet(prompt, money, not (night.game and night.game.rules_on("passed-out")))
        case ask.UncountedRound():
            return [_enter("done"), _note("or name who folded")]
        case ask.Confirm():
            return [_enter("done")]
        case ask.Cards():
            return _cards(prompt)
        case ask.Choose():
            return _choose(prompt, money)
        case ask.WhichPlayers():
            return _which_players(prompt)
        case ask.Amount(topic="bid"):
            return [_note(f"each bid, with spaces: {' '.join(map(money, (2, 0, 1)))}")]
        case ask.Amount(topic="price" | "stake"):
            return [_note("an amount")]
        case ask.Amount():
            return [_note("an amount"), _type("pot", "the most"), _type("p", "pass")]
        case ask.Counts():
            return _counts(prompt)
        case ask.Showdown():
            return _showdown(prompt, bool(night.game and night.game.carry.lives))
        case ask.FreeText():
            steps = _type("b", "a betting round"), _type("s", "the showdown")
            return [*steps, _note("or say what is dealt next")]
    if night.table.tournament and isinstance(prompt, between.Calling) and prompt.default:
        broke = [_type("/rebuy"), _type("deal", "without them")] * bool(
            night.table.tournament.broke
        )
        return broke or [_enter("deal it"), *map(_type, ("/pause", "/resume", "/level", "/deal"))]
    return _between_hands(prompt, last_table)


def what_to_type(night: Night) -> str:
    """For a message about a line that was not taken, in which Enter is no help."""
    said = " · ".join(each.text for each in hints(night) if each.does != "enter")
    return said.removeprefix("or ").removeprefix("type ") or "nothing but Enter"


def tip(night: Night) -> str:
    """Something else that could be typed now, where it may well be wanted."""
    prompt, hand = night.prompt, night.hand
    if hand and hand.stakes.money and not why_not_run(hand):
        return "You can type: run it twice"
    if hand and not hand.stakes.money and isinstance(prompt, ask.Showdown):
        return "" if hand.adjusted.told_pot else "For the split in chips, give the pot: pot 24"
    if not hand or not isinstance(prompt, ask.Bet) or prompt.openers:
        return ""
    level = prompt.put + prompt.price
    waiting = [
        p for p in hand.live if not p.all_in and (p.bet < level or (not level and not p.did))
    ]
    if len(waiting) < 3:
        return ""
    each, name = night.table.unit.say(level or prompt.least), waiting[-1].name.split()[0]
    return f"Round already over? Sum it up, as in: each {each} fold {name}"
