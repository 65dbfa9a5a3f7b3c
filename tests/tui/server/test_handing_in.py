from pathlib import Path

from grader.answers.answer_file import AnswerFile
from grader.answers.template import template
from grader.assignment.load import load_assignment
from grader.submissions.server_folder import ClassFolder
from tui.server.handing_in import hand_in

TEST = load_assignment(Path("test-1"))


def test_a_hand_in_names_the_blank_and_the_unreadable_answers(tmp_path):
    texts = {"id": "7", "T5.percent": "3/9", "T6.pair": "a"}
    data = template(TEST, "en", texts).encode()
    lines = hand_in(ClassFolder(tmp_path, {"7": "Ada"}).student("7"), TEST, data)
    receipt, blank, unreadable = (line.text("en") for line in lines)
    assert "14 of 15" in receipt
    assert [key for key in TEST.questions if key not in blank] == ["T5.percent", "T6.pair"]
    assert unreadable.startswith("T5.percent cannot be read. `3/9` is not a percentage")


def test_only_a_file_of_ones_own_computer_speaks_of_grade_submit(tmp_path):
    for name, login in (("own.yaml", None), ("hosted.yaml", "7")):
        AnswerFile(tmp_path / name, TEST, "en", login).save({"id": "7", "T6.pair": "a"})
        words = (tmp_path / name).read_text("utf-8").replace("\n# ", " ")
        assert ("`grade submit`" in words, "`submit <" in words) == (not login, bool(login))


def test_a_new_file_prints_the_students_own_problems(tmp_path):
    identity = {"name": "Ada", "id": "7"}
    AnswerFile(tmp_path / "new.yaml", TEST, "en", "7").save(identity)
    assert (tmp_path / "new.yaml").read_text("utf-8") == template(TEST, "en", identity, hosted=True)
