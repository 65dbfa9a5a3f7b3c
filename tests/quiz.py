"""A small test whose every mark can be worked out by hand, and classes that take it."""

import csv

from tests.classes import batch, write_class

QUIZ = """\
format: 1
name: quiz
title: Quiz
feedback: none
sections:
  one:
    title: One
    skill: recall
    questions:
      pet: {kind: choice, options: [cat, dog, fish], right: a, points: 2, ask: Which pet}
      legs: {kind: number, right: 4, points: 3, ask: How many legs}
  two:
    title: Two
    skill: codes
    questions:
      bits: {kind: number, right: 8, points: 4, ask: How many bits}
      why: {kind: explanation, points: 1, ask: Why}
"""


def sheet(id, pet="", legs="", bits="", why=""):
    return (
        f"name: Student {id}\nid: {id}\none:\n  pet: {pet}\n  legs: {legs}\n"
        f"two:\n  bits: {bits}\n  why: {why}\n"
    ).encode()


CLASS = {
    "in/1.yaml": sheet(1, "a", 4, 8),  # 9 of 10
    "in/2.yaml": sheet(2, "b", 4, 0),  # 3
    "in/3.yaml": sheet(3, "a", 4, 0),  # 5
    "in/4.yaml": sheet(4, "c", 0, 8),  # 4
}


class Quiz:
    def __init__(self, folder, files=CLASS, policy="{}", options=(), source=QUIZ):
        self.folder, self.results, self.options = folder, folder / "in-results", options
        write_class(folder, {**files, "quiz.yaml": f"{source}policy: {policy}\n".encode()})
        self.records()

    def records(self):
        return batch(self.folder, "in", "--assignment", "quiz.yaml", *self.options)

    def grades(self):
        return [record["grade"] for record in self.records()]

    def text(self, name):
        return (self.results / name).read_text("utf-8-sig")

    def rows(self, name):
        return list(csv.DictReader(self.text(name).splitlines()))
