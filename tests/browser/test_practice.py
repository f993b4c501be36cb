import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.checks import button, frames, press, resize
from tests.oracles import describe_pegs
from webapp.practice.round import make_round

ROUND = make_round(4, "1")


def link(number, last=None, discs=4):
    """A question of the default round, with those before it given up."""
    answers = ["x"] * (number - 1) + ([last] if last else [])
    question = f"&question={number}" if last else ""
    return f"/hanoi/{discs}/practice?answers={','.join(answers)}{question}"


def answer_on_the_picture(page, question):
    for index, (blank, value) in enumerate(zip(question.blanks, question.answer, strict=True)):
        if blank.holds == "peg":
            button(page, f"Peg {value}").click()
        elif blank.holds == "triangle":
            page.get_by_role("button", name=f"Triangle {value}").click()
        elif blank.holds == "line":
            page.locator(f".listing [data-row='{value}']").click()
        elif blank.holds == "cell":
            page.locator(".quiz-blanks input").nth(index).focus()
            page.locator(".quiz-cells button").nth(value).click()
        else:
            page.get_by_label(blank.name, exact=True).fill(str(value))


@pytest.mark.parametrize("discs", [1, 64])
def test_a_whole_round_answered_on_the_picture(visit, discs):
    page = visit(f"/hanoi/{discs}/practice?seed=week-3")
    for question in make_round(discs, "week-3"):
        expect(page.locator(".quiz-prompt")).to_have_text(question.prompt)
        answer_on_the_picture(page, question)
        button(page, "Check").click()
        expect(page.locator(".quiz-verdict h3"), question.prompt).to_have_text("Right.")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        page.locator("[data-next]").click()
    expect(page.locator(".quiz-prompt")).to_have_text("10 of 10 right")
    expect(page.get_by_text("What to revisit")).to_be_hidden()


def test_the_score_says_how_many_answers_needed_a_hint(visit):
    answers = ",".join("-".join(map(str, question.answer)) for question in ROUND)
    page = visit(f"/hanoi/4/practice?answers={answers}&missed=2,5")
    expect(page.locator(".quiz-prompt")).to_have_text("10 of 10 right, 2 of them after a hint")


def test_a_whole_round_by_keyboard_with_a_reload_halfway(visit):
    page = visit("/hanoi/4/practice")
    for number, question in enumerate(ROUND, 1):
        typed = [str(part + (question.topic == "count")) for part in question.answer]
        for blank, text in zip(question.blanks, typed, strict=True):
            page.keyboard.type(text)
            if blank.name == "n":
                page.keyboard.press("Tab")
        press(page, *["Enter"] * (1 + (question.topic == "count")))
        if number == 5:
            visit(page.url)
        expect(page.locator(".quiz-verdict")).to_contain_text(question.explanation)
        page.keyboard.press("Enter")

    expect(page).to_have_url(re.compile(r"answers=([\d-]+,){9}[\d-]+&missed=3$"))
    visit(page.url)
    expect(page.locator(".quiz-prompt")).to_have_text("9 of 10 right")
    expect(page.locator(".to-revisit li")).to_have_text(
        [re.compile("What a call costs.*Off by one")]
    )
    lesson = page.get_by_role("link", name="Read the lesson")
    expect(lesson).to_have_attribute("href", "/lesson/procedure")
    page.get_by_role("link", name="Step through it").click()
    expect(frames(page).first).to_contain_text(f"n={ROUND[2].answer[0].bit_length()}")


def test_a_wrong_move_gets_its_cause_and_then_the_real_move_is_played(visit):
    question = ROUND[4]
    source, target = question.answer
    page = visit(link(5))
    towers = page.locator(".towers")
    expect(towers).to_have_accessible_name(
        describe_pegs(question.stop.puzzle.pegs(question.stop.asked.made))
    )
    button(page, f"Peg {source}").click()
    button(page, f"Peg {6 - source - target}").click()
    page.keyboard.press("Enter")
    expect(page.locator(".quiz-verdict")).to_contain_text(f"another go.{question.hint}")
    page.keyboard.press("Enter")
    expect(page.locator(".quiz-verdict")).to_contain_text(question.explanation)
    after = describe_pegs(question.stop.puzzle.pegs(question.stop.asked.made + 1))
    expect(towers).to_have_accessible_name(after, timeout=15_000)
    page.keyboard.press("ArrowLeft")
    expect(towers).not_to_have_accessible_name(after)


