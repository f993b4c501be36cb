"""Asks the sandbox for a program's loop, then runs both and compares them."""

from typing import Any

from webapp.limits import MAX_OUTPUT_CHARACTERS
from webapp.loops.shapes import LoopReply
from webapp.messages import verbatim
from webapp.running.outcome import Outcome
from webapp.running.reply import Error
from webapp.running.request import Program
from webapp.sandbox.client import StoppedError, ask

_HIDDEN_RECURSION = (
    "A function here is called again by way of something that cannot be followed, such as an "
    "operator, a pointer, or a method that several classes have. Make that call by name."
)
_LOOP_STOPPED = (
    "A loop was made, but it ran past the limits here, so it is not shown. "
    "Does every call get closer to a base case?"
)
_DISAGREEMENT = "A loop was made, but it did not do what your program does, so it is not shown."


def derive_loop(program: Program) -> dict[str, Any]:
    asked = program.model_dump() | {"steady_clock": True}
    try:
        original = ask("outcome", asked, Outcome)
        if original.error and original.total == "0":
            return _refusal_for(original.error)
        reply = _derive_and_check(asked, original, trusts_common_names=False)
        if reply["reason"] == _HIDDEN_RECURSION and program.lang == "python":
            return _derive_and_check(asked, original, trusts_common_names=True)
    except StoppedError as stopped:
        return _refusal(f"The loop cannot be checked against the program. {stopped}")
    return reply


def _derive_and_check(
    asked: dict[str, Any], original: Outcome, *, trusts_common_names: bool
) -> dict[str, Any]:
    reply = ask("loop", {"program": asked, "trusts_common_names": trusts_common_names}, LoopReply)
    if not reply.loop:
        is_hidden = not reply.line and original.nesting > 1 and not asked["files"]
        return _refusal(_HIDDEN_RECURSION) if is_hidden else _refusal(reply.reason, reply.line)
    try:
        loop = ask("outcome", asked | {"code": reply.loop["code"]}, Outcome)
    except StoppedError:
        return _refusal(_LOOP_STOPPED)
    if loop.nesting > 1:
        return _refusal(_HIDDEN_RECURSION)
    blocks = [b for g in reply.loop["groups"] for f in g["functions"] for b in f["blocks"]]
    # A `try` may have ended the program by catching RecursionError, which a loop never raises.
    catches = any(each["kind"] == "except" for each in blocks)
    if catches and loop.status == "limit" and original.status != "limit":
        return _refusal(_DISAGREEMENT)
    if not (checked := _comparison(original, loop)):
        if original.error and original.status == "error" and not original.needs:
            return _refusal_for(original.error)
        return _refusal(_DISAGREEMENT)
    return {**reply.loop, "reason": None, "line": None, "checked": checked}


def _refusal(reason: str, line: int | None = None) -> dict[str, Any]:
    return {
        "code": None,
        "reason": f"Line {line}: {reason}" if line else reason,
        "line": line or None,
    }


def _refusal_for(error: Error) -> dict[str, Any]:
    """A reply's `line` is always one of the main file."""
    if "file" in error and error["line"]:
        return _refusal(f"Line {error['line']} of {verbatim(error['file'])}: {error['message']}")
    return _refusal(error["message"], error["line"])


def _comparison(original: Outcome, loop: Outcome) -> str | None:
    """A sentence on how far the two runs agree, or None if they disagree."""
    effects = [(each.output, _drawn(each)) for each in (original, loop)]
    if "limit" not in (original.status, loop.status):
        if effects[0] != effects[1] or (original.status, original.needs) != (
            loop.status,
            loop.needs,
        ):
            return None
        return _agreement(loop)
    for one, other in ((original, loop), (loop, original)):
        longer = len(one.output) > len(other.output)
        is_cut_off = other.status == "limit" and one.output.startswith(other.output)
        if (longer and not is_cut_off) or (one.status == "error" and other.status == "finished"):
            return None
    if len(original.output) == len(loop.output) and original.output != loop.output:
        return None
    if original.too_deep and loop.status == "finished":
        return "The recursion goes too deep and is stopped, but the loop runs to its end."
    if not (original.output and loop.output):
        return "The run is too long to finish here, so the loop could not be checked on it."
    return "Both programs printed the same, as far as they could be run here."


def _agreement(both: Outcome) -> str:
    """What is known of two runs that end alike, with the same output and the same drawing."""
    if both.needs == "call":
        return "The program makes no call, so there was nothing to compare the loop on."
    if both.error and both.error.get("ours"):
        # This sentence is plain text, in which backticks mark nothing.
        lack = both.error["message"].replace("`", "")
        return (
            "The loop could not be checked to the end, because Recursion Lab cannot run all of "
            f"this program. {lack}"
        )
    stop = "ask for more input" if both.needs else "stop with an error"
    ending = "" if both.status == "finished" else f" up to where they {stop}"
    if not (both.marks or both.output.strip()):
        return (
            f"Both programs were run, but printed nothing{ending}, "
            "so their answers were not compared."
        )
    if len(both.output) == MAX_OUTPUT_CHARACTERS:
        return (
            f"Both programs were run, and the first {MAX_OUTPUT_CHARACTERS:,} characters that "
            "they printed are the same."
        )
    return f"Both programs were run, and {'drew' if both.marks else 'printed'} the same{ending}."


def _drawn(outcome: Outcome) -> list[dict[str, object]]:
    return [{**mark, "step": 0} for mark in outcome.marks]
