"""Reads a link's values. One that is out of range is refused, with the nearest valid link."""

import math
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from urllib.parse import urlencode

from flask import g, request, url_for

GROUPED_DIGITS = re.compile(r"[+-]?\d{1,3}(?:([\s,._'’])(?:\d{2,3}\1)*\d{3})")
PATH_NAMES = {"discs": "The disc count", "level": "The level", "algorithm": "The algorithm"}
YES, NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
LONGEST_QUOTE = 40


Mends = dict[str, object]
"""The nearest valid value for each name. None drops the name from the link."""


class BadValueError(Exception):
    """Its text is one sentence about the value called `name`."""

    def __init__(self, sentence: str, name: str, mended: object = None) -> None:
        super().__init__(sentence)
        self.name = name
        self.mended = mended


@contextmanager
def mending(first: BadValueError) -> Iterator[Mends]:
    """Within this, a bad value is read as the nearest valid one, and noted."""
    mends: Mends = {first.name: first.mended}
    g.mends = mends
    try:
        yield mends
    except BadValueError as error:
        mends[error.name] = error.mended
    finally:
        del g.mends


def link_with(mends: Mends) -> str:
    in_path = dict(request.view_args or {})
    query: Mends = {**request.args.to_dict()}
    for name, value in mends.items():
        (in_path if name in in_path else query)[name] = value
    kept = urlencode({name: value for name, value in query.items() if value is not None})
    path = url_for(str(request.endpoint), **in_path)
    return f"{path}?{kept}" if kept else path


def text(name: str) -> str:
    """A value from the path or the query, without its case and outer spaces; empty if absent."""
    value = g.get("mends", {}).get(
        name, (request.view_args or {}).get(name, request.args.get(name))
    )
    return "" if value is None else str(value).strip().lower()


def given(*names: str) -> dict[str, str]:
    """Those of these parameters that the link has, for another link to keep."""
    return {name: text(name) for name in names if text(name)}


def refuse(name: str, expected: str, mended: object = None) -> BadValueError:
    typed = text(name)
    quoted = typed if len(typed) <= LONGEST_QUOTE else typed[:LONGEST_QUOTE] + "…"
    subject = PATH_NAMES.get(name, f"The value of “{name}”")
    return BadValueError(f"{subject} must be {expected}, not “{quoted}”.", name, mended)


def _reject(name: str, expected: str, mended: object = None) -> None:
    if "mends" not in g:
        raise refuse(name, expected, mended)
    g.mends[name] = mended


def integer(name: str, low: int, high: int, default: int, letters: str = "") -> int:
    """The `letters` stand for the numbers from `low` up."""
    typed = text(name)
    if not typed:
        return default
    if len(typed) == 1 and typed in letters:
        return low + letters.index(typed)
    if grouped := GROUPED_DIGITS.fullmatch(typed):
        typed = typed.replace(grouped[1], "")
    expected = f"a whole number from {low:,} to {high:,}"
    try:
        value = int(typed)
    except ValueError:
        value = default
        _reject(name, expected, value)
    if not low <= value <= high:
        value = min(max(value, low), high)
        _reject(name, expected, value)
    return value


def integer_or_default(name: str, low: int, high: int, default: int) -> int:
    """For a value that some other code is responsible for refusing."""
    try:
        return integer(name, low, high, default)
    except BadValueError:
        return default


def number(name: str, low: float, high: float, default: float) -> float:
    try:
        value = float(text(name) or default)
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        mended = None if math.isnan(value) else min(max(value, low), high)
        _reject(name, f"a number from {low:g} to {high:g}", mended)
        return default if mended is None else mended
    return value


def choice(name: str, options: Collection[str], default: str) -> str:
    typed = re.sub(r"[\s_]+", "-", text(name)) or default
    if typed not in options:
        [typed] = get_close_matches(typed[:LONGEST_QUOTE], options, n=1) or [default]
        _reject(name, f"one of {', '.join(options)}", typed)
    return typed


def flag(name: str) -> bool:
    if text(name) not in ("", *YES, *NO):
        _reject(name, "1 or 0")
    return text(name) in YES
