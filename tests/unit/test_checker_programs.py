"""Whole outputs in the manner of public programs, with the slips that students make."""

import pytest

from tests.oracles import textbook_moves
from tests.printed_forms import FORMS, Form
from webapp.checker import Corrections, check

RULE = "-" * 30 + "\n"


def checked(text, **corrections):
    return check(text.encode(), Corrections(**corrections))


def printed(form, moves, pegs="ABC"):
    return "".join(form.format(d=d, s=pegs[s - 1], t=pegs[t - 1]) + "\n" for d, s, t in moves)


def blamed(report):
    return report["verdict"], report["move"]


@pytest.mark.parametrize(
    "title",
    [
        "Give the height of the tower {}",
        "层数{}",
        "So dia: {}",
        "(shift-tower {} 1 3 2)",
        "?- hanoi({}, a, c, b, Moves).",
        "Pieces to take from peg 1 to 3: {}",
        "We use {}.",
        "{}",
    ],
)
@pytest.mark.parametrize("discs", [3, 4])
def test_a_number_in_any_wording_keeps_a_run_that_is_one_short_from_praise(title, discs):
    title = title.format(discs) + "\n"
    right, short = (printed("{s} -> {t}", textbook_moves(n)) for n in (discs, discs - 1))
    assert checked(title + right)["verdict"] == "optimal"
    assert checked(title + short)["verdict"] in ("unconfirmed", "unfinished")


def test_a_total_above_the_moves_hints_at_the_count():
    assert checked("15\n" + printed("{s} {t}", textbook_moves(4), "123"))["verdict"] == "optimal"
    assert checked("15\n" + printed("{s} {t}", textbook_moves(3), "123"))["ask"] == "discs"


@pytest.mark.parametrize("move", ["", "Move {s} to {t}\n"])
def test_lists_of_discs_give_the_count(move):
    pegs, text = [[3, 2, 1], [], []], ""
    for _, source, target in textbook_moves(2):
        pegs[target - 1].append(pegs[source - 1].pop())
        text += move.format(s="ABC"[source - 1], t="ABC"[target - 1])
        text += "A: {}\nB: {}\nC: {}\n".format(*pegs)
    report = checked(text)
    assert (report["verdict"], report["discs"]) == ("unfinished", 3)


@pytest.mark.parametrize("given", [{}, {"discs": 4, "target": "C"}])
@pytest.mark.parametrize("discs", [3, 4])
def test_pegs_printed_the_wrong_way_round_are_blamed_at_the_first_move(discs, given):
    report = checked(printed("Take a disc from {t} to {s}", textbook_moves(discs)), **given)
    assert (*blamed(report), report["assumed"]["from"]) == ("illegal", 1, 1)


@pytest.mark.parametrize(
    ("form", "move"),
    [
        ("{s} -> {t}", 2),
        ("Move {d} from {s} to {t}", 1),
        ("{d}[{s} -> {t}]", 1),
        ("the {d}'th disc goes from {s} to {t}", 1),
    ],
)
def test_three_discs_without_the_first_call(form, move):
    assert blamed(checked(printed(form, [(3, 1, 3), (2, 2, 3), (1, 1, 3)]))) == ("illegal", move)


def test_a_base_case_in_its_own_words_is_a_move_even_if_it_prints_once():
    rest = printed("Move disc {d} from {s} to {t}", [(2, 1, 3), (3, 1, 2), (4, 1, 3)])
    assert blamed(checked("Move disc 1 A to B\n" + rest, discs=4)) == ("illegal", 3)


def test_an_arrow_joins_the_numbers_beside_it():
    printed_last = [(1, 1, 3), (1, 3, 2), (2, 1, 2), (1, 2, 1), (1, 1, 3), (2, 2, 3), (3, 1, 3)]
    assert blamed(checked(printed("{d} : {s} -> {t}", printed_last, "123"))) == ("illegal", 3)


def test_unusual_names_are_found_though_no_two_moves_share_a_source_or_a_target():
    smallest = [move for move in textbook_moves(4) if move[0] == 1]
    text = printed("Move disc {d} from rod {s} to rod {t}", smallest, ("Ann", "Bob", "Cyd"))
    assert checked(text, discs=4, target="Cyd")["verdict"] == "unfinished"


@pytest.mark.parametrize(("discs", "title"), [(1, ""), (2, "3\n")])
def test_rules_do_not_hide_a_short_list_of_bare_pairs(discs, title):
    text = RULE + title + printed("{s} {t}", textbook_moves(discs), "123") + RULE
    assert checked(text, discs=discs, target="3")["verdict"] == "optimal"


def test_a_prompt_that_is_asked_twice_is_not_blamed_as_a_move():
    prompt = "Say how many should go from peg 1 to 3: {}\n"
    text = RULE + prompt.format(1) + "1 --> 3\n" + prompt.format(0) + RULE
    assert checked(text, discs=1)["verdict"] in ("optimal", "unreadable")


def test_the_call_that_was_typed_is_not_part_of_a_list_on_one_line():
    moves = printed("[:{s} :{t}]", textbook_moves(3), "abc").replace("\n", " ")
    assert checked(f"=> (towers 3 :a :b :c)\n({moves})")["verdict"] == "optimal"


