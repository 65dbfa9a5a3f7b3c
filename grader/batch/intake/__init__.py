"""The files of a download, and the copy of them that is kept with the results."""
