"""Problems that start from a balanced equation: reacting amounts, titration and atom economy."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import number_text
from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conversion import GRAMS, MOLES, Solution, Working
from chemforest.chemistry.quantities.ratios import Ratio
from chemforest.chemistry.quantities.units import PERCENT, Unit
from chemforest.chemistry.quantities.yields import Given, place_of, species_given
from chemforest.chemistry.substances.gases import gas_notes, state_of
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.problems import field_readers
from chemforest.teaching.problems.concentrations import note_if_too_strong
from chemforest.teaching.problems.masses import yield_of
from chemforest.teaching.problems.problem import Calculation, Field, Problem, Result, Solved, result


class Known(NamedTuple):
    term: Term
    amount: Amount  # in moles, or the volume of a gas where all are gases

    @property
    def extent(self) -> float:
        return self.amount.value / self.term.coefficient


def reacting(
    sheet: Calculation,
    equation: Equation,
    given: Sequence[Given],
    find: Formula | None = None,
    unit: Unit | None = None,
    actual: Amount | None = None,
) -> Solved:
    """The amount of one substance from that of another. Of several reactants, the one that runs out decides."""
    sheet.state(Message("solve.equation", equation=equation))
    givens = _by_place(equation, given)
    if len(givens) > 1 and max(givens) >= len(equation.reactants):
        raise ChemforestError("solve.only-reactants")
    if find is None and (len(givens) == 1 or actual):
        raise ChemforestError(
            "solve.missing-field", field=Message("solve.field-find"), example=equation.terms[-1].formula
        )
    wanted = equation.terms[place_of(find, equation)] if find else None
    sought = wanted.species if find and wanted and not find.state else find
    unit = unit or (actual.required_unit() if actual else GRAMS)
    species = {place: species_given(each, equation, given) for place, each in givens.items()}
    known = _known(sheet, equation, givens, species, sought, unit)
    deciding = _limiting(sheet, known) if len(known) > 1 else known
    results = []
    if wanted and sought:
        amount = _by_ratio(sheet, deciding[0], wanted)
        if amount.unit == MOLES:
            amount = Working(sought, sheet.conventions, sheet=sheet).from_moles(amount, _of_an_amount(unit), Solution())
        results = [Result("amount", wanted.formula, amount)]
        results = [yield_of(sheet, actual, amount), *results] if actual else results
    if len(deciding) < len(known):
        results.append(result("limiting", deciding[0].term.formula))
    if not results:
        raise ChemforestError("solve.none-limits")
    sheet.note(*([Message("balance.reversible-yield")] if equation.reversible else []))
    return sheet.solved(*results)


def _known(
    sheet: Calculation,
    equation: Equation,
    givens: dict[int, Given],
    species: dict[int, Formula],
    sought: Formula | None,
    unit: Unit,
) -> list[Known]:
    """Gases react in the ratio of their volumes, so from gas to gas there is no need of moles."""
    formulas = [*species.values(), *([sought] if sought else [])]
    volumes = all(_kind(each.amount) == "volume" and not each.solution.concentration for each in givens.values())
    if volumes and unit.kind == "volume" and all(state_of(formula) == "gas" for formula in formulas):
        sheet.note(*(note for formula in formulas for note in gas_notes(formula)))
        return [Known(equation.terms[place], sheet.in_unit(each.amount, unit)) for place, each in givens.items()]
    return [Known(equation.terms[place], _moles(sheet, species[place], each)) for place, each in givens.items()]


def _limiting(sheet: Calculation, known: Sequence[Known]) -> list[Known]:
    for each in known:
        title, coefficient = Message("solve.step-per-coefficient"), float(each.term.coefficient)
        sheet.work(title, each.amount, "÷", coefficient, unit=each.amount.unit, subject=each.term.formula)
    least = min(each.extent for each in known)
    first = [each for each in known if math.isclose(each.extent, least)]
    key = "solve.runs-out" if len(first) == 1 else "solve.run-out-together"
    sheet.say(Message("solve.step-smallest-limits"), Message(key, species=[each.term.formula for each in first]))
    return first


def _by_ratio(sheet: Calculation, known: Known, wanted: Term) -> Amount:
    if wanted == known.term:
        return known.amount
    own, other = float(known.term.coefficient), float(wanted.coefficient)
    key = "solve.step-mole-ratio" if known.amount.unit == MOLES else "solve.step-volume-ratio"
    title = Message(key, known=known.term.formula, wanted=wanted.formula, ratio=Ratio((own, other)))
    if own == other:
        sheet.say(title, Message("solve.same-amount", formula=wanted.formula, amount=known.amount))
        return known.amount
    factors: list[float | str] = ["×", other] if other != 1 else []
    factors += ["÷", own] if own != 1 else []
    return sheet.work(title, known.amount, *factors, unit=known.amount.unit)


def titration(sheet: Calculation, equation: Equation, given: Sequence[Given]) -> Solved:
    """One reactant's amount is known. Of the other, only the volume or only the concentration is."""
    sheet.state(Message("solve.equation", equation=equation))
    givens = _by_place(equation, given)
    if len(givens) != 2 or max(givens) >= len(equation.reactants):
        raise ChemforestError("solve.two-reactants", reactants=[term.formula for term in equation.reactants])
    open_places = [place for place, each in givens.items() if _is_half_known(each)]
    if len(open_places) != 1:
        raise ChemforestError("solve.both-unknown" if open_places else "solve.both-known")
    wanted, half = equation.terms[open_places[0]], givens.pop(open_places[0]).amount
    [(place, whole)] = givens.items()
    known = Known(equation.terms[place], _moles(sheet, species_given(whole, equation, given), whole))
    moles = _by_ratio(sheet, known, wanted)
    working = Working(wanted.formula, sheet.conventions, sheet=sheet)
    if _kind(half) == "volume":
        strength = working.from_moles(moles, sheet.molar, Solution(volume=half))
        note_if_too_strong(sheet, strength)
        return sheet.solved(
            Result("concentration", Message("solve.concentration-of", formula=wanted.formula), strength)
        )
    volume = working.from_moles(moles, sheet.millilitre, Solution(concentration=half))
    return sheet.solved(Result("volume", Message("solve.volume-of", formula=wanted.formula), volume))


