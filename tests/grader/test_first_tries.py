"""First tries: kept in the answer file, never taken for answers, and counted for the teacher."""

import json
import textwrap
from random import Random

import pytest
import yaml

from benchmarks.hints import honest
from grader.answers.answer_file import AnswerFile
from grader.automark.marked_answers import grade
from grader.automark.record import first_mistakes
from tests.classes import batch
from tests.marked import BUILT_IN, run_grade

PATTERNS = {"1.2.A": "1 1 0 0", "1.2.B": "1 0 1 0", "1.2.C": "1 0", "1.2.D": "0 1"}
TURNED = "1 1 1 0\n0 0 0 0"
MISTAKES = [("1.1.percent", "share-of-all-nodes"), ("1.2a.matrix", "transposed")]


def attempt(file, key, text):
    file.save({key: text})
    file.keep_first_try(key)


def marked(data):
    return grade(BUILT_IN, data, "answers.yaml", first_tries=True)


@pytest.fixture
def file(tmp_path):
    """Two mistakes, both mended since, and one of them on patterns that are gone."""
    file = AnswerFile(tmp_path / "in" / "answers.yaml", BUILT_IN, "en")
    file.save({"name": "Ada", "id": "7"} | PATTERNS)
    attempt(file, "1.1.percent", "lots")
    attempt(file, "1.1.percent", "50")
    file.keep_shown("1.1.percent")
    attempt(file, "1.1.percent", "100")
    attempt(file, "1.2a.matrix", TURNED)
    file.save({"1.2.A": "0 1 0 1 1", "1.2.B": "0 0 1 1 0"})
    attempt(file, "1.2a.matrix", "0 0\n1 0\n1 0\n1 0\n1 0")
    return file


def test_the_first_readable_try_is_kept_and_costs_nothing(file):
    again = AnswerFile(file.path, BUILT_IN, "en")
    assert [again.first_try(k) for k in ("1.1.percent", "1.2a.matrix")] == ["50", TURNED]
    assert again.was_shown("1.1.percent") and not again.was_shown("1.2a.matrix")
    record = marked(file.path.read_bytes())
    assert (first_mistakes(record), record.score, record.notices) == (MISTAKES, 7, ())
    assert yaml.safe_load(file.path.read_bytes())["first_tries"][0]["shown"] is True


def test_what_is_typed_after_being_shown_is_no_first_try(file):
    file.keep_shown("1.1.recall")
    attempt(file, "1.1.recall", "1 0 0 1")
    assert file.first_try("1.1.recall") == "" and file.was_shown("1.1.recall")


def wrapped(text):
    rows = (textwrap.wrap(row, 40) if "try_at" in row else [row] for row in text.split("\n"))
    return "\n".join(part for row in rows for part in row)


def dumped(text):
    return yaml.safe_dump(yaml.load(text, yaml.BaseLoader))


@pytest.mark.parametrize(
    ("edit", "kept"),
    [
        (lambda text: text.replace("first_tries:\n", ""), 2),
        (lambda text: text.replace("  - {", "- {"), 2),
        (lambda text: text.replace("\n", "\r\n").replace("  - {", "\t{"), 2),
        (lambda text: "".join(reversed(text.partition("first_tries:\n")[::2])) + "\n", 2),
        (lambda text: text + text[text.index("first_tries:") :], 2),
        (wrapped, 2),
        (dumped, 2),
        (lambda text: text.replace('"50", shown: yes}', '"50'), 1),
        (lambda text: text.replace("first_try_at: 1.1.percent", "first_try_at: 9.9.gone"), 1),
        (lambda text: text.replace('tried: "50"', f"tried: {'[' * 5000}"), 1),
        (lambda text: text[: text.index("first_tries:")], 0),
        (lambda text: json.dumps(yaml.load(text, yaml.BaseLoader), indent=2), 0),
    ],
)
def test_hand_edits_never_change_an_answer_and_the_app_goes_on(file, edit, kept):
    before = [(item.key, item.status) for item in marked(file.path.read_bytes()).marks]
    file.path.write_bytes(edit(file.path.read_text("utf-8")).encode())
    record = marked(file.path.read_bytes())
    assert [(item.key, item.status) for item in record.marks] == before
    assert (first_mistakes(record), record.notices) == (MISTAKES[2 - kept :], ())
    attempt(file, "1.1.recall", "1 1 1 1")
    file.keep_shown("1.2a.matrix")
    record = marked(file.path.read_bytes())
    assert record.first_tries["1.1.recall"].mark.status == "wrong" and record.score == 7
    assert record.first_tries["1.2a.matrix"].shown


def test_an_answer_typed_below_the_tries_counts(file):
    data = file.path.read_bytes() + b"  dependency: 0.02\n"
    assert marked(data).marks[-1].status == "correct"


def test_each_try_keeps_the_mark_that_it_had(tmp_path):
    rng, file = Random(3), AnswerFile(tmp_path / "answers.yaml", BUILT_IN, "en")
    then = {}
    for key, text in honest(rng).items():
        slip = rng.random() < 0.3 and not BUILT_IN.questions[key].invented
        attempt(file, key, text.replace("0", "1", 1) if slip else text)
        if file.first_try(key):
            then[key] = file.work.marks[key].status, file.work.marks[key].diagnosis
    file.save({key: text for key, text in honest(rng).items() if key.startswith("1.2.")})
    tries = marked(file.path.read_bytes()).first_tries
    assert {key: (it.mark.status, it.mark.diagnosis) for key, it in tries.items()} == then
    assert len(then) > 40 and len({status for status, _ in then.values()}) > 2


def test_tries_never_crowd_out_answers(file):
    huge = "\n".join([" ".join("10" * 64)] * 128)
    for key in ("1.1.matrix", "1.2b.matrix", "1.2c.matrix", "1.3.matrix_1", "1.3.matrix_2"):
        attempt(file, key, huge)
    file.save({"1.1.recall": "1 0 0 1"})
    assert marked(file.path.read_bytes()).marks[1].status == "correct"


def test_only_the_first_wrong_cell_shows_until_the_student_asks(file):
    file.save({"1.1.recall": "0 1 1 0"})
    assert (file.work.marks["1.1.recall"].wrong, file.work.marks["1.1.recall"].expected) == (
        ((0, 0),),
        None,
    )
    assert run_grade("submit", file.path).stdout.count("[") == 1
    assert run_grade("submit", file.path, "--show").stdout.count("[") == 4
    file.keep_shown("1.1.recall")
    assert file.work.marks["1.1.recall"].expected == ((1, 0, 0, 1),)


def test_the_class_report_counts_mended_mistakes(file, tmp_path):
    batch(tmp_path, "in")
    report = (tmp_path / "in-results/report.html").read_text("utf-8")
    assert "put the outputs on the rows" in report and "shown on request: 1." in report
