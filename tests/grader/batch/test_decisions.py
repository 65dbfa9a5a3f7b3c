"""Which entries of the journal count, and what they come to."""

import pytest

from grader.journal.decisions import Decisions
from grader.journal.hand_marks import Ruling
from grader.submissions.file import File
from grader.submissions.submission import Claim, Submission, Upload
from tests.classes import built_in

KEY = "1.3.explanation"  # worth 3 points
AL = {"student": "al", "name": "Al", "file": "al.yaml"}
FILE = {"file": "al.yaml", "checksum": "abc"}
WAIVER = AL | {"item": "lateness waived"}


def opened(folder, assignment_id="ours"):
    decisions = Decisions(folder, "Ann")
    al = Submission("al", "Al", "7", Upload(File("al.yaml"), None, Claim()))
    decisions.attach([al], built_in().questions, [assignment_id])
    return decisions


@pytest.fixture
def decisions(tmp_path):
    return opened(tmp_path)


def decide(decisions, kind, about, *values):
    """Several values come from markers who did not see each other's."""
    decisions.save([decisions.new(kind, about, value) for value in values])


def give(decisions, **fields):
    value = {"score": 1, "out_of": 4, "comment": "", "ticks": None} | fields
    decide(decisions, "mark", AL | {"item": KEY, "answer": "So."}, value)
    return decisions.by_student()["al"].hand_marks[KEY][0]


def set_rubric(decisions, name, *points, deleted=False, question=KEY):
    values = ({"points": one, "text": "", "deleted": deleted} for one in points)
    decide(decisions, "rubric", {"question": question, "name": name}, *values)


def test_a_waiver_counts_only_while_markers_agree(decisions):
    decide(decisions, "student", WAIVER, {"text": "Ill"}, {"text": "Ill"})
    decided = decisions.by_student()["al"]
    assert (decided.notes, decided.disputed) == ({"lateness waived": "Ill"}, False)
    decide(decisions, "student", WAIVER, {"text": "Ill"}, {"text": "Away"})
    decided = decisions.by_student()["al"]
    assert (decided.notes, decided.disputed) == ({}, True)


def test_a_disagreement_on_whose_file_it_is_puts_its_student_in_dispute(decisions):
    decide(decisions, "owner", FILE, {"id": "7"}, {"id": "8"})
    assert (decisions.rulings(), decisions.by_student()["al"].disputed) == ([], True)


def test_rulings_on_one_file_add_up_and_can_be_withdrawn(decisions):
    decide(decisions, "owner", FILE, {"id": "8"})
    decide(decisions, "group", FILE, {"agreed": True})
    decide(decisions, "attempt", AL | {"item": "attempt"}, FILE)
    assert decisions.rulings() == [Ruling("al.yaml", "abc", "8", chosen=True, group_agreed=True)]
    decide(decisions, "group", FILE, None)
    assert decisions.rulings() == [Ruling("al.yaml", "abc", "8", chosen=True)]


def test_marks_for_another_assignment_do_not_count(decisions, tmp_path):
    give(decisions)
    assert list(opened(tmp_path).by_student()) == ["al"]
    assert opened(tmp_path, "theirs").by_student() == {}


def test_two_marks_for_one_answer_are_both_kept_and_are_no_other_dispute(decisions):
    values = ({"score": score, "out_of": 3, "comment": "", "ticks": None} for score in (1, 2))
    decide(decisions, "mark", AL | {"item": KEY, "answer": "So."}, *values)
    decided = decisions.by_student()["al"]
    assert ([mark.score for mark in decided.hand_marks[KEY]], decided.disputed) == ([1, 2], False)


@pytest.mark.parametrize(
    ("fields", "overrules"),
    [
        ({}, False),
        ({"comment": "Why"}, True),
        ({"overrules": True}, True),
        ({"comment": "Why", "overrules": False}, False),
    ],
)
def test_a_mark_that_does_not_say_so_overrules_if_it_has_a_reason(decisions, fields, overrules):
    assert give(decisions, **fields).overrules is overrules


def test_a_ticked_mark_follows_the_rubric_as_it_is_now(decisions):
    def now():
        [mark] = decisions.hand_marks("al", KEY)
        return mark.score, mark.out_of, mark.rubric_disputed

    set_rubric(decisions, "one", 0.5)
    give(decisions, ticks=["one", "two"])
    assert now() == (1, 4, False)  # an item is unknown, so the points stay as they were given
    set_rubric(decisions, "two", 2)
    set_rubric(decisions, "unticked", 0.25)
    assert now() == (2.5, 3, False)
    set_rubric(decisions, "two", 2, deleted=True)
    assert now() == (0.5, 3, False)
    set_rubric(decisions, "one", 1, 1.5)
    set_rubric(decisions, "one", 1, 1.5, question="gone")
    assert now()[2] is True
    assert decisions.disputes() == [("rubric", KEY, "one")]


def test_what_is_decided_in_a_copy_without_names_reaches_its_student(decisions):
    decide(decisions, "alias", AL | FILE, {"alias": "001.yaml", "answers": {KEY: "So, says Al."}})
    hidden = {"student": "001", "name": "", "file": "001.yaml"}
    value = {"score": 2, "out_of": 3, "comment": "", "ticks": None}
    decide(decisions, "mark", hidden | {"item": KEY, "answer": "So, says someone."}, value)
    decide(decisions, "student", hidden | {"item": "excused"}, {"text": "Ill"})
    decided = decisions.by_student()["al"]
    assert [(mark.score, mark.answer) for mark in decided.hand_marks[KEY]] == [(2, "So, says Al.")]
    assert decided.notes == {"excused": "Ill"}


def test_ticking_every_item_earns_the_questions_points(decisions):
    assert give(decisions, ticks=list(decisions.rubric(KEY))).score == 3
