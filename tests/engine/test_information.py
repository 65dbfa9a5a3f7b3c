from math import copysign

import numpy as np
import pytest

from engine.information import entropy, surprise


def test_counts_and_probabilities_give_the_same_bits():
    assert entropy([4, 2, 1, 1]) == entropy(np.array([0.5, 0.25, 0.125, 0.125])) == 1.75
    assert entropy(count for count in (1, 0, 2)) == pytest.approx(0.9182958340544896)


def test_a_certainty_tells_nothing_and_has_no_minus_sign():
    for bits in (entropy([3]), entropy([0, 1]), entropy([0]), surprise(1)):
        assert bits == 0
        assert copysign(1, bits) == 1
