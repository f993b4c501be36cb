"""`recursion-lab check`: judge what programs printed."""

import argparse
import json
import sys
from contextlib import suppress
from pathlib import Path

from webapp.checker import ORDERS, Corrections, check
from webapp.checker.judging import Verdict
from webapp.checker.problems import UnreadableError
from webapp.checker.report import Report, unreadable_report
from webapp.commands.pipes import writing_output
from webapp.limits import MAX_CHECK_BYTES, MAX_DISCS, TOO_LARGE_TO_CHECK
from webapp.patterns import matching
from webapp.words import counted

STANDARD_INPUT = "-"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="standard input if left out; several get a line each",
    )
    parser.add_argument("--discs", type=_disc_count, metavar="N", help="how many discs there are")
    parser.add_argument("--from", dest="source", metavar="PEG", help="the start, by name or number")
    parser.add_argument("--to", dest="target", metavar="PEG", help="the goal, by name or number")
    parser.add_argument("--order", choices=ORDERS, help="which peg of a move is printed first")
    parser.add_argument(
        "--pegs", type=_places, metavar="I,J", help="which numbers or names in a line are the pegs"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each file")


def run(arguments: argparse.Namespace) -> int:
    named = (file for typed in arguments.files for file in matching(typed) or [typed])
    files = [*dict.fromkeys(named)] or [STANDARD_INPUT]
    given = arguments.discs, arguments.source, arguments.target, arguments.order, arguments.pegs
    corrections = Corrections(*given, required=("discs",) if len(files) > 1 else ())
    if not arguments.files and sys.stdin.isatty():
        print("Paste the output, then press Ctrl+D (on Windows, Ctrl+Z).", file=sys.stderr)
    # A report quotes the student's text, which the terminal may have no characters for.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]

    status, width = 0, max(map(len, files))
    for file in files:
        report = _check_file(file, corrections)
        if arguments.json:
            _say(json.dumps({"file": file, **report}))
        elif len(files) > 1:
            _say(f"{file:{width}}  {report['verdict']:10}  {_summary(report)}")
        else:
            _say("\n".join(_in_full(report)))
        status = max(status, _status(Verdict(report["verdict"])))
    return status


def _places(typed: str) -> tuple[int, int]:
    with suppress(ValueError):
        source, target = map(int, typed.split(","))
        if source != target and min(source, target) > 0:
            return source, target
    raise argparse.ArgumentTypeError(f"must be two places in a line, such as 2,3, not {typed!r}")


def _say(text: str) -> None:
    with writing_output():
        print(text)


def _disc_count(typed: str) -> int:
    if not (typed.strip().isdecimal() and 1 <= int(typed) <= MAX_DISCS):
        raise argparse.ArgumentTypeError(f"must be from 1 to {MAX_DISCS}, not {typed!r}")
    return int(typed)


def _check_file(file: str, corrections: Corrections) -> Report:
    try:
        with sys.stdin.buffer if file == STANDARD_INPUT else Path(file).open("rb") as stream:
            output = stream.read(MAX_CHECK_BYTES + 1)
    except OSError as error:
        return unreadable_report(UnreadableError(f"Cannot open {file}: {_why_not(file, error)}."))
    if len(output) > MAX_CHECK_BYTES:
        return unreadable_report(UnreadableError(TOO_LARGE_TO_CHECK))
    return check(output, corrections)


def _why_not(file: str, error: OSError) -> str:
    """Windows says "Permission denied" of a folder, and "Invalid argument" of a pattern."""
    if Path(file).is_dir():
        return f"it is a folder. Name the files in it, as in {Path(file, '*.txt')}"
    is_there = isinstance(error, PermissionError) or Path(file).is_file()
    return str(error.strerror) if is_there else "there is no such file"


def _status(verdict: Verdict) -> int:
    return 0 if verdict.passes else 2 if verdict in (Verdict.UNREADABLE, Verdict.UNCONFIRMED) else 1


def _summary(report: Report) -> str:
    bug = f" {report['bug']['title']}." if report["bug"] else ""
    return f"{report['message']}{bug}"


def _in_full(report: Report) -> list[str]:
    lines = [f"{report['verdict']}: {report['message']}"]
    lines += [report[part]["text"] for part in ("rule", "right") if report[part]]
    if bug := report["bug"]:
        lines.append(f"{bug['title']}. {bug['advice']}")
    if report["ask"] in ("discs", "from", "to", "pegs"):
        lines.append(f"Give --{report['ask']}.")
    if report["ask"] == "order":
        lines.append(f"Give {' or '.join(f'--order {order}' for order in ORDERS)}.")
    if assumed := report["assumed"]:
        source, target = (assumed["pegs"][assumed[end] - 1] for end in ("from", "to"))
        first = "target" if assumed["order"] == "to-from" else "source"
        lines.append(
            f"Read as {counted(report['discs'], 'disc')} from {source} to {target}, {first} first. "
            "To correct that, give --discs, --from, --to or --order."
        )
        lines += assumed["notes"]
    return lines
