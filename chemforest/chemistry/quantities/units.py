"""Units as pupils type them. A typed word only picks a row of a table, so pint sees none of a user's text."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from chemforest.chemistry.quantities.numerals import LONGEST, plain_text
from chemforest.chemistry.quantities.other_units import other_unit
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.text import fold_name, shorten

if TYPE_CHECKING:
    import pint

Kind = Literal[
    "mass",
    "amount",
    "particles",
    "volume",
    "concentration",
    "mass-concentration",
    "molar-mass",
    "molar-volume",
    "per-mole",
    "share",
]


@dataclass(frozen=True, slots=True)
class Unit:
    symbol: str  # in ASCII, as JSON gives it
    kind: Kind
    pint_name: str

    @property
    def measures(self) -> Message:
        return Message(f"amounts.kind-{self.kind}")

    def of(self, value: float) -> "pint.Quantity[Any]":
        """A quantity of pint's application registry."""
        import pint

        quantity: pint.Quantity[Any] = pint.get_application_registry().Quantity(value, self.pint_name)  # type: ignore[no-untyped-call]
        return quantity

    def render(self, lang: Language) -> str:
        if self.kind == "particles":
            return Message(f"amounts.unit-{self.symbol.replace(' ', '-')}").render(lang)
        return self.symbol.replace("3", "³").replace("u", "μ")


_LITRES = "{0}litre {0}liter"
_CUBIC = "cubic{0}metre cubic{0}meter {0}metrescubed {0}meterscubed {0}metrecubed {0}metercubed"
# Each unit with its other spellings. An English word may also end in s.
_SIMPLE: dict[Unit, str] = {
    Unit("g", "mass", "gram"): "gram gramme gm グラム",
    Unit("kg", "mass", "kilogram"): "kilogram kilogramme kilo キログラム キロ",
    Unit("mg", "mass", "milligram"): "milligram milligramme ミリグラム",
    Unit("ug", "mass", "microgram"): "μg mcg microgram マイクログラム",
    Unit("ng", "mass", "nanogram"): "nanogram ナノグラム",
    Unit("t", "mass", "metric_ton"): "tonne トン",
    Unit("lb", "mass", "pound"): "lbs pound ポンド",
    Unit("oz", "mass", "ounce"): "ounce オンス",
    Unit("mol", "amount", "mole"): "mols mole モル",
    Unit("kmol", "amount", "kilomole"): "kilomole キロモル",
    Unit("mmol", "amount", "millimole"): "millimole ミリモル",
    Unit("umol", "amount", "micromole"): "μmol micromole マイクロモル",
    Unit("nmol", "amount", "nanomole"): "nanomole ナノモル",
    Unit("L", "volume", "liter"): _LITRES.format("") + " リットル",
    Unit("dL", "volume", "deciliter"): _LITRES.format("deci") + " デシリットル",
    Unit("cL", "volume", "centiliter"): _LITRES.format("centi") + " センチリットル",
    Unit("mL", "volume", "milliliter"): _LITRES.format("milli") + " ミリリットル",
    Unit("uL", "volume", "microliter"): _LITRES.format("micro") + " μL マイクロリットル",
    Unit("kL", "volume", "kiloliter"): _LITRES.format("kilo") + " キロリットル",
    Unit("mm3", "volume", "millimeter ** 3"): _CUBIC.format("milli") + " 立方ミリメートル",
    Unit("cm3", "volume", "centimeter ** 3"): _CUBIC.format("centi") + " cc cmcubed 立方センチメートル 立方センチ",
    Unit("dm3", "volume", "decimeter ** 3"): _CUBIC.format("deci") + " dmcubed 立方デシメートル",
    Unit("m3", "volume", "meter ** 3"): _CUBIC.format("") + " 立方メートル",
    Unit("particles", "particles", "count"): "particle 個 こ ヶ 個数 粒子 粒子数",
    Unit("molecules", "particles", "count"): "molecule 分子 分子数 個の分子",
    Unit("formula units", "particles", "count"): "formulaunit",
    Unit("atoms", "particles", "count"): "atom 原子 原子数 個の原子",
    Unit("ions", "particles", "count"): "ion イオン 個のイオン",
    Unit("electrons", "particles", "count"): "electron 電子 個の電子",
    Unit("mol/L", "concentration", "mole / liter"): "molar molarity モーラー モル濃度",
    Unit("mmol/L", "concentration", "millimole / liter"): "millimolar",
    Unit("umol/L", "concentration", "micromole / liter"): "micromolar",
}
UNITS = {unit.symbol: unit for unit in _SIMPLE}
# To pint it is a bare number, since working writes its × 100 out.
PERCENT = Unit("%", "share", "dimensionless")

