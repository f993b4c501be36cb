import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.oracles import PEG_PAIRS, textbook_moves
from tests.servers import COMMAND, ROOT


def run(*arguments, typed=""):
    return subprocess.run(
        [*COMMAND, *arguments], cwd=ROOT, input=typed, capture_output=True, text=True, timeout=60
    )


def printed(*puzzle):
    return "".join(f"{source} -> {target}\n" for _, source, target in textbook_moves(*puzzle))


@pytest.mark.parametrize(("source", "target"), PEG_PAIRS)
def test_moves_between_any_pegs(source, target):
    result = run("moves", "5", "--from", str(source), "--to", str(target))
    assert (result.stdout, result.stderr, result.returncode) == (printed(5, source, target), "", 0)


def test_moves_longer_than_one_block():
    assert run("moves", "18").stdout == printed(18)


@pytest.mark.parametrize("typed", [" 3 \r\n", "\ufeff3\r\n"])
def test_moves_asks_for_the_count(typed):
    assert run("moves", typed=typed).stdout == printed(3)


@pytest.mark.parametrize(
    "arguments",
    [
        ["0"],
        ["-2"],
        ["65"],
        ["three"],
        ["2.5"],
        [],
        ["3", "--from", "2", "--to", "2"],
        ["3", "--to", "4"],
    ],
)
def test_moves_refuses_in_one_sentence(arguments):
    result = run("moves", *arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_moves_ends_quietly_when_its_pipe_closes():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "moves", "64"], cwd=ROOT, **pipes) as process:
        assert process.stdout.readline() == b"1 -> 2\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_moves_never_loads_flask():
    arguments = [sys.executable, "-X", "importtime", "-m", "webapp", "moves", "1"]
    imports = subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True).stderr
    assert "webapp.hanoi.solver" in imports
    assert "flask" not in imports


@pytest.mark.parametrize(
    ("typed", "reason"), [("*.absent", "there is no such file"), ("tests", "it is a folder")]
)
def test_check_says_why_a_name_is_no_file(typed, reason):
    result = run("check", typed)
    assert result.stdout.startswith(f"unreadable: Cannot open {typed}: {reason}.")
    assert result.returncode == 2


def test_a_busy_port_that_was_asked_for_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("--no-browser", "--port", str(port))
    assert result.returncode == 1
    assert (
        result.stderr == f"Port {port} is busy: stop what uses it, or choose another with --port.\n"
    )


def test_a_busy_default_port_gives_way_to_the_next():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        script = (
            "from webapp import cli; from webapp.commands import serve;"
            f"serve.DEFAULT_PORTS = range({port}, {port} + 20); cli.main()"
        )
        arguments = [sys.executable, "-c", script, "--no-browser"]
        with subprocess.Popen(arguments, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout.readline().startswith(f"Port {port} is busy")
                with urlopen(server.stdout.readline().split()[-1] + "health") as reply:
                    assert reply.headers["Server"] == "waitress"
            finally:
                server.kill()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("check --pegs 1", "two places in a line"),
        ("check --pegs 0,2", "two places in a line"),
        ("grade gcd class.zip --points 10", "goes with --gradescope"),
    ],
)
def test_an_option_that_cannot_be_used_is_explained(command, words):
    done = run(*command.split())
    assert done.returncode == 2
    assert words in done.stderr
