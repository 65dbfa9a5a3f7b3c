from itertools import product
from random import Random

import pytest

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import RecallTrace, setters, trace_learning
from engine.xor import Solvability, TwoLayers, attempt, best_attempt, xor_task
from tests import oracle

PAIRS = [
    (Pattern("000111"), Pattern("110100")),
    (Pattern("101010"), Pattern("001011")),
    (Pattern("001011"), Pattern("100110")),
]
WORKED = Memory.blank(6, 6).learn_pairs(PAIRS)


def rows(memory):
    return memory.weights.astype(int).tolist()


def test_the_worked_example():
    assert (
        " ".join(str(Pattern(WORKED.weights[i])) for i in range(6))
        == "001011 000000 101111 110100 111111 110110"
    )
    whole, part = (
        RecallTrace(WORKED, Pattern("101010")),
        RecallTrace(WORKED, Pattern("001001"), Pattern("100110")),
    )
    assert (whole.sums, whole.divisor, whole.output) == ((2, 1, 3, 2, 3, 3), 3, Pattern("001011"))
    assert (part.sums, part.divisor, part.output) == ((2, 1, 1, 2, 2, 1), 2, Pattern("100110"))
    assert part.comparison.percent == 100


def test_an_empty_cue_fires_nothing_at_any_threshold():
    for slack in (0, 3):
        trace = RecallTrace(WORKED, Pattern.zeros(6), slack=slack)
        assert (trace.sums, trace.output) == ((0,) * 6, Pattern.zeros(6))


def test_a_comparison_sorts_the_nodes():
    found = RecallTrace(WORKED, Pattern("100000"), Pattern("011010")).comparison
    assert (found.hits, found.misses, found.false_nodes) == (
        Pattern("001010"),
        Pattern("010000"),
        Pattern("000001"),
    )
    assert found.percent == pytest.approx(200 / 3)


def test_learning_shows_what_flipped_and_who_set_it():
    steps = trace_learning(Memory.blank(6, 6), PAIRS)
    assert [len(step.flipped) for step in steps] == [9, 9, 3]
    assert steps[-1].after == WORKED
    assert setters(PAIRS, 4, 0) == [0, 2]


def test_patterns_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match="fit"):
        WORKED.learn("1", "111111")
    with pytest.raises(ValueError, match="fit"):
        WORKED.recall(Pattern("1"))


def test_learning_and_recall_agree_with_the_oracle():
    rng = Random(1)
    for _ in range(300):
        m, n = rng.randint(1, 70), rng.randint(1, 70)
        pairs = [(oracle.bits(rng, m), oracle.bits(rng, n)) for _ in range(rng.randint(0, 3))]
        matrix = oracle.learn(oracle.blank(m, n), pairs)
        memory = Memory.blank(m, n).learn_pairs([(Pattern(x), Pattern(y)) for x, y in pairs])
        cue, slack = [int(rng.random() < 3 / m) for _ in range(m)], rng.randint(0, 4)
        assert rows(memory) == matrix
        assert list(memory.recall(Pattern(cue))) == oracle.recall(matrix, cue)
        lowered = RecallTrace(memory, Pattern(cue), slack=slack)
        assert list(lowered.sums) == oracle.sums(matrix, cue)
        assert list(lowered.output) == [int(s >= max(1, sum(cue) - slack)) for s in lowered.sums]


def test_two_layers_agree_with_the_oracle():
    for seed in range(200):
        a = oracle.solve(oracle.choices(Random(seed)))
        task = xor_task(*(Pattern(a[key]) for key in ("1.2.A", "1.2.B", "1.3.C", "1.3.D")))
        middles = [a[f"1.3.middle_{name}"] for name in oracle.INPUTS]
        schedule = [(cue, Pattern(m)) for (cue, _), m in zip(task, middles, strict=True) if m]
        network = TwoLayers.train(schedule, task)
        assert (rows(network.first), rows(network.second)) == (a["1.3.matrix_1"], a["1.3.matrix_2"])
        assert [list(network.recall(cue)) for cue, _ in task] == [
            a[f"1.3.output_{name}"] for name in oracle.INPUTS
        ]


@pytest.mark.parametrize("nodes", [2, 3, 4])
def test_the_table_for_two_layers_holds_over_every_schedule(nodes):
    """Each output node learns alone, so a schedule does a task if it does each of its columns.

    A column is C's bit and D's bit for one node, and four columns make every task there is.
    """
    columns = [(0, 0), (0, 1), (1, 0), (1, 1)]
    every = xor_task(Pattern("1100"), Pattern("1010"), Pattern("0011"), Pattern("0101"))
    # What layer 2 is given depends on a schedule only through layer 1's weights.
    schedules = {}
    for a, b, either, neither in product(range(2**nodes), repeat=4):
        schedules[a | either, b | either, neither] = a, b, either, neither
    doable = set()
    for masks in schedules.values():
        tried = attempt(every, [Pattern(f"{mask:0{nodes}b}") for mask in masks])
        errors = [out ^ wanted for out, (_, wanted) in zip(tried.outputs, every, strict=True)]
        doable.add(frozenset(columns[j] for j in range(4) if not any(e[j] for e in errors)))
    for c, d in product(product((0, 1), repeat=3), repeat=2):
        if any(c) and c != d:
            prospect = Solvability.of(Pattern(c), Pattern(d))
            expected = prospect is Solvability.SILENT_D or (
                prospect is Solvability.D_CONTAINS_C and nodes > 2
            )
            assert any(set(zip(c, d, strict=True)) <= done for done in doable) == expected, (c, d)


@pytest.mark.parametrize("seed", range(8))
def test_the_search_does_as_well_as_trying_each_schedule_on_a_memory(seed):
    chance = Random(seed)
    task = xor_task(*(Pattern(chance.choices((0, 1), k=size)) for size in (6, 6, 3, 3)))
    patterns = map(Pattern, ("00", "01", "10", "11"))
    tried = (attempt(task, middles) for middles in product(patterns, repeat=4))
    best = best_attempt(task, 2)
    assert (len(best.failures), best.wrong_nodes) == min(
        (len(it.failures), it.wrong_nodes) for it in tried
    )


@pytest.mark.parametrize(
    ("d", "nodes", "failures"), [("00", 2, ()), ("11", 3, ()), ("01", 3, (2,))]
)
def test_the_search_finds_the_smallest_solution_or_the_nearest_miss(d, nodes, failures):
    best = best_attempt(xor_task(Pattern("110010"), Pattern("101000"), Pattern("10"), Pattern(d)))
    assert (best.middles[0].size, best.failures) == (nodes, failures)
