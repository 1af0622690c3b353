"""Quizzes, lessons and progress."""
