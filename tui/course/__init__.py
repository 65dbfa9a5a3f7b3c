"""The course: home, the lessons, the exercises, the two-layer view, checking and handing in.

`model` holds the logic, `widgets` draws it, `presenters` has an editor for each form of answer,
and `screens` puts them together.
"""
