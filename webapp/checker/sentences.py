"""Says what a judgement means, in the student's own names for the pegs and the discs."""

from dataclasses import dataclass

from webapp.checker.judging import Judgement, Verdict
from webapp.checker.reading.pegs import PegNames
from webapp.checker.rules import Rule
from webapp.hanoi.solver import Move
from webapp.words import counted


@dataclass(frozen=True)
class Narrator:
    judged: Judgement
    pegs: PegNames

    def verdict(self, line: int | None) -> tuple[str, str]:
        """The headline and the message. `line` is an illegal move's."""
        judged, puzzle = self.judged, self.judged.puzzle
        made, discs = counted(len(judged.moves), "move"), counted(puzzle.discs, "disc")
        goal, ended = self.pegs.name(puzzle.target), self.pegs.name(judged.moves[-1].target)
        done = f"Your program moves {discs} from {self.pegs.name(puzzle.source)} to {goal}"
        legal, fewest = "Every move is legal, but the", f"{puzzle.total:,} would do"
        match judged.verdict:
            case Verdict.OPTIMAL:
                return "Optimal", f"{done} in {made}, the fewest possible."
            case Verdict.SOLVED:
                return "Legal, but longer", f"{done} legally, but in {made} where {fewest}."
            case Verdict.WRONG_PEG:
                return "On the wrong peg", f"{legal} tower ends on {ended}, not on {goal}."
            case Verdict.UNFINISHED:
                early = f"before the tower of {discs} stands on {goal}"
                return "Unfinished", f"{legal} output stops after {made}, {early}."
        where = f"Move {judged.replayed.made + 1:,}, on line {line:,}"
        return "Illegal move", f"{where}, {self.offence()}."

    def right_move(self, move: Move) -> str:
        disc, source, target = move
        return f"moves {self._disc(disc)} from {self.pegs.name(source)} to {self.pegs.name(target)}"

    def offence(self) -> str:
        """How the move at which the replay stopped breaks its rule."""
        move, replayed = self.judged.moves[self.judged.replayed.made], self.judged.replayed
        source, target = map(self.pegs.name, move[:2])
        top, under = (self._disc(replayed.stacks[peg][-1]) for peg in move[:2])
        named = self._disc(move.disc) if move.disc else "a disc that does not exist"
        return {
            Rule.SAME_PEG: f"goes from {source} to the same peg",
            Rule.EMPTY_PEG: f"takes a disc from {source}, which is empty",
            Rule.WRONG_DISC: f"names {named}, but {top} is on top of {source}",
            Rule.LARGER_ON_SMALLER: f"puts {top} on the smaller {under}, on {target}",
        }[replayed.rule_against(move, self.judged.puzzle.discs)]

    def _disc(self, disc: int) -> str:
        return f"disc {self.judged.numbering.label(disc)}"
