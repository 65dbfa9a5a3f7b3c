"""The lab's views of one experiment, and the widgets that they share."""
