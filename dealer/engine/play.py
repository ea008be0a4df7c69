"""Playing a hand: start it, and apply one event after another.

An event that is refused may leave the hand half changed, so callers apply events to a copy.
"""

from msgspec.structs import replace

from dealer.engine.betting.stakes import Stakes
from dealer.engine.corrections import correct
from dealer.engine.exposing import is_too_late_for_misdeal
from dealer.engine.showdown.results import Outcome
from dealer.engine.state import events as ev
from dealer.engine.state.hand import Hand, Run
from dealer.engine.state.instructions import ForcedBets
from dealer.engine.state.marks import SteppedIn
from dealer.engine.state.notices import Did, Happened, Status
from dealer.engine.state.parts import Setup
from dealer.engine.state.prompts import Amount, Cards, Confirm, Counts, Prompt, WhichPlayers
from dealer.engine.steps.asking import Reveal, Tell
from dealer.engine.steps.base import planned_runs
from dealer.engine.steps.bet import Betting
from dealer.engine.steps.choose import Choose
from dealer.engine.steps.contest import Contest, Final
from dealer.engine.steps.deal import Deal
from dealer.engine.steps.draw import Draw
from dealer.engine.steps.flip import ChangeBoard, Flip
from dealer.engine.steps.markers import TurnMarkers
from dealer.engine.steps.openers import OpenersCheck, must_show
from dealer.engine.steps.passing import Discard
from dealer.engine.steps.swap import Swap
from dealer.engine.steps.triggers import on_folds
from dealer.engine.steps.unsaid import cards_went_unnamed
from dealer.errors import NotAllowed
from dealer.text import listed

_MAKES_A_HAND = Deal | Draw | Discard | Swap | Choose | Flip | ChangeBoard | Tell | Reveal


def start(setup: Setup) -> Hand:
    hand = Hand(setup)
    _post(hand)
    hand.progress.queue = [*planned_runs(hand), Final(hand)]
    hand.progress.queue[-1].line = hand.plan[-1].line + 1
    _advance(hand)
    return hand


def chop_unplayed(setup: Setup, event: ev.Chopped) -> Hand:
    """Share out a carried pot with no further deal."""
    hand = Hand(setup)
    correct(hand, event)
    return hand


def _post(hand: Hand) -> None:
    setup = hand.setup
    for name, amount in setup.antes.items():
        hand.player(name).put(amount)
    blinds_first = setup.stakes.antes == "big-blind" or bool(setup.posts)
    for name, amount in () if blinds_first else setup.dead_antes.items():
        hand.charge(hand.player(name), amount)
    for name, amount in (*setup.posts.items(), *setup.blinds):
        player = hand.player(name)
        player.bet += player.put(amount - min(amount, player.bet))
        player.did = Status("posts", player.bet)
    for name, amount in setup.dead_antes.items() if blinds_first else ():
        hand.charge(hand.player(name), amount)
    for player in hand.players:
        if hand.stakes.money and not player.stack:
            player.all_in, player.did = True, Status("all-in")
            hand.note(Did(player.name, "all-in"))
    for_the_table = {name: fees for name in setup.dead_antes if (fees := hand.player(name).fees)}
    blinds = {name: hand.player(name).bet for name, _ in (*setup.blinds, *setup.posts.items())}
    excused = setup.carried.excused if setup.carried else ()
    hand.lead_with(ForcedBets(max(setup.antes.values(), default=0), for_the_table, blinds, excused))


