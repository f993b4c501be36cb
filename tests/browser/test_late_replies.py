"""A reply that comes late never undoes what the student has done meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    button,
    expect_link,
    own,
    press,
    type_code,
)


def test_two_choices_both_hold_while_replies_are_slow(visit):
    page, held = visit("/hanoi/4"), []
    page.route("**/*format=json*", lambda route: route.fallback() if held else held.append(route))
    with page.expect_request("**/hanoi/5?*"):
        button(page, "More discs").click()
    page.locator("[name=from]").select_option("2")
    expect_link(page, "/hanoi/5?from=2")


def test_a_late_reply_does_not_close_a_pane_that_was_opened_meanwhile(visit):
    page, held = visit("/hanoi/4"), []
    page.route("**/*format=json*", lambda route: route.fallback() if held else held.append(route))
    with page.expect_request("**/hanoi/5?*"):
        button(page, "More discs").click()
    button(page, "Tree").click()
    expect_link(page, "/hanoi/4?tree=1")
    held[0].fallback()
    expect_link(page, "/hanoi/5?tree=1")


def test_steps_taken_during_the_wait_do_not_ask_for_the_scene_again(visit):
    page, held = visit("/hanoi/4"), []
    page.route("**/*format=json*", lambda route: held.append(route))
    with page.expect_request("**/hanoi/4?from=2*"):
        page.locator("[name=from]").select_option("2")
    button(page, "Step").click()
    expect_link(page, "/hanoi/4?move=1")
    held[0].fallback()
    expect_link(page, "/hanoi/4?from=2")


@pytest.mark.parametrize(
    "link", ["/sierpinski/9?drawn=0", "/hanoi/9/play?graph=large", "/hanoi/9/compare?tree=1"]
)
def test_playing_during_the_wait_does_not_ask_for_the_scene_again(visit, link):
    page, held = visit(f"{link}&autoplay=1&speed=4"), []
    page.route("**/*format=json*", lambda route: held.append(route))
    with page.expect_request(re.compile("format=json")):
        page.locator(".size [value='1']").click()
    asked_at = page.url
    page.wait_for_url(lambda url: url != asked_at)
    held[0].fallback()
    page.wait_for_url(re.compile(r"/10\b"))


def test_topics_and_language_hold_while_a_larger_round_is_on_its_way(visit):
    page, held = visit("/hanoi/4/practice"), []
    page.route("**/*format=json*", lambda route: held.append(route))
    page.locator("[name=topics]").select_option("move")
    with page.expect_request("**/hanoi/5/practice?*"):
        button(page, "More discs").click()
    page.locator("[name=lang]").select_option("c")
    page.route("**/*lang=c*", lambda route: route.continue_())
    held[-1].continue_()
    expect_link(page, "/hanoi/5/practice?seed=1&topics=move&lang=c")


def test_a_late_example_does_not_replace_what_was_typed(visit):
    page = visit("/code/power")
    page.route("**/*format=json*", lambda _: None)
    with page.expect_request("**/code/gcd?*"):
        page.locator("[name=program]").select_option("/gcd")
    with page.expect_event("requestfailed", lambda request: "/code/gcd" in request.url):
        type_code(page, "print(1)")
    expect(page.get_by_role("textbox", name="Code")).to_have_text("print(1)")


def test_a_late_example_does_not_replace_a_program_that_was_chosen_after_it(visit):
    page = visit("/code/power")
    page.route("**/*format=json*", lambda _: None)
    with page.expect_request("**/code/gcd?*"):
        page.locator("[name=program]").select_option("/gcd")
    with page.expect_event("requestfailed", lambda ask: "/code/gcd" in ask.url, timeout=5000):
        page.locator("[name=program]").select_option(label="Write your own…")
    expect(page.locator("[name=program]")).to_have_value("mine")


@pytest.mark.parametrize(
    ("link", "later"),
    [("/lesson", "step=2"), ("/hanoi/4/practice", "answers=x"), ("/hanoi/3/play", "trail=2")],
)
def test_a_qr_code_that_comes_late_does_not_cover_a_later_step(visit, link, later):
    page, held = visit(link), []
    page.route("**/api/share*", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/share*"):
        press(page, "q")
    press(page, "PageDown")
    page.wait_for_url(f"**{later}*")
    held[0].fallback()
    expect(page.locator(".share-code img")).to_have_attribute("src", re.compile("."))
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_an_example_that_is_still_on_its_way_does_not_replace_a_paste(visit):
    page = visit("/check")
    page.route("**/*format=json*", lambda _held: None)
    with page.expect_request("**/*example=right*"):
        button(page, "A right program").click()
    with page.expect_event("requestfailed"):
        page.get_by_role("textbox", name="Your program’s output").fill("1 -> 3")
    expect(page.locator("#notice")).to_be_empty()


def test_back_drops_a_check_that_is_still_on_its_way(visit):
    page = visit("/check?example=right")
    page.get_by_role("combobox", name="Example").select_option("detour")
    page.wait_for_url("**example=detour*")
    page.route("**/api/check*", lambda _held: None)
    page.get_by_role("textbox", name="Your program’s output").fill("1 -> 3")
    with page.expect_request("**/api/check*"):
        page.get_by_role("combobox", name="Discs").select_option("4")
    with page.expect_event("requestfailed", lambda request: "/api/check" in request.url):
        page.go_back()
    expect(page.get_by_role("status", name="Verdict")).to_contain_text("Optimal")


def test_a_wait_for_the_end_is_told_of_and_brings_the_steps_before_it_too(visit):
    page, held = visit(own("while True:\n    pass")), []

    def hold_the_end(route):
        is_near_end = int(route.request.post_data_json["start"]) > 900_000
        held.append(route) if is_near_end else route.fallback()

    page.route("**/api/run", hold_the_end)
    sentence, counter = page.locator(".dock .sentence"), page.locator("[name=counter]")
    expect(counter).to_have_value("0")
    press(page, "End")
    expect(sentence).to_have_text("Waiting for the server to work out that step…")
    held[0].fallback()
    expect(counter).to_have_value("1,000,000")
    expect(sentence).not_to_contain_text("Waiting")
    press(page, "ArrowLeft")
    expect(counter).to_have_value("999,999")
