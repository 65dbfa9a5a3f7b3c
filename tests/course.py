"""One student's work on the built-in assignment, worked out by hand, and a teacher's own one."""

from grader.answers.synthetic import answer_file
from grader.assignment.load import load_assignment
from grader.automark.marked_answers import MarkedAnswers
from tests.classes import built_in

WILLSHAW = {
    "1.1.matrix": "1001\n0000\n1001\n1001\n0000",
    "1.1.recall": "1001",
    "1.1.percent": "100",
    "1.2.A": "11000",
    "1.2.B": "01100",
    "1.2.disjunction": "11100",
    "1.2.negation": "00011",
    "1.2.C": "10",
    "1.2.D": "01",
    "1.2a.matrix": "10\n10\n10\n00\n00",
    "1.2a.recall_A": "10",
    "1.2a.recall_B": "10",
    "1.2b.matrix": "11\n11\n11\n00\n00",
    "1.2b.recall_A": "11",
    "1.2b.recall_B": "11",
    "1.2c.matrix": "11\n11\n11\n01\n01",
    "1.2c.recall_A": "11",
    "1.2c.recall_B": "11",
    "1.2c.recall_disjunction": "11",
    "1.2c.recall_negation": "01",
    "1.2c.solves_xor": "no",
    "1.2c.explanation": "Shared rows",
    "1.3.C": "10",
    "1.3.D": "01",
    "1.3.middle_A": "100",
    "1.3.middle_B": "010",
    "1.3.middle_disjunction": "none",
    "1.3.middle_negation": "001",
    "1.3.matrix_1": "100\n110\n010\n001\n001",
    "1.3.matrix_2": "10\n10\n01",
    "1.3.output_A": "10",
    "1.3.output_B": "10",
    "1.3.output_disjunction": "00",
    "1.3.output_negation": "01",
    "1.3.solves_xor": "no",
    "1.3.possible": "no",
    "1.3.explanation": "Silence",
}

OWN_ASSIGNMENT = """\
format: 1
title: {nl: "Geuren [/b]"}
sections:
  intro:
    title: {nl: Rozen}
    personal: yes
    given: {geur: 1 1 0, naam: 0 1}
    questions:
      gewichten: {kind: matrix, learn: [[geur, naam]], points: 1, ask: {nl: "Welke [bold]?"}}
      terug: {kind: recall, cue: geur, through: gewichten, points: 1, ask: {nl: "Wat komt terug?"}}
      duur: {kind: range, between: [1, 2], points: 1, ask: {nl: "Hoe lang?"}}
      waarom: {kind: explanation, about: gewichten, points: 1, ask: {nl: "Waarom?"}}
"""


def write_answers(path, answers):
    path.write_text(answer_file(built_in(), answers), "utf-8")


def saved(path, key, assignment=None):
    """An answer as the grader reads it from the disk."""
    loaded = load_assignment(assignment) if assignment else built_in()
    return MarkedAnswers.read(loaded, path.read_bytes()).sheet.text(key)
