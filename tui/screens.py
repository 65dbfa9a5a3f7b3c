"""The app's screens by name. Each is imported when it is first opened: `app.open("workbench")`."""

SCREENS = {
    "workbench": "tui.workbench.screen:Workbench",
    "lab": "tui.lab.screen:PmLab",
}
