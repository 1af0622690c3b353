"""Marks a written name."""

import re
from collections.abc import Sequence
from functools import lru_cache

from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.name_search import identity_named, possible_meanings
from chemforest.chemistry.substances.lookup.name_variants import variant_named, with_element_named
from chemforest.chemistry.substances.lookup.naming import formula_named, name_of
from chemforest.chemistry.substances.salts import Salt, balanced_pair, salt_of
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import fold, fold_name, shorten
from chemforest.teaching.marking.diagnosis.ionic import sister_anions
from chemforest.teaching.marking.forms.kana import is_partly_in_kana
from chemforest.teaching.marking.forms.misspellings import is_misspelling
from chemforest.teaching.marking.forms.spellings import is_an_isomer_meant, is_spelling, spellings_of
from chemforest.teaching.marking.forms.true_names import further_names
from chemforest.teaching.marking.forms.wording import with_elements_spelt_out
from chemforest.teaching.marking.formulas import LONGEST_ANSWER, tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, is_pass, retype, wrong

_PADDING = re.compile(r"^(?:it is|it's|the|an?) |だ$|(?<= ion)s$")
_NUMERAL = re.compile(r"\(\s*([ivx]+|\d)\s*\)|(?<![a-z])(i{1,3}|iv|vi{0,2}|\d)(?![a-z\d,-])")
_TYPED_NUMERALS = {"1": "i", "2": "ii", "3": "iii", "4": "iv", "5": "v", "6": "vi", "7": "vii"}
_TYPED_NUMERALS |= {"l": "i", "ll": "ii", "11": "ii", "lll": "iii", "111": "iii", "lv": "iv"}
_ENDING = re.compile(r"(?:ur|ogen|ygen|orus|ine|on)?(?:ide|ite|ate)?$")
_PREFIX = re.compile(r"\b(?:mono(?!x)|mon|di|tri|tetra?|penta?|hexa?)|[一二三四五六七八九十]")
_DASH_FOR_LONG_VOWEL = re.compile(r"(?<=[ぁ-ヺ])[-‐‑–—―−~〜](?![\da-z])")


@lru_cache(maxsize=4096)
def names_of(formula: Formula) -> tuple[str, ...]:
    """Every right name that chemforest knows, in both languages."""
    names = (name_of(spelling) for spelling in (formula, *spellings_of(formula)[:2]))
    listed = next((name.accepted for name in names if name), ())
    return tuple(dict.fromkeys([*listed, *further_names(formula)]))


def mark_name(expected: Formula, answer: str, also_accept: Sequence[str] = ()) -> Mark:
    """`also_accept` has further right names, such as a teacher's own."""
    known = name_of(expected)
    shown = known.text if known else Bilingual.of(also_accept[0] if also_accept else expected.unicode())
    accepted = (*also_accept, *names_of(expected))
    if len(answer) > LONGEST_ANSWER:
        return retype("unreadable", "marking.too-long")
    bare = _PADDING.sub("", fold(with_element_named(tidy(answer))))
    typed = _with_roman_numeral(bare).replace("monooxide", "monoxide")
    folded, right_names = fold_name(typed), set(map(fold_name, accepted)) - {""}
    spelt = {fold_name(answer), folded, fold_name(_DASH_FOR_LONG_VOWEL.sub("ー", typed))}
    if spelt & right_names or any(is_partly_in_kana(folded, name) for name in right_names):
        return RIGHT
    if not typed:
        return retype("unreadable", "marking.empty")
    if is_pass(answer):
        return wrong(None, "marking.answer-is", expected=shown)
    if _is_a_formula(answer):
        return retype("wrong-form", "marking.name-wanted")
    if fold_name(with_elements_spelt_out(tidy(answer))) in right_names:
        return retype("wrong-form", "marking.name-in-full")
    other, relation = (found, None) if (found := identity_named(typed)) else variant_named(typed) or (None, None)
    if other and other.name and is_spelling(expected.species(), parse(other.text)):
        dissolved = relation == "solution" and other.kind != "acid" and expected.state != "aq"
        return retype("wrong-form", "marking.not-its-solution") if dissolved else RIGHT
    if other and other.name and is_an_isomer_meant(expected.species(), parse(other.text)):
        return RIGHT
    if mark := _numeral_fault(expected, typed, accepted, shown):
        return mark
    meanings = [formula for name in possible_meanings(typed) if (formula := formula_named(name.text.en))]
    if meanings[1:] and _is_of_the_family(expected, meanings[0]):
        return retype("wrong-form", "answers.fits-several")
    if other:
        is_that = other.name is not None and not meanings[1:]
        return _another_substance(expected, parse(other.text), other.salt, is_that, answer, shown)
    return _unknown_name(expected, typed, [fold(name) for name in accepted], shown)


