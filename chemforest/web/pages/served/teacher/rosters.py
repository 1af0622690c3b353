"""A roster is shown as it was read, and nothing is stored until the teacher agrees with that reading."""

from dataclasses import replace
from typing import NamedTuple

from starlette.responses import Response

from chemforest.classroom.file_names import digest
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.rosters import Choices, Roster, RosterReading, read_classes, reading_of
from chemforest.classroom.rosters.grid import Column
from chemforest.classroom.rosters.roster_file import by_class
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.web.own_words import in_own_words
from chemforest.web.pages.served.access import TeacherRoutes, class_of, class_path, school_of
from chemforest.web.pages.served.teacher.shared import Carried, carried_file
from chemforest.web.visit import Visit

routes = TeacherRoutes()

ROLES = ("ignore", "id", "name", "class")
_MOST_COLUMNS = 200
_EXAMPLES = 4


class Preview(NamedTuple):
    sheet: str
    sheets: list[str]
    columns: list[tuple[Column, str]]  # each with a few of its values, and its role
    split: bool
    classes: list[tuple[str, Roster]]  # one without a name, unless it is split
    notes: list[Message]
    doubt: Message | None

    @property
    def roles(self) -> str:
        return _signature({column.number: role for column, role in self.columns})

    @property
    def seen(self) -> str:
        """Stands for exactly these pupils."""
        return digest([(name, roster.pupils) for name, roster in self.classes])


@routes.get("/teacher/new")
async def new_class(visit: Visit) -> Response:
    return visit.page("teacher/roster.html", action="/teacher/new", folder=None, preview=None, error=None)


@routes.get("/teacher/class/{class}/roster")
async def newer_roster(visit: Visit) -> Response:
    folder = class_of(visit)
    action = class_path(folder) + "/roster"
    return visit.page("teacher/roster.html", action=action, folder=folder, preview=None, error=None)


@routes.post("/teacher/new")
@routes.post("/teacher/class/{class}/roster")
async def read(visit: Visit) -> Response:
    is_new = "class" not in visit.path
    if not (file := await carried_file(visit)):
        raise ChemforestError("teacher.no-file")
    split = None if is_new and not visit.text("seen") else is_new and bool(visit.text("split"))
    preview = await visit.host.work(previewed, file, _choices(visit), split)
    folder, error = None if is_new else class_of(visit), None
    if folder and not preview.doubt:
        ((_, roster),) = preview.classes
        preview = preview._replace(classes=[("", roster._replace(pupils=tuple(folder.register.newcomers(roster))))])
    if visit.text("store") and not preview.doubt and visit.text("seen") == preview.seen:
        try:
            return _add(visit, folder, preview.classes[0][1].pupils) if folder else _make(visit, preview)
        except ChemforestError as fault:
            error = in_own_words(fault)
    action = class_path(folder) + "/roster" if folder else "/teacher/new"
    values = {"action": action, "folder": folder, "file": file, "preview": preview, "roles": ROLES, "error": error}
    return visit.page("teacher/roster.html", 400 if error else 200, **values)


def _make(visit: Visit, preview: Preview) -> Response:
    if not preview.split and not visit.text("name").strip():
        raise ChemforestError("teacher.no-class-name")
    classes = [(name or visit.text("name"), roster.pupils) for name, roster in preview.classes]
    if preview.split and not (classes := [each for each in classes if each[0] not in visit.texts("leave-out")]):
        raise ChemforestError("roster.no-pupils")
    made = school_of(visit).create(classes, visit.host.clock())
    return visit.redirect(class_path(made[0]) if len(made) == 1 else "/teacher")


def _add(visit: Visit, folder: ClassFolder, pupils: tuple[Pupil, ...]) -> Response:
    folder.enrol(pupils, visit.host.clock(), rename=bool(visit.text("rename")))
    return visit.redirect(class_path(folder) + "/pupils")


def _choices(visit: Visit) -> Choices:
    """Pickers that were left as they were guessed choose nothing, and nor do those of another sheet."""
    choices = Choices(visit.text("sheet") or None, rows=visit.text("rows").strip() or None)
    sent = {number: visit.text(f"column-{number}") for number in range(1, _MOST_COLUMNS + 1)}
    roles = {number: role for number, role in sent.items() if role in ROLES}
    if _signature(roles) in ("", visit.text("guessed")) or visit.text("sheet") != visit.text("picked-on"):
        return choices
    ids, names, classes = ([str(number) for number in roles if roles[number] == role] for role in ROLES[1:])
    return replace(choices, ids=ids or ["none"], names=names or ["none"], classes=classes)


def previewed(file: Carried, choices: Choices, split: bool | None) -> Preview:
    """Unless it is told whether to `split`, it does where the roster has several classes."""
    reading = reading_of(file.content, file.path, choices)
    if split is None:
        split = len(by_class(reading.pupil_lines)) > 1
    classes, notes, doubt = [], [], None
    try:
        if split:
            found, said = read_classes(file.content, file.path, choices)
            classes, notes = [(name, Roster(pupils, False, ())) for name, pupils in found], list(said)
        else:
            classes, notes = [("", reading.roster())], list(reading.roster().notes)
    except ChemforestError as error:
        doubt = error.message
    return Preview(reading.sheet, list(reading.sheets), _with_roles(reading, choices), split, classes, notes, doubt)


def _with_roles(reading: RosterReading, choices: Choices) -> list[tuple[Column, str]]:
    roles = dict.fromkeys(map(int, choices.classes or [str(each.number) for each in reading.class_columns]), "class")
    for listing in reading.listings:
        roles |= {column.number: "name" for column in listing.names}
        roles |= {listing.id.number: "id"} if listing.id else {}
    return [
        (each._replace(values=each.values[:_EXAMPLES]), roles.get(each.number, "ignore")) for each in reading.columns
    ]


def _signature(roles: dict[int, str]) -> str:
    return " ".join(f"{number}:{role}" for number, role in roles.items() if role != "ignore")
