"""XOR in two layers: the puzzle, the student's own network, and the search for a solution."""
