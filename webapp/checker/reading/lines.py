"""Sorts a text's records into moves and asides."""

import re
from collections.abc import Iterable

from webapp.checker.reading.layout import Layout
from webapp.checker.reading.phrases import Phrase
from webapp.checker.reading.records import LINES, Transcript
from webapp.checker.reading.shapes import assign_roles, shared_lines, survey
from webapp.checker.rules import Printed


class Lines:
    """A *place* is a distinct record's number, and indexes `phrases` and `moves`."""

    def __init__(self, text: str, layout: Layout, target_first: bool | None) -> None:
        self.transcript = transcript = Transcript(text, layout.cut)
        self.phrases = phrases = [layout.lexicon.split(each) for each in transcript.distinct]
        shapes = survey(transcript, phrases, layout)
        self.are_lines = layout.cut is LINES
        if self.are_lines and (trims := dict(shared_lines(shapes))):
            for place in [place for place, each in enumerate(phrases) if each.shape in trims]:
                wording, slots = trims[phrases[place].shape]
                phrases[place] = wording._replace(slots=phrases[place].slots[slots])
            shapes = survey(transcript, phrases, layout)
        shapes, self.doubted, self.explained = assign_roles(*shapes)
        self.main, self.pegs = shapes[0], layout.columns.pegs
        self.peg_name = re.compile("|".join(map(re.escape, self.pegs.names)))
        self._columns = {shape.text: shape.columns for shape in shapes}
        self.flipped = target_first not in (None, self.main.columns.direction < 0)
        self.moves = moves = [*map(self._move, self.phrases)]
        places = [place for place, move in enumerate(moves) if move]
        self.count, self.span = transcript.total(places), transcript.span(places)
        self.asides = {p for p, each in enumerate(self.phrases) if each.shape and not moves[p]}

    def kinds(self, places: Iterable[int]) -> Iterable[list[int]]:
        """Groups the records that have the same words, apart from the names of pegs."""
        kinds: dict[str, list[int]] = {}
        for place in places:
            words = self.peg_name.sub("", "".join(self.phrases[place].gaps))
            kinds.setdefault("".join(filter(str.isalpha, words)), []).append(place)
        return kinds.values()

    def _move(self, phrase: Phrase) -> Printed | None:
        if not (columns := self._columns.get(phrase.shape)):
            return None
        source, target = (self.pegs.number(phrase.slots[place]) for place in columns.pair)
        if ((columns.direction or self.main.columns.direction) < 0) != self.flipped:
            source, target = target, source
        label = None if columns.disc is None else int(phrase.slots[columns.disc].replace(",", ""))
        return Printed(source, target, label) if source and target else None
