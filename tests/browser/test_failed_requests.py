"""Failing and absent servers lose nothing, and the page says what has happened."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import expect_score
from tests.browser.checks import (
    button,
    expect_link,
    frames,
    press,
    server_away,
    type_code,
)
from tests.browser.slides import wait_until_fetched
from tests.oracles import describe_pegs


@pytest.fixture(autouse=True)
def _failed_requests_are_expected(errors):
    yield
    errors[:] = [error for error in errors if "Failed to load resource" not in error]


def test_a_question_that_waits_for_its_run_is_not_shown_with_another(visit):
    page, held = visit("/practice"), []
    page.route("**/api/run", lambda route: held.append(route))
    button(page, "Show me").click()
    with page.expect_request("**/api/run"):
        button(page, "Next").click()
    expect(page.locator(".quiz-question")).to_contain_text("2 of 10")
    expect(page.locator(".listing")).to_be_hidden()
    held.pop().fulfill(status=500)
    expect(page.locator(".replay-sentence")).to_contain_text("could not be loaded")
    page.route("**/api/run", lambda route: route.continue_())
    page.locator("[name=lang]").select_option("c")
    button(page, "Show me").click()
    expect(page.locator(".listing")).to_contain_text("int main")
    expect_link(page, "/hanoi/3/practice?seed=1&topics=start&lang=c&answers=x,x&question=2")


def test_an_editor_that_cannot_be_fetched_is_told_of(visit, page, errors):
    page.route("**/editor-*.js", lambda route: route.abort())
    with page.expect_event("pageerror"):
        visit("/exercises/factorial")
    expect(page.locator("#notice")).to_contain_text("Part of this page could not be loaded")
    errors[:] = [error for error in errors if "dynamically imported" not in error]


def test_a_score_that_failed_comes_by_itself_and_is_not_guessed_meanwhile(visit):
    page = visit("/hanoi/1/play")
    page.clock.install()
    is_failing = True
    page.route("**/path?*", lambda ask: ask.fulfill(status=500) if is_failing else ask.fallback())
    page.evaluate("Math.random = () => 0")
    page.keyboard.type("s13")
    expect(page.locator(".result")).to_contain_text("Solved!")
    expect(page.locator(".result")).not_to_contain_text("could be saved")
    is_failing = False
    page.clock.fast_forward(2000)
    expect_score(page, 1, 1, 0)
    expect(page.locator(".result")).to_contain_text("Perfect!")


def test_a_hint_that_failed_comes_at_the_next_press(visit):
    page = visit("/hanoi/3/play")
    page.route("**/path?*count=*", lambda route: route.fulfill(status=500), times=1)
    button(page, "Hint").click()
    expect(page.locator("#notice")).to_contain_text("status 500")
    button(page, "Hint").click()
    expect(page.locator(".reasons li")).to_have_count(3)


@pytest.mark.parametrize(("status", "words"), [(500, "status 500"), (413, "more than this server")])
def test_a_proxys_error_is_told_as_it_is_and_the_next_check_works(visit, status, words):
    page = visit("/check?discs=1&to=3")
    page.route("**/api/check*", lambda route: route.fulfill(status=status, body="<html>"), times=1)
    page.get_by_role("textbox", name="Your program’s output").fill("1 -> 3")
    for said in (words, "Optimal"):
        button(page, "Check").click()
        expect(page.get_by_role("status", name="Verdict")).to_contain_text(said)


def test_a_check_is_told_as_failed_when_every_request_fails(visit):
    page = visit("/check")
    page.route("**/*check*", lambda route: route.fulfill(status=500, body="<html>"))
    page.get_by_role("textbox", name="Your program’s output").fill("1 -> 3")
    button(page, "Check").click()
    expect(page.get_by_role("status", name="Verdict")).to_contain_text("status 500")


def test_a_check_is_made_after_the_server_has_been_away_for_minutes(visit):
    page = visit("/check?discs=1&to=3")
    page.clock.install()
    page.get_by_role("textbox", name="Your program’s output").fill("1 -> 3")
    with server_away(page):
        button(page, "Check").click()
        expect(page.locator("#notice")).to_contain_text("cannot be reached")
        with page.expect_event("requestfailed"):
            page.clock.fast_forward("03:00")
    expect(page.get_by_role("status", name="Verdict")).to_contain_text("Optimal")


@pytest.mark.parametrize(
    ("link", "name", "choice"),
    [
        ("/hanoi/4", "from", "2"),
        ("/hanoi/4/compare", "right", "task-stack"),
        ("/sierpinski/4", "watch", "levels"),
        ("/code", "lang", "c"),
        ("/hanoi/4/practice", "topics", "move"),
        ("/check", "discs", "4"),
    ],
)
def test_a_menu_goes_back_when_its_choice_fails(visit, link, name, choice):
    page = visit(link)
    page.route("**/*format=json*", lambda route: route.fulfill(status=500, body="<html>"))
    menu = page.locator(f"select[name={name}]")
    before = menu.input_value()
    menu.select_option(choice)
    expect(menu).to_have_value(before)


def test_a_choice_that_waits_for_the_server_is_dropped_once_the_student_types(visit):
    page = visit("/code")
    with server_away(page, "**/*format=json*"):
        page.get_by_role("combobox", name="Program").select_option("/gcd")
        expect(page.locator("#notice")).to_contain_text("keeps trying")
        type_code(page, "mine = 1")
        expect(page.locator("#notice")).not_to_contain_text("keeps trying")
    expect(page.locator(".cm-line")).to_have_text(["mine = 1"])


def test_code_that_is_run_while_the_server_is_away_runs_when_it_returns(visit):
    page = visit("/code")
    type_code(page, "def f(n):\n    return n\nf(7)\n")
    with server_away(page):
        button(page, "Run").click()
        expect(page.locator("#notice")).to_contain_text("cannot be reached")
    page.locator(".tree-box").get_by_role("button", name="f(7)").click()
    expect(frames(page)).to_have_text(["f(n=7)"])


def test_an_exercise_keeps_its_answer_when_the_server_is_away(visit):
    page = visit("/exercises/gcd")
    type_code(page, "def gcd(a, b): return 1")
    page.route("**/api/**", lambda route: route.abort())
    button(page, "Check").click()
    expect(page.locator(".exercise-result")).to_contain_text("Your answer is still here.")


def test_a_qr_code_that_was_asked_for_while_the_server_was_away_never_appears(visit):
    page = visit("/lesson")
    wait_until_fetched(page)
    with server_away(page):
        with page.expect_event("requestfailed"):
            press(page, "q")
        press(page, "Escape")
    press(page, "PageDown")
    page.wait_for_url("**step=2*")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_moves_are_made_while_the_server_is_away(visit):
    page = visit("/hanoi/3/play")
    with server_away(page):
        page.keyboard.type("1312")
        expect(page.locator(".board canvas")).to_have_accessible_name(
            describe_pegs([[3], [2], [1]])
        )
        expect(page.locator("#notice")).to_contain_text("cannot be reached")
    expect(page.locator(".score dd")).to_have_text(["2", "7", "5"])


def test_a_lecture_keeps_its_figure_or_says_that_it_is_missing(visit, page):
    def run_only_factorial_in_python(route):
        if "def factorial" in route.request.post_data:
            route.fallback()
        else:
            route.fulfill(status=500, body="<html>")

    page.route("**/api/run", run_only_factorial_in_python)
    visit("/basics/answers?step=5")
    menu, figure = page.get_by_label("Language"), page.locator(".lesson-figure:not([aria-busy])")
    menu.select_option("c")
    expect(menu).to_have_value("python")
    expect(figure).to_contain_text("def factorial")
    expect_link(page, "/basics/answers?step=5")
    page.get_by_role("link", name="Halving").click()
    expect(figure).to_contain_text("This figure could not be loaded.")


def test_praise_for_one_puzzle_does_not_stay_while_another_goes_unchecked(visit):
    page = visit("/check?discs=1&to=3")
    verdict, praise = page.get_by_role("status", name="Verdict"), page.get_by_text("to mend")
    page.get_by_role("textbox", name="Your program’s output").fill("1 -> 3")
    button(page, "Check").click()
    expect(praise).to_be_visible()
    page.route("**/api/check*", lambda _held: None)
    page.route("**/*example=*", lambda route: route.fulfill(status=500, body="<html>"))
    page.get_by_role("combobox", name="Discs").select_option("2")
    expect(verdict).to_contain_text("Checking")
    expect(praise).to_be_hidden()
    page.get_by_role("combobox", name="Example").select_option("right")
    expect(verdict).to_contain_text("Not checked")
    expect(praise).to_be_hidden()
