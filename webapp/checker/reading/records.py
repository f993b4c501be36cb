"""Cuts a text into records: its lines or, where moves are not one to a line, other pieces."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, count, groupby, islice
from operator import itemgetter
from typing import NamedTuple

from webapp.checker.problems import UnreadableError

type Cut = re.Pattern[str]  # Each match is a record.

LINES: Cut = re.compile(r".+|\n\n+")
EVERY_LINE: Cut = re.compile(r"(?m)^.*")
TOO_VARIED = "There is too much text around the moves. Print only the moves, or use fewer discs."
_MOST_DISTINCT = 40_000
_BATCH = 4096  # Small enough that other requests get their turn between batches.
_LARGE_NUMBER = re.compile(r"[1-9]\d\d+")


class Excerpt(NamedTuple):
    line: int
    text: str
    end: int
    """How many characters have been printed by the end of it."""


class Transcript:
    """A text's records. Outputs repeat themselves, so each distinct record is kept once."""

    def __init__(self, text: str, cut: Cut) -> None:
        self._text, self._cut = text, cut
        self._offsets: list[int] = []
        self.order: list[int] = []
        """For each record, its place in `distinct`."""

        places: dict[str, int] = {}
        matches = cut.finditer(text)
        for opening in matches:
            self._offsets.append(opening.start())
            records = [opening[0], *map(itemgetter(0), islice(matches, _BATCH - 1))]
            if len(set(records)) > _BATCH // 4:
                # A counter makes every record distinct. No peg or disc needs three digits.
                records = _LARGE_NUMBER.sub("100", "\r".join(records)).split("\r")
            for record in dict.fromkeys(records):
                places.setdefault(record, len(places))
            self.order += map(places.__getitem__, records)
            if len(places) > _MOST_DISTINCT:
                raise UnreadableError(TOO_VARIED)
        self.distinct = list(places)
        self._counts, self._last = Counter(self.order), dict(zip(self.order, count()))
        self.first = dict(zip(reversed(self.order), count(len(self.order) - 1, -1)))

    def total(self, places: Iterable[int]) -> int:
        return sum(self._counts[place] for place in places)

    def span(self, places: list[int]) -> range:
        """From the first record to the last that has one of these rising places."""
        return range(self.first[places[0]], max(self._last[place] for place in places) + 1)

    def excerpts(self, records: Sequence[int]) -> list[Excerpt]:
        """The records with these rising numbers, as they were printed."""
        found, line, counted = list[Excerpt](), 1, 0
        while len(found) < len(records):
            batch = records[len(found)] // _BATCH
            matches = list(islice(self._cut.finditer(self._text, self._offsets[batch]), _BATCH))
            for record in records[len(found) : bisect_left(records, (batch + 1) * _BATCH)]:
                match = matches[record % _BATCH]
                line += self._text.count("\n", counted, match.start())
                counted = match.start()
                found.append(Excerpt(line, match[0], counted + len(match[0].rstrip())))
        return found

    def lines(self, groups: list[list[int]]) -> list[list[str]]:
        """Each group of records as lines, since a cut that suits the moves breaks up a title."""
        found = iter(self.excerpts([*chain(*groups)]))
        pieces = (groupby(islice(found, len(group)), itemgetter(0)) for group in groups)
        return [[" ".join(each.text for each in line) for _, line in lines] for lines in pieces]
