"""The app's screens by name. Each is imported when it is first opened: `app.open("workbench")`."""

GROUPS = {
    "learn": (),
    "hand_in": ("check", "hand_in"),
    "practise": (),
    "explore": ("workbench", "layers", "damage", "pictures", "capacity", "lab"),
}
"""The stops on home's map and in the sidebar. `tui.course.home.path` adds the rest."""

TOOL_OF = {
    **{name: name for name in (*GROUPS["explore"], "practice", "explorer")},
    "networks": "workbench",
    "puzzle": "layers",
    "sweep": "lab",
}
"""By screen, the tool that an assignment must name for it to be opened."""

COURSE = "tui.course.model.course:Course"
SIDEBAR = "tui.course.home.sidebar:Sidebar"

SCREENS = {
    "home": "tui.course.home.screen:Home",
    "lesson": "tui.course.lessons.screen:LessonScreen",
    "exercise": "tui.course.questions.exercise:Exercise",
    "layers": "tui.course.xor.modes:TwoLayersScreen",
    "puzzle": "tui.course.xor.modes:PuzzleScreen",
    "explorer": "tui.course.xor.modes:Explorer",
    "closing": "tui.course.questions.closing:Closing",
    "practice": "tui.course.questions.practice:PracticeScreen",
    "check": "tui.course.hand_in.check:Check",
    "identity": "tui.course.hand_in.identity:Identity",
    "hand_in": "tui.course.hand_in.screen:HandInScreen",
    "workbench": "tui.explore.workbench.screen:Workbench",
    "networks": "tui.explore.workbench.network_list:Networks",
    "lab": "tui.explore.lab.screen:PmLab",
    "sweep": "tui.explore.lab.sweep:SweepScreen",
    "damage": "tui.explore.damage:DamageScreen",
    "pictures": "tui.explore.pictures:PicturesScreen",
    "capacity": "tui.explore.capacity:CapacityScreen",
}
