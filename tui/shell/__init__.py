"""The frame that every screen stands in.

- `base.BaseApp`: language, terminals and crashes. `tui.app.LabApp` and the review app extend it.
- `page.Page`: a screen with a title bar, a sentence, a glossary, a key line, help, back and quit.
- `words`: `say(...)` words a message in the app's language; `Words` and `Panel` follow a switch.
- `dialogs`: `Ask` for a line of text, and `Confirm`.
- `palette`: the colours, each with one meaning, in a dark and a light theme.
- `textual_patches`: the only module that uses Textual's internals.
"""
