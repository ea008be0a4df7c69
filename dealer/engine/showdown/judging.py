"""Who wins each pot, from whichever hands are known and whichever winners were named."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace

from dealer.base.cards import ACE, SUITS, UNKNOWN, Card, rank_of
from dealer.engine.betting.pots import Pot, PotName, divide
from dealer.engine.showdown.evaluating import Evaluator, Holding, NeedsSuits
from dealer.engine.showdown.results import Award, Best, How, Laid, Win
from dealer.engine.state.prompts import Share
from dealer.engine.state.stored_notices import Remark
from dealer.games.model.showdown import Side
from dealer.ranking.base import Score
from dealer.ranking.best import Made
from dealer.ranking.rankings import RANKINGS

Order = list[list[str]]  # players from the best hand down, those who tie together
RUN_NAMES = ("first run", "second run", "third run", "fourth run")
Winners = dict[str, tuple[How, Order]]


class Judge:
    """Judges on creation. While `pending` has shares, `awards` is not the whole result.

    `entries` run clockwise from the dealer's left; `mucked` is in the order of mucking. Where a
    game needs a certain hand to win, `waived` lets a player who is alone in a pot win without it.
    """

    def __init__(
        self,
        evaluator: Evaluator,
        entries: Sequence[Holding],
        pots: Sequence[Pot],
        named: Mapping[Share, tuple[str, ...]] | None = None,
        mucked: Sequence[str] = (),
        waived: bool = False,
        later_runs: Sequence[Evaluator] = (),
        odd_by_suit: bool = False,
        by_name: bool = False,
    ) -> None:
        self.evaluator, self.rules = evaluator, evaluator.game.showdown
        self._by_name = by_name or self.rules.by_name
        self.entries = {entry.player: entry for entry in entries}
        self._borrows = any(pool.rivals for pool in self.rules.pools)
        for entry in entries if self._borrows else ():
            rivals = tuple(other.up for other in entries if other is not entry)
            self.entries[entry.player] = replace(entry, rivals=rivals)
        self.named, self.mucked = named or {}, mucked
        self._wins_alone = waived or (not self.rules.needs_trips and not self.rules.kitty)
        self._runs, self._odd_by_suit = [evaluator, *later_runs], odd_by_suit
        runs = RUN_NAMES[: len(self._runs)] if later_runs else ("",)
        of_a_run = evaluator.layout.boards(self.rules.split)
        self.boards = [", ".join(filter(None, (run, board))) for run in runs for board in of_a_run]
        self._odd_turns: dict[tuple[PotName, frozenset[str]], deque[str]] = {}
        self.awards: list[Award] = []
        self.unwon: list[Pot] = []
        self.side_unwon = False  # a side had no winner, and went to the other
        self.kitty_won_with = ""
        self.tied: list[str] = []  # for a pot that stays because of it
        self.pending: list[Share] = []
        self.needed: set[str] = set()
        self.need_suits: set[str] = set()
        self._made: dict[tuple[str, int, Side], Made | None] = {}
        self._remarks: list[Remark] = []
        # Side pots are settled first, as at a table.
        for index in reversed(range(len(pots))):
            self._settle(index, pots[index], PotName(index, len(pots)))

    def contenders(self, pot: Pot) -> list[str]:
        """Whoever mucks last has by then won any pot that only the muckers were in."""
        holding = [player for player in pot.among(self.entries) if player not in self.mucked]
        if holding or not self._wins_alone:
            return holding
        return [player for player in pot.among(self.mucked) if player in self.entries][-1:]

    def board_amounts(self, amount: int) -> list[int]:
        """Between the runs first, and then between each run's boards."""
        each = len(self.boards) // len(self._runs)
        return [part for run in divide(amount, len(self._runs)) for part in divide(run, each)]

    def side_amounts(self, amount: int, names: Sequence[str]) -> dict[str, int]:
        """Between the sides that are won."""
        own = self._own(names)
        if not 0 < len(own) < len(names):
            return dict(zip(names, divide(amount, len(names)), strict=True))
        halves = [name for name in names if name not in own]
        parts = zip((own, halves), divide(amount, 2), strict=True)
        return {k: v for some, half in parts for k, v in self.side_amounts(half, some).items()}

    def _own(self, names: Iterable[str]) -> list[str]:
        """Without a side that takes half."""
        halves = [side.name for side in self.rules.sides if side.half]
        return [name for name in names if name not in halves]

    def _divided(self, pot: PotName, chips: int, tied: Sequence[str], side: Side) -> list[int]:
        """The odd chips go round, so shares that the same players tie for are divided as one."""
        turns = self._odd_turns.setdefault(
            (pot, frozenset(tied)), deque(self._odd_order(tied, side))
        )
        each, odd = divmod(chips, len(tied))
        lucky = list(turns)[:odd]
        turns.rotate(-odd)
        return [each + (player in lucky) for player in tied]

    def _odd_order(self, tied: Sequence[str], side: Side) -> list[str]:
        """From the dealer's left; or by the highest card and its suit, or in a low the lowest."""
        held = {player: [c for c in self.entries[player].cards if c[1] in SUITS] for player in tied}
        if not self._odd_by_suit or not all(self._is_known(p) and held[p] for p in tied):
            return list(tied)
        is_low = RANKINGS[side.ranking].poker == "low"
        has_low_ace = is_low and side.ranking != "deuce-to-seven"

        def worth(card: Card) -> int:
            rank = 1 if has_low_ace and rank_of(card) == ACE else rank_of(card)
            return (4 * rank + SUITS.index(card[1])) * (1 if is_low else -1)

        return sorted(tied, key=lambda player: min(map(worth, held[player])))

    @property
    def winners(self) -> set[str]:
        return {win.player for award in self.awards for win in award.winners}

    @property
    def has_read_cards(self) -> bool:
        return bool(self._made)

    @property
    def is_scooped(self) -> bool:
        return len(self.winners) < 2 and not self.side_unwon

    def laid(self) -> tuple[Laid, ...]:
        best: dict[str, dict[tuple[int, str], Best]] = {player: {} for player in self.entries}
        for (player, board, side), made in self._made.items():
            if made:
                best[player][board, side.name] = Best(self.boards[board], side.name, made)
        shown = [entry for entry in self.entries.values() if self._is_known(entry.player)]
        return tuple(
            Laid(each.player, each.cards, (*best[each.player].values(),)) for each in shown
        )

    def _is_known(self, player: str) -> bool:
        entry = self.entries[player]
        return entry.shown and UNKNOWN not in entry.cards and player not in self.mucked

    def _whole(self, pot: Pot, name: PotName, how: How, players: Sequence[str]) -> None:
        wins = tuple(map(Win, players, divide(pot.amount, len(players))))
        self.awards.append(Award(pot=name, how=how, winners=wins))

    def _settle(self, index: int, pot: Pot, name: PotName) -> None:
        players = self.contenders(pot)
        is_named = any(share.pot == index for share in self.named)
        if not players:
            self.unwon.append(pot)
        elif len(players) == 1 and self._wins_alone:
            self._whole(pot, name, "unopposed", players)
        elif not is_named and (first := self._first_emptied(players)):
            self._whole(pot, name, "emptied", first)
        else:
            for board, amount in enumerate(self.board_amounts(pot.amount)):
                self._remarks = []
                winners = self._winners(index, board, players)
                if winners and self.rules.ties == "stay":
                    tied = [p for _, order in winners.values() if order[0][1:] for p in order[0]]
                    self.tied, winners = self.tied + tied, {} if tied else winners
                if winners:
                    self._award(name, board, amount, winners)
                elif winners is not None:
                    self.unwon.append(Pot(amount, pot.shut_out))

    def _first_emptied(self, players: Sequence[str]) -> list[str]:
        if not self.rules.empty_hand_wins:
            return []
        if not all(map(self._is_known, players)):
            players = [player for player in players if self.entries[player].emptied]
        flips = {player: self.evaluator.emptied_at(self.entries[player]) for player in players}
        first = min((flip for flip in flips.values() if flip is not None), default=-1)
        return [player for player in players if flips[player] == first]

    def _read(self, board: int, side: Side, players: Sequence[str]) -> bool:
        """Work out these hands; false if something is still to be typed."""
        missing = {player for player in players if not self._is_known(player)}
        run, of_run = divmod(board, len(self.boards) // len(self._runs))
        hidden = {p for p, entry in self.entries.items() if self._borrows and UNKNOWN in entry.up}
        missing |= hidden
        if not self._runs[run].complete or self._by_name or hidden:
            self.needed |= missing
            return False
        for player in players:
            if player not in missing and (player, board, side) not in self._made:
                entry = self.entries[player]
                try:
                    self._made[player, board, side] = self._runs[run].made(entry, side, of_run)
                except NeedsSuits:
                    missing.add(player)
                    self.need_suits.add(player)
        self.needed |= missing
        return not missing

    def may_be_void(self, side: Side) -> bool:
        """Whether it can happen that nobody qualifies for a side."""
        return side.may_be_void or self.rules.needs_trips or self._meets_kitty

    @property
    def _by_tricks(self) -> bool:
        return any(entry.tricks is not None for entry in self.entries.values())

    @property
    def _meets_kitty(self) -> bool:
        is_due = self.rules.kitty_plays == "always" or len(self.entries) == 1
        return bool(self.rules.kitty) and is_due

    def _beating_kitty(self, side: Side, scores: dict[str, Score]) -> dict[str, Score]:
        """The kitty wins a tie."""
        kitty = self.evaluator.made(self.evaluator.kitty(), side)
        left = {p: score for p, score in scores.items() if not kitty or score > kitty.score}
        if kitty and not left:
            self.kitty_won_with = kitty.name
        return left

    def _order(self, board: int, side: Side, players: Sequence[str]) -> Order | None:
        if len(players) < 2 and not (players and self.may_be_void(side)):
            if players and self._is_known(players[0]) and self.evaluator.complete:
                self._read(board, side, players)
            return [list(players)] if players else []
        if self._by_tricks:
            scores: dict[str, Score] = {p: (self.entries[p].tricks or 0,) for p in players}
        elif not self._read(board, side, players):
            return None
        else:
            scores = {p: made.score for p in players if (made := self._made[p, board, side])}
        if self._meets_kitty:
            try:
                scores = self._beating_kitty(side, scores)
            except NeedsSuits:
                return None
        worth = {p: (score, not self.entries[p].loses_ties) for p, score in scores.items()}
        ranked = sorted(worth, key=worth.__getitem__, reverse=not side.worst)
        order = [list(tied) for _, tied in groupby(ranked, worth.__getitem__)]
        if not isinstance(side.place, str):
            return self._with_ties_broken(board, order[side.place - 1 :] or order[-1:])
        middle = {worth[p] for p in ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1]}
        rest = [tied for tied in order if worth[tied[0]] not in middle]
        both = [p for p in scores if worth[p] in middle]  # of an even number, two are in the middle
        return self._with_ties_broken(board, [both, *rest] if both else [])

    def _with_ties_broken(self, board: int, order: Order) -> Order | None:
        if not (side := self.rules.tie_break) or self._by_tricks:
            return order
        run, of_run = divmod(board, len(self.boards) // len(self._runs))
        broken: Order = []
        for tied in order:
            try:
                made = {p: self._runs[run].made(self.entries[p], side, of_run) for p in tied}
            except NeedsSuits:
                self.need_suits |= {*tied}
                self.needed |= {*tied}
                return None
            scores = {p: each.score if each else () for p, each in made.items()}
            ranked = sorted(tied, key=scores.__getitem__, reverse=not side.worst)
            broken += (list(same) for _, same in groupby(ranked, scores.__getitem__))
        if order and broken[0] != order[0]:
            self._remarks.append(Remark("tie-break"))
        return broken

    def _given(self, share: Share, players: Sequence[str]) -> tuple[str, ...] | None:
        """Who was named for a share. It is open again if they have all folded or mucked since."""
        names = self.named.get(share)
        return names and (tuple(player for player in players if player in names) or None)

    def _winners(self, pot: int, board: int, players: list[str]) -> Winners | None:
        """The order of the hands on each side that is won; None while something is unknown."""
        sides = self.rules.sides
        given = {side.name: self._given(Share(pot, board, side.name), players) for side in sides}
        open_sides = [side for side in sides if given[side.name] is None]
        if self.rules.fouls and open_sides:
            known = [self._read(board, side, players) for side in sides]
            if not all(known):
                self.pending += [Share(pot, board, side.name) for side in open_sides]
                return None
            foul = [player for player in players if self.evaluator.is_foul(self.entries[player])]
            if foul == players:
                self._remarks.append(Remark("all-foul"))
            else:
                self._remarks += [Remark("foul", player) for player in foul]
                players = [player for player in players if player not in foul]
        declared = all(self.entries[player].declared for player in players)
        winners = self._contest(pot, board, players, given, declared)
        went_both_ways = any(self.entries[player].declared == "both" for player in players)
        is_void = winners is not None and not self._own(winners)
        if declared and is_void and (self.rules.otherwise == "high" or went_both_ways):
            self._remarks.append(Remark("cards-speak"))
            winners = self._contest(pot, board, players, given, declared=False)
        if winners and self.rules.sides_to_win:
            return self._sweeping(winners)
        if winners is None or self._own(winners):
            return winners
        if self.rules.otherwise == "split":
            return {sides[0].name: ("unqualified", [players]), **winners}
        if not self.rules.may_go_unwon:
            # Nobody qualified for anything, so the high hand takes it.
            order = self._order(board, self.rules.best_hand, players)
            if not order:
                self.pending.append(Share(pot, board, sides[0].name))
                return None
            return {"high": ("hand", order), **winners}
        return winners

    def _sweeping(self, winners: Winners) -> Winners:
        """The sides of whoever wins enough of them outright."""
        won = Counter(order[0][0] for _, order in winners.values() if len(order[0]) == 1)
        enough = [[player] for player in won if won[player] >= self.rules.sides_to_win]
        return {name: found for name, found in winners.items() if found[1][0] in enough}

    def _contest(
        self,
        pot: int,
        board: int,
        players: list[str],
        given: Mapping[str, tuple[str, ...] | None],
        declared: bool,
    ) -> Winners | None:
        winners: Winners = {}
        unplayed = []
        for side in self.rules.sides:
            if side.unless and (side.unless not in winners or winners[side.unless][1]):
                unplayed.append(side.name)
                continue
            if (names := given[side.name]) is not None:
                winners[side.name] = "named", [list(names)] if names else []
                continue
            on_side = players
            if declared and not side.half:
                on_side = [p for p in players if self.entries[p].declared in (side.name, "both")]
            if (order := self._order(board, side, on_side)) is None:
                self.pending.append(Share(pot, board, side.name))
                continue
            by_hand = len(on_side) > 1 or self.rules.needs_trips or self._meets_kitty
            how: How = "tricks" if self._by_tricks else "hand"
            winners[side.name] = how if by_hand else "unopposed", order
            if self.rules.needs_trips:
                short = [p for p in on_side if not any(p in tied for tied in order)]
                self._remarks += [Remark("under-trips", player) for player in short]
        if len(winners) + len(unplayed) < len(self.rules.sides):
            return None
        if declared:
            failed = self._failed_both_ways(players, winners)
            # A winner who was named may since have lost the other side on the cards.
            stale = [side for side in self._own(given) if set(given[side] or ()) & set(failed)]
            if stale:
                return self._contest(pot, board, players, {**given, **dict.fromkeys(stale)}, True)
            winners = self._without(failed, winners)
        for name, (_, order) in winners.items():
            if not order:
                self._remarks.append(Remark("side-empty" if declared else "side-void", name))
        return {name: found for name, found in winners.items() if found[1]}

    def _failed_both_ways(self, players: Sequence[str], winners: Winners) -> list[str]:
        def wins(player: str, order: Order) -> bool:
            best = order[0] if order else []
            return player in best and (len(best) == 1 or self.rules.both_ties == "share")

        orders = [winners[name][1] for name in self._own(winners)]
        return [
            player
            for player in players
            if self.entries[player].declared == "both"
            and not all(wins(player, order) for order in orders)
        ]

    def _without(self, failed: Sequence[str], winners: Winners) -> Winners:
        self._remarks += [Remark("failed-both", player) for player in failed]
        kept = dict(winners)
        for name in self._own(winners):
            how, order = winners[name]
            left = [[p for p in tied if p not in failed] for tied in order]
            backs_in = bool(left) and not left[0]
            kept[name] = how, [] if backs_in and not self.rules.back_in else [t for t in left if t]
        return kept

    def _hand(self, player: str, board: int, side: Side) -> Made | None:
        """Where nobody qualified for a side called high, the hand that won without qualifying."""
        plain = self._made.get((player, board, self.rules.best_hand))
        return self._made.get((player, board, side)) or (plain if side.name == "high" else None)

    def _award(self, pot: PotName, board: int, amount: int, winners: Winners) -> None:
        sides = {side.name: side for side in (self.rules.best_hand, *self.rules.sides)}
        self.side_unwon |= any(s.name not in winners and not s.unless for s in self.rules.sides)
        remarks = tuple(self._remarks)
        own = self._own(winners)
        for name, chips in self.side_amounts(amount, list(winners)).items():
            parts = len(winners)
            if 0 < len(own) < len(winners):
                parts = 2 * (len(own) if name in own else len(winners) - len(own))
            how, (best, *others) = winners[name]
            hands = {p: self._hand(p, board, sides[name]) for p in self.entries}
            wins = map(
                Win, best, self._divided(pot, chips, best, sides[name]), map(hands.get, best)
            )
            self.awards.append(
                Award(
                    pot=pot,
                    board=self.boards[board],
                    side=name if len(self.rules.sides) > 1 and how != "unqualified" else "",
                    how=how,
                    parts=len(self.boards) * parts,
                    winners=tuple(wins),
                    runner_up=Win(others[0][0], 0, hands[others[0][0]]) if others else None,
                    remarks=remarks,
                )
            )
            remarks = ()
