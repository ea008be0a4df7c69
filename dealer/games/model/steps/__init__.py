"""The steps of a game, by family: their words, what they say to a dealer, and their cost in cards.

How each is played is in the file of the same name in `dealer.engine.steps`.
"""

# isort: off
from dealer.games.model.steps.base import Conditional, Cost, ForPlayers, Step
from dealer.games.model.steps.deal import Deal, Extra
from dealer.games.model.steps.board import LayBoard, Flip, ChangeBoard
from dealer.games.model.steps.bet import Bet, Vie, InBetween
from dealer.games.model.steps.replace_cards import Draw, Swap, Discard, Reject
from dealer.games.model.steps.move_cards import Pass, Exchange, Steal, Partners, Widow
from dealer.games.model.steps.arrange import Turn, TurnDown, SetAside, SetHands, ShowFront
from dealer.games.model.steps.choose_card import Pick, Offer, Auction, Choose, Take, TakeOrSwap
from dealer.games.model.steps.declare import Declare, Commit, InOrOut, Claim
from dealer.games.model.steps.pay_or_fold import Pay, Fold, Rejoin
from dealer.games.model.steps.set_rule import Decide, Roll, MakeWild, TurnMarkers
from dealer.games.model.steps.contest import Challenge, Beat, Tricks, Knock, Score
from dealer.games.model.steps.flow import Repeat, Redeal, Say, Improvise

KINDS: list[type[Step]] = [
    kind
    for kind in list(globals().values())
    if isinstance(kind, type) and issubclass(kind, Step) and kind.word().islower()
]
