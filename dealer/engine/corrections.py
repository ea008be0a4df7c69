"""What can happen at any step: mishaps, and slips that are found late."""

from dealer.cards import could_be, show
from dealer.engine.betting.pots import Pot
from dealer.engine.chip_corrections import correct_chips
from dealer.engine.exposing import expose
from dealer.engine.outcome import payout
from dealer.engine.outcome.legs_and_lives import takes_many_deals
from dealer.engine.showdown.results import Award, Win
from dealer.engine.showdown.revealing import show_hand
from dealer.engine.state import events as ev
from dealer.engine.state.hand import Hand
from dealer.engine.state.marks import (
    CardMended,
    FoldMended,
    NotWon,
    PotShared,
    RuledOn,
    SteppedIn,
)
from dealer.engine.state.notices import Did, Happened, Status, WildChanged
from dealer.engine.state.parts import Move
from dealer.engine.state.player import Player
from dealer.engine.steps.bet import Betting
from dealer.engine.steps.contest import Contest, Final
from dealer.engine.steps.openers import show_openers
from dealer.engine.steps.passing import Passing
from dealer.engine.steps.runs import run_again
from dealer.engine.straddling import straddle
from dealer.errors import NotAllowed
from dealer.rules.model.plan import last_card_shared
from dealer.text import counted


def correct(hand: Hand, event: ev.Event) -> bool:
    """Apply an event that answers no prompt; false if it is not of that sort."""
    contested = _contested(hand)
    match event:
        case ev.Shown():
            show_hand(hand, event)
        case ev.Peeked(numbers, cards):
            hand.name_cards(numbers, cards)
        case ev.Mucked(name) if _has_bets_to_make(hand, hand.live_player(name)):
            _fold(hand, ev.Folded(name))
        case ev.Mucked(name):
            _muck(hand, hand.live_player(name))
        case ev.Folded():
            _fold(hand, event)
        case ev.Fixed():
            _fix(hand, event)
        case ev.Retyped(old, new):
            hand.mark(CardMended(old, new))
        case ev.OpenedBy(name):
            run = hand.progress.run
            if not isinstance(run, Betting) or not run.may_be_opened_otherwise:
                raise NotAllowed("The up cards do not decide who acts now.")
            run.open_with(hand.live_player(name).name)
        case ev.Abandoned():
            if hand.stakes.money:
                raise NotAllowed("The pot has to go to somebody.", "decide")
            run = hand.progress.run
            payout.end(hand, *(run.known_so_far() if isinstance(run, Final) else ((), ())))
        case ev.MadeWild(cards):
            hand.wild.told, hand.wild.is_unknown = frozenset(cards), False
            hand.note(WildChanged(hand.reader().wilds.cards))
        case ev.Repeated():
            if not hand.stakes.brisk or not takes_many_deals(hand.game):
                raise NotAllowed("This pot is not dealt again.")
            payout.carry(hand, NotWon("redeal"))
        case ev.OpenersShown(good):
            show_openers(hand, good)
        case ev.Exposed():
            expose(hand, event)
        case ev.Straddled():
            straddle(hand, event)
        case ev.RunAgain(times):
            run_again(hand, times)
        case ev.ActedEarly(act):
            _act_early(hand, act)
        case ev.RanOut():
            _run_out(hand)
        case ev.Chopped():
            _chop(hand, event)
        case _ if not correct_chips(hand, event):
            return False
    run = hand.progress.run
    if isinstance(run, Contest) and run.named and _contested(hand) != contested:
        run.named.clear()
        hand.note(Happened("pots-changed"))
    return True


def _contested(hand: Hand) -> list[list[str]]:
    """Who can win each pot at a showdown. Winners that were named hold only while this does."""
    if not isinstance(hand.progress.run, Contest):
        return []
    return [
        pot.among(player.name for player in hand.progress.run.players())
        for pot in hand.progress.run.pots()
    ]


def _has_bets_to_make(hand: Hand, player: Player) -> bool:
    with_chips = [other for other in hand.live if not other.all_in]
    return (
        not isinstance(hand.progress.run, Contest) and player in with_chips and len(with_chips) > 1
    )


def _muck(hand: Hand, player: Player) -> None:
    others = [p for p in hand.live if p is not player and p.name not in hand.showing.mucked]
    has_mucked = player.name in hand.showing.mucked
    if has_mucked and others:
        raise NotAllowed(f"{player.name} has mucked already.")
    if has_mucked or not (others or isinstance(hand.progress.run, Contest)):
        raise NotAllowed("Somebody has to stay in.")
    hand.showing.mucked += hand.team([player.name])
    player.did = Status("mucked")
    hand.log.moves.append(Move("muck", player.name))
    hand.note(Did(player.name, "mucks"))