def _is_half_known(given: Given) -> bool:
    if _kind(given.amount) == "volume":
        return not given.solution.concentration and given.species.state != "g"
    return _kind(given.amount).endswith("concentration")


def economy(sheet: Calculation, equation: Equation, wanted: Formula) -> Solved:
    sheet.state(Message("solve.equation", equation=equation))
    place = place_of(wanted, equation)
    if place < len(equation.reactants):
        products = [term.formula for term in equation.products]
        raise ChemforestError("solve.not-a-product", formula=wanted, products=products)
    terms = [term for term in (equation.terms[place], *equation.reactants) if term.formula.atoms]
    masses = {term: Working(term.formula, sheet.conventions, sheet=sheet).molar_mass().number for term in terms}

    def total(title: Message, summed: Sequence[Term]) -> Amount:
        if len(summed) == 1 and summed[0].coefficient == 1:
            return masses[summed[0]]
        pieces = [_times(term) + masses[term].render("en") for term in summed]
        value = sum(masses[term].value * term.coefficient for term in summed)
        return sheet.line(title, [" + ".join(pieces)], Amount(value))

    useful = total(Message("solve.step-wanted-mass"), terms[:1])
    spent = total(Message("solve.step-reactants-mass"), terms[1:])
    percent = sheet.work(Message("solve.step-economy"), useful, "÷", spent, "×", 100, unit=PERCENT)
    return sheet.solved(result("economy", percent))


def _times(term: Term) -> str:
    return "" if term.coefficient == 1 else f"{number_text(term.coefficient)}×"


def _by_place(equation: Equation, given: Sequence[Given]) -> dict[int, Given]:
    """In the equation's order. A volume and a concentration of one substance may come apart."""
    found: dict[int, Given] = {}
    for each in given:
        place = place_of(each.species, equation)
        if earlier := found.get(place):
            strength, volume = sorted((earlier, each), key=lambda one: _kind(one.amount) == "volume")
            are_halves = _kind(volume.amount) == "volume" and _kind(strength.amount).endswith("concentration")
            if not are_halves or volume.solution.concentration:
                raise ChemforestError("balance.given-twice", species=equation.terms[place].formula)
            found[place] = volume._replace(solution=Solution(concentration=strength.amount))
        else:
            found[place] = each
    return dict(sorted(found.items()))


def _moles(sheet: Calculation, species: Formula, given: Given) -> Amount:
    if _kind(given.amount).endswith("concentration"):
        raise ChemforestError("solve.concentration-alone", formula=str(species))
    working = Working(species, sheet.conventions, sheet=sheet)
    working.follow_units(given.amount.unit, *(each.unit for each in given.solution if each))
    return working.to_moles(given.amount, given.solution)


def _of_an_amount(unit: Unit) -> Unit:
    if unit.kind not in ("mass", "amount", "volume", "particles"):
        raise Amount(1, unit).not_a(GRAMS)
    return unit


def _kind(amount: Amount) -> str:
    return amount.required_unit().kind


def _equation_field(example: str) -> Field:
    return Field("equation", field_readers.equation, example, required=True, positional=True)


REACTING = Problem(
    "reacting",
    reacting,
    (
        _equation_field("Mg + O2 -> MgO"),
        Field("given", field_readers.given, "Mg=6 g", required=True, many=True),
        Field("find", field_readers.substance, "MgO"),
        Field("unit", field_readers.unit, "g"),
        Field("actual", field_readers.quantity("g", "mol", "L"), "8 g"),
    ),
)
TITRATION = Problem(
    "titration",
    titration,
    (
        _equation_field("NaOH + HCl -> NaCl + H2O"),
        Field("given", field_readers.given, "NaOH=25 mL, 0.1 M", required=True, many=True),
    ),
)
ECONOMY = Problem(
    "economy",
    economy,
    (
        _equation_field("CH4 + H2O -> CO + H2"),
        Field("wanted", field_readers.substance, "H2", required=True, positional=True),
    ),
)
