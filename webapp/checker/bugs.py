"""Recognises a classic bug by running the procedure with that bug and comparing the output."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, permutations, product, starmap, zip_longest
from pathlib import Path

from webapp.checker.judging import Given
from webapp.checker.rules import Printed
from webapp.hanoi.solver import Puzzle

Roles = Sequence[str]

_MOVES_COMPARED = 1000
_FIRST_CALL: Roles = ("source", "spare", "target")
_SECOND_CALL: Roles = ("spare", "target", "source")

# Lines of the recursive listing.
BASE_LINE, FIRST_LINE, MOVE_LINE, SECOND_LINE = 3, 6, 7, 8


@dataclass(frozen=True, eq=False)
class Bug:
    name: str = ""
    title: str = ""
    advice: str = ""
    lines: Sequence[int] = ()
    """Where to look in the recursive listing."""

    first_call: Roles = _FIRST_CALL
    second_call: Roles = _SECOND_CALL
    printed: Roles = ("source", "target")
    base_printed: Roles = ("source", "target")
    order: Sequence[str] = ("first", "move", "second")
    base: int = 1
    """The n at which the recursion stops."""
    extra: int = 0
    """What the first call adds to the number of discs."""

    def output(self, discs: int, source: int, target: int, spare: int) -> Iterator[Printed]:
        peg = {"source": source, "target": target, "spare": spare}
        if discs == self.base:
            if self.base_printed:
                yield Printed(peg[self.base_printed[0]], peg[self.base_printed[1]], discs)
            return
        for statement in self.order:
            if statement == "move":
                yield Printed(peg[self.printed[0]], peg[self.printed[1]], discs)
            else:
                call = self.first_call if statement == "first" else self.second_call
                yield from self.output(discs - 1, *(peg[role] for role in call))

    def explains(self, moves: list[Printed], puzzle: Puzzle) -> bool:
        if (discs := puzzle.discs + self.extra) < max(self.base, 1):
            return False
        output = self.output(discs, puzzle.source, puzzle.target, puzzle.spare)
        pairs = islice(zip_longest(moves, output), _MOVES_COMPARED)
        return all(ours and theirs in (ours, ours._replace(disc=None)) for theirs, ours in pairs)


def _exchanged(first: Roles, second: Roles) -> Bug:
    """The slip of giving the pegs to one call, or to both, in the wrong order."""
    both = ("first", FIRST_LINE, first, _FIRST_CALL), ("second", SECOND_LINE, second, _SECOND_CALL)
    wrong = [call for call in both if call[2] != call[3]]
    advice = " ".join(
        f"Your {which} call moves the smaller discs from the {roles[0]} to the {roles[1]}. "
        f"It must move them from the {right[0]} to the {right[1]}."
        for which, _, roles, right in wrong
    )
    where = "both calls" if len(wrong) == 2 else f"the {wrong[0][0]} call"
    name, lines = where.removeprefix("the ").replace(" ", "-"), [call[1] for call in wrong]
    return Bug(name, f"Arguments exchanged in {where}", advice, lines, first, second)


_LISTS = tomllib.loads(Path(__file__).with_name("bugs.toml").read_text("utf-8")).values()
_, *_ORDERS = product(permutations(_FIRST_CALL), permutations(_SECOND_CALL))  # The first is right.
_EXCHANGES = [*starmap(_exchanged, _ORDERS)]
SINGLE_BUGS = [b for b in _EXCHANGES if len(b.lines) == 1] + [Bug(**b) for b in chain(*_LISTS)]
DOUBLE_BUGS = [bug for bug in _EXCHANGES if len(bug.lines) == 2]


def find_bug(moves: list[Printed], given: Given) -> Bug | None:
    """A bug is named only if the disc count is known, and no other bug prints the same moves."""
    if not given.discs:
        return None
    puzzles = list(given.puzzles(given.discs))
    # Two slips are blamed only if one will not do, and three moves are too few for that.
    for bugs in (SINGLE_BUGS, DOUBLE_BUGS if len(moves) > 3 else []):
        fitting = {bug for puzzle, bug in product(puzzles, bugs) if bug.explains(moves, puzzle)}
        if fitting:
            return next((bug for bug in fitting if bug.name and len(fitting) == 1), None)
    return None
