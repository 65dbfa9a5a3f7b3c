"""An assignment with sums above 9, and its answers from the oracle."""

from tests import oracle

ASSIGNMENT = """\
format: 1
title: Sums
sections:
  wide:
    title: Thirteen inputs
    given: {x: 11111111111110, y: 101, u: 11000000000001, v: 011}
    questions:
      weights: {kind: matrix, learn: [[x, y], [u, v]], points: 4, ask: Give the weights.}
      totals: {kind: sums, cue: x, through: weights, target: y, points: 2, ask: Give the sums.}
"""
CUE = [1] * 13 + [0]
PAIRS = [(CUE, [1, 0, 1]), ([1, 1] + [0] * 11 + [1], [0, 1, 1])]
WEIGHTS = oracle.learn(oracle.blank(14, 3), PAIRS)


def answers(totals, weights=WEIGHTS):
    rows = "".join(f"    {' '.join(map(str, row))}\n" for row in weights)
    return f"name: Ada\nid: 1\nwide:\n  weights: |\n{rows}  totals: {totals}\n"
