"""The list of calculators, and the one page that shows any of them."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.core.errors import ChemforestError
from chemforest.teaching.problems import PROBLEMS
from chemforest.teaching.problems.problem import MOST_ENTRIES, Calculation
from chemforest.web.pages.calculate.forms import Form, Typed, forms
from chemforest.web.pages.calculate.shared import conventions_of, course_of, drawn_sides, for_field, refuse_long
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

# A field's name and which of its boxes, or None for the form as a whole.
Place = tuple[str, int] | None


@routes.get("/calculate")
async def choosing(visit: Visit) -> Response:
    water = drawn_sides(parse_equation("2H2 + O2 -> 2H2O"))
    return visit.page("calculate/index.html", problems=PROBLEMS.values(), water=water)


@routes.get("/calculate/{name}")
async def calculating(visit: Visit) -> Response:
    if not (form := forms().get(visit.path["name"])):
        raise HTTPException(404)
    entered = {each.name: visit.texts(each.name)[:MOST_ENTRIES] for each in form.inputs}
    typed = {name: [text for text in texts if text.strip()] for name, texts in entered.items()}
    result, faults, course = None, {}, course_of(visit)
    if any(entered.values()) and not visit.text("more"):
        faults = _faults_in_fields(form, typed)
        try:
            result = None if faults else form.work(typed, conventions_of(course))
        except ChemforestError as error:
            faults = _placed(error, form, typed)
    boxes = {
        name: max(len(texts) + (visit.text("more") == name), len(typed[name]), 2) for name, texts in entered.items()
    }
    return visit.page(
        form.template,
        400 if faults else 200,
        form=form,
        typed=typed,
        boxes=boxes,
        faults=faults,
        result=result,
        examples=form.examples(visit.lang),
        course=course,
    )


def _faults_in_fields(form: Form, typed: Typed) -> dict[Place, ChemforestError]:
    faults: dict[Place, ChemforestError] = {}
    for field in form.inputs:
        if field.required and not typed[field.name]:
            faults[field.name, 0] = ChemforestError("calculate.missing", example=field.example)
        for box, text in enumerate(typed[field.name]):
            try:
                refuse_long(text)
                if field.read:
                    field.read(text, Calculation(Conventions()))
            except ChemforestError as error:
                faults[field.name, box] = for_field(error, text)
    return faults


def _placed(error: ChemforestError, form: Form, typed: Typed) -> dict[Place, ChemforestError]:
    """A fault that only working it out shows. It may still be one field's: the one it names, or the only one."""
    written = [field for field in form.inputs if not field.choices]
    named = [field for field in written if len(written) == 1 or field.label == error.message.arguments.get("field")]
    if not named:
        return {None: for_field(error, "")}
    return {(named[0].name, 0): for_field(error, next(iter(typed[named[0].name]), ""))}
