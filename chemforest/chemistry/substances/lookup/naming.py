"""From a formula to its name, and from a name to its formula."""

from functools import lru_cache

from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.formulas.parser import parse
from chemforest.chemistry.substances.entries import Substance
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.name_rules import Name

__all__ = ["Name", "formula_named", "implausible", "name_of", "name_of_text", "substance_of"]


def name_of(formula: Formula) -> Name | None:
    """The written entry's name, or else the one that the rules give. None for NaCl2, ClNa, CO5 and C2H6O."""
    return identify(formula).name


def name_of_text(formula: str) -> Name | None:
    """None too for a text that is no formula."""
    try:
        return name_of(parse(formula))
    except FormulaError:
        return None


def substance_of(formula: Formula) -> Substance | None:
    """The written entry, by any true spelling. The state and a number in front don't matter."""
    return identify(formula).substance


@lru_cache(maxsize=1024)
def formula_named(name: str) -> Formula | None:
    """By any right name, in either language. None for one that is unknown, or that fits several (iron chloride)."""
    from chemforest.chemistry.substances.lookup.name_search import identity_named

    found = identity_named(name)
    return parse(found.text) if found and found.name else None


def implausible(formula: Formula) -> Formula | None:
    """The formula that was probably meant by one that can't be right: NaCl for NaCl2 or ClNa. Otherwise None."""
    from chemforest.chemistry.substances.lookup.slips import slip_in

    slip = slip_in(formula)
    return slip.likely if slip else None
