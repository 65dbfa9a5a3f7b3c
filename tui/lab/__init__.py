"""The PM lab, and what it shares with `willshaw experiment`."""

import os

# Read when numpy loads. PM's matrices are too small to share out: more threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
