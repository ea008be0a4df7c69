"""When the table has run ahead of the typing."""

from collections.abc import Callable, Sequence

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.text import listed
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.games.model.plan import entry_groups, faces
from dealer.games.model.steps import Draw, Flip, Improvise
from dealer.language import calling
from dealer.language.cards import SUITED, hands_shown, muck_the_rest
from dealer.language.draft import Draft
from dealer.language.names import in_quotes
from dealer.prompts.base import enter
from dealer.reader.covers import Said
from dealer.session.reading.groups import names_in
from dealer.session.reading.in_hand import (
    end_hand,
    go_on_to_showdown,
    needs_no_answer,
    read_tersely,
    shows_cards,
)
from dealer.session.reading.steps import read_step
from dealer.session.reading.winners import give, taking_all, who_won
from dealer.view.wording.instructions import want_name

_MOST_STEPS = 20


def _needs_the_money(draft: Draft) -> NotAllowed:
    first, second = (player.name for player in draft.open_hand().live[:2])
    return NotAllowed(
        f"Say what went in, as in: {first} and {second} put in {draft.unit.say(6)} each,"
        f" {first} wins. /award gives the pot as it is."
    )


def _won_by(said: Said, meaning: str, names: Sequence[str]) -> Said:
    return said._replace(meaning=meaning, values=tuple(("player", in_quotes(n)) for n in names))


def _with_names(draft: Draft, said: Said) -> Said:
    """A tie that is told by how many share it, or a win by who lost."""
    if said.meaning not in ("@all-tie", "@beaten"):
        return said
    names = [p.name for p in draft.open_hand().live if p.name not in names_in(said, "not")]
    if said.meaning == "@beaten":
        return said if names[1:] else _won_by(said, "{player}", names)
    if int(said.get("number", len(names))) != len(names):
        raise NotUnderstood(f"Name the {said.get('number')} who share the pot.")
    return _won_by(said, "all {player}", names)


def name_winners(draft: Draft, said: Sequence[Said]) -> None:
    hand, winners = draft.night.hand, who_won([_with_names(draft, each) for each in said])
    if not hand and draft.closed_a_hand and winners == [("", (draft.night.table.last_winner,))]:
        return  # "they all fold, and Ann takes it"
    if not hand:
        name = next((name for each in winners for name in each.names), draft.seated[0])
        raise NotAllowed(
            f"No hand is being played. For a new one, name the game too: holdem, {name} won."
            f" To mend the last one, say: wrong winner, {name} won."
        )
    if not isinstance(draft.before.prompt, ask.Showdown) and hand.stakes.brisk:
        winners = taking_all(winners)  # nobody was asking about one half
    if hand.progress.task in hand.showing.unsaid:
        draft.do(ev.WentToShowdown())
    elif not isinstance(draft.prompt, ask.Showdown) and hand.stakes.brisk:
        go_on_to_showdown(draft)
        draft.night.said.pop()  # the winner is the news
    elif not isinstance(draft.prompt, ask.Showdown) and not hand.stakes.money:
        draft.do(ev.WentToShowdown())
    elif not isinstance(draft.prompt, ask.Showdown):
        raise _needs_the_money(draft)
    pots = {
        draft.unit.read(amount) for each in said for amount in each.all("pot") + each.all("won")
    }
    if hand.stakes.money and pots - {draft.night.pot}:
        raise _needs_the_money(draft)
    give(draft, winners)


def show_hands(draft: Draft, said: Sequence[Said]) -> None:
    """The name of a hand is no proof of it, so it takes the cards."""
    if claims := [each for each in said if each.meaning == "@claims"]:
        (name,) = names_in(claims[0], "player")
        raise NotAllowed(f"Say who wins, or type the cards, as in: {name} ks kd 7h 7c 2s.")
    hands = [
        f"{in_quotes(name)} muck" if each.meaning.endswith("muck") else str(each.filled)
        for each in said
        if each.meaning != "@rest-muck"
        for name in names_in(each, "player") or [""]
    ]
    if said[-1].meaning == "@rest-muck" and (hand := draft.night.hand):
        named = [name for each in said for name in names_in(each, "player")]
        hands += [
            f"{in_quotes(p.name)} muck" for p in hand.live if not p.shown and p.name not in named
        ]
    is_showdown = isinstance(draft.prompt, ask.Showdown)
    if not is_showdown and not SUITED.search(" ".join(each.get("hand") for each in said)):
        raise NotUnderstood("Before the showdown, a hand needs its suits.", "answer")
    (read_step if is_showdown else read_tersely)(draft, " ".join(hands))


def _no_more_hands(draft: Draft, said: Said) -> None:
    """ "That's it" may only mean that a hand has been typed, so it gives away no money."""
    if not (hand := draft.night.hand):
        return  # the hands before it have settled the pot
    is_vague = said.meaning == "@all-are-shown"
    if hands_shown(hand) < 1 + is_vague:
        raise NotAllowed("Type the hands that are shown, or say who wins.")
    if is_vague and hand.stakes.money:
        raise NotAllowed("If nobody else shows a hand, say: the rest muck.")
    muck_the_rest(draft)
    if not draft.events:
        raise NotAllowed("Everyone who is in has shown.", "answer")


