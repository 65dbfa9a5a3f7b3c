"""`willshaw review`."""

import re
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from grader.cli.marks import MarkerOption, ResultsArgument, open_review, write_grades
from grader.cli.shared import LangOption, language
from grader.common.messages import Message, Refusal

EXAMPLES = """\b
Examples:
  willshaw review submissions-results
  willshaw review for-ann --marker Ann --part 2/3"""


def review(
    results: ResultsArgument,
    marker: MarkerOption = None,
    part: Annotated[
        str, typer.Option(metavar="N/M", help="Mark the Nth of M shares of the explanations.")
    ] = "1/1",
    assignment: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="An edited version of the batch's assignment."),
    ] = None,
    lang: LangOption = None,
    ascii: Annotated[
        bool, typer.Option("--ascii", help="Draw with ASCII characters only.")
    ] = False,
    theme: Annotated[
        Literal["dark", "light"] | None, typer.Option(help="Start in these colours; T switches.")
    ] = None,
) -> None:
    """Mark explanations and unreadable answers, and decide about single students.

    Each mark is saved at once in RESULTS/marks. When you quit, the grades, the feedback and the
    gradebook are written anew.
    """
    from grader.handmark.queue import Part
    from tui.review.app import ReviewApp

    language(lang)
    found = re.fullmatch(r"(\d{1,3})/(\d{1,3})", part)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise Refusal(Message("review.bad_part"))
    opened, lang = open_review(results, marker, lang, assignment)
    if not sys.stdin.isatty():
        raise Refusal(Message("shell.no_terminal"))
    app = ReviewApp(opened, lang, ascii, Part(int(found[1]), int(found[2])), theme)
    app.run()
    if app.return_code:
        raise typer.Exit(app.return_code)
    write_grades(opened, lang, assignment)
