from math import comb

import numpy as np
import pytest

from engine.lesions import Damage, Kind, degradation, pick
from engine.memory import Memory
from engine.patterns import Pattern

WORKED = [("000111", "110100"), ("101010", "001011"), ("001011", "100110")]
PAIRS = [(Pattern(given), Pattern(taught)) for given, taught in WORKED]
MEMORY = Memory.blank(6, 6).learn_pairs(PAIRS)


def outputs(damage, slack=0):
    return [str(recall.output) for recall in damage.recalls(MEMORY, PAIRS, slack)]


def test_a_dead_input_drops_out_of_the_divisor_and_costs_nothing_here():
    damage = Damage().toggled(Kind.DEAD_INPUTS, 4)
    assert [recall.divisor for recall in damage.recalls(MEMORY, PAIRS)] == [2, 2, 2]
    assert outputs(damage) == [taught for _, taught in WORKED]


def test_a_cut_synapse_silences_its_output_unless_the_threshold_is_lowered():
    damage = Damage().toggled(Kind.CUT, (5, 0))
    assert outputs(damage) == ["010100", "001011", "000110"]
    assert [output[0] for output in outputs(damage, slack=1)] == ["1", "1", "1"]
    assert damage.toggled(Kind.CUT, (5, 0)) == Damage()


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_damage_agrees_with_sums_by_hand(seed):
    rng, damage, slack = np.random.default_rng(seed), Damage(), seed % 3
    for kind in Kind:
        damage = damage.toggled(kind, *pick(rng, damage.intact(kind, MEMORY), rng.integers(4)))
    for (given, _), output in zip(WORKED, outputs(damage, slack), strict=True):
        on = [i for i in range(6) if (given[i] == "1") != (i in damage.noise)]
        on = [i for i in on if i not in damage.dead_inputs]
        for j in range(6):
            total = sum(Pattern(MEMORY.weights[i])[j] for i in on if (i, j) not in damage.cut)
            fires = total >= max(1, len(on) - slack) and j not in damage.dead_outputs
            assert output[j] == str(int(fires))


def test_the_curve_for_cut_synapses_is_the_chance_that_a_pair_keeps_all_nine():
    counts, synapses = [0, 1, 2, 4], len(Damage().intact(Kind.CUT, MEMORY))
    curve = degradation(MEMORY, PAIRS, Kind.CUT, counts, 0, np.random.default_rng(0), trials=500)
    expected = [comb(synapses - 9, count) / comb(synapses, count) for count in counts]
    assert synapses == 21
    assert curve == pytest.approx(expected, abs=0.03)
