"""Units: what a course teaches at one time, as something to deal questions from."""
