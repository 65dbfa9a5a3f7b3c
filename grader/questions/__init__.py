"""The kinds of question, in families. `kinds.py` lists them, and `showing.py` shows them."""
