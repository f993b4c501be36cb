"""Reads a text as runs of moves. If its rules do not settle the reading, it raises a question.

A *record* is a line or, where moves are not one to a line, a move. Its *slots* are the numbers and
names in it, and its *shape* is what is left without them. The records of one shape make a *table*,
whose columns are the pegs, the disc and a counter. A *run* is the moves of one run of the program.
"""

from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from webapp.checker.problems import UnreadableError
from webapp.checker.reading.columns import Pair
from webapp.checker.reading.doubts import find_doubt
from webapp.checker.reading.layout import Layout, learn_layout, settle
from webapp.checker.reading.lines import Lines
from webapp.checker.reading.pegs import PegNames
from webapp.checker.reading.positions import Film, find_film
from webapp.checker.reading.records import EVERY_LINE, Transcript
from webapp.checker.reading.runs import Run, find_runs
from webapp.checker.reading.titles import read_title
from webapp.checker.rules import replay

_LONGEST_FILM = 2_000_000
_SHORT_TEXT = 100_000  # Beside worded moves, positions add little, and are slow to find.
_UNPICTURED = "Some moves may have no picture. Print each move too, as in “from A to C”."


@dataclass(frozen=True)
class Reading:
    transcript: Transcript
    runs: list[Run]
    pegs: PegNames
    doubt: UnreadableError | None = None
    """A line that may be a move. It matters unless a run is optimal without it."""
    target_first: bool = False
    order_is_stated: bool = True
    """Whether the wording or the student says which peg of a move comes first."""
    asides: Set[int] = frozenset()
    """The distinct records that say something, and are not moves."""
    skipped: int = 0
    """How many lines those are, if each record is a line."""


def read(text: str, target_first: bool | None = None, pegs: Pair | None = None) -> Reading:
    """`target_first` and `pegs` are the answers to earlier questions."""
    layout = learn_layout(text, pegs)
    # "Source: 2, 1" has a word of direction too, but only punctuation between its numbers.
    joint = layout.columns.joint.strip(",[:") if layout and layout.moves > 1 else ""
    is_worded = layout and joint and (layout.columns.direction or joint.isalpha())
    film = find_film(text) if len(text) < (_SHORT_TEXT if is_worded else _LONGEST_FILM) else None
    if not film:
        return _read_moves(text, settle(text, layout), target_first)
    if is_worded:
        with suppress(UnreadableError):  # Lists of discs beside worded moves can hide their shape.
            return _with_pictures(_read_moves(text, settle(text, layout), target_first), film)
    return _read_film(text, film)


def _read_film(text: str, film: Film) -> Reading:
    """Pictures that come at uneven intervals may hide moves, up to the first illegal one."""
    title = read_title(film.title, "", [], film.pegs, len(film.moves))
    run = Run([*film.moves.values()], [*film.moves], title).pictured(film.discs)
    shown = run.records[: replay(run.moves, run.moves[0].source).made + 1]
    is_even = len({later - line for line, later in pairwise(shown)}) == 1
    doubt = None if is_even else UnreadableError(_UNPICTURED)
    return Reading(Transcript(text, EVERY_LINE), [run], film.pegs, doubt)


def _with_pictures(reading: Reading, film: Film) -> Reading:
    """Pictures give the count and settle doubts, unless they show other moves than the words."""
    run, shown = reading.runs[0], film.moves.values()
    opening = zip(run.moves[:3], shown, strict=False)
    agree = len({*zip(said[:2], seen[:2], strict=True) for said, seen in opening}) <= 3
    if len(run.moves) == len(shown):
        doubt = None if agree else reading.doubt
        return replace(reading, runs=[run.pictured(film.discs)], doubt=doubt)
    if reading.doubt or (agree and len(shown) != 2**film.discs - 1):
        return reading  # A move from an empty peg changes no picture.
    return replace(reading, doubt=UnreadableError("The pictures and the words do not agree."))


def _read_moves(text: str, layout: Layout, target_first: bool | None) -> Reading:
    lines = Lines(text, layout, target_first)
    runs, stated = find_runs(lines), lines.main.columns.direction
    return Reading(
        transcript=lines.transcript,
        runs=runs,
        pegs=lines.pegs,
        doubt=find_doubt(lines, [run.span for run in runs]),
        target_first=(stated < 0) != lines.flipped,
        order_is_stated=stated != 0 or target_first is not None,
        asides=lines.asides,
        skipped=lines.transcript.total(lines.asides) if lines.are_lines else 0,
    )
