import random
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.checks import button, press, wait_for_tools
from tests.oracles import describe_pegs, simulate, textbook_moves, tower

SOLUTION = [(source, target) for _, source, target in textbook_moves(3)]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def expect_pegs(page, pegs):
    expect(page.locator(".board canvas")).to_have_attribute("aria-label", describe_pegs(pegs))


def expect_score(page, made, fewest, left):
    expect(page.locator(".score dd")).to_have_text([f"{n:,}" for n in (made, fewest, left)])


def expect_perfect(page):
    expect_pegs(page, tower(3, 3))
    expect_score(page, 7, 7, 0)
    expect(page.locator(".sentence")).to_have_text("Solved in 7 moves, the fewest possible.")
    expect(page.get_by_text("Perfect!")).to_be_visible()


def on_peg(page, peg, down=0.3):
    box = page.locator(".board-peg").nth(peg - 1).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] * down


def drag(page, source, target, down=0.3):
    page.mouse.move(*on_peg(page, source, down))
    page.mouse.down()
    page.mouse.move(*on_peg(page, target, down), steps=3)
    page.mouse.up()


def touch(device, kind, *points):
    fingers = [{"x": x, "y": y} for x, y in points]
    device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_three_discs_by_dragging_with_a_mouse(visit):
    page = visit("/hanoi/3/play")
    for made, (source, target) in enumerate(SOLUTION, 1):
        drag(page, source, target)
        expect_pegs(page, simulate(tower(3, 1), SOLUTION[:made]))
    expect_perfect(page)
    button(page, "One more disc").click()
    expect(page).to_have_url("/hanoi/4/play")
    expect_pegs(page, tower(4, 1))


@pytest.mark.browser_context_args(**PHONE)
def test_three_discs_by_tapping(visit):
    page = visit("/hanoi/3/play")
    for move in SOLUTION:
        for peg in move:
            page.touchscreen.tap(*on_peg(page, peg, 0.7))
    expect_perfect(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.browser_context_args(**PHONE)
def test_three_discs_by_dragging_with_a_finger(visit):
    page = visit("/hanoi/3/play")
    device = page.context.new_cdp_session(page)
    touch(device, "touchStart", on_peg(page, 1))
    touch(device, "touchMove", on_peg(page, 2))
    touch(device, "touchCancel")
    expect(button(page, "Pick up from peg 1")).to_be_attached()
    expect_pegs(page, tower(3, 1))
    for source, target in SOLUTION:
        touch(device, "touchStart", on_peg(page, source))
        touch(device, "touchMove", on_peg(page, target))
        touch(device, "touchEnd")
    expect_perfect(page)


def test_three_discs_by_keyboard_alone(visit):
    page = visit("/hanoi/3/play")
    page.keyboard.type("".join(f"{source}{target}" for source, target in SOLUTION))
    expect_perfect(page)


def test_the_pegs_are_buttons_for_a_screen_reader(visit):
    page = visit("/hanoi/1/play")
    button(page, "Pick up from peg 1").press("Enter")
    expect(page.locator("#announcer")).to_have_text("Disc 1 can go to peg 2 or peg 3.")
    button(page, "Put disc 1 on peg 3").press("Space")
    expect_pegs(page, tower(1, 3))


def test_an_illegal_move_springs_back_with_its_rule(visit):
    page = visit("/hanoi/3/play?position=211")
    drag(page, 1, 2)
    expect(page.locator(".sentence")).to_contain_text("A disc never sits on a smaller one.")
    drag(page, 1, 3, down=0.82)
    expect(page.locator(".sentence")).to_contain_text("Disc 3 is under disc 2.")
    expect_pegs(page, [[3, 2], [1], []])
    expect_score(page, 0, 7, 7)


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


def test_a_start_and_goal_are_set_by_typing_and_by_pointing(visit):
    page = visit("/hanoi/3/play")
    button(page, "Start and goal").click()
    start = page.get_by_label("Start position")
    expect(start).to_have_value("111")
    start.fill("34")
    button(page, "Play this").click()
    expect(page.get_by_text("Type 3 pegs from 1 to 3")).to_be_visible()
    start.fill("333")
    button(page, "Play this").click()
    expect(page.get_by_text("The start and the goal are the same.")).to_be_visible()
    start.fill("3, 3, 1")
    expect(page.get_by_text("The start and the goal are the same.")).to_be_hidden()
    goal = page.get_by_role("img", name=re.compile("^Goal"))
    goal.click(position={"x": goal.bounding_box()["width"] * 0.83, "y": 10})
    button(page, "Play this").click()
    expect(page).to_have_url("/hanoi/3/play?position=331&goal=133")
    expect_pegs(page, [[3], [], [2, 1]])
    page.go_back()
    expect_pegs(page, tower(3, 1))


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


@pytest.mark.browser_context_args(viewport={"width": 320, "height": 400})
def test_an_embed_fits_a_small_frame(visit):
    page = visit("/hanoi/12/play?embed=1")
    drag(page, 1, 2)
    expect_score(page, 1, 4095, 4094)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(size) == [320, 400]


def test_the_link_to_the_start_leaves_out_the_moves_made(visit):
    page = visit("/hanoi/3/play?position=332&goal=113&trail=3")
    button(page, "Share").click()
    page.locator("input[value=start]").check()
    link = page.get_by_role("dialog").get_by_role("textbox").first
    expect(link).to_have_value(re.compile(r"/hanoi/3/play\?position=331&goal=113$"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fits_the_screen_and_axe_finds_nothing(visit, page, scheme):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    visit("/hanoi/12/play?hint=1")
    expect(page.locator(".reasons li")).to_have_count(12)
    assert page.evaluate("document.documentElement.scrollHeight") == 650
    assert Axe().run(page).generate_snapshot() == ""
    button(page, "Start and goal").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert Axe().run(page).generate_snapshot() == ""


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


def test_escape_puts_a_disc_back_before_it_ends_present_mode(visit):
    page = visit("/hanoi/3/play?present=1")
    wait_for_tools(page)
    page.evaluate("Element.prototype.requestFullscreen = undefined")
    press(page, "1", "Escape", "1", "3")
    expect(page).to_have_url("/hanoi/3/play?present=1&position=311&trail=2")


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


def test_the_controls_do_not_cover_the_board_on_a_phone_held_sideways(visit, page):
    page.set_viewport_size({"width": 740, "height": 340})
    visit("/hanoi/5/play")
    board, dock = (page.locator(each).bounding_box() for each in (".play-board", ".dock"))
    assert board["y"] + board["height"] <= min(340, dock["y"] + 1)
