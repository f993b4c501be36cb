"""The checker's reply, as plain data. Its size does not depend on the length of the output."""

from collections.abc import Sequence
from typing import Any

from webapp.checker.bugs import BASE_LINE, MOVE_LINE, Bug
from webapp.checker.judging import Given, Judgement, Verdict, agreement
from webapp.checker.problems import UnreadableError
from webapp.checker.reading import Reading
from webapp.checker.reading.crashes import Crash
from webapp.checker.reading.phrases import printable
from webapp.checker.reading.records import Transcript
from webapp.checker.reading.runs import Run
from webapp.checker.rules import Rule, replay, with_discs
from webapp.checker.sentences import Narrator
from webapp.words import counted

Report = dict[str, Any]

_MOVES_SHOWN = 255
_RECORDS_SHOWN = 400
_CONTEXT = 12
_OUT_OF_STACK = {
    "name": "endless-recursion",
    "title": "The calls went too deep",
    "advice": "That usually means that no base case was reached. Each call must make n smaller.",
    "lines": (BASE_LINE - 1, BASE_LINE, BASE_LINE + 1),
}


def judged_report(
    reading: Reading, run: Run, judged: Judgement, bug: Bug | None, given: Given
) -> Report:
    puzzle, made = judged.puzzle, judged.replayed.made
    illegal = judged.verdict is Verdict.ILLEGAL
    narrator = Narrator(judged, reading.pegs)
    excerpt = _excerpt(reading, run, made if illegal else made - 1)
    line = next(row["line"] for row in excerpt if row["move"] == made + 1) if illegal else None
    rule = judged.replayed.rule_against(judged.moves[made], puzzle.discs) if illegal else None
    headline, message = narrator.verdict(line)
    if (announced := run.title.discs) and announced != given.discs:
        message += f" You said {puzzle.discs}, but the text announces {counted(announced, 'disc')}."
    if not given.discs and (judged.verdict is Verdict.UNFINISHED or rule is Rule.EMPTY_PEG):
        message += f" No count was given, so a tower of {counted(puzzle.discs, 'disc')} is assumed."
    if not (judged.verdict.passes or given.target or puzzle.target == 3):
        message += f" No goal was given, so {reading.pegs.name(puzzle.target)} is assumed."
    return _report(judged.verdict, headline, message) | {
        "discs": puzzle.discs,
        "moves": len(judged.moves),
        "move": made + 1 if illegal else None,
        "line": line,
        "rule": rule and {"name": rule.name.lower().replace("_", "-"), "text": rule.value},
        "bug": bug and {key: getattr(bug, key) for key in ("name", "title", "advice", "lines")},
        "right": _right_program(judged, narrator),
        "assumed": {
            "pegs": reading.pegs.names,
            "from": puzzle.source,
            "to": puzzle.target,
            "order": "to-from" if reading.target_first else "from-to",
            "notes": _notes(reading, run, judged, given),
        },
        "replay": _replay(judged, min(row["move"] for row in excerpt if row["move"]) - 1),
        "excerpt": excerpt,
    }


def _notes(reading: Reading, run: Run, judged: Judgement, given: Given) -> list[str]:
    """What else was assumed."""
    runs, title = reading.runs, run.title
    goal = title.target and reading.pegs.name(title.target)
    notes = [
        len(runs) > 1
        and f"The output holds {len(runs)} runs, and this is run {runs.index(run) + 1}.",
        title.discs and f"The text around the moves speaks of {counted(title.discs, 'disc')}.",
        goal and title.target == given.target and f"The text names {goal} as the goal.",
        judged.numbering.note,
        reading.skipped
        and f"Skipped as titles, totals or asides: {counted(reading.skipped, 'line')}.",
    ]
    return [note for note in notes if isinstance(note, str)]


