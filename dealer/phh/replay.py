"""Playing a PHH hand through the engine, strictly: every warning is an error."""

from math import ceil
from typing import NamedTuple

from dealer.base.cards import UNKNOWN, Card, could_be, show
from dealer.base.errors import NotAllowed, Refused
from dealer.base.text import counted, printable, quoted
from dealer.engine import play
from dealer.engine.state import events as ev
from dealer.engine.state.hand import Hand
from dealer.engine.state.hand_parts import Move
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Bet, Cards, Confirm, Counts, Showdown, WhichPlayers
from dealer.engine.tasks.asking import Reveal
from dealer.engine.tasks.run_it_twice import MOST_RUNS, why_not_run
from dealer.phh.notation import bet_in, board_cards, cards_in, words_of
from dealer.phh.parsing import History

_DEALS = ("down", "up", "board")
_BOARD = ""  # in place of a player


class Illegal(NotAllowed):
    """An action that the rules do not allow, quoted as the file has it."""

    def __init__(self, number: int, action: str, why: Refused) -> None:
        super().__init__(f'Action {number}, "{printable(action[:200])}", is refused. {why}')
        self.action = action


class Replayed(NamedTuple):
    hand: Hand
    stacks: dict[str, int]
    missing: str  # what is next, where the actions end before the pot is won


