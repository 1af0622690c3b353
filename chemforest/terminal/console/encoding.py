"""Stand-ins for characters that the output's encoding lacks: cp932 and cp1252 have no ₂, ⁺ or ✓."""

import re
import unicodedata

_STAND_INS = {
    "·": "・*",
    "•": "・*",
    "→": ("->",),
    "←": ("<-",),
    "⇌": ("<=>",),
    "⇄": ("<=>",),
    "≡": "#",
    "×": "x",
    "÷": "/",
    "−": "-",
    "–": "-",
    "—": "-",
    "─": "-",
    "│": "|",
    "≈": "≒~",
    "≤": ("<=",),
    "≥": (">=",),
    "…": ("...",),
    "█": "#",
    "░": ".",
    "✓": "○+",
    "✗": "×x",
    "★": "*",
    "●": "o",
    "°": ("",),
    "µ": "μu",
    "μ": "µu",
    "‘": "'",
    "’": "'",
    "“": '"',
    "”": '"',
    "⁄": "/",
    "±": ("+/-",),
}
# A charge or a power: flattened, SO₄²⁻ would read as SO42- and 10²³ as 1023.
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+")


def can_encode(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def encodable(text: str, encoding: str) -> str:
    if can_encode(text, encoding):
        return text
    text = _RAISED.sub(lambda run: run[0] if can_encode(run[0], encoding) else "^" + _flatten(run[0]), text)
    return "".join(char if can_encode(char, encoding) else _stand_in(char, encoding) for char in text)


def _flatten(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("⁄", "/")


def _stand_in(char: str, encoding: str) -> str:
    candidates = (*_STAND_INS.get(char, ()), _flatten(char), unicodedata.normalize("NFKD", char)[0])
    return next((candidate for candidate in candidates if can_encode(candidate, encoding)), "?")
