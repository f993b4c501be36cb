"""Hints and the solver's moves, which are remembered as help."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.board import SOLUTION, expect_pegs, expect_score
from tests.browser.checks import button
from tests.oracles import simulate, tower


def test_a_hint_gives_its_reasons_and_lasts_for_one_move(visit):
    page = visit("/hanoi/4/play")
    button(page, "Hint").click()
    expect(page.locator(".sentence")).to_have_text(
        "Disc 4 must reach peg 3, so discs 1 to 3 must first go to peg 2. "
        "Start with disc 1 from peg 1 to peg 2."
    )
    expect(page).to_have_url("/hanoi/4/play?hinted=1&hint=1")
    page.reload()
    expect(page.locator(".reasons li")).to_have_count(4)
    page.keyboard.type("12")
    expect(page.locator(".reasons")).to_be_hidden()


def test_finish_for_me_moves_the_largest_disc_twice(visit):
    page = visit("/hanoi/3/play?position=331&goal=113&speed=16")
    button(page, "Finish for me").click()
    expect(page.locator(".sentence")).to_have_text("Solved in 5 moves, the fewest possible.")
    expect_pegs(page, [[2, 1], [], [3]])
    expect(page.get_by_text("That is the way")).to_be_visible()


def test_twelve_discs_finish_by_themselves(visit):
    page = visit("/hanoi/12/play?autoplay=1&speed=64")
    expect_score(page, 4095, 4095, 0)


def test_a_clicker_makes_the_best_moves_and_loses_no_press(visit):
    page = visit("/hanoi/3/play")
    for key in ["PageDown"] * 5 + ["PageUp"]:
        page.keyboard.press(key)
    expect_pegs(page, simulate(tower(3, 1), SOLUTION[:4]))


def test_a_long_hint_counts_the_reasons_out_of_sight(visit):
    page = visit("/hanoi/12/play?hint=1")
    covered = page.locator(".reasons li:last-child .covered")
    expect(covered).to_have_text(re.compile(r"[2-9] more reasons"))
    page.locator(".reasons").evaluate("(list) => list.scrollTop = list.scrollHeight")
    expect(covered).to_be_hidden()


def test_help_is_remembered_after_a_reload(visit):
    page = visit("/hanoi/2/play?speed=16")
    page.keyboard.press("ArrowRight")
    expect_pegs(page, tower(2, 1))
    button(page, "Finish for me").click()
    page.wait_for_url("**position=33*")
    expect(visit(page.url).locator(".result")).to_contain_text("You had help")


def test_a_hint_that_was_put_away_counts_as_help_after_a_reload(visit):
    page = visit("/hanoi/1/play?hint=1")
    expect(page.locator(".reasons")).to_be_visible()
    page.keyboard.press("h")
    page.wait_for_url("**/play?hinted=1")
    visit(page.url).keyboard.type("13")
    expect(page.locator(".result")).to_contain_text("You had help")


@pytest.mark.parametrize(
    ("query", "keys", "result"),
    [
        ("position=21&trail=3&hinted=1", "1323", "You had help"),
        ("position=21&trail=3&helped=1", "1323", "You had help"),
        ("rest=3&helped=1&hinted=1", "121323", "You had help"),
        ("rest=3&helped=1", "121323", "Perfect!"),
    ],
)
def test_a_link_says_whether_the_rest_of_its_game_is_helped(visit, query, keys, result):
    page = visit(f"/hanoi/2/play?{query}")
    page.keyboard.type(keys)
    expect(page.locator(".result")).to_contain_text(result)


def test_a_hint_before_the_first_move_outlasts_a_look_at_other_discs(visit):
    page = visit("/hanoi/1/play?hint=1")
    expect(page.locator(".reasons")).to_be_visible()
    for change, fewest in (("1", 3), ("-1", 1)):
        page.locator(f".size button[value='{change}']").click()
        expect_score(page, 0, fewest, fewest)
    page.keyboard.type("13")
    expect(page.locator(".result")).to_contain_text("You had help")