def _with_roman_numeral(typed: str) -> str:
    """iron(2) and iron 2 as iron(ii)."""
    return re.sub(
        r"\(\s*(\d|l{1,3}|111?|lv)\s*\)|(?<=[^\d\s,(-]) ?([1-7])(?= [a-z]|$)",
        lambda found: f"({_TYPED_NUMERALS.get(found[1] or found[2], found[1])})",
        typed,
    )


def _is_a_formula(answer: str) -> bool:
    try:
        parse(tidy(answer))
    except FormulaError as error:
        return error.code == "wrong-case" and any(char.isdigit() for char in answer)
    return True


def _numeral_fault(expected: Formula, typed: str, accepted: Sequence[str], shown: Bilingual) -> Mark | None:
    salt = balanced_pair(expected.species())
    bare = fold_name(_NUMERAL.sub("", typed))
    if not salt or not any(bare == fold_name(_NUMERAL.sub("", fold(name))) for name in accepted):
        return None
    given = _NUMERAL.search(typed)
    if not given:
        # Sodium sulfate(IV) without its numeral is no shorter name, but another salt.
        return retype("wrong-form", "marking.numeral-wanted") if possible_meanings(typed)[1:] else None
    if (given[1] or given[2]) == _TYPED_NUMERALS.get(str(salt.cation.state)) and salt.cation.metal:
        # Needless in zinc(II) oxide, but true. After the anion of an English name it would mean something else.
        if not typed.isascii() or given.end() < len(typed):
            return RIGHT
        return retype("wrong-form", "marking.numeral-after-metal")
    if typed.isascii() and given.end() == len(typed) and "ate" in typed:
        return wrong("wrong-anion", "marking.anion-is", anion=salt.anion, name=salt.anion.name, expected=shown)
    return wrong("wrong-oxidation-state", "marking.wrong-numeral", formula=expected, ion=salt.cation, expected=shown)


def _is_of_the_family(expected: Formula, meant: Formula) -> bool:
    """Fe3O4 is an iron oxide, and Fe²⁺ an iron ion. Iron sulfite is no iron sulfate, though it has the elements."""
    alike = expected.atoms.keys() == meant.atoms.keys() and bool(expected.charge) == bool(meant.charge)
    return alike and len(expected.atoms) <= 2


def _another_substance(
    expected: Formula, other: Formula, theirs: Salt | None, real: bool, answer: str, shown: Bilingual
) -> Mark:
    said = [Message("marking.that-is", answer=shorten(tidy(answer)), formula=other)] if real else []
    said.append(Message("marking.answer-is", expected=shown))
    ours, mistake = salt_of(expected.species()), None
    if (
        ours
        and theirs
        and ours.cation.metal
        and ours.cation.metal == theirs.cation.metal
        and ours.anion == theirs.anion
    ):
        mistake = "wrong-oxidation-state" if ours.cation != theirs.cation else None
    elif ours and theirs and ours.cation.text == theirs.cation.text and theirs.anion in sister_anions(ours.anion):
        mistake = "wrong-anion"
    elif other.atoms == expected.atoms and other.charge == expected.charge:
        mistake = "isomer"
    elif _takes_prefixes(expected) and other.atoms.keys() == expected.atoms.keys():
        mistake = "wrong-prefix"
    return wrong(mistake, "common.sentences", sentences=said)


def _unknown_name(expected: Formula, typed: str, names: Sequence[str], shown: Bilingual) -> Mark:
    salt = salt_of(expected.species())
    if salt and any(_ENDING.sub("", typed) == _ENDING.sub("", name) for name in names if " " in name):
        return wrong("wrong-anion", "marking.anion-is", anion=salt.anion, name=salt.anion.name, expected=shown)
    if _takes_prefixes(expected) and _PREFIX.sub("", typed) in (_PREFIX.sub("", name) for name in names):
        return wrong("wrong-prefix", "marking.wrong-prefix", formula=expected, expected=shown)
    if any(is_misspelling(typed, name) for name in names):
        return retype("misspelt", "marking.misspelt")
    if any(typed in name.split() or (not typed.isascii() and name[1:] == typed) for name in names):
        return retype("wrong-form", "marking.name-in-part")
    return wrong(None, "marking.answer-is", expected=shown)


def _takes_prefixes(formula: Formula) -> bool:
    return len(formula.atoms) == 2 and "H" not in formula.atoms and not salt_of(formula.species())
