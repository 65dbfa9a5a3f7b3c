"""The kinds of question. `kind: NAME` in an assignment is the class `Name` in the module `NAME`."""
