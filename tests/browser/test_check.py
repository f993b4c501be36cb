import os
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.checks import expect_link
from tests.oracles import describe_pegs, textbook_moves, tower
from tests.printed_forms import FORMS
from webapp.examples import examples
from webapp.limits import MAX_CHECK_BYTES

HOMEWORK = "/check?discs=3&to=c"
RIGHT = FORMS["sentence"].print(list(textbook_moves(3)), 3)
WRONG = "My output\nA -> C\nA -> C\nB -> C\nA -> C\nB -> C\nB -> C\nA -> C"


def output(page):
    return page.get_by_role("textbox", name="Your program’s output")


def submit(page, text):
    output(page).fill(text)
    page.get_by_role("button", name="Check", exact=True).click()


def verdict(page):
    return page.get_by_role("status", name="Verdict")


def expect_towers(page, pegs):
    expect(page.locator(".towers")).to_have_attribute("aria-label", describe_pegs(pegs))


def test_an_illegal_move_is_marked_explained_and_played(visit):
    page = visit(HOMEWORK)
    submit(page, WRONG)
    expect(verdict(page)).to_contain_text("Move 2, on line 3, puts disc 2 on the smaller disc 1")
    expect(page.locator(".offending")).to_have_text("3A -> Cillegal")
    advice = page.get_by_role("region", name="What to look at")
    expect(advice).to_contain_text("A disc may never go on a smaller one.")
    expect(advice).to_contain_text("the right program moves disc 2 from peg A to peg B")
    expect(advice.locator(".lit code")).to_have_text("hanoi(n - 1, source, spare)")

    expect_towers(page, [[3], [], [1, 2]])
    page.keyboard.press("Home")
    expect_towers(page, tower(3, 1))
    page.keyboard.press("ArrowRight")
    expect_towers(page, [[3, 2], [], [1]])
    advice.get_by_role("link").click()
    page.wait_for_url("**/hanoi/3/compare?move=1*")


def test_a_guessed_puzzle_is_asked_about_before_it_is_praised(visit):
    page = visit("/check")
    submit(page, RIGHT)
    expect(verdict(page)).to_contain_text("How many discs")
    page.get_by_role("combobox", name="Discs").select_option("3")
    expect(verdict(page)).to_contain_text("Which peg should the tower end on?")
    goal = page.get_by_role("combobox", name="Goal")
    goal.select_option("B")
    expect(verdict(page)).to_contain_text("On the wrong peg")
    goal.select_option("C")
    expect(verdict(page)).to_contain_text("Optimal")
    submit(page, "Discs: 4\n" + FORMS["sentence"].print(list(textbook_moves(4)), 4))
    expect(verdict(page)).to_contain_text("take 4 discs")


def test_a_paste_over_an_example_is_kept(visit):
    page = visit("/check?example=base-case")
    output(page).fill(RIGHT)
    page.get_by_role("combobox", name="Discs").select_option("3")
    expect(verdict(page)).to_contain_text("take 3 discs")
    expect(output(page)).to_have_value(RIGHT)


def test_typing_into_examples_sets_the_students_paste_aside(visit):
    page = visit(HOMEWORK)
    earlier = page.get_by_role("combobox", name="Your earlier outputs")
    output(page).fill(WRONG)
    expect(earlier).to_be_hidden()
    edited = []
    for example in ("right", "base-case"):
        page.get_by_role("combobox", name="Example").select_option(example)
        page.wait_for_url(f"**example={example}*")
        output(page).press_sequentially("ab")
        edited.append(output(page).input_value())
    page.reload()
    expect(output(page)).to_have_value(edited[1])
    earlier.select_option(label="My output (8 lines)")
    expect(output(page)).to_have_value(WRONG)
    expect(earlier.locator("option:not([hidden])")).to_have_count(2)
    earlier.select_option(index=2)
    expect(output(page)).to_have_value(edited[0])


def test_source_code_goes_to_the_code_page(visit):
    page = visit("/check")
    submit(page, examples()["hanoi"].code("python", {"n": "2", "from": "1", "to": "3"}))
    page.locator("[data-run-code]").click()
    expect(page.locator(".code-run .listing")).to_contain_text("hanoi(2, 1, 3)")


def test_a_link_sets_the_homework(visit):
    page = visit("/check?discs=4")
    submit(page, RIGHT)
    expect(verdict(page)).to_contain_text("Unfinished")


def test_moves_that_outrun_the_right_program_are_not_drawn_as_its_calls(visit):
    page = visit("/check?discs=1&to=c")
    submit(page, "A -> B\nB -> C")
    expect(page.locator(".dock")).to_contain_text("of 2")
    expect(page.get_by_text("a bar is a call")).to_be_hidden()


