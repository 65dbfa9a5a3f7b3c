"""What an excusal and an override do to the gradebook, the report and the feedback."""

import zipfile
from html import unescape

import pytest

from grader.handmark.review import PointsGiven
from tests.classes import PROSE, answers, batch, open_review, run_batch, write_class

GRADEBOOKS = {
    "Canvas": (
        "Student,ID,SIS User ID,Section,Willshaw (1)\nPoints Possible,,,,20.00\n"
        "Test10,10,9010,A,\nTest2,2,9002,A,\nTest3,3,9003,A,\n"
    ),
    "Brightspace": (
        "OrgDefinedId,Last Name,First Name,Willshaw Points Grade <Numeric MaxPoints:20>,"
        "End-of-Line Indicator\n#9010,Test10,,,#\n#9002,Test2,,,#\n#9003,Test3,,,#\n"
    ),
}


def graded_class(folder, system="Canvas"):
    """Test10 has one answer wrong, Test2 has none, and Test3 handed in nothing."""
    wrong = answers("Test10", "9010", blank=PROSE, changed={"1.1.percent": "50"})
    names = ["test10_10_1_answers", "test2_2_2_answers"] if system == "Canvas" else "ab"
    works = zip(names, [wrong, answers("Test2", "9002", blank=PROSE)], strict=True)
    write_class(folder, {f"in/{name}.yaml": data for name, data in works})
    (folder / "r.csv").write_text(GRADEBOOKS[system])
    batch(folder, "in", "--roster", "r.csv")
    return open_review(folder / "in-results")


@pytest.mark.parametrize(
    ("system", "uploaded", "said", "heading"),
    [
        (
            "Canvas",
            ["Test10,10,9010,A,EX", "Test2,2,9002,A,17.33", "Test3,3,9003,A,EX"],
            "with EX in the gradebook",
            "They have EX",
        ),
        (
            "Brightspace",
            ["#9002,17.33,#"],
            "since the upload does not",
            "Students to excuse in your LMS",
        ),
    ],
)
def test_an_excusal_reaches_the_lms_or_the_teacher(tmp_path, system, uploaded, said, heading):
    review = graded_class(tmp_path, system)
    assert [one.id for one in review.students] == ["9002", "9003", "9010"]
    for student in review.students[1:]:
        review.set_note(student, "excused", "Ill")
    printed = run_batch(tmp_path, "in", "--roster", "r.csv").stdout
    filled = (review.folder / "gradebook.csv").read_text()
    assert filled.splitlines()[1:] == uploaded  # 52 of 60 points, out of 20
    named = printed.partition(said)[2].partition("\n")[0]
    assert "Test3" in named and "Test10" in named and "Test2" not in named
    assert ": 1. Each is scaled to that column's maximum of 20" in printed
    report = (review.folder / "report.html").read_text("utf-8")
    card = report.partition(heading)[2].partition("</ul>")[0]
    assert "Test3" in card and "Test10" in card
    assert "</span>100%" in report and "</span>50%" not in report  # Test10's mistake is not counted
    [page] = [path.read_text("utf-8") for path in review.folder.glob("feedback/test10*")]
    assert "Excused from" in page and "So far" not in page


@pytest.mark.parametrize(("score", "is_explained"), [(1, True), (2, False)])
def test_an_override_keeps_the_diagnosis_while_points_are_lost(tmp_path, score, is_explained):
    review = graded_class(tmp_path)
    [answer] = [one for one in review.answers(review.students[-1]) if one.mark.status == "wrong"]
    review.give([answer], PointsGiven(score, "Method was right."))
    batch(tmp_path, "in", "--roster", "r.csv")
    with zipfile.ZipFile(review.folder / "feedback.zip") as pages:
        text = pages.read("test10_10_1_feedback.txt").decode()
    page = unescape((review.folder / "feedback/test10-9010.html").read_text("utf-8"))
    for feedback in (" ".join(text.split()), page):
        assert "Method was right." in feedback
        assert (answer.mark.message.text("en") in feedback) == is_explained
