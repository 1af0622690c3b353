"""One quiz for practice, review, a lesson, teams and a class."""
