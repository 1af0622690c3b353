"""Editing a table in place. The page is one form, so that any button also saves what was typed."""

from collections.abc import Mapping

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.role_tables import KeptTable, keep, kept_table
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.ladders.tables.editor.editing import Edit, retitled, with_texts
from chemforest.ladders.tables.editor.remedies import review
from chemforest.ladders.tables.editor.sketch import Sketch
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_OTHER_PAGES = ("odds", "suggestions")
_OF_ROLES = ("respell", "split", "unname", "move", "close")


def table_of(visit: Visit) -> KeptTable:
    try:
        return kept_table(visit.store, visit.path["id"])
    except ChemforestError as error:
        if error.code == "no-such-table":
            raise HTTPException(404) from error
        raise


@routes.get("/ladders/{id}")
async def show(visit: Visit) -> Response:
    return await _editor(visit, table_of(visit))


@routes.post("/ladders/{id}")
async def change(visit: Visit) -> Response:
    table, edit = table_of(visit), Edit.read(visit.text("do"))
    typed = {name: value for name, value in visit.form.items() if isinstance(value, str)}
    try:
        table.require_version(visit.number("version"))
        sketch = await visit.host.work(_edited, table.sketch, typed, edit, visit.lang)
        table_of(visit).require_version(table.version)
    except ChemforestError as error:
        if visit.text("from") in _OTHER_PAGES:
            raise
        return await _editor(visit, table_of(visit), error)
    changed = table.changed_to(sketch)
    changed = changed.undone() if edit.verb == "undo" else changed
    keep(visit.store, changed.without_notices() if edit.verb == "seen" else changed)
    if visit.text("from") in _OTHER_PAGES:
        return visit.redirect(
            f"/ladders/{table.id}/{visit.text('from')}", **_kept(visit, "cards", "wild"), done=edit.verb
        )
    return visit.redirect(f"/ladders/{table.id}", **_next_view(visit, edit, table.sketch, changed.sketch))


def _edited(sketch: Sketch, typed: Mapping[str, str], edit: Edit, lang: Language) -> Sketch:
    """With every field of the form, and then the button."""
    if "title" in typed:
        sketch = retitled(sketch, typed["title"], lang)
    edits = [Edit("recount", card.key, typed.get(f"copies-{card.key}", card.copies)) for card in sketch.deck]
    if (key := Edit.read(f"open {typed.get('role', '')}").key) and "formula" in typed and edit != Edit("remove", key):
        sketch = with_texts(sketch, key, typed.get("name", ""), typed.get("note", ""), lang)
        edits += [Edit("respell", key, typed["formula"]), Edit("move", key, typed.get("place", ""))]
    edits += [edit, Edit("add", 0, typed.get("new-role", "")), Edit("add-cards", 0, typed.get("new-card", ""))]
    for each in edits:
        sketch = each.applied_to(sketch)
    return sketch


def _next_view(visit: Visit, edit: Edit, before: Sketch, after: Sketch) -> dict[str, object]:
    """Which role is open, which one the focus goes to, and whether only the faulty ones are shown."""
    opened = visit.number("role", 0)
    only = visit.text("only") if edit.verb != "only" else edit.text
    view: dict[str, object] = {"only": only or None}
    added = [role.key for role in after.roles if role.key >= before.next_key]
    if edit.verb == "open":
        return view | {"role": edit.key, "focus": "formula"}
    if added and edit.verb not in ("fix-all", "undo"):
        return {"focus": f"role-{added[0]}"}
    if edit.verb == "save" and opened:
        return view | {"focus": f"role-{opened}"}
    if edit.verb in _OF_ROLES and edit.key != opened:
        return view | {"focus": f"role-{edit.key}"}
    return view | {"role": opened or None}


def _kept(visit: Visit, *names: str) -> dict[str, str | None]:
    return {name: visit.text(name) or None for name in names}


async def _editor(visit: Visit, table: KeptTable, error: ChemforestError | None = None) -> Response:
    return visit.page(
        "ladders/editor.html",
        400 if error else 200,
        table=table,
        review=await visit.host.work(review, table.sketch),
        opened=visit.number("role", 0),
        error=error,
    )
