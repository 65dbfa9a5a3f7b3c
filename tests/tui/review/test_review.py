import pytest

from grader.batch.grading.teacher_marks import MarksFile
from tests.classes import answers, batch, open_review, write_class
from tui.review.app import ReviewApp
from grader.review.answer import Judgement

KEY = "1.2c.explanation"
WRITTEN = {"Alda": "Rows are  shared.", "Bram": "rows are shared", "Cora": "[/b] no", "Dirk": "Hm"}


@pytest.fixture
def results(tmp_path):
    files = {
        f"{name}.yaml": answers(name, f"77{n}", n, changed={KEY: text, "1.1.percent": "50"})
        for n, (name, text) in enumerate(WRITTEN.items())
    }
    write_class(tmp_path / "in", files)
    batch(tmp_path, "in")
    return tmp_path / "in-results"


def saved(results):
    marks = MarksFile(results / "marks.yaml").marks
    return {mark.name: (mark.score, mark.comment) for mark in marks}


async def test_explanations_are_marked_without_names_in_groups_and_saved_at_once(drive, results):
    async with drive(ReviewApp(open_review(results))) as user:
        await user.press("enter")
        assert "Answer of 2 students" in user.text and "The disjunction has no rows" in user.prose
        first = user.text
        await user.press("o")
        assert "Network 2 of 2" in user.text and user.text.count("\n") == first.count("\n")
        assert not any(secret in user.text + first for secret in [*WRITTEN, "770", "771"])
        await user.press("9")
        assert "at most" in user.prose and not saved(results)
        await user.press("2")
        assert saved(results) == {"Alda": (2, ""), "Bram": (2, "")}
        await user.press(".", "5", "enter")
        assert saved(results) == {"Alda": (2.5, ""), "Bram": (2.5, "")}
        await user.press("c", *"0,5 Why?", "enter")
        await user.press("enter")
        assert saved(results)["Cora"] == saved(results)["Dirk"] == (0.5, "Why?")
        await user.press("u", "escape")
        assert "3 of 4 marked" in user.text


async def test_an_override_needs_a_reason_and_counts_in_the_next_batch(drive, results, tmp_path):
    async with drive(ReviewApp(open_review(results))) as user:
        await user.press("end", "enter")
        await user.press(*"cor", "enter")
        await user.press("down", "down", "enter")
        await user.press("2", "enter")
        assert "Add a reason" in user.prose and not saved(results)
        await user.press(*" Fair", "enter")
    percents = {one["name"]: one["items"][2] for one in batch(tmp_path, "in")}
    assert [percents[name]["score"] for name in WRITTEN] == [0, 0, 2, 0]
    assert "Fair" in percents["Cora"]["message"]


async def test_a_changed_answer_is_shown_with_its_old_mark(drive, results, tmp_path):
    review = open_review(results)
    review.give(review.explanations[KEY], Judgement(2))
    write_class(tmp_path / "in", {"Dirk.yaml": answers("Dirk", "773", changed={KEY: "Better"})})
    batch(tmp_path, "in")
    async with drive(ReviewApp(open_review(results))) as user:
        await user.press("enter")
        assert "Better" in user.text and "You gave 2 for: Hm" in user.prose


async def test_a_failed_save_is_said_and_does_not_move_on(drive, results):
    async with drive(ReviewApp(open_review(results))) as user:
        (results / "marks.yaml").mkdir()
        await user.press("enter")
        await user.press("1")
        assert "marks.yaml" in user.text and "1 of 3, 3 to do" in user.text


def test_two_reviewers_keep_each_others_marks(results):
    one, two = open_review(results), open_review(results)
    one.give(one.explanations[KEY][:1], Judgement(1))
    two.give(two.explanations[KEY][1:2], Judgement(2))
    assert saved(results) == {"Alda": (1, ""), "Bram": (2, "")}