def unreadable_report(problem: UnreadableError) -> Report:
    headline = "Could not be read" if problem.ask in (None, "pegs", "run") else "One question first"
    report = _report(Verdict.UNREADABLE, headline, problem.message)
    report |= {"ask": problem.ask, "choices": problem.choices}
    if (transcript := problem.transcript) is None or problem.record is None:
        return report
    records = _around(transcript, problem.record, problem.record)
    rows = _rows(transcript, records)
    marked = rows[records.index(problem.record)]
    marked["marked"] = True
    message = f"Line {marked['line']:,}, “{marked['text'].strip()[:60]}”, {problem.message}"
    excerpt = [row for row in rows if row["text"].strip()]
    return report | {"line": marked["line"], "message": message, "excerpt": excerpt}


def crash_report(crash: Crash, before: Report) -> Report:
    """`before` is the report on what was printed first. Only an illegal move in it is certain."""
    if before["verdict"] == Verdict.ILLEGAL:
        message = f"{before['message']} Later, on line {crash.line:,}, the program crashed."
        return before | {"message": message, "bug": None}
    rows: list[Report] = [
        {"line": line, "text": printable(text), "move": None, "marked": line == crash.line}
        for line, text in enumerate(crash.lines, crash.line + 1 - len(crash.lines))
        if text.strip()
    ]
    message = f"Your program crashed: line {crash.line:,} says “{rows[-1]['text'].strip()}”."
    report = _report(Verdict.UNFINISHED, "Crashed", message) | {"line": crash.line, "excerpt": rows}
    return report | {"bug": _OUT_OF_STACK if crash.is_out_of_stack else None}


def _report(verdict: Verdict, headline: str, message: str) -> Report:
    empty = "discs moves move line rule bug right assumed replay ask choices"
    said = {"verdict": verdict.value, "headline": headline, "message": message}
    return {**said, **dict.fromkeys(empty.split()), "excerpt": []}


def _right_program(judged: Judgement, narrator: Narrator) -> Report | None:
    """What the shortest solution does at the first move where the two differ."""
    if judged.verdict is Verdict.OPTIMAL:
        return None
    agreed = agreement(judged.moves, judged.puzzle)
    if agreed == judged.puzzle.total:
        text = f"The right program stops after {counted(agreed, 'move')}: the tower has arrived."
        return {"made": agreed, "move": None, "text": text, "lines": []}
    (move,) = judged.puzzle.moves(agreed, 1)
    line = BASE_LINE if move[0] == 1 else MOVE_LINE
    if agreed == len(judged.moves):
        opening = "Next, the right program"
    elif agreed == judged.replayed.made:
        opening = "Here the right program"
    else:
        opening = f"Your program first goes astray at move {agreed + 1:,}, where the right one"
    text = f"{opening} {narrator.right_move(move)}."
    return {"made": agreed, "move": move, "text": text, "lines": [line]}


def _replay(judged: Judgement, start: int) -> Report:
    """The legal moves after the first `start`, and the illegal one."""
    made, puzzle = judged.replayed.made, judged.puzzle
    pegs = replay(judged.moves[:start], puzzle.source, puzzle.discs).pegs(puzzle.discs)
    refused = judged.moves[made][:2] if made < len(judged.moves) else None
    moves = with_discs(judged.moves[start:made], pegs)
    return {"start": start, "pegs": pegs, "moves": moves, "refused": refused}


def _excerpt(reading: Reading, run: Run, last_move: int) -> list[Report]:
    """The records that lead up to a move, and a few after it."""
    shown = range(max(0, last_move + 1 - _MOVES_SHOWN), last_move + 1)
    numbers = dict(zip(run.records[shown.start : shown.stop], shown, strict=True))
    records = _around(reading.transcript, min(numbers), max(numbers))
    kept = [*numbers] if len(records) > _RECORDS_SHOWN else records
    rows = _rows(reading.transcript, kept)
    for record, row in zip(kept, rows, strict=True):
        row["move"] = numbers[record] + 1 if record in numbers else None
        row["skipped"] = reading.transcript.order[record] in reading.asides
    return [row for row in rows if row["text"].strip()]


def _around(transcript: Transcript, first: int, last: int) -> range:
    return range(len(transcript.order))[max(0, first - _CONTEXT) : last + _CONTEXT + 1]


def _rows(transcript: Transcript, records: Sequence[int]) -> list[Report]:
    excerpts = transcript.excerpts(records)
    return [{"line": line, "text": printable(text), "move": None} for line, text, _ in excerpts]
