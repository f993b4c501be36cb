"""Reads an example's arguments from a link, as text that is ready to go into its code."""

import re

from webapp.examples import Argument, Example
from webapp.web import params


def read_arguments(example: Example) -> dict[str, str]:
    defaults = example.defaults()
    values = {name: _read(name, kind, defaults[name]) for name, kind in example.arguments.items()}
    if example.distinct and values[example.distinct[0]] == values[example.distinct[1]]:
        first, second = example.distinct
        if params.text(first) and params.text(second):
            raise params.refuse(second, f"different from “{first}”")
        # One was set to the other's default, so the two change places.
        given, other = (first, second) if params.text(first) else (second, first)
        values[other] = defaults[given]
    return values


def _read(name: str, argument: Argument, default: str) -> str:
    typed, low, high = params.text(name), argument.low, argument.high
    if not typed:
        return default
    if argument.kind == "number":
        return str(params.integer(name, low, high, int(default), argument.letters))
    if argument.kind == "word":
        word = typed.strip("\"'“”‘’")
        if re.fullmatch(f"[a-z]{{{low},{high}}}", word):
            return word
        raise params.refuse(name, f"a word of {low} to {high} letters from a to z")
    numbers = re.split(r"[\s,;]+", typed.strip("[]{}(),; "))
    if low <= len(numbers) <= high and all(re.fullmatch("[0-9]{1,3}", each) for each in numbers):
        return ", ".join(str(int(each)) for each in numbers)
    raise params.refuse(name, f"a list of {low} to {high} whole numbers from 0 to 999")
