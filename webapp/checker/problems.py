"""How a check ends when the moves cannot be judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(eq=False)
class UnreadableError(Exception):
    """The text has no one safe reading. The message says why."""

    message: str
    record: int | None = None
    """If one record of `transcript` is to blame, the message follows a quotation of it."""
    transcript: Any = None
    ask: str | None = None
    choices: Sequence[str] | None = None
    """The correction that would settle it, and what there is to choose from."""
