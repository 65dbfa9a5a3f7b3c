"""The PM lab, and what it shares with `willshaw experiment`."""
