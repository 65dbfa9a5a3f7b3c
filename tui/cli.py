"""The `willshaw` command."""

from grader.commands.shared import new_app, run

app = new_app(
    "Build, train and watch Willshaw networks and predictability minimisation.",
    """\b
Examples:
  willshaw                          open the app
  willshaw --file mine.yaml         keep the answers in this file
  willshaw experiment --units 8     train ten PM networks, with no screen""",
)


def main() -> None:
    run(app)
