"""`grade new`, `check`, `handout` and `gradescope`: the life of a teacher's own assignment."""

from pathlib import Path
from typing import Annotated

import typer

from grader.commands.shared import AssignmentOption, LangOption, language
from grader.i18n import Message
from grader.storage import write_new

AssignmentArgument = Annotated[
    Path | None, typer.Argument(metavar="[ASSIGNMENT]", help="The same as --assignment.")
]
NewFile = Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")]


def new(file: NewFile, lang: LangOption = None) -> None:
    """Copy the built-in assignment, to make it your own.

    \b
    Example:
      grade new week3.yaml
    """
    from assignments import BUILT_IN

    lang = language(lang)
    write_new(file, BUILT_IN.read_bytes())
    print(Message("report.copied", file=file).text(lang))


def check(
    path: AssignmentArgument = None,
    reference: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own answers, which must pass too.")
    ] = None,
    assignment_path: AssignmentOption = None,
    lang: LangOption = None,
) -> None:
    """Prove that right answers pass an assignment and blanks fail.

    Exits with 2, and names the line, if the assignment has a mistake.

    \b
    Examples:
      grade check week3.yaml
      grade check week3.yaml --reference my-answers.yaml
    """
    from grader.assignment.load import load_assignment
    from grader.authoring import STUDENTS, prove

    lang = language(lang)
    assignment = load_assignment(path or assignment_path)
    proof = prove(assignment, reference)
    said = Message(
        "report.proved",
        file=assignment.path.name,
        questions=len(assignment.questions),
        students=STUDENTS,
        score=float(proof.reference.score or 0),
        blank=float(proof.blank.score or 0),
        by_hand=float(sum(item.points for item in proof.blank.items if not item.automatic)),
    )
    print(said.text(lang))
    if reference:
        print(Message("report.reference_passes", file=reference.name).text(lang))


def handout(
    file: NewFile, assignment_path: AssignmentOption = None, lang: LangOption = None
) -> None:
    """Write the students' copy of an assignment.

    It has no model answers, policy or comments.

    \b
    Example:
      grade handout week3-students.yaml --assignment week3.yaml
    """
    from grader import authoring
    from grader.assignment.load import load_assignment

    lang = language(lang)
    write_new(file, authoring.handout(load_assignment(assignment_path)).encode())
    print(Message("report.handout", file=file).text(lang))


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
    from grader.authoring import prove
    from grader.batch.grading.policy import read_policy
    from grader.gradescope.export import write_autograder

    lang = language(lang)
    assignment = load_assignment(assignment_path)
    items, weights = prove(assignment).blank.items, read_policy(assignment).weights
    write_autograder(archive := BytesIO(), assignment, lang)
    write_new(file, archive.getvalue())
    points = sum(item.max_score * weights.get(item.key, 1) for item in items)
    print(Message("report.autograder", file=file, points=float(points)).text(lang))
