"""Lines of one shape make a table. Finds which of its columns are the pegs and the disc.

The choice rests on structure and wording alone. Whether the moves are legal plays no part in it.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

from webapp.checker.reading import cues
from webapp.checker.reading.pegs import PegNames, key, name_pegs
from webapp.checker.reading.phrases import Phrase

MOST_SLOTS = 14
_ROWS_STUDIED = 64
SLOT = "\0"
_ARROW = cues.pattern(f"--|{cues.RIGHT_ARROW.pattern}")
# "Disc 1 to 3" may name two pegs, but "disc 1 to rod 3" and "1st disc to 3" do not.
_NAMES_DISC = cues.pattern(rf"^ *{cues.TO.pattern} (?!{cues.DISC})\w|{cues.DISC_AFTER.pattern}")
_DISCS_IN_TURN = [str((move & -move).bit_length()) for move in range(1, _ROWS_STUDIED + 1)]

type Pair = tuple[int, int]


@dataclass(frozen=True)
class Columns:
    """Places among a phrase's slots."""

    pair: Pair
    disc: int | None
    direction: int
    """1 if the wording puts the source first, -1 if the target, 0 if it does not say."""
    joint: str
    """What stands between the pegs."""
    pegs: PegNames
    route: tuple[list[str], list[str]]
    """The cells of the two pegs' columns."""
    has_third: bool
    """Whether every line names the remaining peg too."""
    is_tied: bool
    """Whether the rules leave another pair of columns just as good."""

    @property
    def varies(self) -> bool:
        return any(len({*column}) > 1 for column in self.route)

    @property
    def is_worded(self) -> bool:
        return self.direction != 0 and self.varies


