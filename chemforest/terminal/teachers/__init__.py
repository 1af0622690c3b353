"""What a teacher sees of a class or a role table."""
