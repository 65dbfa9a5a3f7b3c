"""`willshaw review`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from assignments import from_anywhere
from grader.commands.shared import LangOption, language
from grader.i18n import Message, Refusal

EXAMPLES = """\b
Example:
  willshaw review submissions-results"""


def review(
    results: Annotated[
        Path, typer.Argument(metavar="RESULTS", help="The folder that `grade batch` wrote.")
    ],
    assignment: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="The batch's assignment, if it has been moved since."),
    ] = None,
    lang: LangOption = None,
    ascii: Annotated[
        bool, typer.Option("--ascii", help="Draw with ASCII characters only.")
    ] = False,
) -> None:
    """Mark explanations and unreadable answers, and override scores.

    Each mark is saved at once in RESULTS/marks.yaml. When you quit, the grades, the feedback and
    the gradebook are written anew.
    """
    from dataclasses import replace

    from grader.batch.folder import reserved
    from grader.batch.intake.snapshot import Snapshot, read_snapshot
    from grader.publishing.run import run_batch
    from grader.reports.summary import print_summary
    from grader.review.state import Review
    from tui.review.app import ReviewApp

    def latest() -> Snapshot:
        if not (snapshot := read_snapshot(results)):
            raise Refusal(Message("review.no_results", folder=results))
        return replace(snapshot, assignment=from_anywhere(assignment)) if assignment else snapshot

    language(lang)
    snapshot = latest()
    lang = language(lang or snapshot.lang)
    if not sys.stdin.isatty():
        raise Refusal(Message("shell.no_terminal"))
    app = ReviewApp(Review(snapshot, results), lang, ascii)
    app.run()
    if app.return_code:
        raise typer.Exit(app.return_code)
    with reserved(results):
        snapshot = latest()  # a batch may have run meanwhile
        outcome, _ = run_batch(snapshot, snapshot, results)
    print_summary(outcome, results, lang)