def test_pictures_that_cannot_be_read_are_not_taken_for_bare_moves():
    names_like_discs = Form("{columns}\n1 2 3\n").print(list(textbook_moves(3)), 3)
    assert checked(names_like_discs)["verdict"] == "unreadable"


def test_discs_in_a_list_may_be_numbered_from_0():
    text = "[1, 0] [] []\n[1] [0] []\n[] [0] [1]\n[] [] [1, 0]"
    assert (checked(text)["verdict"], checked(text)["discs"]) == ("optimal", 2)


@pytest.mark.parametrize("name", ["only drawings", "only the pegs", "lists between"])
def test_pictures_with_a_disc_too_few_do_not_overrule_the_prompt(name):
    text = "Enter number of disks: 4\n" + FORMS[name].print(list(textbook_moves(3)), 3)
    assert (checked(text)["verdict"], checked(text)["discs"]) == ("unfinished", 4)


def test_a_second_number_that_is_one_away_withholds_praise():
    assert checked("4\n31\n" + printed("{s} {t}", textbook_moves(5), "123"))["ask"] == "discs"


def test_blank_lines_between_groups_of_moves_do_not_make_runs():
    lines = printed("{s} -> {t}", textbook_moves(3)).splitlines()
    report = checked("\n".join([*lines[:3], "", *lines[3:6], "", lines[6]]))
    assert (report["verdict"], report["moves"]) == ("optimal", 7)


def test_runs_with_a_title_each_may_come_in_any_order_of_size():
    runs = (printed("{s} to {t}", textbook_moves(discs)) for discs in (3, 1, 2))
    text = "".join(f"Test\n{run}" for run in runs)
    assert (checked(text)["verdict"], checked(text)["moves"]) == ("optimal", 3)


def test_runs_that_only_a_prompt_parts_are_not_failed_as_one():
    text = ("Discs? " + printed("Move {d} from {s} to {t}", textbook_moves(3))) * 2
    assert checked(text)["verdict"] == "unreadable"


def test_a_line_that_holds_several_moves_is_never_skipped():
    lines = printed("{s} to {t}", textbook_moves(4)).splitlines()
    groups = (
        f"{', '.join(lines[at : at + 3])}\n{''.join(lines[at + 3 : at + 4])}"
        for at in (0, 4, 8, 12)
    )
    assert checked("\n".join(groups), discs=4)["verdict"] == "unreadable"


def test_pictures_in_which_every_move_has_the_same_route():
    report = checked("[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [] [1, 2]\n[] [] [1, 2, 3]")
    assert (report["move"], report["rule"]["name"]) == (2, "larger-on-smaller")


def test_the_discs_that_are_named_are_all_counted():
    report = checked(printed("disc {d}: {s} to {t}", [(1, 1, 2), (2, 1, 3), (3, 1, 2), (4, 1, 3)]))
    assert (report["discs"], report["rule"]["name"]) == (4, "larger-on-smaller")


@pytest.mark.parametrize(
    "text", ["name,hw1,hw2\nAnn,1,2\nBob,1,3\nCy,2,3", "Edges:\nA - B\nA - C\nB - C"]
)
def test_a_small_table_that_happens_to_solve_two_discs_is_not_praised(text):
    assert checked(text)["verdict"] in ("unconfirmed", "unreadable")


def test_a_failure_says_when_its_goal_is_a_guess():
    report = checked("Discs: 3\n" + printed("{s} to {t}", textbook_moves(2)))
    assert report["message"].endswith("No goal was given, so peg B is assumed.")


def test_a_closing_remark_about_the_tower_gives_the_count():
    text = printed("{s} -> {t}", textbook_moves(3)) + "It takes 15 moves to solve a  4-disk tower"
    assert checked(text)["verdict"] == "unfinished"


def test_a_lone_base_case_that_has_lost_a_space_is_not_skipped():
    rest = printed("Shift disc {d} from rod {s} to rod {t}", [(2, 1, 2), (3, 1, 3), (4, 1, 2)])
    assert checked("Shift disc from rod A to rodC\n" + rest)["line"] == 1


def test_the_excerpt_of_drawn_towers_shows_each_line_once_and_skips_none():
    text = FORMS["only drawings"].print(list(textbook_moves(2)), 2)
    rows = checked(text)["excerpt"]
    assert [row["text"] for row in rows] == [*filter(None, text.split("\n"))]
    assert not any(row["skipped"] for row in rows)


def test_a_debug_line_after_the_first_move_does_not_begin_a_run():
    first, *rest = printed("Move {d} from {s} to {t}", textbook_moves(2)).splitlines()
    assert checked("\n".join(["calling", first, "calling", *rest]))["verdict"] == "optimal"


def test_numbers_in_a_trace_do_not_give_a_count_as_positions_do():
    around = "[Level 2] Entered move(1)\n{}[Level 2] Leaving move(1)\n"
    lines = (printed("Move disc {d} from {s} to {t}", [move]) for move in textbook_moves(3))
    text = "".join(around.format(line) if " 1 " in line else line for line in lines)
    assert (checked(text)["verdict"], checked(text)["discs"]) == ("optimal", 3)


