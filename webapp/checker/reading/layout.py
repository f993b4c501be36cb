"""Learns from the start of a text how it is laid out: its records, its slots and its pegs."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise, takewhile
from operator import ne

from webapp.checker.problems import UnreadableError
from webapp.checker.reading import cues
from webapp.checker.reading.columns import SLOT, Columns, Pair, Table, tables
from webapp.checker.reading.phrases import PATTERN_SLOTS, PLAIN, Lexicon, are_alike, lexicons
from webapp.checker.reading.records import LINES, Cut
from webapp.checker.reading.repeats import repeating_cut

_SAMPLE = 30_000
_SAMPLE_FOR_CUTS = 900
_RECORDS_STUDIED = 400
_HEADING_LINES = 20
_CELL = re.compile(r"[\w#]+(?: \w+)*")
_DISCS = cues.pattern(rf"(?s)(?:.*?{cues.DISC}\W{{0,3}}\d){{2}}")  # A title may name one.
_ROUTE = re.compile(r"\b(\w)(?<!\.0)(?: ?(?:[-=]+>|→) ?| to |to)(\w)\b")


@dataclass(frozen=True)
class Layout:
    cut: Cut
    lexicon: Lexicon
    table: Table
    """The records of the shape that most looks like a move's."""
    columns: Columns
    moves: int

    @property
    def names(self) -> set[str]:
        return {*chain(*self.columns.route)}

    @property
    def is_list(self) -> bool:
        return self.moves >= 3 and self.columns.varies and not self.columns.is_tied

    @property
    def is_plain(self) -> bool:
        return self.is_list and self.columns.pegs.familiar

    @property
    def merits(self) -> tuple[int, ...]:
        is_directed, has_disc = self.columns.direction != 0, self.columns.disc is not None
        return self.columns.is_worded, not self.columns.is_tied, self.moves, is_directed, has_disc


def learn_layout(text: str, pointed: Pair | None = None) -> Layout | None:
    """A move is taken to be a line, unless that gives no list of moves, or misses their discs."""
    if not pointed and (headed := _under_heading(text)):
        return headed
    by_line = _best([*_layouts(text, LINES, _SAMPLE, pointed)])
    misses_disc = by_line and by_line.columns.disc is None and _DISCS.match(text[:_SAMPLE_FOR_CUTS])
    if pointed or (by_line and by_line.is_plain and not misses_disc):
        return by_line
    cuts = filter(None, (repeating_cut(text, _SAMPLE_FOR_CUTS, slot) for slot in PATTERN_SLOTS))
    found = (each for cut in cuts for each in _layouts(text, cut, _SAMPLE_FOR_CUTS))
    lists = (each for each in found if each.is_plain or (each.is_list and each.columns.is_worded))
    # A move that stays on its peg shows that the text was cut in the wrong places.
    sound = [each for each in lists if all(map(ne, *each.columns.route, strict=True))]
    return _best([by_line, *sound] if by_line else sound)


def settle(text: str, layout: Layout | None) -> Layout:
    """Raises a question unless the layout is a list of moves with one reading."""
    signs = len(cues.SOURCE_CODE.findall(text[:_SAMPLE]))
    if signs and (not layout or not layout.is_list or signs > max(3, layout.moves / 2)):
        raise UnreadableError("This looks like a program’s source code. Run it first.", ask="run")
    names = Counter(chain(*_ROUTE.findall(text[:_SAMPLE])))
    is_settled = layout and not layout.columns.is_tied
    is_common = min(names.values(), default=0) > max(1, names.total() / 12)  # Unlike "1 to 9".
    if len(names) == 4 and len({*map(str.isdecimal, names)}) == 1 and (is_common or not is_settled):
        raise UnreadableError("These moves use four pegs, and only three pegs are checked.")
    if layout and is_settled:
        return layout
    lines = map(PLAIN.split, text[:_SAMPLE].split("\n")[:_RECORDS_STUDIED])
    shapes = tables([phrase for phrase in lines if len(phrase.slots) > 2]).values()
    table = layout.table if layout else max(shapes, key=lambda each: len(each.rows), default=None)
    message = "No moves were found. Each move must name two pegs, as in “1 -> 3” or “from A to C”."
    if not table or len(table.rows) < 3:
        raise UnreadableError(message)
    message = "It is not clear which two parts of each line are the pegs." if layout else message
    raise UnreadableError(message, ask="pegs", choices=table.rows[0].pieces)