def test_an_example_has_a_link_of_its_own(visit):
    page = visit("/check")
    page.get_by_role("button", name="A silent base case").click()
    page.wait_for_url("**/check?example=base-case")
    page.reload()
    expect(page.get_by_role("heading", name="The base case is missing its move")).to_be_visible()


def test_a_dropped_file_is_sent_as_bytes(visit):
    page = visit(HOMEWORK)
    drag = page.evaluate_handle(
        """(bytes) => {
          const drag = new DataTransfer();
          drag.items.add(new File([new Uint8Array(bytes)], "out.txt"));
          return drag;
        }""",
        list(RIGHT.encode("utf-16")),
    )
    page.dispatch_event("main", "drop", {"dataTransfer": drag})
    expect(verdict(page)).to_contain_text("Optimal")


def test_a_file_past_the_limit_is_refused(visit, tmp_path):
    (tmp_path / "huge.txt").write_text(RIGHT.ljust(MAX_CHECK_BYTES + 1))
    page = visit("/check")
    page.locator("[type=file]").set_input_files(tmp_path / "huge.txt")
    expect(verdict(page)).to_contain_text("over the limit of 10 MB")


def test_markup_stays_text(visit):
    page = visit("/check")
    markup = "<img src=x onerror=alert()>"
    submit(page, f"<b>A</b> to <b>C</b>\n{markup}\n<b>A</b> to <b>C</b>\n<b>B</b> to <b>C</b>")
    expect(verdict(page)).to_contain_text(markup)
    expect(page.locator(".offending code")).to_have_text(markup)
    expect(page.locator(".check-lines, .check-verdict").locator("img, code b")).to_have_count(0)


@pytest.mark.parametrize(
    ("link", "scheme", "width"),
    [
        ("/check", "light", 1280),
        ("/check?example=second-call", "light", 1280),
        ("/check?example=second-call", "dark", 1280),
        ("/check?example=right", "dark", 360),
    ],
)
def test_the_page_fits_and_is_accessible(page, visit, link, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 650})
    visit(link)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert width < 900 or page.evaluate("document.documentElement.scrollHeight") == 650
    assert Axe().run(page).response["violations"] == []


def test_a_phone_shows_the_diagnosis_above_the_dock(page, visit):
    page.set_viewport_size({"width": 390, "height": 844})
    visit(HOMEWORK)
    submit(page, WRONG)
    gist = verdict(page).get_by_text("Arguments exchanged in the first call")
    expect(gist).to_contain_text("A disc may never go on a smaller one.")
    expect(gist).to_be_in_viewport(ratio=1)
    box = gist.bounding_box()
    assert box["y"] + box["height"] < page.locator(".dock").bounding_box()["y"]


def test_the_last_move_stays_in_view_when_the_list_shrinks(page, visit):
    page.set_viewport_size({"width": 1366, "height": 1000})
    visit("/check?example=spanish")
    page.set_viewport_size({"width": 1366, "height": 600})
    expect(page.locator(".check-lines li").last).to_be_in_viewport(ratio=0.9)


def test_a_tick_is_only_for_a_right_program(visit):
    page = visit(HOMEWORK)
    submit(page, RIGHT)
    expect(page.locator(".check-right .icon-tick")).to_be_visible()
    submit(page, WRONG)
    expect(page.locator(".check-right .icon-step")).to_be_visible()
    expect(page.locator(".check-right .icon-tick")).to_be_hidden()


def test_a_crash_points_to_the_base_case(visit):
    page = visit("/check")
    submit(page, RIGHT + "\nRecursionError: maximum recursion depth exceeded")
    expect(verdict(page)).to_contain_text("Your program crashed")
    expect(page.locator(".check-advice .lit")).to_contain_text(["if n == 1"])


def test_share_keeps_an_examples_move_and_says_that_a_paste_is_left_out(visit):
    page = visit("/check?example=right&lang=c&move=2")
    expect(page.locator(".check-advice .listing")).to_contain_text("void hanoi")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(re.compile("&lang=c&move=2$"))
    page.keyboard.press("Escape")
    submit(page, WRONG)
    expect(verdict(page)).to_contain_text("Illegal")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("dialog")).to_contain_text("without the output that you pasted")


def test_a_paste_and_its_verdict_outlast_a_reload_leaving_and_an_example(visit):
    page = visit(HOMEWORK)
    submit(page, WRONG)

    def expect_kept():
        expect(verdict(page)).to_contain_text("Move 2, on line 3")
        expect(output(page)).to_have_value(WRONG)

    expect_kept()
    page.reload()
    expect_kept()
    page.get_by_role("link", name="Watch it done").click()
    page.wait_for_url("**/compare?*")
    page.go_back()
    expect_kept()
    page.get_by_role("combobox", name="Example").select_option("right")
    expect(verdict(page)).to_contain_text("Optimal")
    page.go_back()
    expect_kept()


