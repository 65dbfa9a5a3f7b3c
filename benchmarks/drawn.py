"""Drawing the built-in test, refusing constraints that cannot be met, and grading 1,000 tests."""

import tempfile
import time
from pathlib import Path
from random import Random

from assignments import assignment_file
from benchmarks.harness import Row, ours, time_process
from grader.answers import synthetic
from grader.assignment.load import load_assignment

TEST = Path("test")


def slowest_draw() -> float:
    assignment, seconds = load_assignment(TEST), []
    for number in range(1_000):
        start = time.process_time()
        assignment.given(f"s{number}")
        seconds.append(time.process_time() - start)
    return max(seconds)


def write_tests(folder: Path, size: int) -> None:
    """Every student has one wrong rule, so that each feedback has mistakes to draw."""
    assignment, rng = load_assignment(TEST), Random(size)
    folder.mkdir()
    for number in range(size):
        id = f"{number + 1:07}"
        diagnosis = rng.choice(["any-input", "overwritten", "summed", "wrong-divisor"])
        right = synthetic.answers(assignment, rng, id)
        texts = synthetic.misled(assignment, right, id, diagnosis)[0]
        text = synthetic.answer_file(assignment, texts | {"name": f"Al Test{number}", "id": id})
        (folder / f"{id}.yaml").write_text(text, "utf-8")


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source = assignment_file(TEST).read_text("utf-8")
        full = source.replace("ones_per_row: 3", "ones_per_row: 5")  # so every answer is constant
        (folder / "impossible.yaml").write_text(full, "utf-8")
        refusal = time_process([ours("grade"), "check", "impossible.yaml"], 3, folder, exit_code=2)
        write_tests(folder / "tests", 1_000)
        batch = time_process([ours("grade"), "batch", "tests", "--assignment", TEST], 1, folder)
    draw = slowest_draw()
    return [
        Row(
            "drawing a test, the slowest of 1,000",
            f"{1000 * draw:.0f} ms",
            target="50 ms",
            met=draw < 0.05,
        ),
        Row(
            "refusing impossible constraints",
            f"{refusal.seconds:.2f} s",
            target="1 s",
            met=refusal.seconds < 1,
        ),
        Row(
            "`grade batch`, 1,000 tests",
            f"{batch.seconds:.1f} s, {batch.megabytes:.0f} MB",
            target="10 s; 500 MB",
            met=batch.seconds < 10 and batch.megabytes < 500,
        ),
    ]
