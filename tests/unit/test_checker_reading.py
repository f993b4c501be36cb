"""What the checker makes of the many ways of printing moves."""

import pytest

from tests.oracles import textbook_moves
from tests.printed_forms import DIGITS, FORMS, LETTERS, Form
from webapp.checker import Corrections, check


def checked(text, **corrections):
    return check(text.encode(), Corrections(**corrections))


def solution(form, discs):
    return form.print(list(textbook_moves(discs)), discs)


def outcome(report):
    return report["verdict"], report["discs"], report["moves"]


ARROWS, SENTENCES = FORMS["arrow"], FORMS["sentence"]


@pytest.mark.parametrize("name", FORMS)
def test_a_right_program_is_optimal_in_any_form(name):
    form = FORMS[name]
    for discs in (form.fewest, 3, 4, 7):
        report = checked(solution(form, discs))
        if discs == 1 or "{zero}" in form.move:
            assert report["verdict"] in ("unconfirmed", "optimal" * (form.before != ""))
            report = checked(solution(form, discs), discs=discs)
        assert outcome(report) == ("optimal", discs, 2**discs - 1)


@pytest.mark.parametrize("name", FORMS)
def test_a_wrong_move_is_found_in_any_form(name):
    moves = list(textbook_moves(4))
    moves[5] = (2, 3, 1)
    report = checked(FORMS[name].print(moves, 4))
    assert report["verdict"] == "illegal"
    assert report["move"] == 6


@pytest.mark.parametrize("name", ["people", "Russian sides", "Chinese names", "pictures for names"])
def test_an_unusual_name_is_found_even_if_a_bug_never_varies_it(name):
    always_to_the_goal = [(1, source, 3) for source in (1, 1, 2, 1, 2, 2, 1)]
    report = checked(FORMS[name].print(always_to_the_goal, 3), discs=3)
    assert (report["verdict"], report["move"], report["bug"]["name"]) == (
        "illegal",
        2,
        "first-call",
    )


@pytest.mark.parametrize(
    ("routes", "move"), [("13 13 23 13 23 23 13", 2), ("13 12 12 13 12 13 13", 3)]
)
@pytest.mark.parametrize(
    "form",
    [
        Form("Leve o anel {d} do pino {s} para o {t}"),
        Form("Pasa de la Mesa {s} a la Mesa {t}", ("roja", "verde", "azul")),
        Form("Pasa de la Mesa {s} a la Mesa {t}", ("primera", "auxiliar", "final")),
        Form("Ring von der {s} zur {t}", ("Eiche", "Birke", "Tanne")),
        Form("Cho vong {d} tu coc {s} qua coc {t}", before="Bai tap ve nha, thap Ha Noi\n"),
        Form("Lift hoop {d} from {s} to {t}", DIGITS),
    ],
    ids=lambda form: f"{form.move} {form.pegs[0]}",
)
def test_a_peg_that_never_varies_is_told_from_the_words_around_it(form, routes, move):
    discs = (1, 2, 1, 3, 1, 2, 1)
    moves = [(disc, *map(int, pegs)) for disc, pegs in zip(discs, routes.split(), strict=True)]
    report = checked(form.print(moves, 3))
    assert (report["verdict"], report["move"]) == ("illegal", move)
    assert set(report["assumed"]["pegs"]) == set(form.pegs)


@pytest.mark.parametrize("discs", [3, 4, 5])
def test_a_counter_is_not_taken_for_a_disc_that_is_named_in_words(discs):
    form = Form("Turn {i}: the {size} one goes from {s} to {t}")
    assert outcome(checked(solution(form, discs))) == ("optimal", discs, 2**discs - 1)


def test_a_number_that_is_called_a_disc_is_never_taken_for_the_spare_peg():
    report = checked("disc 2 from 1 to 3\ndisc 3 from 1 to 2\ndisc 1 from 3 to 2")
    assert (report["move"], report["rule"]["name"]) == (1, "wrong-disc")


