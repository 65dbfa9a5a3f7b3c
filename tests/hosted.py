"""A server's folder without the server: its students' apps, and the teacher's commands."""

from contextlib import chdir
from functools import partial

import pytest
from typer.testing import CliRunner

from grader.answers import synthetic
from grader.assignment.kept import KeptAssignment
from grader.common.messages import Refusal
from grader.publish.released import released_to
from grader.submissions.pairs import Pairing, offers_pairs
from grader.submissions.server_folder import ClassFolder
from tests.classes import batch
from tui.cli import app
from tui.server import handing_in
from tui.settings import Hosting

NAMES = {"01": "Ada Aarts", "02": "Bo Berg", "03": "Cem Can", "04": "Dee Dam"}
SMELLS = """\
format: 1
name: smells
title: {en: Smells, de: Gerüche}
sections:
  rose:
    title: Roses
    given: {smell: 1 1 0, word: 0 1}
    questions:
      weights: {kind: matrix, learn: [[smell, word]], points: 2, ask: "Which weights?"}
      back: {kind: recall, cue: smell, through: weights, points: 1, ask: "What comes back?"}
      why: {kind: explanation, about: weights, points: 1, ask: "Why?"}
"""
RIGHT = {"rose.weights": "01\n01\n00", "rose.back": "01"}
WRONG_RECALL = RIGHT | {"rose.back": "11"}
EXPLAINED = RIGHT | {"rose.why": "Both active rows were learned."}


class Hosted:
    def __init__(self, folder, policy="{group_size: 2}", source=SMELLS, names=NAMES):
        self.folder, self.data, self.results = folder, folder / "class", folder / "class-results"
        (self.data / "students").mkdir(parents=True)
        (folder / "course.yaml").write_text(f"{source}policy: {policy}\n", "utf-8")
        kept = KeptAssignment.of(folder / "course.yaml", self.data)
        kept.write(self.data)
        self.served, self.assignment = ClassFolder(self.data, names, kept), kept.assignment
        self.served.save()
        self.student = self.served.student

    def file(self, id, texts):
        identity = {"name": self.student(id).name, "id": id}
        return synthetic.answer_file(self.assignment, identity | texts).encode()

    def save(self, id, texts):
        self.student(id).folder.mkdir(exist_ok=True)
        self.student(id).answers.write_bytes(self.file(id, texts))

    def hand_in(self, id, texts):
        self.save(id, texts)
        return handing_in.hand_in_saved(self.student(id), self.assignment).text("en")

    def pairing(self, id):
        return Pairing(self.student(id), self.assignment)

    def pair(self, one, other):
        self.pairing(one).name(other)
        self.pairing(other).name(one)

    def settings(self, id):
        student, assignment = self.student(id), self.assignment
        hosting = Hosting(
            id,
            student.name,
            partial(handing_in.hand_in_saved, student, assignment),
            16,
            standing_receipt=partial(handing_in.standing_receipt, student, assignment),
            pairing=self.pairing(id) if offers_pairs(assignment) else None,
            released=partial(released_to, student),
        )
        return {"answers": student.answers, "assignment": assignment.path, "hosting": hosting}

    def batch(self, *options):
        """By id, the record that counts."""
        records = batch(self.folder, "class", *options)
        return {one["id"]: one for one in records if one["status"] != "superseded"}

    def release(self, results="class-results"):
        with chdir(self.folder):
            command = ["serve", "release", "class", str(results), "--lang", "en"]
            done = CliRunner().invoke(app, command, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout


def refused(action, *arguments):
    with pytest.raises(Refusal) as refusal:
        action(*arguments)
    return refusal.value.message.text("en")
