"""Results folders as the first release wrote them. Every later release must open these."""

import json

import pytest

from grader.common.messages import Refusal
from grader.journal.files import Journal
from grader.submissions.snapshot import read_snapshot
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
        (a.mark.key, v) for a in review.answers(student) if (v := review.points_given(a))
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
    path.write_text(MARKS.replace(old, new), "utf-8")
    with pytest.raises(Refusal, match=reason):
        Journal(tmp_path)
    assert path.read_text("utf-8") == MARKS.replace(old, new)


def test_marks_edited_in_notepad_are_read(tmp_path):
    edited = MARKS.replace("0.5", "0,25").replace("\n", "\r\n")
    (tmp_path / "marks.yaml").write_bytes(edited.encode("cp1252"))
    [mark] = [one for one in Journal(tmp_path).by_id.values() if one.kind == "mark"]
    assert (mark.about["name"], mark.value["score"]) == ("Zoë de Vries", 0.25)


def test_a_newer_state_is_refused(tmp_path):
    (tmp_path / ".batch.json").write_text(json.dumps(STATE | {"format": 3}))
    with pytest.raises(Refusal, match="newer"):
        read_snapshot(tmp_path)


def test_an_old_mark_can_be_replaced_and_a_conflicted_copy_of_marks_yaml_is_taken_in(tmp_path):
    (tmp_path / "marks.yaml").write_text(MARKS, "utf-8")
    (tmp_path / "marks (Bo's conflicted copy).yaml").write_text(MARKS.replace("0.5", "1"), "utf-8")
    (tmp_path / ".batch.json").write_text(json.dumps(STATE))
    review = open_review(tmp_path)
    [rivals] = review.disagreements().values()
    assert sorted(one.value["score"] for one in rivals) == [0.5, 1]
    review.settle(rivals[0])
    assert not open_review(tmp_path).disagreements()
    assert (tmp_path / "marks.yaml").read_text("utf-8") == MARKS
