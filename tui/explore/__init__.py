"""The screens for trying things out freely."""
