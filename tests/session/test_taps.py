"""What phones send: every game by taps alone, and only what is one's own."""

from random import Random

import msgspec
import pytest

from dealer.base import errors
from dealer.base.cards import full_deck
from dealer.config.library import Library
from dealer.engine.state import events as ev
from dealer.games.loading.catalogue import Catalogue
from dealer.night import events as at_table
from dealer.session import phones
from dealer.session.intents import Typed
from dealer.session.reading.taps import Tap
from dealer.session.session import Session
from dealer.simulate.demo import Demo
from dealer.view.viewers import DEALER, SCREEN, player
from tests.support import Table

GAMES = sorted(Catalogue().ids)


def actor(session, name):
    return player(name, name in phones.with_the_deal(session))


def offered(session, name):
    return {each.id: each for each in phones.own(session, actor(session, name)).controls}


def labels(table, name):
    return [f"{c.label} {c.detail}".strip() for c in offered(table.session, name).values()]


def send(session, name, control, revision=None, **answer):
    body = {"control": control if ":" in control else f"{control}:", **answer}
    tap = msgspec.json.decode(msgspec.json.encode(body), type=Tap)
    revision = session.revision if revision is None else revision
    return session.submit(actor(session, name), tap, revision)


def tap(session, name, control, **answer):
    reply = send(session, name, control, **answer)
    assert not reply.error, f"{name}, {control} {answer}: {reply.error}"


def tap_for(session, event):
    """Do on the phones what a typed line did."""
    prompt, dealer = session.night.prompt, session.night.table.dealer
    match event:
        case ev.Done():
            tap(session, dealer, "done")
        case at_table.DealtAgain():
            tap(session, dealer, "deal")
        case ev.Acted(name, "raise", to):
            own = offered(session, name)
            control = next(each for each in ("raise:", f"raise:{to}", "all-in:") if each in own)
            tap(session, name, control, amount=to)
        case ev.Acted(name, action):
            tap(session, name, action if f"{action}:" in offered(session, name) else "call")
        case ev.Chose(name, word):
            tap(session, name, f"choose:{word}")
        case ev.Drew(name, count):
            tap(session, name, f"draw:{count}")
        case ev.Staked(name, amount):
            tap(session, name, "stake" if amount else "stake:0", amount=amount)
        case ev.Shown(name, cards, rest):
            tap(session, name, f"show:{name}", cards=[part for part in (cards, rest) if part])
        case ev.Saw(cards, name):
            control = next(c for c in offered(session, dealer).values() if c.does == "cards")
            at = [want.player for want in prompt.wants].index(name)
            filled = [cards if place == at else () for place in range(len(control.slots))]
            tap(session, dealer, control.id, cards=filled)
        case ev.Named(names) if prompt.is_secret:
            for name in prompt.among:
                tap(session, name, "choose:in" if name in names else "choose:out")
        case ev.Named(names) if prompt.many:
            tap(session, dealer, "name:several" if names else "name", players=names)
        case ev.Named((name,)):
            tap(session, prompt.player or dealer, f"name:{name}")
        case ev.Awarded(players=names):
            tap(session, dealer, "award", players=names)
        case _:
            assert isinstance(event, ev.WentToShowdown), event


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(50)
def test_every_game_pays_by_taps_as_it_does_typed(game):
    demo = Demo(library := Library(), game, None, {}, 13, lively=True)
    session = Session(library=library)
    session.begin(",".join(demo.session.night.stacks), {})
    tap(session, session.night.table.dealer, "game", text=game)
    while demo.answer is not None:
        demo.step()
        for event in demo.session.timeline.events(demo.session.timeline.done[-1]):
            tap_for(session, event)
        assert (session.night.stacks, session.night.pot) == (
            demo.session.night.stacks,
            demo.session.night.pot,
        )
    assert not session.night.hand
    assert session.night.last.awards == demo.session.night.last.awards


def any_answer(control, session, chance):
    hand = session.night.hand
    seen = set(hand.stock.faces.values()) if hand else set()
    deck = [card for card in full_deck(hand.game.deck.lowest if hand else 2) if card not in seen]
    chance.shuffle(deck)
    return {
        "amount": chance.randint(control.least, min(control.most, control.least + 3)),
        "players": chance.sample(control.among, min(max(1, control.least), len(control.among))),
        "cards": [
            [deck.pop() for _ in range(min(each.least, len(deck)))] for each in control.slots
        ],
        "text": "one more down",
    }


