"""What a payment comes to: who collects it, and how much each pays."""

from collections.abc import Iterator, Mapping

from dealer.engine.outcome.after_showdown import Due
from dealer.engine.showdown.judging import Judge
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import Do
from dealer.engine.state.prompts import Amount, WhichPlayers
from dealer.engine.state.who import players_meant
from dealer.engine.tasks.whom import Answers, Names, Question, Search
from dealer.games.model import steps as do


def due(hand: Hand, step: do.Pay, payers: Names, to: Names, answers: Answers) -> Due | Question:
    """`to` are the winners, or the player who set the rule off."""
    about = (Do(step),)
    if step.to == "named" and payers and hand.stakes.money:
        live = tuple(player.name for player in hand.live)
        asked = WhichPlayers(about=about, topic="collects", among=live, many=True)
        if isinstance(named := answers.among(live, "collects", asked), Question):
            return named
        to = named
    if step.to != "pot":
        payers = tuple(name for name in payers if to and name not in to)
    owed = dict.fromkeys(payers, hand.price_of(step))
    for name in payers if step.varies and hand.stakes.money else ():
        if name not in answers.amounts:
            most = min(stack := hand.player(name).stack, step.cap or stack)
            about = (Do(step, players=(name,)),)
            return Question(
                name, Amount(about=about, player=name, topic="price", limits={name: most})
            )
        if not (amount := answers.amounts[name]):
            del owed[name]
        else:
            owed[name] = amount
    return Due(owed, None if step.to == "pot" else to)


def after_showdown(
    hand: Hand, judge: Judge, answers: Mapping[int, Answers]
) -> Iterator[Due | Question]:
    """One for each step of the rules on the showdown. `answers` go by its place among them."""
    winners, opener = judge.winners, hand.opener.player if hand.opener else ""
    known = {
        "winners": [p for p in hand.live if p.name in winners],
        "losers": [p for p in hand.live if p.name not in (*winners, *judge.tied)],
        "beaten-opener": [p for p in hand.players if p.name == opener and p.name not in winners],
        "trickless": [p for p in hand.live if p.tricks == 0],
    }
    to = tuple(player.name for player in known["winners"])
    is_shown = len(hand.live) > 1 or hand.game.showdown.kitty
    steps = ((step, rule) for rule in hand.game.rules_on("showdown") for step in rule.do)
    for at, (step, rule) in enumerate(steps):
        assert isinstance(step, do.Pay) and step.who
        said = answers.get(at) or Answers()
        meant = known[step.who] if step.who in known else players_meant(hand, step.who)
        needs_hands = step.condition or step.varies or "named" in (step.who, step.to)
        has_effect = (is_shown or rule.unopposed) and (hand.stakes.money or step.to == "pot")
        is_moot = needs_hands and not has_effect
        payers = Search(hand, step, said).among(() if is_moot else tuple(p.name for p in meant))
        yield payers if isinstance(payers, Question) else due(hand, step, payers, to, said)
