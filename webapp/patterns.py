"""Expands a pattern such as *.txt, which Windows shells leave to the program."""

import glob
import os


def matching(typed: str) -> list[str]:
    """A name that exists stands for itself, and brackets are always part of a name."""
    if os.path.lexists(typed):
        return [typed]
    # `Path.glob` cannot take an absolute pattern.
    return sorted(glob.glob(typed.replace("[", "[[]"), recursive=True))  # noqa: PTH207
