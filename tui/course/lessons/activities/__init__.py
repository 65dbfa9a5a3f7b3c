"""One module for each kind of activity. `tui.course.lessons.activity` says what a kind offers."""
