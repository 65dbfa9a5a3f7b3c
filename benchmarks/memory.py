"""Storing and recalling in bulk beside dense numpy, and `willshaw capacity` as a whole process."""

import json
import os
import subprocess
import sys
import time

import numpy as np

from benchmarks.harness import Row, environment, ours, time_process
from engine import bulk
from engine.memory import Memory

LOADS = [(5000, 1024, 10), (300, 256, 6), (10_000, 2048, 11)]  # pairs, nodes, active
TARGET = 2  # times the dense baseline, on the first load


def sparse(inputs, outputs, nodes):
    return bulk.recall(bulk.store(Memory.blank(nodes, nodes), inputs, outputs), inputs)


def dense(inputs, outputs, nodes):
    """The textbook way, two float32 matrix products, from and to the same index arrays."""
    given, taught = np.zeros((2, len(inputs), nodes), np.float32)
    np.put_along_axis(given, inputs, 1, axis=1)
    np.put_along_axis(taught, outputs, 1, axis=1)
    weights = np.minimum(given.T @ taught, 1)
    return np.divmod(np.flatnonzero(given @ weights >= inputs.shape[1]), nodes)


def race(pairs: int, nodes: int, active: int) -> list[float]:
    """The best seconds of each way, on fresh patterns each round. They must agree."""
    rng, seconds = np.random.default_rng(), {sparse: [], dense: []}
    for _ in range(9):
        inputs, outputs = (bulk.draw(rng, pairs, nodes, active) for _ in range(2))
        results = []
        for way, times in seconds.items():
            time.sleep(0.2)  # lets the BLAS threads of the round before stop spinning
            start = time.perf_counter()
            results.append(way(inputs, outputs, nodes))
            times.append(time.perf_counter() - start)
        np.testing.assert_array_equal(*results)
    return [min(times) for times in seconds.values()]


def measure() -> list[Row]:
    # The baseline's speed hangs on the kernel that OpenBLAS loads: each race gets its own process.
    kernels = {"its best BLAS kernel": environment()}
    if forced := os.environ.get("OPENBLAS_CORETYPE"):
        kernels[f"this shell's BLAS settings ({forced})"] = dict(os.environ)
    rows = []
    for kernel, variables in kernels.items():
        raced = json.loads(subprocess.check_output([sys.executable, "-m", __name__], env=variables))
        rows += [
            Row(
                "store and recall {:,} pairs, {:,} nodes, {} active".format(*load),
                f"{mine * 1000:.1f} ms",
                f"dense float32 numpy, {kernel}: {theirs * 1000:.1f} ms, {theirs / mine:.1f} times",
                *((f"{TARGET} times", theirs >= TARGET * mine) if load == LOADS[0] else ()),
            )
            for load, (mine, theirs) in zip(LOADS, raced, strict=True)
        ]
    for nodes, active, cue in [(100, 4, 2), (10_000, 13, 7), (10_000, 13, 13)]:
        options = f"--nodes {nodes} --active {active} --cue {cue}"
        took = time_process([ours("willshaw"), "capacity", *options.split()], repeats=3)
        met = took.seconds < 3 and took.megabytes < 300
        rows.append(
            Row(
                f"`willshaw capacity {options}`",
                f"{took.seconds:.2f} s, {took.megabytes:.0f} MB",
                *(("", "under 3 s and 300 MB", met) if nodes == 10_000 else ()),
            )
        )
    return rows


if __name__ == "__main__":
    print(json.dumps([race(*load) for load in LOADS]))
