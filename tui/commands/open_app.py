"""`willshaw` with no subcommand: open the app."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from grader.commands.shared import AssignmentOption, LangOption, language
from grader.i18n import Message, Refusal


def open_app(
    context: typer.Context,
    file: Annotated[
        Path | None,
        typer.Option("--file", metavar="PATH", help="Keep the answers here, not in answers.yaml."),
    ] = None,
    assignment: AssignmentOption = None,
    lang: LangOption = None,
    ascii: Annotated[
        bool, typer.Option("--ascii", help="Draw with ASCII characters alone.")
    ] = False,
    theme: Annotated[
        Literal["dark", "light"] | None, typer.Option(help="Start in these colours; T switches.")
    ] = None,
) -> None:
    if context.invoked_subcommand:  # `willshaw --lang de review` means `willshaw review --lang de`
        given = {"lang": lang, "assignment": assignment, "ascii": ascii, "theme": theme}
        context.default_map = {context.invoked_subcommand: {k: v for k, v in given.items() if v}}
        return
    lang = language(lang)
    if not sys.stdin.isatty():
        raise Refusal(Message("shell.no_terminal"))
    from tui.app import launch
    from tui.settings import Settings

    answers = file or Path("answers.yaml")
    if not assignment and answers.exists():
        from grader.answers.choosing import assignment_of

        assignment = assignment_of(answers)
    elif assignment:
        from grader.assignment.load import load_assignment

        load_assignment(assignment)  # its faults are better said here than deep in the app
    settings = Settings(
        answers,
        assignment,
        lang,
        ascii,
        theme=theme,
        remembers=True,
        offers_last=not (file or assignment),
    )
    raise typer.Exit(launch(settings))
