"""The app's screens by name. Each is imported when it is first opened: `app.open("workbench")`."""

SCREENS = {
    "home": "tui.course.home:Home",
    "intro": "tui.course.intro:Introduction",
    "exercise": "tui.course.exercise:Exercise",
    "layers": "tui.course.sandbox:TwoLayers",
    "explorer": "tui.course.explorer:Explorer",
    "check": "tui.course.check:Check",
    "identity": "tui.course.identity:Identity",
    "hand_in": "tui.course.hand_in:HandIn",
    "workbench": "tui.workbench.screen:Workbench",
    "networks": "tui.workbench.shelf:Networks",
    "lab": "tui.lab.screen:PmLab",
    "damage": "tui.playground.damage:DamageScreen",
    "pictures": "tui.playground.pictures:PicturesScreen",
    "capacity": "tui.playground.capacity:CapacityScreen",
}