def test_the_triangles_keep_their_numbers_for_the_verdict(visit):
    page = visit(link(6, "x"))
    expect(page.locator(".triangle-picks button:visible")).to_have_count(4)
    right = page.locator(".triangle-picks .right")
    expect(right).to_have_attribute("value", str(ROUND[5].answer[0]))


def test_the_panes_do_not_give_the_answer_away(visit):
    page = visit(link(4))
    stack = page.locator(".frames")
    expect(stack).not_to_contain_text(re.compile("waits at"))
    visit(link(4, "x"))
    expect(stack).to_contain_text(re.compile("waits at"))
    visit(link(10))
    expect(page.locator(".frames .resume-point")).to_have_text(["?"] * 4)


def test_an_answer_that_cannot_be_read_costs_nothing_and_a_power_is_understood(visit):
    page = visit(link(3))
    moves = page.get_by_label("moves", exact=True)
    moves.fill("lots")
    moves.press("Enter")
    expect(moves).to_have_js_property("validationMessage", "Type a whole number.")
    moves.fill(f"2^{ROUND[2].answer[0].bit_length()} - 1")
    moves.press("Enter")
    expect(page.locator(".quiz-verdict h3")).to_have_text("Right.")


def test_a_line_is_numbered_as_the_language_on_screen_numbers_it(visit):
    page = visit(link(4))
    (line,) = ROUND[3].answer
    page.get_by_label("line", exact=True).fill(str(line))
    page.get_by_label("Language").select_option("c")
    expect(page.get_by_label("line", exact=True)).to_have_value(str(line + 1))
    button(page, "Check").click()
    expect(page.locator(".quiz-verdict h3")).to_have_text("Right.")
    expect(page).to_have_url(re.compile(f"lang=c&answers=x,x,x,{line}&"))


def test_a_clicker_walks_the_round_both_ways(visit):
    page = visit("/hanoi/3/practice")
    for _ in range(21):
        page.keyboard.press("PageDown")
    expect(page.locator(".quiz-prompt")).to_have_text("0 of 10 right")
    expect(page.locator(".to-revisit li")).to_have_count(7)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for _ in range(11):
        page.keyboard.press("PageUp")
    expect(page.locator(".quiz .eyebrow")).to_contain_text("1 of 10")


def test_new_questions_or_a_new_size_start_afresh_and_back_returns(visit):
    page = visit(link(3))
    for name, address in [
        ("New questions", r"/4/practice\?seed=\d+$"),
        ("More discs", "/5/practice"),
    ]:
        button(page, name).click()
        expect(page).to_have_url(re.compile(address))
        expect(page.locator(".quiz .eyebrow")).to_contain_text("1 of 10")
        page.go_back()
        expect(page.locator(".quiz-prompt")).to_have_text(ROUND[2].prompt)


def test_the_worksheet_has_the_same_questions_with_pictures_and_no_answers(visit):
    page = visit("/hanoi/4/practice?seed=7")
    page.get_by_role("link", name="Worksheet").click()
    questions = make_round(4, "7")
    items = page.locator(".quiz-sheet-questions > li")
    expect(items.locator("h2")).to_have_text(
        [f"{i}. {q.prompt}" for i, q in enumerate(questions, 1)]
    )
    first = questions[0]
    towers = describe_pegs(first.stop.puzzle.pegs(first.stop.asked.made))
    expect(items.first.get_by_role("img")).to_have_accessible_name(towers)
    expect(page.locator("main")).not_to_contain_text(first.explanation)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 3
    page.get_by_role("link", name="Answer key").click()
    expect(page.locator("main")).to_contain_text(first.explanation)


def test_every_kind_of_screen_is_accessible_and_fits_a_phone(page, visit):
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 650})
    sheet = "/hanoi/4/practice/worksheet"
    for address in [link(2, "9-1-1"), link(6), link(10, discs=64), link(11), sheet]:
        visit(address)
        expect_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("lang", ["python", "c"])
def test_the_gentle_round_stops_each_example_at_the_call_that_it_asks_about(visit, lang):
    page = visit(f"/practice?lang={lang}")
    for question in make_round(3, "1", ("start",))[:7]:
        expect(page.locator(".quiz-prompt")).to_have_text(question.prompt)
        expect(page.locator("[data-unrun]")).to_have_count(0)
        asked = re.findall(r"\w+\([^)]*\)", question.prompt)[-1]
        assert asked in [re.sub(r"\w+=", "", each) for each in frames(page).all_inner_texts()[:2]]
        answer_on_the_picture(page, question)
        button(page, "Check").click()
        expect(page.locator(".quiz-verdict > *")).to_have_text(["Right.", question.explanation])
        page.locator("[data-next]").click()


