"""What the presenters share, and the editor that shows the right one for a question."""
