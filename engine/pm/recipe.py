"""What an experiment is made of."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

Method = Literal["online", "exact", "search"]
MOST_UNITS = {"online": 64, "exact": 16, "search": 16}


@dataclass(frozen=True)
class Recipe:
    """The defaults are the thesis's."""

    units: int
    method: Method = "online"
    runs: int = 10
    steps: int = 10_000  # on-line: presentations; otherwise: passes over all patterns
    initial: float = 0.3  # the weights start uniform between minus and plus this
    code_rate: float = 0.1  # the rates and the noise are for the on-line method
    predictor_rate: float = 1.0
    noise: float = 0.0  # uniform between minus and plus this, added to each pixel in training
    tries: int = 1  # a run that loses information starts afresh, up to this many times in all

    def __post_init__(self) -> None:
        if self.method not in get_args(Method):
            raise ValueError(f"the method must be one of {get_args(Method)}, not {self.method!r}")

    @staticmethod
    def usual(units: int, method: Method = "online", tries: int = 1) -> "Recipe":
        recipe = Recipe(units, method, tries=tries)
        if method == "exact":
            return replace(recipe, steps=2_000, initial=0.1)
        if method == "search":
            return replace(recipe, runs=1, steps=6_000, initial=0.1)
        # From ±0.3, so short a run hardly ever keeps all the information.
        return replace(recipe, steps=3_000, initial=1.0) if tries > 1 else recipe

    @property
    def as_in_thesis(self) -> bool:
        return self == Recipe(self.units)
