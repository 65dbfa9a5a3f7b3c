"""The course's worked example: three pairs of an input and an output, on six nodes each."""

PAIRS = (("000111", "110100"), ("101010", "001011"), ("001011", "100110"))
