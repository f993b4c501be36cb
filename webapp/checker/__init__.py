"""Checks what a student's Hanoi program printed.

`reading` turns text into moves, or into a question. `judging` plays the moves by the rules.
`bugs` gives advice, but only when it is certain. `report` puts all three into words.
"""

from dataclasses import dataclass, replace

import webencodings

from webapp.checker.bugs import find_bug
from webapp.checker.judging import Given, Judgement, Verdict, fits_backward, fresh_start, judge
from webapp.checker.problems import UnreadableError
from webapp.checker.reading import Reading, read
from webapp.checker.reading.crashes import find_crash
from webapp.checker.reading.doubts import ANOTHER_LIST
from webapp.checker.reading.runs import Run
from webapp.checker.report import Report, crash_report, judged_report, unreadable_report
from webapp.checker.rules import replay
from webapp.words import counted

ORDERS = ("from-to", "to-from")
_FILE_KINDS = {
    "a PDF": (b"%PDF",),
    "a zip, a Word document or a spreadsheet": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"),
    "a rich text document": (b"{\\rtf",),
    "a picture": (b"\x89PNG", b"\xff\xd8\xff"),
    "a compiled program": (b"\x7fELF", b"MZ\x90"),
}


@dataclass(frozen=True)
class Corrections:
    """What the student says, in place of what would be worked out."""

    discs: int | None = None
    source: str | None = None
    target: str | None = None
    order: str | None = None
    pegs: tuple[int, int] | None = None
    """Which of a line's numbers and names are the source and the target, counted from 1."""
    required: tuple[str, ...] = ()
    """Which of "discs" and "to" may never be guessed."""


def check(output: bytes, corrections: Corrections | None = None) -> Report:
    crash = None
    try:
        crash = find_crash(text := _as_text(output))
        report = _check_text(crash.before if crash else text, corrections or Corrections())
    except UnreadableError as problem:
        report = unreadable_report(problem)
    return crash_report(crash, report) if crash else report


def _as_text(output: bytes) -> str:
    for kind, starts in _FILE_KINDS.items():
        if output.startswith(starts):
            raise UnreadableError(f"This seems to be {kind}. Check the text that was printed.")
    try:
        text: str = webencodings.decode(output, "utf-8", errors="strict")[0]
    except UnicodeDecodeError:
        raise UnreadableError("This is not UTF-8 text. Save it as UTF-8, or paste it.") from None
    return text.replace("\r\n", "\n").replace("\n\r", "\n").replace("\r", "\n").replace("\xa0", " ")


def _check_text(text: str, corrections: Corrections) -> Report:
    """Reports on the first run that fails or, if none does, on the last."""
    target_first = corrections.order == "to-from" if corrections.order else None
    reading = read(text, target_first, corrections.pegs)
    runs = reading.runs
    if corrections.discs:
        titled = [run for run in runs if run.title.discs == corrections.discs]
        sized = [run for run in runs if len(run.moves).bit_length() == corrections.discs]
        runs = titled or sized or runs
    for run in runs:
        given = _given(reading, run, corrections)
        judged = judge_run(reading, run, given)
        if not judged.verdict.passes:
            break
    for other in reading.runs if judged.verdict.passes and len(runs) < len(reading.runs) else ():
        if not other.title.discs and not judge(other.moves, Given()).verdict.passes:
            raise UnreadableError(ANOTHER_LIST, other.records[0], reading.transcript)
    if not corrections.discs:
        _check_announcement(run, given)
    started = replace(given, source=judged.puzzle.source)
    bug = None if judged.verdict.passes else find_bug(run.moves, started)
    report = judged_report(reading, run, judged, bug, given)
    return report | _unconfirmed(reading, judged, given, run, corrections.required)


