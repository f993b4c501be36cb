"""Loops that are made from recursion, run by the real Python and gcc."""

import ast
import re
import subprocess
from graphlib import TopologicalSorter
from textwrap import indent

import pytest

from tests.integration.deriving import derived, printed_by
from tests.programs import EVERY_PROGRAM, real_output
from tests.programs.generated import recursive_program
from tests.servers import COMMAND, ROOT
from webapp.examples import examples

STRICT = ("-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror")
DEEP_SUM = {
    "python": "def total(n):\n    return n + total(n - 1) if n else 0\nprint(total(50000))\n",
    "c": "#include <stdio.h>\nlong total(int n) { return n ? n + total(n - 1) : 0; }\n"
    'int main(void) { printf("%ld\\n", total(50000)); }\n',
}


def assert_no_python_recursion(code):
    calls = {
        function.name: {
            ast.unparse(node.func).rpartition(".")[2]
            for statement in function.body
            for node in ast.walk(statement)
            if isinstance(node, ast.Call)
        }
        for function in ast.walk(ast.parse(code))
        if isinstance(function, ast.FunctionDef)
    }
    TopologicalSorter(calls).prepare()


@pytest.mark.parametrize("name", EVERY_PROGRAM)
def test_a_loop_prints_what_its_program_prints_and_keeps_its_comments(loop_of, name):
    lang, code = EVERY_PROGRAM[name]
    reply = loop_of(lang, code)
    assert reply["reason"] is None
    assert real_output(lang, reply["code"], flags=STRICT) == real_output(lang, code)
    for comment in re.findall(r"  # .*|// .*|/\*.*\*/", code):
        assert comment.strip() in reply["code"]
    if lang == "python":
        assert_no_python_recursion(reply["code"])


@pytest.mark.parametrize("name", examples())
def test_every_example_has_a_loop(loop_of, name):
    for lang, code in examples()[name].programs.items():
        reply = loop_of(lang, code)
        assert reply["checked"].startswith("Both programs were run")
        if lang == "c":
            assert real_output(lang, reply["code"], flags=STRICT) == real_output(lang, code)


@pytest.mark.parametrize("lang", ["python", "c"])
@pytest.mark.parametrize("seed", range(14))
def test_generated_functions_keep_their_results_and_the_order_of_effects(loop_of, lang, seed):
    code = recursive_program(seed, lang)
    reply = loop_of(lang, code)
    assert reply["reason"] is None, code
    assert real_output(lang, reply["code"]) == real_output(lang, code)


@pytest.mark.parametrize("extra", [None, "cache", "lru_cache", "try", "yield", "unset"])
def test_generated_python_keeps_its_effects_through_caches_errors_and_yields(extra):
    for seed in range(14, 34):
        code = recursive_program(seed, "python", extra=extra)
        assert printed_by(derived("python", code)["loop"]["code"]) == printed_by(code), code


@pytest.mark.parametrize(
    "body",
    [
        "if n == 1: x = n\nif n: f(n - 1)\nprint(x)",
        "if n % 2: x = n\nreturn x + f(n - 1) if n else 0",
        "if n % 2: x = n\nif n: f(n - 1)\nif n % 2: print(x)",
        "if n == 2: x = n\nreturn f(n - 1) if n else x",
        "if n > 1: x = 0\nfor i in range(n): x += f(i)\nreturn n",
        "if n != 2: x = 1\nif n: x += f(n - 1)\nreturn sum(x for _ in range(2))",
        "for x in range(n): f(x)\nreturn x if n < 2 else 0",
        "try: x = 6 // (f(n - 1) if n else 0)\nexcept ZeroDivisionError: pass\nreturn x",
        "x = n\nif n == 1: del x\nif n: f(n - 1)\nif n != 1: del x\nif n == 2: print(x)",
        "if n != 1: x = n\nif n: f(n - 1)\nreturn sum(x for _ in range(n))",
        "if n != 1:\n def g(): return 1\nif n: f(n - 1)\nreturn g()",
        "if n % 2:\n def g(): return 1\nelse:\n def g(): return 2\nif n: f(n - 1)\nreturn g()",
        "if n == 2: x = n\nf(n - 1) if n else x",
    ],
)
def test_a_local_that_is_not_set_raises_in_the_loop_just_where_it_does_in_the_program(body):
    code = f"""
def f(n):
    print("call", n)
{indent(body, "    ")}
for n in range(4):
    try: print(f(n))
    except NameError as error: print(repr(error))
"""
    assert printed_by(derived("python", code)["loop"]["code"]) == printed_by(code)


@pytest.mark.parametrize(
    "value",
    [
        "[*f(y) for y in x]",
        "sorted({*f(y) for y in x})",
        "{**dict.fromkeys(f(y)) for y in x}",
        "[sum(*f(y) for y in x)]",
        "[any(*f(y) for y in x), all(*f(y) for y in x)]",
        "[*(y, y) for y in f(x[0])]",
    ],
)
def test_a_comprehension_that_unpacks_becomes_a_loop(value):
    code = f"def f(x):\n    return [x] if type(x) is int else {value}\nprint(f([[0, [2, 3]], 4]))"
    assert printed_by(derived("python", code)["loop"]["code"]) == printed_by(code)


