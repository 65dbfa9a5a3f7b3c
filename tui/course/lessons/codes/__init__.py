"""The parts that the activities about bits and codes are drawn and computed with."""
