"""Which of a player's cards is meant, where only some of them are known."""

from dealer.base.cards import JOKER, UNKNOWN
from dealer.engine.state.hand import Hand
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice


def card_choices(hand: Hand, player: Player) -> tuple[Choice, ...]:
    """A down card, an up card that was never typed, or each one that was."""
    faces = hand.stock.read(player.up)
    choices = [Choice("down")] if player.down else []
    if UNKNOWN in faces:
        choices.append(Choice("up"))
    known = dict.fromkeys(face for face in faces if face != UNKNOWN)
    words = {face: "*" if face == JOKER else face.rstrip("?") for face in known}
    return (*choices, *(Choice(words[face], face) for face in known))


def remove_chosen(hand: Hand, player: Player, choice: Choice) -> tuple[int, bool]:
    """Take that card from the hand, and say whether it lay face up."""
    if choice.word == "down":
        return hand.give_up(player, 1)[0], False
    return player.up.pop(hand.stock.read(player.up).index(choice.card or UNKNOWN)), True
