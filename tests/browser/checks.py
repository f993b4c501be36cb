"""What several browser tests expect of a page."""

import re
from contextlib import contextmanager
from urllib.parse import quote

from playwright.sync_api import expect

from tests.oracles import describe_pegs, pegs_after

DEEP = 12345678901234567890


def expect_towers(page, *puzzle, timeout=None):
    """The towers after some moves: discs, moves made, and optionally source and target."""
    name = describe_pegs(pegs_after(*puzzle))
    expect(page.locator("canvas.towers")).to_have_attribute("aria-label", name, timeout=timeout)


def expect_link(page, link):
    expect(page).to_have_url(re.compile(rf"^http://[^/]+{re.escape(link)}$"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def resize(page, width, height):
    """Views meet a new size in the frame after it."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(
        "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
    )


def overflow(page):
    """How far the page scrolls sideways, and down."""
    return page.evaluate(
        """() => [document.documentElement.scrollWidth - innerWidth,
                  document.documentElement.scrollHeight - innerHeight].map((n) => Math.max(0, n))"""
    )


def frames(page):
    """The headings of the call frames on show, newest first."""
    return page.locator(".frames code.frame-name:not(:has(.resume-point)):visible")


def marked(page):
    return page.locator(".listing [aria-current=step] code:visible")


def wait_for_tools(page):
    page.wait_for_function("() => performance.getEntriesByName('tools-ready').length")


def type_code(page, code):
    page.get_by_role("textbox", name="Code", exact=True).focus()
    press(page, "ControlOrMeta+a", "Backspace")
    page.keyboard.insert_text(code)


def stall_address_bar(page):
    """Keeps the address bar as far behind as it is for half a second after a rush of changes."""
    page.evaluate("""() => {
      const write = history.replaceState.bind(history);
      history.replaceState = (...entry) => /pagehide|popstate/.test(event?.type) && write(...entry);
    }""")


@contextmanager
def server_away(page, links="**/api/**"):
    """The route stays, since a request can hang if it is made just as its route is taken away."""
    is_away = True
    page.route(links, lambda route: route.abort() if is_away else route.fallback())
    yield
    is_away = False


def own(code):
    """The link that opens a student's own program."""
    return f"/code#code={quote(code)}"


def finding(page):
    return page.locator(".code-finding")
