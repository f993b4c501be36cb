"""A program that cannot become a loop gets a sentence that says why."""

import re
from random import Random

import pytest

from tests.integration.deriving import derived
from tests.programs import EVERY_PROGRAM, INPUT
from webapp.tracing.jobs import run

MAIN = "\nint main(void) { f(2); }"


@pytest.mark.parametrize(
    ("lang", "code", "line", "words"),
    [
        ("python", "print(1)", None, "no recursion to remove"),
        ("python", "def f(n:", 1, "never closed"),
        (
            "python",
            "def f(n):\n  return max(range(n), key=f, default=0)\nf(3)",
            None,
            "be followed",
        ),
        ("python", "def f():\n  try: return 1 + f()\n  except: return 0\nf()", None, "not shown"),
        (
            "c",
            'int f(int n) { if (!n) return 1; f(n - 1); }\nint main() { printf("%d", f(2)); }',
            2,
            "`return`",
        ),
    ],
)
def test_what_only_a_run_can_show_is_refused_too(loop_of, lang, code, line, words):
    reply = loop_of(lang, code)
    assert (reply["code"], reply["line"]) == (None, line)
    assert words in reply["reason"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("@traced\ndef f(n): return f(n)", "`@traced`"),
        ("from functools import cache\nf.cache_info()\n@cache\ndef f(): f()", "`cache_info`"),
        ("import functools\n@functools.lru_cache(size())\ndef f(): f()", "`maxsize`"),
        ("@cache\ndef f(n=1): print(f(n))\nf()\nfrom functools import cache", "different ways"),
        ("def f(n):\n try: f(n)\n finally: print(n)", "`try`"),
        ("def f(n):\n try: f(n)\n except RecursionError: print(n)", "`try`"),
        ("def f(n):\n try: n += 1; f(n); g()\n except KeyError: print(n)", "`n` is set inside"),
        ("def f(n):\n for x in f(n): n += x; yield n", "`n` is set in this loop"),
        ("def f(n):\n for x in f(n): yield x + 1; break", "halfway"),
        ("\ndef f(locals):\n if locals: x = 1\n f(0)\n return x", "own `locals`"),
        ("def f(n):\n yield list(f(n))", "is a generator"),
        ("def f(n):\n return f(**n)", "`**`"),
        ("def f(n):\n return f'{f(n-1)=}'", "`=` in this f-string"),
        ("def f(n):\n return f'{(1 + f(n-1)) = :>4}'", "`=` in this f-string"),
        ("def f(n, k):\n return f(n - 1, lambda: n + k())", "keeps hold"),
        ("def f(n, key):\n return f(n - 1, key=lambda: n)", "keeps hold"),
        ("def f(n):\n return f([lambda: n for _ in n])", "keeps hold"),
        ("def f(n):\n rest = (n for _ in n)\n return f(rest)", "keeps hold"),
    ],
)
def test_python_that_cannot_be_a_loop_is_refused_with_its_line(code, words):
    reply = derived("python", code)
    assert (reply["line"], words in reply["reason"]) == (2, True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("if (n) goto on; on: n++;", "jumps"),
        ("#define A 1", "#define"),
        ("int free = n; n += free;", "the library's `free`"),
        ("struct { int a; } s = {n};", "statement of its own"),
        ("int *p = (int[]){n};", "has no name"),
        ("n = (f(0), 1);", "comma expression"),
        ("{ static int n; n++; }", "one scope"),
        ("int m[2][n], (*rows)[n] = m;", "rows whose length"),
        ("typedef int Row[n]; Row r; r[0] = 1; f(0); n = r[0];", "without a `typedef`"),
        ("switch (n) { n++; case 1: break; }", "begin with a `case`"),
        ("switch (n) { case 1: ; int x, *p = &x; f(0); *p = 1; }", "braces"),
    ],
)
def test_c_that_cannot_be_a_loop_is_refused_with_its_line(line, words):
    reply = derived("c", f"int f(int n) {{\n{line}\nreturn n ? 1 + f(n - 1) : 0; }}{MAIN}")
    assert (reply["line"], words in reply["reason"]) == (2, True)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("int f(n) int n; { return f(n); }", "types inside the brackets"),
        ("int f() { return f(1); }", "does not take these arguments"),
        ("long g(int n) { return f(n); } int f(int n) { return g(n); }", "different types"),
        ('#include "other.c"', "is in other.c"),
    ],
)
def test_c_functions_that_cannot_share_a_frame_are_refused(code, words):
    files = {"other.c": "int f(int n) { return f(n); }"} if "include" in code else {}
    assert words in derived("c", code + MAIN, files=files)["reason"]


def mangled(code, seed):
    """One word or symbol is dropped, or swapped for another of its kind."""
    random, words = Random(seed), re.findall(r"\w+|\W", code)
    index = random.choice([index for index, word in enumerate(words) if word.strip()])
    alike = [word for word in words if word.isidentifier() == words[index].isidentifier()]
    words[index] = random.choice(["", *random.choices(alike, k=3)])
    return "".join(words)


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("name", EVERY_PROGRAM)
def test_a_mangled_program_gets_a_loop_or_a_message(name):
    lang, original = EVERY_PROGRAM[name]
    for seed in range(8):
        code = mangled(original, seed)
        if lang == "c":
            # The interpreter reaches nothing outside itself, so it needs no sandbox.
            assert run.answer({"lang": lang, "code": code, "input": INPUT, "step_limit": 500})
        reply = derived(lang, code)
        assert reply.get("loop") or reply["reason"].endswith((".", "?")), code


@pytest.mark.parametrize("name", [*EVERY_PROGRAM][::5])
def test_a_mangled_program_never_ends_the_guest(loop_of, name):
    lang, code = EVERY_PROGRAM[name]
    reply = loop_of(lang, mangled(code, name))
    assert reply["code"] or "cannot be checked" not in reply["reason"]