def test_a_number_that_is_called_a_disc_is_not_taken_for_a_peg():
    moves = [(1, 2, 1), (2, 2, 3), (1, 1, 3), (1, 3, 2), (2, 3, 1), (1, 2, 1)]
    text = Form("ring {zero}, {t} <- {s}", DIGITS).print(moves, 3)
    assert outcome(checked(text, discs=3)) == ("unfinished", 3, 6)


def test_only_the_base_case_may_name_its_disc():
    form = Form("Shift a ring from {s} to {t}", base="Shift ring 1 from {s} to {t}")
    report = checked(form.print(list(textbook_moves(5))[:-1], 5), discs=5)
    assert outcome(report) == ("unfinished", 5, 30)


def test_the_goal_may_be_given_with_the_noun_that_is_printed_after_it():
    text = solution(Form("{s} => {t}", ("A塔", "B塔", "C塔")), 3)
    assert checked(text, target="B塔")["verdict"] == "wrong-peg"


@pytest.mark.parametrize("discs", [2, 3, 4])
def test_a_list_that_leaves_the_largest_disc_behind_is_not_praised(discs):
    text = SENTENCES.print([move for move in textbook_moves(discs) if move[0] < discs], discs)
    assert (checked(text)["verdict"], checked(text)["ask"]) == ("unconfirmed", "discs")
    assert checked(text, discs=discs)["verdict"] == "unfinished"
    assert checked(text, discs=discs - 1)["verdict"] == "solved"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\r", "\r"])
def test_files_from_notepad_and_powershell(encoding, line_end):
    mark = "\ufeff" if "16" in encoding else ""
    text = mark + line_end.join(["Título", "A → C", "A → C", "B → C", ""])
    report = check(text.encode(encoding))
    assert (report["verdict"], report["move"], report["line"]) == ("illegal", 2, 3)


def traced(discs, pegs, entering, moving, leaving):
    def call(disc, source, target, spare):
        names = {"d": disc, "s": source, "t": target, "v": spare, "pad": " " * (discs - disc)}
        if disc:
            yield entering.format(**names)
            yield from call(disc - 1, source, spare, target)
            yield moving.format(**names)
            yield from call(disc - 1, spare, target, source)
            yield leaving.format(**names)

    return "\n".join(filter(None, call(discs, pegs[0], pegs[2], pegs[1])))


@pytest.mark.parametrize("pegs", [LETTERS, DIGITS])
@pytest.mark.parametrize(
    "lines",
    [
        ("{pad}hanoi({d}, {s}, {t}, {v})", "{pad}Move disc {d} from {s} to {t}", ""),
        ("{pad}hanoi({d}, {s}, {t})", "{s} -> {t}", "{pad}return"),
        ("Need to move {d} discs from {s} to {t}", "Move disc {d} from {s} to {t}", ""),
        ("", "Move disc {d} from {s} to {t}", "Finished moving {d} discs from {s} to {t}"),
    ],
)
def test_a_trace_of_the_calls_is_not_taken_for_moves(lines, pegs):
    assert outcome(checked(traced(4, pegs, *lines))) == ("optimal", 4, 15)


def test_a_trace_that_cannot_be_told_from_the_moves_fails_nobody():
    text = traced(3, LETTERS, "solve {s} to {t}", "move {s} to {t}", "")
    report = checked(text.replace("move B to A", "move B to C"))
    assert report["verdict"] == "unreadable"
    assert "“solve A to C”, may hold a move" in report["message"]


@pytest.mark.parametrize("title", ["\n", "With {} discs:\n", "Move {} disks from A to C\n"])
def test_several_runs_are_checked_one_by_one(title):
    runs = [title.format(discs) + solution(SENTENCES, discs) + "\n" for discs in (2, 3, 4)]
    report = checked("".join(runs))
    assert outcome(report) == ("optimal", 4, 15)
    assert "The output holds 3 runs, and this is run 3." in report["assumed"]["notes"]
    assert outcome(checked("".join(runs), discs=3)) == ("optimal", 3, 7)

    runs[1] = runs[1].replace("disk 2 from rod B to rod C", "disk 2 from rod B to rod A")
    report = checked("".join(runs))
    assert (report["verdict"], report["move"], report["line"]) == ("illegal", 6, 11)


