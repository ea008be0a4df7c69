"""A hand laid down: fitting the typed cards to those that the table already knows."""

from collections.abc import Sequence

from dealer.base.cards import UNKNOWN, Card, could_be, is_among, lacks_suit, show
from dealer.base.errors import NotAllowed
from dealer.base.text import counted
from dealer.engine.state.events import Shown
from dealer.engine.state.hand import Hand
from dealer.engine.state.hand_parts import Move
from dealer.engine.state.notices import HandShown
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Cards, Confirm, HandParts
from dealer.games.model.game import Game
from dealer.games.model.plan import can_shrink, faces, faces_vary
from dealer.games.model.setting_up import MOST_IN_HAND
from dealer.games.model.steps import Discard


def hole_counts(game: Game) -> bool:
    """Whether it matters which of a player's cards are down."""
    rules = game.showdown
    places = {side.cards for side in rules.sides} | {each.cards for each in rules.selectors}
    places |= {"hole" for each in rules.selectors if each.pick == "matched"}
    return bool(places & {"hole", "up", "dealt-up"}) or any(pool.rivals for pool in rules.pools)


def _parts(player: Player) -> tuple[list[int], list[int]]:
    """The two parts of a hand: front and back, or else down and up."""
    return (player.front, player.down + player.up) if player.front else (player.down, player.up)


def parts_wanted(hand: Hand, player: Player) -> HandParts | None:
    """None unless it matters which part a card is in, and both have cards unknown."""
    first, second = (len(hand.stock.unknown(part)) for part in _parts(player))
    is_divided = player.front or hole_counts(hand.game)
    return HandParts(first, second, bool(player.front)) if is_divided and first and second else None


def _fit(hand: Hand, player: Player, held: Sequence[int], typed: Sequence[Card]) -> None:
    """`typed` is the cards that are still unknown, or all of `held`."""
    stock = hand.stock
    unknown = stock.unknown(held)
    if len(typed) == len(unknown):
        hand.name_cards(unknown, typed)
        return
    if len(typed) != len(held):
        due = counted(len(unknown or held), "card")
        if 0 < len(unknown) < len(held):
            due += f", or all {len(held)}"
        fault = "few" if len(typed) < len(held) else "many"
        raise NotAllowed(f"Too {fault} cards: {player.name} shows {due}, not {len(typed)}.")
    left, faces = list(typed), {}
    known = [card for card in held if card not in unknown]
    for card in sorted(known, key=lambda card: lacks_suit(stock.face(card))):
        face = stock.face(card)
        fits = [c for c in left if could_be(c, face)]
        fits.sort(key=lambda c: (c != face, c == UNKNOWN))
        if not fits:
            raise NotAllowed(
                f"{player.name} holds {show(face)}, which is not among these cards.", "fix"
            )
        faces[card] = fits[0]
        left.remove(fits[0])
    hand.name_cards([*faces, *unknown], [*faces.values(), *left])


def _meant(hand: Hand, player: Player, count: int) -> list[int]:
    """Which cards so many are: the hole cards, the hand before the street being dealt, or all."""
    unknown = hand.stock.unknown
    dealing = isinstance(hand.prompt, Cards | Confirm)
    street = [
        card for round_, card in player.received if dealing and 0 < round_ == hand.progress.rounds
    ]
    earlier = [card for card in player.cards if card not in unknown(street)]
    if count == len(player.down) and not player.front:
        return player.down if dealing or not unknown(player.up) else player.cards
    is_earlier = count == len(earlier) and count != len(unknown(player.cards))
    return earlier if is_earlier else player.cards


def _resize(hand: Hand, player: Player, typed: Sequence[Card]) -> None:
    """Make the hand as large as what is shown, which may leave out the cards that are known."""
    stock = hand.stock
    if player.shown:
        stock.forget(player.down)
    known = [face for face in stock.read(player.cards) if face != UNKNOWN]
    has_known = all(is_among(face, typed) for face in known)
    extra = len(typed) + (0 if has_known else len(known)) - len(player.cards)
    if len(player.cards) + extra > MOST_IN_HAND:
        raise NotAllowed(f"Too many cards: a hand has at most {MOST_IN_HAND}.")
    is_chosen = any(isinstance(s, Discard) and s.least is not None for s in hand.game.steps)
    least = len(faces(hand.game.steps)) if is_chosen and not can_shrink(hand.game) else 0
    if len(player.cards) + extra < least:
        raise NotAllowed(f"Too few cards: {player.name} has kept at least {least}.")
    hand.give(player, max(extra, 0))
    for card in stock.unknown(player.cards)[: max(-extra, 0)]:
        (player.down if card in player.down else player.up).remove(card)
        stock.stub.append(card)


def _reface(hand: Hand, player: Player, down: int, up: int) -> None:
    """Where the choices of up or down were left unsaid, the two parts as shown tell them."""
    extra = down + up - len(player.cards)
    if extra < 0 or (extra and not hand.sizes_unknown) or down + up > MOST_IN_HAND:
        return
    hand.give(player, extra)
    for card in hand.stock.unknown(player.down)[: max(len(player.down) - down, 0)]:
        player.down.remove(card)
        player.up.append(card)


def _check_down_cards(hand: Hand, player: Player) -> None:
    """A set hand has no down card if the other one cannot hold enough of the up cards."""
    if not player.were_up:
        return
    front, back = (list(hand.stock.read(part)) for part in _parts(player))
    for name, own, other in (("front", front, back), ("back", back, front)):
        elsewhere, here = list(other), 0
        for up in sorted(set(player.were_up) - {UNKNOWN}, key=lacks_suit):
            for _ in range(player.were_up.count(up)):
                if fits := [card for card in elsewhere if could_be(card, up)]:
                    elsewhere.remove(fits[0])
                else:
                    here += 1
        if here >= len(own):
            raise NotAllowed(
                f"{player.name}'s {name} hand is all up cards, and it needs a down card."
                " Have it set again, or muck it."
            )


def show_hand(hand: Hand, event: Shown) -> None:
    player = hand.holder(hand.live_player(event.player))
    if player.name in hand.showing.mucked:
        raise NotAllowed(f"{player.name} has mucked.", "undo")
    if player.shown and len(event.cards + event.rest) in (len(player.down), len(player.cards)):
        hand.stock.forget(player.down)  # typed afresh
    if hand.sizes_unknown and event.cards and not event.rest:
        _resize(hand, player, event.cards)
    if event.rest and not player.front and faces_vary(hand.game):
        _reface(hand, player, len(event.cards), len(event.rest))
    first, second = _parts(player)
    if event.rest:
        cards, rest = event.cards, event.rest
        if player.front and len(first) != len(second) and len(rest) == len(first):
            cards, rest = rest, cards
        _fit(hand, player, first, cards)
        _fit(hand, player, second, rest)
    elif parts := parts_wanted(hand, player):
        one, other = ("in front", "behind") if parts.is_set else ("down", "up")
        cause = f"{player.name}'s hand is {parts.first} {one} and {parts.second} {other}."
        raise NotAllowed(cause, "two-parts")
    elif event.cards:
        _fit(hand, player, _meant(hand, player, len(event.cards)), event.cards)
    _check_down_cards(hand, player)
    player.shown = True
    hand.log.moves.append(Move("show", player.name, tuple(player.cards)))
    hand.note(HandShown(player.name, hand.stock.read(player.cards)))