@pytest.mark.parametrize("stakes", ["bank only, buy-in 20", "steps only", "1-5, buy-in 30"])
@pytest.mark.parametrize("game", [*GAMES, "free Mystery"])
@pytest.mark.sweep(150)
def test_somebody_always_has_a_tap_that_is_taken(game, stakes):
    session, chance = Session(), Random(f"{game} {stakes}")
    needs_four = game in GAMES and session.library.game(game).players.min > 3
    names = "Ann, Bob, Cy" + ", Di" * needs_four
    for line in (names, stakes, game):
        assert not session.answer(line).error
    for _ in range(40):
        if not session.night.hand:
            break
        taps = [
            (name, control)
            for name in phones.names(session)
            for control in offered(session, name).values()
            if control.does != "undo"
        ]
        chance.shuffle(taps)
        replies = (send(session, n, c.id, **any_answer(c, session, chance)) for n, c in taps)
        assert any(not reply.error for reply in replies), session.view().prompt.text


def test_the_turn_has_its_actions_and_their_amounts():
    table = Table("holdem", limit="no").say("", "r6")
    assert labels(table, "Ann") == ["Call 5", "Raise to", "All-in", "Fold"]
    bet = offered(table.session, "Ann")["raise:"]
    # The pot is 14 once she has called: half of it on top of 6 is 13.
    assert (bet.least, bet.most, bet.presets) == (10, 100, {"Least": 10, "½ pot": 13, "Pot": 20})
    assert [c.label for c in offered(table.session, "Ann").values() if c.confirm] == ["All-in"]
    assert (labels(table, "Bob"), labels(table, "Cy")) == ([], ["Undo"])


@pytest.mark.parametrize(
    ("name", "control", "answer"),
    [
        ("Bob", "call", {}),
        ("Cy", "call", {}),
        ("Cy", "fold", {"players": ["Ann"]}),
        ("Ann", "raise", {"amount": 6}),
        ("Ann", "raise", {"amount": -1}),
        ("Ann", "done", {}),
        ("Ann", "undo", {}),
        ("Ann", "count", {"text": "500"}),
        ("Ann", "award", {"players": ["Ann"]}),
        ("Ann", "/chop Ann:", {}),
    ],
)
def test_what_is_not_on_a_phone_cannot_be_sent_from_it(name, control, answer):
    table = Table("five-card-draw").say("")
    before = table.view
    assert send(table.session, name, control, **answer).error
    assert table.view == before


def test_the_screen_has_no_taps():
    table = Table("five-card-draw")
    reply = table.session.submit(SCREEN, Tap("done:"), table.view.revision)
    assert isinstance(reply.refusal, errors.NotYours)


def test_only_the_dealer_enters_another_players_hand():
    session = Table("holdem").enter_until("showdown").session
    hand = {"cards": [["As", "Ad"]]}
    assert isinstance(send(session, "Ann", "show:Bob", **hand).refusal, errors.NotYours)
    assert not send(session, "Cy", "show:Bob", **hand).error


def test_a_double_tap_does_one_thing():
    table = Table("anaconda")
    seen = table.view.revision
    assert [bool(send(table.session, "Cy", "done", seen).error) for _ in range(2)] == [False, True]


def test_choices_made_at_once_are_each_taken_once_and_only_in_their_own_step():
    table = Table("two-card-guts").enter_until("players")
    session, seen = table.session, table.view.revision
    step = phones.own(session, player("Ann")).step
    for name in ("Bob", "Ann"):
        assert not send(session, name, "choose:out", seen, step=step).error
    assert send(session, "Ann", "choose:in", seen, step=step).error
    assert not send(session, "Cy", "choose:out", seen, step=step).error
    table.enter_until("players")
    assert isinstance(send(session, "Ann", "choose:in", seen, step=step).refusal, errors.Stale)


@pytest.mark.parametrize(
    ("game", "kind", "one", "other"),
    [
        ("two-card-guts", "players", ("choose:in", {}), ("choose:out", {})),
        ("anaconda, declare", "choose", ("choose:high", {}), ("choose:both", {})),
        ("auction", "amount", ("stake", {"amount": 7}), ("stake:0", {})),
    ],
)
def test_nothing_that_any_page_is_given_differs_by_a_sealed_choice(game, kind, one, other):
    def given(control, answer):
        session = Table().say(game).enter_until(kind).session
        tap(session, "Bob", control, **answer)
        own = [phones.own(session, actor(session, name)) for name in phones.names(session)]
        return session.view(SCREEN), phones.supplies(session), phones.settled(session), own

    assert given(*one) == given(*other)


