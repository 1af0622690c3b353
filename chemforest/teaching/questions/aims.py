"""Which questions give a pupil the chance to make a mistake."""

from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.salts import salt_of
from chemforest.teaching.marking.distractors import distractors
from chemforest.teaching.marking.spellings import is_organic
from chemforest.teaching.questions.question import Question

_WRITING = ("formula", "choose-formula")
_FROM_IONS = ("ions", *_WRITING)
_KINDS = {
    "missing-brackets": _FROM_IONS,
    "needless-brackets": _FROM_IONS,
    "unbalanced-charge": _FROM_IONS,
    "unreduced-ratio": _FROM_IONS,
    "charges-left-in": _FROM_IONS,
    "wrong-order": ("role", *_FROM_IONS),
    "wrong-anion": ("name", *_WRITING),
    "wrong-oxidation-state": ("name", *_WRITING),
    "missing-diatomic": _WRITING,
    "coefficient-for-subscript": ("role", *_WRITING),
    "needless-coefficient": ("role", "formula"),
    "superscript-count": _WRITING,
    "wrong-case": _WRITING,
    "split-ion": ("split", "ions"),
    "wrong-charge": ("split",),
    "salt-as-molecule": ("bonding",),
    "bracket-count": ("atoms", "mass"),
    "ignored-subscript": ("atoms", "mass"),
    "wrong-prefix": ("name",),
    "isomer": ("formula",),
    "changed-subscripts": ("balance",),
    "unbalanced-equation": ("balance",),
    "unreduced-coefficients": ("balance",),
    "missing-unit": ("amount",),
    "wrong-unit": ("amount",),
    "inverted-conversion": ("amount",),
}


def kinds_aimed_at(mistake: str) -> tuple[str, ...]:
    return _KINDS.get(mistake, ())


def draws_out(question: Question, mistake: str) -> bool:
    if question.kind not in kinds_aimed_at(mistake) or not question.subject:
        return False
    if question.answer_type in ("equation", "amount"):
        return True
    if question.answer_type in ("choice", "number"):
        return any(choice.mistake == mistake for choice in (*question.choices, *question.key.foreseen))
    formula = parse(question.subject)
    salt = salt_of(formula)
    match mistake:
        case "wrong-prefix":
            return not salt and len(formula.atoms) == 2 and "H" not in formula.atoms
        case "isomer":
            return is_organic(formula) and formula.atoms["C"] > 1
        case "unreduced-ratio":
            # Crossing the charges over gives Mg2O2 only where they are equal.
            return bool(salt and salt.cation.charge == -salt.anion.charge > 1)
        case "unbalanced-charge":
            return bool(salt and salt.cations != salt.anions)
        case "needless-coefficient":
            mistake = "coefficient-for-subscript"
    return any(each.mark.mistake == mistake for each in distractors(formula))
