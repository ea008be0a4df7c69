"""Every command, at every stage of a night, is taken or refused, and is never a crash."""

import pytest

from dealer.language.commands import COMMANDS
from dealer.session.report import as_json
from dealer.session.session import Session

STAGES = {
    "before the seating": "",
    "at the stakes": "Ann, Bob, Cy",
    "planning": "Ann, Bob, Cy|tournament",
    "steps only": "Ann, Bob, Cy|steps only|razz|/award Ann",
    "a carried pot": "Ann, Bob, Cy||guts||none",
    "a carried pot with no bets kept": "Ann, Bob, Cy|bank only|guts||ann bob|",
    "asked what is wild": "Ann, Bob|bank only|follow the queen|/skip|/show Ann 2c 3d 4h",
    "counting": "Ann, Bob, Cy|bank only|Cy leaves with 5|/end",
    "all have left": "Ann, Bob||/leave Ann|/leave Bob",
    "over": "Ann, Bob, Cy||razz|/award Ann|/end",
    "a tournament is won": "Ann, Bob|tournament, bank only||Bob is out",
}
ENDS = ("", "Ann", "Ann 5", "Ann Bob", "Ann Bob 5", "Cy 5", "5", "off", "round 1", "kd jd", "share")
ENDS += ("10 minute levels", "tournament buy-in 5", "buy-in 5 all along", "save x", "razz")


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.sweep(3)
def test_no_command_crashes(stage):
    session = Session()
    for line in STAGES[stage].split("|") if STAGES[stage] else ():
        assert not session.answer(line).error, line
    for line in (
        f"/{name} {end}" for name in COMMANDS if name not in ("undo", "redo") for end in ENDS
    ):
        before, revision = as_json(session)["stacks"], session.revision
        session.answer(line)
        if session.revision != revision:
            as_json(session)
            assert not session.answer("/undo").error, line
        assert as_json(session)["stacks"] == before, line
