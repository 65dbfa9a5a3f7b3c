"""An answer that cannot be read holds up the grade until a teacher has given its points."""

import pytest

from grader.handmark.review import PointsGiven
from tests.classes import PROSE, answers, batch, open_review, run_batch, write_class
from tui.review.app import ReviewApp


def hand_in(folder, **typed):
    files = {
        f"{name}.yaml": answers(name, name, blank=PROSE, changed={"1.1.percent": text})
        for name, text in typed.items()
    }
    write_class(folder / "in", files)
    return [record["grade"] for record in batch(folder, "in")]


async def test_the_grade_is_provisional_until_the_answer_is_settled(drive, tmp_path):
    typed = {"Alda": "[/b] the lot", "Bram": "no idea", "Cora": "hmm", "Dirk": "100"}
    assert hand_in(tmp_path, **typed) == [None, None, None, 86.7]
    results = tmp_path / "in-results"
    said = run_batch(tmp_path, "in").stdout
    assert "answers 3, files in doubt 0. Next: willshaw review in-results" in said
    for text in (said, (results / "report.html").read_text("utf-8")):
        assert "under Unreadable answers" in " ".join(text.split())

    async with drive(ReviewApp(open_review(results))) as user:
        assert "Unreadable answers (3)" in user.text
        await user.press("enter")
        assert "[/b] the lot" in user.text and "Right answer" in user.text
        await user.press("plus", "0", "enter", "1", "enter")
        assert "Every unreadable answer has its points" in user.prose
        await user.press("escape")
        assert "Everything is marked" in user.prose
    assert hand_in(tmp_path) == [86.7, 83.3, 85, 86.7]
    assert hand_in(tmp_path, Alda="something else") == [None, 83.3, 85, 86.7]


@pytest.mark.parametrize("comment", ["", "A is missing."])
def test_the_zeros_for_what_could_not_be_checked_end_when_the_cause_is_mended(tmp_path, comment):
    write_class(tmp_path, {"in/a.yaml": answers("Al", "1", blank=[*PROSE, "1.2.A"])})
    batch(tmp_path, "in")
    review = open_review(tmp_path / "in-results")
    review.give(review.unreadable_answers, PointsGiven(0, comment))
    assert batch(tmp_path, "in")[0]["grade"] == 60
    write_class(tmp_path, {"in/a.yaml": answers("Al", "1", blank=PROSE)})
    assert batch(tmp_path, "in")[0]["grade"] == 86.7
    assert not open_review(tmp_path / "in-results").changed()


def test_points_for_what_could_not_be_checked_are_not_taken_away_unseen(tmp_path):
    def grade(*blank):
        text = answers("Al", "1", blank=[*PROSE, *blank], changed={"1.2a.recall_A": "0 0 0"})
        write_class(tmp_path, {"in/a.yaml": text})
        return {item["key"]: item["score"] for item in batch(tmp_path, "in")[0]["items"]}

    assert grade()["1.2a.recall_A"] == 0
    grade("1.2.A")
    review = open_review(tmp_path / "in-results")
    [recall] = [it for it in review.unreadable_answers if it.mark.key == "1.2a.recall_A"]
    review.give([recall], PointsGiven(1))
    assert grade()["1.2a.recall_A"] == 1
