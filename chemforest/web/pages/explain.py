"""Looking up a formula or a name: a picture and a few sentences first, and the rest a tap away."""

from starlette.responses import Response

from chemforest.chemistry.formulas.rendering import number_text
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.naming import name_of
from chemforest.core.errors import ChemforestError
from chemforest.teaching.explanation.browsing import as_substance, compounds_of, periodic_table
from chemforest.teaching.explanation.facts import Facts, facts_of
from chemforest.teaching.explanation.isotopes import symbol_text
from chemforest.teaching.explanation.lookup import look_up
from chemforest.teaching.explanation.sections import other_names, sections_of, weight_text
from chemforest.teaching.explanation.warnings import likely_meanings, warnings_of
from chemforest.teaching.glossary import Term, glossary
from chemforest.teaching.particles.pictures import crystal_picture, picture_of
from chemforest.web.markup import with_reading
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_EXAMPLES = ("H2O", "CO2", "NaCl", "Mg(OH)2", "CH4", "Fe")
_LONGEST_QUERY = 300
_MOST_COMPOUNDS = 12


@routes.get("/explain")
async def explain(visit: Visit) -> Response:
    query = visit.text("q")
    if not query.strip():
        return _start(visit, query)
    try:
        if len(query) > _LONGEST_QUERY:
            raise ChemforestError("lookup.too-long", most=_LONGEST_QUERY)
        terms, subject = look_up(query)
    except ChemforestError as error:
        return _start(visit, query, error)
    if not subject:
        return _page(visit, "word", query, terms=terms)
    return _substance(visit, query, facts_of(subject), terms)


def _start(visit: Visit, query: str, error: ChemforestError | None = None) -> Response:
    examples = [(picture_of(formula), name_of(formula)) for formula in map(parse, _EXAMPLES)]
    return _page(visit, "start", query, error, examples=examples)


def _substance(visit: Visit, query: str, facts: Facts, terms: list[Term]) -> Response:
    formula, identity = facts.subject.formula, facts.subject.identity
    picture = picture_of(formula, identity) if formula.atoms else None
    sections = {section.key: section for section in sections_of(facts)}
    safety = sections.pop("safety", None)
    leading = ("appearance", "found") if identity.substance else ("kind", "atom")
    compounds = compounds_of(facts.element.symbol)[:_MOST_COMPOUNDS] if facts.element else []
    return _page(
        visit,
        "substance",
        query,
        facts=facts,
        terms=terms,
        japanese=identity.name and with_reading(identity.name.text.ja, identity.name.reading),
        other_names=other_names(identity, visit.lang),
        warnings=[*facts.subject.notes, *warnings_of(facts)],
        meanings=likely_meanings(facts),
        picture=picture,
        crystal=picture and crystal_picture(picture),
        safety=safety,
        leading=[sections.pop(key) for key in leading if key in sections],
        sections=list(sections.values()),
        compounds=[(parse(entry.formula), entry) for entry in compounds],
        symbol_text=symbol_text,
        number_text=number_text,
        weight_text=weight_text,
    )


def _page(visit: Visit, name: str, query: str, error: ChemforestError | None = None, **values: object) -> Response:
    shared = {"query": query, "error": error, "table": periodic_table(), "as_substance": as_substance}
    return visit.page(f"explain/{name}.html", 400 if error else 200, glossary=glossary(), **shared, **values)
