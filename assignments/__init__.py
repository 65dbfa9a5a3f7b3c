"""Data: the built-in assignment, the messages in every language, and the letters."""

from pathlib import Path

ROOT = Path(__file__).parent
BUILT_IN = ROOT / "willshaw.yaml"
