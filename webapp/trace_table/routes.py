"""The printable trace table."""

from typing import Any

from flask import Blueprint, render_template, request, url_for
from flask.blueprints import BlueprintSetupState

from webapp.compare.scenes import read_language, read_pair
from webapp.hanoi.links import peg_style, read_puzzle
from webapp.limits import MAX_DISCS_IN_TABLE, MAX_LEVEL_IN_TABLE
from webapp.trace_table.rows import DETAIL, SIDE, Column, table_rows
from webapp.web import params
from webapp.web.pages import navigation
from webapp.words import counted

blueprint = Blueprint("trace_table", __name__)

SIZES = {"hanoi": range(1, MAX_DISCS_IN_TABLE + 1), "sierpinski": range(MAX_LEVEL_IN_TABLE + 1)}
PARAMETERS = ("from", "to", "pegs", "left", "right", "lang", "by")


@blueprint.record_once
def offer_sizes(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals["table_sizes"] = SIZES


@blueprint.get("/hanoi/<discs>/trace")
def hanoi(**_: str) -> str:
    puzzle = read_puzzle(MAX_DISCS_IN_TABLE)
    title = f"{counted(puzzle.discs, 'disc')} from peg {puzzle.source} to peg {puzzle.target}"
    return _page("hanoi", puzzle, title, discs=puzzle.discs)


@blueprint.get("/sierpinski/<level>/trace")
def sierpinski(**_: str) -> str:
    level = params.integer("level", 0, MAX_LEVEL_IN_TABLE, 1)
    return _page("sierpinski", level, f"Sierpinski triangle, level {level}", level=level)


def _page(subject: str, job: object, title: str, **size: int) -> str:
    chosen = {
        **size,
        "lang": read_language(),
        "by": params.choice("by", DETAIL, "line"),
    }
    columns = [Column(algorithm, read_language()) for algorithm in read_pair(subject)]
    given: dict[str, Any] = {**params.given(*PARAMETERS), **size}
    return render_template(
        "trace-table.html",
        title=f"Trace table: {title}",
        nav=navigation(),
        subject=subject,
        side=SIDE,
        lettered=subject == "hanoi" and peg_style() == "abc",
        chosen=chosen,
        link_with=lambda changes: url_for(str(request.endpoint), **given | changes),
        columns=columns,
        rows=table_rows(columns, job, str(chosen["by"])),
    )
