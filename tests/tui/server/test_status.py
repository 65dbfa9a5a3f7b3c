"""The teacher's view of a class at work."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from grader.common.messages import Refusal
from grader.submissions.server_folder import ClassFolder
from tui.cli import app

WORK = {
    "1": "1.1:\n  percent: 50\n",
    "2": "1.1:\n  percent: 50\npm:\n  entropy: 4.34\n",
    "3": "1.1:\n  percent: 100\n",
    "4": "%PDF-",
}


@pytest.fixture
def folder(tmp_path):
    names = {"1": "Ada", "2": "[/b]\x1b[2J", "3": "Cy " * 30, "4": "Di", "5": "Ed"}
    folder = ClassFolder(tmp_path, names)
    folder.save()
    for id, text in WORK.items():
        folder.student(id).folder.mkdir(parents=True)
        folder.student(id).answers.write_text(text)
    folder.student("1").hand_in(WORK["1"].encode())
    folder.student("3").hand_in(b"older")
    return str(tmp_path)


def test_progress_and_mistakes_come_from_the_saved_work(folder):
    status = json.loads(CliRunner().invoke(app, ["serve", "status", folder, "--json"]).output)
    rows = [(s["answered"], bool(s["handed_in"]), s["changed_since"]) for s in status["students"]]
    assert rows[:3] == [(1, True, False), (2, False, False), (1, True, True)]
    assert [one["score"] for one in status["students"][3:]] == [None, None]
    first = {"diagnosis": "share-of-all-nodes", "students": 2, "keys": ["1.1.percent"]}
    assert status["mistakes"][0] == first


def test_the_table_fits_80_columns_and_names_stay_text(folder):
    arguments = ["serve", "status", folder, "--lang", "en"]
    output = CliRunner().invoke(app, arguments, env={"COLUMNS": "80"}).output
    assert "0 connected, 4 started, 2 handed in" in output
    assert "[/b]\\x1b[2J" in output and "\x1b" not in output
    assert "unreadable" in output and "Handed in" in output
    assert max(map(len, output.splitlines())) <= 80


def test_on_windows_serve_says_that_it_is_missing(monkeypatch, tmp_path):
    monkeypatch.setattr("tui.cli.serve.sys", type("sys", (), {"platform": "win32"}))
    result = CliRunner().invoke(app, ["serve", "--roster", "x", "--data", str(tmp_path / "d")])
    assert isinstance(result.exception, Refusal)
    assert "does not run on Windows" in result.exception.message.text("en")
    assert not Path(tmp_path / "d").exists()


def test_one_student_is_found_by_name_or_id_and_shown_with_first_tries(folder):
    def status(*options):
        return CliRunner().invoke(app, ["serve", "status", folder, *options], env={"COLUMNS": "80"})

    tries = '- {first_try_at: 1.1.percent, tried: "50", shown: yes}\n'
    Path(folder, "students/3/answers.yaml").write_text(f"{WORK['3']}  recall: 1 1 0 1\n{tries}")
    page = status("--student", "cy", "--lang", "en").output
    assert "1.1.recall  wrong" in page and "wrong: 50" in page and "asked to be shown" in page
    assert "and changed since" in " ".join(page.split()) and max(map(len, page.splitlines())) <= 80
    first = json.loads(status("--student", "003", "--json").output)["items"][2]["first_try"]
    assert (first["answer"], first["diagnosis"]) == ("50", "share-of-all-nodes")
    assert json.loads(status("--json").output)["mistakes"][0]["students"] == 3
    assert "shown on request: 1" in status("--lang", "en").output
    assert "\x1b" not in status("--student", "2").output and not status("--student", "4").exception
    assert isinstance(status("--student", "Zoe").exception, Refusal)


def test_an_unfinished_answer_is_not_counted(folder):
    work = '1.1:\n  recall: "1 0 ? ?"\n  percent: 50\n1.3:\n  explanation: "?"\n'
    ClassFolder(Path(folder), {"1": "Ada"}).student("1").answers.write_text(work)
    status = json.loads(CliRunner().invoke(app, ["serve", "status", folder, "--json"]).output)
    assert status["students"][0]["answered"] == 2
