"""The thesis's five experiments in PyTorch: autograd, with each experiment's ten runs batched."""

import torch

from benchmarks.peers.pm_common import INPUTS, PROBABILITIES, SIZES, report, shapes

torch.set_num_threads(1)  # faster than two, on tensors this small
torch.manual_seed(1)
inputs = torch.tensor(INPUTS, dtype=torch.float32)

for units in SIZES:
    weights = [torch.empty(shape).uniform_(-0.3, 0.3).requires_grad_() for shape in shapes(units)]
    code, hidden, hidden_bias, output, output_bias = weights
    others = torch.tensor([[j for j in range(units) if j != i] for i in range(units)])
    drawn = torch.multinomial(torch.tensor(PROBABILITIES), 100_000, True).view(10_000, 10)
    for letters in drawn:
        y = torch.bmm(inputs[letters, None], code)[:, 0].sigmoid()
        h = ((y.detach()[:, others, None] * hidden).sum(2) + hidden_bias).sigmoid()
        p = ((h * output).sum(2) + output_bias).sigmoid()
        gradients = torch.autograd.grad((p - y).square().sum() / 2, weights)
        with torch.no_grad():
            code.add_(gradients[0], alpha=0.1)
            torch._foreach_sub_(weights[1:], gradients[1:])
    report(code.detach().numpy())
