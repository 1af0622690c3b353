"""Rosters as teachers and school systems save them.

Three rules: only a column known to be an id, a name or a class is kept; a pupil's row looks like the other pupils'
rows; and where names would be left out, or two readings remain, nothing is made until `Choices` settles it.
"""

from chemforest.classroom.rosters.choices import Choices
from chemforest.classroom.rosters.roster_file import Roster, RosterReading, read_roster, reading_of
from chemforest.classroom.rosters.splitting import read_classes

__all__ = ["Choices", "Roster", "RosterReading", "read_classes", "read_roster", "reading_of"]
