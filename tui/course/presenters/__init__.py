"""One module for each form of answer: `form = "name"` is `NamePresenter` in `name.py`."""
