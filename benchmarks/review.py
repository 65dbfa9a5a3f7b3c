"""`willshaw review` on 2,000 synthetic students, in a real terminal."""

import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.batch import write_class
from benchmarks.harness import Row, environment, ours, time_process
from grader.handmark.review import PointsGiven, Review
from grader.submissions.snapshot import read_snapshot
from tests.terminal import Terminal

STUDENTS, MARKS, STARTS = 2_000, 60, 3
UNMARKED = 200  # the rest of the class has been marked by three colleagues


def mark_most(results: Path) -> None:
    snapshot = read_snapshot(results)
    assert snapshot
    for number, marker in enumerate(["Bo", "Cem", "Dee"]):
        review = Review(snapshot, results, marker)
        for key, answers in review.explanations.items():
            first = review.rubric(key)[0]
            judgement = PointsGiven(first.points, "", frozenset([first.name]))
            review.give(answers[UNMARKED + number :: 3], judgement)


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_class(folder, STUDENTS)
        time_process([ours("grade"), "batch", "class.zip", "--roster", "gradebook.csv"], 1, folder)
        mark_most(folder / "class-results")
        command = [ours("willshaw"), "review", "class-results", "--marker", "Ann", "--lang", "en"]
        variables = environment() | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
        opening, saving, showing = [], [], []
        for _ in range(STARTS):
            start = time.perf_counter()
            with Terminal(command, folder, variables, (120, 36)) as app:
                app.until("still to mark")
                opening.append(time.perf_counter() - start)
                app.send("\r")
                app.until("Tick what")
                app.send("1")
                app.until("Enter gives")
                for _ in range(MARKS // STARTS):
                    saved, shown = _mark(app, folder / "class-results/marks")
                    saving.append(saved)
                    showing.append(shown)
    opens, saves = median(opening), 1000 * median(saving)
    return [
        Row(
            f"`willshaw review` opens, {STUDENTS:,} students, nine in ten marked",
            f"{opens:.1f} s",
            target="3 s",
            met=opens <= 3,
        ),
        Row(
            "the same: from Enter until the mark is on the disk",
            f"{saves:.0f} ms (slowest {1000 * max(saving):.0f} ms)",
            target="50 ms",
            met=saves <= 50,
        ),
        Row("the same: until the next answer is shown", f"{1000 * median(showing):.0f} ms"),
    ]


def _mark(app: Terminal, marks: Path) -> tuple[float, float]:
    """A marker's file is renamed once its new line has been synced."""
    drawn = -1
    while drawn < (drawn := len(app.output)):  # let the last frame end
        app.read(0.1)
    files, title = set(marks.iterdir()), app.text.splitlines()[0]
    start = time.perf_counter()
    app.send("\r")
    while not {path for path in marks.iterdir() if not path.stem.endswith("-0")} - files:
        time.sleep(0.0005)
    saved = time.perf_counter() - start
    app.until(lambda: app.text.splitlines()[0] != title)
    return saved, time.perf_counter() - start
