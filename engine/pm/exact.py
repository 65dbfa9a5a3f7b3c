"""Our step past the thesis: PM with perfect predictors, on all the patterns at once.

Each output y is read as the probability of a 1, which gives a joint distribution over all 2^n
words. From it follows the best possible prediction of each bit from the others, so no predictor
has to be learned. The code ascends

    Σ_i E[Var(bit_i | the other bits)]  −  λ Σ_i E[y_i (1 − y_i)]

where the second term takes away the reward for being unpredictable by tossing a coin.
"""

import math

import numpy as np

from engine.pm.codes import Floats, Source
from engine.pm.sensitivity import widen_margins

PENALTY = 1.1  # λ
PEAK_RATE, DECAY = 1.2, 0.08  # of Adam, and of the weights, halfway through
CACHE = 2**17  # table entries that the processor keeps at hand


class Exact:
    """`runs` independent networks, trained for `length` steps."""

    def __init__(
        self,
        source: Source,
        units: int,
        runs: int,
        rng: np.random.Generator,
        *,
        length: int,
        initial: float,
    ) -> None:
        self._data, self._length = Whitened(source), length
        start = rng.uniform(-initial, initial, (runs, units, source.inputs.shape[1]))
        self._annealing = Annealing(self._data, start.astype(np.float32), length)

    @property
    def steps(self) -> int:
        return self._annealing.steps

    @property
    def weights(self) -> Floats:
        """Of the code units, on the plain pixels: [run, pixel or bias, unit]."""
        finished = 0 < self._length <= self.steps
        return self._data.plain_weights(self._annealing.weights, finished)

    def train(self, steps: int) -> None:
        self._annealing.train(steps)


class Whitened:
    """The patterns with their correlations taken out.

    On these, a rare pattern can change its word without dragging similar patterns along.
    """

    def __init__(self, source: Source) -> None:
        left, scales, right = np.linalg.svd(source.inputs, full_matrices=False)
        kept = scales > 1e-6
        whitening = right[kept].T / scales[kept] @ right[kept]
        self._whitening = (
            whitening * 5 / np.sqrt(source.probabilities @ (left[:, kept] ** 2).sum(1))
        )
        self.source = source
        self.inputs = (source.inputs @ self._whitening).astype(np.float32)
        self.probabilities = source.probabilities.astype(np.float32)

    def table_size(self, units: int) -> int:
        """The entries that `objective` needs for one network: its joint, and the two halves."""
        return (1 << units) + len(self.inputs) * ((1 << units // 2) + (1 << (units + 1) // 2)) // 2

    def plain_weights(self, weights: Floats, finished: bool) -> Floats:
        """From [run, unit, input] on these patterns to [run, pixel or bias, unit] on the source's.

        Whitening magnifies single pixels, so a finished network is refitted to depend less on them.
        """
        plain: Floats = self._whitening @ weights.mT
        return np.array([widen_margins(self.source, one) for one in plain]) if finished else plain


class Annealing:
    """Adam, with steps that swell until they shake bits loose, and then shrink to nothing."""

    def __init__(self, data: Whitened, weights: Floats, length: int, peak: float = 1.0) -> None:
        self.weights, self.steps = weights, 0  # [network, unit, input], changed in place
        self._data, self._length, self._peak = data, length, peak
        self._drift, self._power = np.zeros((2, *weights.shape), np.float32)
        together = max(1, CACHE // data.table_size(weights.shape[1]))
        self._parts = [slice(at, at + together) for at in range(0, len(weights), together)]

    def train(self, steps: int) -> None:
        for _ in range(steps):
            self.steps += 1
            gradient = np.concatenate([self._gradient(self.weights[part]) for part in self._parts])
            self._drift += 0.1 * (gradient - self._drift)
            self._power += 0.01 * (gradient * gradient - self._power)
            size = np.sqrt(self._power / (1 - 0.99**self.steps)) + 1e-5
            heat = self._peak * math.sin(math.pi * self.steps / self._length) ** 2
            self.weights += heat * PEAK_RATE / (1 - 0.9**self.steps) * self._drift / size
            self.weights *= 1 - heat * DECAY

    def _gradient(self, weights: Floats) -> Floats:
        y = 0.5 + 0.5 * np.tanh(0.5 * (weights @ self._data.inputs.T))
        gradient: Floats = objective(y, self._data.probabilities, PENALTY)[1] @ self._data.inputs
        return gradient


def objective(y: Floats, probabilities: Floats, penalty: float) -> tuple[Floats, Floats]:
    """Each run's value, and its gradient by the net inputs. `y` is [run, unit, pattern]."""
    units = y.shape[1]
    cut = units // 2
    # Given a pattern the bits are independent, so the joint is a product of two small tables.
    first, second = _words(y[:, :cut], probabilities), _words(y[:, cut:], 1)
    joint = first @ second.mT + 1e-18  # never 0/0
    by_joint = _doubt(joint, cut)
    by_joint += _doubt(joint.mT.copy(), units - cut).mT
    by_first, by_second = first * (by_joint @ second), second * (by_joint.mT @ first)
    # The variance is homogeneous of degree 1 in the joint, so its gradient also gives its value.
    total = by_first.sum(axis=1, keepdims=True)
    by_bit = np.concatenate([_bits(cut, y) @ by_first, _bits(units - cut, y) @ by_second], axis=1)
    coins = penalty * probabilities * y * (1 - y)
    value = total.sum(axis=(1, 2)) - coins.sum(axis=(1, 2))
    return value, by_bit - y * total - coins * (1 - 2 * y)


def _words(y: Floats, scale: Floats | int) -> Floats:
    """[run, word, pattern]: how likely each word of these units is, times `scale`."""
    runs, units, patterns = y.shape
    table = np.empty((runs, 2**units, patterns), y.dtype)
    table[:, 0] = scale
    for unit in range(units):
        off, on = table[:, : 1 << unit], table[:, 1 << unit : 2 << unit]
        np.multiply(off, y[:, unit, None], on)
        off -= on
    return table


def _bits(units: int, like: Floats) -> Floats:
    return (np.arange(2**units) >> np.arange(units)[:, None] & 1).astype(like.dtype)


def _doubt(joint: Floats, units: int) -> Floats:
    """The gradient of Σ pq / (p + q) over the pairs of rows that differ in one bit."""
    gradient, squares = np.zeros_like(joint), np.empty_like(joint)
    for unit in range(units):
        pairs = joint.reshape(-1, 2, joint.shape[-1] << unit)
        np.divide(pairs[:, ::-1], pairs[:, :1] + pairs[:, 1:], squares.reshape(pairs.shape))
        gradient += np.square(squares, squares)
    return gradient
