"""Faults in what a game says of its showdown."""

from collections.abc import Iterable

from msgspec.structs import fields

from dealer.base.cards import Card, lacks_suit, read_cards
from dealer.base.errors import BadFile, within
from dealer.base.text import did_you_mean, listed, quoted
from dealer.games.model import steps as do
from dealer.games.model.game import Game
from dealer.games.model.selectors import Condition, Selector, Wild
from dealer.games.model.showdown import Side
from dealer.ranking.card_sets import read_set, stand_ins
from dealer.ranking.house import HouseHand, patterns
from dealer.ranking.qualifying import kind_in, rank_in
from dealer.ranking.rankings import HAND_KINDS, RANKINGS, Spec, ranking

MOST_READINGS = 2200


def check_showdown(game: Game) -> None:
    rules = game.showdown
    for side in filter(None, (*rules.sides, rules.best_hand, rules.tie_break)):
        with within("showdown"):
            _check_side(game, side)
    if len({side.name for side in rules.sides}) < len(rules.sides):
        raise BadFile("give each side a name of its own.", "showdown", "sides")
    if not rules.own_sides or len(rules.sides) - len(rules.own_sides) > 2:
        raise BadFile("some side has to share what half leaves.", "showdown", "sides")
    if (last := rules.tie_break) and (last.place != 1 or last.unless or last.conditions):
        raise BadFile("it takes no place, unless, needs or prefers.", "showdown", "tie-break")
    if rules.fouls and {side.cards for side in rules.own_sides} != {"front", "back"}:
        raise BadFile('fouls needs a side with cards = "front" and one with "back".', "showdown")
    if rules.sides_to_win > len(rules.sides):
        raise BadFile("there are not so many sides.", "showdown", "sides-to-win")
    game.layout.boards(rules.split)
    ways = game.layout.ways(rules.pools, rules.split)
    _check_choices(game, (word for way in ways for word in way.pool.chose))
    if rules.kitty and {*game.layout.whole(rules.kitty).slots} & {s for w in ways for s in w.slots}:
        raise BadFile(
            'keep it out of the hands, with a pool that leaves it out: { hand = "all" }.',
            "showdown",
            "kitty",
        )
    if any(isinstance(each, Condition) and not each.is_of_cards for each in rules.selectors):
        why = "ask, players, still-in and chose go in a step or a rule. A showdown reads the cards."
        raise BadFile(why, "showdown")
    if any(each and each.pick == "any" for each in (rules.dead, rules.drops)):
        raise BadFile('pick = "any" is for wild cards.', "showdown")
    if rules.dead:
        check_selector(game, rules.dead)
        if not rules.dead.is_own:
            raise BadFile("it selects a player's own cards.", "showdown", "dead")
    if rules.drops:
        check_selector(game, rules.drops)
        if rules.drops.is_own or len(ways) < 2:
            raise BadFile("it selects board cards, in a pool with a choice.", "showdown", "drops")
    for number, wild in enumerate(game.written.showdown.wilds, 1):
        with within("showdown", "wilds", number):
            _check_wild(game, wild)
    for condition in (each for side in rules.sides for each in side.conditions):
        check_selector(game, condition)


def unread(side: Side) -> list[str]:
    """The settings that a side gives, and its ranking does not take."""
    given = [f.encode_name for f in fields(Spec)[1:] if getattr(side, f.name) != f.default]
    return [word for word in given if word not in RANKINGS[side.ranking].reads.split()]


def _check_side(game: Game, side: Side) -> None:
    rules = game.showdown
    if side.ranking not in RANKINGS:
        fix = did_you_mean(side.ranking, RANKINGS) or f" Use {listed(RANKINGS, 'or')}."
        raise BadFile(f"there is no ranking {quoted(side.ranking)}.{fix}")
    if side.cards in ("front", "back") and not game.has(do.SetHands):
        raise BadFile(f'cards = "{side.cards}" needs a "set-hands" step.')
    if not 0 <= side.pool <= len(rules.pools):
        raise BadFile(f"there is no pool number {side.pool}.")
    earlier = rules.sides[: rules.sides.index(side)] if side in rules.sides else ()
    if side.unless and side.unless not in [each.name for each in earlier if not each.unless]:
        raise BadFile(f"unless names a side before this one, and {quoted(side.unless)} is none.")
    if side.over == "drops" and isinstance(side.aim, str):
        raise BadFile('over = "drops" needs a number to aim at.')
    if game.deck.without and side.house_hands:
        raise BadFile("a deck with gaps takes no house hands.")
    for cards in side.card_sets:
        read_set(cards)
    if RANKINGS[side.ranking].poker == "high":
        _check_high(game, side)
    elif side.qualifier != "none" and not rank_in(side.qualifier):
        raise BadFile(f"the qualifier of a low is a rank, such as 8, not {side.qualifier}.")


