import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_link, expect_towers, frames, press, resize


def test_source_and_target_can_be_chosen(visit):
    page = visit("/hanoi/3?move=2")
    page.locator("[name=to]").select_option("2")
    expect_towers(page, 3, 2, 1, 2)
    page.locator("[name=from]").select_option("2")
    expect_link(page, "/hanoi/3?move=2&from=2&to=1")
    expect_towers(page, 3, 2, 2, 1)
    expect(page.get_by_role("link", name="txt")).to_have_attribute(
        "href", "/hanoi/3/moves.txt?from=2&to=1"
    )


def test_the_move_list_follows_and_leads(visit):
    page = visit("/hanoi/12?move=1023")
    expect(page.locator(".move-list [aria-current]")).to_have_text("1,024111 → 2")
    page.get_by_title("Make move 1,026 the next one").click()
    expect_towers(page, 12, 1025)
    expect(page.locator(".move-list [aria-current]")).to_contain_text("1,026")


def test_the_plan_is_three_steps_and_unfolds(visit):
    page = visit("/hanoi/5?open=1")
    expect(page.locator(".plan-steps li")).to_contain_text(
        ["Move 4 discs to peg 2", "Move disc 5 to peg 3", "Move 4 discs to peg 3"]
    )
    expect(page.locator(".sentence")).to_contain_text("from peg 1 to peg 2, with peg 3 holding")
    for made in (15, 16):
        press(page, "PageDown")
        expect_towers(page, 5, made)
    page.get_by_role("button", name="Unfold one level").click()
    press(page, "PageDown")
    expect_link(page, "/hanoi/5?move=23&open=2")
    expect(page.locator(".plan-steps [aria-current]")).to_contain_text("Move disc 4 to peg 3")
    press(page, "o", "o", "PageDown")
    expect_link(page, "/hanoi/5?move=24")


def test_64_discs_take_three_steps(visit):
    page = visit("/hanoi/64")
    expect(page.locator(".run-time")).to_contain_text("585 billion years")
    page.get_by_label("Levels unfolded").select_option("1")
    press(page, *["PageDown"] * 3)
    expect_towers(page, 64, 2**64 - 1)


def test_the_call_tree_jumps_to_a_call(visit):
    page = visit("/hanoi/5")
    press(page, "t")
    page.get_by_role("button", name="hanoi(4, 2, 3)").click()
    expect_link(page, "/hanoi/5?move=16&tree=1")
    expect(page.locator(".tree-box").get_by_role("button", name="hanoi(")).to_have_count(31)


@pytest.mark.browser_context_args(device_scale_factor=2.5)
def test_the_canvas_has_a_pixel_for_each_of_the_screens(visit):
    towers = visit("/hanoi/3").locator("canvas.towers")
    assert towers.evaluate("(canvas) => canvas.width / canvas.clientWidth") == pytest.approx(
        2.5, 0.01
    )


@pytest.mark.parametrize("link", ["/hanoi/6?move=29", "/hanoi/9?move=200", "/hanoi/64?move=5"])
def test_a_plan_that_is_cut_keeps_its_three_steps_and_says_so(visit, link):
    page = visit(link)
    resize(page, 390, 700)
    discs = int(page.locator("#size").input_value())
    rows = page.locator(".plan-steps li")
    expect(rows).to_contain_text(
        [f"Move {discs - 1} discs to peg 2", "left out", f"Move disc {discs} to peg 3", "to peg 3"]
    )
    expect(rows.locator("[aria-current]")).to_have_count(1)


@pytest.mark.parametrize(
    ("height", "move", "words"),
    [(768, 5, "disc 2 to peg 2"), (650, 5, "disc 2 to peg 2"), (544, 14, "disc 1 to peg 3")],
)
def test_the_plans_next_move_is_in_sight_above_the_tree(visit, height, move, words):
    page = visit(f"/hanoi/4?tree=1&move={move}")
    resize(page, 1366, height)
    highlighted = page.locator(".plan-steps [aria-current]")
    expect(highlighted).to_contain_text(f"Move {words}2 levels down")
    expect(highlighted).to_be_in_viewport(ratio=0.9)


def test_pegs_can_be_lettered_and_other_views_keep_the_puzzle(visit):
    page = visit("/hanoi/5?from=2&to=1")
    page.get_by_label("Pegs").select_option("abc")
    expect(page.locator(".plan-goal")).to_have_text("To move 5 discs from peg B to peg A:")
    page.get_by_role("link", name="Side by side").click()
    expect(frames(page)).to_have_text(["hanoi(n=5, source=2, target=1)"])
    expect(page.locator("[name=from] option")).to_have_text(["A = 1", "B = 2", "C = 3"])


def test_home_plays_code_stack_and_towers_and_has_three_ways_in(visit):
    page = visit("/")
    expect(frames(page)).to_have_count(2, timeout=30_000)
    links = page.locator("main a").evaluate_all("(links) => links.map((link) => link.pathname)")
    assert links == ["/code/hanoi", "/basics", "/code", "/teach"]


@pytest.mark.browser_context_args(has_touch=True)
def test_a_swipe_scrolls_the_move_list(visit):
    page = visit("/hanoi/8")
    box, finger = page.locator(".move-list").bounding_box(), page.context.new_cdp_session(page)
    for kind, rows in (("touchStart", 8), ("touchMove", 6), ("touchMove", 2), ("touchEnd", None)):
        points = [{"x": box["x"] + 20, "y": box["y"] + 30 * rows}] if rows else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator(".move-number").first).to_have_text("7")
    expect_link(page, "/hanoi/8")


def test_a_move_list_that_shows_every_move_leaves_a_swipe_to_the_page(visit):
    expect(visit("/hanoi/2").locator(".move-list")).to_have_css("touch-action", "auto")


@pytest.mark.parametrize(
    ("place", "call"),
    [
        ("open=1&move=8", "hanoi(3, 2, 3)"),
        ("open=1&move=7", "hanoi(4, 1, 3)"),
        ("move=8", "hanoi(1, 2, 3)"),
    ],
)
def test_the_tree_runs_the_call_that_the_plan_is_at(visit, place, call):
    page = visit(f"/hanoi/4?tree=1&{place}")
    expect(page.locator(".tree-call[data-state=running] > title")).to_have_text(f"{call}: running")


def test_the_header_keeps_the_language_of_a_trace_table(visit):
    page = visit("/hanoi/2/trace?lang=c")
    page.get_by_role("link", name="Side by side").click()
    page.wait_for_url("**/hanoi/2/compare?lang=c")
