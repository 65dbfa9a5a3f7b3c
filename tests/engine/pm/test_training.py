"""`pm.train`, as a program calls it."""

import numpy as np
import pytest

from engine import pm
from engine.pm.codes import Source

WORDS = ["00", "01", "10", "11"]


def test_the_result_holds_what_its_weights_give():
    result = pm.train(WORDS, [1, 2, 2, 4], units=2, runs=3)
    inputs = np.array([[0, 0, 1], [0, 1, 1], [1, 0, 1], [1, 1, 1]])
    assert result.weights.shape == (3, 3, 2)
    assert np.array_equal(result.codes, inputs @ result.weights > 0)
    assert result.information == pytest.approx([1.837] * 3, abs=0.001)
    assert result.redundancy == pytest.approx([0] * 3, abs=1e-9)
    assert result.dependency == pytest.approx([4 / 9] * 3)
    assert "3 runs, 4 patterns, 2 units; mean I 1.837" in repr(result)


def test_counts_give_the_same_as_probabilities_and_a_seed_repeats():
    counted, shared, other = (
        pm.train(WORDS, shares, units=2, runs=2, seed=seed, steps=100).weights
        for shares, seed in [([1, 1, 2, 4], 5), ([0.125, 0.125, 0.25, 0.5], 5), ([1, 1, 2, 4], 6)]
    )
    assert np.array_equal(counted, shared) and not np.array_equal(counted, other)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: pm.train([[1, -1], [0, 1]]), "not -1"),
        (lambda: pm.train([[1, 0], [0]]), "one length"),
        (lambda: pm.train([1, 0]), "one to a row"),
        (lambda: pm.train(WORDS, [1, 1, 1]), "needs one probability"),
        (lambda: pm.train(WORDS, [1, 1, 1, -1]), "from 0 up"),
        (lambda: pm.train(WORDS, [0, 0, 0, 0]), "not all of them 0"),
        (lambda: pm.train(WORDS, method="Exact"), "not 'Exact'"),
        (lambda: pm.train(WORDS, units=1), "two units"),
        (lambda: pm.train(WORDS, units=17, method="search"), "at most 16 units"),
        (lambda: pm.train(np.zeros((100_001, 1), bool)), "100,000 patterns"),
        (lambda: pm.train(np.zeros((2, 2_501), bool)), "2,500 inputs"),
        (lambda: pm.train(np.zeros((4_001, 2_000), bool)), "8,000,000 bits"),
        (lambda: pm.measure(WORDS, [1, 2, 2, 4]), "sum to 1"),
        (lambda: Source(np.eye(2), np.array([3, 1])), "sum to 1"),
    ],
)
def test_what_has_no_meaning_is_refused(call, words):
    with pytest.raises(ValueError, match=words):
        call()
