"""The answer file as the app's store."""

import json
from random import Random

import pytest
import yaml

from grader.answers import synthetic
from grader.answers.answer_file import AnswerFile
from grader.answers.template import tidy_answer
from grader.common import storage
from grader.common.messages import Refusal
from tests import oracle
from tests.marked import BUILT_IN, CLEAN, RIGHT, items, mark
from tests.mutations import mutate


@pytest.fixture
def path(tmp_path):
    return tmp_path / "answers.yaml"


def store(path, text=None):
    if text is not None:
        path.write_bytes(text.encode() if isinstance(text, str) else text)
    return AnswerFile(path, BUILT_IN, "en")


def test_answers_saved_one_by_one_earn_every_point_and_are_plain_yaml(path):
    answers = store(path)
    assert not path.exists()
    for key, text in (synthetic.answers(BUILT_IN, Random(3)) | {"id": "0123"}).items():
        answers.save({key: text})
    record = mark(path.read_bytes())
    assert (record.score, record.id, record.notices) == (record.max_score, "0123", ())
    assert yaml.safe_load(path.read_bytes())["id"] == "0123"


def test_an_edit_changes_only_its_own_lines(path):
    text = f"# mine\n{CLEAN}email: x@y\n".replace("\n", "\r\n")
    store(path, text).save({"1.1.recall": "0 0 0 1"})
    assert path.read_bytes().decode() == text.replace("recall: 1 0 0 1", "recall: 0 0 0 1")


@pytest.mark.parametrize(
    "old", ["percent: all of them", "percent: 50  # unsure", "percent: 50 (half)"]
)
def test_what_the_app_cannot_read_or_did_not_write_survives_an_edit(path, old):
    store(path, CLEAN.replace("percent: 100", old)).save({"1.1.percent": "100"})
    assert old in path.read_text()
    assert items(path.read_bytes())["1.1.percent"].status == "correct"


def test_half_typed_answers_leave_nothing_behind(path):
    answers = store(path, CLEAN)
    for text in ("-", "-1", "", "1.", "1.2.", "1.2.3", "", "100"):
        answers.save({"1.1.percent": text})
    assert path.read_text() == CLEAN


@pytest.mark.parametrize("old", ["# I think: 50\n  percent: 100", "percent: 100\n  # 50"])
def test_clearing_an_answer_beside_a_comment_keeps_the_layout(path, old):
    text = CLEAN.replace("percent: 100", old)
    answers = store(path, text)
    for typed in ("", "100") * 5:
        answers.save({"1.1.percent": typed})
        status = items(path.read_bytes())["1.1.percent"].status
        assert status == ("correct" if typed else "missing")
    assert path.read_text().split() == text.split()
    assert path.read_text().count("\n") <= text.count("\n") + 2


def test_a_file_with_no_line_for_each_answer_opens_whole_and_is_kept(path):
    text = json.dumps(oracle.nested(RIGHT) | {"note": "keep me"})
    store(path, text).save({"name": "Ada"})
    assert (mark(path.read_bytes()).score, mark(path.read_bytes()).name) == (40, "Ada")
    assert text in path.read_text()


@pytest.mark.parametrize("data", [b"%PDF-1.7", b"my diary"])
def test_an_unreadable_file_is_never_written(path, data):
    answers = store(path, data)
    with pytest.raises(Refusal):
        answers.save({"name": "Ada"})
    assert (path.read_bytes(), answers.text("name")) == (data, "Ada")


def test_a_change_on_disk_is_kept(path):
    answers = store(path, CLEAN)
    path.write_text(CLEAN.replace("percent: 100", "percent: 75"))
    answers.save({"name": "Ada"})
    assert (answers.text("1.1.percent"), store(path).text("name")) == ("75", "Ada")
    path.write_text(path.read_text().replace("percent: 75", "percent: 25"))
    with pytest.raises(Refusal) as refused:
        answers.save({"1.1.percent": "100"})
    assert "1.1.percent" in refused.value.message.text("en")
    assert answers.text("1.1.percent") == store(path).text("1.1.percent") == "25"


def test_a_failed_save_is_said_and_made_up_for_by_the_next(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    answers = store(path, CLEAN)
    with monkeypatch.context() as disk, pytest.raises(Refusal) as refused:
        disk.setattr(storage.os, "fsync", full)
        answers.save({"name": "Ada"})
    assert "No space left" in refused.value.message.text("en")
    assert (path.read_text(), list(path.parent.iterdir())) == (CLEAN, [path])
    answers.save({"id": "7"})
    assert (store(path).text("name"), store(path).text("id")) == ("Ada", "7")


def test_any_text_reads_back_from_any_file_and_no_other_answer_changes(path):
    rng = Random(2)
    pieces = [
        "a",
        "é",
        " ",
        "\n",
        ": ",
        " #",
        "|",
        "- ",
        '"',
        "'",
        "\t",
        "\x1b",
        "null",
        "~",
        "\u00a0",
        "1.3:",
        "```",
        "possible: no",
    ]
    keys = ["name", "id", *BUILT_IN.questions]
    for _ in range(250):
        answers = store(path, mutate(CLEAN.encode(), rng))
        if not answers.problem:
            before = {key: answers.text(key) for key in keys}
            key = rng.choice(["name", "1.3.explanation", "1.2c.explanation", "1.1.percent"])
            text = "".join(rng.choices(pieces, k=rng.randint(0, 6)))
            answers.save({key: text})
            again = store(path)
            assert {k: again.text(k) for k in keys} == before | {key: tidy_answer(text)}


def test_an_answer_swallowed_by_an_explanation_survives_its_edit(path):
    text = CLEAN.replace("  possible: no", "  explanation: |\n    So.\n    possible: no")
    store(path, text).save({"1.3.explanation": "New."})
    assert "possible: no" in path.read_text()


@pytest.mark.parametrize("indent", ["    ", "\t", ""])
def test_a_new_answer_takes_the_files_own_indentation(path, indent):
    store(path, f"# mine\n1.1:\n{indent}recall: 1001\n").save({"1.1.matrix": "1001\n0000"})
    assert path.read_text().startswith("# mine\n1.1:\n")
    assert items(path.read_bytes())["1.1.recall"].status == "correct"


def test_a_file_with_only_a_name_can_be_worked_in(path):
    store(path, "name: Ada\n").save({"1.1.percent": "100"})
    assert (mark(path.read_bytes()).name, mark(path.read_bytes()).score) == ("Ada", 2)
