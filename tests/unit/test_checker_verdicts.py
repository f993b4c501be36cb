"""Verdicts, held against an independent simulator."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.oracles import PEG_PAIRS, simulate, textbook_moves, tower, true_verdict
from tests.printed_forms import DIGITS, FORMS, LETTERS, SIDES, Form
from webapp.checker import Corrections, check
from webapp.checker.examples import EXAMPLES
from webapp.tracing import algorithms

ARROWS, SENTENCES = FORMS["arrow"], FORMS["sentence"]


def checked(form, moves, height, **corrections):
    return check(form.print(moves, height).encode(), Corrections(**corrections))


@st.composite
def forms(draw):
    def one_of(*choices):
        return draw(st.sampled_from(choices))

    pegs = one_of(
        "{s} -> {t}",
        "from {s} to {t}",
        "{s}=>{t}",
        "{t} <- {s}",
        "{t} := {s}",
        "de {s} a {t}",
        "从{s}到{t}",
    )
    disc = one_of("", "disc {d} ", "Scheibe {d}: ", "ring {zero}, ")
    frame = one_of("", "==========\n", ">>>\n", "1. Solve\n2. Quit\n")
    return Form(
        one_of("", "{i}. ", "Step {i:3}: ", "{indent}") + disc + pegs + one_of("", ".", " ;"),
        one_of(DIGITS, LETTERS, SIDES, ("0", "1", "2"), ("X", "Y", "Z"), ("peg1", "peg2", "peg3")),
        between=one_of("\n", "\r\n", "\n\n", "\nDEBUG returning\n", "\n-----\n"),
        before=frame + one_of("", "Towers of Hanoi\n\n", "How many? ", "n = {n}\n"),
        after=one_of("", "\n", "\nThat took {total} moves.") + "\n" + frame,
    )


@st.composite
def attempts(draw):
    """A solution, or one with a mistake somewhere after its first three moves."""
    discs, (source, target) = draw(st.integers(3, 6)), draw(st.sampled_from(PEG_PAIRS))
    moves = list(textbook_moves(discs, source, target))
    at = draw(st.integers(3, len(moves) - 2))
    disc, one, two = moves[at]
    third = 6 - one - two
    in_its_place = [
        [(disc, one, two)],
        [],
        [(disc, one, two)] * 2,
        [(disc, one, third)],
        [(disc, third, two)],
        [(disc, two, one)],
        [(disc, one, one)],
        [(disc % discs + 1, one, two)],
        [(disc, one, third), (disc, third, two)],
    ]
    mistakes = [moves[:at] + instead + moves[at + 1 :] for instead in in_its_place]
    mistakes += [moves[:at], list(textbook_moves(discs, source, 6 - source - target))]
    return discs, source, target, draw(st.sampled_from(mistakes))


@settings(max_examples=300)
@given(forms(), attempts())
def test_generated_outputs_get_their_true_verdict_and_line(form, attempt):
    discs, source, target, moves = attempt
    verdict, move = true_verdict(
        moves, discs, source, target, "{d}" in form.move or "{zero}" in form.move
    )
    report = checked(form, moves, discs, discs=discs, target=form.pegs[target - 1])
    line = move and form.line_of(move, moves, discs)
    assert (report["verdict"], report["move"], report["line"]) == (verdict, move, line)
    assert report["moves"] == len(moves)


@pytest.mark.parametrize(("source", "target"), PEG_PAIRS)
def test_the_puzzle_is_worked_out_from_the_moves(source, target):
    report = checked(ARROWS, list(textbook_moves(4, source, target)), 4)
    assert (report["verdict"], report["discs"]) == ("optimal" if target == 3 else "unconfirmed", 4)
    assert (report["assumed"]["from"], report["assumed"]["to"]) == (source, target)


@pytest.mark.parametrize(
    ("second", "rule", "words"),
    [
        ((2, 1, 3), "larger-on-smaller", "puts disc 2 on the smaller disc 1, on peg C"),
        ((2, 2, 3), "empty-peg", "takes a disc from peg B, which is empty"),
        ((2, 1, 1), "same-peg", "goes from peg A to the same peg"),
        ((3, 1, 2), "wrong-disc", "names disc 3, but disc 2 is on top of peg A"),
    ],
)
def test_the_broken_rule_is_named_beside_the_right_move(second, rule, words):
    moves = list(textbook_moves(3))
    moves[1] = second
    report = checked(SENTENCES, moves, 3, discs=3)
    assert report["rule"]["name"] == rule
    assert report["message"] == f"Move 2, on line 2, {words}."
    assert report["right"]["text"] == "Here the right program moves disc 2 from peg A to peg B."


def test_a_disc_that_is_always_called_1_is_wrong():
    report = checked(Form("Move disc 1 from {s} to {t}"), list(textbook_moves(3)), 3)
    assert (report["move"], report["rule"]["name"]) == (2, "wrong-disc")


def test_a_mistake_in_the_first_move_is_not_taken_for_another_start():
    report = checked(ARROWS, [(1, 2, 3), *list(textbook_moves(3))[1:]], 3)
    assert (report["move"], report["rule"]["name"]) == (1, "empty-peg")


def test_pegs_named_for_their_roles_fix_the_goal():
    assert checked(FORMS["roles"], list(textbook_moves(3, 1, 2)), 3)["verdict"] == "wrong-peg"


def test_a_prompt_shows_that_a_disc_was_left_out():
    report = checked(FORMS["console session"], list(textbook_moves(3)), 4)
    assert (report["verdict"], report["discs"]) == ("unfinished", 4)


def test_a_peg_is_corrected_by_name_or_by_number():
    moves, form = list(textbook_moves(3, 1, 2)), FORMS["sides"]
    assert checked(form, moves, 3, target="Right")["verdict"] == "wrong-peg"
    assert checked(form, moves, 3, target="2")["verdict"] == "optimal"
    assert checked(form, moves, 3, source="right")["move"] == 1
    assert "no peg “top”" in checked(form, moves, 3, target="top")["message"]


PROCEDURE = """
def hanoi(n, s, t, v):
    if n == 1:
        yield 1, s, t
        return
    yield from hanoi(n - 1, s, v, t)
    yield n, s, t
    yield from hanoi(n - 1, v, t, s)
