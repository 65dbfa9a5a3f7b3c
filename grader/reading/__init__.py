"""From the bytes of an answer file to text fields with line numbers, and on to typed values."""
