"""Closing a hand whose bets nobody typed. Whose money it was is never guessed."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from dealer.base.errors import NotAllowed, Refused
from dealer.base.text import listed
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.games.model.call import UNTYPED
from dealer.language import calling
from dealer.language.draft import Draft
from dealer.language.names import in_quotes
from dealer.reader.covers import Said
from dealer.session.reading.catching_up import call_the_next, name_winners
from dealer.session.reading.groups import names_in
from dealer.session.reading.winners import Won, give, taking_all, who_won

_NO_SHARE = ("@another", "@last-hand", "@up", "@others-out")


def _unsaid(draft: Draft) -> NotAllowed:
    first, second = (seat.name for seat in draft.night.table.seated[:2])
    return NotAllowed(
        f"Say what went in, as in: {first} and {second} put in {draft.unit.say(6)} each,"
        f" {first} wins."
    )


def _sums(draft: Draft, said: Sequence[Said], slot: str) -> set[int]:
    return {draft.unit.read(amount) for each in said for amount in each.all(slot)}


def names_another_pot(draft: Draft, said: Sequence[Said]) -> bool:
    """Whether a line is only of winners, and of a pot that the bets do not come to."""
    is_of_winners = all(each.group == "winners" for each in said) and draft.night.table.stakes.money
    return is_of_winners and bool(_sums(draft, said, "pot") - {draft.night.pot})


def _evenly(draft: Draft, chips: int, may_be_gain: bool) -> dict[str, int]:
    """The size of a pot or a win does not say whose money it is, so the dealer is asked."""
    hand, money = draft.night.hand, draft.unit.say
    assert hand
    known = {player.name: player.paid for player in hand.live}
    theirs, sharers = chips - hand.pot + sum(known.values()), range(len(known), 0, -1)
    ways = [theirs // n for n in sharers[: 1 + may_be_gain] if not theirs % n]
    ways = [each for each in ways if each >= max(known.values())]
    told = [f"{listed(known)} put in {money(each)} each" for each in ways]
    if not ways or (way := draft.pick([*told, "some put in less"])) == len(ways):
        raise _unsaid(draft)
    return {name: ways[way] - paid for name, paid in known.items()}


def _more_from(draft: Draft, shares: Sequence[Said], winners: Sequence[str]) -> dict[str, int]:
    """What each player has put in, beyond what is known."""
    hand, money = draft.night.hand, draft.unit.say
    assert hand
    named, more = names_in_all(shares, "payers"), dict[str, int]()
    for said in shares:
        if not said.get("amount"):  # only the antes
            owed = 0 if draft.before.hand else draft.night.table.stakes.ante
            more |= {p.name: owed for p in hand.live if p.name not in more}
            continue
        chips = draft.unit.read(said.get("amount"))
        rest = [player.name for player in hand.live if player.name not in named]
        payers = names_in(said, "payers") or rest
        for name in payers:
            player = hand.live_player(name)
            known = 0 if said.get("on-top") else player.paid + player.fees
            if name in more:
                raise NotAllowed(f"{name} is given two amounts.")
            if known > chips:
                raise NotAllowed(
                    f"{name} has put in {money(known)} already."
                    f" For more on top, say {money(chips)} more each."
                )
            more[name] = chips - known
    if any(said.meaning in ("@lost", "@won-from") for said in shares):
        # What was lost to a winner is what the winner matched.
        most = max(chips + hand.player(name).paid for name, chips in more.items())
        more = {name: most - hand.live_player(name).paid for name in winners} | more
    return more


def _of_the_unnamed(draft: Draft, more: dict[str, int], game: str) -> dict[str, int]:
    """Of a hand that was never dealt here, nothing shows whether they paid to be in it."""
    hand, stakes, money = draft.open_hand(), draft.night.table.stakes, draft.unit.say
    names, has_blinds = [player.name for player in hand.players], not stakes.ante
    with suppress(Refused):
        has_blinds = draft.library.game(game).blinds
    forced = (
        dict(zip(names, (stakes.small_blind, stakes.big_blind), strict=False))
        if has_blinds
        else dict.fromkeys(names, stakes.ante)
    )
    owed = {name: chips for name, chips in forced.items() if chips and name not in more}
    lost = listed(f"{name} {money(chips)}" for name, chips in owed.items())
    ways = [f"the others lost {'blinds' if has_blinds else 'antes'}: {lost}", "they lost nothing"]
    return owed if owed and not draft.pick(ways) else {}


def _with_payers(draft: Draft, share: Said, said: Sequence[Said]) -> Said:
    """A bare "3 each" is from everyone, unless the line is of fewer, or it may be what was won."""
    if share.meaning != "@each":
        return share
    won = [each for each in said if each.group == "winners"]
    winners, beaten = names_in_all(won, "won-by", "player"), names_in_all(won, "not")
    has_others = any(each.meaning in ("@others-out", "@antes") for each in said)
    if winners[1:] or (has_others and not beaten):
        raise _unsaid(draft)
    payers = tuple(("payers", in_quotes(name)) for name in [*winners, *beaten] if beaten)
    return share._replace(values=share.values + payers)


def names_in_all(said: Sequence[Said], *slots: str) -> list[str]:
    return [name for each in said for name in names_in(each, *slots)]


def _close_without_money(draft: Draft, said: Sequence[Said], games: Sequence[str]) -> None:
    if len(games) != 1 or any(s.group == "shares" and s.meaning != "@another" for s in said):
        raise NotAllowed("The bets are not being kept, so just say who won.")
    if not (hand := draft.night.hand) or draft.library.catalogue.id_of(games[0]) != hand.game.id:
        call_the_next(draft, games[0])
    name_winners(draft, [each for each in said if each.group == "winners"])


def close(draft: Draft, said: Sequence[Said]) -> None:
    """Whoever put in less has folded. One who is not named leaves only what is known."""
    games = [game for each in said for game in each.all("game-name")]
    if not draft.night.table.stakes.money:
        _close_without_money(draft, said, games)
        return
    if not draft.night.hand:
        is_split = any(each.get("half") for each in said)
        twists = UNTYPED.twists | ({"pays": "high-low"} if is_split else {})
        calling.deal(draft, replace(UNTYPED, name=(*games, UNTYPED.name)[0], twists=twists))
    elif any(each.meaning == "@another" for each in said):
        raise NotAllowed("A hand is open. Say who won that first, or /cancel it.")
    if draft.before.last and any(each.meaning == "@last-hand" for each in said):
        raise NotAllowed("The last hand is entered already. For a new one, say: we missed a hand.")
    shares = [each for each in said if each.group == "shares"]
    won = [each for each in said if each.group == "winners"]
    won += [each._replace(meaning="{winner}") for each in shares if each.get("winner")]
    award, pots = who_won(won), _sums(draft, said, "pot")
    if any(s.get("winner") for s in won) or not isinstance(draft.prompt, ask.Showdown):
        award = taking_all(award)  # the line is not about one half
    winners = [name for each in award for name in each.names]
    if shares := [
        _with_payers(draft, each, said) for each in shares if each.meaning not in _NO_SHARE
    ]:
        more = _more_from(draft, shares, winners)
        if not draft.before.hand and draft.night.pot + sum(more.values()) not in pots:
            more |= _of_the_unnamed(draft, more, (*games, "")[0])
    elif len(sums := pots or _sums(draft, said, "won")) == 1:
        more = _evenly(draft, min(sums), may_be_gain=not pots and not winners[1:])
    else:
        raise _unsaid(draft)
    if pots - {draft.night.pot + sum(more.values())}:
        raise NotAllowed("What went in does not come to that pot.")
    if unpaid := [name for name in winners if name not in more]:
        raise NotAllowed(f"Say what {listed(unpaid)} put in too.")
    assert draft.night.hand
    totals = {name: more[name] + draft.night.hand.player(name).paid for name in more}
    if short := [name for name in winners if totals[name] < max(totals.values())]:
        raise NotAllowed(f"{listed(short)} cannot win after putting in less than the others.")
    gain = draft.night.pot + sum(more.values()) - max(totals.values())
    if _sums(draft, said, "gain") - {gain}:
        raise NotAllowed(f"What the others lost comes to {draft.unit.say(gain)}.")
    _put_in(draft, more)
    staying = [name for name in totals if totals[name] == max(totals.values())]
    if _is_the_whole_game(draft, staying, award):
        draft.do(ev.Chopped(tuple(dict.fromkeys(winners))))
    else:
        _show_down(draft, staying, award)


def _put_in(draft: Draft, more: dict[str, int]) -> None:
    """At the showdown, so that no round of betting ends on the way and gives a blind back."""
    draft.do(ev.WentToShowdown(leaves_uncalled=True))
    if not draft.night.hand:
        raise NotAllowed("The cards that are known would decide that hand. Type its steps instead.")
    if any(more.values()):
        draft.do(ev.Charged({name: chips for name, chips in more.items() if chips}))


def _show_down(draft: Draft, staying: Sequence[str], award: Sequence[Won]) -> None:
    for name in [player.name for player in draft.open_hand().live if player.name not in staying]:
        if draft.night.hand:
            draft.do(ev.Folded(name))
    if draft.night.hand:
        give(draft, award)
    elif last := draft.night.last:
        paid = {win.player for each in last.awards for win in each.winners}
        if others := sorted(paid - {name for each in award for name in each.names}):
            raise NotAllowed(f"By the cards that are shown, {listed(others)} would win.")


def _is_the_whole_game(draft: Draft, staying: Sequence[str], award: Sequence[Won]) -> bool:
    """Where losers match the pot, or it takes several deals, the line may be of one or of all."""
    if draft.open_hand().game.carry.lives:
        return True  # nobody wins one deal of that
    _show_down(one_deal := draft.fork(), staying, award)
    ways = ["the game is over, and nobody pays more", "that was one deal, and the game goes on"]
    return bool(one_deal.night.table.carried) and not one_deal.night.hand and not draft.pick(ways)
