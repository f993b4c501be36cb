"""What the text around the moves may change in a verdict, and what it may not."""

import re

import pytest

from tests.oracles import textbook_moves
from tests.printed_forms import FORMS, Form
from webapp.checker import Corrections, check

ARROWS, DIGITS, SENTENCES = Form("{s} -> {t}"), FORMS["arrow"], FORMS["sentence"]
PROMPT = "Enter number of disks: {}\n"


def checked(text, **corrections):
    return check(text.encode(), Corrections(**corrections))


def solution(discs, form=ARROWS, source=1, target=3):
    return form.print(list(textbook_moves(discs, source, target)), discs) + "\n"


def outcome(report):
    return report["verdict"], report["discs"], report["bug"] and report["bug"]["name"]


@pytest.mark.parametrize("form", [ARROWS, DIGITS, SENTENCES], ids=["arrows", "digits", "words"])
@pytest.mark.parametrize(
    "title",
    [
        "Problem 5",
        "Sıx discs",
        "Problem 5 Disks and pegs",
        "Lab 2: discs, 2027",
        "Exercise #4 disk puzzle",
        "Hanoi with 3 pegs",
        "Hanoi disks: 3 pegs",
        "Moves for {n} disks: {total}",
        "Number of disk moves: {total}",
        "Number of disks moved: {total}",
        "Enter number of disks: {total} moves",
        "Enter number of disks (max 10): {n}",
        "2^n = 16",
        "CS 101 - 5 disk homework",
        "Step 1: move 3 disks from A to B",
        "Move n-1 disks from A to B",
        "Move 1 disk at a time",
        "Works for up to 5 disks",
        "Maximum number of disks: 5",
        "With 64 disks the world ends",
        "Smallest disk: 1",
        "Disks: 4 3 2 1",
        "Solving problems 1 to 2",
        "Moving disks numbered from 1 to 2",
        "Solving {n} discs, pegs A to B and C",
        "Hanoi without RecursionError",
        "Adapted from Stack Overflow.",
    ],
)
def test_a_right_program_passes_whatever_its_title(title, form):
    for discs in (2, 3, 4):
        text = title.format(n=discs, total=2**discs - 1) + "\n" + solution(discs, form)
        assert outcome(checked(text)) == ("optimal", discs, None)


@pytest.mark.parametrize(
    "title",
    [
        "Enter number of disks: 3",
        "Enter the number of discs (1-20): 3",
        "How many disks would you like? 3",
        "Problem 5, 2027\nDiscs: 3, pegs: 3",
        "Enter n: 3",
        "How many rings? --> 3",
        "Number of discs on the first peg: 3",
        "Disk sayısı: 3",
        "n = 3",
        "Towers of Hanoi (3 disks)",
        "Solving for 3 disks takes 7 moves",
        "Torres de Hanoi con 3 discos",
        "请输入盘子数:3",
    ],
)
def test_moves_that_contradict_the_announced_count_do_not_pass(title):
    title += "\n"
    assert outcome(checked(title + solution(3))) == ("optimal", 3, None)
    assert outcome(checked(title + solution(4))) == ("illegal", 3, None)
    assert outcome(checked(title + solution(2))) == ("unfinished", 3, None)
    assert checked(title + solution(6))["ask"] == "discs"
    assert checked(title + solution(4), discs=4)["verdict"] == "optimal"


def test_a_disc_0_is_the_bug_if_it_is_one_too_many():
    form = FORMS["discs from zero"]
    report = checked(PROMPT.format(3) + solution(4, form))
    assert (*outcome(report), report["move"]) == ("illegal", 3, "base-case-at-zero", 4 + 4)
    assert checked(PROMPT.format(4) + solution(4, form))["verdict"] == "optimal"


def test_a_count_is_not_taken_for_a_lost_move():
    six_moves = DIGITS.print(list(textbook_moves(3))[:6], 3)
    assert outcome(checked(f"n = 3\n{six_moves}")) == ("unfinished", 3, None)


def test_discs_settles_a_text_with_two_readings():
    text = PROMPT.format(5) + solution(3)
    assert (checked(text)["verdict"], checked(text)["ask"]) == ("unreadable", "discs")
    assert checked(text, discs=5)["verdict"] == "unfinished"
    assert checked(text, discs=3)["verdict"] == "optimal"


