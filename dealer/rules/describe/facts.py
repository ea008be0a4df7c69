"""What a rules page says of a game besides its steps: what wins, what plays, what is wild."""

import re

from msgspec.structs import replace

from dealer.cards import JOKER, rank_name, rank_of, rank_plural, read_cards
from dealer.ranking.best import best
from dealer.ranking.card_sets import say_set
from dealer.ranking.rankings import RANKINGS, ranking
from dealer.ranking.wilds import read_wild, say_wild
from dealer.rules.model import steps as do
from dealer.rules.model.board import RIVALS, Layout
from dealer.rules.model.game import Game, Pool, Showdown, Side
from dealer.rules.model.parts import Money
from dealer.rules.model.plan import fit, flipped, plan, seats, tight_seats
from dealer.rules.model.selectors import OWN
from dealer.rules.model.traits import traits
from dealer.text import capital, listed, spelled

_WILD_BY = {
    "low-hole": "each player's lowest hole rank",
    "low-card": "each player's lowest rank",
    "hole": "the rank of each player's hole card",
    "first-up": "the rank that each player turns first",
    "low-board": "the lowest rank on the board",
}


_BY_SUIT = "a tie goes by the top card's suit: spades, hearts, diamonds, clubs"
_OPPOSITE = {"highest": "lowest", "lowest": "highest", "best": "worst"}
_PLACES = ("", "second ", "third ", "fourth ", "fifth ")


def _sentences(*parts: str) -> str:
    return " ".join(f"{capital(part)}." for part in parts if part)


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
        choices.setdefault(own, []).append(_board_cards(pool, layout, rules.split))
    return "; or ".join(_combination(own, boards) for own, boards in choices.items())


def _plays(game: Game, layout: Layout) -> str:
    rules = game.showdown
    pools = {s.name: _from_pools(rules, layout, s) for s in rules.shares if s.plays_board}
    if not rules.pool or not pools:
        return ""
    if len(set(pools.values())) > 1:
        return _sentences(*(f"for {name}: {said}" for name, said in pools.items()))
    said = next(iter(pools.values()))
    users = [side.name for side in rules.shares if side.plays_board]
    if len(users) < len(rules.shares):
        said = f"for {listed(users)}: {said}"
    return _sentences(said)


def _side(side: Side) -> str:
    name, bracket, detail = RANKINGS[side.ranking].about(side).partition(" (")
    name = name.replace("the ", f"the {_PLACES[side.place - 1]}", 1)
    if side.worst:
        name = re.sub("highest|lowest|best", lambda word: _OPPOSITE[word[0]], name, count=1)
    more = [
        f", counting only {say_set(side.of)}" if side.of else "",
        f", if it has {side.needs.words()}" if side.needs else "",
        f", where a hand with {side.prefers.words()} beats any without" if side.prefers else "",
    ]
    return name + OWN[side.cards] + bracket + detail + "".join(more)


def _besides(rules: Showdown) -> list[str]:
    """What happens when a side is not won, and what else a winner has to do."""
    unwon = {"high": "the best hand takes it", "split": "all share it", "stays": "the pot stays"}
    may_be_void = all(side.may_be_void for side in rules.shares)
    who = "a player who is in alone" if rules.kitty_plays == "against-one" else "a winner"
    enough = f"one player must win {spelled(rules.sides_to_win)} of them to take it all"
    return [
        *(f"with no {s.unless}, its share goes to {_side(s)}" for s in rules.sides if s.unless),
        f"if no hand qualifies, {unwon[rules.otherwise]}" if may_be_void and rules.sides else "",
        f"{who} must also beat the {rules.kitty}, which wins ties" if rules.kitty else "",
        f"{enough}, or the pot stays" if rules.sides_to_win else "",
        {"stay": "after a tie, the pot stays", "suit": _BY_SUIT}.get(rules.ties, ""),
        f"{rules.dead.words()} do not play" if rules.dead else "",
        f"a line with {rules.drops.words()} is out, unless all are" if rules.drops else "",
    ]


def _in_points(step: do.Score, rules: Showdown) -> str:
    worth = zip(rules.shares, step.worth, strict=False)
    each = listed(f"{points} for the {side.name}" for side, points in worth) or "1 for each row won"
    return _sentences(
        f"against each other player, {each}",
        f"{step.most} more for winning most rows" if step.most else "",
        f"{step.scoop} more for winning them all" if step.scoop else "",
        "a row that beats one behind it is a foul, which loses every row" if step.fouls else "",
    )


def _bonuses(game: Game) -> str:
    if not isinstance(step := game.steps[-1], do.Score) or not step.bonuses:
        return ""
    rows = dict.fromkeys(bonus.side for bonus in step.bonuses)
    said = (f"{row}: {', '.join(b.words() for b in step.bonuses if b.side == row)}" for row in rows)
    return _sentences(*said, "" if step.losers_keep_bonuses else "only in a row that wins")


def _other_ways(game: Game) -> str:
    """What wins in the other branches, or with many of them, how to look one up."""
    own = _wins(game, Layout(game.board))
    others = {value: _wins(each, Layout(each.board)) for value, each in game.branches.items()}
    first, *rest = others or [""]
    if not rest:
        return ""
    if len(rest) == 1 and others[rest[0]] != own and game.branches[rest[0]].steps == game.steps:
        return f"That is {first}. As {rest[0]}: {others[rest[0]][:1].lower()}{others[rest[0]][1:]}"
    return (
        f"This page shows {first}. For {listed(rest, 'or')}, add {game.decided_option}={rest[0]}."
    )