def _under_heading(text: str) -> Layout | None:
    """A table's heading, such as "disc,to,from", points at the pegs as a student would."""
    lines = map(_CELL.findall, text[:_SAMPLE_FOR_CUTS].split("\n")[:_HEADING_LINES])
    rows = (cells if cells[1:] else cells[0].split() for cells in lines if cells)
    for heading, row in pairwise(rows):
        words = [cell if len(cell) > 1 else "" for cell in heading]  # "A" is a peg, not "to".
        if len(heading) != len(row) or any(map(str.isdecimal, heading)) or {*heading} & {*row}:
            continue
        source, target = (
            next((place for place, cell in enumerate(words, 1) if cue.match(cell)), 0)
            for cue in (cues.FROM, cues.TO)
        )
        if source and target:
            layout = _best([*_layouts(text, LINES, _SAMPLE, (source, target))])
            first = layout.table.rows[0].slots if layout else ()
            return layout if len(first) == len(row) and first[0] in row[0] else None
    return None


def _best(layouts: list[Layout]) -> Layout | None:
    """Among equals the first wins, so a plain reading yields only to one that explains more."""
    worded = (each.names for each in layouts[:1] if each.columns.is_worded)
    plain = [name for name in next(worded, ()) if PLAIN.split(name).outline in "#@"]
    # It must keep the pegs that plain wording has shown, though it may give them longer names.
    keeping = (each for each in layouts if all(name in " ".join(each.names) for name in plain))
    return max(keeping, key=lambda layout: layout.merits, default=None)


def _layouts(text: str, cut: Cut, length: int, pointed: Pair | None = None) -> Iterator[Layout]:
    begun = takewhile(lambda match: match.start() < length, cut.finditer(text, 0, 2 * length))
    records = [match[0] for match in islice(begun, _RECORDS_STUDIED)]
    for lexicon in lexicons(records):
        split = {record: lexicon.split(record) for record in set(records)}
        phrases = [split[record] for record in records]
        found, layouts = tables(phrases), []
        counts = Counter(phrase.shape for phrase in phrases if phrase.shape in found)
        # Among equals the shortest comes first: a title says more than a move does.
        for shape in sorted(found, key=lambda shape: (-counts[shape], len(shape)))[:6]:
            table, is_most = found[shape], 2 * counts[shape] >= counts.total()
            columns = table.columns(None, pointed)
            if columns and (pointed or _could_be_moves(table, columns, is_most)):
                layouts.append(Layout(cut, lexicon, table, columns, counts[shape]))
        yield from layouts
        unread = {each.shape for each in phrases} - {each.table.model.shape for each in layouts}
        full = (each for each in layouts if each.is_plain and len(each.names) == 3)
        shapes = [each.table.model.shape for each in full if each.columns.is_worded]
        if any(not any(are_alike(shape, other) for other in unread) for shape in shapes):
            return  # No line that is much like a move is left over.


def _could_be_moves(table: Table, columns: Columns, is_most: bool) -> bool:
    """The less the wording says, the more the rest must vouch for them."""
    if columns.direction and re.fullmatch(r"(.{3,})\W?\1", table.model.shape):
        return False  # The same thing is said twice, so the line holds two moves.
    ones, others = columns.route
    do_differ = all(map(ne, ones, others, strict=True))
    if len(ones) < 3 or not columns.varies:
        are_capitals = all(re.fullmatch("[A-Z]", name) for name in columns.pegs.names[:2])
        are_pegs = columns.pegs.familiar or (are_capitals and columns.direction != 0)
        is_vouched = are_pegs and (is_most or columns.varies or len(ones) == 1)
        return is_vouched and do_differ and _is_move_by_itself(table, columns, is_most)
    are_pegs = columns.pegs.familiar or not {*ones}.isdisjoint(others)
    both_vary = min(len({*ones}), len({*others})) > 1 and SLOT not in columns.joint
    if columns.direction and (do_differ or both_vary):
        return are_pegs or len({len(name) == 1 for name in {*ones, *others}}) == 1
    # Among the many numbers of a date or a time, two could look like pegs by chance.
    is_crowded = sum({*column} != {"0"} for column in table.keys) > 5
    is_decimal = {"0"} in ({*ones}, {*others}) and "." in table.model.outline
    # Numbers that always add up to the same are how many discs each peg holds.
    totals = {sum(map(int, filter(str.isdecimal, row))) for row in zip(*table.keys, strict=True)}
    is_other = is_crowded or is_decimal or (len(totals) == 1 and not columns.has_third)
    return are_pegs and do_differ and not (ones[0].isdecimal() and (is_other or not is_most))


def _is_move_by_itself(table: Table, columns: Columns, is_most: bool) -> bool:
    """A move, and not a prompt, a format that was never filled in, or a remark."""
    model, words = table.model, " ".join(table.model.gaps)
    is_remark = len(re.findall(r"\w+", words)) > 6 and not cues.pattern(cues.DISC).search(words)
    is_other = re.search("%|[:?]$", model.outline) or (is_remark and len(table.rows) == 1)
    is_bare = len(model.slots) <= 3 and not re.search(r"\w", model.shape)
    is_regular = is_most and len({row.outline for row in table.rows}) == 1
    is_route = bool(columns.direction) and len(model.slots) <= 8
    return not is_other and (is_route or (is_bare and is_regular))
