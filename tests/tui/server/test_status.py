"""The teacher's view of a class at work."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from grader.hand_ins import ClassFolder
from grader.i18n import Refusal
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
    monkeypatch.setattr("tui.commands.serve.sys", type("sys", (), {"platform": "win32"}))
    result = CliRunner().invoke(app, ["serve", "--roster", "x", "--data", str(tmp_path / "d")])
    assert isinstance(result.exception, Refusal)
    assert "does not run on Windows" in result.exception.message.text("en")
    assert not Path(tmp_path / "d").exists()
