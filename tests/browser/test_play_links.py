"""A game outlasts a reload, Back and Forward, and changes to how it is shown."""

import random
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.board import drag, expect_pegs, expect_score
from tests.browser.checks import button, press, wait_for_tools
from tests.oracles import tower


def test_a_detour_is_counted_undone_redone_and_survives_a_reload(visit):
    page = visit("/hanoi/3/play")
    page.keyboard.type("1213")
    expect_score(page, 2, 7, 7)
    expect(page.locator(".sentence")).to_contain_text("a detour, no nearer")
    expect(page).to_have_url("/hanoi/3/play?position=231&trail=32")
    button(page, "Undo").click()
    page.reload()
    expect_pegs(page, [[3, 2], [1], []])
    button(page, "Redo").click()
    expect_pegs(page, [[3], [1], [2]])
    expect(button(page, "Redo")).to_be_disabled()
    page.keyboard.press("Control+z")
    expect_score(page, 1, 7, 7)
    button(page, "Restart").click()
    expect(page).to_have_url("/hanoi/3/play?rest=32")


def test_a_reload_keeps_moves_that_the_address_bar_has_not_yet_been_given(visit):
    page = visit("/hanoi/3/play")
    page.evaluate("() => { history.replaceState = () => {} }")
    page.keyboard.type("1213")
    page.reload(wait_until="commit")
    expect_score(page, 2, 7, 7)
    expect(page).to_have_url("/hanoi/3/play?position=231&trail=32")


def test_a_shuffle_keeps_the_goal_and_is_in_the_link(visit):
    page = visit(f"/hanoi/12/play?goal={'1' * 12}&position={'1' * 12}")
    button(page, "Shuffle").click()
    expect(page).to_have_url(re.compile("position="))
    link = parse_qs(urlsplit(page.url).query)
    assert link["goal"] == ["1" * 12]
    (position,) = link["position"]
    expect_pegs(page, [[d for d in range(12, 0, -1) if position[d - 1] == p] for p in "123"])


def test_a_random_walk_leaves_the_picture_and_the_link_in_agreement(visit):
    page = visit("/hanoi/3/play?speed=16")
    dice = random.Random(4)
    keys = [*"123" * 4, *"hg ", "ArrowLeft", "ArrowRight", "PageDown", "Home", "End", "Escape"]
    for _ in range(60):
        if dice.random() < 0.1:
            drag(page, dice.randint(1, 3), dice.randint(1, 3), dice.uniform(0.1, 0.9))
        else:
            page.keyboard.press(dice.choice(keys))
    page.keyboard.press("End")
    made = int(page.locator("[data-score=made]").inner_text())
    pegs = re.findall(r": (.*?)\.", page.locator(".board canvas").get_attribute("aria-label"))
    position = "".join(str(n) for disc in "123" for n, peg in enumerate(pegs, 1) if disc in peg)
    assert made > 0

    def agrees(url):
        link = {"position": ["111"], "trail": [""], **parse_qs(urlsplit(url).query)}
        return link["position"] == [position] and len(link["trail"][0]) == made

    page.wait_for_url(agrees)


def test_the_link_to_the_start_leaves_out_the_moves_made(visit):
    page = visit("/hanoi/3/play?position=332&goal=113&trail=3")
    button(page, "Share").click()
    page.locator("input[value=start]").check()
    link = page.get_by_role("dialog").get_by_role("textbox").first
    expect(link).to_have_value(re.compile(r"/hanoi/3/play\?position=331&goal=113$"))


def test_a_game_outlasts_another_size_and_a_visit_to_another_page(visit):
    page = visit("/hanoi/2/play")
    page.keyboard.type("12")
    button(page, "More discs").click()
    page.wait_for_url("**/3/play")
    button(page, "Fewer discs").click()
    page.wait_for_url("**/2/play?position=21&trail=3")
    wait_for_tools(visit("/hanoi/2/compare?lang=c"))
    page.get_by_role("link", name="Play").click()
    expect_pegs(page, [[2], [1], []])
    page.go_back()
    page.wait_for_url("**/compare?lang=c")
    expect_pegs(visit("/hanoi/2/play"), tower(2, 1))


def test_back_from_a_shuffled_game_leads_to_the_puzzle_before_it(visit):
    page = visit("/hanoi/12/play")
    press(page, "s", "PageDown")
    page.wait_for_url("**trail=*")
    page.go_back()
    expect_score(page, 0, 4095, 4095)
    expect(page).to_have_url("/hanoi/12/play")
    page.go_forward()
    expect(page.locator("[data-score=made]")).to_have_text("1")


def test_a_paused_replay_carries_on_with_the_students_own_game(visit):
    page = visit("/hanoi/1/play?position=3&trail=31&speed=0.25")
    button(page, "Replay").click()
    button(page, "Pause").click()
    page.locator("[name=speed]").select_option("16")
    page.locator("[data-action=finish]").click()
    expect(page.locator(".result")).to_contain_text("1 move could be saved")


def test_a_whole_game_of_twelve_discs_survives_a_reload(visit):
    page = visit("/hanoi/12/play?speed=4096&autoplay=1")
    page.wait_for_url(f"**position={'3' * 12}*")
    expect_score(visit(page.url), 4095, 4095, 0)


def test_renaming_the_pegs_keeps_the_hint_and_the_moves_to_redo(visit):
    page = visit("/hanoi/3/play")
    press(page, *"131232", "Home", "h")
    expect(page.locator(".reasons")).to_contain_text("must reach peg 3")
    page.locator("[name=pegs]").select_option("abc")
    expect(page.locator(".reasons")).to_contain_text("must reach peg C")
    watch = page.get_by_role("link", name="Watch", exact=True)
    expect(watch).to_have_attribute("href", "/hanoi/3?pegs=abc")
    button(page, "Redo").click()
    expect(page.locator("[data-score=made]")).to_have_text("1")


def test_a_game_from_tower_to_tower_is_the_puzzle_that_the_other_views_open(visit):
    page = visit("/hanoi/3/play?position=222&goal=111")
    watch = page.get_by_role("link", name="Watch")
    expect(watch).to_have_attribute("href", "/hanoi/3?from=2&to=1")
    button(page, "Start and goal").click()
    page.get_by_role("dialog").get_by_role("textbox").first.fill("333")
    press(page, "Enter")
    expect(watch).to_have_attribute("href", "/hanoi/3?from=3&to=1")
    expect(page).to_have_url("/hanoi/3/play?from=3&to=1")
    page.keyboard.type("31")
    expect_score(page, 1, 7, 6)
    watch.click()
    page.get_by_role("link", name="Play", exact=True).click()
    expect_pegs(page, [[1], [], [3, 2]])
