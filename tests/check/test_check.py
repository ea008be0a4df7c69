"""`dealer check` names the file, the line, the fault and the fix."""

import shlex

import pytest

from tests.games.own import DEAL, SOUND, with_steps, write
from tests.support import dealer

BET = '{ do = "bet" }'
SWITCH = '[options]\nbig = { values = ["no", "yes"] }\n'
FAULTS = [
    ('name = "Mine"\n\nsteps = [ {do = deal} ]', 3, "Put words in quotes"),
    (with_steps(f"{DEAL}\n{BET}"), 4, "A comma or a ] is missing"),
    (with_steps('{ do = "deal",\ndown = 5 }'), 3, "Keep each { … } on one line"),
    (SOUND + 'name = "Again"\n', 3, "set twice"),
    (SOUND.replace("Mine", ""), 1, "name: it is empty"),
    (with_steps(DEAL, '{ do = "bett" }'), 4, 'step 2, do: "bett" is not known here. Did you mean'),
    (with_steps('{ do = "deal", dwon = 5 }'), 3, 'no setting "dwon". Did you mean down?'),
    (with_steps('{ do = "deal", down = "5" }'), 3, "step 1, down: expected a whole number"),
    (with_steps(DEAL, '# { do = "x" }\n{ down = 1 }'), 5, '"do" is missing'),
    (with_steps(DEAL, '{ do = "draw", most = "$most" }'), 4, "Define it under [options.most]"),
    (with_steps(DEAL, '{ do = "bet", when = "big" }', '{ do = "lay-board" }', more=SWITCH), 5,
     "step 3: there is no board"),
    ('name = "M"\n[[steps]]\ndo = "deal"\nup = 1\n[[steps]]\ndo = "turn"\ncard = 1', 7, "cards?"),
    (SOUND + '\n[showdown]\npays = "hi-low"', 5, "Did you mean high-low"),
    (SOUND + '[showdown]\npays = "low"\nwild = "dueces"', 5, "Did you mean deuces"),
    (SOUND + '[showdown]\nhigh = "sokko"', 3, "Did you mean soko?"),
    (SOUND + "[showdown]\nblinds = true", 4, "Move it above the first [heading]."),
    (SOUND + 'sumary = "x"', 3, "Did you mean summary?"),
    (SOUND + "[set]\nqualifier = 8", 4, "does nothing here: no low hand wins"),
    (SOUND + SWITCH, 4, 'nothing uses it. Refer to it as "$big"'),
    (SOUND + '[deck]\nlowest = 6\n[showdown]\nwild = "2"', 6, "the deck has no twos"),
    (with_steps(DEAL, '{ do = "bett", when = "big" }', more=SWITCH), 4, "with big=yes: step 2"),
    (with_steps(DEAL, '{ do = "bett", when = "declare" }'), 4, "declare=yes: step 2"),
    (with_steps('{ do = "deal", down = "$n" }', more="[options.n]\nvalues = [5]\nrange = [1, 20]"),
     2, "with n=20: steps: a hand has at most 15"),
    (with_steps('{ do = "deal", down = "$a", up = "$b" }',
                more="[options]\na.values = [1, 8]\nb.values = [1, 8]"), 2, "with a=8, b=8:"),
    (with_steps('{ do = "deal", down = 14 }', more="players.min = 4"), 2,
     "it needs 56 cards and the deck has 52"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "line", "said"), FAULTS, ids=[said for *_, said in FAULTS])
def test_a_fault_has_its_line_and_fix(text, line, said):
    path = write(text)
    result = dealer("check", path)
    assert (result.code, result.out) == (1, "")
    assert result.err.startswith(f"{path}:{line}: ")
    assert said in result.err


def test_a_sound_game_is_dealt_by_name_or_from_any_folder(tmp_path):
    elsewhere = tmp_path / "far.toml"
    elsewhere.write_text('extends = "mine"\nname = "Far"')
    path = write(SOUND)
    result = dealer("check", "Mine", elsewhere, "--deals", 7, "--json")
    notes = ["It can be dealt to 2 to 10 players."]
    sound = {"kind": "game", "ok": True, "faults": [], "notes": notes, "deals": 7}
    assert result.code == 0
    assert result.json == [{"file": str(path), **sound}, {"file": str(elsewhere), **sound}]


def test_a_game_that_never_ends_is_found_at_once():
    write(with_steps('{ do = "deal", down = 1 }', '{ do = "redeal", ante = false }'))
    result = dealer("check", "--json")
    (report,) = result.json
    assert (result.code, report["deals"]) == (1, 1)
    assert "it never ends" in report["faults"][0]["text"]


def test_a_game_that_runs_out_of_cards_is_found_and_can_be_watched():
    # Ten hands of five leave two cards, and the up hearts call for more.
    extra = 'triggers = [{ on = "hearts", does = "extra-down" }]'
    write(with_steps('{ do = "deal", up = 3 }', '{ do = "deal", down = 2 }', more=extra))
    result = dealer("check")
    assert result.code == 1
    assert "it runs out of cards" in result.err
    assert dealer(*shlex.split(result.err.partition("To watch it: dealer")[2])).code == 0


def test_with_nothing_named_all_the_users_files_are_checked(home):
    write(SOUND)
    write("steps = 1", "broken.toml")
    write(SOUND, "mine.toml.txt")
    (home / "themes").mkdir()
    (home / "themes" / "pink.toml").write_text('\nfelt = "pink"')
    (home / "settings.toml").write_text('favourites = ["rzaz"]\n[house.train]\ncombine = "any"')
    result = dealer("check", "--deals", 1)
    assert result.code == 1
    assert result.out.count("no faults in 1 deal.") == 1
    for said in ("broken.toml:1", "same id", "pink.toml:2", "mean razz", "settings.toml:3: house"):
        assert said in result.err


def test_house_rules_do_not_sway_a_check():
    write(with_steps('{ do = "deal", down = "$n" }', more="[options]\nn.values = [5, 13]"))
    assert dealer("house", "mine", "n=13").code == 0
    assert dealer("check", "mine", "--deals", 2).code == 0


def test_nothing_to_check_and_nothing_there(tmp_path):
    assert dealer("check").code == 0
    assert dealer("check", "--json").json == []
    assert "no such file" in dealer("check", tmp_path / "gone.toml").err
    assert "Did you mean razz" in dealer("check", "rzaz").err
