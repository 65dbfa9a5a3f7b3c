"""`willshaw experiment`: train PM networks with no screen."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from grader.cli.shared import JsonOption, LangOption, language
from grader.common.messages import Message, Refusal

EXAMPLES = """\b
Examples:
  willshaw experiment --units 8                  the thesis's experiment 11
  willshaw experiment --all --seed 1             all five, beside the published table
  willshaw experiment --units 8 --method exact   our step past the thesis
  willshaw experiment --method search            nearly independent bits, in seconds
  willshaw experiment --data four                a small problem with a known answer
  willshaw experiment --data mine.csv --units 6 --save results.xlsx
  willshaw experiment --units 16 --restarts --noise 1"""


def _option(help: str, metavar: str = "N") -> Any:
    return typer.Option(help=help, metavar=metavar, show_default=False)


def experiment(
    units: Annotated[int | None, _option("Code units: 2 to 64, or to 16 if not online.")] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Run the thesis's five experiments: 8 to 16 units.")
    ] = False,
    data_name: Annotated[
        str | None,
        typer.Option(
            "--data",
            metavar="FILE_OR_NAME",
            help="A CSV file with a pattern to a row; letters (the default); some of them, as in "
            "letters:aeiou; or four, uneven, eight or sixteen, each also with -one-hot after it.",
        ),
    ] = None,
    save: Annotated[
        Path | None,
        _option("Save measures, codes and weights: in NAME.xlsx, or as CSV in a folder.", "PATH"),
    ] = None,
    runs: Annotated[int | None, _option("Networks to train. Default: 10; search: 1.")] = None,
    seed: Annotated[int | None, _option("Repeat a result. Default: a new seed.")] = None,
    method: Annotated[
        Literal["online", "exact", "search"],
        typer.Option(help="online is the thesis's, and the exercises'; exact and search are ours."),
    ] = "online",
    steps: Annotated[
        int | None, _option("Presentations. Default: 10000; exact: 2000; search: 6000.")
    ] = None,
    initial: Annotated[
        float | None, _option("Weights start within ±X. Default: 0.3 if online, else 0.1.", "X")
    ] = None,
    code_rate: Annotated[float, _option("Code units' learning rate. Default: 0.1.", "X")] = 0.1,
    predictor_rate: Annotated[float, _option("Predictors' learning rate. Default: 1.", "X")] = 1.0,
    noise: Annotated[float, _option("Add noise within ±X to each pixel in training.", "X")] = 0.0,
    restarts: Annotated[
        bool,
        typer.Option(
            "--restarts",
            help="Start each run afresh until it keeps all information. "
            "On-line, the defaults become --steps 3000 --initial 1.",
        ),
    ] = False,
    tries: Annotated[int | None, _option("Restart, but give up after N. Default: 30.")] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Train predictability minimisation on the thesis's 82 letters, or on other data."""
    import random
    import sys
    from dataclasses import replace

    import numpy as np

    from engine.pm.experiment import Recipe
    from tui.cli import experiment_work
    from tui.training.data_file import load
    from tui.training.data_sets import PUBLISHED

    spoken = language(lang)
    data = load("letters" if data_name is None else data_name)
    if units is None and not every and (data_name is not None or method == "search"):
        units = data.usual_units
    if every == (units is not None):
        raise Refusal(Message("experiment.units_or_all"))
    if seed is None:
        seed = random.randrange(1_000_000)
    elif seed < 0:
        raise Refusal(Message("experiment.negative_seed"))
    if tries is None:
        tries = 30 if restarts else 1
    recipes = []
    for size in PUBLISHED if units is None else [units]:
        usual = Recipe.usual(size, method, tries)
        recipe = replace(
            usual,
            runs=usual.runs if runs is None else runs,
            steps=usual.steps if steps is None else steps,
            initial=usual.initial if initial is None else initial,
            code_rate=code_rate,
            predictor_rate=predictor_rate,
            noise=noise,
        )
        experiment_work.check(recipe)
        recipes.append(recipe)
    if save:
        from tui.training import export

        export.check_destination(save, data, sum(recipe.runs for recipe in recipes))
    results = experiment_work.train(data, recipes, seed, spoken)
    if as_json:
        print(experiment_work.as_json(data, results, seed))
    else:
        print(experiment_work.as_text(data, results, seed, spoken))
    if save:
        weights = {recipe: np.array([run.weights for run in results[recipe]]) for recipe in recipes}
        files = export.save_results(save, data, seed, weights)
        print(Message("experiment.saved", files=files).text(spoken), file=sys.stderr)
