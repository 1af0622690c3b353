"""Chemistry games, explanations and quizzes. docs/python-api.md lists what is public; the rest is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chemforest.chemistry.formulas.formula import Formula, FormulaError
    from chemforest.chemistry.notation import parse
    from chemforest.core.errors import ChemforestError
    from chemforest.ladders.loading import load_ladder

__version__ = "1.0.0"
__all__ = ["ChemforestError", "Formula", "FormulaError", "load_ladder", "parse"]

# Imported on first use, so that each command pays only for what it needs.
_HOMES = {
    "ChemforestError": "chemforest.core.errors",
    "Formula": "chemforest.chemistry.formulas.formula",
    "FormulaError": "chemforest.chemistry.formulas.formula",
    "load_ladder": "chemforest.ladders.loading",
    "parse": "chemforest.chemistry.notation",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOMES[name]), name)
    return globals()[name]
