"""`grade batch` on synthetic classes, as a whole process, with every report written."""

import tempfile
import zipfile
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.harness import Row, Timing, ours, time_process
from grader.answers import synthetic
from grader.assignment.load import load_assignment
from scripts.example_class import COPIED, EXPLANATIONS, with_slips


def write_class(folder: Path, size: int) -> None:
    """A Canvas zip and its gradebook. Students make slips, and each writes their own prose."""
    assignment, rng = load_assignment(), Random(size)
    words = " ".join([COPIED, *(text for texts in EXPLANATIONS.values() for text in texts)]).split()
    gradebook = ["Student,ID,SIS User ID,Section,Willshaw (1)", "Points Possible,,,,20.00"]
    with zipfile.ZipFile(folder / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for n in range(1, size + 1):
            texts = with_slips(assignment, rng, f"{n:07}") | {
                "name": f"Al Test{n}",
                "id": f"{n:07}",
            }
            texts |= {key: " ".join(rng.choices(words, k=40)) for key in EXPLANATIONS}
            name = f"test{n}al_{n}_{size + n}_answers.yaml"
            archive.writestr(name, synthetic.answer_file(assignment, texts))
            gradebook.append(f'"Test{n}, Al",{n},{n:07},A,')
    (folder / "gradebook.csv").write_text("\n".join(gradebook), "utf-8")


def time_class(size: int, repeats: int) -> Timing:
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), size)
        command = [ours("grade"), "batch", "class.zip", "--roster", "gradebook.csv", "--out"]
        runs = [time_process([*command, f"run{n}"], 1, Path(folder)) for n in range(repeats)]
        assert len(list(Path(folder, "run0", "feedback").iterdir())) == size
    return Timing(median(run.seconds for run in runs), max(run.megabytes for run in runs))


def measure() -> list[Row]:
    from benchmarks.submit import check50_seconds

    small, large, huge = time_class(30, 5), time_class(1_000, 5), time_class(10_000, 3)
    peer = check50_seconds()
    speed = peer and 1_000 * peer / large.seconds
    growth = huge.seconds / large.seconds
    return [
        Row("`grade batch`, 30 files", f"{small.seconds:.2f} s"),
        Row(
            "`grade batch`, 1,000 files, all reports written",
            f"{large.seconds:.2f} s" + (f" ({speed:.0f} times the peer)" if speed else ""),
            f"check50: {peer:.2f} s a file" if peer else "",
            "60 times check50",
            speed >= 60 if speed else None,
        ),
        Row(
            "the same, 10,000 files",
            f"{huge.seconds:.1f} s ({growth:.1f} times), {huge.megabytes:.0f} MB",
            target="at most 12 times; under 500 MB",
            met=growth <= 12 and huge.megabytes < 500,
        ),
    ]
