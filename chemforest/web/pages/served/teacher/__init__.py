"""The teacher's pages: classes, rosters, work and reports."""
