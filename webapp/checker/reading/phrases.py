"""Splits a record into its slots, which may vary from move to move, and the gaps between them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import partial
from typing import NamedTuple

from webapp.checker.reading import cues
from webapp.checker.reading.names import varying_names
from webapp.checker.reading.pegs import FAMILIAR_WORDS

_LONGEST_RECORD = 400

_CASED = "A-Za-zÀ-ÖØ-öø-ɏͰ-ӿḀ-ỿ"
_SPACED = _CASED + "\u0530-\u0dff"  # Scripts that put spaces between their words.
_EDGE = f"(?:(?<![{_SPACED}])|(?![{_SPACED}]))"  # Anywhere but inside a word.
_NUMBER = r"(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])|\d+"
_LETTER = rf"(?<![{_CASED}])(?<![{_CASED}]['’])[{_CASED}](?![{_CASED}]|['’][{_CASED}]{{2}})"
_LETTER_THEN_WORD = rf"(?<![{_CASED}])[A-Z](?=[A-Z][a-z]{{2}})"
_ROWS = r"(?:\b[A-Z]:[\d ]*){3}$"
_ROWS_OR_LISTS = _ROWS + r"|\[[\d, ]*\]"

_TERMINAL_CODE = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|[\ufeff\u200b-\u200f\ufe0f\x00]")
_SCRIPT_LINE = r"\b(?:\w+\.[a-z]{2,4}|VM\d+)(?::\d+)+"  # Such as "hanoi.js:5".
_PATH_OR_TIME = re.compile(rf"[A-Za-z]:[\\/]\S*|~/\S*|{_SCRIPT_LINE}|\b\d\d:\d\d:[\d.,]{{2,}}")
_DIGITS = re.compile(r"\d+")
_WORD = re.compile(rf"[{_SPACED}]+|\s+|.")
_CHARACTER = re.compile(".")
_ENDING = re.compile(r"(?<=#)(?:st|nd|rd|th|er|[을를이가]|으(?=로))")
_DECORATION = re.compile(r"^(?:_|[^\w#@])+|(?<=[^\W_]|[#@])(?:_|[^\w#@])+$")


class Phrase(NamedTuple):
    slots: tuple[str, ...]
    gaps: tuple[str, ...]
    outline: str
    """The record without spaces, with # for each number and @ for each other slot."""
    shape: str
    """The outline without the punctuation or indentation at its ends."""

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    @property
    def disc_counts(self) -> set[str]:
        return {*cues.DISCS_COUNTED.findall(self.text)}

    @property
    def pieces(self) -> list[str]:
        """Gaps and slots in turn, as they were printed."""
        return [*pair for pair in zip(self.gaps, (*self.slots, ""), strict=True)][:-1]


class Lexicon:
    """What counts as a slot. What is on the pegs is `ignored`, since its length changes."""

    def __init__(self, slot: str, ignored: str = _ROWS) -> None:
        self._slot, self._ignored = re.compile(f"({slot})"), re.compile(ignored)

    def split(self, record: str) -> Phrase:
        parts = self._slot.split(self._ignored.sub("", tidy(record)))
        slots, gaps = tuple(parts[1::2]), tuple(parts[::2])
        parts[::2] = [gap.replace("#", "№").replace("@", "§") for gap in gaps]
        parts[1::2] = ["#" if slot[-1].isdecimal() else "@" for slot in slots]
        outline = "".join(_ENDING.sub("", "".join(parts)).casefold().split())
        return Phrase(slots, gaps, outline, _DECORATION.sub("", outline))


def tidy(record: str) -> str:
    """Without what a console adds, and with full-width letters and digits made plain."""
    text = _TERMINAL_CODE.sub("", record.strip()[:_LONGEST_RECORD])
    return unicodedata.normalize("NFKC", _PATH_OR_TIME.sub("", text))


def printable(record: str) -> str:
    """Short enough to show, and with nothing in it that a terminal would obey."""
    plain = _TERMINAL_CODE.sub("", record[:_LONGEST_RECORD]).expandtabs(4).replace("\n", " ")
    shown = "".join(each if each.isprintable() or each in "\xa0\u3000" else "�" for each in plain)
    return shown if len(shown) <= 120 else shown[:119] + "…"


def are_alike(one: str, another: str, share: float = 0.7) -> bool:
    """Whether two outlines have at least this share of their characters in common."""
    return SequenceMatcher(None, one[:100], another[:100]).ratio() >= share


def lexicons(records: list[str]) -> Iterator[Lexicon]:
    """The ways in which these records might name pegs, plainest first."""
    # A program that prints an empty list is printing what is on the pegs.
    lexicon = partial(Lexicon, ignored=_ROWS_OR_LISTS if "[]" in "\n".join(records) else _ROWS)
    yield lexicon(_PLAIN)
    lines = Counter(_DIGITS.sub("0", tidy(record)) for record in records)
    if (names := varying_names(lines, _WORD)) and not all(re.fullmatch(_PLAIN, n) for n in names):
        yield lexicon(f"{_EDGE}(?i:{_longest_first(names)}){_EDGE}|{_NUMBER}")
    yield from map(lexicon, _UNSPACED)
    if names := varying_names(lines, _CHARACTER):  # As in "fromlefttoright" and "fromatob".
        yield lexicon(f"{_longest_first(names)}|{_NUMBER}")


def _longest_first(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


_FAMILIAR = rf"(?<![{_CASED}])(?i:{'|'.join(FAMILIAR_WORDS)})(?![{_CASED}])"
_PLAIN = f"{_NUMBER}|{_LETTER}|{_LETTER_THEN_WORD}|{_FAMILIAR}"
_UNSPACED = (
    rf"{_NUMBER}|(?<=[a-z])[A-Z]|[A-Z](?!(?!to)[a-z])|(?<= )[A-C]|[左中右甲乙丙]",  # AC, "to Bmove"
    r"(?<!\w)\w(?=\w\b)|(?<=\b\w)\w\b",  # 13, or ac
)
PLAIN = Lexicon(_PLAIN)
_ANY_WORD = r"\d+|[A-Z]?[^\W\dA-Z]+|[A-Z]+(?![a-z])"
PATTERN_SLOTS = (_PLAIN, _UNSPACED[0], _ANY_WORD, r"\w", rf"\d+|{_longest_first(FAMILIAR_WORDS)}")
"""What may vary in a pattern that repeats. The last finds "left" inside a word."""
