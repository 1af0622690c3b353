"""From what was typed, a formula or a name, to the thing to explain."""

import re
from typing import TYPE_CHECKING, NamedTuple

from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.identity import Identity, identify, unit_of
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold, fold_name, narrow, shorten

if TYPE_CHECKING:
    from chemforest.ladders.ladder import Ladder

# No formula has three small letters in a row, or any kana or kanji; an IME's minus ー and dot ・ are left out.
_WORDS = re.compile("[a-z]{3}|[ぁ-ヺ一-鿿ｦ-ｯｱ-ﾝ]")
_SHOUTED = re.compile(r"[A-Z][A-Z ()]{2,}")
_NUMERAL = re.compile(r"\(|[0-9]|\b[iv]+\b|第")
_MARKUP = re.compile(r"[\\<$]")


class Subject(NamedTuple):
    written: Formula  # as typed, with any number in front and state
    formula: Formula  # one unit of it
    identity: Identity
    notes: tuple[Message, ...] = ()


def find_subject(query: str, ladder: "Ladder | None" = None) -> Subject:
    """What parses is a formula, so CO and Co differ; but TIN is the metal, not tritium with iodine and nitrogen."""
    text = narrow(query).strip()
    wordy = bool(_WORDS.search(text)) and not _MARKUP.search(text)
    if (wordy or _SHOUTED.fullmatch(text)) and (named := _named(text, ladder)):
        return named
    try:
        return _of_formula(parse(query))
    except FormulaError as fault:
        if named := _named(text, ladder):
            return named
        raise _refusal(text, fault, wordy) from None


def _of_formula(written: Formula) -> Subject:
    formula, identity = unit_of(written), identify(written)
    if identity.text != str(formula) and _hides_isomers(formula):
        identity = Identity(str(formula))
    # Looking for slips is slow, and a written entry's own formula has none.
    exact = identity.substance is not None and identity.text == str(written) and len(written.parts) == 1
    return Subject(written, formula, identity, () if exact else written.notes)


def _hides_isomers(formula: Formula) -> bool:
    """C2H4O2 is a true formula of acetic acid, but of methyl formate too."""
    from chemforest.chemistry.substances.isomers import is_organic, only_counts_atoms
    from chemforest.chemistry.substances.lookup.real_compounds import named_compounds_with

    return is_organic(formula) and only_counts_atoms(formula) and len(named_compounds_with(formula.atoms)) > 1


def _named(name: str, ladder: "Ladder | None") -> Subject | None:
    from chemforest.chemistry.substances.lookup.name_search import everyday_meaning, identity_named

    for role in ladder.roles if ladder else ():
        if role.name and fold_name(name) in {fold_name(role.name.en), fold_name(role.name.ja)} - {""}:
            return _of_formula(role.parsed)
    if meaning := everyday_meaning(name):
        subject = _of_formula(parse(meaning[0]))
        note = Message(f"explain.material-{meaning[1]}", typed=shorten(name), formula=subject.formula)
        return subject._replace(notes=(note,))
    if not (identity := identity_named(name)):
        return _variant(name)
    formula = parse(identity.text)
    return Subject(formula, formula, identity, _other_meanings(name, identity))


def _variant(name: str) -> Subject | None:
    from chemforest.chemistry.substances.lookup.name_variants import variant_named

    if not (found := variant_named(name)):
        return None
    identity, relation = found
    formula = parse(identity.text)
    notes = [Message(f"explain.material-{relation}", typed=shorten(name), formula=formula)] if relation else []
    if identity.name and "(" in identity.name.text.en and not _NUMERAL.search(fold(name)):
        notes.append(Message("explain.read-as", typed=shorten(name), read=identity.name))
    return Subject(formula, formula, identity, tuple(notes))


def _other_meanings(name: str, identity: Identity) -> tuple[Message, ...]:
    """The game's "iron oxide" is FeO, but the name fits Fe2O3 as well."""
    from chemforest.chemistry.substances.lookup.name_search import possible_meanings

    if not identity.name or "(" not in identity.name.text.en or "(" in name:
        return ()
    others = [each for each in possible_meanings(name) if each.text.en not in identity.name.accepted]
    return (Message("explain.other-meanings", typed=shorten(name), read=identity.name, others=others),) * bool(others)


def _refusal(text: str, fault: FormulaError, wordy: bool) -> ChemforestError:
    """The fault of a name where the text looks like one, and else the parser's."""
    from chemforest.chemistry.substances.lookup.look_alikes import known_look_alikes
    from chemforest.chemistry.substances.lookup.name_search import possible_meanings, similar_names

    shouted = _SHOUTED.fullmatch(text) and len(text) > 4
    if known_look_alikes(text) or fault.code.startswith("too-") or not (wordy or shouted):
        return fault
    if meanings := possible_meanings(text):
        names = [name.render("en" if text.isascii() else "ja") for name in meanings]
        return ChemforestError("explain.ambiguous-name", name=shorten(text)).suggesting(names)
    # kbro3 and licn are formulas in small letters, but chalk is not CHAlK.
    if fault.code == "wrong-case" and any(identify(parse(each)).name for each in fault.suggestions):
        return fault
    near = similar_names(text)
    if not near and " " not in text and any(map(str.isdigit, text)) and text.isascii():
        return fault
    return ChemforestError("explain.unknown-name", name=shorten(text)).suggesting(near)
