"""An element's one colour: on its card and as an atom, on a screen and on paper."""

from colorsys import hls_to_rgb

from chemforest.chemistry.elements import element_of

# Those of a school's model kit where there is a custom, and otherwise the element's own.
_USUAL = {
    **{"H": "#ffffff", "C": "#a3abb4", "N": "#8db9ff", "O": "#ff8f80", "S": "#ffe04d", "P": "#ffb04f"},
    **{"F": "#d3f590", "Cl": "#7fdd87", "Br": "#d99a80", "I": "#c795e0", "Si": "#e3cfa8", "He": "#c9f5f7"},
    **{"Na": "#cbb0ff", "K": "#eeb0f2", "Li": "#ffc4d6", "Mg": "#79dfcf", "Ca": "#c5cf8a", "Ba": "#8fcfa6"},
    **{"Ag": "#dfe6ee", "Fe": "#d9a86c", "Cu": "#ffb98a", "Zn": "#9fcfe3", "Al": "#d5c3c9", "Pb": "#a9aed0"},
    **{"Au": "#f5c842", "Mn": "#e39cc0"},
}
_GOLDEN_ANGLE = 137.5


def element_colour(symbol: str) -> str:
    """Light enough to carry a dark symbol. An isotope has its element's, and neighbours are far apart in hue."""
    element = element_of(symbol)
    shares = hls_to_rgb(element.number * _GOLDEN_ANGLE / 360 % 1, 0.78, 0.55)
    return _USUAL.get(element.symbol) or "#" + bytes(round(255 * share) for share in shares).hex()
