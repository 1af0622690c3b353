"""How the pieces of a formula are spelt and misspelt, for code that looks at a text without parsing it."""

import re

from chemforest.chemistry.formulas.lalr import shared_terminals
from chemforest.core.text import narrow, printable

# The text of regular expressions, to build others from: aq, and (aq).
STATE_WORD = f"(?:{shared_terminals('formula')['STATE_WORD']})"
STATE = rf"[(（]{STATE_WORD}[)）]"
RAISED_COUNT = shared_terminals("formula")["RAISED_COUNT"]
SIGN = re.compile(r"[+−ー⁺⁻-]")
# Characters that pass for one another, Greek, Cyrillic and Japanese ones included. No set has two cases of a letter.
LOOK_ALIKES = ("O0〇○ΟО", "o0οо", "lI1|ⅠⅼΙ", "HΗН", "CСⅭ", "NΝ", "S5", "AΑА", "KΚК", "BΒВ", "PΡР", "MΜМ", "aа", "eе")

_ON_THE_LINE = str.maketrans("₀₁₂₃₄₅₆₇₈₉⁺⁻−ー", "0123456789+---", " ^")
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", "^＾{}</supSUP>")
_LATEX_SIGNS = {r"\Delta": "Δ", r"\triangle": "Δ", r"\circ": "°", r"\degree": "°", r"\nu": "ν"}
_MARKUP = re.compile(r"\\[a-zA-Z]+|\\[,;:!]?|[{}$_^]|</?(?:i|su[bp])>")


def without_markup(text: str) -> str:
    """A remark or a condition without its LaTeX and HTML, on one line."""
    return " ".join(printable(_MARKUP.sub(lambda found: _LATEX_SIGNS.get(found[0], ""), text)).split())


def on_the_line(text: str) -> str:
    """The text without width, spaces and subscripts, for comparing with a suggestion."""
    return narrow(text).translate(_ON_THE_LINE)


def lower_counts(text: str) -> str:
    """H2O for H²O. A charge stays raised."""
    return re.sub(RAISED_COUNT, lambda count: count[0].translate(_LOWERED), text)
