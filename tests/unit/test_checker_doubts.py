"""When some moves cannot be read, the rest of the list must not be blamed for their absence."""

from itertools import permutations, product

import pytest

from tests.oracles import textbook_moves, true_verdict
from tests.printed_forms import DIGITS, LETTERS, SIDES, Form
from webapp.checker import Corrections, check

PLAIN = ["Move disk {d} from {s} to {t}", "{s} -> {t}", "Lege Scheibe {d} von {s} auf {t}"]
CARELESS = ["Shift ring {d} off{s}onto{t}", "{s}To {t}", "{d} kaynaktan {s}Hedef:{t}", "{s} {t}"]


def said(form, moves, discs):
    report = check(form.print(moves, discs).encode(), Corrections(discs, target=form.pegs[2]))
    return report["verdict"], report["move"]


@pytest.mark.parametrize("pegs", [LETTERS, ("a", "b", "c"), DIGITS, SIDES], ids="".join)
@pytest.mark.parametrize("between", ["\n", "\n-----\n", "\nPress Enter\n"], ids=repr)
def test_two_print_statements_get_the_true_verdict_or_none(pegs, between):
    for plain, careless, discs in product(PLAIN, CARELESS, (2, 3, 4)):
        right = list(textbook_moves(discs))
        disc, source, target = right[-2]
        astray = [*right[:-2], (disc, source, 6 - source - target), right[-1]]
        for (move, base), moves in product([(plain, careless), (careless, plain)], (right, astray)):
            form = Form(move, pegs, between, base=base)
            true = true_verdict(moves, discs, 1, 3, names_discs=False)
            assert said(form, moves, discs) in (true, ("unreadable", None)), (form, moves)


def test_the_line_that_may_be_a_move_is_quoted():
    form = Form("Move disk {d} from {s} to {t}", base="top disk{s}goes to{t}")
    report = check(form.print(list(textbook_moves(3)), 3).encode())
    assert (report["verdict"], report["line"]) == ("unreadable", 3)
    assert "“top diskCgoes toB”, may hold a move" in report["message"]


def test_a_move_of_one_plate_is_not_taken_for_a_title():
    text = b"1 plate goes from A to C\n2 platte goes from A to B\n3 platte goes from A to C"
    assert check(text, Corrections(3))["verdict"] == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        "2\n1\nEmpty\n\nEmpty\n1\n2\n\nEmpty\nEmpty\n2 1",
        "3 2\nEmpty\n1\n\n3\n2\n1\n\n3\n2 1\nEmpty\n\nEmpty\n2 1\n3",
        "Slot 0 of tower 1: 0 Slot 1 of tower 1: 2\nSlot 0 of tower 2: 1 Slot 1 of tower 2: 0\n"
        "Slot 0 of tower 3: 0 Slot 1 of tower 3: 0\nSlot 0 of tower 1: 0 Slot 1 of tower 1: 0\n"
        "Slot 0 of tower 2: 1 Slot 1 of tower 2: 0\nSlot 0 of tower 3: 0 Slot 1 of tower 3: 2\n"
        "Slot 0 of tower 1: 0 Slot 1 of tower 1: 0\nSlot 0 of tower 2: 0 Slot 1 of tower 2: 0\n"
        "Slot 0 of tower 3: 1 Slot 1 of tower 3: 2",
    ],
)
def test_parts_of_a_picture_are_not_taken_for_moves(text):
    assert check(text.encode(), Corrections(2))["verdict"] == "unreadable"


def test_the_smallest_discs_tour_of_the_pegs_is_not_taken_for_a_counter():
    form = Form("from {s} to {t}--  num = {d}", DIGITS, base="from {s} to {t}-  num = {d}")
    assert said(form, list(textbook_moves(4))[:12], 4) == ("unfinished", None)


def test_a_disc_may_be_named_on_the_line_before_its_pegs():
    printed_first = [(3, 1, 3), (2, 1, 2), (1, 1, 3), (1, 3, 2), (2, 2, 3), (1, 2, 1), (1, 1, 3)]
    assert said(Form("move disk[{d}] from\n    {s} to {t}"), printed_first, 3) == ("illegal", 1)


def test_a_line_after_the_only_base_case_does_not_start_another_run():
    form = Form("{s} -> {t}", base="{s} -> {t}\nbase case reached")
    without_second_call = [(1, 1, 2), (2, 1, 3), (3, 1, 2), (4, 1, 3)]
    assert said(form, without_second_call, 4) in (("illegal", 3), ("unreadable", None))


def test_a_single_move_that_reads_like_a_title_is_not_skipped():
    form = Form("take the {d} disk from {s} to {t}", before="Enter n: ", base="disk 1: {s} to {t}")
    assert said(form, list(textbook_moves(2)), 2) in (("optimal", None), ("unreadable", None))


def test_a_first_move_in_doubt_is_quoted_before_the_start_is_questioned():
    text = b"Enter discs\tMove from A to C\nMove from C to B\nMove from B to A\nMove from A to C"
    assert check(text, Corrections(3, target="C"))["line"] == 1


