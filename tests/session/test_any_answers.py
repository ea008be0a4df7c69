"""Whatever is typed, and whatever is done to a file, there is no traceback and no chip is lost."""

import contextlib
import json
import tomllib
from collections import Counter
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from dealer.base.errors import Damaged
from dealer.config import settings as user_settings
from dealer.config.library import Library
from dealer.games.loading.catalogue import Catalogue
from dealer.session.session import Session
from dealer.storage import saved_nights
from dealer.storage.replay import night_after
from tests.session import chaos
from tests.support import SAMPLES, Table

CHANCE = st.integers(0, 2**32).map(Random)
NIGHT = SAMPLES / "nights" / "friday.jsonl"
GAME_IDS = Catalogue(own=False).ids


class AnyNight(RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from(GAME_IDS), players=st.integers(2, 6), stack=st.sampled_from([3, 9, 40])
    )
    def seat(self, game, players, stack):
        self.session, self.games = Session(), [game]
        self.session.begin(",".join(chaos.NAMES[:players]), {"buy-in": str(stack)})
        chaos.check_line(self.session, game)

    @rule(chance=CHANCE, count=st.integers(1, 6))
    def play_on(self, chance, count):
        for _ in range(count):
            chaos.check_line(self.session, chaos.sensible(chance, self.session.night, self.games))

    @rule(chance=CHANCE)
    def mishap(self, chance):
        chaos.check_line(self.session, chaos.mishap(chance, self.session.night))

    @rule(line=st.one_of(CHANCE.map(chaos.nonsense), st.text(max_size=12)))
    def nonsense(self, line):
        chaos.check_line(self.session, line)

    @rule()
    def undo_and_redo(self):
        before = chaos.state(self.session.night)
        if not chaos.check_line(self.session, "/undo").error:
            chaos.check_line(self.session, "/redo")
        assert chaos.state(self.session.night) == before


TestAnyNight = AnyNight.TestCase
TestAnyNight.settings = settings(max_examples=8, stateful_step_count=20)


@pytest.mark.sweep(1)
def test_every_game_takes_a_careless_dealer(sample):
    library, taken = Library(), 0
    for game in (games := sample(GAME_IDS, 60)):
        chance, session = Random(game), Session(library=library)
        session.begin("Ann,Bob,Cy,Di", {"buy-in": "9"})
        for _ in range(8):
            night, careless = session.night, chance.random() < 0.25
            line = (
                chaos.mishap(chance, night) if careless else chaos.sensible(chance, night, [game])
            )
            taken += not chaos.check_line(session, line).error
    assert taken > 5 * len(games)


PHRASES = """\
no limit|pot limit|fixed|1-5|2/4|.25-1|0/0|5-1|ante|ante 2|blinds|blinds 1/2|chip|chip .0001|kill
straddle|buy-in|999999999999|raises|3 raises|bring-in 9|steps only|=|,|;|wild|deuces|and|high-low
declare|orbit|jokers|holdem|razz|horse|train|free|wild=|pays=low|bets=|ante=-1|limit=x|clear|ruling:
all|½|\\1|(|a hand each""".replace("\n", "|").split("|")
LEADS = ["", "", "holdem ", "train, ", "/stakes ", "/rotation ", "/house ", "/rules ", "/colours "]


def test_any_words_as_stakes_calls_rotations_and_house_rules():
    chance, session, taken = Random(1), Table().session, 0
    for _ in range(300):
        line = chance.choice(LEADS) + " ".join(chance.choices(PHRASES, k=chance.randint(1, 4)))
        if not chaos.check_line(session, line).error:
            taken += 1
            session.answer("/undo")
    assert 20 < taken < 200


