"""`grade template`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from grader.commands.shared import AssignmentOption, LangOption, language
from grader.i18n import Message
from grader.storage import write_new


def template(
    student_id: Annotated[
        str, typer.Option("--id", help="Your id, if the assignment has personal patterns.")
    ] = "",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it to this new file, in UTF-8.")
    ] = None,
    assignment_path: AssignmentOption = None,
    lang: LangOption = None,
) -> None:
    """Print a blank answer file, with each question as a comment.

    \b
    Examples:
      grade template --out answers.yaml
      grade template --lang de --assignment week3.yaml > antworten.yaml
    """
    from grader.answers.template import template, tidy_answer
    from grader.assignment.load import load_assignment

    lang = language(lang)
    text = template(load_assignment(assignment_path), lang, {"id": tidy_answer(student_id)})
    if out:
        write_new(out, text.encode())
        print(Message("report.written", file=out).text(lang))
    else:
        sys.stdout.buffer.write(text.encode())
