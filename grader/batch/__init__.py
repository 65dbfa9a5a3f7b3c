"""A whole class: from the download and the roster to grades, and the marks given by hand."""
