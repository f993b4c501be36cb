"""What a program calls its pegs, and which of them is peg 1, 2 and 3."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from webapp.checker.problems import UnreadableError

_NOUN = re.compile(r"^\D+(?=\d+$)|^[^ -~]+(?=[A-Z]$)|(?<=^[A-Z\d])[^ -~]+$")  # "peg1", "塔C", "C柱"

UNNAMED = ("(other)", "(third)")
_PLACES = {"1": 1, "2": 2, "3": 3, "first": 1, "second": 2, "third": 3}
_SERIES = ("123", "012", "abc", "xyz", "sad", "std", "lmr", "lcr", "абв", "甲乙丙")
_SOURCES = "source src start beg begin origin from initial inicial origen origem quelle départ"
_SPARES = "auxiliary aux spare temp tmp temporary helper via buffer intermediate auxiliar"
_TARGETS = "destination dest dst target goal end finish to final destino ziel arrivée"
_SIDES = (
    "left west links gauche izquierda esquerda 左",
    "middle mid centre center mitte milieu centro meio 中 中央",
    "right east rechts droite derecha direita 右",
)
_COUNTS = ("i", "ii", "iii"), ("one first", "two second", "three third")
_ROLES = _SOURCES, _SPARES + " intermédiaire middle mid", _TARGETS
_FAMILIES = [[{*peg.split()} for peg in each] for each in (*_SERIES, *_COUNTS, _SIDES, _ROLES)]
_NAMES = {name for family in _FAMILIES for names in family for name in names}
FAMILIAR_WORDS = sorted(name for name in _NAMES - {"from", "to", "via"} if len(name) > 1)


@dataclass(frozen=True)
class PegNames:
    names: tuple[str, ...]
    """Of pegs 1, 2 and 3, as printed."""
    familiar: bool
    """Whether the names have an order of their own, as A, B and C do."""

    def number(self, name: str) -> int | None:
        return self.numbers.get(key(name))

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {key(name): peg for peg, name in enumerate(self.names, 1)}

    def name(self, peg: int) -> str:
        """As a sentence would call it."""
        if (name := self.names[peg - 1]) in UNNAMED:
            return "the peg that is never named"
        return f"peg {name}" if len(name) <= 2 else f"“{name}”"

    def chosen(self, name: str, ask: str = "to") -> int:
        """The peg that a student means: by its name in their output, else by its number."""
        numbers = _PLACES if self.familiar else {}
        words = (name, *reversed(re.split(r"[\W_]+", name)), _NOUN.sub("", key(name).upper()))
        if peg := next(filter(None, map(self.number, words)), None) or numbers.get(name):
            return peg
        # A noun may be printed before each name, as in "pegc", or be given with it.
        whole = self.familiar and key(self.names[1][:-1] + name)
        if len(related := [n for n in self.numbers if n == whole or (n[1:] and n in name)]) == 1:
            return self.numbers[related[0]]
        role = "goal" if ask == "to" else "start"
        question = f"This output has no peg “{name}”: its pegs are {self}. Which is the {role}?"
        raise UnreadableError(question, ask=ask, choices=self.names)

    @property
    def say_their_roles(self) -> bool:
        """Names such as "source" and "target" fix the start and the goal."""
        return key(self.names[0]) in _SOURCES.split() and key(self.names[2]) in _TARGETS.split()

    def __str__(self) -> str:
        return "{}, {} and {}".format(*self.names)


def key(name: str) -> str:
    return str(int(name)) if name.isdecimal() else normalize("NFKC", name).casefold()


def name_pegs(mentions: list[str]) -> PegNames:
    """The three names that cover most mentions. A short list may never mention one of them."""
    keys = {name: key(name) for name in dict.fromkeys(mentions)}
    printed = {keys[name]: name for name in reversed(keys)}
    counts = Counter(map(keys.__getitem__, mentions))
    commonest = counts.most_common(3)
    covered = sum(count for _, count in commonest)
    for family in _FAMILIES:
        found = [max(sorted(names), key=counts.__getitem__) for names in family]
        if sum(counts[name] for name in found) == covered:
            case = str.upper if mentions[0].isupper() else str.lower
            unseen = [case(min(names)) if len(names) == 1 else UNNAMED[0] for names in family]
            return PegNames(tuple(map(printed.get, found, unseen, strict=False)), familiar=True)

    names = [printed[name] for name in counts if name in dict(commonest)]
    in_series = len({name[:-1] for name in names}) == 1 and names[2:] and max(names)[-1].isalnum()
    if in_series and ord(max(names)[-1]) - ord(min(names)[-1]) == 2:
        return PegNames(tuple(sorted(names)), familiar=True)
    return PegNames((*names, *UNNAMED)[:3], familiar=False)