"""
FIRST, MOVE, SECOND = PROCEDURE.splitlines(keepends=True)[-3:]


@pytest.mark.parametrize("form", [ARROWS, SENTENCES], ids=["arrows", "sentences"])
@pytest.mark.parametrize("discs", [3, 4, 5])
@pytest.mark.parametrize(
    ("right", "wrong", "bug", "code"),
    [
        ("1, s, v, t)", "1, s, t, v)", "first-call", ["hanoi(n - 1, source, spare)"]),
        ("1, s, v, t)", "1, v, s, t)", "first-call", ["hanoi(n - 1, source, spare)"]),
        ("1, v, t, s)", "1, t, v, s)", "second-call", ["hanoi(n - 1, spare, target)"]),
        ("1, v, t, s)", "1, s, t, v)", "second-call", ["hanoi(n - 1, spare, target)"]),
        (FIRST + MOVE, MOVE + FIRST, "move-before-calls", ["move(source, target)"]),
        (MOVE + SECOND, SECOND + MOVE, "move-after-calls", ["move(source, target)"]),
        ("yield 1, s, t", "pass", "base-case", ["move(source, target)"]),
        (
            FIRST + MOVE + SECOND,
            SECOND + MOVE + FIRST,
            "both-calls",
            ["hanoi(n - 1, source, spare)", "hanoi(n - 1, spare, target)"],
        ),
    ],
    ids=["first", "first again", "second", "second again", "before", "after", "base", "both"],
)
def test_classic_bugs_are_recognised(right, wrong, bug, code, discs, form):
    names = {}
    exec(PROCEDURE.replace(right, wrong), names)
    moves = list(names["hanoi"](discs, 1, 3, 2))
    assert checked(form, moves, discs)["bug"] is None
    report = checked(form, moves, discs, discs=discs, target="3")
    assert (report["verdict"], report["move"]) == true_verdict(
        moves, discs, 1, 3, form is SENTENCES
    )
    if bug == "base-case" and form is ARROWS:
        # Without disc numbers, a first call with n - 1 prints the very same.
        assert report["bug"] is None
        return
    assert report["bug"]["name"] == bug
    listing = algorithms("hanoi")["recursive"].listing.text.splitlines()
    assert [listing[line - 1].strip() for line in report["bug"]["lines"]] == code


def test_a_slip_of_the_hand_is_not_blamed_on_a_classic_bug():
    moves = list(textbook_moves(4))
    moves[9] = (2, 2, 3)
    assert checked(ARROWS, moves, 4)["bug"] is None


def test_the_replay_leads_up_to_a_mistake_deep_in_a_long_run():
    moves = list(textbook_moves(13))
    disc, source, target = moves[4200]
    moves[4200] = (disc, source, source)
    report = checked(FORMS["counter"], moves, 13)
    replay = report["replay"]
    assert (report["move"], report["line"]) == (4201, 4201)
    assert report["right"]["move"] == (disc, source, target)
    assert replay["pegs"] == simulate(tower(13, 1), moves[: replay["start"]])
    assert replay["moves"] == moves[replay["start"] : 4200]
    (row,) = (row for row in report["excerpt"] if row["move"] == 4201)
    assert row["text"] == f"Step 4201: disc {disc}, {source} to {source}"


def test_the_examples_show_what_their_names_say():
    reports = {
        name: check(each.output.encode(), Corrections(each.discs))
        for name, each in EXAMPLES.items()
    }
    assert {name: (r["bug"] or {"name": r["verdict"]})["name"] for name, r in reports.items()} == {
        "right": "optimal",
        "first-call": "first-call",
        "second-call": "second-call",
        "move-last": "move-after-calls",
        "base-case": "base-case",
        "detour": "solved",
        "spanish": "optimal",
    }


def test_two_discs_named_by_their_widths_are_not_called_illegal():
    report = check(b"disc 1: A -> B\ndisc 3: A -> C\ndisc 1: B -> C\n")
    assert (report["verdict"], "width" in report["message"]) == ("unreadable", True)


def test_a_peg_that_is_never_printed_is_described_and_not_named():
    report = check(b"left -> middle", Corrections(1, target="3"))
    assert report["message"].endswith("ends on “middle”, not on the peg that is never named.")