def test_numbers_on_a_screen_that_is_redrawn_are_not_taken_for_positions():
    frame = "\x1b[H\x1b[2J=== TOWER VIEW ===\nDisks: 3 | Delay: 1.0s\n [ = ] | |\n\n"
    assert checked(frame * 8)["verdict"] == "unreadable"


def test_the_arrows_of_a_list_are_not_taken_for_drawn_discs():
    report = checked("A -> B\nB -> A\nA -> B\nB -> C\n", discs=1, target="C")
    assert (report["verdict"], "announces" in report["message"]) == ("solved", False)


@pytest.mark.parametrize("sizes", [(3, 3), (2, 3, 4), (3,) * 50])
def test_solutions_with_no_break_between_them_are_not_called_illegal(sizes):
    report = checked("".join(printed("{s} -> {t}", textbook_moves(discs)) for discs in sizes))
    assert (report["verdict"], report["line"]) == ("unreadable", 2 ** sizes[0])


def test_a_move_that_is_printed_twice_does_not_start_another_solution():
    moves = list(textbook_moves(4))
    assert blamed(checked(printed("{s} -> {t}", moves[:7] + moves[6:]))) == ("illegal", 8)


@pytest.mark.parametrize("closing", ["15", "n = 4: 7 moves"])
def test_a_number_after_the_moves_keeps_a_run_that_is_one_short_from_praise(closing):
    assert checked(printed("{s} -> {t}", textbook_moves(3)) + closing)["ask"] == "discs"


@pytest.mark.parametrize(
    ("base", "move", "pegs"),
    [
        ("disc -1 from {s} to {t}", "disc {d} from {s} to {t}", "ABC"),
        ("Disc 1 moved from {s} to {t} (base case)", "Disc {d} moved from {s} to {t}", "SHD"),
        ("1 from the rod: {s} to rod: {t}", "{d} from rod: {s} to rod: {t}", "123"),
        ("move 1-disc from {s} => {t}", "{d}-disc from {s} => {t}", "ABC"),
        ("Lift [1] from #{s} to #{t}", "Lift [{d}] from #{s} to #{t}", "123"),
    ],
)
def test_a_base_case_with_a_slip_of_the_keyboard_is_read_as_it_was_meant(base, move, pegs):
    form, moves = Form(move, tuple(pegs), base=base), list(textbook_moves(4))
    assert checked(form.print(moves, 4), discs=4, target=pegs[2])["verdict"] == "optimal"
    moves[5] = (2, 3, 1)
    assert blamed(checked(form.print(moves, 4), discs=4)) == ("illegal", 6)


def test_two_moves_on_a_line_are_not_taken_for_one():
    moves = printed("{s}-->{t}", [(1, source, 3) for source in (1, 1, 2, 1, 2, 2, 1)]).split()
    text = "\n".join(" ".join(moves[at : at + 2]) for at in range(0, 7, 2))
    assert blamed(checked(text, discs=3)) == ("illegal", 2)


def test_a_failure_that_rests_on_a_guessed_count_says_so():
    text = printed("{s} to {t}", list(textbook_moves(3))[:5])
    assert "a tower of 3 discs is assumed" in checked(text)["message"]
    assert "is assumed" not in checked(text, discs=3, target="C")["message"]


@pytest.mark.parametrize("pegs", ["012", "PQR", ("left", "middle", "right")])
def test_one_disc_goes_from_the_first_peg_to_the_third_whatever_their_names(pegs):
    text = printed("Move from {s} to {t}", textbook_moves(1), pegs)
    given = {"target": "R"} if pegs == "PQR" else {"source": "first", "target": "third"}
    assert checked(text, discs=1, **given)["verdict"] == "optimal"


def test_a_title_whose_goal_is_mistyped_does_not_make_the_spare_the_goal():
    title = "Moving 3 discs from tower A to tower c, helped along by tower B\n"
    assert checked(title + printed("{s} to {t}", textbook_moves(3)))["verdict"] == "optimal"


def test_moves_that_name_one_peg_are_not_said_to_use_four():
    assert "name two pegs" in checked("disc 1 to B\ndisc 2 to C\ndisc 1 to C")["message"]


def test_a_letter_means_a_peg_only_if_the_names_differ_in_nothing_else():
    def report(names):
        return checked(printed("{s} -> {t}", textbook_moves(3), names), target="C")

    assert report(("pega", "pegb", "pegc"))["verdict"] == "optimal"
    assert report(("src", "aux", "dst"))["ask"] == "to"
    assert report(("Ana", "Eric", "Bo"))["ask"] == "to"


@pytest.mark.parametrize("discs", [3, 5])
def test_moves_that_come_off_a_stack_in_reverse_order_start_on_the_first_peg(discs):
    moves = [*textbook_moves(discs)][::-1]
    report = checked(printed("{s} -> {t}", moves))
    assert (report["move"], report["assumed"]["from"], report["rule"]["name"]) == (
        2,
        1,
        "empty-peg",
    )
