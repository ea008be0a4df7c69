"""Driving the product as a dealer or a script would."""

import contextlib
import io
import json
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from dealer.cli import crash, main
from dealer.session.report import as_json
from dealer.session.session import Session

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
RELEASE_1 = SAMPLES / "release-1"


def frozen(name):
    return json.loads((RELEASE_1 / name).read_text("utf-8"))


def brief_width(prompt):
    return len(
        "  ".join(f"{hint.typed} {hint.brief or hint.says}".strip() for hint in prompt.hints)
    )


class Table:
    """A night in memory. The last name deals first."""

    def __init__(self, game=None, players="Ann,Bob,Cy", path=None, **settings):
        self.session = Session(path)
        options = {name.replace("_", "-"): str(value) for name, value in settings.items()}
        self.session.begin(players, options, game)

    @classmethod
    def opened(cls, path):
        table = cls.__new__(cls)
        table.session = Session(path)
        return table

    def say(self, *lines):
        for line in lines:
            self.reply = self.session.answer(line)
            assert not self.reply.error, f"{line!r}: {self.reply.error}"
        return self

    def refuses(self, line):
        """The message for a line that is refused, which must change nothing."""
        before = as_json(self.session)
        reply = self.session.answer(line)
        assert reply.error, f"{line!r} was taken: {reply.said}"
        assert as_json(self.session) == before
        return reply.error

    def enter_until(self, kind):
        for _ in range(100):
            if self.prompt.kind == kind:
                return self
            self.say("")
        raise AssertionError(f"no {kind} prompt came")

    @property
    def night(self):
        return self.session.night

    @property
    def prompt(self):
        return self.night.prompt

    @property
    def view(self):
        return self.session.view()

    @property
    def text(self):
        return self.view.prompt.text

    @property
    def hint(self):
        return self.view.prompt.hint

    @property
    def stacks(self):
        return self.night.stacks

    @property
    def pot(self):
        return self.night.pot

    @property
    def said(self):
        return " · ".join(as_json(self.session, self.reply)["said"])


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


def dealer(*arguments, stdin=""):
    """Run the command in this process."""
    out, err, code = io.StringIO(), io.StringIO(), 0
    with (
        mock.patch.object(sys, "argv", ["dealer", *map(str, arguments)]),
        mock.patch.object(sys, "stdin", io.StringIO(stdin)),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
            if code == crash.EXIT_STATUS:
                raise stop.__context__ from None
    return Result(code, out.getvalue(), err.getvalue())
