"""The app with no terminal, driven from plain code."""

import asyncio

from textual import events

from dealer.ui.terminal.app import DealerApp

ODD_NAMES = ["Al [/]", "[b]Bo", "Zoë", "李雷", "W" * 40, "Esc\x1b[31m"]
SIZES = [(80, 24), (120, 36), (200, 50)]
STILL_OPEN = []  # closed after each test


def key_events(typed):
    """Text, where a new line is Enter and <name> is that key."""
    for number, part in enumerate(typed.replace("\n", "<enter>").replace("<", ">").split(">")):
        yield from [events.Key(part, None)] if number % 2 else (events.Key(c, c) for c in part)


class Running:
    """An app that runs whenever it is asked to do something."""

    def __init__(self, session, size=(80, 24), broadcast=None):
        self.app = DealerApp(session, broadcast)
        self.state = self.app.controller
        self._loop, self._jobs = asyncio.new_event_loop(), asyncio.Queue()
        self._life = self._loop.create_task(self._live(size))
        STILL_OPEN.append(self)

    async def _live(self, size):
        async with self.app.run_test(size=size) as pilot:
            while job := await self._jobs.get():
                script, result = job
                result.set_result(await script(pilot))

    def run(self, script):
        """`await script(pilot)`. A crash of the app is raised here."""
        result = self._loop.create_future()
        self._jobs.put_nowait((script, result))
        self._loop.run_until_complete(
            asyncio.wait([result, self._life], return_when=asyncio.FIRST_COMPLETED)
        )
        if self.app.crash:
            raise self.app.crash
        return result.result() if result.done() else self._life.result()

    def close(self):
        STILL_OPEN.remove(self)
        self._jobs.put_nowait(None)
        self._loop.run_until_complete(self._life)
        self._loop.close()

    def send(self, *messages):
        async def in_one_burst(pilot):
            for message in messages:
                self.app.post_message(message)
            for _ in range(2):  # the line takes them, and then the screen shows the result
                await pilot.pause(0)
            while any(worker.group == "reading" for worker in self.app.workers):
                await asyncio.sleep(0.002)
            await pilot.pause(0)

        self.run(in_one_burst)
        return self

    def keys(self, typed):
        return self.send(*key_events(typed))

    def paste(self, text):
        return self.send(events.Paste(text))

    def wait(self, seconds):
        self.run(lambda pilot: pilot.pause(seconds))
        return self

    def strips(self):
        async def once_it_is_still(pilot):
            was = None
            while was != (was := self.app.screen._compositor.render_strips()):
                await pilot.pause(0.02)
            return was

        return self.run(once_it_is_still)

    @property
    def lines(self):
        return [strip.text for strip in self.strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def click(self, text):
        y, line = next((y, line) for y, line in reversed([*enumerate(self.lines)]) if text in line)
        self.run(lambda pilot: pilot.click(offset=(line.index(text) + 1, y)))
        return self.send()


def screen(session, size=(80, 24), typed=""):
    return Running(session, size).keys(typed).text