def test_a_handler_may_list_its_errors_without_brackets():
    code = """
def f(n):
    try: return f(n - 1) if n else 1 / 0
    except ValueError, ZeroDivisionError: return n
print(f(2))
"""
    assert printed_by(derived("python", code)["loop"]["code"]) == "0\n"


@pytest.mark.parametrize("lang", DEEP_SUM)
def test_a_deep_sum_overflows_as_recursion_and_succeeds_as_a_loop(loop_of, lang):
    reply = loop_of(lang, DEEP_SUM[lang])
    assert "goes too deep and is stopped, but the loop runs to its end" in reply["checked"]
    assert real_output(lang, reply["code"]) == "1250025000\n"


def test_a_program_that_times_itself_gets_a_loop(loop_of):
    timed = f"import time\nstart = time.time()\n{examples()['fibonacci'].code('python')}"
    reply = loop_of("python", f"{timed}\nprint(time.time() - start)")
    assert reply["checked"] == "Both programs were run, and printed the same."


def test_the_command_prints_the_loop_or_the_reason(tmp_path):
    def command(name, code):
        (tmp_path / name).write_text(code)
        words = [*COMMAND, "loop", tmp_path / name]
        return subprocess.run(words, capture_output=True, text=True, cwd=ROOT)

    done = command("gcd.PY", examples()["gcd"].code("python"))
    assert (done.returncode, "while b != 0:" in done.stdout) == (0, True)
    for name, words in (("plain.c", "no recursion"), ("notes.txt", ".py or .c")):
        done = command(name, "int main(void) { return 0; }")
        assert (done.returncode, done.stdout, words in done.stderr) == (1, "", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_command_reads_a_file_that_windows_wrote(loop_of, tmp_path, encoding):
    code = "# Zoë\n" + examples()["gcd"].code("python")
    (tmp_path / "gcd.py").write_text(code, encoding, newline="\r\n")
    done = subprocess.run([*COMMAND, "loop", tmp_path / "gcd.py"], capture_output=True, cwd=ROOT)
    assert done.stdout.decode() == loop_of("python", code)["code"]


@pytest.mark.parametrize("name", ["factorial", "gcd", "fibonacci", "hanoi", "permutations"])
def test_the_docs_show_the_loop_that_is_made(loop_of, name):
    code = loop_of("python", examples()[name].code("python"))["code"]
    assert code in (ROOT / "docs/loops.md").read_text("utf-8")


COUNTS_DOWN = "def f(n):\n    return 1 + f(n - 1) if n else 0\n"
OUR_LIMIT = (
    "The loop could not be checked to the end, because Recursion Lab cannot run all of this "
    "program. The module {} is not available here."
)
NOT_COMPARED = "Both programs were run, but printed nothing{}, so their answers were not compared."


@pytest.mark.parametrize(
    ("rest", "checked"),
    [
        ("f(3)", NOT_COMPARED.format("")),
        ("f(3)\nprint()", NOT_COMPARED.format("")),
        (
            "while True: f(int(input()))",
            NOT_COMPARED.format(" up to where they ask for more input"),
        ),
        ("f(3) / 0", NOT_COMPARED.format(" up to where they stop with an error")),
        ("import numpy\nprint(f(3))", OUR_LIMIT.format("numpy")),
        ("print(f(3))\nimport csv", OUR_LIMIT.format("csv")),
        (
            "import turtle\nturtle.forward(f(3))\nwhile True: input()",
            "Both programs were run, and drew the same up to where they ask for more input.",
        ),
        (
            "print('-' * 100_000, f(3))",
            "Both programs were run, and the first 100,000 characters that they printed are "
            "the same.",
        ),
    ],
)
def test_only_what_was_compared_is_said_to_be_the_same(loop_of, rest, checked):
    assert loop_of("python", COUNTS_DOWN + rest)["checked"] == checked


USES_A_HEADER = """#include <stdio.h>
#include "{}"
int f(int n) {{ return n ? twice(f(n - 1)) : FIRST; }}
int main(void) {{ printf("%d", f(3)); }}
"""
HEADER = "#define FIRST 1\nint twice(int n);\n"
TWICE = "int twice(int n) { return 2 * n; }\n"
SAME = "Both programs were run, and printed the same.\n"


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (
            {"m.c": USES_A_HEADER.format("h.h"), "h.h": HEADER, "h.c": f'#include "h.h"\n{TWICE}'},
            SAME,
        ),
        ({"m.c": USES_A_HEADER.format("inc/h.h"), "inc/h.h": HEADER + TWICE}, SAME),
        (
            {"m.c": USES_A_HEADER.format("h.h"), "h.h": f"{HEADER}int x = y;"},
            "Line 3 of h.h: `y` has not been declared.",
        ),
        (
            {"m.c": USES_A_HEADER.format("h.h")},
            "It may be in `h.h`, which did not come with the program. Paste that file's text",
        ),
    ],
)
def test_the_command_reads_the_programs_other_files(tmp_path, files, said):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    words = [*COMMAND, "loop", tmp_path / next(iter(files))]
    done = subprocess.run(words, capture_output=True, text=True, cwd=ROOT)
    assert said in done.stderr
    assert ("stack" in done.stdout, "h.c" in done.stdout) == (said == SAME, False)
