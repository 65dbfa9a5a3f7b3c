"""Writing answer files: the template, the app's saves, and synthetic students."""
