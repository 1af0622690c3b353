"""Space Planets at a table: its turns, its questions and what is said of each move."""
