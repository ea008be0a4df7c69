"""Each kind of prompt as the table meets it: its question, hints, controls and answers."""

from dealer.prompts import (
    amount,
    bet,
    calling,
    cards,
    choose,
    confirm,
    counts,
    ending,
    free_text,
    setting_up,
    showdown,
    which_players,
)
from dealer.prompts.base import asking_for
from dealer.tournament import prompts
