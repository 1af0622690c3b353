"""What a teacher sees on making a class and on setting a quiz."""

from collections import Counter
from collections.abc import Sequence

from chemforest.chemistry.notation import parse
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import Pupil
from chemforest.core.clock import now
from chemforest.core.messages import Message
from chemforest.teaching.marking import mistake_title
from chemforest.teaching.questions import topic_title
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.units.unit import Unit
from chemforest.terminal.console.command_line import show_command
from chemforest.terminal.console.screen import Screen


def show_enrolled(
    screen: Screen, heading: Message, pupils: Sequence[Pupil], notes: Sequence[Message], *, as_json: bool
) -> None:
    """Every pupil as read, so that the teacher sees at once if a column was taken for another."""
    if as_json:
        students = [pupil._asdict() for pupil in pupils]
        screen.json({"students": students, "notes": notes})
        return
    screen.say(heading)
    if pupils:
        headers = [Message("report.column-id"), Message("report.column-name")]
        screen.table([(pupil.id, pupil.name) for pupil in pupils], headers, indent=2)
    screen.notes(notes)


def show_classes_made(
    screen: Screen, classes: Sequence[ClassFolder], notes: Sequence[Message], *, as_json: bool
) -> None:
    if as_json:
        made = [{**_class_json(each), "students": [pupil._asdict() for pupil in each.pupils]} for each in classes]
        screen.json({"classes": made, "notes": notes})
        return
    for each in classes:
        heading = Message("class.made", path=each.root, count=len(each.pupils))
        show_enrolled(screen, heading, each.pupils, notes if each is classes[-1] else (), as_json=False)


def show_assigned(
    screen: Screen,
    planned: Sequence[tuple[ClassFolder, Assignment]],
    notes: Sequence[Message],
    *,
    several: bool,
    as_json: bool,
) -> None:
    if as_json:
        if several:
            classes = [{**_assigned_json(*each), "class": _class_json(each[0])} for each in planned]
            screen.json({"classes": classes, "notes": notes})
        else:
            screen.json(_assigned_json(*planned[0], *notes))
        return
    for place, (the_class, assignment) in enumerate(planned):
        if assignment.follows and several:
            screen.heading(the_class.root.name)
        if assignment.follows or not place:
            _show_assignment(screen, the_class, assignment)
        screen.notes(the_class.problems)
    screen.notes(notes)
    screen.line()
    screen.say(Message("class.pupils-run"))
    for the_class, _ in planned:
        show_command(screen, "quiz", "--class", the_class.root)


def _class_json(the_class: ClassFolder) -> dict[str, str]:
    return {"name": the_class.root.name, "path": str(the_class.root)}


def _assigned_json(the_class: ClassFolder, assignment: Assignment, *more: Message) -> dict[str, object]:
    return {**assignment.to_json(), "count": assignment.count, "notes": [*the_class.problems, *more]}


def _show_assignment(screen: Screen, the_class: ClassFolder, assignment: Assignment) -> None:
    language = Message(f"class.language-{assignment.lang}")
    screen.say(Message("class.assigned", name=assignment.name, count=assignment.count, language=language))
    source = assignment.source
    if isinstance(source, Unit):
        screen.say(Message("units.assigned", name=source.name))
    elif isinstance(source, Bank):
        screen.say(Message("banks.assigned", name=source.name))
    elif level := source.name.render(screen.lang):
        screen.say(Message("class.level", level=level))
    if assignment.topics:
        screen.say(Message("class.topics", topics=[topic_title(topic) for topic in assignment.topics]))
    if assignment.aims:
        screen.say(Message("class.own-aims", name=assignment.follows))
    elif assignment.follows:
        _show_aims(screen, assignment)
    if assignment.terms.pupils:
        chosen = [pupil for pupil in the_class.pupils if assignment.terms.is_for(pupil.id)]
        screen.say(Message("work.only-for", pupils=chosen))
    for line in assignment.terms.described():
        screen.say(line)
    if (deadline := assignment.terms.deadline) and deadline < now():
        screen.note(Message("work.already-due"))


def _show_aims(screen: Screen, assignment: Assignment) -> None:
    screen.say(Message("class.aims", name=assignment.follows))
    for code, count in Counter(slot.mistake for slot in assignment.slots if slot.mistake).most_common():
        screen.say(Message("class.aim", aim=mistake_title(code), count=count), indent=2, bullet="- ")
    if unnamed := [slot for slot in assignment.slots if not slot.mistake]:
        aims = (parse(slot.subject) if slot.subject else topic_title(slot.kind) for slot in unnamed)
        screen.say(Message("class.aim", aim=list(dict.fromkeys(aims)), count=len(unnamed)), indent=2, bullet="- ")
