"""The workbench, where a student builds networks of their own."""
