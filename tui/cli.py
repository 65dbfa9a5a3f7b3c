"""The `willshaw` command."""

from grader.commands.shared import new_app, run
from tui.commands import capacity, experiment, review
from tui.commands.check_lessons import check_lessons
from tui.commands.open_app import open_app
from tui.commands.serve import serve

app = new_app(
    "Build, train and watch Willshaw networks and predictability minimisation.",
    """\b
Examples:
  willshaw                          open the app
  willshaw --file mine.yaml         keep the answers in this file
  willshaw experiment --units 8     train ten PM networks, with no screen""",
)
app.callback(invoke_without_command=True)(open_app)
app.command(epilog=experiment.EXAMPLES)(experiment.experiment)
app.command(epilog=capacity.EXAMPLES)(capacity.capacity)
app.command(epilog=review.EXAMPLES)(review.review)
app.command()(check_lessons)
app.add_typer(serve, name="serve")


def main() -> None:
    run(app)
