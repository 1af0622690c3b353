"""Recognises a nuclear equation. Its elements change, so it is no chemical equation, and no impossible one either."""

import re
import unicodedata

from chemforest.chemistry.elements import elements, standard_weights
from chemforest.core.text import fold_name

_MARKUP = re.compile(
    r"\\(?:ce|mathrm|text|rm)|</?su[bp]>|[\s{}$^_\[\]\\]|(?<![₀-₉₋₊])(?=[₀-₉₋₊])|(?<=[₀-₉])(?=[⁰¹²³⁴-⁹])"
)
_NUMBERS = r"(?P<numbers>(?:[-−+]?\d{1,3}[ /]*+){0,3})"
_PARTICLE_NAME = "(?:alpha|beta|gamma|nu|neutron|proton|positron)(?: particle| ray)?s?|中性子|陽子"
_PARTICLE = re.compile(rf"{_NUMBERS}(?:[αβγ](?:線|粒子)?|[νnp]|{_PARTICLE_NAME})[-−+0 ]*")
_ELECTRON = re.compile(_NUMBERS + r"e[-−+ ]*")
_MASS_FIRST = re.compile(_NUMBERS + r"(?:m ?\d* ?)?(?P<element>[A-Z][a-z]?)(?: *\d?[-−+]|m)?")
_MASS_LAST = re.compile(r"(?:\d *)?(?P<element>[^\W\d]+)[-− ]?(?P<numbers>\d{1,3})m?")
_HEAVY_HYDROGEN = ("D", "T")


def is_nuclear(left: list[str], right: list[str]) -> bool:
    """From the text of each side's species: nuclides and particles only, and a particle or a change of element."""
    if any(re.fullmatch(r"\s*\d?[αβ][-⁻]?\s*", piece) for piece in left + right):
        return True
    if _atomic_numbers_add_up(left, right):
        return True
    sides = [[_kind(piece) for piece in side] for side in (left, right)]
    before, after = (set(side) - {"electron", "energy"} for side in sides)
    if None in before | after or not (before | after) - {"particle"}:
        return False
    return "particle" in before | after or before != after


def _atomic_numbers_add_up(left: list[str], right: list[str]) -> bool:
    """Ra → Rn + He has no mass numbers, but its lone atoms change, and its protons don't."""
    protons = {symbol: element.number for symbol, element in elements().items()} | {"D": 1, "T": 1, "n": 0}
    before, after = ([protons.get(piece.strip(), -1) for piece in side] for side in (left, right))
    if -1 in before + after or sum(before) != sum(after) or set(before) - {0} == set(after) - {0}:
        return False
    # Na + Cl -> Ni adds up by chance, so a neutron or an alpha particle must take part.
    return bool({0, 2} & {*before, *after})


def _kind(piece: str) -> str | None:
    """The symbol of a nuclide's element, or particle, electron or energy. None for anything chemical."""
    text = " ".join(unicodedata.normalize("NFKC", _MARKUP.sub(" ", piece[:100])).split())
    if not text or text.lower() == "energy" or text.endswith("MeV"):
        return "energy"
    if _PARTICLE.fullmatch(text):
        return "particle"
    if _ELECTRON.fullmatch(text):
        return "electron"
    if text in _HEAVY_HYDROGEN:
        return "H"
    found = _MASS_FIRST.fullmatch(text) or _MASS_LAST.fullmatch(text)
    # H2 and C12 are formulas, but H-2 and carbon 12 are nuclides.
    if not found or re.fullmatch(r"\d* ?[A-Z][a-z]? ?\d+", text):
        return None
    symbol = found["element"] if found["element"] in elements() else _symbol_named(found["element"])
    is_nuclide = any(number + symbol in standard_weights() for number in re.findall(r"\d+", found["numbers"]))
    return symbol if is_nuclide else None


def _symbol_named(name: str) -> str:
    named = (each for each in elements().values() if fold_name(name) in map(fold_name, (each.name.en, each.name.ja)))
    return next((element.symbol for element in named), "?")
