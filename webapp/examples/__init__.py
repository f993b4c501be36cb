"""The example programs. `NAME.toml` describes `NAME.py` and, if there is one, `NAME.c`.

An argument is changed by rewriting the program's text, so the listing is always what ran.
"""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

FOLDER = Path(__file__).parent
SUFFIXES = {"python": ".py", "c": ".c"}
VALUE_PATTERNS = {"number": r"\d+", "word": r"[a-z]+", "list": r"\d+(?:, \d+)*"}


class Argument(BaseModel, extra="forbid"):
    kind: Literal["number", "word", "list"] = "number"
    low: int
    high: int
    """The range of a number, or of the length of a word or list."""
    letters: str = ""
    """Letters that a link may give for the numbers from `low` up."""


class Example(BaseModel, extra="forbid"):
    name: str
    title: str
    order: int
    notice: str
    """A sentence on what to notice."""
    arguments: dict[str, Argument]
    changes: list[str]
    """Text that holds the arguments, such as `fib(<n>)`. Each program must contain one of these."""
    distinct: tuple[str, str] | None = None
    """Two arguments that may not be equal."""
    programs: dict[str, str]
    """The files' text, by language."""

    def defaults(self) -> dict[str, str]:
        """The arguments as they stand in the files."""
        return self._find_arguments("python").groupdict()

    def code(self, lang: str, values: Mapping[str, object] = {}) -> str:
        """The program, with these values for some or all of its arguments."""
        found, code = self._find_arguments(lang), self.programs[lang]
        # Working from the right leaves the earlier places where they were found.
        for name in sorted(values, key=found.start, reverse=True):
            code = f"{code[: found.start(name)]}{values[name]}{code[found.end(name) :]}"
        return code

    def _find_arguments(self, lang: str) -> re.Match[str]:
        def group(hole: re.Match[str]) -> str:
            return f"(?P{hole[0]}{VALUE_PATTERNS[self.arguments[hole[1]].kind]})"

        for text in self.changes:
            if found := re.search(re.sub(r"<(\w+)>", group, re.escape(text)), self.programs[lang]):
                return found
        raise ValueError(f"{self.name}{SUFFIXES[lang]} contains none of its “changes”.")


@cache
def examples() -> dict[str, Example]:
    """By name, in the order of the menu."""
    found = sorted(map(read_example, FOLDER.glob("*.toml")), key=lambda example: example.order)
    return {example.name: example for example in found}


def read_example(description: Path) -> Example:
    paths = {lang: description.with_suffix(suffix) for lang, suffix in SUFFIXES.items()}
    programs = {lang: path.read_text("utf-8") for lang, path in paths.items() if path.exists()}
    fields = tomllib.loads(description.read_text("utf-8"))
    return Example(name=description.stem, programs=programs, **fields)
