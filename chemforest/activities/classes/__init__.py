"""Classes whose pupils come to one server: their seats, their work, and live quizzes."""
