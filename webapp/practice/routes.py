"""A round of practice, its worksheet, its answer key and its Moodle question bank."""

import re
from typing import Any

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from webapp.code.first_steps import with_first_steps
from webapp.hanoi.links import read_discs, sized_by_discs
from webapp.practice.moodle import question_bank
from webapp.practice.question import Question
from webapp.practice.round import GENTLE
from webapp.practice.scenes import Round, read_round
from webapp.practice.topics import TOPICS
from webapp.web import params
from webapp.web.pages import render_page
from webapp.words import counted

blueprint = Blueprint("practice", __name__)

GENTLE_DISCS = 3
USUAL_VARIANTS, MOST_VARIANTS = 20, 100
NO_ANSWER = "x"
CARRIED_BY_LINKS = {"lang", "present"}
"""A link from another of our pages may add these, and still names no round."""


@blueprint.get("/practice")
@blueprint.get("/hanoi/<discs>/practice")
def page(discs: str | None = None) -> ResponseReturnValue:
    shown = read_round(read_discs()) if discs else read_round(GENTLE_DISCS, (GENTLE,))
    answers = _answers(shown.questions)
    # With every question answered and none named, the page shows the results.
    reached = min(len(answers) + 1, len(shown.questions))
    scene: dict[str, Any] = shown.describe() | {
        **sized_by_discs(shown.discs),
        "answers": answers,
        "missed": _missed(reached),
        "number": params.integer("question", 1, reached, len(answers) + 1),
        "resumesLatest": not discs and request.args.keys() <= CARRIED_BY_LINKS,
        "resumes": params.flag("resume"),
    }
    questions, opening = scene["questions"], scene["number"] - 1
    if opening < len(questions):
        questions[opening] = with_first_steps(questions[opening], shown.lang)
    return render_page("practice.html", _title("Practice", shown), scene, topics=TOPICS)


@blueprint.get("/hanoi/<discs>/practice/worksheet")
def worksheet(**_: str) -> ResponseReturnValue:
    shown = read_round(read_discs())
    scene = shown.describe()
    return render_page(
        "practice-worksheet.html", _title("Worksheet", shown), scene, sheet=scene, topics=TOPICS
    )


@blueprint.get("/hanoi/<discs>/practice/key")
def key(**_: str) -> ResponseReturnValue:
    shown = read_round(read_discs())
    title = _title("Answer key", shown)
    return render_template("practice-key.html", title=title, sheet=shown.describe())


@blueprint.get("/hanoi/<discs>/practice/moodle.xml")
def moodle(**_: str) -> ResponseReturnValue:
    variants = params.integer("variants", 1, MOST_VARIANTS, USUAL_VARIANTS)
    response = Response(question_bank(read_round(read_discs()), variants), mimetype="text/xml")
    response.headers.set("Content-Disposition", "attachment", filename="recursion-moodle.xml")
    return response


def _title(name: str, shown: Round) -> str:
    return f"{name}, {counted(shown.discs, 'disc')}"


def _answers(questions: list[Question]) -> list[list[str]]:
    """`3-2,x,15` is two blanks filled, a question given up, and one blank filled."""
    typed = params.text("answers").split(",") if params.text("answers") else []
    for index, answer in enumerate(typed):
        if index == len(questions) or not _fits(answer, questions[index]):
            kept = ",".join(typed[:index]) or None
            raise params.refuse("answers", "a list of answers to this round's questions", kept)
    return [[] if answer == NO_ANSWER else answer.split("-") for answer in typed]


def _fits(answer: str, question: Question) -> bool:
    shape = "-".join(["(0|[1-9][0-9]{0,29})"] * len(question.blanks))
    return answer == NO_ANSWER or bool(re.fullmatch(shape, answer))


def _missed(reached: int) -> list[int]:
    """The numbers of the questions whose first try was wrong."""
    typed = set(params.text("missed").replace(",", " ").split())
    missed = [number for number in range(1, reached + 1) if str(number) in typed]
    if len(missed) < len(typed):
        raise params.refuse("missed", "the numbers of questions that have been reached")
    return missed
