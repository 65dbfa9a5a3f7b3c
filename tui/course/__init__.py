"""The course: home, the introduction, the exercises, the two-layer view, checking and handing in.

`state`, `task`, `film` and `design` hold the logic, without Textual; the rest shows it.
"""
