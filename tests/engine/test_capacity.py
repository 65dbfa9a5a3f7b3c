from fractions import Fraction
from itertools import combinations, product
from math import comb, log

import numpy as np
import pytest

from engine.capacity import Design
from engine.simulation import fill, simulate

REFERENCE = [(100, 4, 2, 7), (1000, 4, 2, 315), (1000, 10, 5, 1578), (10_000, 13, 7, 130_517)]


@pytest.mark.parametrize(("nodes", "active", "cue", "capacity"), REFERENCE)
def test_the_reference_capacities_and_their_simulation(nodes, active, cue, capacity):
    design = Design(nodes, active, cue)
    assert design.capacity == capacity
    measured = simulate(design, capacity, np.random.default_rng(0))
    assert abs(measured.errors - design.errors(capacity)) < 3 * measured.standard_error
    assert measured.standard_error < 0.07 * measured.errors


def test_the_reference_error_rate_and_its_simulation():
    design = Design(1024, 10, 10)
    assert round(design.errors(5000), 4) == 0.0979
    measured = simulate(design, 5000, np.random.default_rng(0))
    assert abs(measured.errors - 0.0979) < 3 * measured.standard_error
    assert measured.weights_set == pytest.approx(design.weights_set(5000), abs=0.002)


@pytest.mark.parametrize(("nodes", "active", "cue"), [(4, 2, 1), (4, 2, 2), (4, 3, 3), (5, 2, 2)])
def test_the_formula_equals_a_count_over_every_memory_of_three_pairs(nodes, active, cue):
    patterns = list(combinations(range(nodes), active))
    counts = [
        sum(
            all(any(i in given and j in taught for given, taught in others) for i in range(cue))
            for j in range(active, nodes)
        )
        for others in product(product(patterns, patterns), repeat=2)
    ]
    assert Design(nodes, active, cue).errors(3) == pytest.approx(sum(counts) / len(counts))


def test_a_long_cue_does_not_cancel_into_noise():
    n, k, pairs = 400, 120, 40
    chance = sum(
        (-1) ** s
        * comb(k, s)
        * (1 - Fraction(k, n) * (1 - Fraction(comb(n - s, k), comb(n, k)))) ** (pairs - 1)
        for s in range(k + 1)
    )
    assert Design(n, k, k).errors(pairs) == pytest.approx(float((n - k) * chance), rel=1e-12)


def test_large_sparse_memories_approach_ln_2_bits_with_half_of_the_weights_set():
    designs = [Design(2**power, power, power) for power in (10, 20, 29)]
    bits = [design.bits_per_synapse(design.capacity) for design in designs]
    assert bits == sorted(bits)
    assert 0.55 < bits[-1] < log(2)
    assert designs[-1].weights_set(designs[-1].capacity) == pytest.approx(0.5, abs=0.05)


def test_a_filling_memory_follows_the_formula():
    design = Design(256, 8, 4)
    points = [point for _, point in fill(design, 100, 8, np.random.default_rng(3))]
    assert [point.pairs for point in points] == list(range(100, 900, 100))
    for point in points:
        assert point.errors == pytest.approx(design.errors(point.pairs), rel=0.12, abs=0.06)


def test_a_memory_that_never_fills_has_no_capacity():
    with pytest.raises(ValueError, match="no load"):
        _ = Design(1000, 995, 5).capacity
