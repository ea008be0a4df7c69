"""What may be done at a prompt, with the amounts: by the dealer, or by one player."""

from typing import Literal

from msgspec import Struct

from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask

Kind = Literal[
    "check", "call", "bet", "raise", "complete", "all-in", "fold", "buy-in", "go-light",
    "choose", "draw", "stake", "show", "muck", "cards", "name", "award", "done", "say",
]  # fmt: skip
IN, OUT = ask.Choice("in"), ask.Choice("out")


class Action(Struct, frozen=True):
    """`least` and `most` are chips, or for a draw cards. A raise is to a total for the round."""

    kind: Kind
    least: int = 0
    most: int = 0
    choice: ask.Choice | None = None
    among: tuple[str, ...] = ()

    def allows(self, event: ev.Event) -> bool:
        """Whether an event is this action. Whose event it is, is for the caller to check."""
        match self.kind, event:
            case "check" | "call", ev.Acted(action="call"):
                return True
            case "bet" | "raise" | "complete", ev.Acted(action="raise", insist=False):
                return self.least <= event.to <= self.most
            case (("all-in" | "fold"), ev.Acted(insist=False)):
                return event.action == self.kind
            case "choose", ev.Chose():
                return self.choice is not None and event.word == self.choice.word
            case "draw", ev.Drew(discards=()):
                return self.least <= event.count <= self.most
            case "stake", ev.Staked():
                return self.least <= event.amount <= self.most
            case ("show", ev.Shown()) | ("muck", ev.Mucked()) | ("cards", ev.Saw()):
                return True
            case "name", ev.Named():
                return set(event.players) <= set(self.among)
        return False


def _betting(prompt: ask.Bet) -> list[Action]:
    price, all_of_it = prompt.price, prompt.put + prompt.stack
    all_in = Action("all-in", all_of_it, all_of_it)
    if price > prompt.stack:
        return [all_in, Action("fold")]
    actions = [Action("call", price, price) if price else Action("check")]
    if prompt.may_raise:
        actions.append(Action(prompt.increase, prompt.least, prompt.most))
        actions += [all_in] if prompt.most == all_of_it else []
    return [*actions, Action("fold")]


def of_player(prompt: ask.Prompt, name: str) -> list[Action]:
    """What is this player's own to do."""
    has_turn = name == prompt.player
    match prompt:
        case ask.Bet() if has_turn:
            return _betting(prompt)
        case ask.Choose() if has_turn or (prompt.sealed and name in prompt.after):
            return [Action("choose", choice=choice) for choice in prompt.choices]
        case ask.WhichPlayers() if name in prompt.unchosen:
            return [Action("choose", choice=IN), Action("choose", choice=OUT)]
        case ask.WhichPlayers() if has_turn:
            return [Action("name", among=prompt.among)]
        case ask.Amount() if name in prompt.limits:
            return [Action("stake", prompt.least, prompt.limits[name])]
        case ask.Counts() if has_turn:
            return [Action("draw", prompt.least, prompt.most)]
        case ask.Cards() if has_turn:
            return [Action("cards")]
        case ask.Showdown() if any(want.player == name for want in prompt.wants):
            return [Action("show"), Action("muck")]
    return []


def of_dealer(prompt: ask.Prompt) -> list[Action]:
    """Those of the player whose turn it is, and what only the dealer can say."""
    actions = of_player(prompt, prompt.player) if prompt.player else []
    match prompt:
        case ask.Bet() if (short := prompt.price - prompt.stack) > 0 and prompt.may_buy:
            actions[1:1] = [Action("buy-in", short), Action("go-light", short, short)]
        case ask.Cards() | ask.Showdown() if prompt.wants and not prompt.player:
            actions.append(Action("cards"))
        case ask.WhichPlayers() if not prompt.player:
            actions.append(Action("name", among=prompt.among))
        case ask.FreeText():
            actions.append(Action("say"))
    if isinstance(prompt, ask.Showdown):
        actions.append(Action("award", among=prompt.open_shares[0][1]))
    is_optional = isinstance(prompt, ask.Cards | ask.Counts | ask.Choose) and prompt.optional
    if is_optional or isinstance(prompt, ask.Confirm):
        actions.append(Action("done"))
    return actions
