"""With `feedback: none`, nothing that a student sees depends on whether an answer is right."""

import json
from random import Random

import pytest

from assignments import BUILT_IN
from grader.answers import synthetic
from grader.answers.answer_file import AnswerFile
from grader.assignment.load import load_assignment
from grader.automark.marked_answers import grade
from grader.automark.student_view import for_student
from grader.gradescope.results import results
from grader.submissions.server_folder import StudentFolder
from tests.classes import batch, write_class
from tests.marked import run_grade
from tui.server.handing_in import hand_in


@pytest.fixture(scope="module")
def silent(tmp_path_factory):
    path = tmp_path_factory.mktemp("silent") / "assignment.yaml"
    path.write_text(BUILT_IN.read_text("utf-8") + "\nfeedback: none\n", "utf-8")
    return load_assignment(path)


def right(assignment, seed=0):
    return synthetic.answers(assignment, Random(seed), "7") | {"name": "Ada", "id": "7"}


def spoilt(assignment, answers, rng, share=1):
    """Other answers of the same form and on the same lines."""

    def spoil(text):
        if text == "100%":  # other digits could make it more than a percentage can be
            return f"{rng.randrange(100)}%"
        bits = "".join(rng.choice("01") if c in "01" else c for c in text)
        return {"yes": "no", "no": "yes"}.get(text, bits)

    worked = [key for key, it in assignment.questions.items() if not it.invented]
    chosen = [worked[0], *(key for key in worked[1:] if rng.random() < share)]
    return answers | {key: spoil(answers[key]) for key in chosen}


def file_of(assignment, answers):
    return synthetic.answer_file(assignment, answers).encode()


@pytest.mark.parametrize("seed", range(12))
def test_right_and_wrong_answers_look_the_same_whatever_else_is_blank_or_garbled(silent, seed):
    for assignment in silent, load_assignment(BUILT_IN.with_name("test.yaml")):
        rng, answers = Random(seed), right(assignment, seed)
        damage = {k: rng.choice(["", "what?"]) for k in rng.sample(list(assignment.questions), 4)}
        records = [
            grade(assignment, file_of(assignment, version | damage), "a.yaml")
            for version in (answers, spoilt(assignment, answers, rng, rng.choice([0.4, 1])))
        ]
        one, other = (for_student(assignment, record).as_json("en") for record in records)
        assert one == other
        assert records[0].as_json("en") != records[1].as_json("en")
        assert {item["status"] for item in one["items"]} <= {"answered", "missing", "unreadable"}


@pytest.mark.parametrize(
    ("changes", "key", "texts"),
    [
        ({"1.3.middle_A": ""}, "1.3.output_A", ["0 0", "0 1", "1 0", "1 1"]),
        ({}, "pm.pixel_redundancy", ["1,409%", "1,809%"]),
    ],
)
def test_marks_that_wait_for_the_teacher_do_not_show_as_unreadable(silent, changes, key, texts):
    files = [file_of(silent, right(silent) | changes | {key: text}) for text in texts]
    seen = [for_student(silent, grade(silent, data, "a")).as_json("en") for data in files]
    assert all(one == seen[0] for one in seen)


def test_submit_tells_only_what_can_be_read_and_batch_marks_as_ever(silent, tmp_path):
    def submit(answers, *options):
        (tmp_path / "a.yaml").write_bytes(file_of(silent, answers))
        done = run_grade("submit", "a.yaml", "--assignment", silent.path, *options, cwd=tmp_path)
        return done.returncode, done.stdout

    good, bad = right(silent), spoilt(silent, right(silent), Random(1))
    code, text = submit(good, "--show")
    assert (code, text) == submit(bad, "--show") and code == 0
    assert "55 of 55 questions" in text and "/" not in text
    code, text = submit(bad | {"1.1.percent": "lots"}, "--json")
    record = json.loads(text)
    assert (code, record["score"], record["max_score"]) == (1, None, None)
    assert {(i["score"], i["max_score"], i["diagnosis"]) for i in record["items"]} == {(None,) * 3}
    assert [i["key"] for i in record["items"] if i["status"] != "answered"] == ["1.1.percent"]
    write_class(tmp_path / "in", {"a.yaml": file_of(silent, good)})
    assert batch(tmp_path, "in", "--assignment", silent.path)[0]["score"] == 52


def test_the_app_gets_no_mark_network_or_worked_out_value(silent, tmp_path):
    file = AnswerFile(tmp_path / "a.yaml", silent, "en")
    file.save({"1.1.recall": "0 1 1 0", "1.2.A": "1 1 1 1"})
    file.keep_first_try("1.1.recall")
    file.keep_shown("1.1.recall")
    assert "first_tr" not in file.path.read_text("utf-8")
    assert set(file.work.values) == {"1.1.input", "1.1.output", "1.1.cue", "1.2.A"} | {
        key for key, question in silent.questions.items() if question.optional
    }
    assert file.work.scene("1.1.recall") is None and file.work.record.score is None
    for item in map(file.work.marks.get, ["1.1.recall", "1.2.A"]):
        assert (item.status, item.wrong, item.expected, item.focus) == ("answered", (), None, None)


def test_gradescope_and_the_server_say_the_same_of_right_and_wrong(silent, tmp_path):
    good = right(silent) | {"1.3.middle_A": "", "1.1.percent": "lots"}
    outcomes, receipts = [], []
    for at, answers in enumerate([good, spoilt(silent, good, Random(1))]):
        root, data = tmp_path / str(at), file_of(silent, answers)
        source = silent.path.read_bytes()
        write_class(root, {"source/assignment.yaml": source, "submission/a.yaml": data})
        outcomes.append(results(root, "en"))
        receipts.append(hand_in(StudentFolder("7", "Ada", root), silent, data)[0].values["blank"])
    assert outcomes[0]["output"] == outcomes[1]["output"] and "1.1.percent" in outcomes[0]["output"]
    assert outcomes[0]["score"] > outcomes[1]["score"]
    assert {test["visibility"] for one in outcomes for test in one["tests"]} == {"after_published"}
    assert receipts == [2, 2]