class _Replay:
    """The engine deals unnamed cards by itself; the file's deals then name them, in order."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.hand = play.start(history.setup)
        self.logged = 0  # how much of the hand's log has been looked at
        self.last_run: Reveal | None = None  # the log has no board cards of further runs
        self.dealt = 0
        self.undealt: list[tuple[str, int]] = []
        self.brought_in = False
        self.board_to_come = board_cards(history.actions)  # how many the file has yet to deal
        self.face_down: dict[str, set[int]] = {}  # what each player who showed has not shown

    def do(self, event: ev.Event) -> None:
        self.hand = play.apply(self.hand, event)

    def player(self, name: str) -> Player:
        if name not in self.hand.setup.stacks:
            last = len(self.hand.players)
            raise NotAllowed(f"There is no player {quoted(name)}: they are p1 to p{last}.")
        if name in self.hand.showing.mucked:
            raise NotAllowed(f"{name} has mucked.")
        return self.hand.live_player(name)

    # Dealing

    def owed(self, to: str | None = None) -> list[tuple[str, int]]:
        """Cards that the engine has dealt and the file has not yet, each with whose it is."""
        log = self.hand.log.moves
        new = [(m.player, card) for m in log[self.logged :] if m.kind in _DEALS for card in m.cards]
        run = self.hand.progress.task
        if isinstance(run, Reveal) and run is not self.last_run:
            later = {card for each in self.hand.centre.runs for card in each.values()}
            new += [(_BOARD, card) for want in run.wants for card in want.cards if card in later]
            self.last_run = run
        self.logged, self.dealt = len(log), self.dealt + len(new)
        self.undealt = [
            each for each in self.undealt + new if each[0] not in self.hand.showing.mucked
        ]
        return [each for each in self.undealt if to in (None, each[0])]

    def move_on(self) -> None:
        """Past a deal that the file has finished."""
        while not self.owed() and isinstance(self.hand.prompt, Confirm | Cards):
            self.do(ev.Done())

    def finish_dealing(self) -> None:
        self.move_on()
        if owed := self.owed():
            raise NotAllowed(f"{owed[0][0] or 'The board'} has cards still to be dealt.")

    def deal(self, to: str, cards: tuple[Card, ...]) -> None:
        self.move_on()
        hand, due = self.hand, self.owed(to)
        if not cards or len(cards) > len(due):
            raise NotAllowed(f"{to or 'The board'} is due {counted(len(due), 'card')} here.")
        # With a card burnt in each round the deck has run out, so any discard may come back.
        if self.dealt + hand.progress.rounds > hand.game.deck.size:
            hand.stock.forget(hand.stock.muck)
        due = due[: len(cards)]
        self.undealt = [each for each in self.undealt if each not in due]
        self.do(ev.Peeked(tuple(number for _, number in due), cards))

    def deal_board(self, cards: tuple[Card, ...]) -> None:
        """A file runs it again by dealing on past the river, what was left to come each time."""
        self.move_on()
        hand = self.hand
        left = hand.centre.board.count(None) + len(self.owed(_BOARD))
        if 0 < left < self.board_to_come and not why_not_run(hand):
            self.do(ev.RunAgain(min(ceil(self.board_to_come / left), MOST_RUNS)))
        self.board_to_come -= len(cards)
        self.deal(_BOARD, cards)

    def draw(self, player: Player, discards: tuple[Card, ...]) -> None:
        prompt = self.hand.prompt
        if not isinstance(prompt, Counts) or self.owed(player.name):
            self.finish_dealing()
            prompt = self.hand.prompt
        if not isinstance(prompt, Counts) or prompt.player != player.name:
            raise NotAllowed(f"It is not {player.name}'s turn to draw.")
        self.do(ev.Drew(player.name, len(discards), discards))

    # Betting

    def bet(self, player: Player, verb: str, to: int = 0) -> None:
        name = player.name
        if verb == "cc" and self.has_nobody_to_bet_with(player):
            return  # some programs record this check, which a table would skip
        self.finish_dealing()
        if isinstance(self.hand.prompt, WhichPlayers):
            self.do(ev.Named((name,)))  # hidden up cards: whoever acts first is the opener
        setup, prompt = self.hand.setup, self.hand.prompt
        ante = setup.antes.get(name, 0) + setup.dead_antes.get(name, 0)
        posted = min(setup.stakes.bring_in, setup.stacks[name] - ante)
        to_bring_in = not self.brought_in and Move("bring-in", name) in self.hand.log.moves
        is_that_bet = self.history.opens_with_a_bet and verb == "cbr" and to == posted
        if to_bring_in and (verb == "pb" or is_that_bet):
            self.brought_in = True  # the engine has posted it
            return
        if verb == "pb":
            raise NotAllowed(f"{name} does not bring it in.")
        if not isinstance(prompt, Bet):
            raise NotAllowed("No betting round is under way.")
        completes = to_bring_in and verb == "cbr"
        if prompt.may_complete and not self.brought_in and not completes:
            raise NotAllowed(f"{prompt.may_complete} has to bring it in first.")
        if prompt.player != name and not completes:
            raise NotAllowed(f"It is {prompt.player}'s turn.")
        self.brought_in = True
        if verb == "cbr":
            if to > (most := player.bet + player.stack):
                raise NotAllowed(f"{name} has only enough to go to {self.hand.money(most)}.")
            self.do(ev.Acted(name, "raise", to))
        elif verb == "cc":
            self.do(ev.Acted(name, "all-in" if prompt.price > prompt.stack else "call"))
        else:
            self.do(ev.Acted(name, "fold"))

    def has_nobody_to_bet_with(self, player: Player) -> bool:
        self.move_on()
        alone = all(other.all_in for other in self.hand.live if other is not player)
        return alone and not player.all_in and not isinstance(self.hand.prompt, Bet)

    # Showing

    def show(self, player: Player, words: list[str]) -> None:
        """The engine judges as soon as it can, so it hears of shown hands only at the end."""
        self.move_on()
        hand = self.hand
        can_bet = sum(not other.all_in for other in hand.live) > 1
        if can_bet and hand.prompt and not isinstance(hand.prompt, Showdown):
            raise NotAllowed("The betting is not over.")
        if isinstance(hand.prompt, Bet):
            raise NotAllowed(f"It is {hand.prompt.player}'s turn.")
        if words:
            seen = player.cards if words == ["-"] else self.learn(player, cards_in(words))
            to_come = [number for _, number in self.owed(player.name)]
            hidden = self.face_down.get(player.name, set(player.down))
            self.face_down[player.name] = hidden.difference(seen, to_come)
        elif not hand.outcome:
            self.do(ev.Mucked(player.name))

    def learn(self, player: Player, shown: tuple[Card, ...]) -> list[int]:
        """Which cards are shown. They have to be those that were dealt."""
        stock, to_come = self.hand.stock, [number for _, number in self.owed(player.name)]
        held = [number for number in player.cards if number not in to_come]
        if len(shown) > len(held):
            raise NotAllowed(f"{player.name} holds {counted(len(held), 'card')}, not {len(shown)}.")
        faces = {}
        for card in sorted((card for card in shown if card != UNKNOWN), key=_vagueness):
            fits = [n for n in held if n not in faces and could_be(card, stock.face(n))]
            if not fits:
                raise NotAllowed(f"{player.name} was not dealt {show(card)}.")
            faces[min(fits, key=lambda number: _vagueness(stock.face(number)))] = card
        self.hand.name_cards(list(faces), faces.values())
        return list(faces)

    def showdown(self) -> None:
        """A hand kept face down, if only in part, loses to one that is shown.

        A file may stop before hands that it has already named are shown, and those count as shown.
        """
        hand = self.hand
        left = [player for player in hand.live if player.name not in hand.showing.mucked]
        known = [player.name for player in left if not hand.stock.unknown(player.cards)]
        shown = {name for name in known if not self.face_down.get(name)}
        names = [player.name for player in left]
        contests = [among for pot in hand.pots() if len(among := pot.among(names)) > 1]
        beaten = [
            name
            for name in names
            if name in self.face_down
            and name not in shown
            and all(shown.intersection(among) for among in contests if name in among)
        ]
        events: list[ev.Event] = [ev.Mucked(name) for name in beaten]
        events += [ev.Shown(name, ()) for name in known if name not in beaten]
        for event in events:
            if not self.hand.outcome:
                self.do(event)

    # The file

    def action(self, text: str) -> None:
        match words_of(text):
            case []:
                pass
            case [name, "sm", *cards]:  # the winner may still show when the hand is over
                self.show(self.player(name), cards)
            case ["d", "dh" | "db", *_] if self.hand.outcome and self.hand.showing.mucked:
                pass  # the cards were run out, though all but one had mucked
            case _ if self.hand.outcome:
                raise NotAllowed("The hand is already over.")
            case ["d", "dh", name, *cards]:
                self.deal(self.player(name).name, cards_in(cards))
            case ["d", "db", *cards]:
                self.deal_board(cards_in(cards))
            case [name, "sd", *cards]:
                self.draw(self.player(name), cards_in(cards))
            case [name, "cbr", *amount]:
                self.bet(self.player(name), "cbr", self.hand.setup.unit.chips(bet_in(amount)))
            case [name, "f" | "cc" | "pb" as verb]:
                self.bet(self.player(name), verb)
            case _:
                raise NotAllowed("That is no PHH action.")

    def finish(self) -> Replayed:
        self.move_on()
        if isinstance(self.hand.prompt, Showdown) and not self.owed():
            self.showdown()
        hand = self.hand
        stacks = {player.name: player.stack for player in hand.players}
        for move in hand.log.moves:
            if move.kind == "bring-in" and not self.brought_in:  # only the engine has posted it
                stacks[move.player] += hand.player(move.player).bet
        return Replayed(
            hand, stacks, self.what_is_missing(hand.prompt.player) if hand.prompt else ""
        )

    def what_is_missing(self, actor: str | None) -> str:
        if owed := self.owed():
            return f"{owed[0][0] or 'the board'} has cards still to be dealt"
        if isinstance(self.hand.prompt, Showdown):
            return f"the showdown needs {f'the cards of {actor}' if actor else 'the board'}"
        if isinstance(self.hand.prompt, Bet) and not self.brought_in:
            actor = self.hand.prompt.may_complete or actor
        return f"it is {actor}'s turn" if actor else "a betting round is to come"


def _vagueness(card: Card) -> int:
    return card.count("?")


def replay(history: History) -> Replayed:
    playing = _Replay(history)
    for number, action in enumerate(history.actions, 1):
        try:
            playing.action(action)
        except Refused as fault:
            raise Illegal(number, action, fault) from None
    return playing.finish()
