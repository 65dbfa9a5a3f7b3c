"""The app's screens by name. Each is imported when it is first opened: `app.open("workbench")`."""

GROUPS = {
    "learn": (),
    "hand_in": ("check", "hand_in"),
    "practise": (),
    "explore": ("workbench", "layers", "damage", "pictures", "capacity", "lab"),
}
"""The stops on home's map and in the sidebar. `tui.course.model.path` adds the rest."""

TOOL_OF = {
    **{name: name for name in (*GROUPS["explore"], "practice", "explorer")},
    "networks": "workbench",
    "puzzle": "layers",
    "sweep": "lab",
}
"""By screen, the tool that an assignment must name for it to be opened."""

COURSE = "tui.course.model.course:Course"
SIDEBAR = "tui.course.widgets.sidebar:Sidebar"

SCREENS = {
    "home": "tui.course.screens.home:Home",
    "lesson": "tui.course.screens.lesson:LessonScreen",
    "exercise": "tui.course.screens.exercise:Exercise",
    "layers": "tui.course.screens.sandbox:TwoLayersScreen",
    "puzzle": "tui.course.screens.puzzle:PuzzleScreen",
    "explorer": "tui.course.screens.explorer:Explorer",
    "closing": "tui.course.screens.closing:Closing",
    "practice": "tui.course.practice.screen:PracticeScreen",
    "check": "tui.course.screens.check:Check",
    "identity": "tui.course.screens.identity:Identity",
    "hand_in": "tui.course.screens.hand_in:HandInScreen",
    "workbench": "tui.workbench.screen:Workbench",
    "networks": "tui.workbench.network_list:Networks",
    "lab": "tui.pm_lab.screen:PmLab",
    "sweep": "tui.pm_lab.sweep:SweepScreen",
    "damage": "tui.playground.damage:DamageScreen",
    "pictures": "tui.playground.pictures:PicturesScreen",
    "capacity": "tui.playground.capacity:CapacityScreen",
}
