"""An editor for each form of answer."""
