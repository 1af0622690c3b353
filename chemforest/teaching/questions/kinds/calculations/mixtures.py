"""Density and mass percent, which a class meets before it meets formulas."""

from collections.abc import Iterator
from itertools import product

from chemforest.chemistry.quantities.conversion import GRAMS
from chemforest.chemistry.quantities.units import PERCENT
from chemforest.chemistry.substances.measurements import density_of, solubility_of
from chemforest.core.messages import Message
from chemforest.teaching.problems.mixtures import CUBIC_CENTIMETRES, GRAMS_PER_CUBIC_CENTIMETRE, density, solution
from chemforest.teaching.questions.kind import SUBSTANCE, kind
from chemforest.teaching.questions.kinds.calculations.draft import Draft, Slip, in_turn
from chemforest.teaching.questions.question import Question
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species

_VOLUMES = (2, 4, 5, 10, 20, 30, 40, 50)
_SOLUTION_MASSES = (50, 80, 120, 150, 200, 250, 300, 400, 500)
_PERCENTS = (2, 4, 5, 8, 10, 12, 15, 20, 25, 30, 40)
# What is given, and what is asked.
_PERCENT_FORMS = (
    (("solute", "water"), "percent"),
    (("solute", "solution"), "percent"),
    (("solution", "percent"), "solute"),
    (("solution", "percent"), "water"),
    (("solute", "percent"), "water"),
)


@kind("density", SUBSTANCE, hint="sums.hint-density")
def find_density(setting: Setting, species: Species) -> Iterator[Question]:
    return in_turn(setting, *(_densities(setting, species, wanted) for wanted in ("density", "mass", "volume")))


def _densities(setting: Setting, species: Species, wanted: str) -> Iterator[Question]:
    per_volume = density_of(species.formula)
    for volume in setting.drawn(_VOLUMES if per_volume else ()):
        draft, mass = Draft(setting, "density", weighs=False), per_volume * volume
        data = {
            "mass": draft.datum(mass, GRAMS),
            "volume": draft.datum(volume, CUBIC_CENTIMETRES),
            "density": draft.datum(per_volume, GRAMS_PER_CUBIC_CENTIMETRE),
        }
        del data[wanted]
        slips = {
            "density": [
                Slip("upside-down", volume / mass, "density"),
                Slip("inverted-conversion", mass * volume, "density"),
            ],
            "mass": [Slip("inverted-conversion", each, "mass") for each in (volume / per_volume, per_volume / volume)],
            "volume": [
                Slip("upside-down", 1 / volume, "volume"),
                Slip("inverted-conversion", mass * per_volume, "volume"),
            ],
        }
        asked = Message(f"sums.ask-by-density-{wanted}", name=setting.name_of(species.formula) or species, **data)
        yield from draft.question(asked, density(draft.sheet, **data), slips[wanted])


@kind("percent-solution", SUBSTANCE, hint="sums.hint-percent")
def find_percent(setting: Setting, species: Species) -> Iterator[Question]:
    # No solution is stronger than one that can be made at room temperature.
    possible = [percent for percent in _PERCENTS if 100 * percent / (100 - percent) <= solubility_of(species.formula)]
    numbers = [(mass, percent) for mass, percent in product(_SOLUTION_MASSES, possible) if mass * percent % 100 == 0]
    return in_turn(setting, *(_percents(setting, species, numbers, *form) for form in _PERCENT_FORMS))


def _percents(
    setting: Setting, species: Species, numbers: list[tuple[int, int]], given: tuple[str, str], wanted: str
) -> Iterator[Question]:
    for whole, percent in setting.drawn(numbers):
        draft, solute = Draft(setting, "percent-solution", weighs=False), whole * percent / 100
        values = {"solute": solute, "water": whole - solute, "solution": whole, "percent": percent}
        data = {name: draft.datum(values[name], PERCENT if name == "percent" else GRAMS, 1) for name in given}
        slips = {
            ("water", "percent"): [Slip("divided-by-water", 100 * solute / (whole - solute))],
            ("solution", "percent"): [Slip("solution-for-water", 100 * solute / (whole + solute), "already-whole")],
            ("percent", "water"): [Slip("solution-for-water", whole)],
        }.get((given[1], wanted), [])
        name = setting.name_of(species.formula) or species
        asked = Message(f"sums.ask-percent-{wanted}-from-{'-'.join(given)}", name=name, **data)
        yield from draft.question(asked, solution(draft.sheet, **data), slips, wanted=wanted)
