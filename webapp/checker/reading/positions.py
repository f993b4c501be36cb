"""Finds the moves of a program that prints what is on each peg.

Every way of printing the pegs is tried. A wrong way soon fails, since each position must hold
each peg and each disc once, and be at most one move from the position before.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import batched, combinations, islice, pairwise, product, tee
from statistics import mode
from typing import NamedTuple

from webapp.checker.reading.pegs import PegNames, name_pegs
from webapp.checker.reading.phrases import PLAIN
from webapp.checker.reading.titles import TITLE_LINES
from webapp.checker.rules import Printed

_NUMBERED = ("1", "2", "3")
_SAMPLE, _TRIAL = 5000, 20_000
_OPENING, _LINES_STUDIED = 16, 400
_WIDEST, _MOST_DISCS, _MOST_ROWS = 300, 20, 10_000

# Each match is one peg: its name, if it has one, and its discs.
_NAME = r"(?<!\w)(?:[^\W\d]{1,12} ?\d(?=\W? ?[-:=|])|\d(?= ?[:|])|[^\W\d]{1,12})"
_NAMED = re.compile(
    rf"({_NAME}(?: ?[:=])?)([^\w\n]{{0,99}}+(?:\d++(?![:=])[^\w\n]{{0,99}}+){{0,64}}+)"
)
_BRACKETED = re.compile(r"()[\[({<]([\d,; ]{0,300}+)[\])}>]")
_BARRED = re.compile(r"(?m)()(?:^(?=.*[|:])|(?<=[|:]))([\d, \t]{0,300}+)(?=[|:]|$)")
_ENDED = re.compile(r"(?m)()(?:^|(?<=[|:]))([\d, \t]{0,300}+)(?=\|)")
_BOXED = re.compile(r"()(?<=\|)([\d, \t]{0,300}+)(?=\|)")
_ALONE = re.compile(r"(?m)()^(?= {0,9}\S)([^\w\n]{0,2}+[\d, \t]{0,300}+)\W??$")
_DISCS = (r"\d+", r"[1-9]\d*", "[1-9]")  # A 0 may be an empty place, and "321" three discs.
_NOT_DRAWN = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]| [-=]+> ")  # A word, or an arrow.


class Position(NamedTuple):
    names: Sequence[str]
    discs: list[tuple[int, str]]
    """Each disc's size, and the name of its peg."""
    top: int
    bottom: int  # The first and last lines that show it, from 0.


class Film(NamedTuple):
    """A series of positions."""

    title: list[str]
    pegs: PegNames
    discs: int
    moves: dict[int, Printed]
    """By the line, from 0, on which the position after the move ends."""


def find_film(text: str) -> Film | None:
    ways: list[Sequence[Iterator[Position]]] = []
    for each in dict.fromkeys([text, _untitled(text)]):
        ways += map(tee, _upright(each.split("\n")))
        # A way that fits nothing would search all of a long text, so each is tried on its start.
        ways += zip(_sideways(each[:_TRIAL]), _sideways(each), strict=True)
    sound = [(opening, way) for trial, way in ways if _moves(opening := [*islice(trial, _OPENING)])]
    if not sound:
        return None
    # A way that sees only part of each picture may hold together too, but it explains less.
    opening, best = max(sound, key=lambda way: len(_moves(way[0])) * len(way[0][0].discs))
    names, discs, top, _ = opening[0]
    # Peg "Tower 1" is called 1.
    bare = {name: "".join(PLAIN.split(name).slots[-1:]) or name.strip(" :=") for name in names}
    pegs = name_pegs([*bare.values()])
    peg = {name: number for name in names if (number := pegs.number(bare[name]))}
    if len({*peg.values()}) < 3 or not (moves := _moves([*best])):
        return None
    printed = {line: Printed(peg[old], peg[new], disc) for line, (old, new, disc) in moves.items()}
    return Film([*filter(str.strip, text.split("\n")[:top])], pegs, len(discs), printed)


def _untitled(text: str) -> str:
    """A typed count may look like a disc, and a title, whose words come once, like a peg."""
    lines = re.sub(r"(?m)^\d+$", "", text, count=1).split("\n")
    words = [re.sub(r"[\W\d]+", "", line) for line in lines[:_LINES_STUDIED]]
    titles = {at for at, said in enumerate(words[:-3][:TITLE_LINES]) if words.count(said) == 1}
    return "\n".join("" if at in titles and words[at] else line for at, line in enumerate(lines))


