"""Decisions about the whole class, and all that they touch."""

import json

import pytest

from grader.assignment.policy import Policy
from grader.common.messages import Refusal
from grader.handmark.adjusting import (
    DROPPED,
    GRANTED,
    option_lines,
    preview,
    read_accepted,
    read_pass_mark,
)
from grader.handmark.review import PointsGiven
from grader.journal.adjustments import PASS_MARK
from tests.classes import grade, open_review
from tests.quiz import CLASS, QUIZ, Quiz, sheet


def answer(review, id, key):
    [student] = [one for one in review.students if one.id == id]
    return next(one for one in review.answers(student) if one.mark.key == key)


def accept(review, letters="b"):
    review.adjust("one.pet", read_accepted(review, "one.pet", letters))


def told(review, subject, value):
    return " ".join(line.text("en") for line in preview(review, subject, value))


def test_each_decision_gives_the_grades_that_it_promised_and_can_be_withdrawn(tmp_path):
    quiz = Quiz(tmp_path)
    review = open_review(quiz.results)
    review.adjust(PASS_MARK, read_pass_mark("50%"))
    for value, grades, passed in [
        (DROPPED, [87.5, 37.5, 37.5, 50], 2),
        (GRANTED, [90, 50, 50, 60], 4),
        (read_accepted(review, "one.pet", "B"), [90, 50, 50, 40], 3),
        (None, [90, 30, 50, 40], 2),
    ]:
        assert f"Afterwards: {passed} of 4 pass" in told(review, "one.pet", value)
        review.adjust("one.pet", value)
        records = quiz.records()
        assert [one["grade"] for one in records] == grades
        assert sum(one["passed"] for one in records) == passed
    assert "would then fail: 1." in told(review, "one.pet", DROPPED)


@pytest.mark.parametrize(("value", "after"), [(DROPPED, 57.1), (GRANTED, 70)])
def test_hand_marks_and_unreadable_answers_rest_until_it_is_withdrawn(tmp_path, value, after):
    files = {"in/1.yaml": sheet(1, "c", "four or so", 8), "in/2.yaml": sheet(2, "c", 0, 8)}
    quiz = Quiz(tmp_path, files)
    review = open_review(quiz.results)
    review.give([answer(review, "2", "one.legs")], PointsGiven(1, "Nearly"))
    review.adjust("one.legs", value)
    assert quiz.grades() == [after, after] and not review.unreadable_answers
    review.adjust("one.legs", None)
    assert quiz.grades() == [None, 50] and review.unreadable_answers


def test_a_dropped_explanation_needs_no_marker_and_no_agreement(tmp_path):
    quiz = Quiz(tmp_path, {"in/1.yaml": sheet(1, "a", 4, 8, "Because.")})
    ann, bo = open_review(quiz.results), open_review(quiz.results, "Bo")
    ann.give(ann.explanations["two.why"], PointsGiven(1))
    bo.give(bo.explanations["two.why"], PointsGiven(0))
    ann.refresh()
    ann.adjust("two.why", DROPPED)
    assert quiz.grades() == [100] and not ann.disagreements()
    assert "two.why" not in grade("marks", quiz.results)


def test_an_accepted_option_reopens_the_hand_marks_that_it_bears_on(tmp_path):
    pets = {1: "b", 2: "b I think", 3: "c", 4: "dog"}
    quiz = Quiz(tmp_path, {f"in/{id}.yaml": sheet(id, pet) for id, pet in pets.items()})
    review = open_review(quiz.results)
    for id, score in ("1", 1), ("2", 0), ("3", 1), ("4", 2):
        review.give([answer(review, id, "one.pet")], PointsGiven(score, "Seen"))
    accept(review)
    assert quiz.grades() == [None, None, 10, 20] and len(review.changed()) == 2
    assert "An adjustment has changed" in quiz.records()[0]["flags"][0]
    review.give([answer(review, "1", "one.pet")], PointsGiven(0, "Copied"))
    review.give([answer(review, "2", "one.pet")], PointsGiven(2))
    assert quiz.grades() == [0, 20, 10, 20]
    review.adjust("one.pet", None)
    assert quiz.grades() == [10, 0, 10, 20]


