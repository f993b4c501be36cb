import pytest
from playwright.sync_api import expect

from tests.browser.checks import button, frames, type_code

WRONG = "def gcd(a, b):\n    if b == 0:\n        return a + 1\n    return gcd(b, a % b)\n"
DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_a_draft_survives_a_reload_and_its_failure_opens_the_debugger(visit):
    page = visit("/exercises/gcd")
    type_code(page, WRONG)
    page.reload()
    button(page, "Check").click()
    expect(page.locator(".exercise-result")).to_contain_text("but it should give")
    page.get_by_role("link", name="Watch it go wrong").click()
    expect(frames(page).first).to_contain_text("b=0")
    expect(page.locator(".code-run .frame").last).to_have_text("The program")


@pytest.mark.parametrize("script", ["", DENY_STORAGE], ids=["stored", "denied"])
def test_hints_come_one_at_a_time_and_a_right_answer_passes(page, visit, script):
    page.add_init_script(script)
    visit("/exercises/gcd")
    button(page, "Give me a hint").click()
    expect(page.locator(".exercise-hints li:visible")).to_have_count(1)
    type_code(page, WRONG.replace(" + 1", ""))
    button(page, "Check").click()
    expect(page.locator("[data-next]")).to_be_visible()


def test_a_fix_that_is_made_in_the_debugger_goes_back_to_the_exercise(visit):
    page = visit("/exercises/gcd")
    type_code(page, f"{WRONG}print(gcd(4, 6))")
    button(page, "Check").click()
    page.get_by_role("link", name="Watch it go wrong").click()
    expect(page.get_by_role("link", name="Back to the exercise")).to_be_visible()
    type_code(page, f"{WRONG}# print(gcd(4, 6))".replace(" + 1", ""))
    page.get_by_role("link", name="Use this as my answer").click()
    button(page, "Check").click()
    expect(page.locator("[data-next]")).to_be_visible()
    expect(page.locator(".exercise-editor .cm-line").last).to_have_text("print(gcd(4, 6))")


def test_an_embedded_exercise_keeps_its_task(visit):
    expect(visit("/exercises/gcd?embed=1").get_by_role("heading", level=1)).to_be_visible()


def test_an_answer_outlasts_another_tab_and_starting_again(visit, context):
    page, other = visit("/exercises/gcd"), context.new_page()
    other.goto("/exercises/gcd")
    type_code(other, "theirs = 1")
    expect(other.locator(".cm-line")).to_have_text(["theirs = 1"])
    other.close()
    type_code(page, "mine = 1")
    button(page, "Start again").click()
    page.reload()
    expect(page.locator(".cm-line").first).to_contain_text("def gcd")
    for answer in ("theirs = 1", "mine = 1"):
        page.get_by_role("combobox", name="Other answers").select_option(answer)
        expect(page.locator(".cm-line")).to_have_text([answer])


def test_a_reload_keeps_the_language_when_another_tab_has_changed_its_own(visit, context):
    page, other = visit("/exercises/gcd"), context.new_page()
    type_code(page, "mine = 1")
    expect(page.locator(".cm-line")).to_have_text(["mine = 1"])
    other.goto("/exercises/power")
    other.get_by_role("combobox", name="Language").select_option("c")
    other.wait_for_url("**lang=c")
    other.close()
    page.reload()
    expect(page.locator(".cm-line")).to_have_text(["mine = 1"])