def test_a_dealers_phone_undoes_play_and_not_the_bank():
    table = Table("five-card-draw").say("", "b2", "/rebuy Ann 20")
    assert send(table.session, "Cy", "undo").error
    table.say("/undo")
    tap(table.session, "Cy", "undo")
    assert table.pot == 3


def test_a_wrong_winner_is_taken_back_after_the_deal_has_moved_on():
    table = Table("five-card-draw").enter_until("showdown")
    tap(table.session, "Cy", "award", players=["Bob"])
    assert table.view.dealer == "Ann"
    tap(table.session, "Cy", "undo")
    tap(table.session, "Cy", "award", players=["Ann"])
    assert table.stacks == {"Ann": 102, "Bob": 99, "Cy": 99}


def test_a_game_is_called_with_twists_from_its_list_and_no_others():
    session = Table().session
    assert send(session, "Cy", "game", text="holdem", twists=["ante 50"]).error
    tap(session, "Cy", "game", text="holdem", twists=["twos wild", "high-low"])
    assert (session.view().hand.wild, session.view().game.sides) == ("twos", ("high", "low"))


def test_each_counts_their_own_chips_at_the_end():
    table = Table()
    table.say("/stakes bank only, buy-in 20", "/colours white=.25 red=1", "/end")
    tap(table.session, "Bob", "count", text="305")
    tap(table.session, "Cy", "count", text="9,50")
    tap(table.session, "Ann", "count", text="$20")
    assert not phones.settled(table.session).payments
    tap(table.session, "Bob", "count", colours={"white": 2, "red": 30})
    assert send(table.session, "Bob", "count", text="99").error
    assert phones.settled(table.session).payments == [("Cy", "Bob", "Cy pays Bob 10.50")]


@pytest.mark.parametrize(
    ("game", "lines", "name", "part"),
    [
        ("anaconda", ["", ""], "Bob", "Pass three cards to Cy"),
        ("holdem", [], "Bob", "Post 2"),
        ("five-card-draw", ["", "b3"], "Bob", "Your turn: 3 to call"),
        ("five-card-draw", ["", "b3"], "Cy", ""),
        ("five-card-draw", ["", "b3 f c"], "Bob", ""),
    ],
)
def test_each_is_told_their_own_part(game, lines, name, part):
    assert phones.own(Table(game).say(*lines).session, player(name)).part == part


@pytest.mark.parametrize(
    ("line", "stands"),
    [
        ("c", False),
        ("f", False),
        ("", False),
        ("/undo", False),
        ("/rebuy Cy", True),
        ("/help", True),
    ],
)
def test_a_line_that_a_tap_has_overtaken_stands_only_if_it_means_the_same(line, stands):
    table = Table("five-card-draw").say("", "b2")
    seen = table.view.revision
    tap(table.session, "Bob", "raise", amount=5)
    reply = table.session.submit(DEALER, Typed(line), seen)
    assert type(reply.refusal) is (type(None) if stands else errors.Stale)


def test_a_named_choice_outlasts_another_players_tap():
    table = Table("two-card-guts").enter_until("players")
    seen = table.view.revision
    tap(table.session, "Bob", "choose:in")
    assert not table.session.submit(DEALER, Typed("ann out"), seen).error


def test_a_dealer_who_has_seen_the_choices_cannot_choose_again():
    session = Table("two-card-guts").enter_until("players").session
    for name in ("Ann", "Bob", "Cy"):
        tap(session, name, "choose:in")
    assert send(session, "Cy", "undo").error


def test_with_no_bets_kept_the_dealer_speaks_for_those_who_have_not_chosen():
    table = Table().say("/stakes bank only", "two-card-guts", "")
    tap(table.session, "Ann", "choose:in")
    tap(table.session, "Cy", "choose:out")
    assert send(table.session, "Cy", "name:several", players=["Cy"]).error
    tap(table.session, "Cy", "name:several", players=["Bob"])
    assert [seat.name for seat in table.view.seats if not seat.out] == ["Ann", "Bob"]
