"""Widgets that take values through `show(...)` and post messages. None of them holds app state.

- `network.NetworkView`: a memory, a learning step or a recall, drawn as wiring. Its docstring is
  the guide, and `narration` has its sentences. `wiring/` does the drawing.
- `weight_editor.WeightEditor`, `lesions.LesionView` and `layers.LayersView`: the same picture, to
  edit, to damage, and twice for two layers.
- `bits.BitGrid` and `picture.Picture`: patterns and letter images, to read or to edit.
- `chooser.Chooser`: one of a few options, as tabs, steps or lettered answers.
- `bitmap.BitmapRow` and `bitmap.WeightMap`: pictures side by side, and a corner of a large matrix.
- `plot.Plot`: curves and points.
- `cells.CellView` is the scrolling table under networks and grids, and `chips` the look of a bit.
"""
