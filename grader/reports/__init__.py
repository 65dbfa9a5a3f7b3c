"""Renderers of records. None computes a mark."""
