"""A quiz or a game in progress: what happens next and who may see what, with no input or output."""
