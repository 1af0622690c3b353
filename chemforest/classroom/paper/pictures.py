"""The game's pictures, which paper shares with the browser."""

from collections.abc import Iterable
from importlib.resources import files
from xml.etree import ElementTree

_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{}</svg>'


def pictures(names: Iterable[str]) -> dict[str, str]:
    """Each as an SVG of its own."""
    sheet = files("chemforest").joinpath("web", "static", "art", "pieces.svg").read_bytes()
    groups = {group.get("id"): group for group in ElementTree.fromstring(sheet)}
    return {name: _SVG.format(ElementTree.tostring(groups[name], encoding="unicode")) for name in names}
