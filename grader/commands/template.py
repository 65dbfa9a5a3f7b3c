"""`grade template`."""

import sys
from typing import Annotated

import typer

from grader.commands.shared import AssignmentOption, LangOption, language


def template(
    student_id: Annotated[
        str, typer.Option("--id", help="Your id, if the assignment has personal patterns.")
    ] = "",
    assignment_path: AssignmentOption = None,
    lang: LangOption = None,
) -> None:
    """Print a blank answer file, with each question as a comment.

    \b
    Examples:
      grade template > answers.yaml
      grade template --lang de --assignment week3.yaml > antworten.yaml
    """
    from grader.answers.template import template, tidy_answer
    from grader.assignment.load import load_assignment

    lang = language(lang)
    text = template(load_assignment(assignment_path), lang, {"id": tidy_answer(student_id)})
    sys.stdout.buffer.write(text.encode())
