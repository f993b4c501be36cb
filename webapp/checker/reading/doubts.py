"""Finds a line that was not read as a move, but may be one."""

import re
from collections.abc import Iterator
from statistics import mode

from webapp.checker.problems import UnreadableError
from webapp.checker.reading.lines import Lines
from webapp.checker.reading.pegs import UNNAMED
from webapp.checker.reading.phrases import PLAIN, Phrase, are_alike
from webapp.checker.reading.shapes import is_whole

_BESIDE = 20
ANOTHER_LIST = "may start another list of moves. Check each list by itself."
_MAY_BE_MOVE = (
    "may hold a move that could not be read. Print each move on a line of its own, in the same "
    "words, and take out the lines that are not moves."
)


def find_doubt(lines: Lines, runs: list[range]) -> UnreadableError | None:
    """`runs` are the records that each spans. A fourth peg or a second list raises a question."""
    transcript, order, span, main = lines.transcript, lines.transcript.order, lines.span, lines.main
    for place in sorted(lines.asides):
        if lines.phrases[place].shape == main.text:
            fault = f"names a peg other than {lines.pegs}. Only three pegs are checked."
            raise UnreadableError(fault, transcript.first[place], transcript)
    for shape in (each for each in lines.doubted if each.count > 2 and each.columns.is_worded):
        if shape.span.stop <= span.start or span.stop <= shape.span.start:
            raise UnreadableError(ANOTHER_LIST, shape.span.start, transcript)
    among = lines.asides & set().union(*(order[run.start : run.stop] for run in runs))
    # Damage to the first or last move must not pass for a title or a total.
    sides = order[max(0, span.start - _BESIDE) : span.start][::-1], order[span.stop :][:_BESIDE]
    beside = {place for side in sides for place in [p for p in side if p in lines.asides][:1]}
    doubted = [order[shape.span.start] for shape in lines.doubted]
    doubted += [p for p in among | beside if _is_damaged(lines.phrases[p], lines)]
    doubted += _strays(lines, among)
    slots = zip(main.table.model.slots, main.table.keys, strict=True)
    unused = (name for name, cells in slots if cells not in main.columns.route)
    if sum(name.isalpha() and name in lines.pegs.names for name in unused) > 1:
        doubted.append(order[main.span.start])  # It has pegs to spare for a second move.
    if lines.count <= 2:  # So few may be titles, beside a list that could not be read.
        held = [p for p in order[: 2 * _BESIDE] for _ in PLAIN.split(transcript.distinct[p]).slots]
        doubted += [mode(held)] if len(held) >= 3 * lines.count + 5 else []
    first = [transcript.first[place] for place in doubted]
    return UnreadableError(_MAY_BE_MOVE, min(first), transcript) if first else None


def _is_damaged(line: Phrase, lines: Lines) -> bool:
    """Whether it is worded much as a move is. That takes less if the list is one move short."""
    if line.outline in ("#", "@=#") or line.disc_counts:  # These give a count.
        return False
    pegs, model = sum(map(bool, map(lines.pegs.number, line.slots))), lines.main.table.model
    move, text = (lines.peg_name.sub("@", re.sub(r"\d+", "#", each.text)) for each in (model, line))
    if model.shape in line.shape or move in text:  # A prompt may have run into the move.
        return True
    if is_whole(lines.count + 1) and (pegs == 1 or 0 < len(line.slots) < len(model.slots)):
        return not lines.are_lines or are_alike(line.outline, model.outline, 0.5)
    return (len(line.slots) > 1 or "@" in line.shape) and are_alike(line.shape, model.shape)


def _strays(lines: Lines, among: set[int]) -> Iterator[int]:
    """The lines that come only once, or that hold pegs' names, even inside their words."""
    are_usual = lines.pegs.familiar and UNNAMED[0] not in lines.pegs.names
    is_plain = are_usual and lines.are_lines and not lines.main.is_bare
    # Every other move may have been missed. Disc 1 makes those, always going the same way round.
    moves = {*filter(None, lines.moves)}
    is_tour = len({move.source for move in moves}) == len({move[:2] for move in moves}) == 3
    one_will_do = not is_plain or is_tour or all((move.disc or 0) > 1 for move in moves)
    for kind in lines.kinds(among if lines.count > 2 else lines.asides):
        named = {tuple(lines.peg_name.findall(lines.phrases[place].text)) for place in kind}
        count = lines.transcript.total(kind)
        may_vary = any(named) and (count < 3 or len(named) > 1)
        if count == 1 and kind[0] in among:
            yield kind[0]
        elif may_vary and (one_will_do or all(len({*pegs}) > 1 for pegs in named)):
            yield from (p for p in kind if lines.phrases[p].shape not in lines.explained)
