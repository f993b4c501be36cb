"""The code page, while it turns a recursion into a loop."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    button,
    expect_link,
    finding,
    frames,
    marked,
    own,
    press,
    type_code,
)
from tests.programs import DROPS_ITS_ANSWER


def test_the_loop_shows_its_working_and_then_runs_beside_the_recursion(visit):
    page = visit("/code/fibonacci")
    button(page, "Turn it into a loop").click()
    for stage in ("Cut into blocks", "What to remember", "The loop"):
        page.locator("[data-loop-next]").click()
        expect(
            page.locator(".loop-stages [aria-current], .loop-stages [aria-pressed=true]")
        ).to_contain_text(stage)
    with page.expect_download() as saved:
        page.get_by_label("Download the loop").click()
    assert "while stack:" in saved.value.path().read_text()
    page.locator("[data-loop-next]").click()
    press(page, *["ArrowRight"] * 12)
    expect(marked(page)).to_have_count(2)


def test_a_cached_recursion_and_its_loop_keep_in_step(visit):
    code = (
        "from functools import cache\n@cache\ndef fib(n):\n    if n < 2:\n        return n\n"
        "    return fib(n - 1) + fib(n - 2)\nfib(3)\nfib(2)\nfib(4)"
    )
    page = visit(own(code) + "&loop=1")
    page.locator("[name=by]").select_option("call")
    # Four calls and their four returns come before this one, since fib(2) is in the cache.
    press(page, *["ArrowRight"] * 9)
    row = page.locator(".loop-view .frames > li", has_text="fib(n=4)")
    expect(row.locator(".frame").last).to_have_text("startn4")


def test_back_from_the_loop_leads_to_the_program(visit):
    page = visit(own("def down(n):\n    if n:\n        down(n - 1)\ndown(2)") + "&step=3")
    button(page, "Turn it into a loop").click()
    expect(page).to_have_url(re.compile("loop=1"))
    page.go_back()
    expect(frames(page).first).to_have_text("down(n=2)")
    expect(page.locator(".loop-view")).to_be_hidden()


def test_a_look_at_the_editor_or_the_loop_keeps_the_place(visit):
    page = visit("/code/fibonacci?step=20")
    counter = page.locator("[name=counter]")
    button(page, "Edit").click()
    button(page, "Run").click()
    expect(button(page, "Edit")).to_be_visible()
    expect(counter).to_have_value("20")
    button(page, "Turn it into a loop").click()
    page.get_by_label("5 Run both").click()
    press(page, "ArrowRight")
    expect(counter).to_have_value("1")
    page.get_by_label("2 Cut into blocks").click()
    page.get_by_label("5 Run both").click()
    expect(counter).to_have_value("1")
    button(page, "Program").click()
    expect(counter).to_have_value("20")
    button(page, "Edit").click()
    type_code(page, DROPS_ITS_ANSWER)
    button(page, "Run").click()
    expect(counter).to_have_value("0")


def test_a_long_loop_does_not_deny_a_line_that_it_cannot_reach(visit):
    page = visit(
        own("def f(n):\n    if n:\n        f(n - 1)\n        f(n - 1)\nf(11)\nprint()") + "&loop=1"
    )
    page.locator("[data-pane=left] .line", has_text="print").click()
    expect(page.locator("#notice")).to_contain_text("Line 6 is not reached while")


def test_a_loop_that_arrives_late_leaves_the_editor_alone(visit):
    page = visit("/code/gcd")
    page.route("**/api/loop", lambda _: None)
    with page.expect_request("**/api/loop"):
        button(page, "Turn it into a loop").click()
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/loop")):
        button(page, "Edit").click()
    expect(finding(page)).to_have_text("")


def test_the_working_speaks_of_each_function_by_itself(visit):
    code = "def f(n, k):\n    return f(n - 1, k) if n else k\n"
    code += "def g(k, m):\n    return m + g(k - 1, m) if k else 0\nprint(f(1, 2), g(1, 2))"
    page = visit(own(code) + "&loop=1&stage=frames")
    expect(page.locator(".loop-lesson")).to_contain_text("on. Every call of g has the same m, so")
    expect(page.locator(".loop-parts h3").first).to_have_text('"start"')


@pytest.mark.parametrize(
    ("link", "failing"),
    [
        ("/code/gcd?loop=1&stage=blocks", "loop"),
        ("/code/gcd?loop=1&step=3", "run"),
        ("/code#code=pass&lang=python&v=1&loop=1&stage=blocks", "run"),
    ],
)
def test_a_link_to_a_loop_outlasts_a_failure_of_the_server(visit, page, errors, link, failing):
    page.route(f"**/api/{failing}", lambda route: route.fulfill(status=500))
    visit(link)
    expect(finding(page)).to_contain_text("status 500")
    assert page.url.endswith(link)
    if "gcd" in link:
        press(page, "ArrowRight")
        expect_link(page, "/code/gcd?step=1")
    errors[:] = [error for error in errors if "status of 500" not in error]


@pytest.mark.parametrize("place", ["&loop=1&step=3", "&step=3"])
def test_run_opens_the_place_in_a_link_whose_first_run_failed(visit, page, errors, place):
    is_failing = True
    page.route("**/api/run", lambda ask: ask.fulfill(status=500) if is_failing else ask.fallback())
    visit(own("def f(n):\n    return n and 1 + f(n - 1)\nprint(f(2))") + place)
    expect(finding(page)).to_contain_text("status 500")
    is_failing = False
    button(page, "Run").click()
    expect(page.locator("[name=counter]")).to_have_value("3")
    assert page.url.endswith(place)
    if "loop" in place:
        page.locator("[data-loop-close]").click()
        expect(page).to_have_url(re.compile("v=1$"))
    errors[:] = [error for error in errors if "status of 500" not in error]
