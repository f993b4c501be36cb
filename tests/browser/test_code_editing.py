"""Typing a program on the code page, and finding it again after a reload or by its link."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    button,
    finding,
    marked,
    own,
    press,
    stall_address_bar,
    type_code,
)
from tests.programs import DROPS_ITS_ANSWER


def test_typed_code_runs_is_diagnosed_and_is_never_lost(visit):
    page = visit("/code")
    button(page, "Edit").click()
    type_code(page, DROPS_ITS_ANSWER)
    button(page, "Run").click()
    expect(finding(page)).to_contain_text("return")
    page.reload()
    listing = page.locator(".code-run .listing")
    expect(listing).to_contain_text("print(f(1))")
    page.get_by_role("combobox", name="Program").select_option("/gcd")
    expect(listing).to_contain_text("gcd")
    page.go_back()
    expect(listing).to_contain_text("print(f(1))")


def test_a_reload_keeps_what_the_address_bar_has_not_yet_been_given(visit):
    page = visit("/code#code=first%20=%201")
    stall_address_bar(page)
    type_code(page, "second = 2")
    expect(page.locator(".cm-line")).to_have_text(["second = 2"])
    page.reload()
    expect(page.locator(".code-run .listing")).to_contain_text("second = 2")


def test_a_reload_keeps_what_the_address_bar_is_given_after_it_has_begun(visit):
    page = visit("/code#code=first%20=%201")
    page.evaluate("""() => {
      const write = history.replaceState.bind(history);
      history.replaceState = (...entry) => window.onbeforeunload = () => write(...entry);
    }""")
    type_code(page, "second = 2")
    expect(page.locator(".cm-line")).to_have_text(["second = 2"])
    page.evaluate("() => location.reload()")
    expect(page.locator(".code-run .listing")).to_contain_text("second = 2")


def test_skipping_to_the_content_leaves_the_program_in_the_link(visit):
    page = visit(own("print(12345)"))
    press(page, "Tab", "Enter")
    expect(page.locator("main")).to_be_focused()
    expect(page).to_have_url(re.compile("12345"))


@pytest.mark.parametrize("keys", [["ControlOrMeta+a"], ["Home", "Shift+End"]])
def test_typing_over_a_selection_replaces_it_within_the_content_policy(visit, keys):
    page = visit(own("def f(n): return n"))
    button(page, "Edit").click()
    expect(page.get_by_role("textbox", name="Code", exact=True)).to_be_focused()
    press(page, *keys, "x")
    expect(page.locator(".cm-line")).to_have_text(["x"])
    press(page, "ControlOrMeta+z")
    expect(page.locator(".cm-line")).to_have_text(["def f(n): return n"])


def test_c_is_recognised_on_paste_and_a_syntax_error_is_on_its_line(visit):
    page = visit("/code")
    button(page, "Edit").click()
    type_code(page, '#include <stdio.h>\nint main() {\n  printf("hi")\n  return 0;\n}\n')
    button(page, "Run").click()
    expect(page.locator(".code-run [name=lang]")).to_have_value("c")
    expect(finding(page)).to_contain_text("semicolon")


def test_the_shared_link_is_short_and_reopens_the_step(visit):
    page = visit(own(DROPS_ITS_ANSWER + "# padding\n" * 50) + "&step=4")
    line = marked(page).inner_text()
    button(page, "Share").click()
    box = page.get_by_role("textbox", name="Link")
    expect(box).not_to_have_value("")
    shared = box.input_value()
    assert len(shared) < len(page.url) / 2
    page.goto("about:blank")
    expect(marked(visit(shared))).to_have_text(line)


@pytest.mark.parametrize("link", ["/code/hanoi", own("print(1)"), "/code/fibonacci?loop=1"])
def test_the_link_keeps_the_tab_in_front(visit, page, link):
    page.set_viewport_size({"width": 390, "height": 700})
    output = page.get_by_role("tab", name="Output")
    visit(link)
    output.click()
    expect(page).to_have_url(re.compile("tab=output"))
    shared = page.url
    page.goto("about:blank")
    visit(shared)
    expect(output).to_have_attribute("aria-selected", "true")
