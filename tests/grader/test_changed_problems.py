"""Fingerprints of every form of given, and edits that no single draw shows."""

from pathlib import Path

from grader.assignment.fingerprints import assignment_id, changed_problems, recorded
from grader.assignment.load import load_assignment

SOURCE = """\
format: 1
title: Every form
seed: first
sections:
  shuffled:
    title: Shuffled
    personal: yes
    given: {x: 110, y: 011, w: {kind: matrix, rows: [101, 011, 110]}}
    questions:
      output: {kind: recall, cue: x, through: w, points: 1, ask: Recall.}
  hidden:
    title: Hidden
    given: {x: 110, y: 011, secret: {kind: matrix, learn: [[x, y]], hidden: yes}}
    questions:
      output: {kind: recall, cue: x, through: secret, points: 1, ask: Recall.}
  coded:
    title: Coded
    given: {often: {kind: counts, counts: [1, 3]}, code: {kind: code, for: often, words: [0, 1]}}
    questions:
      bits: {kind: code_measure, of: code, measure: information, points: 1, ask: How many?}
  drawn:
    title: Drawn
    given: {x: {kind: pattern, size: 7, ones: 3}, y: {kind: pattern, size: 6, ones: 3}}
    questions:
      weights: {kind: matrix, learn: [[x, y]], points: 1, ask: Learn.}
"""


def edited(old="", new=""):
    return load_assignment(Path("forms.yaml"), SOURCE.replace(old, new).encode())


def test_the_fingerprints_of_matrices_codes_and_hidden_givens_stay_as_they_are():
    assert (recorded(edited(), "71"), assignment_id(edited())) == (
        "gacgp2trj3pkjvdbhoq2pbgx",
        "qz4mnrzz",
    )


def test_a_new_seed_changes_only_what_is_drawn():
    assert changed_problems(edited(), edited("first", "second")) == ["drawn.weights"]


def test_a_change_in_what_a_draw_must_expose_counts_though_one_draw_may_not_show_it():
    before, after = edited(), edited("ask: Learn.", "ask: Learn., ignore: [overwritten]")
    assert recorded(before, "trial") == recorded(after, "trial")
    assert changed_problems(before, after) == ["drawn.weights"]
