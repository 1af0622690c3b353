"""A ratio such as 4:1, as pupils type it."""

import math
import re
from dataclasses import dataclass

from chemforest.chemistry.quantities.amounts import read_number
from chemforest.chemistry.quantities.figures import constant_text
from chemforest.chemistry.quantities.numerals import LONGEST, plain_text
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.text import shorten

BETWEEN_TERMS = re.compile(r"\s*(?::|∶|対|たい|タイ|to)\s*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Ratio:
    terms: tuple[float, ...]

    @property
    def is_simplest(self) -> bool:
        """Whether it is in whole numbers with no common factor."""
        return all(term == int(term) for term in self.terms) and math.gcd(*map(int, self.terms)) == 1

    def equals(self, other: "Ratio") -> bool:
        """8:2 equals 4:1."""
        if len(self.terms) != len(other.terms):
            return False
        scale = other.terms[0] / self.terms[0]
        return all(math.isclose(own * scale, term) for own, term in zip(self.terms, other.terms, strict=True))

    def render(self, lang: Language) -> str:
        return " : ".join(map(constant_text, self.terms))

    def __str__(self) -> str:
        return ":".join(f"{term:.12g}" for term in self.terms)


def read_ratio(text: str) -> Ratio:
    """4:1, ４：１, 4対1, 4 to 1, or with more terms."""
    if len(text) > LONGEST:
        raise ChemforestError("amounts.too-long", limit=LONGEST)
    pieces = BETWEEN_TERMS.split(plain_text(text))
    terms = tuple(map(read_number, pieces)) if len(pieces) > 1 and all(pieces) else ()
    if not terms or min(terms) <= 0:
        raise ChemforestError("amounts.not-a-ratio", text=shorten(text))
    return Ratio(terms)
