"""Results folders as the first release wrote them. Every later release must open these."""

import json
import random

import pytest

from grader.batch.grading.teacher_marks import Mark, MarksFile, Ruling
from grader.batch.intake.snapshot import read_snapshot
from grader.i18n import Refusal
from tests.classes import open_review

MARKS = """\
format: 1
marks:
- student: Canvas 11
  name: Zoë de Vries
  file: devrieszoë_11_900_answers.yaml
  item: 1.1.percent
  score: 0.5
  out_of: 1
  comment: 'See: the lecture'
  answer: '50'
files:
- file: devrieszoë_11_901_draft.yaml
  checksum: e3b0c44298fc1c14
  id: ''
"""
STATE = {
    "format": 1,
    "lang": "nl",
    "assignment": None,
    "roster": ["class.csv", "id,name\n007,Zo\u00c3\u00ab de Vries\n", None, None, None],
    "column": None,
    "logins": {},
    "scores": {"Canvas 11": ["Zoë de Vries (007)", 0, 0.0]},
    "digests": {},
    "files": [
        ["devrieszoë_11_900_answers.yaml", "1.1:\n  percent: 50\n", None, None, None],
        ["devrieszoë_11_901_draft.yaml", "", None, None, None],
    ],
}


def test_format_1_opens_whole(tmp_path):
    (tmp_path / "marks.yaml").write_text(MARKS, "utf-8")
    (tmp_path / ".batch.json").write_text(json.dumps(STATE))
    review = open_review(tmp_path)
    [student] = review.students
    [(key, verdict)] = [
        (a.item.key, v) for a in review.answers(student) if (v := review.judgement(a))
    ]
    assert (student.label, key) == ("Zoë de Vries (007)", "1.1.percent")
    assert (verdict.score, verdict.comment) == (1, "See: the lecture")  # half of today's 2 points


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("format: 1", "format: 2", "newer"),
        ("score: 0.5", "score: 5", ": 3}"),
        ("score: 0.5", "score: nan", ": 3}"),
        ("'See: the lecture'", "See: the lecture", ": 9}"),
        ("  item: 1.1.percent\n", "", ": 3}"),
    ],
)
def test_marks_that_cannot_be_read_are_never_overwritten(tmp_path, old, new, reason):
    path = tmp_path / "marks.yaml"
    opened = MarksFile(path)
    path.write_text(MARKS.replace(old, new), "utf-8")
    with pytest.raises(Refusal, match=reason):
        opened.change([], [])
    assert path.read_text("utf-8") == MARKS.replace(old, new)


def test_marks_edited_in_notepad_are_read(tmp_path):
    edited = MARKS.replace("0.5", "0,25").replace("\n", "\r\n")
    (tmp_path / "marks.yaml").write_bytes(edited.encode("cp1252"))
    [mark] = MarksFile(tmp_path / "marks.yaml").marks
    assert (mark.name, mark.score) == ("Zoë de Vries", 0.25)


def test_a_newer_state_is_refused(tmp_path):
    (tmp_path / ".batch.json").write_text(json.dumps(STATE | {"format": 2}))
    with pytest.raises(Refusal, match="newer"):
        read_snapshot(tmp_path)


def test_any_answer_and_comment_come_back_as_they_were_saved(tmp_path):
    rng = random.Random(2)
    pieces = [*"ab #:'\"\\\n\t-|>&*!%[{ë李😀\x1b\x85\xa0\u2028\ufeff\ufffe", "no", "007", "---"]
    texts = ["".join(rng.choices(pieces, k=rng.choice([0, 1, 3, 200]))) for _ in range(200)]
    marks = [
        Mark(f"id {n}", text, text, "1.10", 0.5, 3, text, text) for n, text in enumerate(texts)
    ]
    rulings = [Ruling(f"{n}{text}", "00", text) for n, text in enumerate(texts)]
    MarksFile(tmp_path / "marks.yaml").change([*marks, *rulings], [])
    again = MarksFile(tmp_path / "marks.yaml")
    assert (again.marks, again.rulings) == (marks, rulings)
