"""Games that are played out at the table, of which only the end is entered: tricks, and a knock."""

from dealer.engine.outcome import legs_and_lives
from dealer.engine.showdown.results import Award, Win
from dealer.engine.state.events import Event, Named
from dealer.engine.state.instructions import Figure
from dealer.engine.state.notices import Did, Happened, Status
from dealer.engine.state.prompts import Choice, Prompt, WhichPlayers
from dealer.engine.steps.asking import ask, chosen
from dealer.engine.steps.base import StepRun, plays
from dealer.errors import NotAllowed
from dealer.rules.model import steps as do


@plays(do.Tricks)
class Tricks(StepRun[do.Tricks]):
    taken: tuple[str, ...] = ()

    def prompt(self) -> Prompt | None:
        if not (left := self.step.count - len(self.taken)):
            return None
        return WhichPlayers(
            about=(Figure("tricks-left", left),) if self.taken else self.about,
            topic="tricks",
            among=tuple(player.name for player in self.hand.live),
            many=True,
            repeats=left,
        )

    def take(self, event: Event) -> None:
        left = self.step.count - len(self.taken)
        if not isinstance(event, Named) or not 0 < len(event.players) <= left:
            raise NotAllowed(
                f"Name who took each trick: there {'are' if left > 1 else 'is'} {left}."
            )
        self.taken += event.players
        self.hand.note(Happened("tricks-played"))
        for player in self.hand.live:
            player.did = Status("tricks", self.taken.count(player.name))
            if len(self.taken) == self.step.count:
                player.tricks = self.taken.count(player.name)

    def skip(self) -> None:
        self.ask_again_if_judged()


@plays(do.Knock)
class Knock(StepRun[do.Knock]):
    done = False

    def prompt(self) -> Prompt | None:
        if self.done:
            return None
        if name := self.hand.showing.knocker:
            choices = (Choice("knock"), Choice(self.step.instant))
            return ask("ending", name, choices, default="knock")
        among = tuple(player.name for player in self.hand.live)
        return WhichPlayers(about=self.about, topic="knocked", among=among)

    def take(self, event: Event) -> None:
        hand = self.hand
        if isinstance(event, Named):
            hand.showing.knocker, self.done = event.players[0], not self.step.instant
            hand.note(Did(event.players[0], "knocks" if self.done else "ends-it"))
            return
        self.done = True
        hand.note(Happened("done"))
        if chosen(hand.prompt, event).word != "knock":
            others = tuple(Win(p.name) for p in hand.live if p.name != hand.showing.knocker)
            legs_and_lives.lose_lives(hand, [Award(how="named", winners=others)], ())
