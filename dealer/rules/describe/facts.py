"""What a rules page says of a game besides its steps: what plays, what is wild, who bets."""

from msgspec.structs import replace

from dealer.cards import JOKER, rank_name, rank_of, rank_plural, read_cards
from dealer.ranking.best import best
from dealer.ranking.rankings import RANKINGS, ranking
from dealer.ranking.wilds import read_wild, say_wild
from dealer.rules.describe.wins import bonuses, losers, other_ways, sentences, wins
from dealer.rules.model import steps as do
from dealer.rules.model.board import RIVALS, Layout
from dealer.rules.model.game import Game, Pool, Showdown, Side
from dealer.rules.model.parts import Money
from dealer.rules.model.plan import fit, flipped, plan, seats, tight_seats
from dealer.rules.model.traits import traits
from dealer.text import listed, spelled

_WILD_BY = {
    "low-hole": "each player's lowest hole rank",
    "low-card": "each player's lowest rank",
    "hole": "the rank of each player's hole card",
    "first-up": "the rank that each player turns first",
    "low-board": "the lowest rank on the board",
}


def _own_cards(pool: Pool) -> str:
    if pool.get("hand") == "every":
        return "every card in the hand"
    how, _, count = pool.get("hand", "all").rpartition("-")
    return f"{how.replace('-', ' ')} {spelled(int(count))} from the hand" if how else "the hand"


def _board_cards(pool: Pool, layout: Layout, split: str) -> str:
    parts = []
    for group, how in layout.groups_in(pool).items():
        if len(layout.members(group)) == 1:
            parts.append(f"the {group}")
        else:
            parts.append(f"one {group}" if how == "one" or group == split else f"every {group}")
    return listed([*parts, *filter(None, [RIVALS.get(layout.setting(pool, "rivals"))])])


def _combination(own: str, boards: list[str]) -> str:
    if not any(boards):
        return f"{own} alone"
    return f"{own}, with {listed((board or 'nothing' for board in boards), 'or')}"


def _from_pools(rules: Showdown, layout: Layout, side: Side) -> str:
    choices: dict[str, list[str]] = {}
    for pool in rules.pools_of(side):
        held = layout.setting(pool, "held")
        own = f"a hand of {spelled(int(held))}" if held else _own_cards(pool)
        board, chose = _board_cards(pool, layout, rules.split), layout.setting(pool, "chose")
        board = (
            f"{board or 'nothing'} (for a choice of {listed(chose.split())})" if chose else board
        )
        choices.setdefault(own, []).append(board)
    return "; or ".join(_combination(own, boards) for own, boards in choices.items())


def _plays(game: Game, layout: Layout) -> str:
    rules = game.showdown
    pools = {s.name: _from_pools(rules, layout, s) for s in rules.shares if s.plays_board}
    if not rules.pool or not pools:
        return ""
    if len(set(pools.values())) > 1:
        return sentences(*(f"for {name}: {said}" for name, said in pools.items()))
    said = next(iter(pools.values()))
    users = [side.name for side in rules.shares if side.plays_board]
    if len(users) < len(rules.shares):
        said = f"for {listed(users)}: {said}"
    return sentences(said)


def own_wilds(game: Game) -> list[str]:
    """The wild cards that cannot be named ahead, since they depend on the cards."""
    rules = game.showdown
    parts = [_WILD_BY[by] for by in rules.wild_by]
    if rules.wild_with:
        held = listed(rank_name(rank_of(card)) for card in read_cards(rules.wild_with.holding))
        parts.append(f"{say_wild(read_wild(rules.wild_with.wild))}, with a natural {held}")
    return parts + [wild.words() for wild in rules.wilds]


def _wild(game: Game, layout: Layout) -> str:
    deck = game.deck
    flips = [flip for flip in flipped(plan(game, layout)) if flip.effect == "wild"]
    parts = [say_wild(read_wild(game.showdown.wild) - {JOKER})]
    if deck.jokers:
        parts.append("the joker" if deck.jokers == 1 else f"{spelled(deck.jokers)} jokers")
    parts += own_wilds(game)
    parts += [f"the {'ranks' if len(flip.slots) > 1 else 'rank'} of {flip.label}" for flip in flips]
    if game.has(do.TurnMarkers):
        parts.append("the ranks of the markers")
    if game.carry.rising_wild:
        parts.append("twos, then one rank up each deal")
    has_bug = deck.bug and deck.jokers
    bug = "it is the bug: an ace, or part of a straight or flush" if has_bug else ""
    return sentences("; ".join(filter(None, parts)), bug)


