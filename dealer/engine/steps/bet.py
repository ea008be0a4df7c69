"""A betting step: finding who opens, the bring-in, and the round itself."""

from contextlib import suppress

from dealer.engine.betting.first_to_act import showing_scores, worst_up_card
from dealer.engine.betting.round import Round
from dealer.engine.state.events import Acted, CaughtUp, Done, Event, Named
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import About, ForcedBets, ReadOut
from dealer.engine.state.notices import Did, Happened, Status
from dealer.engine.state.parts import Move, Opener
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Bet, Choice, Prompt, UncountedRound, WhichPlayers
from dealer.engine.state.who import players_meant
from dealer.engine.steps.asking import ask, chosen
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.openers import WhoOpened, openers_needed
from dealer.engine.steps.triggers import on_passing_out
from dealer.engine.steps.unsaid import cards_went_unnamed
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do
from dealer.rules.model.plan import rounds


@plays(do.Bet)
class Betting(StepRun[do.Bet]):
    def __init__(self, hand: Hand, step: do.Bet, first: str | None = None) -> None:
        super().__init__(hand, step)
        self.first = first
        self.round: Round | None = None
        self.from_cards = False
        self.offered: Player | None = None  # a bring-in who may fold instead
        self.early: dict[str, tuple[int, Acted]] = {}
        self.done = False

    def start(self) -> None:
        hand = self.hand
        hand.progress.rounds += 1
        self.has_big_bet = hand.progress.rounds > max(1, rounds(hand.plan) // 2)
        self.blinds = hand.setup.blinds if hand.progress.rounds == 1 else ()
        if not self.blinds and hand.stakes.money:
            self._post_blinds()
        self.brings_in = self.step.bring_in and not self.blinds and hand.stakes.bring_in > 0
        self.can_bet = sum(not player.all_in for player in hand.live) > 1
        self.openers = openers_needed(hand, self.step) if self.can_bet and not self.blinds else 0
        self.must_open = self.step.openers != "none" and self.can_bet and not self.blinds
        if self.step.say and self.can_bet:
            hand.lead_with(ReadOut(self.step.say))
        for player in hand.live:
            if player.all_in:
                player.did = Status("all-in")
            elif not player.bet:
                player.did = None
        self._find_opener()

    def _post_blinds(self) -> None:
        """Those of this round, where they are not the hand's."""
        hand, stakes = self.hand, self.hand.stakes
        able = [player for player in hand.live if not player.all_in]
        if self.step.button_blind:
            self.blinds = ((hand.live[-1].name, hand.price(self.step.button_blind)),)
        elif self.step.blinds and able[1:]:
            self.blinds = (able[0].name, stakes.small_blind), (able[1].name, stakes.big_blind)
        for name, amount in self.blinds:
            player = hand.player(name)
            player.bet += player.put(amount)
            player.did = Status("posts", player.bet)
        if self.blinds:
            hand.lead_with(ForcedBets(0, {}, {n: hand.player(n).bet for n, _ in self.blinds}))

    def _find_opener(self) -> None:
        hand, opens = self.hand, self.step.opens or self.hand.game.opens
        if self.blinds:
            after = hand.players.index(hand.player(self.blinds[-1][0])) + 1
            self._open(hand.players[after % len(hand.players)].name)
        elif hand.game.blinds and hand.progress.rounds == 1 and not hand.stakes.money:
            self._open(hand.players[min(2, len(hand.players) - 1)].name)
        elif self.first or not self.can_bet:
            self._open(self.first)
        elif opens == "last-raiser":
            self._open(hand.showing.first)
        elif opens == "after-last-raiser":
            self._open(players_meant(hand, "left", hand.showing.first or "")[0].name)
        elif opens == "them":
            self._open(self.cause.player if self.cause else None)
        elif opens == "rotating":
            self._open(hand.players[(hand.progress.rounds - 1) % len(hand.players)].name)
        elif self.brings_in or (
            opens in ("showing", "lowest") and any(player.up for player in hand.live)
        ):
            self.from_cards = True
            if self.brings_in:
                name = worst_up_card(hand, opens == "lowest")
            else:
                rules = hand.game.showdown
                scores = showing_scores(hand, rules.low if opens == "lowest" else rules.for_low)
                name = max(scores, key=scores.__getitem__) if scores else None
            if name:
                self._open(name)
        else:
            self._open(None)

    def _open(self, name: str | None, agreed: bool = False) -> None:
        hand = self.hand
        first = next((player for player in hand.round_from(name) if not player.all_in), None)
        is_forced = self.brings_in or (self.step.must_bet and not self.blinds)
        posts = is_forced and self.can_bet and first and hand.stakes.money
        if posts and self.step.may_fold and not agreed:
            self.offered = first
            return
        forced = max((amount for _, amount in self.blinds), default=0)
        self.first = first.name if first else name
        self.round = Round(hand, self.first, self.has_big_bet, forced)
        if posts and first:
            forced = hand.price(self.step.least) or self.round.least_bet
            self.round.post_bring_in(first, hand.stakes.bring_in if self.brings_in else forced)
            hand.lead_with(*[About("may-bet-more", (first.name,))] * (not self.brings_in))

    def reconsider(self) -> None:
        """An up card was mended or a player folded: if nobody has acted, the opener may change."""
        if not self.may_be_opened_otherwise:
            return
        known = all(not self.hand.stock.unknown(player.up) for player in self.hand.live)
        if known and len(self.hand.live) > 1:
            self._unopen()
            self._find_opener()

    def _unopen(self) -> None:
        if self.round and self.round.bring_in:
            poster = self.hand.player(self.round.bring_in)
            poster.take_back(poster.bet)
            poster.bet, poster.did = 0, Status("folded") if poster.folded else None
            self.hand.log.moves.remove(Move("bring-in", poster.name))
        self.round = self.offered = self.first = None

    @property
    def may_be_opened_otherwise(self) -> bool:
        return self.from_cards and (not self.round or self.round.untouched)

    def open_with(self, name: str) -> None:
        self._unopen()
        self._open(name, agreed=True)

    def start_again(self) -> None:
        """A straddle has been added before anybody acted."""
        self.blinds, self.round, self.first = self.hand.setup.blinds, None, None
        self._find_opener()

    def prompt(self) -> Prompt | None:
        if not self.hand.stakes.money and (self.round or self.hand.stakes.brisk):
            return None if self.done else self._uncounted()
        if self.offered and not self.offered.folded:
            name, choices = self.offered.name, (Choice("bring"), Choice("fold"))
            return ask(
                "bring-in",
                name,
                choices,
                About("worst-card" if self.brings_in else "must-bet", (name,)),
                default="bring",
            )
        if not self.round:
            names = tuple(player.name for player in self.hand.live)
            by_lowest = self.step.opens == "lowest"
            if self.brings_in:
                return WhichPlayers(topic="brings-in", among=names, by_lowest=by_lowest)
            return WhichPlayers(topic="opens", among=names, default=names[:1], by_lowest=by_lowest)
        waiting = self.round.waiting()
        return self._turn(self.round, waiting[0]) if waiting else None

    def _uncounted(self) -> UncountedRound:
        first = self.hand.round_from(self.first)[0].name if self.round else None
        return UncountedRound(
            opener=first,
            brings_in=self.brings_in,
            openers=self.openers,
            by_lowest=self.step.opens == "lowest",
        )

    def _turn(self, round_: Round, player: Player) -> Bet:
        least, most = (min(limit, player.bet + player.stack) for limit in round_.limits(player))
        stakes = self.hand.stakes
        rivals_left = any(not p.all_in for p in self.hand.live if p is not player)
        return Bet(
            player=player.name,
            price=round_.price(player),
            stack=player.stack,
            put=player.bet,
            least=least,
            most=most,
            increase=round_.increase,
            may_buy=not stakes.tournament,
            is_large=stakes.limit in ("pot", "no") and round_.price(player) > stakes.big_blind,
            nothing_between=round_.may_double,
            may_raise=rivals_left and least > round_.level and not round_.barred(player),
            openers=0 if round_.level else self.openers,
            may_complete=round_.bring_in if round_.untouched else None,
        )

    def take(self, event: Event) -> None:
        hand = self.hand
        if isinstance(event, Done) and isinstance(hand.prompt, UncountedRound):
            self.done = True
            hand.note(Happened("betting-over"))
        elif self.offered and not self.offered.folded:
            player, self.offered = self.offered, None
            if chosen(hand.prompt, event).word == "bring":
                self._open(player.name, agreed=True)
            else:
                hand.fold(player)
                hand.note(Did(player.name, "folds"))
                self._find_opener()
        elif isinstance(event, Named) and not self.round:
            self.offered = None
            self._open(event.players[0])
            if not (self.round and self.round.bring_in):
                hand.note(Did(event.players[0], "opens"))
        elif isinstance(event, CaughtUp) and hand.stakes.money:
            self.round = self.round or Round(hand, None, self.has_big_bet)
            self.round.catch_up(event)
        elif isinstance(event, Acted) and self.round and hand.stakes.money:
            self._act(self.round, event)
        else:
            super().take(event)

    def _act(self, round_: Round, event: Acted) -> None:
        opens = self.must_open and not round_.level
        self.early.pop(event.player, None)
        round_.act(event)
        if opens and round_.level:
            self.hand.opener = Opener(event.player, self.openers, has_shown=not self.openers)
        self.hold_to_early_action()

    def hold_to_early_action(self) -> None:
        """Once it is the turn of a player who acted early, that stands if the bet is the same."""
        round_ = self.round
        waiting = round_.waiting() if round_ and len(self.hand.live) > 1 else []
        if round_ and waiting and waiting[0].name in self.early:
            level, early = self.early.pop(waiting[0].name)
            if level == round_.level:
                with suppress(NotAllowed):
                    self._act(round_, early)
                    return
            self.hand.note(Did(early.player, "not-held"))

    def finish(self) -> None:
        hand, round_ = self.hand, self.round
        if round_:
            if len(hand.live) > 1 and (round_.closed or not round_.untouched):
                hand.note(Happened("round-over"))
            hand.return_uncalled()
            if self.can_bet:
                hand.showing.first = round_.aggressor or self.first
        self.skip()
        if self.must_open and not hand.opener and round_ and not hand.stakes.brisk:
            if round_.level or not hand.stakes.money:
                hand.next(WhoOpened(hand, self.openers))
            elif len(hand.live) > 1:
                on_passing_out(hand)
        elif self.must_open and not hand.opener and hand.stakes.brisk:
            cards_went_unnamed(hand, "passed-out")

    def skip(self) -> None:
        for player in self.hand.players:
            player.bet = 0
            if not player.folded and not player.all_in:
                player.did = None
