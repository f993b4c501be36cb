"""Every step of a lecture fits its screen, and is accessible."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.checks import frames, resize
from tests.browser.slides import headings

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


def walk(page, key):
    """Inspects every step, pressing the key between them."""
    seen = [page.evaluate(INSPECT)]
    for _ in headings(page)[1:]:
        page.keyboard.press(key)
        seen.append(page.evaluate(INSPECT))
    faults = {step["heading"]: step["faults"] for step in seen if step["faults"]}
    assert not faults, str(faults)
    return seen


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


def test_the_handout_has_every_step_with_its_figure(page, visit):
    page.set_default_timeout(60_000)
    visit("/basics?handout=1")
    steps = page.locator(".handout-steps > li")
    expect(steps).to_have_count(page.locator(".slides .slide").count())
    assert all(len(text) > 40 for text in steps.locator(".lesson-figure").all_inner_texts())


def test_axe_finds_nothing(page, visit):
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    steps = ["other-peg?step=5", "procedure?step=9", "sierpinski?step=9"]
    for step in [*steps, "loop?step=11", "graph?step=8"]:
        visit(f"/lesson/{step}")
        expect_accessible(page)


def test_a_phone_shows_the_frame_that_a_question_points_to(page, visit):
    open_in_window(page, visit, "/basics/before-and-after?step=2", 390, 700)
    expect(frames(page)).to_contain_text(["visit(n=0)", "visit(n=1)"])


def test_the_articles_long_array_does_not_push_its_top_out_of_view(visit):
    top = visit("/lesson/loop?step=13").locator(".lesson-figure dt", has_text="top")
    expect(top).to_be_in_viewport(ratio=1)


def test_a_chapters_name_does_not_run_into_the_next(visit):
    page = visit("/basics/before-and-after")
    resize(page, 1100, 620)
    spills = "(links) => links.filter((link) => link.scrollWidth > link.clientWidth).length"
    assert page.locator(".chapters a").evaluate_all(spills) == 0
