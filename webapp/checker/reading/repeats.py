"""Cuts a text whose moves are not one to a line, by finding the pattern that it repeats."""

import re
from operator import eq
from statistics import mode

from webapp.checker.reading.columns import MOST_SLOTS
from webapp.checker.reading.records import Cut

_PERIODS = range(2, MOST_SLOTS + 1)
_SPACES = r"[^\S\n]{0,40}+"
_COUNT_THEN_PAIRS = re.compile(r"\d+(?: \d \d){3,}+\s*")


def repeating_cut(text: str, length: int, slot: str) -> Cut | None:
    """The period is the number of slots after which the text most often looks the same again."""
    if _COUNT_THEN_PAIRS.fullmatch(text):  # Nothing but its length shows where a pair begins.
        return re.compile(r"\A\d+|\d \d")
    gaps = [" ".join(re.findall(r"\S+|\n", gap)) for gap in re.split(slot, text[:length])]
    kinds = [each[-1].isdecimal() for each in re.findall(slot, text[:length])]
    looks = [(gap.split(), kind) for gap, kind in zip(gaps, kinds, strict=False)]
    period = max(_PERIODS, key=lambda by: sum(map(eq, looks, looks[by:], strict=False)))
    starts = range(len(kinds) - period + 1)
    stretches = [(*gaps[at + 1 : at + period], *kinds[at : at + period]) for at in starts]
    # A stretch that comes again at once, together with what separates the two.
    links = {
        at: (stretches[at], *gaps[at + period].split())
        for at in starts[:-period]
        if stretches[at] == stretches[at + period]
    }
    commonest = mode(links.values()) if links else None
    found = [at for at, link in links.items() if link == commonest]
    if len(found) < 2 or 4 * period * len(found) < 3 * (found[-1] + period - found[0]):
        return None  # A pattern that leaves much unexplained has come about by chance.
    *inner, separator = gaps[found[0] + 1 : found[0] + period + 1]
    if "\n" in "".join(inner) and (separator in inner or "[]" in text[:length]):
        return None  # These are lines of one kind, or lists of discs, and not parts of one move.
    # The words that lead up to every stretch belong to it, since they may say "from" or "disc".
    lead = gaps[found[0]].rpartition("\n")[2]
    while not all(gaps[at + period].endswith(lead) for at in found):
        lead = lead[1:]
    words = (filter(None, gap.split(" ")) for gap in (lead, *inner))
    move = _SPACES.join(*(*map(re.escape, each), f"(?>{slot})") for each in words)
    return re.compile(f"{move},? *|(?:(?!{move}).)+")
