"""The workbench: build pairs, watch them being learned, and step through a recall."""
