"""`grade` on one file, from a cold start, beside check50 on exercise 1.1 alone."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.harness import Row, ours, peer, time_process
from engine.patterns import Pattern
from grader.answers import synthetic
from grader.assignment.load import load_assignment
from grader.common.text import MAX_BYTES
from grader.questions.core.ledger import Ledger
from grader.reading.patterns import MAX_NODES

CHECKS = Path(__file__).parent / "peers" / "check50"
REPEATS = 21

ALIAS_BOMB = "1.1:\n  a0: &a0 [1, 1]\n" + "".join(
    f"  a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]\n" for level in range(1, 60)
)
PAST_LIMITS = (ALIAS_BOMB, "1.1:\n  matrix: " + "[" * (MAX_BYTES - 20), "1" * 50_000_000)


def student() -> str:
    return synthetic.student(load_assignment(), Random())


def largest_student() -> str:
    """Every invented pattern at the limit of length, with one output in each recall wrong."""
    assignment, rng = load_assignment(), Random()
    ledger, texts = Ledger(dict(assignment.given(""))), {}
    for key, question in assignment.questions.items():
        if question.form == "pattern" and not question.needs:
            texts[key] = str(Pattern(rng.choices((0, 1), k=MAX_NODES)))
        else:
            texts[key] = question.solve(ledger, rng) or ""
        question.mark(question.read(texts[key], ledger), ledger)
        if question.needs and question.form in ("pattern", "matrix"):
            texts[key] = "10"[int(texts[key][0])] + texts[key][1:]
    return synthetic.answer_file(assignment, texts)


def check50_seconds(repeats: int = REPEATS) -> float | None:
    command = peer("check50")
    if command is None:
        return None
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "answers.yaml").write_text(student(), "utf-8")
        arguments = [command, "--dev", str(CHECKS), "--offline", "--output", "ansi"]
        return time_process(arguments, repeats, Path(folder)).seconds


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "answers.yaml")

        def submit(text: str, exit_code: int, *options: str, repeats: int = REPEATS):
            file.write_text(text, "utf-8")
            return time_process([ours("grade"), "submit", file, *options], repeats, None, exit_code)

        # In turn, so that a slow spell of the machine falls on both.
        turns = [(submit(student(), 0, repeats=1), check50_seconds(1)) for _ in range(REPEATS)]
        as_json = submit(student(), 0, "--json").seconds
        largest = submit(largest_student(), 1, repeats=5)
        refusals = [submit(text, 2, repeats=3) for text in PAST_LIMITS]
    seconds = max(timing.seconds for timing in refusals)
    report = median(timing.seconds for timing, _ in turns)
    theirs = median(other for _, other in turns if other) if peer("check50") else None
    return [
        Row(
            "`grade submit`, cold, the whole assignment",
            f"{report:.3f} s ({as_json:.3f} s with `--json`)",
            f"check50, 1.1 alone: {theirs:.3f} s ({theirs / report:.1f}×)" if theirs else "",
            "no slower",
            report <= theirs if theirs else None,
        ),
        Row(f"the same, {MAX_NODES}-node patterns, a slip in each", f"{largest.seconds:.2f} s"),
        Row(
            "refusing an alias bomb, deep nesting or 50 MB (the slowest)",
            f"{seconds:.2f} s, {(most := max(timing.megabytes for timing in refusals)):.0f} MB",
            target="1 s, 200 MB",
            met=seconds < 1 and most < 200,
        ),
        *(
            Row(f"`grade {name}`", f"{time_process([ours('grade'), name]).seconds:.2f} s")
            for name in ("template", "check")
        ),
    ]
