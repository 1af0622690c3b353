"""--course, --weights, --weight and --molar-volume, for every command that calculates."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

import click

from chemforest.chemistry.formulas.structure import HEAVY_HYDROGEN
from chemforest.chemistry.quantities.amounts import read_amount, read_number
from chemforest.chemistry.quantities.conventions import WEIGHTS, Conventions, Weights
from chemforest.chemistry.quantities.units import read_unit
from chemforest.core.errors import ChemforestError
from chemforest.core.text import narrow, shorten

Callback = Callable[..., Any]

CONVENTION_PARAMETERS = ("course", "weights", "weight", "molar_volume")


def convention_options(
    default_weights: Weights = "standard", *, avogadro: bool = False, gases: bool = True
) -> Callable[[Callback], Callback]:
    """Passes `conventions` to the command. `avogadro` adds --avogadro too, and only `gases` need --molar-volume."""

    def decorate(callback: Callback) -> Callback:
        @functools.wraps(callback)
        def with_conventions(
            course: str | None,
            weights: Weights | None,
            weight: Iterable[str],
            molar_volume: str | None = None,
            avogadro: str | None = None,
            **kwargs: Any,
        ) -> Any:
            usual = Conventions(default_weights) if course is None else Conventions.of_course(course)
            # A course's own weights are changes to its table, so they go when another table is chosen.
            kept = usual.overrides if weights in (None, usual.weights) else {}
            conventions = Conventions(
                weights or usual.weights,
                {**kept, **dict(map(_override, weight))},
                usual.molar_volume if molar_volume is None else _litres_per_mole(molar_volume),
                usual.avogadro if avogadro is None else read_number(avogadro),
                usual.course,
            )
            return callback(conventions=conventions, **kwargs)

        options = [
            click.option("--course", metavar="gcse"),
            click.option("--weights", type=click.Choice(WEIGHTS, False)),
            click.option("--weight", multiple=True, metavar="Cu=63.5"),
            *([click.option("--molar-volume", metavar="22.4")] if gases else []),
            *([click.option("--avogadro", metavar="6.0e23")] if avogadro else []),
        ]
        decorated: Callback = with_conventions
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def _override(text: str) -> tuple[str, float]:
    symbol, equals, weight = narrow(text).partition("=")
    if not equals:
        raise ChemforestError("conventions.not-a-weight", text=shorten(text))
    return HEAVY_HYDROGEN.get(symbol.strip(), symbol.strip()), read_number(weight)


def _litres_per_mole(text: str) -> float:
    """24, 24 dm3 or 24 dm3/mol."""
    amount = read_amount(text)
    if amount.unit is None:
        return amount.value
    return amount.to(read_unit("L" if amount.unit.kind == "volume" else "L/mol")).value