def _check_high(game: Game, side: Side) -> None:
    order = side.order or RANKINGS[side.ranking].order
    if len(set(order)) < len(order) or not {"high card"} <= set(order) <= set(HAND_KINDS):
        raise BadFile(
            f"order lists high card and any of {listed(HAND_KINDS[:9] + HAND_KINDS[10:])}."
        )
    for hand in side.house_hands:
        _check_house_hand(hand, order, game.deck.lowest)
    try:
        ranking(side, game.ranking_deck)
    except ValueError:
        raise BadFile(f"a {kind_in(side.qualifier)} is no hand in this ranking.") from None


def _check_house_hand(hand: HouseHand, order: tuple[str, ...], lowest: int) -> None:
    if hand.beats not in order:
        raise BadFile(f"beats is {listed(order, 'or')}, not {quoted(hand.beats)}.")
    if hand.name in HAND_KINDS:
        raise BadFile(f"{quoted(hand.name)} is a usual hand. Move it with order.")
    if hand.sets and (hand.run != "none" or sum(hand.sets) != hand.size):
        raise BadFile(f"the sets of {quoted(hand.name)} add up to its size, and it has no run.")
    if hand.size > 5 and not hand.sets and hand.run == "none":
        raise BadFile(f"{quoted(hand.name)} has more than five cards, so give its sets or run.")
    if not patterns(hand, lowest):
        raise BadFile(f"no cards can make {quoted(hand.name)}.")


def _check_wild(game: Game, wild: Wild) -> None:
    kinds = wild.named, wild.rank_of, wild.suit_of, wild.only, wild.adding_to, wild.apart
    if sum(map(bool, kinds)) != 1:
        raise BadFile("give one of named, rank-of, suit-of, only, adding-to and apart.")
    if (wild.shift or not wild.itself) and (not wild.rank_of or (wild.shift and not wild.itself)):
        raise BadFile("rank-of takes shift or itself, and nothing else does.")
    if wild.gives_a_choice and (wild.shift or wild.suit_of or not wild.itself):
        raise BadFile('shift, itself and suit-of cannot go with as, or with pick = "any".')
    if wild.must and not wild.as_:
        raise BadFile("must goes with as.")
    if wild.as_:
        _check_stand_ins(wild)
    sides = [side.name for side in game.showdown.sides]
    if wild.side and game.written.showdown.sides and wild.side not in sides:
        raise BadFile(f"side is {listed(sides, 'or')}, not {quoted(wild.side)}.")
    if wild.side and wild.side not in (*sides, "high", "low"):
        raise BadFile(f"side is high or low, not {quoted(wild.side)}.")
    read_set(wild.named)
    for selector in wild.selectors:
        check_selector(game, selector)


def _check_stand_ins(wild: Wild) -> None:
    """Every way to read a hand is tried, so there must not be too many."""
    if wild.adding_to or wild.apart or any(each.pick == "any" for each in wild.selectors):
        raise BadFile('as cannot go with adding-to, or with pick = "any".')
    ways = 1 + max(len(stand_ins(card, wild.as_)) for card in (Card("8s"), Card("8d")))
    named = sum(4 if lacks_suit(card) else 1 for card in read_set(wild.named))
    if ways ** min(named or 4, 7) > MOST_READINGS:
        raise BadFile("as gives too many ways to read a hand. Name fewer cards.")


def _check_choices(game: Game, words: Iterable[str]) -> None:
    offered = {word for step in game.steps if isinstance(step, do.Commit) for word in step.choices}
    if unknown := sorted({*words} - offered):
        raise BadFile(f'no "commit" step has the choice {quoted(unknown[0])}.')


def check_selector(game: Game, selector: Selector) -> None:
    read_set(selector.of)
    if isinstance(selector, Condition):
        read_cards(selector.holding)
    if selector.cards in ("front", "back") and not game.has(do.SetHands):
        raise BadFile(f'cards = "{selector.cards}" needs a "set-hands" step.')
    if selector.cards == "all" and selector.pick in ("first", "last", "next"):
        raise BadFile(f'say which is {selector.pick}: cards = "hole", "up" or "board".')
    if isinstance(selector, Condition) and not selector.is_of_cards:
        if sum(map(bool, (selector.ask, selector.players, selector.still_in, selector.chose))) > 1:
            raise BadFile("give one of ask, players, still-in and chose.")
        _check_choices(game, selector.chose.split())
        return
    if not selector.is_own and not (selector.cards == "board" and game.layout.slots):
        game.layout.members(selector.cards)
