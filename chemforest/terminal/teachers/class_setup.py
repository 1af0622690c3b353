"""What a teacher sees on making a class and on setting a quiz."""

from collections import Counter
from collections.abc import Sequence

from chemforest.chemistry.notation import parse
from chemforest.classroom.assignments import Assignment
from chemforest.classroom.folder import ClassFolder
from chemforest.classroom.pupils import Pupil
from chemforest.core.messages import Message
from chemforest.teaching.marking import mistake_title
from chemforest.teaching.questions import topic_title
from chemforest.teaching.units.unit import Unit
from chemforest.terminal.console.command_line import command_line
from chemforest.terminal.console.screen import Screen


def show_enrolled(
    screen: Screen, heading: Message, pupils: Sequence[Pupil], notes: Sequence[Message], *, as_json: bool
) -> None:
    """Every pupil as read, so that the teacher sees at once if a column was taken for another."""
    if as_json:
        students = [pupil._asdict() for pupil in pupils]
        screen.json({"students": students, "notes": [note.to_json(screen.lang) for note in notes]})
        return
    screen.say(heading)
    if pupils:
        headers = [Message("report.column-id"), Message("report.column-name")]
        screen.table([(pupil.id, pupil.name) for pupil in pupils], headers, indent=2)
    for note in notes:
        screen.note(note)


def show_assigned(screen: Screen, the_class: ClassFolder, assignment: Assignment, *, as_json: bool) -> None:
    if as_json:
        notes = [problem.to_json(screen.lang) for problem in the_class.problems]
        screen.json({**assignment.to_json(), "count": assignment.count, "notes": notes})
        return
    language = Message(f"class.language-{assignment.lang}")
    screen.say(Message("class.assigned", name=assignment.name, count=assignment.count, language=language))
    source = assignment.source
    if isinstance(source, Unit):
        screen.say(Message("units.assigned", name=source.name))
    elif level := source.name.render(screen.lang):
        screen.say(Message("class.level", level=level))
    if assignment.topics:
        screen.say(Message("class.topics", topics=[topic_title(topic) for topic in assignment.topics]))
    if assignment.follows:
        _show_aims(screen, assignment)
    for problem in the_class.problems:
        screen.note(problem)
    screen.line()
    screen.say(Message("class.pupils-run"))
    screen.line("  ", command_line("quiz", "--class", the_class.root))


def _show_aims(screen: Screen, assignment: Assignment) -> None:
    screen.say(Message("class.aims", name=assignment.follows))
    for code, count in Counter(slot.mistake for slot in assignment.slots if slot.mistake).most_common():
        screen.say(Message("class.aim", aim=mistake_title(code), count=count), indent=2, bullet="- ")
    if unnamed := [slot for slot in assignment.slots if not slot.mistake]:
        aims = (parse(slot.subject) if slot.subject else topic_title(slot.kind) for slot in unnamed)
        screen.say(Message("class.aim", aim=list(dict.fromkeys(aims)), count=len(unnamed)), indent=2, bullet="- ")
