"""What a teacher sees on changing marks."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chemforest.classroom.folders.answers import Answer, choice_made
from chemforest.classroom.folders.decisions import Entry
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.report import Report, Score
from chemforest.classroom.report.findings import worth_a_look
from chemforest.classroom.teacher.marking import SHORT_ID, described
from chemforest.classroom.teacher.paper_scores import ScoreSheet
from chemforest.core.messages import Message
from chemforest.core.text import shorten
from chemforest.terminal.console.command_line import command_line, show_command
from chemforest.terminal.console.screen import Screen

_MOST_WORTH_A_LOOK = 5


def show_answer(screen: Screen, answer: Answer) -> None:
    """So that a slip in the question's number shows at once."""
    if question := answer.question:
        screen.say(question.text(screen.lang).replace("\n", "  "), bullet=f"{answer.number}. ")
        screen.say(choice_made(question, answer.text, screen.lang) or shorten(answer.text, 200), bullet="> ", indent=3)


def show_scores(screen: Screen, sheet: ScoreSheet) -> None:
    screen.say(Message("marks.column-read", column=sheet.column))
    screen.table([(*pupil, str(Score(points, sheet.out_of))) for pupil, points in sheet.scores], align="<<>", indent=2)
    if sheet.without:
        screen.note(Message("marks.without-scores", pupils=sheet.without))


def show_decided(screen: Screen, the_class: ClassFolder, entry: Entry, *, as_json: bool) -> None:
    if as_json:
        screen.json(_to_json(screen, the_class, entry, undone=False))
        return
    screen.say(described(the_class, entry))
    screen.say(Message("marks.how-to-undo"))
    show_command(screen, "class", "undo", the_class.root, entry.id[:SHORT_ID])


def show_decided_in_each(
    screen: Screen, decided: Sequence[tuple[ClassFolder, Entry]], passed_over: Sequence[Message], *, as_json: bool
) -> None:
    if len(decided) + len(passed_over) == 1:
        show_decided(screen, *decided[0], as_json=as_json)
    elif as_json:
        classes = [{"class": each.root.name, **_to_json(screen, each, entry, undone=False)} for each, entry in decided]
        screen.json({"classes": classes, "notes": passed_over})
    else:
        for the_class, entry in decided:
            screen.heading(the_class.root.name)
            show_decided(screen, the_class, entry, as_json=False)
        screen.notes(passed_over)


def show_undone(screen: Screen, the_class: ClassFolder, entry: Entry, *, as_json: bool) -> None:
    if as_json:
        screen.json(_to_json(screen, the_class, entry, undone=True))
    else:
        screen.say(Message("marks.undone", what=described(the_class, entry)))


def show_changes(screen: Screen, the_class: ClassFolder, *, as_json: bool) -> None:
    entries, undone = the_class.ledger.entries, the_class.ledger.undone
    if as_json:
        changes = [_to_json(screen, the_class, entry, undone=entry.id in undone) for entry in entries]
        screen.json({"changes": changes, "notes": the_class.problems})
        return
    if not entries:
        screen.say(Message("marks.no-changes"))
    for entry in entries:
        what = described(the_class, entry)
        screen.say(
            Message("marks.undone", what=what) if entry.id in undone else what, bullet=f"{entry.id[:SHORT_ID]}  "
        )
    screen.notes(the_class.problems)


def show_worth_a_look(screen: Screen, report: Report, folder: Path) -> None:
    shared = worth_a_look(report.answers)[:_MOST_WORTH_A_LOOK]
    if shared:
        screen.heading(Message("report.worth-a-look"))
        screen.say(Message("report.why-a-look"), indent=2)
    for question, answers, students in shared:
        first = answers[0]
        screen.say(question.text(screen.lang).replace("\n", "  "), indent=2, bullet="- ")
        said = Message("report.several-gave", count=len(students), answer=shorten(first.text), key=question.solution)
        screen.say(said, indent=4)
        where = ["--assignment", first.assignment_name, "--student", first.student, "--question", str(first.number)]
        attempt = ["--attempt", str(first.attempt)] if first.attempt > 1 else []
        screen.line("    ", command_line("class", "mark", folder, *where, *attempt, "--verdict", "right", "--everyone"))


def _to_json(screen: Screen, the_class: ClassFolder, entry: Entry, *, undone: bool) -> dict[str, Any]:
    fields = {key: value for key, value in entry.to_json().items() if key not in ("format", "class", "order")}
    return fields | {"undone": undone, "message": described(the_class, entry).render(screen.lang)}