class Table:
    def __init__(self, rows: list[Phrase]) -> None:
        self.rows = rows[:_ROWS_STUDIED]
        self.model = rows[-1]
        cells = zip(*(row.slots for row in self.rows), strict=True)
        self.keys: list[list[str]] = [[*map(key, column)] for column in cells]

    def columns(self, pegs: PegNames | None = None, pointed: Pair | None = None) -> Columns | None:
        """`pegs` gives the names that another table has settled. The student may have `pointed`."""
        places = range(len(self.keys) if len(self.keys) <= MOST_SLOTS else 0)
        free = [p for p in places if (p + 1 in pointed if pointed else p not in self._not_pegs)]
        pairs = [pair for pair in combinations(free, 2) if self._name_pegs(pair, pegs)]
        if not pairs:
            return None
        merits = {pair: self._merits(*pair) for pair in pairs}
        first, second = best = max(pairs, key=merits.__getitem__)
        joint, between = self._joint(*best), self._between(*best)
        others = (pair for pair in pairs if not {*pair} & {*best, *self._unlikely})
        if any(self._joint(*pair) == joint for pair in others):
            return None  # Another pair, joined in the same way, is another move.
        direction = cues.direction(self._between(-1, first), between, self.model.gaps[second + 1])
        if pointed:
            direction = 1 if pointed[0] < pointed[1] else -1
        pegs = pegs or name_pegs([row.slots[place] for row in self.rows for place in best])
        spares = {place for place in {*places} - {*best} if self._is_spare(place, best)}
        disc, route = self._disc({*best, *spares}, second), (self.keys[first], self.keys[second])
        equals = ((self.keys[a], self.keys[b]) for a, b in pairs if merits[a, b] == merits[best])
        is_unsaid = cues.AND.fullmatch(joint) or (spares and not cues.direction("", between, ""))
        is_tied = bool(is_unsaid and not pointed) or any(each != route for each in equals)
        return Columns(best, disc, direction, joint, pegs, route, bool(spares), is_tied)

    def _name_pegs(self, pair: Pair, pegs: PegNames | None) -> bool:
        """Three names fill the two columns, but for a damaged line or two."""
        counts, slots = Counter(self.keys[pair[0]] + self.keys[pair[1]]), self.model.slots
        names = pegs.numbers if pegs else dict(counts.most_common(3))
        strangers = counts.total() - sum(counts[name] for name in names)
        # An "a" that never varies, beside a capital letter, is a word.
        one, other = sorted(pair, key=self._varies)
        is_word = not self._varies(one) and slots[one].islower() and slots[other].isupper()
        is_alike = self._is_number(one) == self._is_number(other) and not is_word
        return is_alike and 3 * strangers <= len(self.rows)

    @cached_property
    def _not_pegs(self) -> set[int]:
        """Counters, third pegs and discs."""
        return {
            place
            for place, column in enumerate(self.keys)
            if (self._step(place) and len({*column}) > 3)
            or cues.VIA.search(self._lead(place))
            or (len(column) > 6 and column == _DISCS_IN_TURN[: len(column)])
            or (self._called_disc(place) and len(column) > 1 and {*column[::2]} == {"1"})
            or (self._called_disc(place) and _NAMES_DISC.search(self.model.gaps[place + 1]))
        }

    @cached_property
    def _unlikely(self) -> set[int]:
        """The same, on less evidence: in three lines, a peg may run 1, 2, 1 by chance."""
        runs = ("121", "123", "012", "321", "210")
        return {place for place, column in enumerate(self.keys) if "".join(column) in runs}

    def _merits(self, first: int, second: int) -> tuple[int, ...]:
        """The rules of docs/checker.md, in order. Each counts only if the earlier ones tie."""
        ones, others = self.keys[first], self.keys[second]
        between = self._between(first, second)
        is_route = bool(cues.FROM.search(self._lead(first)) and cues.TO.search(self._lead(second)))
        is_joined = cues.direction("", between, "") > 0 or bool(cues.LEFT_ARROW.search(between))
        is_chained = sum(bool(_ARROW.search(gap)) for gap in self.model.gaps[1:-1]) > 1
        return (
            self._varies(first) or self._varies(second) or (is_route and self._is_number(first)),
            not self._is_number(first),
            name_pegs(ones + others).familiar,
            is_route,
            is_joined and SLOT not in between and not is_chained,
            not self._unlikely & {first, second},
            any(map(self._alternates, {*range(len(self.keys))} - {first, second})),
            self._varies(first) and self._varies(second),
            sum(one != other for one, other in zip(ones, others, strict=True)),
            cues.direction("", between, "") != 0,
        )

    def _disc(self, taken: set[int], second: int) -> int | None:
        free = [p for p in range(len(self.keys)) if p not in taken and self._is_number(p)]
        for place in sorted(free, key=self._called_disc, reverse=True):
            step, rows = self._step(place), len(self.rows)
            if self._called_disc(place) and (step < 1 or rows < 7):
                return place
            may_be_right = (rows + 1).bit_count() == 1 and self._varies(second)
            if step < 0 and self.keys[place][-1] in "01" and not may_be_right:
                return place  # Without its first call, a program moves each disc once.
        halving = filter(self._halves, free)
        return max(halving, key=lambda p: (self._alternates(p), len({*self.keys[p]})), default=None)

    def _is_spare(self, place: int, pair: Pair) -> bool:
        rows = zip(*(self.keys[each] for each in (place, *pair)), strict=True)
        names, *others = {*map(frozenset, rows)}
        is_sure = self.rows[2:] or (not self._is_number(place) and name_pegs([*names]).familiar)
        return bool(is_sure) and len(names) == 3 and not others and not self._called_disc(place)

    def _alternates(self, place: int) -> bool:
        """The smallest disc makes every other move."""
        odd, even = ({*self.keys[place][start::2]} for start in (0, 1))
        return self._is_number(place) and odd.isdisjoint(even) and min(len(odd), len(even)) == 1

    def _halves(self, place: int) -> bool:
        """In any order of moves, one disc makes about half of them and the others ever fewer."""
        counts = Counter(self.keys[place])
        share = max(counts.values()) / len(self.rows)
        few = 1 < len(counts) < min(len(self.rows), len(self.rows).bit_length() + 3)
        return few and 0.35 <= share <= 0.75

    def _step(self, place: int) -> int:
        """1 if the column counts up, -1 if it counts down, else 0."""
        column = self.keys[place]
        if len(column) < 2 or not all(map(str.isdecimal, column)):
            return 0
        steps = Counter(int(later) - int(earlier) for earlier, later in pairwise(column))
        return next((step for step in (1, -1) if steps[step] >= 0.8 * (len(column) - 1)), 0)

    def _between(self, first: int, second: int) -> str:
        """The text between two slots, with the words that only look like slots put back."""
        text = self.model.gaps[first + 1]
        for place in range(first + 1, second):
            slot = self.model.slots[place]
            is_word = slot[-1].islower() and (len(slot) > 1 or text[-1:] in ("", " "))
            is_word |= not self.model.gaps[place + 1] and self._is_number(place + 1)  # As in "T1".
            text += slot if is_word and not self._varies(place) else SLOT
            text += self.model.gaps[place + 1]
        return text

    def _joint(self, first: int, second: int) -> str:
        return "".join(self._between(first, second).casefold().split())

    def _lead(self, place: int) -> str:
        """The words just before a slot. A label such as "target" looks like a slot itself."""
        return self._between(max(place - 2, -1), place).rpartition(SLOT)[2]

    def _called_disc(self, place: int) -> bool:
        before, after = self.model.gaps[place : place + 2]
        is_called = cues.DISC_BEFORE.search(before) or cues.DISC_AFTER.search(after)
        return self._is_number(place) and bool(is_called)

    def _varies(self, place: int) -> bool:
        return len(set(self.keys[place])) > 1

    def _is_number(self, place: int) -> bool:
        return self.model.slots[place][-1].isdecimal()


def tables(phrases: list[Phrase]) -> dict[str, Table]:
    """A table for each shape that has room for two pegs."""
    rows: dict[str, list[Phrase]] = {}
    for phrase in phrases:
        if len(phrase.slots) >= 2:
            rows.setdefault(phrase.shape, []).append(phrase)
    return {shape: Table(each) for shape, each in rows.items()}
