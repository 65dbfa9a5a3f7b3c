"""From the fields of an answer file to a record of automatic marks."""
