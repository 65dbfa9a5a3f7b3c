"""The recipes that we train. Anything else is refused before it takes time or memory."""

from engine.pm.recipe import MOST_UNITS as MOST_UNITS
from engine.pm.recipe import Recipe
from grader.common.messages import Message, Refusal

RANGES = {
    "runs": (1, 1_000),
    "steps": (0, 1_000_000),
    "initial": (0.001, 10),
    "code_rate": (0, 100),
    "predictor_rate": (0, 100),
    "noise": (0, 10),
    "tries": (1, 1_000),
}
ONLINE_ONLY = ("code_rate", "predictor_rate", "noise")


def check(recipe: Recipe) -> None:
    if recipe.method != "online" and recipe.units > MOST_UNITS[recipe.method]:
        most = MOST_UNITS[recipe.method]
        raise Refusal(Message("experiment.exact_limit", most=most, online=MOST_UNITS["online"]))
    for name, (low, high) in {"units": (2, MOST_UNITS[recipe.method]), **RANGES}.items():
        value, option = getattr(recipe, name), "--" + name.replace("_", "-")
        if not low <= value <= high:
            raise Refusal(Message("experiment.out_of_range", option=option, low=low, high=high))
        if recipe.method != "online" and name in ONLINE_ONLY and value != getattr(Recipe, name):
            raise Refusal(Message("experiment.online_only", option=option))
