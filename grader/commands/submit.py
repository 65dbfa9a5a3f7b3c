"""`grade submit`."""

from pathlib import Path
from typing import Annotated

import typer

from grader.commands.shared import AssignmentOption, JsonOption, LangOption, language
from grader.i18n import Message, Refusal


def submit(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The answer file.", readable=False)],
    as_json: JsonOption = False,
    assignment_path: AssignmentOption = None,
    lang: LangOption = None,
) -> None:
    """Mark one answer file. It is not sent anywhere, so check as often as you like.

    Exits with 0 if it has every automatic point, 1 if points are lost, and 2 if it cannot be read.

    \b
    Examples:
      grade submit answers.yaml
      grade submit answers.yaml --lang nl
      grade submit answers.yaml --json
    """
    from grader.assignment.load import load_assignment
    from grader.marking.automatic import grade_file

    lang = language(lang)
    assignment = load_assignment(assignment_path)
    record = grade_file(assignment, file)
    if as_json:
        import json

        print(json.dumps(record.as_json(lang), indent=2))
    elif record.message:
        raise Refusal(Message("common.in_file", file=record.file, message=record.message))
    else:
        from rich.console import Console

        from grader.reports.terminal import print_report

        print_report(Console(highlight=False), assignment, record, lang)
    raise typer.Exit(2 if record.message else int(record.score != record.max_score))
