from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.substances.salts import salt_of
from chemforest.teaching.marking.forms.spellings import is_organic
from chemforest.teaching.marking.mistakes.mistake import Mistake

_WRITING = ("formula", "choose-formula")
_FROM_IONS = ("ions", *_WRITING)


def _has_unequal_counts(formula: Formula) -> bool:
    salt = salt_of(formula)
    return bool(salt and salt.cations != salt.anions)


def _has_equal_charges(formula: Formula) -> bool:
    """Only then does crossing them over give Mg2O2."""
    salt = salt_of(formula)
    return bool(salt and salt.cation.charge == -salt.anion.charge > 1)


def _is_named_by_prefixes(formula: Formula) -> bool:
    return not salt_of(formula) and len(formula.atoms) == 2 and "H" not in formula.atoms


MISTAKES = (
    Mistake("missing-brackets", _FROM_IONS),
    Mistake("needless-brackets", _FROM_IONS),
    Mistake("unbalanced-charge", _FROM_IONS, invited_by=_has_unequal_counts),
    Mistake("unreduced-ratio", _FROM_IONS, invited_by=_has_equal_charges),
    Mistake("charges-left-in", _FROM_IONS),
    Mistake("wrong-order", ("role", *_FROM_IONS)),
    Mistake("wrong-anion", ("name", *_WRITING)),
    Mistake("wrong-oxidation-state", ("name", *_WRITING)),
    Mistake("missing-diatomic", (*_WRITING, "equation")),
    Mistake("coefficient-for-subscript", ("role", *_WRITING)),
    Mistake("needless-coefficient", ("role", "formula"), like="coefficient-for-subscript"),
    Mistake("superscript-count", _WRITING),
    Mistake("wrong-case", _WRITING),
    Mistake("split-ion", ("split", "ions", "ionisation")),
    Mistake("wrong-charge", ("split", "ionisation")),
    Mistake("salt-as-molecule", ("bonding",)),
    Mistake("bracket-count", ("atoms", "mass")),
    Mistake("ignored-subscript", ("atoms", "mass")),
    Mistake("wrong-prefix", ("name",), invited_by=_is_named_by_prefixes),
    Mistake("isomer", ("formula",), invited_by=lambda formula: is_organic(formula) and formula.atoms["C"] > 1),
)
