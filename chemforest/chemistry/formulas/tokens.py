"""The value of each kind of token, whichever of its spellings the grammar matched."""

import re
import unicodedata
from fractions import Fraction

from lark import Token

from chemforest.chemistry.elements import elements, standard_weights
from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.formulas.limits import MOST_ATOMS, MOST_DIGITS
from chemforest.chemistry.formulas.plain import atom_of_term, split_terms
from chemforest.chemistry.formulas.spelling import STATE_WORD, without_markup
from chemforest.chemistry.formulas.structure import HEAVY_HYDROGEN, Atom, Count, exact
from chemforest.core.text import narrow

_CORNER_BRACKETS = {"「": "[", "」": "]"}
# Any other name is a solid's.
_NAMED_STATES = {("液", "liq", "molten"): "l", ("気", "gas"): "g", ("濃", "希", "con", "dil", "aq"): "aq"}
_ONLY_A_STATE = re.compile(f"{STATE_WORD}|solid|liquid|gas|aqueous|[固液気]体?")
_DIGITS = re.compile("[0-9]+")
_ISOTOPE = re.compile(r"\D*(\d+)(?:\D+(\d+))?.*?([A-Z][a-z]?)\W*", re.DOTALL)


def fault(key: str, token: Token, /, **arguments: object) -> FormulaError:
    """An error at a token. Whoever holds the whole text adds that."""
    return FormulaError(key, **arguments).at("", token.start_pos or 0)


def ascii_of(token: str) -> str:
    """Safe for one token, whose kind already says whether its digits are raised or lowered."""
    return str(token) if token.isascii() else unicodedata.normalize("NFKC", narrow(token))


def bracket_of(token: str) -> str:
    last = ascii_of(token[-1])
    return _CORNER_BRACKETS.get(last, last)


def bond_of(token: str) -> str:
    text = ascii_of(token)
    return "=" if text == "=" else "≡" if text in ("≡", "#", r"\equiv") else "-"


def state_of(token: str) -> str:
    word = _inside_state(token)[0]
    named = next((state for starts, state in _NAMED_STATES.items() if word.startswith(starts)), "s")
    return word if word in ("l", "g") else named


def remark_of(token: str) -> str:
    """The graphite of (s, graphite), and of (graphite)."""
    word, *remark = _inside_state(token)
    return remark[0] if remark else "" if _ONLY_A_STATE.fullmatch(word) else word


def _inside_state(token: str) -> list[str]:
    inside = narrow(token).replace("ℓ", "l").split("(", 1)[-1].rsplit(")", 1)[0]
    return [without_markup(piece) for piece in re.split("[,、;]", inside, maxsplit=1)]


def number_of(token: Token) -> Count:
    if token.isdecimal() and len(token) < 9 and int(token[0]):
        return int(token)
    if len(token) > MOST_DIGITS + len("<sub></sub>"):
        raise fault("formula.too-many-digits", token, limit=MOST_DIGITS)
    if unicodedata.name(token[-1], "").startswith("VULGAR"):
        return int(ascii_of(token[:-1]) or 0) + Fraction(ascii_of(token[-1]).replace("⁄", "/"))
    text = ascii_of(token)
    whole, *rest = _DIGITS.findall(text)
    if whole.startswith("0") and len(whole) > 1:
        raise fault("formula.zero-for-o", token)
    value: Count = int(whole)
    if rest and "." in text:
        value = Fraction(f"{whole}.{rest[0]}")
    elif rest:
        value = Fraction(value, int(rest[0])) if int(rest[0]) else 0
    if not value:
        raise fault("formula.zero-count", token)
    if value > MOST_ATOMS:
        raise fault("formula.too-many-atoms", token)
    return exact(value)


def charge_of(token: Token) -> int:
    text = ascii_of(token)
    digits = _DIGITS.search(text)
    if digits and len(digits[0]) > MOST_DIGITS:
        raise fault("formula.too-many-digits", token, limit=MOST_DIGITS)
    signs = re.sub(
        r"</?sup>|\\textsuperscript|[\s^(){}\[\]「」0-9]", "", re.sub(r"&\w+;", "-", text), flags=re.IGNORECASE
    )
    size = int(digits[0]) if digits else len(signs)
    if not size:
        raise fault("formula.zero-charge", token)
    return size if "+" in signs else -size


def symbol_of(token: Token) -> str:
    symbol = ascii_of(token)
    if symbol not in elements() and symbol not in HEAVY_HYDROGEN:
        raise fault("formula.unknown-element", token, symbol=symbol)
    return symbol


def atoms_of(run: Token) -> list[Atom]:
    try:
        return list(map(atom_of_term, split_terms(run)))
    except KeyError:
        return [_atom_of(term, run) for term in split_terms(run)]


def _atom_of(term: str, run: Token) -> Atom:
    symbol = term.rstrip("0123456789")
    if symbol not in elements() and symbol not in HEAVY_HYDROGEN:
        terms = split_terms(run)
        offset = sum(map(len, terms[: terms.index(term)]))
        raise FormulaError("formula.unknown-element", symbol=symbol).at("", (run.start_pos or 0) + offset)
    return Atom(symbol, int(term[len(symbol) :] or 1))


def isotope_of(token: Token) -> tuple[int, str]:
    """The mass number and the symbol."""
    # A space keeps the mass number of ¹⁴₆C apart from its atomic number.
    text = ascii_of(re.sub("(?<![₀-₉])(?=[₀-₉])", " ", token))
    found = _ISOTOPE.fullmatch(re.sub("</?su[bp]>", " ", text, flags=re.IGNORECASE))
    assert found, "the grammar's ISOTOPE has a number and a symbol"
    mass_number, atomic_number, symbol = found.groups()
    if symbol not in elements():
        raise fault("formula.unknown-element", token, symbol=symbol)
    if mass_number + symbol not in standard_weights():
        raise fault("formula.unknown-isotope", token, symbol=symbol, mass_number=mass_number[:MOST_DIGITS])
    if atomic_number and atomic_number != str(elements()[symbol].number):
        raise fault("formula.wrong-atomic-number", token, symbol=symbol, number=elements()[symbol].number)
    return int(mass_number), symbol
