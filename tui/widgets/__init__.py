"""Widgets that take values through `show(...)` and post messages. None of them holds app state.

- `bits.BitGrid`: a pattern, a matrix or a picture, to read or to edit.
- `network.NetworkView`: a memory, a learning step or a recall; `narration` has their sentences.
- `plot.Plot`: curves and points.
- `cells.CellView`: the scrolling table under the first two.
"""
