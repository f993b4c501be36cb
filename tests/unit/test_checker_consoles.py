"""Students copy their output from a console, together with what the console put around it."""

import pytest

from tests.oracles import textbook_moves, true_verdict
from tests.printed_forms import DIGITS, FORMS, SIDES, Form
from webapp.checker import Corrections, check

SURROUNDINGS = {
    "an editor's paths": (
        '"C:\\Users\\Me\\lab4\\.venv\\python.exe" C:\\Users\\Me\\lab4\\ex2.py\n',
        "\n\nProcess finished with exit code 0",
    ),
    "a Windows prompt": ("PS C:\\Users\\b\\cs1> .\\a\n", "\nPS C:\\Users\\b\\cs1> "),
    "a compiler's warning": (
        "me@pc:~/hw2$ gcc -O2 toh.c\ntoh.c:12:5: warning: unused variable\n   12 |  int k;\n",
        "\nme@pc:~/hw2$ ",
    ),
    "a call that was typed": (">>> hanoi(4)\n", "\n>>> "),
    "numbered rules": ("Rules:\n(1) one disc at a time\n(2) no larger on smaller\n", ""),
}
WORDINGS = {
    "sides": Form("Move disk from {s} to {t}", SIDES),
    "bare pairs": Form("{s} {t}", DIGITS),
    "sentence": FORMS["sentence"],
    "lists": FORMS["only the pegs"],
    "bars": FORMS["only pegs parted by bars"],
}


def said(text, discs):
    report = check(text.encode(), Corrections(discs))
    return report["verdict"], report["move"]


def solution(form, discs):
    return form.print(list(textbook_moves(discs)), discs)


@pytest.mark.parametrize("place", SURROUNDINGS)
@pytest.mark.parametrize("wording", WORDINGS)
def test_what_stands_around_the_moves_changes_no_verdict(place, wording):
    before, after = SURROUNDINGS[place]
    right = list(textbook_moves(4))
    for moves in (right, right[:-3], [*right[:5], (2, 3, 1), *right[6:]]):
        text = before + WORDINGS[wording].print(moves, 4) + after
        assert said(text, 4) == true_verdict(moves, 4, 1, 3, names_discs=False)


@pytest.mark.parametrize(
    "form",
    [
        Form("hanoi.js:9 {s} -> {t}", base="hanoi.js:5 {s} -> {t}"),
        Form("VM213:3 {s} {t}", DIGITS),
        Form("12:01:02.10{zero} {s} -> {t}", base="12:01:02.104 {s} -> {t}"),
    ],
    ids=["a script's line", "a browser's console", "a time"],
)
def test_a_number_that_a_console_puts_on_each_line_is_no_disc(form):
    assert said(solution(form, 3), 3) == ("optimal", None)


def test_spaces_from_a_web_page_are_spaces():
    text = solution(FORMS["only the pegs"], 3).replace(" ", "\N{NO-BREAK SPACE}")
    assert said(text, 3) == ("optimal", None)


@pytest.mark.parametrize("discs", [4, 5])
def test_a_long_line_that_the_window_broke_fails_nobody(discs):
    line = solution(Form("('{s}', '{t}')", between=", ", before="[", after="]"), discs)
    for width in (72, 80, 120):
        text = "\n".join(line[at : at + width] for at in range(0, len(line), width))
        assert said(text, discs)[0] in ("optimal", "unreadable")


@pytest.mark.parametrize("title", ["Move the tower from A to C\n{}", "{}\nAll moved from A to C"])
@pytest.mark.parametrize(
    "moves", ["1 right\n2 left\n1 right", "[2, 1] [] []\n[2] [1] []\n[1] [] [2]\n[] [] [2, 1]"]
)
def test_a_title_is_not_judged_in_place_of_moves_that_cannot_be_read(title, moves):
    assert said(title.format(moves), 2) == ("unreadable", None)


def test_a_program_that_stops_after_one_move_is_unfinished():
    text = "Enter the number of discs: 3\nMove disc 1 from A to C\nTotal moves: 1"
    assert said(text, 3) == ("unfinished", None)