# Here case is all that tells a concentration from a length.
_MOLARS = {"M": "mol/L", "mM": "mmol/L", "uM": "umol/L", "μM": "umol/L"}
_MEGA = re.compile(r"M([gG]|[lL]|[mM][oO][lL]|M)")
_QUOTIENTS: dict[tuple[Kind, Kind], Kind] = {
    ("amount", "volume"): "concentration",
    ("mass", "volume"): "mass-concentration",
    ("mass", "amount"): "molar-mass",
    ("volume", "amount"): "molar-volume",
}
_PROBABLY = {"m": ("M", "m3"), "mm": ("mM", "mL"), "um": ("uM",), "cm": ("cm3",), "dm": ("dm3",), "k": ("kg",)}
_PER = re.compile(r" ?(?:/| per |毎|パー(?!セント)) ?")
_NEGATIVE_POWER = re.compile(
    r"(mol|.+?(?=[ .*·・⋅])|[mk]?g|mmol)[ .*·・⋅]*([a-zμ]+) ?\^?[({]?-([13])[)}]?", re.IGNORECASE
)


def _key(word: str) -> str:
    return fold_name(word).replace("^", "")


_BY_SPELLING = {_key(word): unit for unit, words in _SIMPLE.items() for word in (unit.symbol, *words.split())}


def read_unit(text: str) -> Unit:
    if len(text) > LONGEST:
        raise ChemforestError("amounts.too-long", limit=LONGEST)
    typed = plain_text(text).strip(" .()[]〔〕").removesuffix("です").strip()
    if inverse := _NEGATIVE_POWER.fullmatch(typed):
        words = [inverse[1], inverse[2] + inverse[3].strip("1")]
    else:
        words = _PER.split(typed, maxsplit=1)
    above, *below = (_simple_unit(word, typed) for word in words)
    if not below:
        return above
    if kind := _QUOTIENTS.get((above.kind, below[0].kind)):
        return Unit(f"{above.symbol}/{below[0].symbol}", kind, f"{above.pint_name} / {below[0].pint_name}")
    raise ChemforestError("amounts.wrong-dimension", unit=shorten(typed), kind=Message("amounts.other-quantity"))


def _simple_unit(word: str, whole: str) -> Unit:
    if word in _MOLARS:
        return UNITS[_MOLARS[word]]
    if _MEGA.fullmatch(word):
        meant = "mM" if word == "MM" else _BY_SPELLING[word.lower()].symbol
        raise ChemforestError("amounts.capital-m", unit=word).suggesting([whole.replace(word, meant, 1)])
    key = "" if "-" in word else _key(word)
    singular = key.removesuffix("s") if len(key) > 2 else key
    if unit := _BY_SPELLING.get(key) or _BY_SPELLING.get(singular):
        return unit
    if other := other_unit(key):
        error = ChemforestError("amounts.wrong-dimension", unit=word, kind=Message(f"amounts.other-{other.dimension}"))
        raise error.suggesting(_PROBABLY.get(key, ()) if word == whole else ())
    from difflib import get_close_matches

    close = dict.fromkeys(_BY_SPELLING[each].symbol for each in get_close_matches(key, _BY_SPELLING, 2, 0.75))
    raise ChemforestError("amounts.unknown-unit", unit=shorten(whole)).suggesting(list(close) if word == whole else [])
