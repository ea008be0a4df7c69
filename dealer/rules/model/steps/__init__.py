"""The vocabulary of steps: what each is called in a file, says to a dealer, and costs in cards.

How each one is played is in `dealer.engine.steps`.
"""

from dealer.rules.model.steps.base import Conditional, Cost, ForPlayers, Step
from dealer.rules.model.steps.cards import (
    ChangeBoard,
    Deal,
    Discard,
    Draw,
    Exchange,
    Extra,
    Flip,
    LayBoard,
    Partners,
    Pass,
    Reject,
    SetAside,
    SetHands,
    ShowFront,
    Steal,
    Swap,
    Turn,
    TurnDown,
    TurnMarkers,
)
from dealer.rules.model.steps.deciding import (
    Commit,
    Decide,
    Declare,
    Improvise,
    Knock,
    MakeWild,
    Roll,
    Say,
    Score,
    Tricks,
)
from dealer.rules.model.steps.money import (
    Bet,
    Challenge,
    Claim,
    Fold,
    InBetween,
    InOrOut,
    Pay,
    Redeal,
    Rejoin,
    Vie,
)
from dealer.rules.model.steps.repeat import Repeat
from dealer.rules.model.steps.turns import (
    Auction,
    Beat,
    Choose,
    Offer,
    Pick,
    Take,
    TakeOrSwap,
    Widow,
)

AnyStep = (
    Deal | LayBoard | Flip | Bet | Draw | Swap | Pass | Discard | Turn | SetAside | TurnMarkers
    | SetHands | ShowFront | Declare | Pick | Offer | Take | TakeOrSwap | Widow | Claim | InOrOut
    | Challenge | Beat | InBetween | Redeal | Say | Improvise | Choose | TurnDown | Reject | Extra
    | Steal | Partners | Auction | Vie | Pay | Fold | Decide | Roll | MakeWild | Tricks | Knock
    | Score | ChangeBoard | Repeat | Exchange | Rejoin | Commit
)  # fmt: skip

__all__ = [
    "AnyStep",
    "Auction",
    "Beat",
    "Bet",
    "Challenge",
    "ChangeBoard",
    "Choose",
    "Claim",
    "Commit",
    "Conditional",
    "Cost",
    "Deal",
    "Decide",
    "Declare",
    "Discard",
    "Draw",
    "Exchange",
    "Extra",
    "Flip",
    "Fold",
    "ForPlayers",
    "Improvise",
    "InBetween",
    "InOrOut",
    "Knock",
    "LayBoard",
    "MakeWild",
    "Offer",
    "Partners",
    "Pass",
    "Pay",
    "Pick",
    "Redeal",
    "Reject",
    "Rejoin",
    "Repeat",
    "Roll",
    "Say",
    "Score",
    "SetAside",
    "SetHands",
    "ShowFront",
    "Steal",
    "Step",
    "Swap",
    "Take",
    "TakeOrSwap",
    "Tricks",
    "Turn",
    "TurnDown",
    "TurnMarkers",
    "Vie",
    "Widow",
]  # fmt: skip
