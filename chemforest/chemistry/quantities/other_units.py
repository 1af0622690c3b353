"""Units that measure no amount of a substance, but that a teacher's question may have: °C, kJ, minutes."""

from typing import NamedTuple

from chemforest.core.text import fold_name

# Under pint's name for each, its spellings. An English word may also end in s.
_DIMENSIONS = {
    "length": {
        "meter": "m metre meter メートル",
        "millimeter": "mm millimetre millimeter ミリメートル",
        "centimeter": "cm centimetre centimeter センチ センチメートル",
        "decimeter": "dm",
        "kilometer": "km",
        "nanometer": "nm nanometre nanometer ナノメートル",
        "micrometer": "um μm",
        "inch": "inch in",
        "foot": "ft",
    },
    "area": {"m ** 2": "m2", "cm ** 2": "cm2", "dm ** 2": "dm2", "mm ** 2": "mm2"},
    "time": {"second": "s sec second 秒", "minute": "min minute 分", "hour": "h hour 時間"},
    "temperature": {
        "kelvin": "k kelvin ケルビン",
        "degC": "c °c degree degreesc celsius degreescelsius 度",
        "degF": "f °f fahrenheit degreesf degreesfahrenheit",
    },
    "pressure": {"Pa": "pa pascal", "hPa": "hpa", "kPa": "kpa", "atm": "atm 気圧", "bar": "bar", "mmHg": "mmhg"},
    "energy": {"J": "j joule ジュール", "kJ": "kj kilojoule キロジュール", "cal": "cal", "kcal": "kcal"},
    "share": {"percent": "% percent パーセント", "ppm": "ppm"},
}


class OtherUnit(NamedTuple):
    dimension: str
    pint_name: str

    def value_in(self, other: "OtherUnit", value: float) -> float:
        """Both must have one dimension."""
        import pint

        registry = pint.get_application_registry()  # type: ignore[no-untyped-call]
        return round(float(registry.convert(value, self.pint_name, other.pint_name)), 12)


_BY_SPELLING = {
    fold_name(word): OtherUnit(dimension, name)
    for dimension, units in _DIMENSIONS.items()
    for name, words in units.items()
    for word in words.split()
}


def other_unit(text: str) -> OtherUnit | None:
    key = fold_name(text).replace("^", "")
    return _BY_SPELLING.get(key.removesuffix("s") if len(key) > 2 and key not in _BY_SPELLING else key)
