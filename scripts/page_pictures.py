"""Make the docs' pictures of the shared pages, with Chromium: python -m scripts.page_pictures"""

import base64
import os
import tempfile
from contextlib import closing
from unittest import mock

from playwright.sync_api import Browser, sync_playwright

from dealer.session.session import Session
from dealer.ui.broadcast import Broadcast
from scripts.screenshot import PICTURES, picture
from tests.ui.web.browser import Page, launch
from tests.ui.web.shared_night import SharedNight

PLAYERS = "Ann,Bob,Cy,Di,Ed,Flo"
HAND = ("holdem, no limit, deuces wild", "", "c c f c c k", "as kd 10h", "b4 c")
PHONE, SCREEN = (360, 740), (1200, 675)
_STYLE = """
body { margin: 0 }
main { display: inline-flex; gap: 20px; padding: 16px; background: #e9e6dc; font: 24px sans-serif }
figure { margin: 0; text-align: center; color: #1d211f }
img { display: block; border-radius: 10px; margin-bottom: 6px }
"""
# Playwright writes only PNG and JPEG. WebP is a fraction of their size.
_TO_WEBP = """async source => {
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.toDataURL("image/webp", 0.8);
}"""


def _source(data: bytes, kind: str = "png") -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _shot(page: Page, once_it_says: str) -> str:
    page.sees(once_it_says)
    return _source(page.page.screenshot(animations="disabled"))


def _terminal(typed: str, size: tuple[int, int]) -> str:
    session = Session()
    session.begin(PLAYERS, {}, None)
    # The invitation would list the addresses of whichever computer made the picture.
    with (
        closing(Broadcast(session, "127.0.0.1", 0)) as broadcast,
        mock.patch("dealer.ui.web.addresses.adapters", list),
    ):
        return _source(picture(typed, session, broadcast, size).encode(), "svg+xml")


def _save(browser: Browser, name: str, height: int, captioned: dict[str, str]) -> None:
    figures = "".join(
        f'<figure><img src="{source}" height="{height}">{caption}</figure>'
        for caption, source in captioned.items()
    )
    sheet = browser.new_page(viewport={"width": 2400, "height": 900})
    sheet.set_content(f"<style>{_STYLE}</style><main>{figures}</main>")
    webp = sheet.evaluate(_TO_WEBP, _source(sheet.locator("main").screenshot()))
    (PICTURES / f"{name}.webp").write_bytes(base64.b64decode(webp.partition(",")[2]))


def main() -> None:
    # These come first, since Playwright takes the thread's event loop for itself.
    terminal = _terminal("\n".join(HAND) + "\n", (100, 32))
    invitation = _terminal("/share\n", (96, 28))
    with sync_playwright() as playwright, SharedNight("--players", PLAYERS) as night:
        browser, links = launch(playwright), night.links
        night.say(*HAND)
        joining = _shot(Page(browser, links["join"], size=PHONE), "Flo")
        waiting = _shot(Page(browser, links["join"], "Di", size=PHONE), "4 to call")
        acting = _shot(Page(browser, links["join"], "Cy", size=PHONE), "4 to call")
        screen = _shot(Page(browser, links["screen"], size=SCREEN), "4 to call")
        everywhere = {"The laptop": terminal, "Cy's phone": acting, "The TV": screen}
        _save(browser, "together", 480, everywhere)
        _save(browser, "phones", 560, {"Joining": joining, "Waiting": waiting, "Your turn": acting})
        _save(browser, "screen", 480, {"": screen})
        _save(browser, "sharing", 504, {"": invitation})


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as os.environ["DEALER_HOME"]:
        main()
