"""The whole assignment by keys alone, and what a kill leaves behind."""

import json
import re
import subprocess
import sys
from pathlib import Path

from tests.course import WILLSHAW, saved, write_answers

# The lab draws its seed at random, and a mean of ten runs can miss its range by chance.
SEEDED = "import random; random.randrange = lambda _: 1; from tui.cli import main; main()"
ENTER, ESCAPE, TAB = "\r", "\x1b", "\t"


def keys_for(key, answer):
    name = key.rpartition(".")[2]
    typed = {"no": "n"}.get(answer, answer.replace("\n", ""))
    if name == "explanation":
        return typed + TAB
    if name.startswith(("matrix", "recall", "output")):
        return typed + ENTER + "f" + ENTER  # watch, jump to the result, go on
    return typed + ENTER * 2  # hear the mark, go on


def test_a_student_earns_every_automatic_point_by_keys_alone(terminal, tmp_path):
    student = terminal(sys.executable, "-c", SEEDED, size=(80, 24))

    def do(keys, then):
        student.send(keys)
        student.until(then)

    student.until("quit")
    do("h", "This comes next")
    do(ENTER * 4 + "101111" + ENTER * 8 + "100110" + ENTER * 3, "1.1 Pattern completion")
    for key, answer in WILLSHAW.items():
        student.send(keys_for(key, answer))
    student.until("Your answer: entropy")
    do(ENTER, "What will more units do?")
    do(" " + ENTER + " " + ENTER, "5 of 5")
    do(ENTER * 3, "Your results are filled in")
    do(ENTER, "The lab has measured this")
    do(ENTER, "now your answer")
    do(ENTER, "* an untrained network")
    student.send("More bits" + TAB)
    student.until("every automatic point is yours")
    do(ENTER, "Your name or id is missing")
    do(ENTER + "Zoë" + ENTER + "0123456" + ENTER, "Your file is complete")
    student.send("q")
    assert student.exit_code() == 0

    command = [Path(sys.executable).parent / "grade", "submit", tmp_path / "answers.yaml", "--json"]
    graded = subprocess.run(command, capture_output=True, check=True)
    record = json.loads(graded.stdout)
    assert (record["name"], record["id"]) == ("Zoë", "0123456")
    assert record["score"] == record["max_score"] > 0
    assert {item["status"] for item in record["items"]} == {"correct", "review"}


def test_a_kill_as_soon_as_an_edit_shows_loses_nothing(terminal, tmp_path):
    file = tmp_path / "answers.yaml"
    edits = [  # a key, what is typed, how the screen shows it, and what the file must hold
        ("1.2.A", "1100", "1 1 0 0 ▸_◂", "1 1 0 0"),
        ("1.1.matrix", "1001", "1 ─+ 0 ─+ 0 ─+ 1", "1 0 0 1" + "\n0 0 0 0" * 4),
        ("1.2c.explanation", "Shared rows!", "Shared rows!", "Shared rows!"),
    ]
    for key, typed, shown, kept in edits:
        write_answers(file, WILLSHAW | {key: ""})
        student = terminal("willshaw")
        student.until("This comes next")
        student.send(ENTER)
        student.until("Your answer")
        student.send(typed)
        student.until(lambda shown=shown, student=student: re.search(shown, student.prose))
        student.process.kill()
        student.process.wait()
        assert saved(file, key) == kept
        assert all(saved(file, other) == text for other, text in WILLSHAW.items() if other != key)
