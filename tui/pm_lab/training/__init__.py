"""Training in worker processes, so that the process that paints is always free for a key."""
