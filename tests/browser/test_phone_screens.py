"""On a phone, what a step or a question is about is in sight without scrolling."""

import re

import pytest
from playwright.sync_api import expect

USUAL = 390, 700
MARKED, TOP_FRAME = ".listing [aria-current]", ".frames > :first-child"
# Both ends of everything that the selector finds are on the screen, with nothing over them.
IN_SIGHT = """(selector) => {
  const nodes = [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  return nodes.length && nodes.every((node) => {
    const { x, width, top, bottom } = node.getBoundingClientRect();
    const holder = node.closest(".listing-box") ?? node.parentNode;
    return [top + 3, bottom - 3]
      .every((y) => holder.contains(document.elementFromPoint(x + width / 2, y)));
  });
}"""


@pytest.fixture
def hold(page, visit):
    def open_link(size, link):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        visit(link)
        page.evaluate("() => document.fonts.ready")

    return open_link


def expect_in_sight(page, *selectors):
    for selector in selectors:
        page.wait_for_function(IN_SIGHT, arg=selector, timeout=5000)


def question(number):
    return f"/hanoi/4/practice?seed=7&answers={','.join('x' * (number - 1))}"


LINES_IN_SIGHT = """() => [...document.querySelectorAll(".listing-box")]
  .filter((box) => box.checkVisibility())
  .map((box) => box.clientHeight / box.querySelector("li").offsetHeight)"""


@pytest.mark.parametrize(
    "link",
    [
        "/code/factorial?step=7",
        "/code/hanoi?step=12&lang=c",
        "/code/koch?step=20",
        "/code/fibonacci?loop=1&step=20",
        "/hanoi/4/compare?move=3&step=2",
        "/sierpinski/3/compare?drawn=5",
        "/sierpinski/4?drawn=30",
        "/basics/answers?step=3",
        "/basics/two-calls?step=1&lang=c",
        "/lesson/procedure?step=4",
        "/lesson/loop?step=9&lang=c",
        "/practice",
        *map(question, (1, 6, 7, 9)),
    ],
)
def test_the_marked_line_with_its_neighbours_and_the_top_frame_are_in_sight(page, hold, link):
    hold(USUAL, link)
    expect_in_sight(page, MARKED, TOP_FRAME)
    assert min(page.evaluate(LINES_IN_SIGHT)) >= 4


@pytest.mark.parametrize(
    ("link", "names"),
    [
        ("/code/merge-sort?loop=1&step=26", ["sort(items)", "The loop’s variables"]),
        ("/code/binary-search?loop=1&step=22", ["find(x=11, low=4, high=7)", "The program"]),
    ],
)
def test_both_running_frames_are_in_sight_beside_a_taller_stack(page, hold, link, names):
    hold(USUAL, link)
    running = ".loop-view .frame.active .frame-name"
    expect(page.locator(running)).to_have_text(names)
    expect_in_sight(page, running)


@pytest.mark.parametrize(("size", "step"), [(USUAL, 26), ((390, 844), 36)])
def test_folded_frames_are_marked_under_a_frame_that_fills_the_pane(page, hold, size, step):
    hold(size, f"/code/merge-sort?loop=1&step={step}")
    expect(page.locator(".loop-view .fold-mark:visible")).to_be_in_viewport(ratio=0.9)
    expect_in_sight(page, ".loop-view .fold-mark")


@pytest.mark.parametrize("lang", ["python", "c"])
def test_the_tree_whose_calls_are_to_be_counted_is_all_in_sight_and_legible(page, hold, lang):
    hold(USUAL, f"/lesson/procedure?step=13&lang={lang}")
    calls = page.locator(".lesson-figure .tree-box [data-key]")
    expect(calls).to_have_count(15)
    for call in calls.all():
        expect(call).to_be_in_viewport(ratio=0.99)
    # Labels are 13 px high before they are scaled.
    assert 13 * calls.first.evaluate("(call) => call.getScreenCTM().a") >= 11