def _knocking(game: Game) -> list[str]:
    return [
        said
        for step in game.steps
        if isinstance(step, do.Knock)
        for said in (
            f"a knocker who is lowest loses {spelled(step.penalty)}, and one who ties is safe",
            f"{step.instant} ends it at once: each of the others loses one" * bool(step.instant),
        )
    ]


def _wins(game: Game, layout: Layout) -> str:
    rules, carry = game.showdown, game.carry
    sides = [_side(side) for side in rules.shares if not side.unless]
    legs = f"{spelled(carry.legs)} legs take the pot" if carry.legs > 1 else ""
    if game.has(do.InBetween):
        return "A card between wins the bet from the pot, until the pot is empty."
    if isinstance(last := game.steps[-1], do.Score):
        return _in_points(last, rules)
    if game.has(do.Tricks):
        return _sentences("the most tricks", *_besides(rules), legs)
    if rules.by_name:
        return "Whoever the dealer names."
    if game.has(do.Challenge):
        best = any(isinstance(step, do.Challenge) and step.leg == "best" for step in game.steps)
        who = "the best hand in, or a player in alone," if best else "a player who is in alone"
        tie = "a tie pays nothing" if rules.ties == "stay" else ""
        return _sentences(f"{who} wins {'a leg' if legs else 'the pot'}", legs, tie)
    if carry.lives:
        loss = f"loses one of {spelled(carry.lives)} lives" if carry.lives > 1 else "is out"
        return _sentences(f"{sides[0]} {loss}", *_knocking(game), "the last one left takes the pot")
    share = "a leg" if legs else "half" if len(sides) == 2 else "a share"
    shared = ", ".join(f"{share} to {side}" for side in sides)
    details = {side.partition(" (")[2] for side in sides}
    if len(set(sides)) > 1 and len({side.partition(" (")[0] for side in sides}) == 1:
        names = (side.name for side in rules.shares if not side.unless)
        shared = ", ".join(
            f"{share} to {side} as the {name}" for side, name in zip(sides, names, strict=True)
        )
    if len(details) == 1 and (detail := details.pop()):
        shared = shared.replace(f" ({detail}", "", len(sides) - 1)
    has_boards = len(layout.boards(rules.split)) > 1
    return _sentences(
        shared if len(sides) > 1 or legs else sides[0],
        f"each {rules.split} has its own share of the pot" if has_boards else "",
        "with no low, high takes it all" if rules.qualifier != "none" else "",
        f"players declare{'' if rules.both_ways else ', one way only'}" if rules.declare else "",
        "a rank that is killed is dead on the board too" if rules.kills_board else "",
        "it takes three of a kind or better" if rules.needs == "trips" else "",
        "the first with no cards left takes it all" if rules.empty_hand_wins else "",
        *_besides(rules),
        legs,
        "only a player who is in alone takes the pot" if carry.needs_alone else "",
        "one player must win both, or the pot stays" if carry.needs_scoop else "",
    )


def _losers(game: Game, money: Money) -> str:
    cap = f", up to {money(game.carry.cap)}" if game.carry.cap else ""
    for step in game.steps:
        if isinstance(step, do.Challenge):
            who = "Each loser" if step.losers == "each" else "The worst hand in"
            pays = "matches the pot" if step.to == "pot" else "pays the best what the pot holds"
            return f"{who} {pays}{cap}."
    most = game.carry.winner_cap
    again = "" if game.carry.legs > 1 else ", and it is dealt again"
    return _sentences(
        f"each matches the pot{cap}{again}" if game.carry.losers_match else "",
        f"a winner takes at most {money(most)}, and the rest stays" if most else "",
        *(rule.words(money) for rule in game.rules if rule.on == "showdown"),
        "the others ante again" if game.carry.others_ante else "",
    )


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
    return _sentences("; ".join(filter(None, parts)), bug)


def _best_possible(game: Game, side: Side) -> str:
    if side.house_hands or side.place > 1 or side.of or side.conditions or side.worst:
        return ""
    if side.ranking == "lowest-ranks":
        return ""
    if side.ranking == "points":
        return f"exactly {side.aim}" if isinstance(side.aim, int) else ""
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
    return _sentences(antes, opens)


def _players(game: Game, players: int | None) -> str:
    counts = seats(game)
    if not counts:
        return "The deck is too small for it."
    said = f"{counts[0]} to {counts[-1]}" if counts[1:] else str(counts[0])
    if players is not None:
        verdict, why = fit(game, players)
        catch = f" ({why})" if why else ""
        return _sentences(said, f"with {players}: {verdict}{catch}")
    tight = tight_seats(game)
    if not tight:
        return _sentences(said)
    or_more = " or more" if len(tight) > 1 else ""
    _, why = fit(game, tight[0])
    return _sentences(said, f"with {tight[0]}{or_more}, {why}")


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
        "Wins": _wins(game, layout),
        "Ways": _other_ways(game),
        "Hands": _sentences(*dict.fromkeys(h.words() for s in rules.sides for h in s.house_hands)),
        "Bonuses": _bonuses(game),
        "Plays": _plays(game, layout),
        "Wild": _wild(game, layout),
        "Up cards": _sentences(*triggers),
        "Also": _sentences(*others),
        "Losers": _losers(game, money),
        "Deck": f"{stripped}." if deck.lowest > 2 or deck.without else "",
        "Best": _sentences("; ".join(filter(None, bests))),
        "Betting": _betting(game),
        "Players": _players(game, players),
    }
    return {name: fact for name, fact in found.items() if fact}
