"""Firefox before 121 drops every rule that uses `:has()`, and must lay the panes out the same."""

import pytest

from tests.browser.checks import resize

LAPTOP, PHONE = (1366, 768), (390, 844)
DROP_THE_RULES = """() => {
  const dropFrom = (parent) => [...parent.cssRules ?? []].forEach((rule) => {
    if (!rule.selectorText?.includes(":has(")) dropFrom(rule);
    else parent.deleteRule([...parent.cssRules].indexOf(rule));
  });
  [...document.styleSheets].forEach(dropFrom);
}"""
BOXES = """() => [...document.querySelectorAll("[data-pane], .figure, .dock")]
  .map((part) => part.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x, y, width, height].map(Math.round))"""


@pytest.mark.parametrize(
    ("link", "size"),
    [
        ("/sierpinski/4?hide=base-case,stack", LAPTOP),
        ("/code/fibonacci?hide=code,stacks", LAPTOP),
        ("/lesson/plan?step=8&hide=text", LAPTOP),
        ("/lesson/loop?step=9&hide=left", LAPTOP),
        ("/basics/answers?step=3", PHONE),
        ("/hanoi/4?embed=1", (600, 400)),
    ],
)
def test_the_panes_are_where_they_would_be_with_it(page, visit, link, size):
    resize(page, *size)
    visit(link).evaluate("() => document.fonts.ready")
    resize(page, *size)
    boxes = page.evaluate(BOXES)
    page.evaluate(DROP_THE_RULES)
    resize(page, *size)
    assert page.evaluate(BOXES) == boxes


@pytest.mark.parametrize(
    ("link", "kept", "room"),
    [
        ("/sierpinski/4?hide=base-case,stack", ".explorer", ".stage"),
        ("/code/fibonacci?hide=code,stacks", ".code-run .tree-pane", ".code-run .panes"),
        ("/basics/answers?step=3&hide=text,code", ".lesson-figure .stack-pane", ".lesson"),
    ],
)
def test_the_pane_that_is_left_takes_the_whole_width(visit, link, kept, room):
    page = visit(link)
    widths = [page.locator(part).bounding_box()["width"] for part in (kept, room)]
    assert widths[0] == pytest.approx(widths[1], abs=1)
