"""Settling a showdown with no hand open: from the cards and what each player paid."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from dealer.base.cards import UNKNOWN, Card, lacks_suit, read_cards
from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.text import counted, listed, quoted
from dealer.engine.betting import pots
from dealer.engine.showdown.evaluating import Evaluator, Holding
from dealer.engine.showdown.judging import RUN_NAMES, Judge
from dealer.engine.showdown.results import Award, Laid, Win, payouts
from dealer.engine.showdown.revealing import hole_counts
from dealer.engine.showdown.scoring import net_of, score
from dealer.games.loading.options import senseless
from dealer.games.model import steps as do
from dealer.games.model.game import Game
from dealer.games.model.plan import (
    can_shrink,
    entry_groups,
    faces,
    faces_vary,
    hands_vary,
    last_card_shared,
)
from dealer.games.model.setting_up import MOST_PLAYERS


class Verdict(NamedTuple):
    awards: tuple[Award, ...]
    hands: tuple[Laid, ...]
    carried: int  # what nobody won

    @property
    def is_in_points(self) -> bool:
        return any(award.how == "points" for award in self.awards)

    def shares(self) -> dict[str, Fraction]:
        """Each winner's part: of the chips as they divide, or with no chips, exactly."""
        won = payouts(self.awards)
        if total := sum(won.values()):
            return {name: Fraction(amount, total + self.carried) for name, amount in won.items()}
        shares: dict[str, Fraction] = defaultdict(Fraction)
        for award in self.awards:
            for win in award.winners:
                shares[win.player] += Fraction(1, award.parts * len(award.winners))
        return dict(shares)


def _check_size(game: Game, name: str, count: int, dealt: int) -> None:
    too_few = count < (1 if can_shrink(game) else dealt)
    if too_few or (count > dealt and not hands_vary(game)):
        fault = "Too few cards" if too_few else "Too many cards"
        size = f"{dealt} or more" if hands_vary(game) else str(dealt)
        raise NotAllowed(f"{fault}: a hand of {game.name} has {size}, and {name}'s has {count}.")


def _entry(game: Game, name: str, text: str, shared: int) -> Holding:
    """A slash parts the front from the back, or down from up. With none, cards are as dealt."""
    before, slash, after = text.partition("/")
    after = after.replace("/", " ") if game.has(do.Score) else after
    first, second = tuple(read_cards(before)), tuple(read_cards(after))
    is_up, count = faces(game.steps)[: -shared or None], len(first + second)
    _check_size(game, name, count, len(is_up))
    if game.has(do.Score):
        return Holding(name, first + second)
    if front := next((step.front for step in game.steps if isinstance(step, do.SetHands)), 0):
        if len(first) != front:
            first, second = second, first
        if len(first) != front:
            raise NotAllowed(
                f"Give {name}'s hand as it was set, with the slash:"
                f" {front} cards / {count - front} cards."
            )
        return Holding(name, second, front=first)
    if slash:
        return Holding(name, first, second)
    if faces_vary(game) and hole_counts(game):
        raise NotAllowed(f"Give {name}'s hand with a slash: the down cards / the up cards.")
    ups = {place for place, up in enumerate(is_up) if up}
    return Holding(
        name,
        down=tuple(card for place, card in enumerate(first) if place not in ups),
        up=tuple(card for place, card in enumerate(first) if place in ups),
    )


def _board(game: Game, groups: list[list[Card]]) -> list[Card]:
    expected = entry_groups(game)
    slots = [slot for group in expected for slot in group.slots]
    cards = [card for group in groups for card in group]
    if any(flip.fresh for flip in game.flips):
        cards = [c for n, c in enumerate(cards) if all(c[0] != earlier[0] for earlier in cards[:n])]
    if game.showdown.empty_hand_wins:
        cards += [UNKNOWN] * (len(slots) - len(cards))
    sizes = [len(group.slots) for group in expected]
    misgrouped = len(groups) == len(sizes) and [len(group) for group in groups] != sizes
    if len(cards) != len(slots) or misgrouped:
        if not slots:
            raise NotAllowed(f"{game.name} has no board. Leave out --board.")
        parts = listed(f"{group.label} ({len(group.slots)})" for group in expected)
        if len(cards) == len(slots):
            fault = "The groups are the wrong sizes"
        else:
            fault = "Too few cards" if len(cards) < len(slots) else "Too many cards"
        raise NotAllowed(
            f"{fault}: the board of {game.name} has {len(slots)}. Give --board for {parts}."
        )
    return [card for _, card in sorted(zip(slots, cards, strict=True))]


def _run(game: Game, groups: list[list[Card]], ending: list[Card]) -> list[Card]:
    """The board of one run. Its cards are the last to be turned, in that order."""
    turned = list(dict.fromkeys(slot for flip in game.flips for slot in flip.slots))
    common = [card for group in groups for card in group]
    if len(common + ending) != len(turned):
        needs = counted(max(len(turned) - len(common), 0), "card")
        raise NotAllowed(
            f"With {len(common)} on the board, each run has {needs}, not {len(ending)}."
        )
    late = turned[len(common) :]
    early = [slot for group in entry_groups(game) for slot in group.slots if slot not in late]
    return [card for _, card in sorted(zip(early + late, common + ending, strict=True))]


def _check_cards(game: Game, places: Mapping[str, Sequence[Card]]) -> None:
    seen: dict[Card, list[str]] = {}
    for place, cards in places.items():
        for card in cards:
            if card == UNKNOWN:
                raise NotAllowed(f"A card {place} is unknown. A showdown needs them all.")
            game.deck.check(card, seen)
            seen.setdefault(card, []).append(place)