def judge_run(reading: Reading, run: Run, given: Given) -> Judgement:
    """Raises a question if a failure may come from how the text was read."""
    try:
        judged = judge(run.moves, given)
    except UnreadableError as question:
        raise reading.doubt or question from None
    if reading.doubt and judged.verdict is not Verdict.OPTIMAL:
        raise reading.doubt
    if move := fresh_start(judged):
        message = "may start a solution, with no break before it. Check that solution by itself."
        raise UnreadableError(message, run.records[move], reading.transcript)
    unsure = judged.verdict is Verdict.ILLEGAL and not reading.order_is_stated
    if unsure and fits_backward(judged):
        raise UnreadableError(
            "These moves are illegal if each names its source first, but the wording does not say "
            "which peg is the source. Say which is printed first.",
            ask="order",
        )
    return judged


def _given(reading: Reading, run: Run, corrections: Corrections) -> Given:
    """What is known of the puzzle. The student overrules the title."""
    pegs, title = reading.pegs, run.title
    source = pegs.chosen(corrections.source, "from") if corrections.source else None
    target = pegs.chosen(corrections.target, "to") if corrections.target else None
    if not target and source in (None, title.source):
        source, target = source or title.source, title.target
    if pegs.say_their_roles and not (source or target) and reading.runs[0].moves[0].source == 1:
        source, target = 1, 3
    given, moves = Given(corrections.discs or title.discs, source, target), run.moves
    # An illegal list starts on the first peg if its first move does, or a known bug says so.
    first, start = replace(given, source=1), moves[0].source
    fits = pegs.familiar and not source and (start == 1 or find_bug(moves, first))
    return first if fits and replay(moves, start).made < len(moves) else given


def _check_announcement(run: Run, given: Given) -> None:
    """Asks if the moves solve another puzzle than was announced, unless it is only one disc out."""
    announced, moved = run.title.discs or 0, len(run.moves).bit_length()
    is_other = announced and abs(moved - announced) > 1
    if is_other and judge(run.moves, replace(given, discs=moved)).verdict is Verdict.OPTIMAL:
        readings = f"it announces {counted(announced, 'disc')}, but the moves solve the puzzle"
        message = f"The text has two readings: {readings} for {moved}."
        raise UnreadableError(f"{message} Say how many discs there are.", ask="discs")


def _unconfirmed(
    reading: Reading, judged: Judgement, given: Given, run: Run, required: tuple[str, ...]
) -> Report:
    """A program that is out by one solves some puzzle too, so a doubtful guess is never praised."""
    if not judged.verdict.passes:
        return {}
    puzzle, pegs, hints = judged.puzzle, reading.pegs, run.title.hints
    moves, labels = len(judged.moves), judged.numbering
    # A tower moved twice may have left its largest disc behind, and discs 20, 30 may lack a 10.
    may_be_out_by_one = moves in (1, 2 * puzzle.total) or labels.smallest in (0, 2 * labels.step)
    is_disputed = hints and hints & {*range(puzzle.discs - 1, puzzle.discs + 2)} != {puzzle.discs}
    # Any three pairs, such as the edges of a triangle, may happen to solve two discs.
    may_be_chance = moves == 3 and reading.skipped and not reading.order_is_stated
    # Every other move of a solution makes a solution too, for one disc fewer.
    may_be_half = reading.doubt and not run.moves[0].disc and reading.skipped >= puzzle.total > 1
    is_doubtful = may_be_out_by_one or is_disputed or may_be_chance or may_be_half
    if not given.discs and (is_doubtful or "discs" in required):
        ask, question = "discs", "How many discs was the program given?"
    elif not given.target and ((pegs.familiar and puzzle.target != 3) or "to" in required):
        ask, question = "to", "Which peg should the tower end on?"
    else:
        return {}
    ending = f"ending with {counted(puzzle.discs, 'disc')} on {pegs.name(puzzle.target)}"
    done = f"The checker read {counted(moves, 'legal move')}, {ending}."
    message = f"{done} Nothing says that this was the task. {question}"
    asked = {"headline": "Which puzzle was it?", "message": message, "ask": ask}
    return {"verdict": Verdict.UNCONFIRMED.value, **asked}
