"""Reading one player's cards under a game's rules: what is wild, what is dead, what is best."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from dealer.base.cards import SUITS, UNKNOWN, Card, lacks_suit
from dealer.engine.showdown.readings import best_reading
from dealer.games.model.board import Way
from dealer.games.model.game import Game
from dealer.games.model.selectors import OWN, Places, Wild, WildOfItsOwn
from dealer.games.model.showdown import Showdown, Side
from dealer.games.model.steps import MakeWild
from dealer.ranking.base import Ranking
from dealer.ranking.best import Line, Made
from dealer.ranking.card_sets import is_of, names_suits
from dealer.ranking.high import STANDARD
from dealer.ranking.rankings import ranking
from dealer.ranking.wilds import Wilds, whole_rank

KITTY = "\0kitty"  # no player can be called this


class Holding(Struct, frozen=True):
    """A player's cards. An unknown card is `??`."""

    player: str
    down: tuple[Card, ...]
    up: tuple[Card, ...] = ()
    front: tuple[Card, ...] = ()
    shown: bool = True
    declared: str = ""
    chose: tuple[str, ...] = ()
    emptied: bool = False  # seen at the table, so no other hand need be typed
    rolled: tuple[Card, ...] = ()  # those of `up` that were dealt face down
    rivals: tuple[tuple[Card, ...], ...] = ()  # the others' up cards, where those may play
    wild: frozenset[Card] = frozenset()  # for this player alone
    tricks: int | None = None
    loses_ties: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.front, *self.down, *self.up)

    def part(self, place: str) -> tuple[Card, ...]:
        if place == "dealt-up":
            return tuple(card for card in self.up if card not in self.rolled)
        parts = {"all": self.cards, "hole": self.down, "up": self.up, "front": self.front}
        return parts.get(place, self.down + self.up)


class NeedsSuits(Exception):
    """Ranks alone were given, and the suits would change the hand."""


def _in_suit(cards: Sequence[Card], suit: str) -> tuple[Card, ...]:
    return tuple(Card(card[0] + suit) if lacks_suit(card) else card for card in cards)


def ranking_of(game: Game, side: Side) -> Ranking:
    return ranking(side, game.ranking_deck)


def _picks_by_suit(rules: Showdown) -> bool:
    """Whether a rule other than the order of poker hands tells two cards of a rank apart."""
    sets = [each.of for each in rules.selectors]
    for side in filter(None, (*rules.sides, rules.tie_break)):
        sets += side.card_sets
        sets += [each.holding for each in side.conditions]
    by_card = any(w.only or w.suit_of or not w.itself or w.gives_a_choice for w in rules.wilds)
    by_card |= any(s.one_suit for s in rules.sides)
    by_card |= any(each.pick in ("paired-in-colour", "suited-run") for each in rules.selectors)
    return by_card or any(map(names_suits, sets))


def suits_count(game: Game) -> bool:
    rules = game.showdown
    by_card = any(names_suits(wild.named) for wild in rules.wilds)
    by_card |= bool(rules.drops) or rules.ties == "suit"
    by_card |= any(isinstance(s, MakeWild) and s.goes_by_suit for s in game.every_step)
    by_ranking = any(
        ranking_of(game, side).uses_suits for side in filter(None, (*rules.sides, rules.tie_break))
    )
    return by_card or by_ranking or _picks_by_suit(rules)