def _board(draft: Draft, said: Said) -> None:
    """A street that is named has to be the one that is due, in a game that has such a street."""
    street, game = said.get("board-street"), draft.open_hand().game
    is_a_street = any(street in label.split() for label, _ in entry_groups(game))
    if is_a_street and isinstance(draft.prompt, ask.UncountedRound):
        draft.do(ev.Done())
    prompt = draft.prompt
    if isinstance(prompt, ask.Cards | ask.Showdown) and is_a_street:
        due = next((want_name(want) for want in prompt.wants if not want.player), "")
        is_a_verb = street == "turn" and not due and isinstance(prompt, ask.Cards)
        if street not in due.split() and not is_a_verb:
            raise NotAllowed(f"The {street} is not due now{f': {due} is' if due else ''}.")
    elif not isinstance(prompt, ask.Cards) and not (is_a_street and isinstance(prompt, ask.Bet)):
        raise NotUnderstood(f"No {street} is due now.", "answer")
    read_tersely(draft, said.get("hand"))


def _showdown(draft: Draft, said: Said) -> None:
    if draft.night.hand and draft.night.hand.game.has(Improvise):
        draft.do(ev.Told("show"))
    elif isinstance(draft.prompt, ask.Showdown) and not draft.events:
        raise NotAllowed("This is the showdown.", "answer")
    elif draft.night.table.stakes.brisk:
        go_on_to_showdown(draft)
    else:
        _go_on_to(draft, ask.Showdown)


def _go_on_to(draft: Draft, kind: type[ask.Prompt], are_checked: bool = False) -> None:
    """Over steps that need nothing; and over betting only if it is said that nobody bet."""
    number, said = draft.night.number, list(draft.night.said)
    while draft.night.hand and draft.night.number == number and not isinstance(draft.prompt, kind):
        prompt = draft.prompt
        if isinstance(prompt, ask.Bet) and (prompt.price or not are_checked):
            raise NotAllowed(
                f"The betting is at {prompt.player}. Say what was bet, or: no more betting."
            )
        if not (needs_no_answer(prompt) or isinstance(prompt, ask.Bet)):
            raise NotAllowed("A step on the way needs an answer.", "answer")
        enter(draft)
    if draft.night.hand and draft.night.said != said:
        draft.night.said = said
        draft.say("No more betting" if are_checked else "On to that step")


def _after_the_draw(draft: Draft, said: Said) -> None:
    if not draft.open_hand().game.has(Draw):
        raise NotAllowed("This game has no draw.")
    _go_on_to(draft, ask.Counts)
    enter(draft)


def _street(draft: Draft, said: Said) -> None:
    """On to where each player has so many cards, or all of them."""
    if not draft.open_hand().stakes.brisk:
        raise NotAllowed("The steps come first, since they are being kept.", "answer")
    game = draft.open_hand().game
    most = len(faces(game.steps))
    wanted = int(said.get("street", most))
    if game.has(Flip) and not said.get("street"):
        return _last_flip(draft)
    if wanted > most or game.has(Flip):
        raise NotAllowed(f"{game.name} has no such street. Say showdown, or who won.")
    said_before = list(draft.night.said)
    while (hand := draft.night.hand) and not isinstance(draft.prompt, ask.Showdown):
        has_them = max(len(player.down + player.up) for player in hand.live) >= wanted
        if has_them and (draft.events or isinstance(draft.prompt, ask.UncountedRound)):
            break
        draft.do(ev.Done())
    draft.night.said = said_before
    draft.say(f"On to card {wanted}")
    return None


def _last_flip(draft: Draft) -> None:
    """Where cards are turned up, it is the last of them that is meant."""
    trial, has_a_card = draft.trial(), []
    while trial.night.hand and not isinstance(trial.prompt, ask.Showdown):
        has_a_card.append(shows_cards(trial.prompt))
        trial.do(ev.Done())
    steps = max((at for at, has_one in enumerate(has_a_card) if has_one), default=0)
    if not steps:
        raise NotAllowed("There is no later card to go on to.", "answer")
    said_before = list(draft.night.said)
    for _ in range(steps):
        draft.do(ev.Done())
    draft.night.said = said_before
    draft.say("On to the last card")


def _go_on(draft: Draft, said: Said) -> None:
    """As Enter would, but never over a bet or an answer."""
    for _ in range(min(int(said.get("number", 1)), _MOST_STEPS)):
        draft.open_hand()
        if not needs_no_answer(draft.prompt):
            raise NotAllowed("This step needs an answer.", "answer")
        enter(draft)


def _still_in(draft: Draft, said: Said) -> None:
    hand, names = draft.open_hand(), names_in(said, "player")
    for name in names:
        hand.live_player(name)
    for name in [player.name for player in hand.live if player.name not in names]:
        draft.do(ev.Folded(name))
    if not draft.events:
        draft.say(f"In: {listed(names)}")


def _hand_is_over(draft: Draft, said: Said) -> None:
    if not draft.open_hand().stakes.brisk:
        raise _needs_the_money(draft)
    end_hand(draft)


def call_the_next(draft: Draft, call: str) -> None:
    """The table is at another game, so the open hand is over."""
    if draft.night.hand:
        if not draft.night.hand.stakes.brisk:
            raise _needs_the_money(draft)
        end_hand(draft)
    if draft.events:
        draft.begin_second_part()
    calling.read_call(draft, call)


INTENTS: dict[str, Callable[[Draft, Said], None]] = {
    "@board": _board,
    "@rest-are-out": _no_more_hands,
    "@all-are-shown": _no_more_hands,
    "@showdown": _showdown,
    "@at-the-draw": lambda draft, _: _go_on_to(draft, ask.Counts),
    "@after-the-draw": _after_the_draw,
    "@checked-down": lambda draft, _: _go_on_to(draft, ask.Showdown, are_checked=True),
    "@go-on": _go_on,
    "@street": _street,
    "@last-card": _street,
    "@still-in": _still_in,
    "@hand-is-over": _hand_is_over,
}
