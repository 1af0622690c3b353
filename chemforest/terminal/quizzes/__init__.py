"""Quizzes, lessons and progress at the terminal."""