@pytest.mark.parametrize("piece", ["k", "b1", "1,", "2 ", "2s and ", "a=b,", "'", '" ', ", ", "1-"])
def test_the_longest_lines_of_one_piece_are_answered(piece):
    """A pattern that backtracks would never get to the end of this."""
    calling, betting = Table(), Table("razz").say("", "ann")
    for lead in ("", "razz ", "/stakes ", "/rotation ", "/house razz "):
        line = (lead + piece * 2000)[:1998] + "\\x"
        assert calling.session.preview(line).error
        assert betting.session.preview(line).error


def spoiled(data, chance):
    at, length = chance.randrange(len(data)), chance.choice([0, 1, 1, 9, 200])
    filling = chance.choice(
        [b"", b"\n", b"9", b"-", b'"', b"[" * 3000, b"\xff", b"\0", b"{}", b"."]
    )
    return data[:at] + filling + data[at + length :]


def lines_in(data):
    """What a reader of JSON Lines makes of it, with None for a line that is not JSON."""

    def parse(line):
        with contextlib.suppress(ValueError, RecursionError):
            return json.loads(line.decode())

    return [parse(line) for line in data.splitlines() if line.strip()]


def harmless(data, chance):
    """As an editor or a sync tool might leave it."""
    lines = data.splitlines()
    at = chance.randrange(len(lines))
    spaced = json.dumps(json.loads(lines[at]), ensure_ascii=False).encode()
    lines[at] = (
        chance.choice([spaced, lines[at] + b"\n", b"  " + lines[at] + b" "]) if at else spaced
    )
    return chance.choice([b"\n", b"\r\n"]).join(lines)


def torn(data, chance):
    last = data.rindex(b"\n", 0, -1) + 1
    return data[: chance.randrange(last + 1, len(data) - 2)]


@pytest.mark.parametrize(("spoil", "lost"), [(harmless, 0), (torn, 1)])
def test_a_night_that_has_all_its_whole_lines_opens(spoil, lost, tmp_path):
    chance, path, data = Random(2), tmp_path / "night.jsonl", NIGHT.read_bytes()
    path.write_bytes(b"".join(data.splitlines(keepends=True)[: -lost or None]))
    expected = chaos.state(night_after(saved_nights.timeline(path)))
    for _ in range(25):
        path.write_bytes(spoil(data, chance))
        assert chaos.state(night_after(saved_nights.timeline(path))) == expected


def test_a_night_with_a_changed_line_is_refused_by_that_line(tmp_path):
    chance, path, data = Random(2), tmp_path / "night.jsonl", NIGHT.read_bytes()
    header, *middle, last = data.splitlines(keepends=True)
    sound, refused = lines_in(data), 0
    for _ in range(150):
        changed = header + spoiled(b"".join(middle), chance) + last
        if lines_in(changed) == sound:
            continue
        pairs = zip(lines_in(changed), sound, strict=False)
        first = next(number for number, (now, was) in enumerate(pairs, 1) if now != was)
        path.write_bytes(changed)
        with pytest.raises(Damaged, match=f"line ({first}|{first + 1}),"):
            saved_nights.timeline(path)
        refused += 1
    assert refused > 120


def test_spoiled_settings_warn_and_apply_nothing_or_else_apply_as_written(home):
    chance, sample = Random(3), (SAMPLES / "settings" / "settings.toml").read_bytes()
    home.mkdir()
    outcomes = Counter()
    for _ in range(80):
        (home / "settings.toml").write_bytes(data := spoiled(sample, chance))
        loaded, warning = user_settings.load()
        outcomes[bool(warning)] += 1
        if warning:
            assert ("settings.toml" in warning, loaded) == (True, user_settings.Settings())
        else:
            written = tomllib.loads(
                data.decode("cp1252" if b"\xff" in data else "utf-8", "replace")
            )
            assert (loaded.theme, loaded.house) == (
                written.get("theme", "felt"),
                written.get("house", {}),
            )
        assert Table("five-card-draw").say("/award all Ann").stacks["Ann"] == 102
    assert min(outcomes[True], outcomes[False]) >= 10
