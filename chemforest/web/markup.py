"""Text as HTML: real subscripts and superscripts, readings over kanji, and QR codes."""

import re
import unicodedata
from functools import lru_cache

from markupsafe import Markup, escape

_SCRIPTS = re.compile("(?P<sub>[₀-₉]+(?:\\.[₀-₉]+)?)|(?P<sup>[⁰¹²³⁴-⁹⁺⁻]+)")
# The spaces of 36 g, 2 Na⁺, O = 16 and 何 mol, where a line must not break.
_TIED = re.compile(
    r"(?<=[\d⁰¹²³⁴-⁹何]) (?=(?:[mk]?(?:g|L|mol)|[cd]m³|M)(?![A-Za-z\d₀-₉])"
    r"|[A-Z][A-Za-z₀-₉]{0,9}[²³]?[⁺⁻]|[%℃個件]|けた|°C)"
    r"|(?:(?<=\b[A-Z])(?<!\d .)|(?<=\b[A-Z][a-z])) = (?=\d)",
    re.ASCII,
)
_JOINTS = re.compile("(?<=[\u3400-\u9fff])(?=[ァ-ヶ])|(?<=hydrogen)(?=[a-z]{4})")
_KANJI = re.compile("([\u3400-\u9fff々]+)")


def with_scripts(text: str) -> Markup:
    """Japanese fonts have no ₂, and others draw it too small."""

    def tagged(found: re.Match[str]) -> str:
        return f"<{found.lastgroup}>{unicodedata.normalize('NFKC', found[0])}</{found.lastgroup}>"

    tied = _TIED.sub(lambda spaces: spaces[0].replace(" ", "\N{NO-BREAK SPACE}"), text)
    return Markup(_SCRIPTS.sub(tagged, str(escape(tied))))


def with_breaks(name: str) -> Markup:
    """A name for a narrow box. Left to itself, a browser breaks 硫酸水素ナトリウム or hydrogensulfate anywhere."""
    parts = Markup("<wbr>").join(map(with_scripts, _JOINTS.split(name)))
    return Markup('<span class="chemical-name">{}</span>').format(parts)


def with_reading(name: str, reading: str) -> Markup:
    """Each run of kanji gets its part of the reading. A reading that doesn't fit the name is left out."""
    pieces = _KANJI.split(name)
    pattern = "".join("(.+?)" if index % 2 else re.escape(piece) for index, piece in enumerate(pieces))
    found = re.fullmatch(pattern, reading) if name != reading else None
    if not found:
        return with_scripts(name)
    ruby = Markup("<ruby>{}<rp>（</rp><rt>{}</rt><rp>）</rp></ruby>")
    return Markup().join(
        ruby.format(piece, found[index // 2 + 1]) if index % 2 else with_scripts(piece)
        for index, piece in enumerate(pieces)
    )


@lru_cache(maxsize=64)
def qr_svg(text: str) -> Markup:
    """An SVG that fills its box."""
    import segno

    return Markup(segno.make_qr(text, error="l").svg_inline(omitsize=True, border=3, light="#fff"))
