"""Decides which shapes of line are moves.

There is often more than one, since a base case may have its own print statement. But titles,
totals and traces of the calls can name two pegs as well.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from operator import itemgetter, ne

from webapp.checker.problems import UnreadableError
from webapp.checker.reading.columns import Columns, Table, tables
from webapp.checker.reading.layout import Layout
from webapp.checker.reading.phrases import Phrase, are_alike
from webapp.checker.reading.records import TOO_VARIED, Transcript

_MOST_SHAPES = 1000
_RECORDS_STUDIED = 4000
_MOST_HOSTS = 12
_PROMPT_ENDS = ":?>="
_CALL = re.compile(r"[a-z_]\((?:\w+=)?#.*[#@].*[#@]")


@dataclass(eq=False)
class Shape:
    """The lines of one shape, which names two pegs."""

    text: str
    table: Table
    columns: Columns
    count: int
    span: range

    @property
    def discs(self) -> set[str]:
        return set() if self.columns.disc is None else {*self.table.keys[self.columns.disc]}

    @property
    def is_bare(self) -> bool:
        return not self.columns.direction and "@" not in self.text

    @property
    def speaks_of_tower(self) -> bool:
        """As a title or a trace does: it counts discs, names all three pegs, or shows a call."""
        counts = {count for row in self.table.rows for count in row.disc_counts}
        # "Move 2 disc" names a disc, if the smallest and the rest have lines of their own.
        is_counting = counts > {"1"} if self.columns.varies else bool(counts)
        return is_counting or self.columns.has_third or bool(_CALL.search(self.text))

    @property
    def announces_calls(self) -> bool:
        """A trace starts or ends with the whole tower. Moves start and end with its top disc."""
        for column in self.table.keys:
            if column not in self.columns.route and all(map(str.isdecimal, column)):
                sizes = Counter(map(int, column))
                at_an_end = max(sizes) in (int(column[0]), int(column[-1]))
                if at_an_end and sizes[max(sizes)] == 1 and 2 * sizes[min(sizes)] > len(column) > 2:
                    return True
        return False


def is_whole(moves: int, fewest: int = 1) -> bool:
    """Whether a recursive solution could have this many moves: one less than a power of two."""
    return moves >= fewest and moves & (moves + 1) == 0


def assign_roles(found: Shape, *others: Shape) -> tuple[list[Shape], list[Shape], set[str]]:
    """The moves, led by the commonest that is no trace; the doubts; and the titles and echoes."""
    if found.columns.direction and not found.speaks_of_tower:
        # Beside worded moves, bare numbers are what is on the pegs, unless they keep in step.
        fewest = found.count // 2 if found.announces_calls else found.count
        others = tuple(s for s in others if not s.is_bare or fewest <= s.count <= found.count)
    rivals = [found, *(s for s in others if s.columns.varies and not s.columns.is_tied)]
    main = max(rivals, key=lambda s: (not s.speaks_of_tower, not s.announces_calls, s.count))
    rest = [each for each in (found, *others) if each is not main]
    repeats = [each for each in rest if each.columns.route == main.columns.route]
    echoes = [s for s in repeats if s.count > max(1, len(main.discs))]  # Fewer may be chance.
    rest = [each for each in rest if each not in echoes and ne(*each.columns.route)]
    moves = [main, *(s for s in rest if s not in repeats and _shares_moves(s, main))]
    total, asides = sum(each.count for each in moves), [s for s in rest if s not in moves]
    explained = {s.text for s in echoes} | {s.text for s in asides if _is_remark(s, main, total)}
    # One or two lines are too few to tell numbered pegs from other numbers.
    unsure = [s for s in moves if moves[1:] and s.count < 3 <= s.text.count("#")]
    return moves, [shape for shape in asides + unsure if shape.text not in explained], explained


def survey(transcript: Transcript, phrases: list[Phrase], layout: Layout) -> list[Shape]:
    """The layout's shape, and then every other that names two of its pegs."""
    places: dict[str, list[int]] = {}
    for place, phrase in enumerate(phrases):
        places.setdefault(phrase.shape, []).append(place)
    studied = [phrases[place] for place in transcript.order[:_RECORDS_STUDIED]]
    seen = {phrase.shape for phrase in studied}
    studied += [phrase for phrase in phrases if phrase.shape not in seen][:_RECORDS_STUDIED]
    main = layout.table.model.shape
    if len(places) > _MOST_SHAPES or main not in seen:
        raise UnreadableError(TOO_VARIED)
    shapes = []
    for text, table in tables(studied).items():
        if columns := layout.columns if text == main else table.columns(layout.columns.pegs):
            columns = replace(columns, route=itemgetter(*columns.pair)(table.keys))
            count, span = transcript.total(places[text]), transcript.span(places[text])
            shapes.append(Shape(text, table, columns, count, span))
    return sorted(shapes, key=lambda shape: shape.text != main)


