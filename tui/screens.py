"""The app's screens by name. Each is imported when it is first opened: `app.open("workbench")`."""

SCREENS = {
    "workbench": "tui.workbench.screen:Workbench",
    "networks": "tui.workbench.shelf:Networks",
    "lab": "tui.lab.screen:PmLab",
    "damage": "tui.playground.damage:DamageScreen",
    "pictures": "tui.playground.pictures:PicturesScreen",
    "capacity": "tui.playground.capacity:CapacityScreen",
}
