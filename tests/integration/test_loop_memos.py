"""A cached function's loop has a memo that behaves as its cache does."""

import pytest

from tests.integration.deriving import derived, printed_by

DOWN_TO_ONE = "f(n): return f(n - 1) if n > 1 else n"


@pytest.mark.parametrize(
    "cache",
    [
        "cache",
        "lru_cache",
        "lru_cache()",
        "lru_cache(1)",
        "lru_cache(maxsize=SIZE)",
        "lru_cache(maxsize=1 << 2)",
        "lru_cache(None, typed=True)",
    ],
)
@pytest.mark.parametrize(("parameters", "more"), [("n", ""), ("n, k", ", 0")])
def test_a_memo_forgets_and_tells_calls_apart_as_its_cache_does(cache, parameters, more):
    code = f"""
from functools import cache, lru_cache
SIZE = 3
@{cache}
def f({parameters}):
    print(n)
    return n if n < 2 or n > 9 else f(n - 1{more}) + f(n - 2{more})
for n in [7, 7.0, True, 1.0, 3, *range(10, 136), 7, 5, 2, 11]:
    print(f(n{more}))
"""
    assert printed_by(derived("python", code)["loop"]["code"]) == printed_by(code)


@pytest.mark.parametrize("one", ["True", "2 > 1", "bool(5)", "'a'.isalpha()", "1 ** -1", "1"])
def test_a_memo_has_a_plain_key_only_if_nothing_can_pass_for_an_int(one):
    code = f"""
from functools import cache
@cache
def f(n): return f(n - 1) if n > 1 else n
print(f(3), f({one}))
"""
    made = derived("python", code)["loop"]["code"]
    assert (printed_by(made), "f_memo[n]" in made) == (printed_by(code), one == "1")


@pytest.mark.parametrize("cache", ["cache", "lru_cache(typed=True)"])
@pytest.mark.parametrize(
    ("function", "main"),
    [
        ("f(*a): return f(a[0] - 1) if a[0] > 1 else a", "print(f(1), f(1.0), f(True))"),
        ("f(n, k): return f(*(n - 1, k)) if n > 1 else n", "print(f(*[1, 0]), f(*[1.0, 0]))"),
        (DOWN_TO_ONE, "class N(int): unit = 'm'\nprint(f(1), f(N(1)).unit)"),
        (DOWN_TO_ONE, "print(f(1), f({1}.__contains__(1)))"),
        (DOWN_TO_ONE, "n = 1\nprint(f(n), [f(n) for n in [1.0]])"),
        (DOWN_TO_ONE, "g = f\nprint(f(1), g(1.0))"),
        (
            "f(s): return f(s[1:]) if s[1:] else s",
            "import enum\nclass S(enum.StrEnum): A = 'a'\nprint([f('a'), f(S.A)])",
        ),
        ("f(n, k=0): return f(n - 1, k + 1) / 2 if n else k", "n = int('3')\nprint(f(n))"),
        ("f(n, k=0): return f(n - 1, k + 1) / 2 if n else k", "for n in range(4): print(f(n))"),
    ],
)
def test_a_memo_takes_lookalikes_for_one_argument_only_where_its_cache_does(cache, function, main):
    code = f"from functools import cache, lru_cache\n@{cache}\ndef {function}\n{main}"
    assert printed_by(derived("python", code)["loop"]["code"]) == printed_by(code)


@pytest.mark.parametrize(
    "calls", ["f(1), f(1.0)", "f(n=1, k=0), f(True, 0)", "max([1, 1.0], key=f)"]
)
def test_a_cache_that_may_get_lookalikes_in_different_ways_is_refused(calls):
    code = "from functools import cache\n@cache\ndef f(n, k=0): return f(n - 1, k) if n > 1 else n"
    assert "different ways" in derived("python", f"{code}\nprint({calls})")["reason"]


def test_a_cached_function_with_no_effects_may_be_called_in_different_ways():
    code = """
from functools import lru_cache
@lru_cache(maxsize=9)
def f(n, k=1): return f(n - 1, k * 2) + f(n - 1) if n else k
print(f(5))
"""
    assert printed_by(derived("python", code)["loop"]["code"]) == printed_by(code)
