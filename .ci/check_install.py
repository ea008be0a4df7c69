"""Run by an installed copy's Python, given the checkout and the command: is everything there?"""

import asyncio
import json
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import dealer
from dealer.config import themes
from dealer.session.session import Session
from dealer.ui.terminal.app import DealerApp

checkout, command = map(Path, sys.argv[1:])
assert checkout not in Path(dealer.__file__).parents, "this is the checkout, not an installed copy"

listed = json.loads(subprocess.check_output([command, "games", "--json"]))
games = {path.stem for path in (checkout / "variants").glob("*/*.toml")}
assert {game["id"] for game in listed} == games
assert set(themes.names()) == {path.stem for path in (checkout / "themes").glob("*.toml")}


async def deal_in_the_app() -> None:
    session = Session()
    session.begin("Ann,Bob,Cy", {}, "horse")
    async with DealerApp(session).run_test() as pilot:
        await pilot.press("enter", "f", "f", "enter")
    assert session.night.stacks == {"Ann": 99, "Bob": 101, "Cy": 100}


def serve_the_pages() -> None:
    pages = checkout / "dealer/ui/web/pages"
    play = ["play", "--players=Ann,Bob", "--json", "--share", "--host=127.0.0.1", "--port=0"]
    with subprocess.Popen([command, *play], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as night:
        links = json.loads(night.stdout.readline())["share"]
        join, screen = urlsplit(links["join"]), urlsplit(links["screen"])
        wanted = {join.path: pages / "phone.html", screen.path: pages / "screen.html"}
        for ending in ("js", "css", "svg"):
            wanted |= {f"/pages/{page.name}": page for page in pages.glob(f"*.{ending}")}
        for path, page in wanted.items():
            connection = HTTPConnection(join.netloc, timeout=30)
            connection.request("GET", path)
            assert connection.getresponse().read() == page.read_bytes(), path
    assert night.returncode == 0


asyncio.run(deal_in_the_app())
serve_the_pages()
print(f"Installed: {len(games)} games and {len(themes.names())} themes")
