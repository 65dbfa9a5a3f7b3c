"""Print the ranges of the sections pm8 to pm16 of the built-in assignment.

    python scripts/calibrate.py [RUNS]      # 2,000 runs a size take a few minutes

Honest ten-run means are resampled from a pool of single runs. A range leaves out 1 in 100,000 of
them at each end, so that all fifteen answers pass together more than 99.9% of the time. It is
rounded outwards to two decimals, so that rounding an answer cannot fail it, stretched to hold the
published I and R, and cut off above the R of untrained networks. A second pool, which had no say in
the ranges, tests them.
"""

import sys

import numpy as np

from engine.pm.codes import Floats, Measures
from engine.pm.experiment import Recipe, conduct, untrained
from tui.training.data_sets import LETTERS, PUBLISHED

HONEST_TAIL, UNTRAINED_TAIL, ONE_RUN_TAIL = 1e-5, 5e-4, 5e-3
DRAWS = 2_000_000


def ten_run_means(pool: list[Measures], rng: np.random.Generator) -> Floats:
    runs = np.array(pool)
    return sum(runs[rng.integers(len(runs), size=DRAWS)] for _ in range(10)) / 10


def trained(units: int, runs: int, rng: np.random.Generator) -> list[Measures]:
    return [run.measures for run in conduct(LETTERS, Recipe(units, runs=runs), rng)]


def band(means: Floats, tail: float) -> tuple[Floats, Floats]:
    low, high = np.quantile(means, [tail, 1 - tail], axis=0)
    return np.floor(100 * low) / 100, np.ceil(100 * high) / 100


def main(runs: int = 2_000) -> None:
    all_pass = 1.0
    for units, published in PUBLISHED.items():
        rng = np.random.default_rng([1994, units])
        pool = trained(units, runs, rng)
        low, high = band(ten_run_means(pool, rng), HONEST_TAIL)
        low[:2], high[:2] = np.minimum(low, published)[:2], np.maximum(high, published)[:2]
        idle = ten_run_means(untrained(LETTERS, units, runs, rng), rng)
        idle_low, idle_high = band(idle, UNTRAINED_TAIL)
        low[1] = max(low[1], idle_high[1] + 0.01)
        print(f"pm{units}:")
        one_run = band(np.array(pool), ONE_RUN_TAIL)
        bands = {"between": (low, high), "untrained": (idle_low, idle_high), "one_run": one_run}
        for at, name in enumerate(Measures._fields):
            spans = (f"{key}: [{a[at]:.2f}, {b[at]:.2f}]" for key, (a, b) in bands.items())
            print(f"  {name}: {{{', '.join(spans)}}}")
        fresh = ten_run_means(trained(units, runs, rng), rng)
        passing = ((low <= fresh) & (fresh <= high)).all(axis=1).mean()
        caught = (idle[:, 1] < low[1] - 0.005).mean()
        print(f"  # honest means that pass: {passing:.4%}; untrained R that fails: {caught:.4%}")
        close = (abs(fresh - published)[:, :2] <= [0.08, 0.2]).all(axis=1).mean()
        print(f"  # within 0.08 of the published I and 0.2 of its R: {close:.2%}")
        print("  # untrained I, R, D: {:.3f}, {:.3f}, {:.3f}".format(*idle.mean(axis=0)))
        print("  # honest I, R, D: {:.3f}, {:.3f}, {:.3f}".format(*fresh.mean(axis=0)), flush=True)
        all_pass *= passing
    print(f"# all fifteen honest answers pass together: {all_pass:.4%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