def _moves(positions: list[Position]) -> dict[int, tuple[str, str, int]]:
    """By line. There are none unless each position is at most one move from the last."""
    different = len({(*each.discs,) for each in positions})
    if different < 2 or len(positions[0].discs) < (2 if different > 2 else 3):
        return {}  # So little may hold together by chance.
    sizes, moves = sorted(dict(positions[0].discs)), dict[int, tuple[str, str, int]]()
    # The tower at the start may not have been printed.
    before = dict.fromkeys(sizes, mode(peg for _, peg in positions[0].discs))
    for _, discs, _, line in positions:
        after = dict(discs)
        moved = [size for size in sizes if before[size] != after.get(size)]
        if sorted(size for size, _ in discs) != sizes or len(moved) > 1:
            return {}
        for size in moved:
            if line in moves or (not moves and size != sizes[0]):
                return {}
            moves[line] = before[size], after[size], sizes.index(size) + 1
        before = after
    return moves


def _sideways(text: str) -> Iterator[Iterator[Position]]:
    """The ways in which each peg's discs might be listed in a row."""
    cells = _NAMED.findall(text, 0, _SAMPLE)
    holding = {name for name, row in {*cells} if re.search(r"\d", row)}
    recurring = [name for name, n in Counter(name for name, _ in cells).most_common() if n > 1]
    likeliest = sorted(recurring, key=lambda name: name not in holding)[:8]
    for three, disc in product(combinations(sorted(likeliest, key=recurring.index), 3), _DISCS):
        if len(holding & {*three}) > 1:
            yield _rows(text, _NAMED, three, disc)
    for cell, disc in product((_BRACKETED, _BARRED, _ENDED, _BOXED, _ALONE), _DISCS):
        yield _rows(text, cell, _NUMBERED, disc)


def _rows(text: str, cell: re.Pattern[str], names: Sequence[str], disc: str) -> Iterator[Position]:
    cells, bottom, counted = (each for each in cell.finditer(text) if each[1] in ("", *names)), 0, 0
    for pegs in zip(cells, cells, cells, strict=False):
        top = bottom + text.count("\n", counted, pegs[0].start())
        counted = pegs[-1].start()
        bottom = top + text.count("\n", pegs[0].start(), counted)
        held = [(peg[1] or number, peg[2]) for number, peg in zip(_NUMBERED, pegs, strict=False)]
        discs = [(int(size[:9]), name) for name, row in held for size in re.findall(disc, row)]
        yield Position(names, discs if len(dict(held)) == 3 else [], top, bottom)


def _upright(lines: list[str]) -> Iterator[Iterator[Position]]:
    """A disc is a number or a bar that comes once in each picture. Their number is not known."""
    rows = Counter(row for row in lines if len(row) < _WIDEST and not _NOT_DRAWN.search(row))
    # The base and the pegs' names come in every picture, but so does a disc that never moves.
    may_be_disc = {row for row in rows if len({*row.split()}) == 2 or row.strip().isdecimal()}
    for pictures, _ in Counter(n for n in _marks(rows).values() if n > 2).most_common(3):
        held = Counter({row: n for row, n in rows.items() if n < pictures or row in may_be_disc})
        discs = [mark for mark, count in _marks(held).items() if count == pictures]
        if 1 < len(discs) < _MOST_DISCS and len(held) < _MOST_ROWS:
            yield _pictures(lines, held, sorted(discs, key=lambda mark: (len(mark), mark)))


def _marks(rows: Counter[str]) -> Counter[str]:
    return Counter(*row.split() for row in rows.elements())


def _pictures(lines: list[str], rows: Collection[str], discs: list[str]) -> Iterator[Position]:
    marks = {row: re.finditer(r"\S+", row.expandtabs()) for row in rows}
    # Each row's discs, by size and by twice the distance of their middles from the margin.
    held = {
        row: [(discs.index(mark[0]), sum(mark.span())) for mark in marks[row] if mark[0] in discs]
        for row in rows
    }
    poles = {mark for row in rows if held[row] for mark in row.split()} - {*discs}
    middles = sorted({middle for row in held.values() for _, middle in row})
    gaps = sorted((right - left, right) for left, right in pairwise(middles) if right - left > 1)
    if len(gaps) < 2 or len(poles) > 2 or re.search("[1-9]", "".join(poles)):
        return
    edges = sorted(right for _, right in gaps[-2:])
    found = (
        (number, size, _NUMBERED[bisect(edges, middle)])
        for number, line in enumerate(lines)
        for size, middle in held.get(line, ())
    )
    for picture in batched(found, len(discs), strict=False):
        top, bottom = picture[0][0], picture[-1][0]
        taken = {(line, peg) for line, _, peg in picture}
        stands = len(taken) == len(picture) and any(
            all(line == base or (line + step, peg) in taken for line, peg in taken)
            for base, step in ((bottom, 1), (top, -1))  # Some programs draw the base at the top.
        )
        yield Position(_NUMBERED, [each[1:] for each in picture if stands], top, bottom)
