"""Sorts the files that were handed in into submissions, each of which gets one row of marks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from webapp.exercises.exercise import Exercise
from webapp.exercises.file_format import name_of
from webapp.grading.files import SOURCE_SUFFIXES, File, GradingError, files_in, single_file
from webapp.grading.platforms import Student, by_student
from webapp.grading.programs import Program, definitions, programs_in
from webapp.patterns import matching


@dataclass(frozen=True)
class Submission:
    student: Student
    files: list[File]
    programs: list[Program]
    """Those that seem to be meant for the exercise. There is nearly always one at most."""


def read_submissions(
    exercise: Exercise, paths: Sequence[str], own_files: Sequence[Path]
) -> list[Submission]:
    """The instructor's `own_files`, such as the last run's marks, may lie among the students'."""
    own = {file.resolve() for file in own_files}
    places = [place for place in _places(paths) if place.resolve() not in own]
    bundles = [place for place in places if _is_bundle(place)]
    named = [file for place in places if place not in bundles for file in single_file(place)]
    students, loose = by_student(named)
    submissions = list(_one_each(exercise, loose))
    for bundle in bundles:
        home = bundle.resolve()
        found, others = by_student(file for file in files_in(bundle) if home / file.path not in own)
        for student, files in found.items():
            students.setdefault(student, []).extend(files)
        start = PurePosixPath(bundle.as_posix() if len(places) > 1 else "")
        submissions += _in_plain_folder(exercise, others, start)
    submissions += [_submission(exercise, student, files) for student, files in students.items()]
    if not submissions:
        raise GradingError(f"There are no files to mark in {', '.join(paths)}.")
    return sorted(submissions, key=lambda submission: submission.student.name.casefold())


def read_one_submission(exercise: Exercise, paths: Sequence[str]) -> Submission:
    """All of the files are one student's."""
    read = (files_in(each) if _is_bundle(each) else single_file(each) for each in _places(paths))
    return _submission(exercise, Student(", ".join(paths)), [f for files in read for f in files])


def _places(paths: Sequence[str]) -> list[Path]:
    places: list[Path] = []
    for path in paths:
        matches = matching(path)
        if not matches:
            raise GradingError(f"There is no file or folder called {path}.")
        places += map(Path, matches)
    # A file that is named twice, or is also inside a folder that is named, is marked once.
    distinct = {place.absolute(): place for place in places}
    return [place for real, place in distinct.items() if distinct.keys().isdisjoint(real.parents)]


def _is_bundle(place: Path) -> bool:
    return place.is_dir() or place.suffix.lower() == ".zip"


def _submission(exercise: Exercise, student: Student, files: list[File]) -> Submission:
    files = sorted(files, key=lambda file: file.path)
    return Submission(student, files, _meant_for(exercise, programs_in(files, one_author=True)))


def _in_plain_folder(
    exercise: Exercise, files: list[File], start: PurePosixPath, depth: int = 0
) -> Iterator[Submission]:
    """Each loose file is a submission. So is each folder, unless it holds several people's work."""
    loose = [file for file in files if len(file.path.parts) == depth + 1]
    folders: dict[str, list[File]] = {}
    for file in files:
        if len(file.path.parts) > depth + 1:
            folders.setdefault(file.path.parts[depth], []).append(file)
    yield from _one_each(exercise, [file.moved_to(start / file.path) for file in loose])
    only_wraps = len(folders) == 1 and not any(file.suffix in SOURCE_SUFFIXES for file in loose)
    for inside in folders.values():
        folder = PurePosixPath(*inside[0].path.parts[: depth + 1])
        own = [file.moved_to(file.path.relative_to(folder)) for file in inside]
        submission = _submission(exercise, Student(str(start / folder)), own)
        if only_wraps or len(submission.programs) > 1:
            yield from _in_plain_folder(exercise, inside, start, depth + 1)
        else:
            yield submission


def _one_each(exercise: Exercise, files: list[File]) -> Iterator[Submission]:
    programs = programs_in(files, one_author=False)
    for program in programs:
        meant = _meant_for(exercise, [program])
        yield Submission(Student(str(program.main.path)), program.files, meant)
    used = {file.path for program in programs for file in program.files}
    for file in files:
        if file.path not in used:
            yield Submission(Student(str(file.path)), [file], [])


def _meant_for(exercise: Exercise, programs: list[Program]) -> list[Program]:
    """Where work for several exercises was handed in together, this leaves the others' out."""
    if function := exercise.function:
        defining = [_from_definition(each, function) for each in programs if each.defines(function)]
        programs = list({program.main.path: program for program in defining}.values()) or programs
    names = {exercise.name, name_of(exercise.function or exercise.name)}
    return [each for each in programs if name_of(each.main.path.stem) in names] or programs


def _from_definition(program: Program, function: str) -> Program:
    """A Python function is called in its own file, not through another that imports it."""
    if program.lang != "python":
        return program
    home = next(file for file in program.files if function.lower() in definitions(file))
    others = {name: file for name, file in program.included.items() if file != home}
    return Program(home, others)
