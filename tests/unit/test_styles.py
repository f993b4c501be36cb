"""Every style sheet sits in a cascade layer, and uses only the shared breakpoints."""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "static"
SHEETS = sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.css"))
NEVER_EXPORTED = {"sharing/present.css", "trace-table/page.css"}
BREAKPOINTS = {
    "(max-width: 600px)",
    "(max-width: 900px)",
    "(min-width: 901px)",
    "(max-height: 520px)",
}


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_sheet_keeps_to_the_shared_layers_and_breakpoints(sheet):
    rules = re.sub(r"/\*.*?\*/", "", (STATIC / sheet).read_text("utf-8"), flags=re.S)
    outermost = set(re.findall(r"^(\S.*) \{$", rules, re.M))
    assert outermost <= {
        "@font-face",
        *(f"@layer {layer}" for layer in ("core", "components", "pages", "modes")),
    }
    queries = " ".join(re.findall(r"@media([^{]*)", rules))
    assert set(re.findall(r"\([^()]*(?:width|height|aspect)[^()]*\)", queries)) <= BREAKPOINTS


@pytest.mark.parametrize("sheet", sorted(set(SHEETS) - NEVER_EXPORTED))
def test_a_sheet_generates_no_text_since_an_export_would_lack_it(sheet):
    assert set(re.findall(r"\scontent: (.*);", (STATIC / sheet).read_text("utf-8"))) <= {'""'}
