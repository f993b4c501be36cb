"""Plays a list of moves by the rules, and stops at the first that breaks one."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from webapp.limits import MAX_DISCS

_TABLE = MAX_DISCS + 1  # Under every peg lies something larger than any disc.


class Printed(NamedTuple):
    """A move as a program prints it."""

    source: int
    target: int
    disc: int | None = None


class Rule(StrEnum):
    EMPTY_PEG = "A move must take a disc from a peg that has one."
    SAME_PEG = "A move must take a disc to a different peg."
    WRONG_DISC = "Only the disc on top of a peg may move."
    LARGER_ON_SMALLER = "A disc may never go on a smaller one."


@dataclass(frozen=True)
class Replay:
    made: int
    """How many moves are legal."""
    lifted: int
    """The largest disc that they move."""
    stacks: list[list[int]]

    def pegs(self, discs: int) -> list[list[int]]:
        """The discs on each peg afterwards, bottom first."""
        return [[disc for disc in stack if disc <= discs] for stack in self.stacks[1:]]

    def rule_against(self, move: Printed, discs: int) -> Rule:
        """Why the move at which it stopped is illegal."""
        top = self.stacks[move.source][-1]
        if move.source == move.target or top > discs:
            return Rule.SAME_PEG if move.source == move.target else Rule.EMPTY_PEG
        return Rule.LARGER_ON_SMALLER if move.disc in (None, top) else Rule.WRONG_DISC

    def tower(self, discs: int) -> int | None:
        """The peg that holds every disc, if one does."""
        heights = [len(peg) for peg in self.pegs(discs)]
        return heights.index(discs) + 1 if discs in heights else None


def replay(moves: list[Printed], start: int, discs: int = MAX_DISCS) -> Replay:
    """Discs that never move change nothing, so the count can be left until afterwards."""
    stacks = [[_TABLE] for _ in range(4)]
    stacks[start] += range(discs, 0, -1)
    lifted = 0
    for made, (source, target, named) in enumerate(moves):
        disc = stacks[source][-1]
        if disc >= stacks[target][-1] or (named is not None and named != disc):
            return Replay(made, lifted, stacks)
        stacks[target].append(stacks[source].pop())
        if disc > lifted:
            lifted = disc
    return Replay(len(moves), lifted, stacks)


def with_discs(legal: list[Printed], start: list[list[int]]) -> list[tuple[int, int, int]]:
    """Each move as its disc, its source and its target."""
    pegs, moves = [[*peg] for peg in start], []
    for source, target, _ in legal:
        pegs[target - 1].append(pegs[source - 1].pop())
        moves.append((pegs[target - 1][-1], source, target))
    return moves
