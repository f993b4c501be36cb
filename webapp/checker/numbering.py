"""How a program numbers its discs: from 1 or from 0, from the largest, or by their widths."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from webapp.checker.rules import Printed

_MOVES_STUDIED = 4095


@dataclass(frozen=True)
class Numbering:
    """Disc 1, the smallest, is called `smallest`, and each larger disc `step` more."""

    smallest: int = 1
    step: int = 1
    note: str | None = field(default=None, compare=False)

    def label(self, disc: int) -> int:
        return self.smallest + (disc - 1) * self.step

    def apply(self, moves: list[Printed]) -> list[Printed]:
        return moves if self == Numbering() else list(map(cache(self._renumbered), moves))

    def _renumbered(self, move: Printed) -> Printed:
        """A label that no disc has becomes 0."""
        above, remainder = divmod((move.disc or 0) - self.smallest, self.step)
        return move if move.disc is None else move._replace(disc=0 if remainder else above + 1)


def find_numbering(moves: list[Printed]) -> Numbering:
    """The smallest disc moves most often, whatever else a program gets wrong."""
    counts = Counter(move.disc for move in moves[:_MOVES_STUDIED] if move.disc is not None)
    labels = sorted(counts) or [1]
    commonest = max(labels, key=counts.__getitem__)
    if commonest == labels[-1] == moves[0].disc and min(len(labels), counts[commonest]) > 1:
        return Numbering(commonest, -1, "The discs are numbered from the largest down.")
    steps = {larger - smaller for smaller, larger in pairwise(labels)}
    if len(steps) == 1 and steps != {1} and len(labels) >= (3 if labels[0] < 3 else 2):
        return Numbering(labels[0], steps.pop(), "The discs are named by their sizes.")
    return Numbering() if labels[0] else Numbering(0, 1, "The discs are numbered from 0.")
