"""Homework by link. These pages need no server."""
