"""The thesis's five experiments in JAX: one jitted scan for each, with its ten runs batched."""

import jax
import jax.numpy as jnp
import numpy as np

from benchmarks.peers.pm_common import INPUTS, PROBABILITIES, SIZES, report, shapes

inputs = INPUTS.astype("float32")


def error(weights, x):
    code, hidden, hidden_bias, output, output_bias = weights
    units = code.shape[-1]
    others = np.array([[j for j in range(units) if j != i] for i in range(units)])
    y = jax.nn.sigmoid(jnp.einsum("rp,rpi->ri", x, code))
    seen = jax.lax.stop_gradient(y)[:, others]
    h = jax.nn.sigmoid(jnp.einsum("rij,rijh->rih", seen, hidden) + hidden_bias)
    p = jax.nn.sigmoid((h * output).sum(2) + output_bias)
    return ((p - y) ** 2).sum() / 2


@jax.jit
def train(weights, drawn):
    def present(weights, letters):
        gradients = jax.grad(error)(weights, jnp.asarray(inputs)[letters])
        rates = 0.1, -1, -1, -1, -1
        return [w + rate * g for w, rate, g in zip(weights, rates, gradients, strict=True)], None

    return jax.lax.scan(present, weights, drawn)[0]


rng = np.random.default_rng(1)  # JAX's own generator would add a compilation for every shape
for units in SIZES:
    weights = [rng.uniform(-0.3, 0.3, shape).astype("float32") for shape in shapes(units)]
    drawn = rng.choice(len(inputs), (10_000, 10), p=PROBABILITIES)
    report(np.asarray(train(weights, drawn)[0]))
