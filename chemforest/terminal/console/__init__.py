"""The screen and the keyboard, which all the rest of the terminal goes through."""
