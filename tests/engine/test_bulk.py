import tracemalloc
from collections import Counter

import numpy as np
import pytest

from engine import bulk
from engine.memory import Memory
from engine.simulation import PackedMemory, pack


def dense(patterns, size):
    table = np.zeros((len(patterns), size), int)
    np.put_along_axis(table, patterns, 1, axis=1)
    return table


@pytest.mark.parametrize("seed", range(25))
def test_bulk_recall_agrees_with_matrix_products(seed, monkeypatch):
    monkeypatch.setattr(bulk, "_BATCH_BYTES", 100)
    rng = np.random.default_rng(seed)
    m, n, count = rng.integers(8, 90, 3).tolist()
    k, active, slack = rng.integers(3, 8), rng.integers(1, 8), seed % 3
    inputs, outputs = bulk.draw(rng, count, m, k), bulk.draw(rng, count, n, active)
    cues = np.concatenate([inputs, bulk.draw(rng, 10, m, k)])[:, :3]

    memory = bulk.store(Memory.blank(m, n), inputs, outputs)

    weights = np.minimum(dense(inputs, m).T @ dense(outputs, n), 1)
    assert np.array_equal(memory.weights, weights)
    expected = np.nonzero(dense(cues, m) @ weights >= 3 - slack)
    np.testing.assert_array_equal(bulk.recall(memory, cues, slack), expected)


@pytest.mark.parametrize("seed", range(25))
def test_packed_bits_follow_the_plain_rule(seed, monkeypatch):
    monkeypatch.setattr(bulk, "_BATCH_BYTES", 100)
    rng = np.random.default_rng(seed)
    nodes, count, active = int(rng.integers(8, 200)), int(rng.integers(1, 90)), seed % 6 + 2
    inputs, outputs = (bulk.draw(rng, count, nodes, active) for _ in range(2))
    plain = Memory.blank(nodes, nodes).learn(dense(inputs, nodes), dense(outputs, nodes))
    packed = PackedMemory(nodes, pack(inputs, outputs, nodes))
    cues = inputs[:, : seed % 3]
    fired = [[packed.recall(cue) >> node & 1 for node in range(nodes)] for cue in cues.tolist()]
    assert np.array_equal(fired, plain.recall(dense(cues, nodes)))
    assert packed.weights_set == plain.weights.sum()


@pytest.mark.parametrize(
    "bits", [[[1, 0, 1, 0]], [[True, False, False, True]], [[0.0, 1.0]], [0, 1]]
)
def test_a_matrix_of_bits_is_not_taken_for_node_numbers(bits):
    with pytest.raises(ValueError, match="numbers of its active nodes"):
        bulk.store(Memory.blank(4, 4), np.array(bits), np.array([[2, 3]]))


def test_empty_cues_and_no_cues_fire_nothing():
    memory = bulk.store(Memory.blank(4, 4), np.array([[0, 1]]), np.array([[2, 3]]))
    for shape in [(3, 0), (0, 2)]:
        assert [part.size for part in bulk.recall(memory, np.empty(shape, int))] == [0, 0]


@pytest.mark.parametrize("node", [-1, 5, 2**32])
def test_a_node_outside_the_layer_is_refused(node):
    good, bad = np.array([[0]]), np.array([[node]])
    for inputs, outputs in [(good, bad), (bad, good)]:
        with pytest.raises(ValueError, match="does not fit"):
            bulk.store(Memory.blank(5, 5), inputs, outputs)


def test_dense_patterns_take_no_more_room_than_their_active_nodes():
    tracemalloc.start()
    patterns = bulk.draw(np.random.default_rng(1), 2000, 999, 250)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1.5 * patterns.nbytes


@pytest.mark.parametrize("size", [4, 8])
def test_every_pattern_is_drawn_equally_often_in_every_order(size):
    patterns = bulk.draw(np.random.default_rng(1), 1000 * size * (size - 1), size, 2)
    counts = Counter(map(tuple, patterns.tolist()))
    assert set(counts) == {(a, b) for a in range(size) for b in range(size) if a != b}
    assert all(abs(count - 1000) < 130 for count in counts.values())
