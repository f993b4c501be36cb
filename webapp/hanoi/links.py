"""Reads the parts of a link that name a puzzle."""

from typing import Any

from webapp.hanoi.solver import Puzzle, choose_pegs
from webapp.limits import MAX_DISCS
from webapp.web import params
from webapp.web.pages import size_control

DEFAULT_DISCS = 4
PEG_STYLES = ("123", "abc")


def read_discs(most: int = MAX_DISCS) -> int:
    return params.integer("discs", 1, most, DEFAULT_DISCS)


def read_puzzle(most: int = MAX_DISCS) -> Puzzle:
    """The puzzle named by `discs`, `from` and `to`."""
    count = read_discs(most)
    source, target = choose_pegs(_peg("from"), _peg("to"))
    if source == target:
        raise params.refuse("to", "a different peg from “from”")
    return Puzzle(count, source, target)


def peg_style() -> str:
    """What the link says the pegs are called. Data numbers them, whatever they are called."""
    return params.choice("pegs", PEG_STYLES, PEG_STYLES[0])


def shows_graph() -> bool:
    return params.choice("graph", ("small", "large"), "small") == "large"


def sized_by_discs(discs: int, most: int = MAX_DISCS) -> dict[str, Any]:
    return size_control("discs", discs, 1, most, ("Discs", "Fewer discs", "More discs"))


def _peg(name: str) -> int | None:
    default = 1 if name == "from" else 3
    return params.integer(name, 1, 3, default, letters="abc") if params.text(name) else None
