"""Whole programs in the styles that students write, and the real Python and gcc to run them."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

INPUT = "5\n3\n8\n0\n"
DROPS_ITS_ANSWER = "def f(n):\n    if n == 0:\n        return 1\n    n * f(n - 1)\nprint(f(1))\n"


def programs(lang):
    parts = re.split(
        r"^=== (.+)\n", Path(__file__).with_name(f"{lang}.txt").read_text("utf-8"), flags=re.M
    )
    return dict(zip(parts[1::2], parts[2::2], strict=True))


EVERY_PROGRAM = {
    f"{lang}: {name}": (lang, code)
    for lang in ("python", "c")
    for name, code in programs(lang).items()
}


def real_output(lang, code, typed=INPUT, flags=("-w",)):
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "main.py" if lang == "python" else "main.c")
        source.write_text(code, "utf-8")
        command = [sys.executable, "-X", "utf8", source]
        if lang == "c":
            command = [Path(folder, "main")]
            subprocess.run(["cc", *flags, source, "-o", *command, "-lm"], check=True)
        done = subprocess.run(command, input=typed.encode(), capture_output=True, timeout=20)
    assert b"Traceback" not in done.stderr
    return done.stdout.decode()
