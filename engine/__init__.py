"""The mathematics: no I/O, no text for people, and randomness only from a given Generator."""