def test_a_grade_for_the_whole_must_be_given_again(tmp_path):
    roster = {"r.csv": b"id,name\n1,Student 1\n9,On Paper\n", "in/1.yaml": CLASS["in/1.yaml"]}
    quiz = Quiz(tmp_path, roster, options=("--roster", "r.csv"))
    review = open_review(quiz.results)
    review.give([answer(review, "9", "total")], PointsGiven(6, "On paper"))
    assert "graded again: 1." in told(review, "one.pet", DROPPED)
    review.adjust("one.pet", DROPPED)
    assert quiz.grades() == [None, 87.5] and review.changed()
    review.give([answer(review, "9", "total")], PointsGiven(6, "On paper"))
    assert quiz.grades() == [75, 87.5]
    review.adjust("one.pet", None)
    assert quiz.grades() == [60, 90]


def test_a_weighted_section_can_go_but_not_the_last_points(tmp_path):
    quiz = Quiz(tmp_path, policy="{weights: {one: 3}}")
    ann, bo = open_review(quiz.results), open_review(quiz.results, "Bo")
    ann.adjust("one.pet", DROPPED)
    assert quiz.grades()[1] == 64.3  # 9 of 14
    ann.adjust("one.legs", DROPPED)
    assert quiz.grades() == [80, 0, 0, 80]
    ann.adjust("two.why", DROPPED)
    with pytest.raises(Refusal, match="last_question"):
        preview(ann, "two.bits", DROPPED)
    bo.adjust("two.bits", DROPPED)  # who has seen none of that
    assert quiz.grades() == [None] * 4 and "every question" in quiz.text("report.html")


def test_lateness_is_judged_on_the_points_that_are_left(tmp_path):
    files = {
        "in/1-5 - Student 1 - Oct 9, 2025 930 PM/a.yaml": sheet(1, "a", 4, 0),
        "in/1-5 - Student 1 - Oct 10, 2025 930 PM/a.yaml": sheet(1, "a", 4, 8),
    }
    quiz = Quiz(tmp_path, files, "{deadline: 2025-10-09, zone: UTC, late_penalty: 10%}")
    assert quiz.grades()[0] == 80
    review = open_review(quiz.results)
    review.adjust("one.pet", DROPPED)
    assert quiz.grades()[0] == 77.5
    review.adjust("two.bits", GRANTED)  # so handing in again gained nothing, and costs a tenth
    assert quiz.grades()[0] is None and review.students[0].disputed


def test_partners_share_it_and_count_each_in_the_preview(tmp_path):
    pair = sheet("0123456, 0234567", "b", 4).replace(b"Student 0123456, 0234567", b"Al, Bo")
    quiz = Quiz(tmp_path, {"in/a.yaml": pair}, "{group_size: 2, scale: dutch}")
    review = open_review(quiz.results)
    assert "Afterwards: 2 of 2 pass" in told(review, "one.pet", GRANTED)
    accept(review)
    assert quiz.grades() == [5.5, 5.5]


@pytest.mark.parametrize(("most", "first"), [(10, "8.6"), (20, "17.5")])
def test_the_gradebook_keeps_its_maximum_and_everything_says_what_was_decided(
    tmp_path, most, first
):
    export = f"OrgDefinedId,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:{most}>,End-of-Line Indicator\n"  # noqa: E501
    files = CLASS | {"r.csv": f"{export}#1,1,Student,,#\n".encode()}
    quiz = Quiz(tmp_path, files, "{scale: dutch}", ("--roster", "r.csv"))
    review = open_review(quiz.results)
    review.adjust("one.pet", DROPPED)
    review.adjust(PASS_MARK, read_pass_mark("60"))
    summary = grade("marks", quiz.results, "--merge", quiz.results)
    assert first in quiz.rows("gradebook.csv")[0].values()
    assert ("Set the pass mark in your LMS" in summary) == (most == 20)
    assert "grade 9.1 → 8.6" in summary and "grade 9.1 → 8.6" in quiz.text("report.html")
    assert "Ann, 20" in quiz.text("report.html")
    row, page = quiz.rows("grades.csv")[0], quiz.text("feedback/student-1-1.html")
    assert (row["total"], row["passed"]) == ("8", "yes") and "You have passed." in page
    for text in summary, page, row["adjustments"]:
        assert "one.pet: This question is dropped" in text and "60% of the points" in text


