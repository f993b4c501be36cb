"""The code page, with examples and with a student's own programs."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    button,
    expect_towers,
    frames,
    marked,
    press,
    stall_address_bar,
    type_code,
)

DROPS_ITS_ANSWER = "def f(n):\n    if n == 0:\n        return 1\n    n * f(n - 1)\nprint(f(1))\n"


def own(code):
    return f"/code#code={quote(code)}"


def finding(page):
    return page.locator(".code-finding")


def test_a_waiting_frame_has_a_hole_and_trusting_the_call_fills_it(visit):
    page = visit("/code/factorial")
    page.get_by_role("button", name="factorial(3)").click()
    expect(frames(page)).to_have_text(["factorial(n=3)", "factorial(n=4)"])
    expect(page.locator(".frames .hole").first).to_have_text("factorial(3)")
    button(page, "Trust this call").click()
    expect(frames(page)).to_have_text(["factorial(n=4)"])
    expect(page.locator(".frame-line").first).to_have_text("return n * 6")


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


def test_it_asks_for_a_call_and_for_input(visit):
    page = visit(own("def twice(n):\n    return n * int(input())\n"))
    for question, label, text in (
        ("Give a call to try", "Call", "twice(n)"),
        ("Nothing called n", "Call", "twice(4)"),
        ("waiting for you to type", "Type", "5"),
    ):
        expect(finding(page)).to_contain_text(question)
        page.get_by_role("textbox", name=label, exact=True).fill(text)
        button(page, "Go on").click()
    expect(page.locator(".code-question")).to_be_hidden()
    button(page, "End").click()
    expect(page.locator(".code-run .tree-box")).to_contain_text("20")


@pytest.mark.parametrize("lang", ["python", "c"])
def test_printed_moves_move_the_towers_and_64_discs_open_at_the_end(visit, lang):
    page = visit(f"/code/hanoi?lang={lang}")
    press(page, "End")
    expect_towers(page, 3, 7)
    visit(f"/code/hanoi?lang={lang}&n=64&step={10**19}")
    assert frames(page).count() > 1
    expect(page.locator("[name=counter]")).to_have_value(f"{10**19:,}")


def test_a_turtle_draws_forwards_and_back(visit):
    page = visit("/code/koch")
    pictures = []
    for key in ("Home", "End", "Home"):
        press(page, key)
        pictures.append(page.locator("canvas.drawing").screenshot())
    assert pictures[0] == pictures[2] != pictures[1]


def test_markup_in_code_values_and_output_stays_text(visit):
    markup = "<img src=x onerror=alert()>"
    page = visit(own(f"def f(s):\n    print(s)\n    raise ValueError(s)\nf({markup!r})"))
    press(page, "End")
    expect(page.locator(".code-run .output-box")).to_contain_text(markup)
    expect(finding(page)).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)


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


def test_the_loop_shows_its_working_and_then_runs_beside_the_recursion(visit):
    page = visit("/code/fibonacci")
    button(page, "Turn it into a loop").click()
    for stage in ("Cut into blocks", "What to remember", "The loop"):
        page.locator("[data-loop-next]").click()
        expect(
            page.locator(".loop-stages [aria-current], .loop-stages [aria-pressed=true]")
        ).to_contain_text(stage)
    with page.expect_download() as saved:
        page.get_by_label("Download the loop").click()
    assert "while stack:" in saved.value.path().read_text()
    page.locator("[data-loop-next]").click()
    press(page, *["ArrowRight"] * 12)
    expect(marked(page)).to_have_count(2)


def test_the_globals_of_a_c_program_wait_at_no_line_and_are_left_out_if_there_are_none(visit):
    page = visit(own("int count = 7;\nint main(void) { return 0; }") + "&lang=c&step=1")
    expect(page.locator(".code-run .frame").last).to_have_text("Globalscount7")
    expect(page.locator(".code-run .listing")).not_to_contain_text("waiting")
    visit("/code/factorial?lang=c")
    expect(page.locator(".code-run .frame")).to_have_text(["main()new call"])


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


def test_a_cached_recursion_and_its_loop_keep_in_step(visit):
    code = (
        "from functools import cache\n@cache\ndef fib(n):\n    if n < 2:\n        return n\n"
        "    return fib(n - 1) + fib(n - 2)\nfib(3)\nfib(2)\nfib(4)"
    )
    page = visit(own(code) + "&loop=1")
    page.locator("[name=by]").select_option("call")
    # Four calls and their four returns come before this one, since fib(2) is in the cache.
    press(page, *["ArrowRight"] * 9)
    row = page.locator(".loop-view .frames > li", has_text="fib(n=4)")
    expect(row.locator(".frame").last).to_have_text("startn4")


def test_an_example_that_has_no_c_does_not_offer_it(visit):
    expect(visit("/code/koch").locator(".code-run [name=lang] [value=c]")).to_be_disabled()


def test_back_from_the_loop_leads_to_the_program(visit):
    page = visit(own("def down(n):\n    if n:\n        down(n - 1)\ndown(2)") + "&step=3")
    button(page, "Turn it into a loop").click()
    expect(page).to_have_url(re.compile("loop=1"))
    page.go_back()
    expect(frames(page).first).to_have_text("down(n=2)")
    expect(page.locator(".loop-view")).to_be_hidden()


def test_the_question_for_input_quotes_the_latest_prompt(visit):
    page = visit(own("input('First? ')\ninput('Second? ')") + "&input=1")
    expect(finding(page)).to_have_text("The program is waiting for you to type, after “Second?”")


GENERATOR = "def up(n):\n    yield n\n    yield n + 1\nfor x in up(1):\n    pass\n"
FILLS_AN_ARRAY = """void fill(int *into) {
  into[0] = 7;
  return;
}
int main(void) {
  int row[2];
  fill(row);
  return 0;
}"""


def sentences(page):
    """What is said at each step of the run."""
    said, counter = [], page.locator("[name=counter]")
    for step in range(30):
        expect(counter).to_have_value(str(step))
        said.append(page.locator(".dock .sentence").inner_text())
        if said[-1].endswith("has finished."):
            break
        press(page, "ArrowRight")
    return " ".join(said)


def test_a_generator_yields_and_resumes_and_is_called_once(visit):
    page = visit(own(GENERATOR))
    said = sentences(page)
    assert "up(1) yields 2 to the program, and pauses." in said
    assert (said.count("calls"), said.count("up(1) resumes")) == (1, 2)
    expect(page.locator(".code-run .tree-call[data-state=done]")).to_have_count(3)


def test_c_says_what_a_pointer_changed_and_counts_the_calls_of_main(visit):
    page = visit(own(FILLS_AN_ARRAY) + "&lang=c")
    said = sentences(page)
    assert said.count("is now") == said.count("into’s target is now {7, not set}.") == 1
    expect(page.locator(".code-run .tree-call > title")).to_have_text([re.compile(r"fill.*: done")])
    press(page, "Home")
    button(page, "Trust this call").click()
    expect(page.locator(".dock .sentence")).to_contain_text("after 1 call of its own")


def test_a_program_that_waits_is_not_said_to_print_nothing(visit):
    page = visit(own("print(input())"))
    expect(page.locator(".code-run .output-pane .pane-note")).to_have_text("nothing yet")


def test_a_look_at_the_editor_or_the_loop_keeps_the_place(visit):
    page = visit("/code/fibonacci?step=20")
    counter = page.locator("[name=counter]")
    button(page, "Edit").click()
    button(page, "Run").click()
    expect(button(page, "Edit")).to_be_visible()
    expect(counter).to_have_value("20")
    button(page, "Turn it into a loop").click()
    page.get_by_label("5 Run both").click()
    press(page, "ArrowRight")
    expect(counter).to_have_value("1")
    page.get_by_label("2 Cut into blocks").click()
    page.get_by_label("5 Run both").click()
    expect(counter).to_have_value("1")
    button(page, "Program").click()
    expect(counter).to_have_value("20")
    button(page, "Edit").click()
    type_code(page, DROPS_ITS_ANSWER)
    button(page, "Run").click()
    expect(counter).to_have_value("0")


def test_a_long_loop_does_not_deny_a_line_that_it_cannot_reach(visit):
    page = visit(
        own("def f(n):\n    if n:\n        f(n - 1)\n        f(n - 1)\nf(11)\nprint()") + "&loop=1"
    )
    page.locator("[data-pane=left] .line", has_text="print").click()
    expect(page.locator("#notice")).to_contain_text("Line 6 is not reached while")


def test_two_pegs_chosen_before_the_first_reply_still_differ(visit):
    page = visit("/code/hanoi")
    page.route(
        re.compile(r"format=json"), lambda route: "to=2" in route.request.url and route.fallback()
    )
    for name in ("from", "to"):
        page.locator(f"[name={name}]").fill("2")
        press(page, "Enter")
    expect(page.locator(".code-run .listing")).to_contain_text("hanoi(3, 3, 2)")


def test_a_shortened_answer_keeps_its_exponent(visit):
    page = visit(own("def tiny():\n    return 1 / 3e30\ntiny()") + "&step=99")
    expect(page.locator(".code-run .tree-answer")).to_have_text("3.333…e-31")


def test_a_slip_in_the_call_is_not_shown_under_a_line(visit):
    page = visit(own("def f(n): pass") + "&call=f(3")
    expect(page.locator(".dock .sentence")).to_have_text("f(3 is not a call that Python can read.")
    expect(page.locator(".code-run .listing")).not_to_contain_text("not a call")


def test_a_loop_that_arrives_late_leaves_the_editor_alone(visit):
    page = visit("/code/gcd")
    page.route("**/api/loop", lambda _: None)
    with page.expect_request("**/api/loop"):
        button(page, "Turn it into a loop").click()
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/loop")):
        button(page, "Edit").click()
    expect(finding(page)).to_have_text("")


def test_the_working_speaks_of_each_function_by_itself(visit):
    code = "def f(n, k):\n    return f(n - 1, k) if n else k\n"
    code += "def g(k, m):\n    return m + g(k - 1, m) if k else 0\nprint(f(1, 2), g(1, 2))"
    page = visit(own(code) + "&loop=1&stage=frames")
    expect(page.locator(".loop-lesson")).to_contain_text("on. Every call of g has the same m, so")
    expect(page.locator(".loop-parts h3").first).to_have_text('"start"')