def apply(hand: Hand, event: ev.Event) -> Hand:
    """The hand after the event: the same object, unless it was dealt afresh."""
    progress = hand.progress
    if hand.outcome or not progress.run:
        raise NotAllowed("The hand is over.")
    if isinstance(event, ev.Misdealt | ev.Cancelled):
        return _take_back(hand, redeal=isinstance(event, ev.Misdealt))
    has_bids = any(each.kind == "bid" for each in progress.run.sealed)
    if has_bids and isinstance(event, ev.Chopped) and event.amounts:
        raise NotAllowed("The size of the pot is a secret until all have bid.")
    if isinstance(event, ev.Skipped | ev.WentToShowdown | ev.Chopped):
        progress.run.unseal()
        progress.pending = ()
    if isinstance(event, ev.Skipped):
        if isinstance(progress.run, Betting) and not event.leaves_uncalled:
            hand.return_uncalled()
        if progress.run in hand.showing.unsaid:
            hand.showing.unsaid.remove(progress.run)
        else:
            progress.run.skip()
        progress.run = None
        hand.mark(SteppedIn("skipped"))
    elif isinstance(event, ev.WentToShowdown):
        if not event.leaves_uncalled and not isinstance(progress.run, Contest):
            hand.return_uncalled()
        _to_showdown(hand, event.overruling)
    elif isinstance(event, ev.Done) and progress.run in hand.showing.unsaid:
        raise NotAllowed("The hands cannot be read without this.", "answer-or-award")
    elif isinstance(event, ev.Done) and hand.stakes.brisk and not _waits_for_done(hand.prompt):
        progress.pending = ()
        hand.note(Happened("hand-over" if isinstance(progress.run, Final) else "done"))
        progress.run.unseal()
        progress.run.wave_through()
        progress.run = None
    elif not correct(hand, event):
        _check_answer(hand, hand.prompt, event)
        progress.pending = ()
        progress.run.take(event)
    _advance(hand)
    return hand


def _waits_for_done(prompt: Prompt | None) -> bool:
    if isinstance(prompt, Cards):
        return prompt.optional and prompt.topic == "reveal"
    return isinstance(prompt, Confirm | Counts)


def give_up_bets(hand: Hand, stakes: Stakes) -> Hand:
    """The hand goes on with no money kept. Each stack is as if nothing had been bet."""
    for player in hand.players:
        player.stack = player.chips + player.paid + player.fees
        player.paid = player.fees = player.bet = player.behind = player.waiting = 0
        player.all_in, player.did = False, player.did if player.folded else None
    carried = hand.setup.carried
    hand.adjusted.unaccounted -= hand.adjusted.pot + sum(pot.amount for pot in hand.carried_pots)
    hand.adjusted.pot = hand.adjusted.counted = 0
    hand.setup = replace(
        hand.setup,
        stakes=stakes,
        carried=carried and carried.emptied(),
        antes={},
        dead_antes={},
        blinds=(),
        posts={},
    )
    hand.progress.pending = ()
    if run := hand.progress.run:
        run.sealed = tuple(each for each in run.sealed if each.kind != "bid")
    hand.mark(SteppedIn("bets-given-up"))
    _advance(hand)
    return hand


def _check_answer(hand: Hand, prompt: Prompt | None, event: ev.Event) -> None:
    if isinstance(event, ev.Named):
        if not isinstance(prompt, WhichPlayers):
            raise NotAllowed("That does not answer this step.")
        for name in event.players:
            if name not in prompt.among:
                hand.live_player(name)
                raise NotAllowed(f"It cannot be {name}: name {listed(prompt.among, 'or')}.")
        if not prompt.many and len(event.players) != 1:
            raise NotAllowed("Name one player.")
    elif isinstance(event, ev.Staked):
        if not isinstance(prompt, Amount) or event.player not in prompt.limits:
            raise NotAllowed(f"It is not {event.player}'s turn.")
        if event.amount < prompt.least > 0:
            raise NotAllowed(f"{event.player} has to put in at least {hand.money(prompt.least)}.")
        if not 0 <= event.amount <= (most := prompt.limits[event.player]):
            raise NotAllowed(f"{event.player} can put in at most {hand.money(most)}.")


