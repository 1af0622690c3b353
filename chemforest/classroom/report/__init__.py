"""What a class's answers come to: scores, findings, the gradebook and the pupils' slips."""

from chemforest.classroom.report.outcomes import STATUSES, Outcome, Report, Result, Score, Status
from chemforest.classroom.report.scores import COUNTINGS, Counting, make_report

__all__ = ["COUNTINGS", "STATUSES", "Counting", "Outcome", "Report", "Result", "Score", "Status", "make_report"]
