"""Synthetic classes, and running `grade batch` on them."""

import io
import json
import zipfile
from contextlib import chdir
from functools import cache
from random import Random

import pytest
from typer.testing import CliRunner

from assignments import BUILT_IN
from grader.answers import synthetic
from grader.assignment.load import load_assignment
from grader.cli import app
from grader.common.messages import Refusal
from grader.handmark.review import PointsGiven, Review
from grader.submissions.snapshot import read_snapshot

built_in = cache(load_assignment)
PROSE = [key for key, question in built_in().questions.items() if question.form == "prose"]


def answers(name, id, seed=0, blank=(), changed=None):
    texts = synthetic.answers(built_in(), Random(seed)) | {"name": name, "id": id}
    texts |= dict.fromkeys(blank, "") | (changed or {})
    return synthetic.answer_file(built_in(), texts).encode()


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_class(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def assignment_with(policy, folder):
    path = folder / "course.yaml"
    path.write_text(f"{BUILT_IN.read_text('utf-8')}\npolicy: {policy}\n", "utf-8")
    return path


def run_batch(cwd, *arguments):
    with chdir(cwd):
        command = ["batch", "--lang", "en", *map(str, arguments)]
        return CliRunner().invoke(app, command, catch_exceptions=False)


def batch(cwd, *arguments):
    """The records."""
    result = run_batch(cwd, *arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def refusal(cwd, *arguments):
    """Why the batch was refused."""
    with pytest.raises(Refusal) as refused:
        run_batch(cwd, *arguments)
    return refused.value.message.text("en")


def open_review(results, marker="Ann"):
    return Review(read_snapshot(results), results, marker)


def mark_explanations(results, share=1, comment=""):
    review = open_review(results)
    for written in review.explanations.values():
        review.give(written, PointsGiven(share * written[0].mark.points, comment))


def grade(*arguments):
    command = [*map(str, arguments), "--lang", "en"]
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def refused(*arguments):
    with pytest.raises(Refusal) as refusal:
        grade(*arguments)
    return refusal.value.message.text("en")
