"""Cards in an answer: up cards, the board, hands laid down and mucks."""

import re
from collections.abc import Sequence
from typing import Literal, cast

from dealer.base.cards import Card, is_among, lacks_suit, read_cards
from dealer.base.errors import NotUnderstood, Refused
from dealer.base.text import counted, listed, quoted
from dealer.engine.state import events as ev
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import WatchFor
from dealer.engine.state.prompts import Cards, Showdown, Want
from dealer.games.model.steps import Improvise, InOrOut
from dealer.language.draft import Draft
from dealer.language.names import begun_by, near_name
from dealer.language.said_cards import cards_in
from dealer.language.terse.forms import Answers
from dealer.reader.covers import Said
from dealer.view.wording.instructions import want_name

SUITED = re.compile(r"\b(?:(?:10|[2-9tjqka])[cdhs♣♦♥♠])+(?!\w)")
_BEFORE_CARDS = ("", "shows", "has")


def has_suits(text: str) -> bool:
    """Whether it names a card in full, typed or said."""
    return any(SUITED.search(found.value) for found in cards_in(text).values())


def hand_in(said: Said) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Its cards: those before a slash, and those after it."""
    first, _, rest = said.get("cards").partition("/")
    return tuple(read_cards(first)), tuple(read_cards(rest))


def not_understood(draft: Draft, answers: Answers, names: str = "player") -> Refused:
    name, word = answers.name_and_word(names)
    if name and (word.lower() in _BEFORE_CARDS or begun_by(word, draft.seated)):
        return NotUnderstood(f"Type {name}'s cards after the name: {name.lower()} as kd.")
    near = near_name(word, draft.seated)
    what = "a card or a player" if near else "a card"
    return NotUnderstood(
        f"{quoted(word)} is not {what}.{near or ' Type a rank and a suit: as, kd, 10h.'}"
    )


def take_cards(draft: Draft, answers: Answers) -> Said:
    """A mistyped card is named, before its absence is taken for too few cards."""
    said = answers.take()
    is_odd = answers.is_unread and answers.word.lower() != "board"
    if said.get("cards") and is_odd and not answers.name_and_word()[0]:
        raise not_understood(draft, answers)
    return said


def fill(draft: Draft, wants: Sequence[Want], cards: Sequence[Card], whole: bool) -> None:
    """Deal typed cards out to the wants in order. Unless `whole`, it may stop after any want."""
    ends, total = [], 0
    for want in wants:
        total += len(want.cards)
        ends.append(total)
    if len(cards) not in (ends[-1:] if whole else ends):
        due = total if whole else next((end for end in ends if end > len(cards)), total)
        for_whom = listed(
            want_name(want) for want, end in zip(wants, ends, strict=True) if end <= due
        )
        raise NotUnderstood(
            f"Too {'few' if len(cards) < due else 'many'} cards:"
            f" {counted(due, 'card')} for {for_whom}, not {len(cards)}."
        )
    for want, end in zip(wants, ends, strict=True):
        if end <= len(cards):
            draft.do(ev.Saw(tuple(cards[end - len(want.cards) : end]), want.player))


def _fill_streets(draft: Draft, prompt: Cards, cards: Sequence[Card]) -> None:
    """More of the board than is due goes to the next streets, if no betting comes between."""
    due, hand = sum(len(want.cards) for want in prompt.wants), draft.night.hand
    is_board = all(want.place == "board" for want in prompt.wants)
    if is_board and len(cards) > due and hand and hand.stakes.money:
        fill(draft, prompt.wants, cards[:due], whole=True)
        later = draft.prompt
        if isinstance(later, Cards) and all(want.place == "board" for want in later.wants):
            _fill_streets(draft, later, cards[due:])
            return
    fill(draft, prompt.wants, cards, whole=True)


def _sets_wild(prompt: Cards) -> bool:
    watched = any(isinstance(each, WatchFor) and each.follows for each in prompt.about)
    return watched or prompt.topic == "follow"


def _check_leads(prompt: Cards, cards: Sequence[Card]) -> None:
    """A few cards are the queens and what followed them, and not a street with some left out."""
    watched = (rule for each in prompt.about if isinstance(each, WatchFor) for rule in each.rules)
    leaders = [card for rule in watched if rule.leads for card in rule.cards]
    if leaders and not any(is_among(card, leaders) for card in cards):
        count = sum(len(want.cards) for want in prompt.wants)
        raise NotUnderstood(
            f"None of those makes a card wild. Type all {count} up cards, or just press Enter."
        )


def settle_wager(draft: Draft, said: Said, prompt: Cards) -> None:
    """What came of the cards, said in place of them."""
    if said.meaning == "@passed":
        draft.do(ev.Settled(prompt.for_player, "lost", 0))
        return
    bet = prompt.most if said.get("whole-pot") else draft.amount(said.get("amount"))
    outcome = cast("Literal['won', 'lost', 'post']", said.meaning[1:])
    draft.do(ev.Settled(prompt.for_player, outcome, bet))


def reveal(draft: Draft, said: Said, prompt: Cards) -> None:
    cards, _ = hand_in(said)
    if said.get("player"):
        if not _reveal_follower(draft, said, prompt):
            lay_down(draft, said, prompt.wants, prompt.topic == "chase")
    elif prompt.topic == "chase":
        draft.do(ev.Saw(cards, prompt.wants[0].player))
    elif _sets_wild(prompt) and 0 < len(cards) < sum(len(w.cards) for w in prompt.wants):
        _check_leads(prompt, cards)
        draft.do(ev.Followed(cards))
    else:
        _fill_streets(draft, prompt, cards)


def _reveal_follower(draft: Draft, said: Said, prompt: Cards) -> bool:
    """`bob q 7`: Bob's up card, and the next player's. An all-in player may be showing a hand."""
    hand, wanted = draft.night.hand, [want for want in prompt.wants if len(want.cards) == 1]
    name, (cards, rest) = said.get("player"), hand_in(said)
    names = [want.player for want in wanted]
    if not hand or not _sets_wild(prompt) or rest or len(cards) < 2 or name not in names:
        return False
    leaders = [card for rule in hand.game.leading_rules for card in rule.cards]
    following = names[names.index(name) :]
    if (
        hand.player(name).all_in
        or len(cards) > len(following)
        or not all(is_among(c, leaders) for c in cards[:-1])
    ):
        return False
    for player, card in zip(following, cards, strict=False):
        draft.do(ev.Saw((card,), player))
    return True


def lay_down(draft: Draft, said: Said, wants: Sequence[Want] = (), partial: bool = False) -> None:
    """After a name: the cards wanted of that player now, or else their hand, shown early."""
    name, (cards, rest) = said.get("player"), hand_in(said)
    if said.get("muck"):
        draft.do(ev.Mucked(name))
        return
    if not cards:
        raise NotUnderstood(f"Type {name}'s cards after the name: {name.lower()} as kd.")
    want = next((want for want in wants if want.player == name), None)
    hand = draft.night.hand
    is_hand = hand is not None and len(cards) >= len(hand.player(name).down) > 0
    if want and not rest and (len(cards) == len(want.cards) or partial or not is_hand):
        draft.do(ev.Saw(cards, name))
    else:
        draft.do(ev.Shown(name, cards, rest))


def is_improvised(draft: Draft) -> bool:
    return draft.night.game is not None and draft.night.game.has(Improvise)


def show_down(draft: Draft, said: Said, prompt: Showdown) -> None:
    """Cards with no name are the board's, if that is wanted, and else the next player's."""
    hands = [want.player for want in prompt.wants if want.player]
    board, (cards, _) = [want for want in prompt.wants if not want.player], hand_in(said)
    if said.meaning == "@hand":
        lay_down(draft, said)
    elif said.meaning == "@muck":
        if not (name := said.get("player", next(iter(hands), ""))):
            raise NotUnderstood("Say who mucks: bob muck.")
        draft.do(ev.Mucked(name))
    elif said.meaning == "@board" and is_improvised(draft):
        draft.do(ev.Saw(cards))
    elif board:
        fill(draft, board, cards, whole=False)
    elif said.meaning == "@board":
        raise NotUnderstood("The board is known already.")
    elif not hands:
        raise NotUnderstood("No cards are wanted now.", "answer")
    else:
        _check_suits_given(draft, cards, hands[0])
        lay_down(draft, said._replace(values=(*said.values, ("player", hands[0]))))


def hands_shown(hand: Hand) -> int:
    return sum(bool(p.shown) and p.name not in hand.showing.mucked for p in hand.live)


def muck_the_rest(draft: Draft) -> None:
    """Where nobody said who was in, those who show nothing were out, and owe no pot."""
    hand, step = draft.night.hand, draft.step
    assert hand
    were_out = hand.game.has(InOrOut) and not hand.showing.all_said_in_or_out
    for name in [p.name for p in hand.live if not p.shown and p.name not in hand.showing.mucked]:
        if draft.night.hand and draft.step == step:
            draft.do(ev.Folded(name) if were_out else ev.Mucked(name))


def _check_suits_given(draft: Draft, cards: Sequence[Card], name: str) -> None:
    """A hand is asked for twice only for its suits. Ranks alone are then the next player's hand."""
    hand = draft.night.hand
    is_again = hand and not hand.sizes_unknown and not hand.stock.unknown(hand.player(name).cards)
    if is_again and all(map(lacks_suit, cards)):
        raise NotUnderstood(
            f"Suits can matter for {name}. Type that hand again with them: as kd 10h."
        )
