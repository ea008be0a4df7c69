"""The table of slash commands."""

from collections.abc import Callable
from typing import NamedTuple

from dealer.base.errors import NotFound, NotUnderstood
from dealer.base.text import did_you_mean, quoted
from dealer.language.draft import Draft

Handler = Callable[[Draft, str], None]


class Command(NamedTuple):
    name: str
    usage: str
    about: str
    run: Handler
    aliases: tuple[str, ...]


COMMANDS: dict[str, Command] = {}
# Only these are suggested for a slip, since a suggestion gets typed without a second look.
HARMLESS = ("rules", "games", "watch", "practice", "history", "settle", "help")


def command(usage: str, about: str, *aliases: str) -> Callable[[Handler], Handler]:
    def register(run: Handler) -> Handler:
        name = usage.split()[0][1:]
        COMMANDS[name] = Command(name, usage, about, run, aliases)
        return run

    return register


def run_command(draft: Draft, line: str) -> None:
    name, _, rest = line.strip().partition(" ")
    name = name.lower() or "help"
    found = next((c for c in COMMANDS.values() if name == c.name or name in c.aliases), None)
    if not found:
        near = did_you_mean(f"/{name}", [f"/{known}" for known in HARMLESS])
        raise NotFound(f"There is no command {quoted('/' + name)}.{near or ' /help lists them.'}")
    if rest and " " not in found.usage:
        raise NotUnderstood(f"/{found.name} takes nothing after it.")
    found.run(draft, rest.strip())