def test_the_loops_running_frames_are_whole_and_as_wide_as_each_other(page, hold):
    hold(USUAL, "/code/hanoi?loop=1&step=13")
    running = page.locator(".loop-view .frame.active")
    expect(running).to_have_count(2)
    left, right = (frame.bounding_box()["width"] for frame in running.all())
    assert left == pytest.approx(right, rel=0.1)
    expect_in_sight(page, ".loop-view .frame")


# A row of a wrapped line that begins in the middle of a word.
BREAKS_A_WORD = """(code) => {
  const [texts, range] = [document.createTreeWalker(code, NodeFilter.SHOW_TEXT), new Range()];
  const tops = [];
  while (texts.nextNode()) {
    for (let at = 0; at < texts.currentNode.length; at++) {
      range.setStart(texts.currentNode, at);
      range.setEnd(texts.currentNode, at + 1);
      tops.push([...range.getClientRects()].at(-1).top);
    }
  }
  return [...code.textContent.matchAll(/(?<=\\w)\\w/g)]
    .some(({ index }) => tops[index] > tops[index - 1] + 5);
}"""


@pytest.mark.parametrize("size", [USUAL, (320, 568)])
def test_the_loops_code_wraps_only_between_words(page, hold, size):
    hold(size, "/code/fibonacci?loop=1&stage=loop")
    lines = page.locator("[data-working=loop] .line code")
    expect(lines.filter(has_text="after_second_call").first).to_be_visible()
    assert [line.text_content() for line in lines.all() if line.evaluate(BREAKS_A_WORD)] == []


@pytest.mark.parametrize("place", ["step=40", "lang=c&step=150"])
def test_merge_sorts_tallest_frames_fit_their_pane_beside_the_loops(page, hold, place):
    hold(USUAL, f"/code/merge-sort?loop=1&{place}")
    expect(page.locator(".loop-view .frame.active")).to_contain_text(["both", "both"])
    stacks = page.locator(".loop-view .frames:visible")
    assert stacks.evaluate("(list) => list.scrollHeight - list.clientHeight") == 0


def test_the_sierpinski_figure_is_large_and_its_letters_are_legible(page, hold):
    page.add_init_script("""{
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        if (text === "X") window.letterSize = parseFloat(this.font.match(/[\\d.]+px/));
        fillText.call(this, text, ...place);
      };
    }""")
    hold(USUAL, "/sierpinski/4?drawn=30")
    assert page.locator(".triangles").bounding_box()["height"] >= 250
    assert page.evaluate("letterSize") >= 12
    expect_in_sight(page, ".frames > li")


def test_the_checkers_towers_and_lines_are_in_sight_with_the_verdict(page, hold):
    hold(USUAL, "/check?example=first-call")
    expect_in_sight(page, ".check-verdict", ".towers", ".check-lines ol", ".offending")


@pytest.mark.parametrize("size", [USUAL, (320, 568), (1024, 768)])
def test_a_reshaped_figure_keeps_its_height_and_is_clear_of_the_buttons(page, hold, size):
    hold(size, "/sierpinski/3?a=0,0.6&b=0.5,0&c=1,0.6")
    buttons = page.locator(".explorer .button:visible")
    expect(buttons).to_have_count(5)
    figure, room = (page.locator(part).bounding_box() for part in (".triangles", ".explorer"))
    assert figure["height"] == room["height"]
    corner = page.get_by_role("button", name="Corner C")
    corner.drag_to(buttons.first)
    expect(page).not_to_have_url(re.compile(r"c=1,0\.6$"))
    handle = corner.bounding_box()
    assert handle["x"] + handle["width"] <= min(each.bounding_box()["x"] for each in buttons.all())
    expect_in_sight(page, ".explorer .button")


def test_the_verdict_leaves_the_replay_in_sight(page, hold):
    hold(USUAL, question(9))
    page.get_by_role("button", name="Show me").click()
    expect_in_sight(page, ".quiz-verdict", MARKED, ".variables")


def test_the_overflow_is_in_sight(page, hold):
    hold(USUAL, "/sierpinski/5?speed=64")
    page.get_by_role("button", name="Take the base case away").click()
    expect(page.get_by_text("RecursionError")).to_be_in_viewport(ratio=1)
