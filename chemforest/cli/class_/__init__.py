"""The `class` commands, in the order in which their help lists them."""

from chemforest.cli.base import Group
from chemforest.cli.class_ import marks, pupils, reports, work

cli = Group("class")


for command in (
    *(pupils.new, pupils.add, pupils.remove, pupils.erase),
    *(work.assign, work.due, work.release),
    *(reports.report, reports.slips),
    *(marks.mark, marks.excuse, marks.scores, marks.changes, marks.undo),
):
    cli.add_command(command)
