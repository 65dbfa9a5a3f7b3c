"""Running a batch: grading every student, and writing the results folder."""
