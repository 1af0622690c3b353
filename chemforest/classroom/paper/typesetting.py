"""Runs typst on a template. Text goes in as data, never as markup, so a teacher's #, $ or * is just printed."""

import json
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from chemforest.core.errors import ChemforestError
from chemforest.core.files import typed_path
from chemforest.core.language import Language
from chemforest.core.messages import render
from chemforest.core.text import fold, printable, shorten

if TYPE_CHECKING:
    import typst

# Windows, macOS, then Linux. Each has Latin letters too.
JAPANESE_FONTS = (
    *("BIZ UDPGothic", "Yu Gothic", "Meiryo", "MS PGothic", "MS Gothic", "Hiragino Sans", "Hiragino Kaku Gothic ProN"),
    *("Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP", "IPAexGothic", "IPAPGothic", "IPAGothic"),
)
# Comes with typst. It tells l from I, as Cl needs.
_LATIN_FONT = "Libertinus Serif"
_SHIFTED = re.compile("([₀-₉]+(?:[./][₀-₉]+)?)|([⁰¹²³⁴-⁹⁺⁻]+)")
_QUOTED = re.compile('"(.+?)"')
_TEMPLATES = Path(__file__).with_name("templates")

Runs = list[tuple[str, str]]


def runs(piece: object, lang: Language) -> Runs:
    """Text as runs that are on the line, `sub` or `super`. Japanese fonts have no ₂, so typst lowers a 2."""
    pieces = _SHIFTED.split(printable(render(piece, lang)))
    kinds = ("line", "sub", "super")
    return [
        (kinds[index % 3], unicodedata.normalize("NFKC", text) if index % 3 else text)
        for index, text in enumerate(pieces)
        if text
    ]


def typeset(template: str, data: Mapping[str, object], lang: Language, font: str | None = None) -> bytes:
    """A PDF. `font` is a family's name or a font file, to use before the system's."""
    try:
        fonts, families = _fonts(font)
    except ImportError as missing:
        raise ChemforestError("paper.needs-typst") from missing
    return _compiled(template, {**data, "lang": lang}, fonts, families, chosen=families[1] if font else None)


def _compiled(
    template: str, data: Mapping[str, object], fonts: "typst.Fonts", families: list[str], chosen: str | None
) -> bytes:
    import typst

    inputs = {"data": json.dumps({**data, "fonts": families})}
    try:
        # PDF/A makes a missing glyph an error, where it would otherwise print as an empty box.
        pdf = typst.compile(_TEMPLATES / f"{template}.typ", font_paths=fonts, sys_inputs=inputs, pdf_standards="a-2b")
    except typst.TypstError as fault:
        quoted = shorten(found[1]) if (found := _QUOTED.search(fault.message)) else "?"
        if "could not be displayed" in fault.message:
            key = "paper.missing-glyph" if len(families) > 1 else "paper.needs-japanese-font"
            raise ChemforestError(key, text=quoted) from fault
        if "font" not in fault.message:
            raise
        # A font of the system's that can't be embedded gives way to the next. The teacher's own choice doesn't.
        others = [family for family in families if fold(family) != fold(quoted)]
        if chosen in (None, *others) and 1 < len(others) < len(families):
            return _compiled(template, data, fonts, others, chosen)
        key = "paper.restricted-font" if "licen" in fault.message else "paper.unusable-font"
        raise ChemforestError(key, font=quoted if found else chosen or quoted) from fault
    assert isinstance(pdf, bytes)
    return pdf


def _fonts(choice: str | None) -> tuple["typst.Fonts", list[str]]:
    """The fonts that typst may use, and the families to try in turn."""
    import typst

    file = typed_path(choice).resolve() if choice and typed_path(choice).is_file() else None
    fonts = typst.Fonts(font_paths=[file.parent] if file else [])
    installed = {fold(family): family for family in fonts.families()}
    chosen = []
    if file:
        in_file = [each.family for each in fonts.fonts() if each.path and Path(each.path).resolve() == file]
        chosen = sorted(in_file, key=lambda family: family not in JAPANESE_FONTS)[:1]
    elif choice and fold(choice) in installed:
        chosen = [installed[fold(choice)]]
    if choice and not chosen:
        raise ChemforestError("paper.unknown-font", font=choice)
    return fonts, [_LATIN_FONT, *chosen, *(family for family in JAPANESE_FONTS if fold(family) in installed)]
