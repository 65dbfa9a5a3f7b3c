"""Training from the command line: a process for each experiment, and one bar for them all."""

import signal
import sys
from collections.abc import Callable
from multiprocessing import Pool, RawArray, parent_process
from typing import Any

from engine.pm.experiment import Run, conduct, generator
from engine.pm.recipe import Recipe
from grader.i18n import Language, Message
from tui.pm_lab.thesis import LETTERS, baseline

_shares: Any = None  # in a worker: how far each experiment is, in shared memory


def train(recipes: list[Recipe], seed: int, lang: Language) -> dict[Recipe, list[Run]]:
    def alone(attempt: int, share: float) -> None:
        name = "experiment.progress_try" if recipes[0].tries > 1 else "experiment.progress"
        _bar(share, Message(name, units=recipes[0].units, attempt=attempt).text(lang))

    try:
        if len(recipes) == 1:
            return {recipes[0]: _conduct(recipes[0], seed, alone)}
        shares = RawArray("d", len(recipes))
        with Pool(len(recipes), _enlist, [shares]) as pool:
            job = pool.starmap_async(_work, [(*task, seed) for task in enumerate(recipes)], 1)
            for recipe in recipes:
                baseline(recipe.units, recipe.method)  # it is kept, and the report will need it
            while not job.ready():
                left = [one.units for one, share in zip(recipes, shares, strict=True) if share < 1]
                label = Message("experiment.progress", units=left or recipes[-1].units)
                _bar(sum(shares) / len(shares), label.text(lang))
                job.wait(0.1)
            return dict(zip(recipes, job.get(), strict=True))
    finally:
        _show("")


def _conduct(recipe: Recipe, seed: int, progress: Callable[[int, float], None]) -> list[Run]:
    return conduct(LETTERS, recipe, generator(seed, recipe.units), progress)


def _enlist(shares: Any) -> None:
    global _shares
    _shares = shares
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl+C, the parent ends the pool


def _work(index: int, recipe: Recipe, seed: int) -> list[Run]:
    def report(attempt: int, share: float) -> None:
        _shares[index] = share
        if (parent := parent_process()) and not parent.is_alive():
            sys.exit()  # it was killed, and nobody waits for the result

    return _conduct(recipe, seed, report)


def _bar(share: float, label: str) -> None:
    _show(f"[{'#' * round(20 * share):.<20}] {share:4.0%}  {label}")


def _show(line: str) -> None:
    """On a terminal only, so that logs and pipes stay clean."""
    if sys.stderr.isatty():
        print(f"\r{line:<60}\r", end="", file=sys.stderr, flush=True)
