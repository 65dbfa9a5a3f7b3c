"""The editors and views that the course's screens are made of."""