def test_a_new_paste_ends_the_last_verdict_and_correction_even_after_a_reload(visit):
    page = visit("/check?example=right")
    page.get_by_role("button", name="Check", exact=True).click()
    expect(verdict(page)).to_contain_text("Optimal")
    output(page).fill(WRONG)
    expect(verdict(page)).not_to_contain_text("Optimal")
    page.reload()
    expect(output(page)).to_have_value(WRONG)
    page.get_by_role("combobox", name="Discs").select_option("4")
    page.wait_for_url("**discs=4")
    page.reload()
    expect(verdict(page)).to_contain_text("Illegal")
    output(page).fill(RIGHT)
    expect_link(page, "/check")


def test_a_file_outlasts_a_reload_unless_the_page_says_that_it_is_too_large(visit):
    page = visit(HOMEWORK)

    def open_file(data):
        file = {"name": "out.txt", "mimeType": "text/plain", "buffer": data}
        page.locator("[type=file]").set_input_files(file)

    open_file(RIGHT.encode("utf-16"))
    expect(verdict(page)).to_contain_text("Optimal")
    page.reload()
    expect(verdict(page)).to_contain_text("Optimal")
    open_file(b" " * 1_000_001)
    expect(page.get_by_text("too large to keep")).to_be_visible()
    expect(output(visit(HOMEWORK))).to_have_attribute("placeholder", re.compile("^Paste"))


def test_a_file_that_has_changed_since_it_was_opened_is_asked_for_again(visit, tmp_path):
    page, file = visit(HOMEWORK), tmp_path / "out.txt"
    file.write_text(WRONG)
    os.utime(file, (1e9, 1e9))
    page.locator("[type=file]").set_input_files(file)
    expect(verdict(page)).to_contain_text("Illegal")
    file.write_text(RIGHT)
    page.get_by_role("button", name="Check", exact=True).click()
    expect(verdict(page)).to_contain_text("The file has changed since it was opened")
    page.locator("[type=file]").set_input_files(file)
    expect(verdict(page)).to_contain_text("Optimal")


def test_typed_moves_and_a_file_set_each_other_aside(visit):
    page = visit(HOMEWORK)
    output(page).fill(WRONG)
    file = {"name": "out.txt", "mimeType": "text/plain", "buffer": RIGHT.encode()}
    page.locator("[type=file]").set_input_files(file)
    expect(verdict(page)).to_contain_text("Optimal")
    output(page).press("x")
    earlier = page.get_by_role("combobox", name="Your earlier outputs")
    expect(earlier.locator("option:not([hidden])")).to_have_text(["out.txt", "My output (8 lines)"])


def test_watching_it_done_keeps_the_language(visit):
    page = visit("/check?example=first-call&lang=c")
    page.get_by_role("link", name="Watch it done").click()
    expect(page.locator("[data-pane=left] .listing")).to_contain_text("void hanoi")


@pytest.mark.parametrize("width", [901, 1024])
def test_the_examples_menu_has_its_whole_width(page, visit, width):
    page.set_viewport_size({"width": width, "height": 768})
    header = visit("/check").locator(".check-input > header")
    box, menu = header.bounding_box(), header.locator("select").bounding_box()
    assert menu["width"] == 100
    assert menu["x"] + menu["width"] <= box["x"] + box["width"]


def test_a_correction_ends_with_its_paste_after_back_and_a_reload(visit):
    page = visit("/check")
    output(page).fill(RIGHT)
    for discs, said in (("4", "Unfinished"), ("3", "Which peg")):
        page.get_by_role("combobox", name="Discs").select_option(discs)
        expect(verdict(page)).to_contain_text(said)
    page.go_back()
    expect(verdict(page)).to_contain_text("Unfinished")
    page.reload()
    expect(verdict(page)).to_contain_text("Unfinished")
    output(page).fill(WRONG)
    expect_link(page, "/check")


def test_a_phone_shows_the_menu_that_the_verdict_asks_about(page, visit):
    page.set_viewport_size({"width": 390, "height": 844})
    submit(visit("/check"), RIGHT)
    expect(verdict(page)).to_contain_text("How many discs")
    menu = page.get_by_role("combobox", name="Discs")
    expect(menu).to_be_in_viewport(ratio=1)
    box = menu.bounding_box()
    assert box["y"] + box["height"] < page.locator(".dock").bounding_box()["y"]
