"""The formats of learning management systems: file names, rosters and times."""
