"""Three things to try with no marks at stake: damage, pictures and capacity.

Each has its state in a plain class (`patient`, `album`, `filling`) and a screen that shows it.
"""
