"""An assignment file: its sections and questions, read with the line of every part."""
