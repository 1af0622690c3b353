"""Names as labels and older books write them: iron(3) chloride, anhydrous copper sulfate, 硝酸銀水溶液."""

import re
import unicodedata

from chemforest.chemistry.elements import elements
from chemforest.chemistry.substances.dissolving import in_water
from chemforest.chemistry.substances.identity import Identity
from chemforest.chemistry.substances.ions import NUMERALS
from chemforest.chemistry.substances.lookup.name_search import LONGEST_NAME, identity_named
from chemforest.core.text import fold

_DIGIT_FOR_NUMERAL = re.compile(r"(?<=\()[1-7](?=\))|(?<=[a-z] )[1-7](?= [a-z])")
_TRI = re.compile(
    r"^tri(?=(?:lithium|sodium|potassium|ammonium|calcium|magnesium) phosphate)|(?<=^リン酸)三(?=[ァ-ヺ])"
)
_SYMBOL_OF_AN_ION = re.compile(r"^[A-Z][a-z]?(?= ?(?:\([IV]+\))?(?: ?(イオン|いおん)| ions?)$)")
_QUALIFIERS = {
    "solution": re.compile(
        r"^(?:aqueous|dilute|concentrated) | solution$|^(?:希|濃|うすい|薄い)|の?(?:水溶液|溶液|すいようえき)$"
    ),
    "dry": re.compile(r"^anhydrous |^無水|無水(?:物|塩)$"),
    "form": re.compile(r"^(?:solid|liquid|gaseous) | (?:gas|vapou?r|solid|metal)$|^(?:固体|液体|気体)の?|ガス$"),
}


def variant_named(name: str) -> tuple[Identity, str | None] | None:
    """What the name stands for, and whether it means a `solution` or a `form` of that."""
    if len(name) > LONGEST_NAME:
        return None
    plain = _DIGIT_FOR_NUMERAL.sub(lambda digit: NUMERALS[int(digit[0])], fold(with_element_named(name)))
    plain = _TRI.sub("", plain.replace("イオウ", "硫黄"))
    if plain != fold(name) and (identity := identity_named(plain)):
        return identity, None
    for relation, words in _QUALIFIERS.items():
        bare, found = words.subn("", plain)
        if found and (identity := identity_named(bare)) and _can_be(identity, relation):
            return identity, None if relation == "dry" else relation
    return None


def with_element_named(name: str) -> str:
    """ナトリウムイオン for Naイオン."""
    text = unicodedata.normalize("NFKC", name).strip()
    found = _SYMBOL_OF_AN_ION.match(text)
    if not found or found[0] not in elements():
        return name
    return elements()[found[0]].name.render("ja" if found[1] else "en") + text[found.end() :]


def _can_be(identity: Identity, relation: str) -> bool:
    if relation == "solution":
        return identity.kind == "acid" or in_water(identity).solubility in ("soluble", "slightly-soluble")
    if relation == "dry":
        # 無水酢酸 is not dry acetic acid, but its anhydride.
        return identity.kind == "salt"
    return identity.status == "known" and identity.kind not in ("ion", "electron")
