"""A server's folder with a pair, an open request and a release.

`pairs-and-release/` was written by the code of commit 449eb1d, and must never be changed.
"""

import shutil
from pathlib import Path

from grader.publish.released import read_result, released_to
from grader.submissions.pairs import Pairing
from grader.submissions.server_folder import read_class_folder
from tests.classes import batch

STORED = Path(__file__).parent / "pairs-and-release"


def test_the_pair_is_graded_as_one_and_the_request_is_still_open(tmp_path):
    served = read_class_folder(shutil.copytree(STORED, tmp_path / "class"))
    scores = {one["id"]: one["score"] for one in batch(tmp_path, "class")}
    assert scores == {"01": 2, "02": 2, "03": None, "04": None}
    [asking] = Pairing(served.student("04"), served.kept.assignment).invitations()
    assert asking.id == "03"


def test_the_result_opens_with_its_points_its_words_and_its_network():
    result = read_result(released_to(read_class_folder(STORED).student("02"))["smells"])
    assert result.headline.text("de") == "Gerüche: Note 62,5% (2,5 von 4 Punkten)"
    _, recall, explanation = result.feedback["en"].sections[0].answers
    assert (recall.earned, recall.wrong, recall.right) == ("0 / 1", ((0, 0),), ((0, 1),))
    assert explanation.remark == "Your teacher: Say which rows."
    assert result.work().scene("rose.back").recalls[0].sums == (0, 2)
    assert b"Bo Berg" in result.page
