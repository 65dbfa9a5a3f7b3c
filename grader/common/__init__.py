"""What every part of the grader needs: messages, text, files, tables and names."""
