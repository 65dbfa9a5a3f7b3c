"""PM as in the thesis: predictors and code units learn against each other, a pattern at a time.

The arrays are so small that a call to numpy costs more than its arithmetic. So all the runs of an
experiment share each call, every array is contiguous, and a presentation allocates nothing.

Twice the logistic function of `net` is 1 + tanh(net / 2), which takes two calls and cannot
overflow. So units hold twice their output, and predictors a quarter of their weights: the products
of these add up to net / 2.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from engine.pm.codes import Floats, Source

BLOCK = 25  # presentations that are drawn together
TABLE_PATTERNS = 500  # up to here, a table of all overlaps is quicker and takes 1 MB at most
ALWAYS_ON = 10.0  # a unit with this bias gives exactly 1 and has slope 0, so it serves as one


class Presentation(NamedTuple):
    """What each run saw and did, before it learned from it."""

    patterns: list[int]
    code: Floats  # [run, unit]
    predictions: Floats


class Online:
    """`runs` independent networks of `units` code units, each with its predictor."""

    def __init__(
        self,
        source: Source,
        units: int,
        runs: int,
        rng: np.random.Generator,
        *,
        code_rate: float,
        predictor_rate: float,
        initial: float,
        noise: float = 0.0,
        dtype: DTypeLike = np.float32,
    ) -> None:
        def uniform(*shape: int) -> Floats:
            return rng.uniform(-initial, initial, (runs, *shape)).astype(dtype)

        self.steps = 0
        self.last: Presentation | None = None
        self._inputs, self._rng, self._noise = source.inputs.astype(dtype), rng, noise
        tabled = not noise and len(self._inputs) <= TABLE_PATTERNS
        self._products = 0.5 * self._inputs @ self._inputs.T if tabled else None
        self._edges = np.cumsum(source.probabilities)[:-1]
        # A doubled error times a doubled unit's slope is 8 δ; a quartered weight gains δ·2x / 8.
        self._rates = np.stack(
            [np.full((runs, units), rate / 8, dtype) for rate in (code_rate, predictor_rate / 8)]
        )
        self._code = uniform(self._inputs.shape[1], units)
        # [run, code unit or bias, predictor, hidden unit]; the last hidden unit is a bias too.
        self.hidden = uniform(units + 1, units, units) / 4
        self.hidden[..., -1] = 0
        self.hidden[:, -1, :, -1] = ALWAYS_ON
        self._own = np.einsum("riih->rih", self.hidden[:, :-1])  # no predictor sees its own unit
        self._own[...] = 0
        self.output = uniform(units, units) / 4  # [run, predictor, hidden unit]
        self.shown: Floats = np.zeros((runs, BLOCK, self._inputs.shape[1]), dtype)
        self._deltas: Floats = np.zeros((BLOCK, runs, units), dtype)

    @property
    def weights(self) -> Floats:
        """Of the code units: [run, pixel or bias, unit]."""
        learned: Floats = self.shown.mT @ self._deltas.swapaxes(0, 1)
        return self._code + learned

    def _places_in_blocks(self, steps: int) -> Iterator[int]:
        """Count these presentations, and draw a new block whenever one is used up."""
        for _ in range(steps):
            place = self.steps % BLOCK
            if place == 0:
                self._draw()
            self.steps += 1
            yield place

    def _draw(self) -> None:
        """Start a block. The code weights stand still during it, and yet every presentation sees
        the changes before it: adding δ·x to the weights adds δ·(x·x') to the input from x'."""
        self._code = self.weights
        self._deltas[...] = 0
        self._drawn = self._edges.searchsorted(self._rng.random(self.shown.shape[:2]), "right")
        self.shown = self._inputs.take(self._drawn, axis=0)
        if self._noise:
            pixels = self.shown[..., :-1]
            pixels += self._noise * (2 * self._rng.random(pixels.shape, np.float32) - 1)
        if self._products is None:
            overlaps = 0.5 * (self.shown @ self.shown.mT.copy())
        else:
            places = self._drawn[:, :, None] * len(self._products) + self._drawn[:, None]
            overlaps = self._products.take(places)
        self._nets = (0.5 * (self.shown @ self._code)).swapaxes(0, 1).copy()
        self._overlaps = overlaps.swapaxes(0, 1)[:, :, None]

    def train(self, steps: int) -> None:
        """The result does not depend on how the presentations are split over calls."""
        if steps <= 0:
            return
        add, sub, mul, matmul, tanh = np.add, np.subtract, np.multiply, np.matmul, np.tanh
        runs, units, _ = self.output.shape
        dtype, rates, own = self.output.dtype, self._rates, self._own
        one, two, ones = np.array(1, dtype), np.array(2, dtype), np.ones(units, dtype)
        hidden, output = self.hidden.reshape(runs, units + 1, -1), self.output.reshape(-1, units)
        both, slopes = np.empty((2, 2, runs, units), dtype)
        (y, p), (y_slope, p_slope), error = both, slopes, np.empty((runs, units), dtype)
        h, votes, back = np.empty((3, runs * units, units), dtype)
        change = np.empty_like(hidden)
        # An outer product goes through BLAS only with a second term, so these have an empty one.
        seen, blame = np.zeros((runs, 2, units + 1), dtype), np.zeros((2, runs, units**2), dtype)
        seen[:, 0, -1] = 2
        # The same buffers, in the shapes that the products need.
        y_row, h_row = y[:, None], h.reshape(runs, 1, -1)
        p_flat, p_delta = p.ravel(), p_slope.reshape(-1, 1)
        seen_y, seen_row, seen_columns = seen[:, 0, :-1], seen[:, :1], seen.mT
        blame_h, blame_rows = blame[0].reshape(h.shape), blame.swapaxes(0, 1)
        deltas, delta_at = self._deltas.swapaxes(0, 1), list(self._deltas)

        for t in self._places_in_blocks(steps):  # the last argument of each call gets its result
            # The code y, the predictors' hidden units h, and their predictions p.
            matmul(self._overlaps[t], deltas, y_row)
            add(tanh(add(y, self._nets[t], y), y), one, y)
            seen_y[...] = y
            matmul(seen_row, hidden, h_row)
            add(tanh(h, h), one, h)
            mul(h, output, votes).dot(ones, p_flat)
            add(tanh(p, p), one, p)
            # Code units flee from their prediction, and predictors chase them. Both move up by
            # δ = rate · (y − p) · their own slope.
            sub(y, p, error)
            mul(mul(sub(two, both, slopes), both, slopes), rates, slopes)
            mul(y_slope, error, delta_at[t])
            mul(p_slope, error, p_slope)
            # A predictor's δ goes back to its hidden units, and no further.
            back[...] = p_delta
            mul(mul(sub(two, h, blame_h), votes, blame_h), back, blame_h)
            add(output, mul(back, h, back), output)
            add(hidden, matmul(seen_columns, blame_rows, change), hidden)
            own[...] = 0
        self.last = Presentation(self._drawn[:, t].tolist(), y / 2, p / 2)
