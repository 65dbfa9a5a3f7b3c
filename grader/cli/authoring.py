"""`grade new`, `check`, `handout` and `gradescope`: the life of a teacher's own assignment."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from grader.cli.shared import AssignmentOption, LangOption, language
from grader.common.messages import Language, Message
from grader.common.storage import write_new

if TYPE_CHECKING:
    from grader.assignment.model import Assignment

AssignmentArgument = Annotated[
    Path | None, typer.Argument(metavar="[ASSIGNMENT]", help="The same as --assignment.")
]
NewFile = Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")]


def new(
    file: NewFile,
    built_in: Annotated[
        Literal["practical", "test"] | None,
        typer.Option("--from", help="Copy this built-in assignment instead."),
    ] = None,
    lang: LangOption = None,
) -> None:
    """Write a short assignment with comments, to make it your own.

    \b
    Examples:
      grade new week3.yaml
      grade new resit.yaml --from test
    """
    from grader.authoring.new_files import starting_text

    lang = language(lang)
    write_new(file, starting_text(file, built_in, lang).encode())
    print(Message("report.copied", file=file).text(lang))


def check(
    path: AssignmentArgument = None,
    reference: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own answers, which must pass too.")
    ] = None,
    students: Annotated[
        int, typer.Option(min=0, max=10_000, help="The number of ids behind the table; 0 for none.")
    ] = 20,
    assignment_path: AssignmentOption = None,
    lang: LangOption = None,
) -> None:
    """Prove that right answers pass an assignment, and show what wrong ones earn.

    Exits with 2, and names their lines, if the assignment or its own lessons have mistakes.

    \b
    Examples:
      grade check week3.yaml
      grade check week3.yaml --reference my-answers.yaml
      grade check test --students 500
    """
    from textwrap import fill

    from grader.authoring.survey import (
        STUDENTS,
        load_checked,
        prove,
        survey,
        survey_lines,
        time_needed,
        warnings,
    )
    from grader.authoring.translations import left_behind

    lang = language(lang)
    assignment = load_checked(path or assignment_path)
    _warn(assignment, left_behind(assignment.path), lang)
    proof = prove(assignment, reference)
    said = Message(
        "report.proved",
        file=assignment.path.name,
        questions=len(assignment.questions),
        students=STUDENTS,
        score=float(proof.reference.score or 0),
        blank=float(proof.blank.score or 0),
        by_hand=float(sum(mark.points for mark in proof.blank.marks if not mark.automatic)),
    )
    print(said.text(lang))
    if reference:
        print(Message("report.reference_passes", file=reference.name).text(lang))
    _check_lessons(assignment, lang)
    if students and proof.reference.max_score:
        print("", fill(Message("authoring.survey", students=students).text(lang), 79), "", sep="\n")
        found = survey(assignment, students)
        print(*survey_lines(found, lang), sep="\n")
        if found.drawn:
            print("", fill(time_needed(found.drawn).text(lang), 79), sep="\n")
            _warn(assignment, warnings(assignment, found.drawn), lang)


def _warn(assignment: "Assignment", remarks: Iterable[Message], lang: Language) -> None:
    for remark in remarks:
        located = Message("common.in_file", file=assignment.path.name, message=remark)
        print(Message("authoring.warning", message=located).text(lang), file=sys.stderr)


def _own_lessons(assignment: "Assignment") -> list[str]:
    from grader.assignment.model import LESSONS

    return [name for name in assignment.lessons if name not in LESSONS]


def _check_lessons(assignment: "Assignment", lang: Language) -> None:
    """A lesson is checked by building its pictures, so here alone `grade` loads the app."""
    if _own_lessons(assignment):
        from tui.course.lessons.steps import check_lessons

        for lesson in check_lessons(assignment):
            print(Message("lesson.checked", file=lesson.name, steps=len(lesson.steps)).text(lang))


def handout(
    file: NewFile, assignment_path: AssignmentOption = None, lang: LangOption = None
) -> None:
    """Write the students' copy of an assignment.

    It has no model answers, rubrics, policy or comments.

    \b
    Example:
      grade handout week3-students.yaml --assignment week3.yaml
    """
    from grader.assignment.load import load_assignment
    from grader.authoring.new_files import handout

    lang = language(lang)
    assignment = load_assignment(assignment_path)
    write_new(file, handout(assignment).encode())
    print(Message("report.handout", file=file).text(lang))
    if own := _own_lessons(assignment):
        print("\n" + Message("lesson.not_checked", files=own, file=assignment.path).text(lang))


def gradescope(
    file: NewFile = Path("autograder.zip"),
    assignment_path: AssignmentOption = None,
    lang: LangOption = None,
) -> None:
    """Write an autograder zip to upload to Gradescope.

    \b
    Examples:
      grade gradescope
      grade gradescope week3.zip --assignment week3.yaml --lang nl
    """
    from io import BytesIO

    from grader.assignment.load import load_assignment
    from grader.assignment.policy import read_policy
    from grader.authoring.survey import prove
    from grader.gradescope.export import write_autograder

    lang = language(lang)
    assignment = load_assignment(assignment_path)
    marks, weights = prove(assignment).blank.marks, read_policy(assignment).weights
    write_autograder(archive := BytesIO(), assignment, lang)
    write_new(file, archive.getvalue())
    points = sum(mark.max_score * weights.get(mark.key, 1) for mark in marks)
    print(Message("report.autograder", file=file, points=float(points)).text(lang))
