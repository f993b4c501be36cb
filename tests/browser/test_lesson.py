"""The lesson, taught with a clicker and read by a student."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.checks import frames, marked, press, wait_for_tools
from tests.oracles import describe_pegs, simulate, textbook_moves, tower

SLIDE = ".slide:visible"
TOWERS = ".lesson-figure canvas.towers"
# What is wrong with the step on show, once its figure is drawn.
INSPECT = """async () => {
  const figure = document.querySelector(".lesson-figure");
  do await new Promise(requestAnimationFrame); while (figure.ariaBusy);
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility());
  const box = (node) => node.getBoundingClientRect();
  const smallest = (selector) =>
    Math.min(99, ...all(selector).map((node) => parseFloat(getComputedStyle(node).fontSize)));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const [slide] = all(".slide");
  slide.getAnimations().forEach((animation) => animation.finish());
  const faults = [];
  if (scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (innerWidth > 900) {
    if (scrollHeight > innerHeight) faults.push("the page scrolls");
    if (box(slide).height > box(slide.parentNode).height + 1) faults.push("the text spills");
  }
  for (const node of all(".listing-box, .lesson-tools, .chapters a")) {
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${node.className} is too narrow`);
  }
  for (const node of all(".listing-box")) {
    const marked = node.querySelector(".pointed") ?? node.querySelector("[aria-current]");
    const cut = marked &&
      (box(marked).top < box(node).top - 1 || box(marked).bottom > box(node).bottom + 1);
    if (cut) faults.push("a listing is cut short");
  }
  for (const node of all(".frames > li")) {
    if (box(node).top < box(node.parentNode).top - 1) faults.push("a stack spills");
  }
  const painted = (canvas) => canvas.getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  const drawn = all(".lesson-figure canvas").some(painted) ||
    all(".bars i, .listing li, .tree-box text").length;
  if (!drawn) faults.push("the figure is blank");
  return {
    heading: slide.querySelector("h2").textContent,
    figure: [figure.innerText, ...all("canvas[aria-label]").map((canvas) => canvas.ariaLabel)],
    faults,
    code: smallest(".listing"),
    text: smallest(".slide-text, .slide-choices button"),
  };
}"""


@pytest.fixture
def still(page):
    """With reduced motion, each step opens as it ends."""
    page.emulate_media(reduced_motion="reduce")


def headings(page):
    return page.locator(".slide h2").all_text_contents()


def walk(page, key):
    """Inspects every step, pressing the key between them."""
    seen = [page.evaluate(INSPECT)]
    for _ in headings(page)[1:]:
        page.keyboard.press(key)
        seen.append(page.evaluate(INSPECT))
    faults = {step["heading"]: step["faults"] for step in seen if step["faults"]}
    assert not faults, str(faults)
    return seen


def after_moves(discs, made):
    return describe_pegs(simulate(tower(discs, 1), list(textbook_moves(discs))[:made]))


def open_in_window(page, visit, link, width, height):
    page.set_viewport_size({"width": width, "height": height})
    # A full screen would not be the size under test.
    page.add_init_script("Element.prototype.requestFullscreen = undefined")
    visit(link)


def test_a_clicker_walks_the_whole_lesson_and_back(page, visit, still):
    open_in_window(page, visit, "/lesson?present=1", 1920, 1080)
    loads = []
    page.on("load", loads.append)

    forward = walk(page, "PageDown")
    assert [step["heading"] for step in forward] == headings(page)
    expect(page).to_have_url(re.compile(r"/lesson/graph\?present=1&step=9$"))
    assert walk(page, "PageUp") == forward[::-1]
    expect(page).to_have_url(re.compile(r"/lesson/puzzle\?present=1$"))
    assert loads == []
    assert min(step["code"] for step in forward) >= 18
    assert min(step["text"] for step in forward) >= 32


@pytest.mark.parametrize(
    ("link", "width", "height"),
    [
        ("/lesson?lang=c", 1024, 768),
        ("/lesson?lang=pseudocode", 360, 740),
        ("/basics", 1280, 650),
        ("/basics?lang=c", 390, 700),
    ],
)
def test_every_step_fits(page, visit, still, link, width, height):
    open_in_window(page, visit, link, width, height)
    assert [step["heading"] for step in walk(page, "ArrowRight")] == headings(page)


@pytest.mark.parametrize(("lang", "line"), [("python", "return 1"), ("c", "return 1;")])
def test_a_program_stops_at_the_same_call_in_both_languages_and_on_the_code_page(visit, lang, line):
    page = visit(f"/basics/answers?step=3&lang={lang}")
    for _ in range(2):
        expect(frames(page).first).to_have_text("factorial(n=1)")
        expect(marked(page)).to_have_text(line)
        if "/basics" in page.url:
            page.get_by_role("link", name="Explore this").click()
            page.wait_for_url("**/code/factorial?*")


def test_a_paused_figure_keeps_its_call_in_another_language(visit):
    page = visit("/basics/answers?step=2&at=7")
    page.get_by_label("Language").select_option("c")
    expect(marked(page)).to_have_text("long factorial(int n) {")
    expect(frames(page)).to_have_text(["factorial(n=3)", "factorial(n=4)", "main()"])


@pytest.mark.parametrize("lang", ["python", "c", "pseudocode"])
def test_the_triangles_procedure_has_no_level_before_it_has_a_base_case(visit, lang):
    listing = visit(f"/lesson/sierpinski?step=7&lang={lang}").locator(".lesson-figure .listing")
    expect(listing).to_contain_text("sierpinski(a, x, z)", ignore_case=True)
    expect(listing).not_to_contain_text("level")


def test_a_questions_figure_stays_put(visit):
    page = visit("/lesson/procedure?step=4")
    page.get_by_text("hanoi(n - 1, spare, target)").first.click()
    expect(marked(page)).to_have_text("hanoi(n - 1, source, spare)")


def test_a_paused_figure_and_a_half_played_board_are_in_the_link(visit):
    page = visit("/lesson/puzzle?step=4")
    page.keyboard.type("1312")
    page.wait_for_url("**moves=1312")
    expect(visit(page.url).locator("[data-slot=board] canvas")).to_have_accessible_name(
        after_moves(3, 2)
    )
    press(page, "PageDown")
    expect(page.locator(f"{SLIDE} h2")).to_have_text("How few moves?")
    press(visit(page.url), "PageUp")
    expect(page.locator("[data-slot=board] canvas:visible")).to_have_accessible_name(
        after_moves(3, 2)
    )
    visit("/lesson/puzzle?step=6&at=3")
    expect(page.locator(TOWERS)).to_have_accessible_name(after_moves(3, 3))


def test_the_handout_has_every_step_with_its_figure(page, visit):
    page.set_default_timeout(60_000)
    visit("/basics?handout=1")
    steps = page.locator(".handout-steps > li")
    expect(steps).to_have_count(page.locator(".slides .slide").count())
    assert all(len(text) > 40 for text in steps.locator(".lesson-figure").all_inner_texts())


@pytest.mark.parametrize(
    ("link", "name", "lang"),
    [
        ("/lesson/graph?step=8&lang=c", "Practise", "c"),
        ("/lesson/loop?step=14&lang=pseudocode", "Bring your own", "python"),
        ("/lesson/sierpinski?step=10&lang=pseudocode", "Explore this", "pseudocode"),
    ],
)
def test_a_steps_links_keep_the_language_where_it_is_offered(page, visit, link, name, lang):
    wait_for_tools(visit(link))
    page.get_by_role("link", name=name).click()
    page.wait_for_url(lambda url: "/lesson" not in url)
    expect(page.locator("select[name=lang]").first).to_have_value(lang)


def test_a_link_that_is_followed_twice_has_the_language_of_each_time(page, visit):
    wait_for_tools(visit("/lesson/procedure?lang=c"))
    link = page.locator(".site-nav").get_by_role("link", name="Sierpinski")
    with page.context.expect_page() as opened:
        link.click(modifiers=["ControlOrMeta"])
    expect(opened.value).to_have_url(re.compile("lang=c"))
    page.get_by_label("Language").select_option("pseudocode")
    expect(page).to_have_url(re.compile("lang=pseudocode"))
    link.click()
    expect(page).to_have_url(re.compile(r"/sierpinski/\d+\?lang=pseudocode"))


@pytest.mark.parametrize(
    ("link", "lang"), [("/basics?lang=pseudocode", "python"), ("/lesson/loop?step=13", "c")]
)
def test_the_menu_names_the_language_on_screen(visit, link, lang):
    expect(visit(link).get_by_label("Language")).to_have_value(lang)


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


def test_every_step_survives_being_cut_short_without_a_server(page, visit):
    visit("/lesson?speed=4")
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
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


def test_autoplay_plays_the_step_and_the_keys_go_through_it(page, visit):
    visit("/lesson/puzzle?step=6&autoplay=1&speed=0.1")
    page.get_by_role("button", name="Pause").click()
    expect(page).to_have_url(re.compile(r"\?step=6&speed=0.1&at=\d$"))
    for key in ["Shift+ArrowLeft"] * 3 + ["Shift+ArrowRight"] * 2:
        page.keyboard.press(key)
    expect(page.locator(TOWERS)).to_have_attribute("aria-label", after_moves(3, 2))
    expect(page.locator(".lesson-link")).to_have_attribute("href", "/hanoi/3?move=2")


def test_the_board_refuses_a_bad_move_and_can_be_solved(page, visit):
    visit("/lesson/puzzle?step=3")
    page.keyboard.type("32")
    expect(page.locator(".board-caption")).to_contain_text("Disc 2 cannot go on disc 1")
    page.keyboard.press("PageDown")
    for _, source, target in textbook_moves(3):
        page.keyboard.type(f"{source}{target}")
    expect(page.locator(".board-caption")).to_contain_text("Solved in 7 moves")
    page.locator(".lesson-link").click()
    expect(page.locator(".sentence")).to_contain_text("Solved in 7 moves")


@pytest.mark.parametrize(
    "step",
    [
        "plan?step=5",
        "other-peg?step=6",
        "procedure?step=12",
        "procedure?step=7",
        "sierpinski?step=4",
        "sierpinski?step=8",
        "loop?step=10&lang=c",
        "graph?step=3",
    ],
)
def test_the_full_page_opens_in_the_same_state(page, visit, step):
    side = "left" if step.startswith("procedure") else "right"

    def state(within):
        picture = page.locator(f"{within} canvas:is(.towers, .triangles)")
        line = page.locator(f"{within} [data-pane={side}] [aria-current=step] code")
        return picture.get_attribute("aria-label"), line.all_text_contents()

    visit(f"/lesson/{step}")
    in_lesson = state(".lesson-figure")
    visit(page.locator(".lesson-link").get_attribute("href"))
    assert state("main") == in_lesson


def test_axe_finds_nothing(page, visit):
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    steps = ["other-peg?step=5", "procedure?step=9", "sierpinski?step=9"]
    for step in [*steps, "loop?step=11", "graph?step=8"]:
        visit(f"/lesson/{step}")
        results = Axe().run(page)
        assert results.violations_count == 0, f"{step}: {results.generate_report()}"


def test_a_phone_shows_the_frame_that_a_question_points_to(page, visit):
    open_in_window(page, visit, "/basics/before-and-after?step=2", 390, 700)
    expect(frames(page)).to_contain_text(["visit(n=0)", "visit(n=1)"])


def test_the_articles_long_array_does_not_push_its_top_out_of_view(visit):
    top = visit("/lesson/loop?step=13").locator(".lesson-figure dt", has_text="top")
    expect(top).to_be_in_viewport(ratio=1)


def test_escape_leaves_the_disc_that_a_scripted_attempt_holds(visit):
    page = visit("/lesson/puzzle?step=3&at=1&present=1")
    wait_for_tools(page)
    press(page, "Escape")
    expect(page).to_have_url("/lesson/puzzle?step=3&at=1")
    expect(page.locator(".board-caption p")).to_have_text("Disc 2 can go to peg 2.")


def test_a_board_is_explored_with_its_moves_and_its_graph(visit):
    page = visit("/lesson/graph?step=6&moves=12")
    expect(page.get_by_role("link", name="Explore this")).to_have_attribute(
        "href", "/hanoi/3/play?position=211&trail=3&graph=large"
    )
