"""Homework without a server: a link carries it out, and a code brings the answers back. See docs/homework.md."""
