"""A table of marks knows its assignment, its maximum and the marks that it showed."""

import csv
import io

import pytest

from grader.common.messages import Refusal
from grader.handmark.review import PointsGiven
from tests.classes import batch, grade, open_review, refused
from tests.exam import WHY, Exam, sit


@pytest.fixture
def results(tmp_path):
    exam = Exam(policy="{group_size: 2}").write(tmp_path / "exam.yaml")
    sit(exam, tmp_path / "in/ada.yaml", "Ada", "1000004", why="0110")
    batch(tmp_path, "in", "--assignment", exam)
    return tmp_path / "in-results"


def take(results, table, *options, **cells):
    """Import the table's first row, with these cells changed."""
    row = next(csv.DictReader(io.StringIO(table))) | cells
    with (path := results.parent / "marks.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([row, row.values()])
    return grade("marks", results, "--import", path, *options)


def marks(results):
    review = open_review(results)
    [answer] = review.explanations[WHY]
    return sorted(mark.score_for(answer.mark) for mark in review.hand_marks(answer))


def give(results, score):
    review = open_review(results)
    review.give(review.explanations[WHY], PointsGiven(score))


BY_HAND = pytest.mark.parametrize("ref", [{}, {"ref": ""}], ids=["as printed", "without ref"])


def test_a_score_keeps_its_share_when_the_points_change(results):
    table = grade("marks", results)
    Exam(points=6).write(results.parent / "exam.yaml")
    take(results, table, score="3")
    assert marks(results) == [6]
    with pytest.raises(Refusal) as too_many:
        take(results, table, score="4")
    assert "from 0 to 3" in too_many.value.message.text("en")


@BY_HAND
def test_a_comment_on_an_old_table_does_not_bring_its_score_back(results, ref):
    give(results, 3)
    table = grade("marks", results)
    give(results, 0)
    assert "has been changed since" in take(results, table, comment="Good", **ref)
    assert marks(results) == [0]


@BY_HAND
@pytest.mark.parametrize("before", [None, 3])
def test_two_tables_that_name_no_marker_disagree(results, ref, before):
    if before:
        give(results, before)
    table = grade("marks", results)
    take(results, table, score="1", **ref)
    assert "Disagreements between markers: 1" in take(results, table, score="2", **ref)
    assert marks(results) == [1, 2]


@BY_HAND
def test_a_named_marker_corrects_their_own_table(results, ref):
    table = grade("marks", results)
    for score in "12":
        take(results, table, "--marker", "Bo", score=score, **ref)
    assert marks(results) == [2]


def test_fresh_tables_can_go_back_to_an_earlier_score(results):
    for score in (3, 0, 3):
        assert "table: 1." in take(results, grade("marks", results), score=str(score))
        assert marks(results) == [score]


@BY_HAND
def test_an_answer_that_a_spreadsheet_made_a_number_is_the_same_answer(results, ref):
    take(results, grade("marks", results), answer="110", score="2", **ref)
    assert marks(results) == [2]


def test_a_row_for_an_answer_that_changed_is_left_out(results):
    table = grade("marks", results)
    sit(results.parent / "exam.yaml", results.parent / "in/ada.yaml", "Ada", "1000004", why="110")
    batch(results.parent, "in")
    assert "now another one" in take(results, table, score="2") and not marks(results)


def test_the_import_says_that_a_partner_gets_the_mark_too(results):
    folder = results.parent
    sit(folder / "exam.yaml", folder / "in/ada.yaml", "Ada, Bo", "1000004, 1000005")
    batch(folder, "in")
    assert "Ada & Bo handed in together" in take(results, grade("marks", results), score="2")


def test_a_table_of_another_assignment_or_with_a_damaged_ref_is_refused(results):
    folder = results.parent
    sit(Exam(seed="resit").write(folder / "resit.yaml"), folder / "resit/a.yaml", "Ada", "1000004")
    batch(folder, "resit", "--assignment", "resit.yaml")
    take(folder / "resit-results", grade("marks", folder / "resit-results"), score="2")
    assert "for another assignment" in refused("marks", results, "--import", folder / "marks.csv")
    (folder / "marks.csv").write_text(f"id,item,score,ref\n1000004,{WHY},2,ref_1\n")
    assert "under ref was changed" in refused("marks", results, "--import", folder / "marks.csv")
    assert not marks(results)
