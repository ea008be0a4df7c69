"""The controls of whoever has the deal: the steps, the cards, the winners and the next game.

They never bet or choose for a player.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from dealer.base.text import capital
from dealer.engine.outcome.legs_and_lives import takes_many_deals
from dealer.engine.state import actions
from dealer.engine.state import prompts as ask
from dealer.engine.state.hand import Hand
from dealer.night import prompts as between
from dealer.night.state import Night
from dealer.view.controls.model import Control
from dealer.view.controls.playing import card_controls, hand_slots
from dealer.view.wording.prompts import who_wins

_HEADINGS = {
    "tricks": "Tap a name once for each trick",
    "partner": "Tap them two by two",
    "discard": "Tap a name once for each card",
    "in": "Who of the others is in?",
}


def _naming(prompt: ask.WhichPlayers) -> Iterator[Control]:
    if not prompt.many:
        yield from (Control(does="name", word=name, label=name) for name in prompt.among)
        return
    repeats = bool(prompt.repeats)
    yield Control(
        does="name",
        word="several",
        form="players",
        label="Name them",
        heading=_HEADINGS.get(prompt.topic, ""),
        tone="main",
        among=prompt.among,
        least=2 if prompt.topic == "partner" else 1,
        most=prompt.repeats or len(prompt.among),
        repeats=repeats,
    )
    if prompt.topic not in ("worst", "best", "tricks", "partner"):
        yield Control(does="name", label="Nobody")


def _showdown(hand: Hand, prompt: ask.Showdown) -> Iterator[Control]:
    if board := tuple(want for want in prompt.wants if not want.player):
        entry = next(card_controls(ask.Cards(wants=board)))
        yield replace(
            entry, label="Enter the board", word=str(len(board)), at_once=True, is_open=False
        )
    share, contenders = prompt.open_shares[0]
    able = tuple(n for n in contenders if hand.player(n).declared in ("", "both", share.side))
    able = able or contenders
    yield Control(
        does="award",
        form="players",
        label="Award",
        heading=capital(f"who {who_wins(prompt, hand.game, hand.money)}?"),
        among=able,
        least=1,
        most=len(able),
    )
    rules = hand.game.showdown
    if len(prompt.sides) > 1 or rules.may_go_unwon or rules.otherwise == "split":
        yield Control(does="award", word="nobody", label="Nobody wins it", tone="quiet")
    for want in filter(lambda want: want.player, prompt.wants):
        yield Control(
            does="show",
            word=want.player,
            form="cards",
            label="Show",
            heading=f"{want.player}'s cards",
            tone="quiet",
            slots=hand_slots(hand, prompt, want),
            needs_every_slot=True,
            at_once=True,
        )
    if hand.stakes.brisk and takes_many_deals(hand.game):
        yield Control(does="again", label="Deal again")


def _in_hand(hand: Hand, prompt: ask.Prompt) -> Iterator[Control]:
    is_begun = bool(hand.progress.task and hand.progress.task.sealed)
    is_brisk = hand.stakes.brisk and hand.progress.task not in hand.showing.unsaid
    if is_brisk and is_begun and isinstance(prompt, ask.WhichPlayers):
        # No chips hang on it here, and Done would lose the choices of those with phones.
        yield from _naming(replace(prompt, among=prompt.unchosen))
    elif is_brisk or any(each.kind == "done" for each in actions.of_dealer(prompt)):
        question = "Some have not chosen yet." if is_begun else ""
        yield Control(does="done", label="Done", tone="main", confirm=question)
    match prompt:
        case ask.Cards():
            yield from card_controls(prompt)
        case ask.WhichPlayers() if not prompt.player and not prompt.is_secret:
            yield from _naming(prompt)
        case ask.Showdown():
            yield from _showdown(hand, prompt)
        case ask.FreeText():
            yield Control(does="tell", word="bet", label="Betting round", tone="main")
            yield Control(does="tell", word="show", label="Showdown")
            yield Control(does="tell", form="text", label="Announce", heading="What is dealt next?")


def _between_hands(prompt: ask.Prompt) -> Iterator[Control]:
    match prompt:
        case between.Running():
            pass
        case between.Calling() if prompt.default:
            yield Control(does="deal", label=f"Deal {prompt.default.name}", tone="main")
        case between.Calling():
            yield Control(does="game", form="game", label="Choose a game", tone="main")
            if prompt.again:
                yield Control(does="same", label=f"{prompt.again.name} again")
            yield Control(does="surprise", label="Surprise me")
        case between.Redealing():
            yield Control(does="deal", label="Deal again", tone="main")
            question = "Share the pot evenly, with no more deals?"
            yield Control(does="chop", label="Chop the pot", tone="quiet", confirm=question)
        case between.CallingOff():
            yield Control(
                does="call-off", label="Call the hand off", confirm="Every chip goes back."
            )


def controls(night: Night) -> Iterator[Control]:
    found = _in_hand(night.hand, night.prompt) if night.hand else _between_hands(night.prompt)
    tournament = night.table.tournament
    if tournament and tournament.broke and not night.hand:
        return iter(())  # dealing would put somebody out, which is for the host to do
    return (replace(each, is_dealers=True) for each in found)
