"""A table while it is being edited, with a remedy for each fault."""
