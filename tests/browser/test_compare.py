"""Stepping two listings together, with keys, clicks and the call tree."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    expect_towers,
    frames,
    marked,
    press,
)
from tests.browser.listings import call, cells, line


def test_the_first_to_reach_a_call_waits_for_the_other(visit):
    page = visit("/hanoi/2/compare")
    press(page, *["ArrowRight"] * 5)
    expect(marked(page)).to_have_text(["hanoi(n - 1, source, spare)", "n -= 1"])
    press(page, "ArrowRight", "ArrowRight")
    expect(page.locator("[data-pane=right] div:has(> dd > .changed)")).to_have_text(
        ["target2", "spare3"]
    )
    expect(marked(page).first).to_have_text("hanoi(n - 1, source, spare)")
    press(page, "ArrowRight", "ArrowRight")
    expect(frames(page)).to_have_text([call(1, 1, 2), call(2, 1, 3)])
    expect(cells(page)).to_have_text(["0", "1"])


def test_stepping_over_and_out_of_a_63_disc_call(visit):
    page = visit("/hanoi/64/compare")
    press(page, *"oooo")
    expect_towers(page, 64, 2**63 - 1)
    expect(frames(page)).to_have_text([call(64, 1, 3)])
    press(page, "Shift+O")
    expect_towers(page, 64, 0)
    expect(marked(page).first).to_have_text("hanoi(n - 1, source, spare)")
    page.get_by_label("Step by").select_option("call")
    press(page, "PageDown", "PageDown")
    expect(frames(page)).to_have_count(3)
    page.get_by_role("button", name="Out", exact=True).click()
    expect_towers(page, 64, 2**62 - 1)


def test_a_click_or_enter_runs_to_a_line(visit):
    page = visit("/hanoi/4/compare")
    line(page, "right", "n += 1").click()
    expect_towers(page, 4, 3)
    expect(marked(page).last).to_have_text("n += 1")
    line(page, "right", "stack = [FRESH]").click()
    expect(page.get_by_role("alert")).to_contain_text("No later step stops on line 2")
    line(page, "right", "else:").click()
    # It would go by itself within the time that `expect` waits.
    assert page.locator("#notice").text_content() == ""
    expect(marked(page).last).to_have_text("source, spare = spare, source")
    press(page, "Home")
    line(page, "left", "def hanoi").get_by_role("button").focus()
    press(page, "ArrowDown", "ArrowDown", "Enter")
    expect(marked(page).first).to_have_text("move(source, target)")


def test_the_tree_enters_a_call(visit):
    page = visit("/hanoi/64/compare?tree=1")
    page.get_by_role("button", name="hanoi(63, 2, 3)").click()
    expect_towers(page, 64, 2**63)
    expect(frames(page).first).to_have_text(call(63, 2, 3))


def test_thousands_of_moves_a_second(visit):
    page = visit("/hanoi/12/compare?by=move&speed=4096&autoplay=1")
    expect_towers(page, 12, 4095, timeout=30_000)
    expect(page.locator(".program-sentence[data-speaks]")).to_contain_text("Finished")


def test_a_sierpinski_base_case_is_a_visible_step(visit):
    page = visit("/sierpinski/0/compare?drawn=1&by=call")
    for a, b, c in ("AXZ", "XBY", "ZYC"):
        press(page, "ArrowRight")
        expect(frames(page).first).to_have_text(f"sierpinski(level=1, a={a}, b={b}, c={c})")
        expect(cells(page)).to_have_count(2)
        press(page, "ArrowRight")
    expect(page.locator("canvas.triangles")).to_have_accessible_name(
        "Sierpinski triangle of level 0: 1 of 1 triangle drawn."
    )


def test_going_back_from_the_end_of_a_long_run(visit):
    page = visit("/hanoi/64/compare")
    press(page, "End", "Shift+O", "Shift+O")
    expect(frames(page)).to_have_text([call(64, 1, 3)])
    expect_towers(page, 64, 2**64 - 1)
    press(page, "End", "Shift+U")
    expect_towers(page, 64, 0)


def test_a_hidden_listing_takes_no_clicks(visit):
    page = visit("/hanoi/2/compare?hide=right")
    press(page, *["PageDown"] * 4)
    expect(frames(page)).to_have_count(2)


def test_stepping_by_move_names_the_move(visit):
    page = visit("/hanoi/6/compare?by=move&move=31")
    press(page, "PageDown")
    expect(page.locator(".program-sentence[data-speaks]")).to_have_text(
        "Move 32 has taken disc 6 from peg 1 to peg 3."
    )


def test_the_tree_shows_base_cases(visit):
    page = visit("/sierpinski/0/compare?tree=1")
    page.get_by_role("button", name="sierpinski(1, X, B, Y)").click()
    expect(frames(page).first).to_have_text("sierpinski(level=1, a=X, b=B, c=Y)")


def test_the_tree_enters_a_call_whichever_side_makes_calls(visit):
    page = visit("/hanoi/4/compare?left=counting&right=recursive&tree=1")
    page.get_by_role("button", name="hanoi(3, 2, 3)").click()
    expect(frames(page).first).to_have_text(call(3, 2, 3))


@pytest.mark.parametrize("level", [8, 40])
def test_a_click_runs_to_a_base_case_however_deep_it_is(visit, level):
    page = visit(f"/sierpinski/{level}/compare")
    page.locator("[data-pane=left] [data-row='3']").click()
    expect(page).to_have_url(re.compile(rf"drawn={level + 1}&step="))
