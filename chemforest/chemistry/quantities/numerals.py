"""Reads the number at the start of a text, as pupils type it. Nothing is ever evaluated."""

import re
import unicodedata
from typing import NamedTuple

from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import narrow, shorten

LONGEST = 100
LARGEST_POWER = 60

_RAISED = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_LOW = re.compile("[₀-₉]")
# ー is a minus only before a digit: it is also a letter of メートル.
_MINUS = re.compile(r"[‐‑‒–—―−﹣]|ー(?=[0-9.])")
_SIGNS = str.maketrans("。、⁄∕", ".,//")
_RAISED_TO = r"(?:\^|\*\*|の|to the(?: power(?: of)?)?)"
_POWER = rf"10 ?{_RAISED_TO}" + r" ?[({]?(?P<power>[+-]?[0-9]+)[)}]?乗?"
_NUMBER = re.compile(
    r"""(?P<sign>[+-])?\ ?(?:
        (?:(?P<whole>[0-9]+)\ )?(?P<above>[0-9]+)\ ?/\ ?(?P<below>[0-9]+)
      | (?!10\ ?(?:\^|\*\*|の|to\ the))(?P<digits>[0-9]{1,3}(?:\ [0-9]{3})+(?![0-9])(?:\.[0-9]+)?|\.?[0-9][0-9.,]*)
        (?:[eE](?P<exponent>[+-]?[0-9]+))?
    )?""",
    re.VERBOSE,
)
_TIMES_TEN = re.compile(rf" ?(?P<times>[×xX*·・⋅✕✖]\ufe0f?|\\times|times|かける|掛ける)? ?{_POWER}")
_FLATTENED_POWER = re.compile(r" ?[×xX*] ?10 ?(-?[0-9]{1,2})(?![0-9])")
_ARITHMETIC = re.compile(r" ?(?:[0-9.,^*×+÷=!_-]|[/x(] ?[0-9(])")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]*)?")
_DECIMAL_COMMA = re.compile(r"(?:[0-9]+|[1-9][0-9]{0,2}(?:\.[0-9]{3})+),[0-9]+")


class Numeral(NamedTuple):
    value: float
    figures: int  # significant, as typed; 0 for a fraction, which is exact
    notes: tuple[Message, ...]


def plain_text(text: str) -> str:
    """In ASCII where it can be, with what is raised marked by ^: ６．０×１０²³ is 6.0×10^23."""
    marked = _VULGAR.sub(r" \g<0>", _RAISED.sub(r"^\g<0>", _LOW.sub(r"_\g<0>", narrow(text))))
    return " ".join(_MINUS.sub("-", unicodedata.normalize("NFKC", marked)).translate(_SIGNS).split())


def split_number(text: str) -> tuple[Numeral, str]:
    """The number, and the plain text after it."""
    if len(text) > LONGEST:
        raise ChemforestError("amounts.too-long", limit=LONGEST)
    plain = plain_text(text)
    found = _NUMBER.match(plain)
    assert found, "every part of the pattern is optional"
    written = bool(found["digits"] or found["above"])
    ten = _TIMES_TEN.match(plain, found.end())
    if ten and (bool(ten["times"]) != written or found["exponent"]):
        ten = None
    if not written and not ten:
        raise ChemforestError("amounts.not-a-number", text=shorten(text)) if plain else ChemforestError("amounts.empty")
    _refuse_arithmetic(plain, (ten or found).end())
    size, figures, notes = _mantissa(found)
    power = int(ten["power"] if ten else found["exponent"] or 0)
    value = _scaled(size, power) if power else size
    if size and not 10.0**-LARGEST_POWER <= value <= 10.0**LARGEST_POWER:
        raise ChemforestError("amounts.out-of-range", limit=LARGEST_POWER)
    return Numeral(-value if found["sign"] == "-" and value else value, figures, notes), plain[(ten or found).end() :]


def _scaled(size: float, power: int) -> float:
    """By way of text, so that 6.0×10^23 is exactly the float 6e23."""
    digits, _, own_power = f"{size:.14e}".partition("e")
    return float(f"{digits}e{int(own_power) + power}")


def _refuse_arithmetic(plain: str, end: int) -> None:
    if flattened := _FLATTENED_POWER.match(plain, end):
        meant = f"{plain[:end]}×10^{flattened[1]}{plain[flattened.end() :]}"
        raise ChemforestError("amounts.power-without-caret").suggesting([meant])
    if _ARITHMETIC.match(plain, end) and plain[end:].strip() != ".":
        raise ChemforestError("amounts.not-one-number", text=shorten(plain))


def _mantissa(found: re.Match[str]) -> Numeral:
    if found["above"]:
        if not int(found["below"]):
            raise ChemforestError("amounts.not-a-number", text=shorten(found[0]))
        return Numeral(int(found["whole"] or 0) + int(found["above"]) / int(found["below"]), 0, ())
    if not found["digits"]:
        return Numeral(1.0, 0, ())
    digits, notes = _without_commas(found["digits"].replace(" ", ""))
    if "," in digits or digits.count(".") > 1:
        raise ChemforestError("amounts.not-a-number", text=shorten(found[0]))
    significant = digits.replace(".", "").lstrip("0") if "." in digits else digits.strip("0")
    return Numeral(float(digits), len(significant), notes)


def _without_commas(typed: str) -> tuple[str, tuple[Message, ...]]:
    if _THOUSANDS.fullmatch(typed):
        digits = typed.replace(",", "")
        if typed.count(",") > 1 or "." in typed:
            return digits, ()
        return digits, (Message("amounts.read-as-thousands", typed=typed, read=digits, other=typed.replace(",", ".")),)
    if _DECIMAL_COMMA.fullmatch(typed):
        digits = typed.replace(".", "").replace(",", ".")
        return digits, (Message("amounts.read-as-decimal-comma", typed=typed, read=digits),)
    return typed, ()
