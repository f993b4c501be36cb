"""Discovers peg names that no list could hold, such as "the old oak"."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, takewhile

from webapp.checker.reading import cues

_LINES_COMPARED = 16
_LONGEST_LINE = 160
_NAME = re.compile(r"(?!.+ to )(?=.*(?:[^\W_]|[☀-➿🌀-🫿]))\D{1,24}")


def varying_names(lines: Counter[str], token: re.Pattern[str]) -> tuple[str, ...]:
    """Two moves that share a peg differ in one place only, and what stands there is two names.

    `lines` have had their numbers blanked out, and are compared a `token` at a time.
    """
    common = {line[:_LONGEST_LINE]: count for line, count in lines.most_common(_LINES_COMPARED)}
    rivals: Counter[str] = Counter()
    for one, another in combinations(map(token.findall, common), 2):
        for names in _differences(one, another):
            if all(map(_NAME.fullmatch, names)):
                # Lines that differ in both pegs give one long name, which is no name at all.
                rivals.update({name: 1 / len(name) for name in names})

    likely = [name for name, _ in rivals.most_common(8)]
    if 0 < len(likely) <= 4:
        fixed = _beside_cues(next(iter(common)), token, likely[0])
        likely = list(dict.fromkeys([*likely, *filter(_NAME.fullmatch, fixed)]))[:8]
    # Each token is bracketed, so that a search cannot match part of one.
    tokens = {text: filter(str.strip, token.findall(text)) for text in [*likely, *common]}
    fenced = {text: "".join(map("⟨{}⟩".format, each)) for text, each in tokens.items()}

    def moves_explained(names: tuple[str, ...]) -> tuple[int, int]:
        shapes: Counter[str] = Counter()
        longest_first = sorted(names, key=len, reverse=True)
        for line, count in common.items():
            shape = fenced[line]
            for name in longest_first:
                shape = shape.replace(fenced[name], "\0")
            shapes[shape] += count if shape.count("\0") >= 2 else 0
        return max(shapes.values()), -len("".join(names))

    return max(combinations(likely, 3), key=moves_explained, default=())


def _differences(one: list[str], another: list[str]) -> Iterator[tuple[str, str]]:
    """Where two lines differ, without and with the word before: two names may both start "the"."""
    swapped = [pair for pair in zip(one, another, strict=False) if pair[0] != pair[1]]
    if len(swapped) == 2 and len(one) == len(another):  # Both pegs differ, in one word each.
        yield from (pair for pair in swapped if len(pair[0]) > 1)
    front = _shared(one, another)
    back = _shared(one[front:][::-1], another[front:][::-1])
    after_word = front >= 2 and one[front - 1].isspace()
    for start in (front, front - 2) if after_word else (front,):
        first, second = ("".join(line[start : len(line) - back]).strip() for line in (one, another))
        yield first, second


def _shared(one: list[str], another: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, another, strict=False)))


def _beside_cues(line: str, token: re.Pattern[str], like: str) -> Iterator[str]:
    """What stands where a peg would. A bug can keep one peg the same, so that it never differs."""
    length, words = len(token.findall(like)), line.split()
    for cue in (cues.FROM, cues.TO, cues.RIGHT_ARROW):
        for match in cue.finditer(line):
            rest = line[match.end() :].split()
            names = ("".join(token.findall(" ".join(rest[at:]))[:length]) for at in range(3))
            # An article or a noun such as "tower" is in another letter case, or comes twice.
            alike = (n for n in names if n.islower() == like.islower() and words.count(n) < 2)
            yield next((name for name in alike if name not in ("from", "to")), "")