def test_markers_who_disagree_make_no_grade_final_and_copies_carry_it(tmp_path):
    quiz = Quiz(tmp_path)
    grade("copy", quiz.results, tmp_path / "copy")
    ann, bo = open_review(quiz.results), open_review(tmp_path / "copy", "Bo")
    ann.adjust("one.pet", DROPPED)
    bo.adjust("one.pet", GRANTED)
    for review in ann, bo:
        review.adjust(PASS_MARK, read_pass_mark("55"))
    assert "markers disagree" in grade("marks", quiz.results, "--merge", tmp_path / "copy")
    assert quiz.grades() == [None] * 4
    ann.refresh()
    [sides] = ann.disagreements().values()
    ann.settle(next(side for side in sides if side.marker == "Bo"))
    assert quiz.grades() == [90, 50, 50, 60]
    for name, *option in ["whole"], ["blind", "--without-names"]:
        grade("copy", quiz.results, tmp_path / name, *option)
        policy = open_review(tmp_path / name).batch.policy
        assert (policy.adjustments["one.pet"].rule, policy.pass_mark) == ("granted", 55)


def test_a_changed_assignment_keeps_them_unless_an_accepted_option_is_another(tmp_path):
    quiz = Quiz(tmp_path)
    accept(review := open_review(quiz.results))
    review.adjust("two.why", DROPPED)
    (tmp_path / "quiz.yaml").write_text(QUIZ.replace("points: 2", "points: 3"))
    assert quiz.grades() == [100, 60, 60, 40]
    (tmp_path / "quiz.yaml").write_text(QUIZ.replace("dog", "horse"))
    assert quiz.grades() == [None] * 4 and "has changed in the" in quiz.text("report.html")
    accept(open_review(quiz.results))
    assert quiz.grades() == [100, 55.6, 55.6, 44.4]


def test_no_letter_is_accepted_where_students_have_their_own_problems(tmp_path):
    drawn = "    skill: recall\n    given: {x: {kind: pattern, size: 6, ones: 3}}\n"
    quiz = Quiz(tmp_path, source=QUIZ.replace("    skill: recall\n", drawn))
    review = open_review(quiz.results)
    assert not option_lines(review, "one.pet")
    with pytest.raises(Refusal):
        accept(review)


def test_only_an_adjustment_is_written_in_the_format_that_older_releases_refuse(tmp_path):
    review = open_review(Quiz(tmp_path).results)
    review.give([answer(review, "1", "one.pet")], PointsGiven(1, "Half"))
    review.adjust("two.why", DROPPED)
    [file] = (review.folder / "marks").iterdir()
    assert [json.loads(line)["format"] for line in file.read_text().splitlines()] == [2, 3]


@pytest.mark.parametrize("text", ["", "0.6", "100", "55.55", "half", "-5"])
def test_what_is_no_pass_mark_is_refused(text):
    with pytest.raises(Refusal):
        read_pass_mark(text)


@pytest.mark.parametrize(
    ("scale", "grades"),
    [
        ("dutch", [1, 3.3, 5.4, 5.5, 7.8, 10]),
        ("german", [5, 5, 5, 4, 2.3, 1]),
        ("percent", [0, 30, 59.9, 60, 80, 100]),
    ],
)
def test_the_scale_turns_on_the_pass_mark(scale, grades):
    policy = Policy(scale=scale, pass_mark=60)
    assert [policy.grade(share) for share in (0, 0.3, 0.5999, 0.6, 0.8, 1)] == grades
    for tenths in range(10, 1000, 7):
        policy = Policy(scale=scale, pass_mark=tenths / 10)
        around = [policy.grade(tenths / 1000 + step) for step in (-1e-6, 0, 1e-6)]
        assert list(map(policy.passes, around)) == [False, True, True]
