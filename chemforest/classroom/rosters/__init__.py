"""Rosters as teachers save them."""

from chemforest.classroom.rosters.roster_file import Roster, read_roster

__all__ = ["Roster", "read_roster"]
