"""The Textual app, the SSH server and the `willshaw` command."""