def _reconsider(hand: Hand) -> None:
    if isinstance(hand.progress.run, Betting | Passing):
        hand.progress.run.reconsider()


def _fold(hand: Hand, event: ev.Folded) -> None:
    player = hand.live_player(event.player)
    if len(hand.live) == 1:
        raise NotAllowed(f"{player.name} is the last player in.")
    if event.since > hand.progress.rounds:
        raise NotAllowed(
            f"This hand has had {counted(hand.progress.rounds, 'betting round')},"
            f" so there is no round {event.since}."
        )
    back = 0
    if event.since:
        if player.last_raise >= event.since:
            raise NotAllowed(
                f"{player.name} bet in round {player.last_raise}, and so had not folded by then.",
                "undo",
            )
        back = sum(amount for round_, amount in player.calls.items() if round_ >= event.since)
        if back > hand.pot - sum(other.bet for other in hand.players if other is not player):
            raise NotAllowed("The pot, as counted, no longer holds those calls.")
        player.take_back(back)
        if player.bet:
            player.bet -= player.calls.get(hand.progress.rounds, 0)
        never_dealt = {card for round_, card in player.received if round_ >= event.since}
        for cards in (player.down, player.up):
            returned = [card for card in cards if card in never_dealt]
            cards[:] = [card for card in cards if card not in never_dealt]
            hand.stock.forget(returned)
            hand.stock.stub += returned
    hand.fold(player)
    if event.dead:
        hand.mark(RuledOn(player.name, "dead-hand"))
    elif event.since:
        hand.mark(FoldMended(player.name, event.since, back))
    else:
        hand.mark(RuledOn(player.name, "folded"))
    if event.since or isinstance(hand.progress.run, Passing):
        _reconsider(hand)
    if isinstance(hand.progress.run, Betting):
        hand.progress.run.hold_to_early_action()


def _fix(hand: Hand, event: ev.Fixed) -> None:
    among = hand.player(event.player).cards if event.player else hand.stock.faces
    known = {card: hand.stock.faces[card] for card in among if card in hand.stock.faces}
    exact = [card for card, face in known.items() if face == event.old]
    found = exact or [card for card, face in known.items() if could_be(face, event.old)]
    if not found:
        raise NotAllowed(f"{show(event.old)} has not been typed in this hand.")
    if len(found) > 1:
        raise NotAllowed(f"Several cards could be {show(event.old)}.", "say-whose")
    old = known[found[0]]
    hand.stock.forget(found)
    hand.name_cards(found, [event.new])
    if old in hand.wild.ups:
        hand.wild.ups[len(hand.wild.ups) - 1 - hand.wild.ups[::-1].index(old)] = event.new
    hand.mark(CardMended(old, event.new))
    _reconsider(hand)


def _act_early(hand: Hand, act: ev.Acted) -> None:
    run, player = hand.progress.run, hand.live_player(act.player)
    if not isinstance(run, Betting) or not run.round or not hand.stakes.money:
        raise NotAllowed("No betting round is under way.")
    if player not in run.round.waiting()[1:]:
        raise NotAllowed(f"{player.name} is not waiting behind the player to act.")
    if act.action == "fold":
        hand.fold(player)
        hand.log.moves.append(Move("fold", player.name))
        hand.mark(RuledOn(player.name, "folded-early"))
    else:
        run.early[player.name] = (run.round.level, act)
        hand.mark(RuledOn(player.name, "acted-early"))


def _run_out(hand: Hand) -> None:
    if last_card_shared(hand.game):
        hand.stock.ran_out = True
        hand.mark(SteppedIn("ran-out-shared"))
    else:
        hand.stock.reshuffle()
        hand.mark(SteppedIn("ran-out-reshuffled"))


def _chop(hand: Hand, event: ev.Chopped) -> None:
    whole = hand.pot
    hand.return_uncalled()
    names = [hand.player(name).name for name in event.amounts or event.players]
    names = names or [player.name for player in hand.live if player.name not in hand.showing.mucked]
    names = [player.name for player in hand.players if player.name in names or not names]
    if event.amounts:
        if sum(event.amounts.values()) != hand.pot:
            total, pot = hand.money(sum(event.amounts.values())), hand.money(hand.pot)
            less = ", once the uncalled bet has gone back" if hand.pot < whole else ""
            raise NotAllowed(f"Those add up to {total}, and the pot is {pot}{less}.")
        wins = tuple(Win(name, event.amounts[name]) for name in names)
        awards = [Award(how="chop", winners=wins)]
    else:
        awards, left = payout.share_out(hand.pots(), names, "chop")
        # By agreement, so a pot that none of them could have won is theirs too.
        awards += payout.share_out([Pot(pot.amount) for pot in left], names, "chop")[0]
    hand.mark(PotShared(tuple(names)))
    payout.end(hand, awards)
