"""Tab in a real zsh, set up as a user would."""

import shlex
import shutil
import sys

import pytest

from tests.support import ROOT
from tests.terminal import Terminal

pytestmark = pytest.mark.skipif(not shutil.which("zsh"), reason="it needs zsh")


@pytest.fixture
def zsh(tmp_path):
    """Opens a new shell, for a user who has the `dealer` command."""
    command = tmp_path / "bin" / "dealer"
    command.parent.mkdir()
    command.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m dealer "$@"\n')
    command.chmod(0o755)
    (tmp_path / ".zshrc").write_text("PS1='ready> '\npath=(~/bin $path)\n")

    def open_shell():
        user = {"HOME": str(tmp_path), "ZDOTDIR": str(tmp_path), "PYTHONPATH": str(ROOT)}
        return Terminal(command=("zsh", "--no-globalrcs"), size=(200, 24), **user)

    return open_shell


def test_the_first_tab_of_a_shell_completes_and_so_do_later_ones(zsh):
    with zsh() as first:
        first.send("dealer --install-completion\n")
        first.wait_for("zsh completion installed")
    with zsh() as shell:
        shell.wait_for("ready>")
        for typed, whole in (
            ("dealer rules wagon-wh", "dealer rules wagon-wheel"),
            ("dealer sett", "dealer settle"),
            ("dealer play --game wagon-wh", "dealer play --game wagon-wheel"),
        ):
            shell.send(f"\x15{typed}\t")  # Ctrl+U clears the line
            shell.wait_for(f"ready> {whole}")


def test_the_script_that_is_shown_can_be_sourced(zsh):
    with zsh() as shell:
        shell.send('autoload compinit; compinit -u; eval "$(dealer --show-completion)"; PS1=$?:\n')
        shell.wait_for("\n0:")
        shell.send("dealer sett\t")
        shell.wait_for("0:dealer settle")
        assert "can only be called from" not in shell.text
