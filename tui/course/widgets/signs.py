"""The signs for progress, the same on the map, in the sidebar and above a question."""

from collections.abc import Sequence

from textual.content import Content

from tui.course.home.stop import State, progress

SIGNS: dict[State, tuple[str, str]] = {
    "open": ("○", "$text-muted"),
    "done": ("✓", "bold $success"),
    "wrong": ("✗", "bold $error"),
    "answered": ("●", "$primary"),
    "earned": ("●", "$success"),
}


def state_sign(state: State) -> Content:
    return Content.styled(*SIGNS[state])


def tally(marks: Sequence[State], most: int) -> Content:
    """A sign for each mark, or a count if they are more than `most`."""
    if len(marks) <= most:
        return Content().join(map(state_sign, marks))
    return Content.styled(f"{progress(marks)}/{len(marks)}", "$text-muted")
