"""Three things to try with no marks at stake: damage, pictures and capacity.

Each has its state in a plain class (`DamagedNetwork`, `LetterMemory`, `Filling`)
and a screen that shows it.
"""