def _check_declares(game: Game, hands: Sequence[str], declared: Mapping[str, str]) -> None:
    rules = game.showdown
    if [side.name for side in rules.own_sides] != ["high", "low"] and not game.has(do.Declare):
        fix = "Leave out --declare." if senseless(game, "pays") else "Add --set pays=high-low."
        raise NotAllowed(f"{game.name} is not split high and low, so nobody declares. {fix}")
    for name, way in declared.items():
        if way not in (ways := (*rules.declares, "both")):
            raise NotUnderstood(f"{name} cannot declare {quoted(way)}. It is {listed(ways, 'or')}.")
    if "both" in declared.values() and not game.showdown.both_ways:
        raise NotAllowed(f"Nobody may go both ways in {game.name}.")
    if missing := [name for name in hands if name not in declared]:
        raise NotAllowed(f"Say what {listed(missing)} declared too: --declare {missing[0]}=high.")


def _pots(
    hands: Sequence[str], pot: int, paid: Mapping[str, int]
) -> tuple[list[pots.Pot], list[Award]]:
    """The pots, and the bet that nobody called."""
    if not paid:
        return [pots.Pot(pot)], []
    if missing := [name for name in hands if name not in paid]:
        raise NotAllowed(f"Say what {listed(missing)} paid too: --paid {missing[0]}=10.")
    name, over = pots.uncalled(paid)
    back = [Award(how="returned", winners=(Win(name, over),))] if over else []
    return pots.merged(pots.layers({**paid, name: paid[name] - over}, hands), hands), back


def _scored(evaluator: Evaluator, step: do.Score, entries: Sequence[Holding]) -> Verdict:
    """What each wins is given in points."""
    if any(map(lacks_suit, (*evaluator.board, *(card for each in entries for card in each.cards)))):
        raise NotAllowed(f"Suits can matter in {evaluator.game.name}. Type them too: as kd 10h.")
    scoring = score(evaluator, step, {entry.player: entry.cards for entry in entries})
    net = net_of(scoring.between, [entry.player for entry in entries])
    wins = [Win(name, points) for name, points in net.items() if points > 0] or map(Win, net)
    award = Award(how="points", winners=tuple(wins), remarks=scoring.remarks)
    return Verdict((award,), scoring.laid, 0)


def decide(
    game: Game,
    hands: Mapping[str, str],
    board: Sequence[str] = (),
    pot: int = 0,
    paid: Mapping[str, int] | None = None,
    declared: Mapping[str, str] | None = None,
    runs: Sequence[str] = (),
    odd_by_suit: bool = False,
) -> Verdict:
    """`hands` run from the dealer's left. Amounts are chips. Each of `runs` finishes the board."""
    if game.has(do.InBetween, do.Tricks) or game.carry.lives:
        raise NotAllowed(f"{game.name} has no showdown for the pot.")
    if option := game.decided_option:
        ways = listed(game.branches, "or")
        raise NotAllowed(f"Say how {game.name} was played: --set {option}= with {ways}.")
    if not 1 <= len(hands) <= MOST_PLAYERS:
        raise NotAllowed(f"Give 1 to {MOST_PLAYERS} hands, such as Ann=AsKd.")
    groups = [read_cards(group) for group in board]
    loose = [card for group in groups for card in group]
    markers: list[Card] = []
    shared: list[Card] = []
    # A game with no board has two other uses for cards in the middle.
    if game.has(do.TurnMarkers) and not game.layout.slots:
        if not loose:
            raise NotAllowed(f"Give the markers of {game.name} that count, with --board.")
        markers, groups = loose, []
    elif last_card_shared(game) and not game.layout.slots and len(loose) == 1:
        shared, groups = loose, []
    entries = [_entry(game, name, text, len(shared)) for name, text in hands.items()]
    places = {f"in {entry.player}'s hand": entry.cards for entry in entries}
    if len(runs) > len(RUN_NAMES) or (runs and not game.layout.slots):
        raise NotAllowed(
            f"A board is run at most {len(RUN_NAMES)} times."
            if game.layout.slots
            else f"{game.name} has no board to run."
        )
    endings = {
        f"in the {name}": read_cards(run) for name, run in zip(RUN_NAMES, runs, strict=False)
    }
    _check_cards(game, {"on the board": loose, **endings, **places})
    if declared:
        _check_declares(game, list(hands), declared)
        entries = [replace(entry, declared=declared[entry.player]) for entry in entries]
    boards = [_run(game, groups, ending) for ending in endings.values()]
    cards, *later = boards or [_board(game, groups)]
    contested, back = _pots(list(hands), pot, paid or {})
    evaluator, *others = (Evaluator(game, each, markers, shared) for each in (cards, *later))
    if isinstance(step := game.steps[-1], do.Score):
        return _scored(evaluator, step, entries)
    judge = Judge(evaluator, entries, contested, later_runs=others, odd_by_suit=odd_by_suit)
    if unsuited := [name for name in hands if name in judge.need_suits]:
        where = " and on the board" if any(map(lacks_suit, cards + shared)) else ""
        raise NotAllowed(
            f"Suits can matter for {listed(unsuited)}{where}. Type them too: as kd 10h."
        )
    if judge.pending:
        raise NotAllowed(
            f"Too few cards: the board of {game.name} has {counted(len(cards), 'card')}."
        )
    if game.carry.needs_scoop and not judge.is_scooped:
        return Verdict(tuple(back), judge.laid(), sum(each.amount for each in contested))
    awards = (*back, *judge.awards)
    return Verdict(awards, judge.laid(), sum(unwon.amount for unwon in judge.unwon))
