"""For an assignment's author: starting one, checking it, and a copy that is fit to hand out."""
