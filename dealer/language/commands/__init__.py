"""The slash commands. Importing a module registers its commands, in the order of /help."""

# isort: off
from dealer.language.commands import bank, side_games, corrections, deciding, judging, odds
from dealer.language.commands import hand, table, sharing, house, pages
from dealer.tournament.language import commands, clock_commands
from dealer.language.commands.registry import COMMANDS, run_command