@pytest.mark.parametrize("line", [1, 4, 7])
@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("arrow", "1 ->"),
        ("arrow", "1 -> 4"),
        ("arrow", "1 -> ?"),
        ("download", "n/a,3"),
        ("bare triple", "1 ? 3"),
        ("sentence", "Move disk 1 from rod A to"),
        ("sentence", "Move disk 1 from rod A to rod D"),
        ("sentence", "Move disk � from rod A to rod C"),
        ("sides", "Move disc from left to rigth"),
    ],
)
def test_a_damaged_line_is_reported(name, damage, line):
    lines = solution(FORMS[name], 3).splitlines()
    line += FORMS[name].before.count("\n")
    lines[line - 1] = damage
    report = checked("\n".join(lines))
    assert (report["verdict"], report["line"]) == ("unreadable", line)
    assert [row["text"] for row in report["excerpt"] if row.get("marked")] == [damage]


@pytest.mark.parametrize("name", ["arrow", "count, then pairs", "console session", "rows between"])
@pytest.mark.parametrize("replaces", [True, False])
def test_a_stray_line_in_the_middle_does_not_make_two_runs(name, replaces):
    form, moves = FORMS[name], list(textbook_moves(3))
    lines = form.print(moves, 3).splitlines()
    line = form.line_of(4, moves, 3)
    lines[line - 1 : line - 1 + replaces] = ["Press any key"]
    report = checked("\n".join(lines))
    expected = ("unreadable", line) if replaces else ("optimal", None)
    assert (report["verdict"], report["line"]) == expected


def test_the_move_beside_a_prompt_is_not_taken_for_the_only_one():
    text = "How many? 1 -> 2\n1 -> 3\n2 -> 3\n1 -> 2"
    assert outcome(checked(text)) == ("unfinished", 3, 4)
    assert checked(text + "\n3 -> 2\n1 -> 2", discs=3)["move"] == 6


def test_a_first_line_that_may_be_a_title_or_a_move_fails_nobody():
    assert checked("Goal: 1 -> 3\n" + solution(ARROWS, 3))["verdict"] == "optimal"
    report = checked("Goal: 1 -> 3\n" + solution(Form("{t} -> {s}", DIGITS), 3))
    assert (report["verdict"], report["line"]) == ("unreadable", 1)


def test_pegs_printed_backward_are_never_rescued_by_turning_them_round():
    report = checked(solution(Form("{t} -> {s}"), 3), discs=3)
    assert (report["verdict"], report["bug"]["name"]) == ("illegal", "printed-backward")


def test_the_student_is_asked_when_the_wording_gives_no_direction():
    text = solution(Form("{t} {s}"), 3)
    assert (checked(text)["verdict"], checked(text)["ask"]) == ("unreadable", "order")
    assert checked(text, order="to-from")["verdict"] == "optimal"
    assert checked(text, order="from-to")["verdict"] == "illegal"


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n\n",
        "Hello, world. I saw a cat and a dog.",
        "Total moves: 7",
        "1.0,1.0,2.0,1.0",
        "THE SOFTWARE IS PROVIDED AS IS, WITH NO WARRANTY AS TO ITS USES",
        "Enter 1 to 3 discs:",
        "1 2 3 4 5 6 7 8 9 10",
        "2027-01-03 12:01:02 error\n2027-01-03 12:01:03 error\n2027-01-03 12:02:01 error",
        solution(Form("Move disc {d} to peg {t}", DIGITS), 3),
        "Homework 3\nSorry, I could not finish.\nThe program should move the tower from A to C.",
        "Shift a ring from %c to %c\n" * 3,
        solution(Form("{d} pasa a la {t}"), 3),
        solution(Form("Put disc {d} on {t}", ("a", "b", "c")), 3),
        "Turn 1 uses A and C\nTurn 2 uses A and B\nTurn 3 uses B and C",
        "Move disc 1 to the left\nMove disc 2 to the right\nMove disc 1 to the left",
    ],
)
def test_text_without_moves_gets_no_verdict(text):
    assert checked(text)["verdict"] == "unreadable"


