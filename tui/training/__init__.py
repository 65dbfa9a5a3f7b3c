"""Training PM away from the screen: the data sets, and the worker process that does it."""
