from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.checks import resize, stall_address_bar, wait_for_tools

EMBEDDED = [
    "/hanoi/64",
    "/hanoi/4/play",
    "/sierpinski/4",
]
FRAMES = [(320, 240), (320, 400), (320, 560), (760, 420), (760, 720), (1100, 360), (1100, 560)]
OUTSIDE_THE_FRAME = """() =>
  [...document.querySelectorAll("html, .figure, .pane, .dock, button, a, select")]
    .filter((node) => node.checkVisibility() && !node.closest(".pane *, .handle"))
    .filter((node) => {
      const { left, top, right, bottom } = node.getBoundingClientRect();
      return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
    })
    .map((node) => node.outerHTML.slice(0, 80))
"""


@pytest.fixture
def course_site(tmp_path):
    """Another site, on another local port, which serves `tmp_path`."""
    (tmp_path / "favicon.ico").touch()
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as site:
        Thread(target=site.serve_forever, args=[0.01]).start()
        yield f"http://localhost:{site.server_port}/"
        site.shutdown()


def test_the_snippet_works_in_another_sites_page(visit, base_url, course_site, tmp_path):
    page = visit("/hanoi/3?move=2&to=2")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("dialog", name="Share")).to_be_visible()
    snippet = page.get_by_label("Embed in a course page").input_value()
    (tmp_path / "index.html").write_text(f"<!doctype html><meta charset=utf-8>{snippet}", "utf-8")

    page.goto(course_site)
    frame = page.frame_locator("iframe[title*='3 discs']")
    expect(frame.get_by_role("img", name="Peg 1: 3. Peg 2: 1. Peg 3: 2.")).to_be_visible()
    expect(frame.get_by_role("navigation")).to_be_hidden()
    frame.get_by_role("button", name="Step", exact=True).click()
    expect(frame.get_by_role("img", name="Peg 1: 3. Peg 2: empty. Peg 3: 2, 1.")).to_be_visible()
    with page.expect_popup() as opened:
        frame.get_by_role("link", name="Full page").click()
    expect(opened.value).to_have_url(f"{base_url}/hanoi/3?move=3&to=2")


@pytest.mark.parametrize("link", EMBEDDED)
def test_an_embed_fits_any_frame(visit, link):
    page = visit(f"{link}?embed=1")
    for width, height in FRAMES:
        resize(page, width, height)
        assert page.evaluate(OUTSIDE_THE_FRAME) == [], (width, height)
        assert page.locator(".figure canvas").first.bounding_box()["height"] >= 70, (width, height)


@pytest.fixture
def sandboxed(page, base_url, course_site, tmp_path):
    """Opens a link in a frame that allows only scripts."""

    def open_link(link):
        frame = f'<iframe src="{base_url}{link}" sandbox="allow-scripts" width=1000 height=600>'
        (tmp_path / "index.html").write_text(f"<!doctype html>{frame}</iframe>")
        page.goto(course_site)
        wait_for_tools(page.frames[1])
        return page.frames[1]

    return open_link


def test_practice_works_in_a_frame_that_allows_only_scripts(sandboxed):
    inside = sandboxed("/practice?embed=1")
    inside.get_by_label("n", exact=True).fill("99")
    inside.get_by_role("button", name="Check").click()
    expect(inside.get_by_text("Have another go")).to_be_visible()


def test_a_worksheets_topics_can_be_chosen_in_a_frame_that_allows_only_scripts(sandboxed):
    inside = sandboxed("/hanoi/4/practice/worksheet?seed=week-3&topics=move")
    inside.get_by_label("The explicit stack").check()
    inside.get_by_role("button", name="Use these topics").click()
    inside.wait_for_url("**/worksheet?seed=week-3&lang=python&topics=move&topics=stack")
    expect(inside.locator(".quiz-sheet-questions")).to_contain_text("The loop keeps a cell")


def test_a_link_opens_in_a_frame_that_allows_no_new_tab(sandboxed, errors):
    inside = sandboxed("/exercises?embed=1")
    inside.get_by_role("link", name="Start with the first").click()
    inside.wait_for_url("**/exercises/countdown*")
    wait_for_tools(inside)
    inside.get_by_role("button", name="Share").click()
    expect(inside.locator("#notice")).to_contain_text("a tab of its own")
    errors[:] = [error for error in errors if "Blocked opening" not in error]


def test_two_embeds_of_play_keep_their_own_games(page, base_url, course_site, tmp_path):
    snippets = (
        f"<iframe src='{base_url}/hanoi/{n}/play?embed=1' height=400></iframe>" for n in (2, 3)
    )
    (tmp_path / "index.html").write_text(f"<!doctype html>{''.join(snippets)}", "utf-8")
    page.goto(course_site)
    small, large = (page.locator("iframe").nth(index).content_frame for index in (0, 1))
    expect(large.locator(".score dd")).to_have_text(["0", "7", "7"])
    large.get_by_role("button", name="Pick up from peg 1").press_sequentially("13")
    expect(large.locator(".score dd")).to_have_text(["1", "7", "6"])
    expect(small.locator(".score dd")).to_have_text(["0", "3", "3"])
    small.get_by_role("button", name="More discs").click()
    expect(small.locator(".score dd")).to_have_text(["0", "7", "7"])


def test_each_frame_keeps_its_own_last_typing_through_a_reload(
    page, base_url, course_site, tmp_path
):
    snippet = f"<iframe src='{base_url}/code?embed=1#code=0' width=600 height=500></iframe>"
    (tmp_path / "index.html").write_text(f"<!doctype html>{snippet * 2}", "utf-8")
    page.goto(course_site)
    typed = dict(zip(page.frames[1:], ("1", "2"), strict=True))
    for frame, digit in typed.items():
        wait_for_tools(frame)
        stall_address_bar(frame)
        frame.get_by_role("textbox", name="Code", exact=True).press(digit)
        expect(frame.locator(".cm-line")).to_have_text([f"{digit}0"])
    for frame in typed:
        frame.evaluate("setTimeout(() => location.reload())")
    for frame, digit in typed.items():
        expect(frame.locator(".code-run .listing code")).to_have_text([f"{digit}0"])
