"""At every size, each pane is on the page or behind a tab, and has room for what it shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import button, overflow, resize
from tests.pages import PAGES

SCREENS = [(390, 700), (844, 390), (820, 1100), (1024, 768), (1280, 1024), (1366, 650)]
FRAMES = [(340, 300), (500, 460), (930, 450), (700, 560)]
CRAMPED = """async () => {
  const faults = [];
  const panes = [...document.querySelectorAll(
    ".debugger .pane, .stage .pane, .stage .figure, .lesson .listing-pane",
  )].filter((pane) => !pane.closest("[hidden]") && !pane.matches(".quiz"));
  for (const pane of panes) {
    const tabs = pane.closest(".debugger")?.querySelectorAll("[role=tab]") ?? [];
    [...tabs].find((tab) => tab.textContent === pane.dataset.tab)?.click();
    await new Promise(requestAnimationFrame);
    const { width, height } = pane.getBoundingClientRect();
    // A page may leave out a pane that it does not need, but the debugger may not.
    if (!width && !pane.closest(".debugger")) continue;
    const box = pane.querySelector(".listing-box");
    const lines = box && box.clientHeight / parseFloat(getComputedStyle(box).lineHeight);
    if (box && lines < Math.min(3, box.querySelectorAll("li").length)) {
      faults.push(`${pane.className}: ${lines} lines`);
    }
    const least = pane.matches(".output-pane:not([data-stacked])") ? 28 : 64;
    if (width < 120 || height < least) faults.push(`${pane.className}: ${width} by ${height}`);
  }
  return faults;
}"""


@pytest.mark.parametrize("link", [*PAGES, "/lesson/procedure?step=4"])
def test_each_pane_can_be_reached_and_has_room(visit, link):
    for query, sizes in (("", SCREENS), ("embed=1", FRAMES)):
        page = visit(f"{link}{'&' if '?' in link else '?'}{query}")
        for size in sizes:
            resize(page, *size)
            assert page.evaluate(CRAMPED) == [], size


@pytest.mark.parametrize("link", ["/hanoi/4", "/sierpinski/3/compare", "/code/hanoi"])
def test_an_embed_has_room_for_more_and_the_tree(visit, link):
    page = visit(f"{link}?embed=1")
    resize(page, *FRAMES[0])
    button(page, "More controls").click()
    button(page, "Tree").click()
    for size in FRAMES:
        resize(page, *size)
        assert page.locator(".tree-box:visible").bounding_box()["height"] >= 64, size
        assert overflow(page) == [0, 0], size


def test_an_embed_of_the_triangle_shows_its_numbers(visit):
    page = visit("/sierpinski/3?embed=1")
    expect(page.get_by_label("Language")).to_be_hidden()
    button(page, "Numbers").click()
    expect(page.locator("[data-measure=total] .exact")).to_have_text("40")
    for size in FRAMES:
        resize(page, *size)
        expect(page.locator("[data-measure=total] .exact")).to_be_in_viewport(ratio=1)
        assert page.evaluate(CRAMPED) == [], size


def test_the_graph_has_room_for_its_labels_beside_the_tree_and_in_an_embed(visit):
    for query, size, least in (("tree=1", (1280, 650), 300), ("embed=1", FRAMES[0], 90)):
        page = visit(f"/hanoi/20?graph=large&{query}")
        resize(page, *size)
        assert page.locator(".graph-pane .figure").bounding_box()["height"] >= least


@pytest.mark.browser_context_args(has_touch=True, is_mobile=True)
def test_the_header_fits_a_touch_screen(visit):
    page = visit("/hanoi/4")
    for width in (320, 360, 1024):
        resize(page, width, 700)
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_loops_working_has_room_in_a_small_embed(visit):
    page = visit("/code/sum?loop=1&stage=calls&embed=1")
    resize(page, *FRAMES[0])
    assert page.locator("[data-working=original] .listing-box").bounding_box()["height"] >= 64


def test_a_waiting_frame_shows_its_variables_in_a_folded_stack(visit):
    page = visit("/code/hanoi?step=20")
    expect(page.locator(".code-run .fold-mark")).to_be_visible()
    expect(page.locator(".code-run .frame:not(.active)").first.get_by_text("spare")).to_be_visible()


@pytest.mark.parametrize("link", ["/hanoi/5/compare?move=4", "/code/sum?loop=1"])
def test_two_programs_show_their_code_on_a_phone_held_sideways(visit, link):
    page = visit(link)
    resize(page, 740, 340)
    assert page.evaluate(CRAMPED) == []
    for side in ("left", "right"):
        assert page.locator(f"[data-pane={side}] .listing-box").bounding_box()["height"] >= 64
