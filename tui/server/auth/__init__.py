"""Who may log in, and how guessing and flooding are held off."""
