"""Each of a teacher's commands on 2,000 synthetic students, who wrote 6,000 explanations."""

import csv
import tempfile
from pathlib import Path

from benchmarks.batch import write_class
from benchmarks.harness import Row, ours, time_process
from benchmarks.review import STUDENTS, mark_most

BATCH = "batch class.zip --roster gradebook.csv"
RESULTS = "class-results"


def fill_in(table: Path) -> None:
    with table.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with table.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"score": "1", "comment": "Say why."} for row in rows)


def measure() -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def run(work: str, command: str) -> None:
            timing = time_process([ours("grade"), *command.split()], 1, folder)
            took = f"{timing.seconds:.1f} s, {timing.megabytes:.0f} MB"
            rows.append(
                Row(f"{STUDENTS:,} students: {work}", took, "", "10 s", timing.seconds < 10)
            )

        write_class(folder, STUDENTS)
        run("a first batch", BATCH)
        run("a copy without names", f"copy {RESULTS} for-ann --without-names")
        mark_most(folder / "for-ann")
        run("merging 5,400 marks", f"marks {RESULTS} --merge for-ann")
        run("a regrade", BATCH)
        run("a whole copy", f"copy {RESULTS} whole")
        run("a copy without names, with those marks", f"copy {RESULTS} again --without-names")
        run("a table of marks", f"marks {RESULTS} --out marks.csv")
        fill_in(folder / "marks.csv")
        run("importing 6,000 marks", f"marks {RESULTS} --import marks.csv")
    return rows
