"""Question banks: a sheet with a question and its answer on each row. docs/reference/banks.md has the format."""