class Evaluator:
    """`setters` are cards whose whole rank is wild; `shared` cards belong to every hand."""

    def __init__(
        self,
        game: Game,
        board: Sequence[Card],
        setters: Sequence[Card] = (),
        shared: Sequence[Card] = (),
        wild: frozenset[Card] = frozenset(),
        dropped: Sequence[int] = (),
    ) -> None:
        self.game, self.layout = game, game.layout
        self.board, self.shared = tuple(board), tuple(shared)
        self.dropped = dropped
        in_play = (card for slot, card in enumerate(board) if slot not in dropped)
        self.complete = UNKNOWN not in (*in_play, *setters, *shared)
        self.killers = [
            board[s] for flip in game.flips if flip.effect == "kill" for s in flip.slots
        ]
        ranks = {whole_rank(card) for card in setters if card != UNKNOWN}
        self.wilds = Wilds(wild | ranks, game.showdown.has_bug)
        for rule in game.showdown.table_wilds:
            self.wilds = self._with(rule, Holding("", ()), self.wilds)

    @cached_property
    def _board_as_turned(self) -> list[Card]:
        turned = self.game.flips
        return [self.board[slot] for flip in turned for slot in flip.slots]

    def _places(self, entry: Holding, shared: tuple[Card, ...] = ()) -> Places:
        def cards_in(place: str) -> Sequence[Card]:
            if place in OWN:
                return entry.part(place) + (shared if place == "all" else ())
            if place == "board" and "board" not in self.layout.board.groups:
                return self._board_as_turned
            return [self.board[slot] for slot in self.layout.whole(place).slots]

        return cards_in

    def _with(self, rule: Wild, entry: Holding, wilds: Wilds) -> Wilds:
        places = self._places(entry)
        if rule.gives_a_choice or not rule.applies(places, wilds):
            return wilds
        return wilds.plus(rule.cards(places, wilds))

    def wilds_of(self, entry: Holding, side: str = "") -> Wilds:
        wilds = self.wilds.plus(entry.wild) if entry.wild else self.wilds
        for rule in self.game.showdown.own_wilds:
            if isinstance(rule, WildOfItsOwn):
                wilds = wilds.plus(self._with(rule, entry, self.wilds).cards)
            elif rule.side in ("", side):
                wilds = self._with(rule, entry, wilds)
        return wilds

    def alive(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        dead = {card[0] for card in self.killers if card != UNKNOWN}
        return tuple(card for card in cards if card[0] not in dead)

    def _living(self, entry: Holding) -> Holding:
        if not self.killers:
            return entry
        down, up, front = map(self.alive, (entry.down, entry.up, entry.front))
        return replace(entry, down=down, up=up, front=front)

    def emptied_at(self, entry: Holding) -> int | None:
        """The flip that took a player's last card, if one did."""
        ranks = [card[0] for card in self.killers]
        if UNKNOWN in entry.cards or self.alive(entry.cards):
            return None
        return max(ranks.index(card[0]) for card in entry.cards)

    def made(self, entry: Holding, side: Side, board: int = 0) -> Made | None:
        """The player's best for a side, or None if the hand does not qualify."""
        found = self._made(entry, side, board)
        if any(map(lacks_suit, (*entry.cards, *self.board, *self.shared))):
            if _picks_by_suit(self.game.showdown):
                raise NeedsSuits
            for suit in SUITS:
                other = self._made(entry, side, board, suit)
                if (found and found.score) != (other and other.score):
                    raise NeedsSuits
        return found

    def _made(self, entry: Holding, side: Side, board: int, suit: str = "?") -> Made | None:
        rules = self.game.showdown
        own, ways = entry.part(side.cards), [Way()]
        if side.plays_board:
            own += self.shared
            pools = rules.pools_of(side)
            is_alone = entry.player == KITTY and not rules.kitty_shares
            ways = [] if is_alone else self.layout.ways(pools, rules.split, board)
            ways = [way for way in ways if not entry.chose or {*way.pool.chose} <= {*entry.chose}]
            ways = self._left_in_play([w for w in ways if w.pool.held in (None, len(entry.cards))])
        lines = [
            self._line(way, borrowed, suit, side.of)
            for way in ways
            for borrowed in _borrowed(way, entry)
        ] or [Line()]
        own = _in_suit([card for card in self.alive(own) if is_of(card, side.of)], suit)
        wilds, places = (
            self.wilds_of(entry, side.name),
            self._places(self._living(entry), self.shared),
        )
        if rules.dead:
            dead = _in_suit(rules.dead.select(places, wilds), suit)
            own = tuple(card for card in own if card not in dead)
        choices = [w for w in rules.wilds if w.gives_a_choice and w.side in ("", side.name)]
        found = best_reading(ranking_of(self.game, side), own, lines, wilds, choices, places)
        if not found or (side.needs and not side.needs.holds(places, wilds)):
            return None
        if side.of and not found.cards:
            return None
        if rules.ties == "suit":
            tops = (card for card in found.cards if card[0] == found.cards[0][0])
            suit_rank = max((SUITS.find(card[1]) for card in tops), default=-1)
            found = replace(found, score=(*found.score, suit_rank))
        if side.prefers:
            found = replace(found, score=(int(side.prefers.holds(places, wilds)), *found.score))
        return replace(found, line=self._parts_played(found, ways)) if found.line else found

    def kitty(self) -> Holding:
        return Holding(KITTY, tuple(self._places(Holding("", ()))(self.game.showdown.kitty)))

    def _left_in_play(self, ways: list[Way]) -> list[Way]:
        """Where every line would be dropped, none is."""
        if not (drops := self.game.showdown.drops):
            return ways
        fatal = drops.select(self._places(Holding("", ())), self.wilds)
        return [way for way in ways if not any(self.board[s] in fatal for s in way.slots)] or ways

    def _line(self, way: Way, borrowed: Sequence[Card], suit: str, of: str) -> Line:
        every = [*(self.board[slot] for slot in way.slots if slot not in self.dropped), *borrowed]
        cards = _in_suit([card for card in every if is_of(card, of)], suit)
        cards = self.alive(cards) if self.game.showdown.kills_board else cards
        return Line(
            cards, tuple(part.label for part in way.members), way.pool.least_own, way.pool.most_own
        )

    def _parts_played(self, made: Made, ways: Sequence[Way]) -> tuple[str, ...]:
        """The hand's line, less any row or spoke of which no card plays."""
        slots = {part.label: part.slots for way in ways for part in way.members}
        return tuple(
            part for part in made.line if any(self.board[s] in made.cards for s in slots[part])
        )

    def is_foul(self, entry: Holding) -> bool:
        """Whether a set hand's front outranks its back."""
        if not self.game.showdown.fouls:
            return False
        worth = {s.cards: across_rows(self.made(entry, s)) for s in self.game.showdown.sides}
        return worth["front"] > worth["back"]


def across_rows(made: Made | None) -> tuple[int, tuple[int, ...]]:
    """A hand's worth against one of another size."""
    kind = STANDARD.index(made.kind) if made and made.kind in STANDARD else len(STANDARD)
    return -kind, made.ranks if made else ()


def _borrowed(way: Way, entry: Holding) -> list[tuple[Card, ...]]:
    every = tuple(card for up in entry.rivals for card in up)
    if way.pool.rivals == "one-card":
        return [(card,) for card in every] or [()]
    return (
        list(entry.rivals or [()])
        if way.pool.rivals == "one-hand"
        else [every if way.pool.rivals else ()]
    )
