"""Makes loops and runs Python in the test's own process."""

import sys
from contextlib import redirect_stdout
from io import StringIO

from webapp.tracing.jobs import loop


def derived(lang, code, **more):
    """The loop with no check on it. None of the program runs, so this needs no sandbox."""
    program, usual = {"lang": lang, "code": code, **more}, sys.getrecursionlimit()
    try:
        return loop.answer({"program": program, "trusts_common_names": False})
    finally:
        sys.setrecursionlimit(usual)


def printed_by(code):
    with redirect_stdout(StringIO()) as printed:
        exec(code, {})
    return printed.getvalue()