def _take_back(hand: Hand, redeal: bool) -> Hand:
    """Every chip goes back; chips that were bought or recounted since stay as they are."""
    stacks = {p.name: p.chips + p.paid + p.fees - p.won for p in hand.players}
    setup = replace(hand.setup, stacks={name: max(0, stack) for name, stack in stacks.items()})
    fresh = start(setup) if redeal else Hand(setup)
    for player, before in zip(fresh.players, hand.players, strict=True):
        player.light = before.light
    # A count of the pot goes with the pot, and a count of a stack stays.
    fresh.adjusted.unaccounted = (
        hand.adjusted.unaccounted + sum(setup.stacks.values()) - sum(stacks.values())
    )
    fresh.adjusted.unaccounted -= hand.adjusted.pot + sum(player.won for player in hand.players)
    fresh.adjusted.unaccounted += hand.adjusted.carried_won
    fresh.progress.step, fresh.log.marks, fresh.log.notices = (
        hand.progress.step + 1,
        hand.log.marks,
        hand.log.notices,
    )
    if redeal:
        fresh.mark(SteppedIn("misdeal"))
        if is_too_late_for_misdeal(hand):
            fresh.note(Happened("late-misdeal"))
    else:
        fresh.mark(SteppedIn("called-off"))
        fresh.outcome = Outcome(carried=setup.carried, void=True)
    return fresh


def _to_showdown(hand: Hand, overruling: bool) -> None:
    if overruling:
        hand.mark(SteppedIn("overruled"))
    if isinstance(hand.progress.run, Contest):
        return
    if hand.progress.run in hand.showing.unsaid:
        # Hands that cannot be read make way for the names of the winners.
        for player in hand.live:
            hand.stock.forget(player.cards)
            player.shown = False
    if not overruling:
        hand.log.marks.append(SteppedIn("straight-to-showdown"))
    for player in hand.players:
        player.bet = 0
    # Cards that were still to come are on the table by now, and may yet be typed.
    progress = hand.progress
    if isinstance(progress.run, Reveal) or any(isinstance(r, Deal | Flip) for r in progress.queue):
        cards_went_unnamed(hand, "dealt-up", "turned")
    while len(progress.queue) > 1:
        progress.run = progress.queue.pop(0)
        if isinstance(progress.run, Deal | Flip | TurnMarkers):
            waiting = list(progress.queue)
            progress.run.start()
            progress.queue = [run for run in waiting if run in progress.queue]
    progress.run, progress.pending, hand.centre.turning = None, (), ()
    if hand.opener:
        hand.opener.has_shown = True


def _is_cut_short(hand: Hand, run: Run) -> bool:
    if run in hand.showing.unsaid:
        return False
    if hand.game.showdown.kitty and hand.live and isinstance(run, _MAKES_A_HAND):
        return False  # one who is in alone still has the kitty to beat
    return sum(not player.emptied for player in hand.live) < 2 and not run.plays_alone


def _advance(hand: Hand) -> None:
    """Go on to the next prompt, or to the end of the deal."""
    progress = hand.progress
    progress.prompt = None
    while not hand.outcome:
        if run := progress.run:
            if first := run.needed_first():
                progress.queue.insert(0, run)
                progress.run, first.line = first, run.line
                continue
            if not _is_cut_short(hand, run) and (prompt := run.prompt()):
                if run is not progress.counted:
                    progress.step += 1
                progress.prompt = replace(prompt, about=progress.pending + prompt.about)
                progress.counted = run
                return
            run.unseal()
            run.finish()
            hand.showing.unsaid = [each for each in hand.showing.unsaid if each is not run]
            progress.run = None
            continue
        if progress.folds:
            on_folds(hand)
        run, opener = progress.queue[0], must_show(hand)
        if opener and (run.ends_deal or hand.player(opener.player).folded):
            progress.run = OpenersCheck(hand)
            progress.run.line = run.line
        elif not _is_cut_short(hand, progress.queue.pop(0)):
            progress.run, progress.at = run, progress.at if run.at is None else run.at
            run.announce()
            run.start()
