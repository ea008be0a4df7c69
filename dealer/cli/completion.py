"""Tab in zsh. Typer's own script spends the first Tab of each shell on defining its function."""

from typer import _completion_shared

# zsh runs an installed file as the function that completes; a sourced one has nothing to complete.
_AND_COMPLETE = """
if [[ $funcstack[1] == _%(prog_name)s ]]; then
  %(complete_func)s "$@"
fi
"""


def mend_zsh_script() -> None:
    # Typer has no public way to change it.
    script = _completion_shared.COMPLETION_SCRIPT_ZSH + _AND_COMPLETE
    _completion_shared._completion_scripts["zsh"] = script
