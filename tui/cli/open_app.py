"""`willshaw` with no subcommand: open the app."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from grader.cli.shared import AssignmentOption, LangOption, language
from grader.common.messages import Message, Refusal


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
    if assignment or answers.exists():
        assignment = _assignment_for(answers, assignment)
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


def _assignment_for(answers: Path, chosen: Path | None) -> Path | None:
    """A faulty assignment, or a file for another one, is better refused here than in the app."""
    from grader.answers.which_assignment import assignment_of, refuse_other

    if not chosen and (named := assignment_of(answers)):
        return named
    from grader.assignment.load import load_assignment

    refuse_other(answers, load_assignment(chosen))
    return chosen
