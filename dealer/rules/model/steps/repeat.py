"""Several steps that go round together."""

from typing import Annotated

from msgspec import Meta

from dealer.rules.model.parts import Money, Text
from dealer.rules.model.steps.base import Conditional, Cost
from dealer.rules.model.steps.cards import (
    ChangeBoard,
    Deal,
    Discard,
    Draw,
    Exchange,
    Extra,
    Pass,
    Steal,
    Swap,
    Turn,
)
from dealer.rules.model.steps.deciding import MakeWild, Roll, Say
from dealer.rules.model.steps.money import Bet, Fold, Pay
from dealer.rules.model.steps.turns import Auction, Choose

Repeatable = (
    Deal | Draw | Swap | Pass | Discard | Turn | Extra | Steal | ChangeBoard | Choose | Auction
    | Bet | Pay | Fold | MakeWild | Roll | Say | Exchange
)  # fmt: skip


class Repeat(Conditional, frozen=True, tag="repeat"):
    """Once for each player, who is then `them`; or else for as long as `ask` gets a yes."""

    steps: Annotated[tuple[Repeatable, ...], Meta(min_length=1, max_length=8)]
    each_player: bool = False
    ask: Text = ""

    def does(self, money: Money) -> str:
        how = "Once for each player in turn" if self.each_player else "Again and again"
        said = (step.in_a_list(money) for step in self.steps)
        again = f'; after each time, ask "{self.ask}"' if self.ask else ""
        return f"{how}: {', then '.join(said)}{again}"

    def cost(self) -> Cost:
        costs = [step.cost() for step in self.steps]
        varies = any(cost.varies or cost.down + cost.up for cost in costs)
        return Cost(replaced=sum(c.replaced + max(0, c.down + c.up) for c in costs), varies=varies)
