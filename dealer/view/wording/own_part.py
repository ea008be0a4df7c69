"""What one player has to do in this step, said to that player."""

from dealer.base.text import spelled
from dealer.engine.state import instructions as told
from dealer.engine.state import prompts as ask
from dealer.engine.state.hand import Hand
from dealer.games.model import steps as do
from dealer.night.prompts import Counting
from dealer.night.state import Night


def _cards(count: int) -> str:
    return f"{spelled(count)} card{'s' * (count != 1)}"


def _in_step(step: do.Step, receiver: str) -> str:
    match step:
        case do.Pass() if receiver:
            return f"Pass {_cards(step.cards)} to {receiver}"
        case do.Discard():
            return f"Discard {_cards(step.cards)}"
        case do.Turn():
            return f"Turn {_cards(step.cards)} face up"
        case do.Draw():
            return f"Draw up to {_cards(step.most)}"
        case do.SetAside():
            return "Set one card aside, face down"
        case do.SetHands():
            return f"Set {_cards(step.front)} in front, and the rest behind"
        case do.ShowFront():
            return "Show your front hand"
    return ""


def _with_cards(hand: Hand, prompt: ask.Prompt, name: str) -> list[str]:
    receiver, parts = prompt.receivers.get(name, ""), []
    for each in prompt.about:
        if isinstance(each, told.Do):
            parts.append(_in_step(each.step, receiver))
        elif isinstance(each, told.ForcedBets):
            ante, blind = (
                each.ante * (name not in each.excused) + each.for_the_table.get(name, 0),
                each.blinds.get(name),
            )
            parts += [f"Ante {hand.money(ante)}"] if ante else []
            parts += [f"Post {hand.money(blind)}"] if blind else []
    return parts


def _asked(hand: Hand, prompt: ask.Prompt, name: str) -> str:
    run = hand.progress.task
    if run and any(each.player == name for each in run.sealed):
        return "Waiting for the others"
    match prompt:
        case ask.Choose(sealed=True):
            return "Declare, in secret"
        case ask.WhichPlayers() if name in prompt.unchosen:
            return "In or out? Choose in secret"
        case ask.Amount(topic="bid") if name in prompt.limits:
            return "Bid, in secret"
        case ask.Showdown() if any(want.player == name for want in prompt.wants):
            return "Show your hand"
        case ask.Showdown():
            return ""
        case ask.Bet() if name == prompt.player and prompt.price:
            return f"Your turn: {hand.money(prompt.price)} to call"
        case ask.UncountedRound() if name == prompt.opener:
            return "You bring it in" if prompt.brings_in else "You open the betting"
    return "Your turn" if name == prompt.player else ""


def own_part(night: Night, name: str, deals: bool = False) -> str:
    """Empty if there is nothing to do but watch."""
    hand, prompt = night.hand, night.prompt
    if isinstance(prompt, Counting) and name in prompt.waiting:
        return "Count your chips"
    if not hand or all(player.name != name for player in hand.live):
        return ""
    parts = [_asked(hand, prompt, name), *_with_cards(hand, prompt, name)]
    if deals and isinstance(prompt, ask.Showdown) and parts[0]:
        return f"{parts[0]}, or name the winners below"
    if isinstance(prompt, ask.Counts) and name not in prompt.waiting:
        return ""
    return ". ".join(filter(None, parts))