@pytest.mark.parametrize("move", ["{s}->{t}", "{s} to {t}"])
@pytest.mark.parametrize("made", [4, 7])
def test_a_first_move_that_runs_into_its_prompt_is_not_lost(move, made):
    form = Form(move, ("a", "b", "c"), before="enter the value")
    moves = list(textbook_moves(3))[:made]
    assert said(form, moves, 3) in (true_verdict(moves, 3, 1, 3, False), ("unreadable", None))


@pytest.mark.parametrize("pegs", [LETTERS, DIGITS], ids="".join)
@pytest.mark.parametrize("discs", [3, 4])
def test_a_move_that_only_one_branch_spreads_over_lines_is_not_skipped(pegs, discs):
    whole, spread = "move disk {d} from {s} to {t}", "the disk goes from\n{s}, to\n{t}"
    for move, base in [(whole, spread), (spread, whole)]:
        verdict = said(Form(move, pegs, base=base), list(textbook_moves(discs)), discs)
        assert verdict in (("optimal", None), ("unreadable", None))


def test_pictures_that_call_the_largest_disc_1_are_not_failed():
    text = b"A: 1\nB: 2\nC:\n\nA:\nB: 2\nC: 1\n\nA:\nB:\nC: 1 2"
    assert check(text, Corrections(2))["verdict"] in ("optimal", "unreadable")


def test_lists_of_discs_in_place_of_names_are_not_cut_into_moves():
    pegs, lines = [[3, 2, 1], [], []], []
    for disc, source, target in [(1, 0, 2), (1, 2, 1), (2, 0, 1), (1, 1, 0), (1, 0, 2), (2, 1, 2)]:
        pegs[target].append(pegs[source].pop())
        lines.append(f"Take floor {disc} off tower {pegs[source]} to tower {pegs[target]}")
    assert check("\n".join(lines).encode())["verdict"] == "unreadable"


def test_the_heights_of_the_pegs_are_not_taken_for_moves():
    assert check(b"2 0 0\n1 1 0\n0 1 1\n0 0 2", Corrections(2))["verdict"] == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        "Move the tower from A to C:\n\nMove disc 1 from A to C",
        "Discs: 1\nSteps to move all discs from A to C are:\nMove disc 1 from A to C",
        "user=> (towers 1 :a :b :c)\n([:a :c])",
    ],
)
def test_a_title_is_not_taken_for_a_second_move_of_one_disc(text):
    assert check(text.encode(), Corrections(1))["verdict"] == "optimal"


def test_a_first_move_beside_its_prompt_is_not_skipped_because_seven_others_follow():
    detour = [*(right := list(textbook_moves(3)))[:2], (1, 3, 1), (1, 1, 2), *right[3:]]
    form = Form("{s} ---> {t}\ncount {i}", before="Size:")
    assert said(form, detour, 3) in (("solved", None), ("unreadable", None))


def test_a_number_that_is_called_a_disc_comes_before_one_that_counts_down():
    form = Form("[depth {left}] disk {d}: peg {s} -> peg {t}", DIGITS)
    assert said(form, [(1, 1, 2), (2, 1, 3), (3, 1, 2), (4, 1, 3)], 4) == ("illegal", 3)


def test_a_disc_and_a_counter_are_not_taken_for_pegs_across_another_name():
    text = b"-----\n1 -> C, shift= 1\n2 -> B, shift= 2\n1 -> B, shift= 3\n-----"
    assert check(text)["verdict"] == "unreadable"


@pytest.mark.parametrize("discs", [2, 3])
@pytest.mark.parametrize(("taller_by", "verdict"), [(0, "optimal"), (1, "unconfirmed")])
def test_a_trace_that_starts_with_a_taller_tower_withholds_praise(discs, taller_by, verdict):
    form = Form("{s} -> {t}\nsize {d}", before=f"size {discs + taller_by}\n")
    assert check(form.print(list(textbook_moves(discs)), discs).encode())["verdict"] == verdict


@pytest.mark.parametrize("discs", [2, 3, 4])
@pytest.mark.parametrize(
    "form",
    [
        Form("{d} {s} {t}", DIGITS, before="{n} 1 3\n"),
        Form("Move from {s} to {t}", before="Move from A to C\n"),
    ],
    ids=["typed", "title"],
)
def test_a_first_line_that_is_worded_as_a_move_fails_no_right_program(form, discs):
    report = check(form.print(list(textbook_moves(discs)), discs).encode())
    assert (report["verdict"], report["line"]) == ("unreadable", 2)


def test_words_that_the_pictures_contradict_fail_nobody():
    text = b"a -> c\nA -> B\n[2] [1] []\nA -> C\n[] [1] [2]\nB -> C\n[] [] [1, 2]\n[1, 2]"
    report = check(text, Corrections(2))
    assert report["verdict"] == "unreadable"
    assert "pictures and the words" in report["message"]


def test_an_arrow_to_the_left_joins_the_pegs_in_a_short_list():
    form = Form("Step {i}: disc {d} {t} <- {s} ;", ("1", "2", "0"), before="How many? ")
    assert said(form, list(textbook_moves(2)), 2) == ("optimal", None)


