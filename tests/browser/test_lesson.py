"""Going through a lecture, with a clicker or by answering its questions."""

import re

from playwright.sync_api import expect

from tests.browser.checks import frames
from tests.browser.slides import SLIDE, TOWERS, after_moves, headings, wait_until_fetched


def test_presses_are_kept_while_the_figures_are_on_their_way(page, visit):
    held = []
    page.route("**/lesson.json", lambda route: held.append(route))
    visit("/lesson")
    for key in ["PageDown"] * 32 + ["PageUp"] * 4:
        page.keyboard.press(key)
    expect(page.locator(f"{SLIDE} h2")).to_have_text("hanoi(2, 1, 2)")
    held[0].continue_()
    calls = ["hanoi(n=2, source=1, target=2)", "hanoi(n=3, source=1, target=3)"]
    expect(frames(page)).to_have_text(calls)


def test_every_step_survives_being_cut_short_without_a_server(page, context, visit):
    visit("/lesson?speed=4")
    wait_until_fetched(page)
    context.set_offline(True)
    for _ in headings(page)[2:]:
        page.keyboard.press("PageDown")
    expect(page.locator(TOWERS)).to_have_attribute("aria-label", after_moves(5, 31))


def test_back_from_a_chapter_lands_on_the_last_step_and_a_reload_stays(page, visit):
    visit("/lesson/other-peg")
    page.keyboard.press("PageUp")
    expect(page).to_have_url(re.compile(r"/lesson/plan\?step=9$"))
    expect(page).to_have_title("Second lecture: Think smaller · Recursion Lab")
    page.reload()
    expect(page.locator(f"{SLIDE} h2")).to_have_text("That is recursion")
    expect(page.locator(TOWERS)).to_have_attribute("aria-label", after_moves(4, 15))
    page.get_by_role("navigation", name="Lesson").get_by_role("link", name="Sierpinski").click()
    expect(page).to_have_url(re.compile(r"/lesson/sierpinski$"))


def test_full_screen_outlasts_a_chapter_and_f5_keeps_the_step(page, visit):
    visit("/lesson/puzzle?step=7")
    page.keyboard.press("f")
    page.wait_for_function("() => document.fullscreenElement")
    for key in ["PageDown", "PageDown", "F5"]:
        page.keyboard.press(key)
    expect(page.locator(f"{SLIDE} h2")).to_have_text("Then two")
    expect(page).to_have_url(re.compile(r"/lesson/plan\?present=1&step=2$"))
    assert page.evaluate("document.fullscreenElement !== null")


def test_a_student_predicts_and_hears_why(page, visit):
    visit("/lesson/puzzle?step=5&speed=16")
    page.get_by_role("button", name="A 5").click()
    expect(page.locator(f"{SLIDE} h2")).to_have_text("7 moves")
    expect(page.locator(".slide-remark:visible")).to_contain_text("Wrong. You chose 5. Clearing")
    expect(page.locator(TOWERS)).to_have_attribute("aria-label", after_moves(3, 7))
    visit(page.url)
    expect(page.locator(".slide-remark:visible")).to_contain_text("Wrong. You chose 5. Clearing")

    page.keyboard.press("PageUp")
    page.get_by_role("button", name="B 7").press("Enter")
    expect(page.locator(".slide-remark:visible")).to_have_text("✓ Right. You chose 7.")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