def test_a_held_key_spends_no_try_and_a_hint_keeps_its_multiplication(visit):
    page = visit("/hanoi/3/practice?topics=start&answers=x,x&lang=pseudocode")
    expect(page.locator("[name=lang]")).to_have_value("python")
    page.keyboard.type("99")
    for _ in range(3):
        page.keyboard.down("Enter")
    expect(page.locator(".quiz-verdict")).to_contain_text("Work out x * power(x, n - 1).")


def test_a_round_outlasts_another_size_a_double_tap_and_leaving_the_page(visit):
    page = visit(link(3))
    for name in ("More discs", "Fewer discs"):
        button(page, name).click()
        page.wait_for_url(f"**/{4 + (name == 'More discs')}/practice?*")
    page.get_by_label("moves", exact=True).fill(str(ROUND[2].answer[0]))
    button(page, "Check").dblclick()
    expect(page.locator(".quiz-verdict h3")).to_have_text("Right.")
    page.get_by_role("link", name="Exercises").click()
    page.get_by_role("link", name="Questions").click()
    expect(page.locator(".quiz-prompt")).to_have_text(ROUND[2].prompt)
    expect(visit("/practice?lang=c").locator(".quiz-prompt")).to_have_text(ROUND[2].prompt)
    expect(page.locator("[name=lang]")).to_have_value("c")


@pytest.mark.parametrize(
    ("away", "name", "number"),
    [
        ("/hanoi/4/practice/worksheet", "Do it on screen", 3),
        ("/lesson/graph?step=8", "Practise", 3),
        ("/hanoi/4/practice/worksheet?seed=other", "Do it on screen", 1),
    ],
)
def test_our_links_to_a_round_carry_on_with_it(visit, away, name, number):
    visit(link(3))
    page = visit(away)
    page.get_by_role("link", name=name).click()
    expect(page.locator(".quiz .eyebrow")).to_contain_text(f"{number} of 10")


def test_back_from_a_question_leads_to_the_results_and_other_topics_keep_the_round(visit):
    page = visit(link(11))
    heading = page.locator(".quiz .eyebrow")
    page.locator(".results").get_by_role("button", name="Question 3").click()
    expect(heading).to_contain_text("3 of 10")
    page.go_back()
    expect(heading).to_have_text("The round is over")
    for topics, words in (("move", "1 of 10"), ("", "The round is over")):
        page.get_by_role("combobox", name="Topics").select_option(topics)
        expect(heading).to_contain_text(words)


def test_a_double_tap_on_results_does_not_press_what_comes_under_it(visit):
    page = visit(link(10, last="x"))
    button(page, "Results").click()
    page.locator(".results").get_by_role("button", name="Question 3").dispatch_event(
        "click", {"detail": 2}
    )
    expect(page.locator(".quiz .eyebrow")).to_have_text("The round is over")


def test_blanks_that_are_not_yet_checked_outlast_another_question_and_a_reload(visit):
    page = visit(link(2))
    page.get_by_label("n", exact=True).fill("3")
    button(page, "Question 1: wrong").click()
    expect(page.locator(".quiz-prompt")).to_have_text(ROUND[0].prompt)
    button(page, "Question 2").click()
    expect(page.get_by_label("n", exact=True)).to_have_value("3")
    page.reload()
    expect(page.get_by_label("n", exact=True)).to_have_value("3")


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768), (1280, 650), (390, 700)])
def test_every_frame_whose_cell_is_asked_for_is_on_show(visit, size):
    page = visit("/hanoi/12/practice?topics=stack")
    resize(page, *size)
    expect(frames(page)).to_contain_text([f"hanoi(n={n}," for n in (1, 2, 3, 4)])


def test_the_stack_says_where_calls_wait_when_the_listing_has_no_room_to(page, visit):
    page.set_viewport_size({"width": 1024, "height": 768})
    visit("/practice")
    expect(page.locator(".frame-status:visible")).to_have_text(
        ["new call", "waiting at line 4", "waiting at line 4", "waiting at line 6"]
    )
