"""One module for each kind of question: `kind: name` is the class `NameQuestion` in `name.py`."""
