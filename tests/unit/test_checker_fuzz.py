"""No text makes the checker raise, and a text with no moves never passes."""

from hypothesis import given
from hypothesis import strategies as st

from tests.oracles import textbook_moves
from tests.printed_forms import FORMS
from webapp.checker import check

PIECES = [*"1230ABCa  \n\n,()[]:#@²٣-", "\n\n", " -> ", " to ", "from ", "disc ", "left", "\x1b[1m"]
NO_MOVES = ["---", ">>>", "1. Solve", "2. Quit", "Total: 7", "", "Hello"]


@given(st.sampled_from(list(FORMS.values())), st.data())
def test_any_garbling_gets_a_report(form, data):
    discs = data.draw(st.integers(1, 3))
    text = form.print(list(textbook_moves(discs)), discs)
    for _ in range(data.draw(st.integers(1, 4))):
        start = data.draw(st.integers(0, len(text)))
        junk = "".join(data.draw(st.lists(st.sampled_from(PIECES), max_size=8)))
        text = text[:start] + junk + text[start + data.draw(st.integers(0, 8)) :]
    report = check(text.encode())
    assert report["message"].endswith((".", "?"))
    assert (report["move"] is not None) == (report["verdict"] == "illegal")


@given(st.lists(st.sampled_from(NO_MOVES) | st.text(max_size=12)))
def test_lines_without_moves_never_pass(lines):
    assert check("\n".join(lines).encode())["verdict"] not in ("optimal", "solved")
