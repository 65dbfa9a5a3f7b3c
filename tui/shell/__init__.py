"""The frame that every screen stands in: title, sentence, keys, help, dialogs and colours."""