def _best_possible(game: Game, side: Side) -> str:
    if side.house_hands or side.place != 1 or side.of or side.conditions or side.worst:
        return ""
    if side.ranking == "lowest-ranks":
        return ""
    if side.ranking == "points":
        return "" if isinstance(side.aim, str) else f"exactly {side.aim}"
    order = ranking(side, game.ranking_deck)
    is_high = RANKINGS[side.ranking].poker == "high"
    jokers = 1 if is_high and "wild" in traits(game) else 0
    made = best(order, replace(game.deck, jokers=jokers).cards)
    if not made:
        return ""
    if is_high or side.ranking.endswith(("-of-suit", "-straight")):
        return made.name
    ranks = "-".join(card[0].replace("T", "10") for card in made.meant)
    if "badugi" in side.ranking:
        return f"{ranks} in four suits"
    return f"{ranks} in mixed suits" if order.uses_suits and len(made.meant) == 5 else ranks


def _betting(game: Game) -> str:
    low = game.showdown.for_low
    opens = {
        "left": "the dealer's left opens",
        "showing": f"the {'lowest' if low else 'best'} hand showing opens",
        "rotating": "the lead moves one seat each round",
    }[game.opens]
    bets = [step for step, _ in plan(game, Layout(game.board)) if isinstance(step, do.Bet)]
    for way, who in (("left", "the dealer's left"), ("showing", "the best hand showing")):
        if game.opens != way and (own := [str(n) for n, b in enumerate(bets, 1) if b.opens == way]):
            opens += f", but {who} in {'rounds' if own[1:] else 'round'} {listed(own)}"
    if bets and all(bet.opens == "lowest" for bet in bets):
        low, opens = "ace-to-five", "the lowest hand showing opens"
    if game.blinds:
        return f"Blinds; after them, {opens}."
    if any(isinstance(step, do.Bet) and step.bring_in for step in game.steps):
        opens = f"the {'high' if low else 'low'} card brings it in; then {opens}"
    elif game.has(do.Beat):
        opens = "whoever takes the lead opens"
    elif not any(
        isinstance(s, do.Bet | do.Widow | do.Improvise | do.Vie) or s.then for s in game.every_step
    ):
        opens = "there are no betting rounds"
    antes = {0: "no antes", 1: "antes"}.get(game.antes, f"{spelled(game.antes)} antes each")
    return sentences(antes, opens)


def _players(game: Game, players: int | None) -> str:
    counts = seats(game)
    if not counts:
        return "The deck is too small for it."
    said = f"{counts[0]} to {counts[-1]}" if counts[1:] else str(counts[0])
    if players is not None:
        verdict, why = fit(game, players)
        catch = f" ({why})" if why else ""
        return sentences(said, f"with {players}: {verdict}{catch}")
    tight = tight_seats(game)
    if not tight:
        return sentences(said)
    or_more = " or more" if len(tight) > 1 else ""
    _, why = fit(game, tight[0])
    return sentences(said, f"with {tight[0]}{or_more}, {why}")


def facts(game: Game, layout: Layout, money: Money, players: int | None) -> dict[str, str]:
    rules, deck = game.showdown, game.deck
    ranked = not (rules.by_name or game.has(do.InBetween, do.Score) or game.carry.lives)
    bests = dict.fromkeys(_best_possible(game, side) for side in rules.shares if ranked)
    triggers = [each.words(money) for each in game.triggers if not each.is_idle]
    triggers += [rule.words(money) for rule in game.rules if rule.on == "dealt-up"]
    others = [rule.words(money) for rule in game.rules if rule.on not in ("dealt-up", "showdown")]
    stripped = f"{deck.size} cards" + f", from the {rank_plural(deck.lowest)} up" * (
        deck.lowest > 2
    )
    if deck.without:
        stripped += f", with no {listed(map(rank_plural, deck.gaps), 'or')}; straights skip those"
    found = {
        "Wins": wins(game, layout),
        "Ways": other_ways(game),
        "Hands": sentences(*dict.fromkeys(h.words() for s in rules.sides for h in s.house_hands)),
        "Bonuses": bonuses(game),
        "Plays": _plays(game, layout),
        "Wild": _wild(game, layout),
        "Up cards": sentences(*triggers),
        "Also": sentences(*others),
        "Losers": losers(game, money),
        "Deck": f"{stripped}." if deck.lowest > 2 or deck.without else "",
        "Best": sentences("; ".join(filter(None, bests))),
        "Betting": _betting(game),
        "Players": _players(game, players),
    }
    return {name: fact for name, fact in found.items() if fact}
