"""A link carries homework out, and a code brings the answers back. See docs/reference/homework.md."""