@pytest.mark.parametrize(
    ("output", "words"),
    [
        (b"%PDF-1.7 from A to C", "a PDF"),
        (b"PK\x03\x04 1 -> 3", "spreadsheet"),
        ("Дисков: 4\nA -> B\nA -> C\nB -> C".encode("cp1251"), "Save it as UTF-8"),
        (b"a -> c\na -> d\na -> b\nd -> b\nc -> b", "three pegs"),
    ],
)
def test_a_refusal_names_its_cause(output, words):
    report = check(output)
    assert (report["verdict"], words in report["message"]) == ("unreadable", True)


@pytest.mark.parametrize("discs", [2, 3, 10])
@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_range_in_a_prompt_is_not_a_fourth_peg(discs, between):
    form = Form("{s} -> {t}", DIGITS, between, before="How many discs (1 to 9)?\n")
    assert checked(solution(form, discs), discs=discs)["verdict"] == "optimal"


def test_the_student_can_point_at_the_pegs():
    text = solution(Form("{v} {t} {s}"), 3)
    report = checked(text)
    assert (report["ask"], report["choices"][1::2]) == ("pegs", ["B", "C", "A"])
    assert checked(text, pegs=(3, 2))["verdict"] == "optimal"


def test_source_code_is_recognised():
    code = "def h(n, a, b, c):\n  if n:\n    h(n-1, a, c, b)\n    print(a, '->', c)\n"
    assert "source code" in checked(code)["message"]


@pytest.mark.parametrize("name", ["sentence", "bare triple"])
def test_a_missing_first_call_is_not_taken_for_discs_numbered_downward(name):
    report = checked(FORMS[name].print([(4, 1, 3), (3, 2, 3), (2, 1, 3), (1, 2, 3)], 4), discs=4)
    assert (report["move"], report["rule"]["name"]) == (1, "wrong-disc")


@pytest.mark.parametrize(
    "form",
    [
        Form("[level {zero}] peg {s} -> peg {t}", DIGITS),
        Form("DISK 0{d} FROM POLE 0{s} TO POLE 0{t}", DIGITS, before="A PUZZLE OF THREE POLES\n"),
        Form("{i},{d},{s},{t}", DIGITS, before="move,disc,source,target\n"),
        Form("{d} {s} {t}", DIGITS),
        Form("[:{s} :{t}]", ("a", "b", "c"), between=" "),
    ],
    ids=lambda form: form.move,
)
def test_the_target_is_found_though_a_bug_never_varies_it(form):
    moves = [
        (disc, source, 3)
        for disc, source in zip((1, 2, 1, 3, 1, 2, 1), (1, 1, 2, 1, 2, 2, 1), strict=True)
    ]
    report = checked(form.print(moves, 3), discs=3)
    assert (report["move"], report["rule"]["name"]) == (2, "larger-on-smaller")


@pytest.mark.parametrize("name", ["keywords on a line", "a list of blocks", "discs by word"])
@pytest.mark.parametrize("made", [12, 31])
def test_no_move_is_lost_from_the_end_of_a_list(name, made):
    report = checked(FORMS[name].print(list(textbook_moves(5))[:made], 5), discs=5)
    assert outcome(report) == ("optimal" if made == 31 else "unfinished", 5, made)


def test_a_label_may_be_joined_to_its_number():
    printed_last = [(1, 1, 3), (1, 3, 2), (2, 1, 2), (1, 2, 1), (1, 1, 3), (2, 2, 3), (3, 1, 3)]
    for move in ("Disk-{d}: Peg-{s} to Peg-{t}", "D{d}: T{s} -> T{t}"):
        assert checked(Form(move, DIGITS).print(printed_last, 3))["move"] == 3


def test_a_count_of_each_pegs_discs_is_not_taken_for_the_moves():
    text = "A -> C\nheights 2 0 1\nA -> B\nheights 1 1 1\nA -> C\nheights 0 1 2"
    assert checked(text)["line"] == 5
