"""`grade template` and `grade submit`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from grader.cli.shared import AssignmentOption, JsonOption, LangOption, language
from grader.common.messages import Message, Refusal
from grader.common.storage import write_new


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
      grade template --lang de --assignment week3.yaml --out antworten.yaml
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


def submit(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The answer file.", readable=False)],
    show: Annotated[
        bool, typer.Option("--show", help="Mark every wrong cell, not only the first.")
    ] = False,
    as_json: JsonOption = False,
    assignment_path: AssignmentOption = None,
    lang: LangOption = None,
) -> None:
    """Mark one answer file. It is not sent anywhere, so check as often as you like.

    Exits with 0 if it has every automatic point, 1 if points are lost, and 2 if it cannot be read.
    A test tells only whether answers can be read, and exits with 0 if all can.

    \b
    Examples:
      grade submit answers.yaml
      grade submit answers.yaml --show
      grade submit answers.yaml --lang nl
      grade submit answers.yaml --json
    """
    from grader.answers.which_assignment import assignment_of
    from grader.assignment.load import load_assignment
    from grader.automark.marked_answers import grade_file
    from grader.automark.student_view import for_student

    lang = language(lang)
    assignment = load_assignment(assignment_of(file, assignment_path))
    shown = assignment.questions if show else ()
    record = for_student(assignment, grade_file(assignment, file), shown)
    if as_json:
        import json

        print(json.dumps(record.as_json(lang), indent=2))
    elif record.message:
        raise Refusal(Message("common.in_file", file=record.file, message=record.message))
    else:
        from rich.console import Console

        from grader.reports.submit_report import print_report

        print_report(Console(highlight=False), assignment, record, lang, show)
    if record.message:
        raise typer.Exit(2)
    if record.is_scored:
        raise typer.Exit(int(record.score != record.max_score))
    raise typer.Exit(int(any(mark.status != "answered" for mark in record.marks)))
