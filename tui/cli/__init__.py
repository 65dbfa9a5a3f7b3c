"""The `willshaw` command."""

from grader.cli.shared import new_app, run
from tui.cli import capacity, check_lessons, experiment, open_app, review, serve

app = new_app(
    "Build, train and watch Willshaw networks and predictability minimisation.",
    """\b
Examples:
  willshaw                          open the app
  willshaw --file mine.yaml         keep the answers in this file
  willshaw experiment --units 8     train ten PM networks, with no screen""",
)
app.callback(invoke_without_command=True)(open_app.open_app)
app.command(epilog=experiment.EXAMPLES)(experiment.experiment)
app.command(epilog=capacity.EXAMPLES)(capacity.capacity)
app.command(epilog=review.EXAMPLES)(review.review)
app.command()(check_lessons.check_lessons)
app.add_typer(serve.serve, name="serve")


def main() -> None:
    run(app)
