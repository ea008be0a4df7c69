"""Every command and answer that the manual shows is run. The tutorial has a test of its own."""

import asyncio
import re
import shlex

import pytest

from benchmarks.nights import write_nights
from dealer.answers.commands import COMMANDS
from dealer.config import themes
from dealer.rules.loading.catalogue import Catalogue
from dealer.session.session import Session
from scripts import screenshot
from tests.support import ROOT, Table, dealer
from tests.tournament.playing import Tourney

HAND = """variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 100]
actions = ['d dh p1 AcAd', 'd dh p2 KcKd', 'p2 f']
"""


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def typed_into_a_night(name):
    session = Session()
    for line in re.findall(r"^>(.*)$", page(name), re.MULTILINE):
        reply = session.answer(line)
        assert not reply.error, line
    return session


@pytest.mark.parametrize("name", ["README.md", "docs/reference.md", "docs/tournaments.md"])
def test_commands_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hand.phh").write_text(HAND)
    (tmp_path / "ledger.csv").write_text("name,buy_in,cash_out\nAnn,20,30\nBob,20,10\n")
    commands = re.findall(r"^\$ dealer (.*)$", page(name), re.MULTILINE)
    assert commands
    for command in commands:
        if command == "settle":
            dealer("play", "--players", "Ann,Bob", "--game", "holdem", "--plain", stdin="\nf\n")
        result = dealer(*shlex.split(command))
        assert result.code == 0, (command, result.err)
        assert result.out or "-o " in command


def test_the_first_hand_ends_as_told():
    session = typed_into_a_night("README.md")
    script = " ".join(session.last_reply().script)
    assert re.search("6: Ann with kings full of nines.*5: Bob with seven-five low", script)
    assert session.night.table.dealer == "Ann"


def test_the_tournament_ends_as_told():
    assert typed_into_a_night("docs/tournaments.md").view().tournament.places[0][:2] == (
        "1st",
        "Ann",
    )


def test_the_words_of_a_plan_are_taken():
    table = page("docs/tournaments.md").split("| about | say |")[1].split("\n\n")[0]
    said = re.findall("`(.*?)`", table)
    assert len(said) > 30
    for words in said:
        assert Tourney(f"usual chips, {words}").night.table.tournament, words


def test_the_number_of_games_is_true():
    assert f"\n{len(Catalogue(own=False).games)} games" in page("README.md")


def test_the_calls_of_the_dealing_page_are_taken():
    assert typed_into_a_night("docs/dealing.md").night.hand.stakes.limit == "no"


def test_the_stakes_of_the_dealing_page_are_taken():
    table = page("docs/dealing.md").split("| stakes | say |")[1].split("\n\n")[0]
    said = re.findall("`(.*?)`", table)
    assert len(said) > 10
    for stakes in said:
        Table().say(f"/stakes {stakes}")


SLASHED = re.findall(
    "`(/[a-z].*?)`", page("docs/dealing.md").split("## Commands")[1].split("## ")[0]
)
# Lines that bring a night of Jackpots, with 15 in the pot, to where a command makes sense.
OF_TOURNAMENTS = (
    "/tournament /bust /addon /unrebuy /race /seats /deal /pause /resume /level /time /break"
)
BEFORE = {
    "/redo": ["/undo"],
    "/fold": ["", "b1"],
    "/fix": ["/show Bob kd 2c 3c 4c 9h"],
    "/early": [""],
    "/overrule": ["/award Ann"],
    "/leave": ["/join Eve"],
    "/run": ["/cancel", "holdem, no limit", "all all f"],
    "/straddle": ["/cancel", "holdem"],
    "/gap": ["/cancel", "/stack Ann 90"],
    "/wild": ["/cancel", "follow-the-queen"],
    "/odds": [
        "/cancel",
        "holdem",
        "",
        "c c k",
        "2c 7d 9h",
        "/show Ann as ah",
        "/show Bob kd kc",
        "/show Cy qd qc",
    ],
    "/back": ["/out Bob"],
    "/show": ["/cancel", "holdem"],
    "/colours": ["/cancel", "/stakes chip .25"],
    **{name: ["/cancel"] for name in ("/cashout", "/dealer", "/stakes", "/free", "/end")},
}


@pytest.mark.parametrize("line", SLASHED)
def test_slash_commands_are_taken(line, home):
    dealer("play", "--players", "Ann,Bobby", "--json")
    if line.split()[0] in OF_TOURNAMENTS.split():
        night = Tourney("add-on 10 for 1000, stack 1500", "Ann, Bob, Cy").say("/level 9")
        if line.startswith("/unrebuy"):
            night.say("/tournament rebuys until level 12", "/rebuy Ann")
    else:
        night = Table("jackpots", path=home / "night.jsonl")
        night.say("", "b4 c c", *BEFORE.get(line.split()[0], ()))
    assert night.say(line).reply.said or night.reply.script
    night.session.close()


def test_every_slash_command_is_in_the_manual():
    assert {line.split()[0][1:] for line in SLASHED} == set(COMMANDS)


def test_the_theme_shown_loads(home):
    (home / "themes").mkdir(parents=True)
    shown = re.search(r"### Themes.*?```toml\n(.*?)```", page("docs/reference.md"), re.DOTALL)[1]
    (home / "themes" / "mine.toml").write_text(shown)
    assert themes.load("mine").felt == "#7a1f2b"


def test_links_lead_somewhere():
    for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\(([^)#]+)", path.read_text(encoding="utf-8")):
            assert "://" in target or (path.parent / target).exists(), (path.name, target)


def test_the_picture_is_what_its_script_makes():
    made = asyncio.run(screenshot.picture())
    assert made == page("docs/screenshot.svg"), "run python scripts/screenshot.py"


def test_the_benchmarks_nights_have_the_hands_that_they_claim(tmp_path):
    for size, path in write_nights(tmp_path, (0, 7)).items():
        state = dealer("play", "--night", path, "--json").objects[0]
        assert (state["hand"], state["kind"]) == (size + 1, "bet")


def test_the_engine_names_no_game():
    code = " ".join(path.read_text("utf-8") for path in (ROOT / "dealer" / "engine").rglob("*.py"))
    # "push" is a game's id, and also what a player does with an offered card.
    assert [game for game in Catalogue(own=False).ids if f'"{game}"' in code] == ["push"]
    assert "game.id" not in code