def test_a_number_below_a_prompt_may_be_the_count_of_moves():
    prompt = "Enter number of disks:\n"
    assert checked(f"{prompt}7\n{solution(3)}")["verdict"] == "optimal"
    assert checked(f"Total moves for disks: 7\n{solution(3)}")["verdict"] == "optimal"
    assert checked(f"{prompt}3\n{solution(2)}")["ask"] == "discs"
    assert checked(f"{prompt}3\n{solution(4)}")["verdict"] == "illegal"


def test_each_run_is_held_to_its_own_title():
    one_too_many = "".join(PROMPT.format(discs) + solution(discs + 1) for discs in (2, 3, 4))
    assert outcome(checked(one_too_many)) == ("illegal", 2, None)
    assert outcome(checked(one_too_many, discs=3)) == ("illegal", 3, None)
    totals = "".join(f"{solution(discs)}Done with {discs} discs\n" for discs in (2, 3, 4))
    assert outcome(checked("Hanoi for 4 discs\n" + totals)) == ("optimal", 4, None)


@pytest.mark.parametrize("form", [ARROWS, SENTENCES], ids=["arrows", "words"])
@pytest.mark.parametrize(("title", "discs"), [("", 3), ("", 5), (PROMPT, 2), (PROMPT, 3)])
def test_no_move_between_the_calls(title, discs, form):
    moves = [move for move in textbook_moves(discs) if move[0] == 1]
    report = checked(title.format(discs) + form.print(moves, discs))
    assert outcome(report) == ("unfinished", discs, "no-move" if title else None)


@pytest.mark.parametrize(
    "title",
    [
        "Moving 3 disks from A to C",
        "Solving 3 rings, A to C",
        "Move the tower from peg A via peg B to peg C",
        "Mover 3 discos de A a C",
        "Target peg: C",
    ],
)
def test_a_title_names_the_goal(title):
    text = f"{title}\n{solution(3, SENTENCES, target=2)}"
    assert checked(text)["verdict"] == "wrong-peg"
    assert "The text names peg C as the goal." in checked(text)["assumed"]["notes"]
    assert checked(text, target="B")["verdict"] == "optimal"
    assert checked(f"{title}\n{solution(3, SENTENCES)}")["verdict"] == "optimal"


@pytest.mark.parametrize(
    ("text", "ask", "settled"),
    [
        (solution(3, target=2), "to", {"target": "B"}),
        (solution(3, FORMS["discs from zero"]), "discs", {"discs": 3}),
        (solution(1), "discs", {"discs": 1}),
        ("disc 20: A -> B\ndisc 30: A -> C\ndisc 20: B -> C", "discs", {"discs": 2}),
    ],
)
def test_a_doubtful_guess_at_the_puzzle_is_never_praised(text, ask, settled):
    assert (checked(text)["verdict"], checked(text)["ask"]) == ("unconfirmed", ask)
    assert checked(text, **settled)["verdict"] == "optimal"


@pytest.mark.parametrize(("discs", "closing"), [(2, "Fatto in 3 mosse"), (3, "Took 47 ms")])
def test_a_total_or_a_time_after_the_moves_is_no_hint(discs, closing):
    assert outcome(checked(solution(discs) + closing)) == ("optimal", discs, None)


def test_a_closing_line_gives_the_count_and_a_conflict_is_named():
    assert checked(solution(3) + "Solved 4 disks in 7 moves")["verdict"] == "unfinished"
    assert "the text announces 5" in checked(PROMPT.format(5) + solution(5), discs=4)["message"]


def test_moves_before_a_crash_are_judged():
    report = checked("A -> C\nA -> C\nTraceback (most recent call last):\nKeyError: 1")
    assert (report["verdict"], report["line"], report["bug"]) == ("illegal", 2, None)


def test_pegs_with_no_order_need_a_goal_by_name():
    text = solution(3, Form("{s} -> {t}", ("S", "H", "D")))
    assert checked(text, target="3")["ask"] == "to"
    towers = solution(3, Form("from {s} to {t}", ("start tower", "spare tower", "goal tower")))
    assert checked(towers, target="goal tower")["verdict"] == "optimal"


