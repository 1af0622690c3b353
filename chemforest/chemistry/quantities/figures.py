"""Numbers as a teacher writes them on the board."""

from decimal import ROUND_HALF_UP, Context, Decimal

from chemforest.chemistry.formulas.rendering import superscript

USUAL_FIGURES = 3
MOST_FIGURES = 12

_PLAIN_POWERS = range(-3, 6)


def rounded_text(value: float, figures: int = USUAL_FIGURES, *, zeros: bool = True) -> str:
    """To so many significant figures, halves rounding up: 2.00, 0.0250, 1230, 6.02×10²³."""
    if not value:
        return "0"
    number = _rounded(value, figures)
    power = 0 if number.adjusted() in _PLAIN_POWERS else number.adjusted()
    digits: Decimal = number.scaleb(-power)
    return f"{digits if zeros else digits.normalize():f}" + (f"×10{superscript(power)}" if power else "")


def constant_text(value: float) -> str:
    """A weight or another constant, with no zeros to fill: 35.5, 18.015, 6.02214×10²³."""
    return rounded_text(value, 6, zeros=False)


def figures_in(value: float) -> int:
    """How many significant figures it takes to write the value exactly: 2 for 0.25, and a dozen for a third."""
    return len(_rounded(value, MOST_FIGURES).normalize().as_tuple().digits)


def divisor_text(text: str) -> str:
    """In brackets where it has a power of ten, which would otherwise multiply the quotient."""
    return f"({text})" if "×" in text else text


def working_figures(value: float, figures: int) -> int:
    """For a line of working: a spare figure, or more where a pupil who rounded that line would get another answer.

    With one spare figure, 17.949 would be 17.95 above the answer 17.9.
    """
    answer = _rounded(value, figures)
    more = range(figures + 1, MOST_FIGURES + 1)
    return next((each for each in more if _rounded(float(_rounded(value, each)), figures) == answer), figures)


def _rounded(value: float, figures: int) -> Decimal:
    # Going through fewer digits than a float has makes 2.675 the half that it was meant to be.
    return Context(figures, ROUND_HALF_UP).create_decimal(f"{value:.{MOST_FIGURES + 1}e}")
