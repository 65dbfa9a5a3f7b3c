"""Markers' files as they were first written, given on top of the results of format 1."""

import shutil
from pathlib import Path

from tests.classes import open_review

HERE = Path(__file__).parent


def test_every_decision_is_there(tmp_path):
    results = shutil.copytree(HERE / "format-1/results", tmp_path / "results")
    shutil.copytree(HERE / "format-2/marks", results / "marks")
    review = open_review(results)
    [answer] = review.explanations["1.2c.explanation"]
    [mark] = review.hand_marks(answer)
    assert (mark.decision.marker, mark.score, mark.comment) == ("Ann", 1.5, "Better")
    assert [item.points for item in mark.ticks] == [1, 1, -0.5]
    [rivals] = review.disagreements().values()
    assert {(one.marker, one.value["score"]) for one in rivals} == {("Ann", 1), ("Bo", 3)}
    assert review.grade(review.by_key["Canvas 12"]).standing == "excused"


def test_rulings_on_files_and_the_marks_of_a_copy_without_names_are_there(tmp_path):
    results = shutil.copytree(HERE / "format-1/results", tmp_path / "results")
    shutil.copytree(HERE / "format-2/files-and-copies", results / "marks")
    review = open_review(results)
    [answer] = [one for one in review.explanations["1.3.explanation"] if one.submission.id == "007"]
    [mark] = review.hand_marks(answer)
    assert (mark.decision.marker, mark.score, mark.comment) == ("Cem", 0.5, "On the laptop")
    upload = answer.submission.upload
    assert (upload.owner, upload.chosen, upload.agreed) == ("007", True, True)