@pytest.mark.parametrize("moves", ["", solution(2), solution(3) + "A -", solution(3) + "A -> "])
@pytest.mark.parametrize(
    "crash",
    [
        "Segmentation fault (core dumped)",
        "zsh: segmentation fault  ./hanoi",
        'Exception in thread "main" java.lang.StackOverflowError\n\tat Hanoi.move(Hanoi.java:5)',
        "Traceback (most recent call last):\n    hanoi(n-1, a, c)\nRecursionError: maximum",
        "RangeError: Maximum call stack size exceeded",
        "Process returned -1073741571 (0xC00000FD)",
        "Traceback (most recent call last):\nIndexError: pop from empty list",
    ],
)
def test_a_crash_never_passes(moves, crash):
    report = checked(moves + crash)
    assert (report["verdict"], report["headline"]) == ("unfinished", "Crashed")
    assert bool(report["bug"]) == (not re.search("egmentation|IndexError", crash))
    (marked,) = (row for row in report["excerpt"] if row["marked"])
    assert marked["text"] == (moves + crash).splitlines()[report["line"] - 1]


def test_an_early_slip_does_not_hide_that_the_target_comes_first():
    moves = list(textbook_moves(4))
    moves[2] = (1, 3, 2)
    text = Form("{t} {s}").print(moves, 4)
    assert checked(text)["ask"] == "order"
    assert checked(text, order="to-from")["move"] == 3


def test_a_prompt_needs_no_punctuation_if_its_answer_is_on_the_next_line():
    assert outcome(checked("Input disc number\n4\n" + solution(3)))[:2] == ("unfinished", 4)


@pytest.mark.parametrize(
    "title",
    [
        "Mitu ketast? 4",
        "Puzzle size:\n4",
        "Packages to be moved: 4",
        "the steps to move4disks:",
        "Rod A: 4 3 2 1",
        "We begin with 4 brass hoops.",
        "$ python3 towers.py --disks 4",
        "$ ./hanoi 4",
        "student@lab:~/hw3$ ./hanoi 4",
        "go run main.go -n 4",
        "?- move(4, left, right, middle).",
        "ハノイの塔 (4段)",
        "Give the number of discs, for example 9. 4",
        "How many, if you please? 4",
        "The legend has 64 discs, but we take 4.",
        "Size (less than 10) = 4",
        "Left: [FOUR, THREE, TWO, ONE]",
    ],
)
def test_a_count_in_unknown_wording_withholds_praise_but_fails_nobody(title):
    assert outcome(checked(f"{title}\n{solution(4)}")) == ("optimal", 4, None)
    for discs in (3, 5):
        text = f"{title}\n{solution(discs)}"
        assert (checked(text)["verdict"], checked(text)["ask"]) == ("unconfirmed", "discs")
        assert checked(text, discs=discs)["verdict"] == "optimal"


@pytest.mark.parametrize(
    ("before", "after", "moved"),
    [
        ("Give the size and the pegs, or 0 to stop: 4 1 3 2\n", "", 3),
        ("", "\n([4], 'source') ([], 'helper') ([3, 2, 1], 'target')", 3),
        ("", "\nAll moves (number of discs: 3) = 3", 2),
        ("", "\nTower A:\nTower B:\nTower C: 3,2,1", 2),
        ("Type how many plates are to be moved:\n3\n", "", 2),
        ("", "\n\nSource: []\nSpare: []\nTarget: [4, 3, 2, 1]", 3),
    ],
)
def test_a_taller_tower_in_a_prompt_or_a_summary_withholds_praise(before, after, moved):
    report = checked(before + solution(moved) + after)
    assert (report["verdict"], report["ask"]) == ("unconfirmed", "discs")


@pytest.mark.parametrize(
    "title",
    [
        "How tall is the tower? 4",
        "The tower has 4 levels.",
        "Solving with four discs",
        "Number of discs: four",
        "N: 4",
        "Podaj liczbę krążków: 4",
        "Korongok száma: 4",
        "请输入层数：4",
    ],
)
@pytest.mark.parametrize("form", [ARROWS, Form("{s}->{t}", between=" ")], ids=["lines", "one line"])
def test_more_wordings_announce_the_count(title, form):
    assert outcome(checked(f"{title}\n{solution(3, form)}")) == ("unfinished", 4, None)
