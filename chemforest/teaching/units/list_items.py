"""One substance, element or reaction of a unit's lists. Each raises ChemforestError for what shouldn't be taught."""

from collections.abc import Mapping

from chemforest.chemistry.elements import elements
from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.balancing import balance
from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.name_search import similar_names
from chemforest.chemistry.substances.lookup.naming import formula_named, implausible
from chemforest.core.errors import ChemforestError
from chemforest.core.text import shorten
from chemforest.teaching.questions.reactions import CAUSES, Reaction
from chemforest.teaching.toml_reader import as_bilingual, as_string

_LONGEST = 200


def read_species(value: object) -> tuple[str, str]:
    """From a formula or a name: its plain formula, and the formula as it was spelt."""
    text = _short(value, "substances")
    try:
        formula = parse(text)
    except FormulaError as error:
        if named := formula_named(text):
            return str(named), str(named)
        if not error.suggestions and (near := similar_names(text)):
            raise ChemforestError("units.unknown-name", name=shorten(text)).suggesting(near) from error
        raise
    if formula.coefficient != 1 or not formula.atoms:
        raise ChemforestError("units.not-a-substance", formula=shorten(text))
    _refuse_a_slip(formula)
    return str(formula.species()), text


def read_element(value: object) -> str:
    symbol = as_string(value, "elements")
    if symbol not in elements():
        raise ChemforestError("units.not-an-element", symbol=shorten(symbol))
    return symbol


def read_reaction(fields: Mapping[str, object]) -> Reaction:
    """It is balanced, unless numbers were given that are wrong."""
    text = _short(fields.get("equation"), "equation")
    written = parse_equation(text)
    for term in written.terms:
        _refuse_a_slip(term.formula)
    equation = balance(written).balanced or (written if written.is_balanced else None)
    if not equation:
        raise ChemforestError("quiz.cannot-balance", equation=shorten(text))
    if not written.is_balanced and set(written.coefficients) != {1}:
        raise ChemforestError("units.unbalanced", equation=shorten(text)).suggesting([equation.plain()])
    by = as_string(fields["by"], "by") if "by" in fields else None
    if by and by not in CAUSES:
        raise ChemforestError("units.unknown-cause", causes=CAUSES)
    return Reaction(equation, by, as_bilingual(fields["name"], "name") if "name" in fields else None)


def _short(value: object, key: str) -> str:
    text = as_string(value, key)
    if len(text) > _LONGEST:
        raise ChemforestError("units.too-long", limit=_LONGEST)
    return text


def _refuse_a_slip(formula: Formula) -> None:
    slips = (note for note in formula.notes if note.code == "likely-slip")
    if note := next(slips, None):
        raise ChemforestError(note.key, **note.arguments)
    if likely := implausible(formula):
        raise ChemforestError("units.unlikely", formula=formula).suggesting([str(likely)])