def test_the_number_of_a_rule_is_not_the_answer_to_the_rule_before():
    rules = "Rules:\n2. No disk may go on a smaller disk.\n3. Each move takes one.\n"
    text = Form("{s} -> {t}", before=rules).print(list(textbook_moves(4)), 4)
    assert check(text.encode())["verdict"] == "optimal"


def test_a_menu_of_moves_is_not_judged_in_place_of_the_pictures():
    menu = "1) A to B\n2) B to A\n3) A to C\n4) C to A\n5) B to C\n6) C to B\n"
    text = menu + "[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2] [1]\n[3] [2, 1] []"
    assert check(text.encode(), Corrections(3))["verdict"] in ("unfinished", "unreadable")


def test_the_words_before_numbered_pegs_are_not_taken_for_pictures():
    menu = "1. Solve\n2. Quit\n"
    form = Form("{i}. disc {d} from {s} to {t}", ("2", "0", "1"), before=menu, after=f"\n{menu}")
    report = check(form.print(list(textbook_moves(3))[:4], 3).encode(), Corrections(3))
    assert (report["verdict"], report["moves"]) == ("unfinished", 4)


@pytest.mark.parametrize("move", ["<b>{s}</b> to <b>{t}</b>", "from {s} to {t}, or <{s}, {t}>"])
def test_tags_and_a_repeated_route_are_not_a_second_move(move):
    assert said(Form(move), list(textbook_moves(3))[:5], 3) == ("unfinished", None)


@pytest.mark.parametrize(("discs", "made"), [(2, 3), (3, 4), (3, 7), (4, 15)])
def test_a_first_move_that_is_joined_to_a_prompts_last_word_is_quoted(discs, made):
    form = Form("{s}{t}", ("a", "b", "c"), before="type the number")
    report = check(form.print(list(textbook_moves(discs))[:made], discs).encode())
    assert (report["verdict"], report["line"]) == ("unreadable", 1)


def test_a_menu_that_names_the_pegs_does_not_hide_the_pictures():
    routes = enumerate(permutations("XYZ", 2), 1)
    menu = "".join(f"{number}) Take a disc from {s} to {t}\n" for number, (s, t) in routes)
    picture = "Your choice:\nPeg X: {row[0]}\nPeg Y: {row[1]}\nPeg Z: {row[2]}"
    form = Form(picture, ("X", "Y", "Z"), before=f"{menu}\n")
    report = check(form.print(list(textbook_moves(2)), 2).encode())
    assert "pictures and the words" in report["message"]


@pytest.mark.parametrize("made", [2, 4])
def test_pictures_after_only_some_moves_are_not_judged_alone(made):
    form = Form("a larger disc moves", base="{p[0]} {p[1]} {p[2]}", before="[3, 2, 1] [] []\n")
    steps = [(1, 1, 3), (2, 2, 1), (1, 3, 2), (1, 2, 3)]
    report = check(form.print(steps[:made], 3).encode())
    assert report["verdict"] == "unreadable"
    assert "may have no picture" in report["message"]


@pytest.mark.parametrize("move", ["{d}번째 원반 -> {t}번째 막대로", "move disk {d} to rod {t}"])
def test_a_disc_and_its_target_are_not_taken_for_two_pegs(move):
    printed_last = [(1, 1, 2), (1, 2, 3), (2, 1, 3), (1, 3, 1), (1, 1, 2), (2, 3, 2), (3, 1, 2)]
    for discs, moves in [(2, list(textbook_moves(2))), (3, printed_last)]:
        assert said(Form(move, DIGITS), moves, discs) == ("unreadable", None)


def test_pictures_that_are_neighbours_in_unicode_have_no_order():
    text = Form("{s} -> {t}", ("🌳", "🌴", "🌲")).print(list(textbook_moves(3)), 3)
    assert check(text.encode())["verdict"] == "optimal"


@pytest.mark.parametrize("other", ["Move disk {d} from {s} to {t}", "{d}: {s} => {t}"])
@pytest.mark.parametrize("is_wrong_first", [True, False])
def test_a_right_solution_does_not_hide_a_wrong_one_beside_it(other, is_wrong_first):
    moves = list(textbook_moves(3))
    right = Form("Move disk {d} from {s} to {t}").print(moves, 3)

    def verdict(beside):
        lists = [Form(other).print(beside, 3), right][:: 1 if is_wrong_first else -1]
        text = "Recursive:\n{}\n\nWith a loop:\n{}".format(*lists)
        return check(text.encode(), Corrections(3))["verdict"]

    assert verdict(moves) == "optimal"
    for wrong in (moves[1::2], moves[:4], [*moves[:5], (2, 2, 1), moves[6]]):
        assert verdict(wrong) in ("unreadable", "illegal", "unfinished")


def test_pegs_that_are_printed_as_decimals_are_not_said_to_be_four():
    text = Form("Move disk {d}.0 from {s}.0 to {t}.0", DIGITS).print(list(textbook_moves(4)), 4)
    assert check(text.encode())["verdict"] == "optimal"