def _shares_moves(shape: Shape, main: Shape) -> bool:
    """Whether it prints the moves of some discs, and the main shape those of the others."""
    is_among = shape.span.start in main.span and main.columns.varies
    is_free = len(main.discs) < 2 and "1" not in shape.discs
    # The smallest disc makes one more move than all the rest.
    is_rest = is_among and is_free and is_whole(shape.count) and shape.count == main.count - 1
    if shape.columns.is_tied or shape.speaks_of_tower != main.speaks_of_tower:
        return is_rest and shape.count == 1  # With two discs, "2 disc" looks like a count.
    is_variant = is_free and (is_among or shape.columns.varies) and are_alike(shape.text, main.text)
    is_split = _is_base_case(shape, main) or _is_base_case(main, shape)
    return is_rest or is_split or (is_variant and not is_whole(main.count, fewest=7))


def _is_base_case(base: Shape, other: Shape) -> bool:
    """Whether the other moves the larger discs, and this one can be the smallest disc's."""
    is_split = base.discs <= {"1"} and "1" not in other.discs and bool(base.discs | other.discs)
    is_sure = bool(base.discs and other.discs) or 0 <= base.count - other.count <= 1
    return is_split and is_sure and base.columns.direction == other.columns.direction


def _is_remark(shape: Shape, main: Shape, moves: int) -> bool:
    """Whether it is surely a title or a trace."""
    is_single = shape.table.model.disc_counts == {"1"}  # As in "1 disc goes from A to C".
    may_be_move = is_whole(moves + shape.count) if shape.count > 1 else is_single
    is_trace = shape.speaks_of_tower and not (main.speaks_of_tower or may_be_move)
    # A route that never changes, outside a list that needs no more moves, is a title's.
    is_apart = not (shape.columns.varies or shape.span.start in main.span)
    return is_trace or (is_apart and is_whole(moves, fewest=7) and main.text not in shape.text)


def shared_lines(shapes: list[Shape]) -> Iterator[tuple[str, tuple[Phrase, slice]]]:
    """Each shape that is a move with a prompt or a total, that move's wording, and its slots."""
    worded = sum(each.count for each in shapes if not each.speaks_of_tower)
    for host, shape in product(shapes[:_MOST_HOSTS], shapes[1:]):
        model, totals = host.table.model, (host.count, max(host.count, worded - shape.count))
        is_count, is_few = shape.table.model.disc_counts, 2 * shape.count <= totals[1] + 1
        completes = is_few and not is_count and any(is_whole(n + shape.count) for n in totals)
        if is_few and shape.span.start < host.span.start and shape.text.endswith(host.text):
            end = shape.text.removesuffix(host.text)[-1]
            is_sentence = sum(map(str.isalpha, host.text)) > 4
            may_be_title = any(map(is_whole, totals)) and not is_sentence and end != "?"
            if completes or (end in _PROMPT_ENDS and not may_be_title):
                yield shape.text, (model, slice(-len(model.slots), None))
        elif shape.span.stop > host.span.stop and shape.text.startswith(host.text) and completes:
            yield shape.text, (model, slice(len(model.slots)))
