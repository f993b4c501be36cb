"""Writes the `results.json` that Gradescope reads once its autograder has run."""

import json

from webapp.exercises.exercise import Exercise
from webapp.grading.marks import Row


def results_json(exercise: Exercise, row: Row, points: float) -> bytes:
    """A submission that is left for a person has no score, and so an empty list of tests."""
    results: dict[str, object] = {"output": row.feedback, "output_format": "text", "tests": []}
    if row.score is not None:
        score = round(points * row.score / 100, 4)
        test = {
            "name": exercise.title,
            "score": score,
            "max_score": points,
            "status": "passed" if row.score == 100 else "failed",
            "output": row.feedback,
            "output_format": "text",
        }
        results = {"score": score, "tests": [test]}
    return f"{json.dumps(results, indent=2)}\n".encode()
