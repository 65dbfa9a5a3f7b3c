"""The PM lab: its screen with six views, and the sweep of the five experiments."""
