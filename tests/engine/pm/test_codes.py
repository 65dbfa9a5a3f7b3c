"""The measures, against hand values and their definitions written out in full."""

from math import log2

import numpy as np
import pytest

from engine.pm.codes import bit_scores, collisions, encode, measure, rank_code
from tui.training.data_sets import ALL_LETTERS, LETTERS, PIXELS, ranked

RANK = ranked(ALL_LETTERS)

NINTHS = np.array([1, 2, 2, 4]) / 9


def code(*words):
    return np.array([[bit == "1" for bit in word] for word in words])


def test_hand_values():
    factorial = measure(code("11", "01", "10", "00"), NINTHS)
    assert factorial == pytest.approx((2 * (log2(3) - 2 / 3), 0, 4 / 9))
    assert measure(code("01", "00", "10", "11"), NINTHS).dependency == pytest.approx(19 / 45)


def test_a_constant_code_measures_nothing():
    assert measure(code("10", "10", "10", "10"), NINTHS) == (0, 0, 0)


def by_definition(bits, p):
    def entropy(columns):
        same = (columns[:, None] == columns).all(axis=2)
        return -p @ np.log2(same @ p)

    information = entropy(bits)
    separately = sum(entropy(bits[:, [i]]) for i in range(bits.shape[1]))
    dependency = 0
    for i in range(bits.shape[1]):
        rest = np.delete(bits, i, axis=1)
        same = (rest[:, None] == rest).all(axis=2)
        dependency += p @ (bits[:, i] - same @ (p * bits[:, i]) / (same @ p)) ** 2
    return information, (separately - information) / information, dependency


@pytest.mark.parametrize("width", [1, 2, 5, 8, 9, 17, 70])
def test_random_codes_agree_with_the_definitions_and_obey_the_bound_on_d(width):
    rng = np.random.default_rng(width)
    for _ in range(5):
        bits, p = rng.random((30, width)) < min(0.5, 2 / width), rng.dirichlet(np.ones(30))
        found = measure(bits, p)
        assert found == pytest.approx(by_definition(bits, p))
        assert found.dependency <= found.information / 4


def test_the_letters_and_their_reference_codes():
    assert LETTERS.pixels.shape == (82, 150)
    assert LETTERS.probabilities.sum() == pytest.approx(1)
    assert round(LETTERS.entropy, 3) == round(PIXELS.information, 3) == 4.339
    assert round(100 * PIXELS.redundancy) == 1409
    assert rank_code(LETTERS.probabilities).shape == (82, 7)
    assert (round(RANK.information, 3), round(RANK.redundancy, 3)) == (4.339, 0.006)


def test_collisions_are_the_groups_that_share_a_word():
    assert collisions(code("10", "01", "10", "11", "01", "10")) == [[0, 2, 5], [1, 4]]


def test_the_last_weight_is_the_bias():
    weights = np.array([[2.0], [-2.0], [-1.0]])
    assert encode(weights, [[1, 0], [1, 1], [0, 0]]).ravel().tolist() == [True, False, False]


@pytest.mark.parametrize("bits", [3, 8, 9])
def test_a_bit_scores_its_variance_among_the_words_that_agree_on_the_rest(bits):
    code = np.random.default_rng(bits).random((60, bits)) < 0.2
    expected = []
    for bit in range(bits):
        rest = np.delete(code, bit, axis=1)
        expected.append(np.mean([code[(rest == row).all(axis=1), bit].var() for row in rest]))
    assert bit_scores(code, np.full(60, 1 / 60)) == pytest.approx(expected)
