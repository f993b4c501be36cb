"""Splits the moves into runs of the program, and gives each its title."""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, islice, pairwise

from webapp.checker.reading.lines import Lines
from webapp.checker.reading.shapes import is_whole
from webapp.checker.reading.titles import TITLE_LINES, Title, read_title
from webapp.checker.rules import Printed

_MOST_RUNS = 5000
_TRACE_RECORDS = 4000


@dataclass(frozen=True)
class Run:
    moves: list[Printed]
    records: Sequence[int]
    """The record of each move."""
    title: Title = field(default_factory=Title)

    @property
    def span(self) -> range:
        return range(self.records[0], self.records[-1] + 1)

    def pictured(self, discs: int) -> Run:
        return replace(self, title=replace(self.title, discs=self.title.discs or discs))


def find_runs(lines: Lines) -> list[Run]:
    """Runs may be parted by lines that are rare, or else by blank lines, or else by any aside."""
    order, span, few = lines.transcript.order, lines.span, max(3, lines.count // 4)
    others = [at for at in span if not lines.moves[order[at]]] if span[lines.count :] else []
    between = Counter(order[at] for at in others)
    kinds = lines.kinds(between.keys() & lines.asides)
    rare = {place for kind in kinds if sum(between[p] for p in kind) < few for place in kind}
    for breaks in (rare, rare | (between.keys() - lines.asides), between):
        edges = [span.start - 1, *(at for at in others if order[at] in breaks), span.stop]
        parts = (_run(lines, range(a + 1, b)) for a, b in pairwise(edges) if b > a + 1)
        runs = [*islice((run for run in parts if run.moves), _MOST_RUNS)]
        if 1 < len(runs) < _MOST_RUNS and _are_separate(lines, runs):
            return _titled(lines, runs)
    return _titled(lines, [_run(lines, span)])


def _run(lines: Lines, span: range) -> Run:
    said = [*map(lines.moves.__getitem__, lines.transcript.order[span.start : span.stop])]
    moves = [*filter(None, said)]
    return Run(moves, span if len(moves) == len(span) else array("I", compress(span, said)))


def _openings(runs: list[Run]) -> list[range]:
    """The records just before each run."""
    ends = [0, *(run.span.stop for run in runs)]
    return [range(ends[at], run.span.start)[-TITLE_LINES:] for at, run in enumerate(runs)]


def _are_separate(lines: Lines, runs: list[Run]) -> bool:
    """Runs are as long as solutions, or else they grow. They show two of three signs."""
    order, lengths = lines.transcript.order, [len(run.moves) for run in runs]
    first, *later = ({lines.phrases[order[at]].shape for at in each} for each in _openings(runs))
    titled = all(first & each - {"", "#"} for each in later)
    start_alike = len({run.moves[0].source for run in runs}) == 1
    ones = lengths.count(1) - (start_alike and (titled or lengths[:3] == [1, 3, 7]))
    are_whole = all(map(is_whole, lengths)) and ones < 1
    are_sizes = are_whole or (lengths == sorted({*lengths}) and not is_whole(lines.count))
    return are_sizes and titled + start_alike + are_whole >= 2


def _titled(lines: Lines, runs: list[Run]) -> list[Run]:
    """A title's kind of line stands before every run, and never inside one as a trace does."""
    order, gaps = lines.transcript.order, _openings(runs)

    def kind(record: int) -> str:
        return lines.phrases[order[record]].shape.replace("s", "")  # "1 disc" is like "2 discs".

    studied = (record for run in runs for record in run.span[:_TRACE_RECORDS])
    inside = {kind(record) for record in studied if order[record] in lines.asides}
    kinds = set.intersection(*(set(map(kind, gap)) for gap in gaps)) - inside
    closing = range(lines.span.stop, len(order))[: 0 if runs[1:] else TITLE_LINES]
    groups = [[r for r in gap if kind(r) in kinds] for gap in gaps]
    *titles, last = lines.transcript.lines([*groups, [r for r in closing if kind(r) not in inside]])
    traces = ((lines.phrases[order[r]].text for r in gap if kind(r) in inside) for gap in gaps)
    return [
        replace(run, title=read_title(title, next(trace, ""), last, lines.pegs, len(run.moves)))
        for run, title, trace in zip(runs, titles, traces, strict=True)
    ]
