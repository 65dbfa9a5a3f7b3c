"""`willshaw serve`: a class over SSH, with a process and a terminal for each student."""
