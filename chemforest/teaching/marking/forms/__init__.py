"""The ways in which one answer can be written."""
