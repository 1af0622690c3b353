"""Isotopes, percentage by mass, and a formula from its elements' masses."""

import math
from collections.abc import Iterator, Mapping, Sequence

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import superscript
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.amounts import Amount, read_unit
from chemforest.chemistry.quantities.conversion import GRAMS
from chemforest.chemistry.quantities.units import PERCENT
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.measurements import abundances_of
from chemforest.chemistry.substances.salts import split_hydrate
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.problems.composition import Isotope, isotopes, share
from chemforest.teaching.problems.empirical import Share, empirical
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import ELEMENT, SUBSTANCE, its_answers, kind
from chemforest.teaching.questions.kinds.calculations.draft import Draft, Slip, explained, in_turn
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species

_MOST_PARTS = 3
_SAMPLE_MOLES = (0.05, 0.1, 0.2, 0.25, 0.4, 0.5)


@kind("isotopes", ELEMENT, hint="sums.hint-isotopes")
def find_atomic_mass(setting: Setting, element: Species) -> Iterator[Question]:
    """From the true abundances, in whole percent or to one decimal."""
    natural = abundances_of(element.formula)
    versions = dict.fromkeys(tuple(round(each, places) for each in natural.values()) for places in (0, 1))
    for percents in setting.shuffled(versions):
        if not 2 <= len(percents) <= _MOST_PARTS or min(percents) < 1 or not math.isclose(sum(percents), 100):
            continue
        draft = Draft(setting, "isotopes")
        draft.counts_figures = False
        data = [
            Isotope(Amount(number, None, 0), Amount(percent, PERCENT, 0))
            for number, percent in zip(natural, percents, strict=True)
        ]
        listed = [
            Message("sums.isotope", isotope=superscript(number) + element.formula, percent=each.abundance)
            for number, each in zip(natural, data, strict=True)
        ]
        asked = Message("sums.ask-atomic-mass", element=elements()[element.formula].name, isotopes=listed)
        slips = [Slip("plain-average", sum(natural) / len(natural))]
        yield from draft.question(asked, isotopes(draft.sheet, data), slips, places=1)


@kind("share", SUBSTANCE, hint="sums.hint-share", usual_after=("moles",))
def find_share(setting: Setting, species: Species) -> Iterator[Question]:
    formula, weigh = species.parsed, setting.conventions.molar_mass
    if water := split_hydrate(formula)[1]:
        parts = {"H2O": water}
    else:
        parts = dict(formula.atoms) if _is_plain_compound(formula) else {}
    for text, count in setting.shuffled(parts.items()):
        draft, part = Draft(setting, "share"), parse(text)
        slips = [Slip("one-atom-counted", 100 * weigh(part) / weigh(formula))]
        slips += [] if water else [Slip("atoms-for-mass", float(100 * count / sum(formula.atoms.values())))]
        name = Message("sums.water") if water else elements()[text].name
        asked = Message("sums.ask-share", part=name, formula=formula)
        yield from draft.question(asked, share(draft.sheet, formula, part), slips, places=1)


@kind("empirical", SUBSTANCE, hint="sums.hint-empirical", hides=its_answers)
def find_formula(setting: Setting, species: Species) -> Iterator[Question]:
    formula = species.parsed
    if not _is_plain_compound(formula) or len(formula.atoms) > _MOST_PARTS or "(" in species.formula:
        return iter(())
    counts = {symbol: int(count) for symbol, count in formula.atoms.items()}
    streams = [_from_masses(setting, counts), _from_percentages(setting, counts, None)]
    if math.gcd(*counts.values()) > 1 and identify(formula).bonding == "molecular":
        streams.append(_from_percentages(setting, counts, setting.conventions.molar_mass(formula)))
    return in_turn(setting, *streams)


def _is_plain_compound(formula: Formula) -> bool:
    has_whole_counts = all(key in elements() and count == int(count) for key, count in formula.atoms.items())
    return len(formula.atoms) > 1 and has_whole_counts and len(formula.parts) == 1


def _from_masses(setting: Setting, counts: Mapping[str, int]) -> Iterator[Question]:
    for moles in setting.drawn(_SAMPLE_MOLES):
        draft, scale = Draft(setting, "empirical"), moles / math.gcd(*counts.values())
        masses = {
            key: draft.datum(scale * count * setting.conventions.weight(key), GRAMS) for key, count in counts.items()
        }
        yield from _formula_question(draft, counts, masses, None)


def _from_percentages(setting: Setting, counts: Mapping[str, int], molar_mass: float | None) -> Iterator[Question]:
    masses = {key: count * setting.conventions.weight(key) for key, count in counts.items()}
    percents = {key: round(100 * mass / sum(masses.values()), 1) for key, mass in masses.items()}
    draft = Draft(setting, "empirical")
    data = {key: Amount(percent, PERCENT, 3 if percent >= 10 else 2) for key, percent in percents.items()}
    yield from _formula_question(
        draft, counts, data, draft.datum(molar_mass, read_unit("g/mol")) if molar_mass else None
    )


def _formula_question(
    draft: Draft, counts: Mapping[str, int], data: Mapping[str, Amount], molar_mass: Amount | None
) -> Iterator[Question]:
    try:
        solved = empirical(draft.sheet, [Share(parse(key), amount) for key, amount in data.items()], molar_mass)
    except ChemforestError:
        return
    found, common = solved.results[0].value, 1 if molar_mass else math.gcd(*counts.values())
    assert isinstance(found, Formula)
    # Rounded data may not tell a large molecule from its neighbours.
    if dict(found.atoms) != {key: count // common for key, count in counts.items()}:
        return
    listed = [Message("sums.amount-of-name", amount=amount, name=elements()[key].name) for key, amount in data.items()]
    if next(iter(data.values())).unit == PERCENT:
        listed = [
            Message("sums.percent-of-name", percent=each, name=elements()[key].name) for key, each in data.items()
        ]
        opening = Message("sums.is-by-mass", parts=listed)
    else:
        opening = Message("sums.sample-holds", parts=listed)
    asked = Message("sums.ask-molecular", molar_mass=molar_mass) if molar_mass else Message("sums.ask-empirical")
    foreseen = tuple(_wrong_formulas(found, counts, data))
    yield Question(
        "empirical",
        both(Message("common.sentences", sentences=[opening, asked])),
        Bilingual.of(str(found)),
        Key("formula", (str(found),), foreseen=foreseen, any_order=True),
        explained(solved.steps, solved.answers[0]),
        given=tuple(map(both, solved.statements)),
    )


def _wrong_formulas(found: Formula, counts: Mapping[str, int], data: Mapping[str, Amount]) -> Iterator[Choice]:
    right = [float(count) for count in found.atoms.values()]
    masses = [data[key].value for key in found.atoms]
    by_mass, by_moles = ([each / min(values) for each in values] for values in (masses, right))
    slips: list[tuple[str, Sequence[float]]] = [
        ("empirical-for-molecular", [counts[key] for key in found.atoms]),
        ("empirical-for-molecular", [each / math.gcd(*map(int, right)) for each in right]),
        ("ratio-rounded", [math.floor(each + 0.5) for each in by_moles]),
        ("ratio-rounded", [math.floor(each) for each in by_moles]),
        *(("masses-as-ratio", [each * factor for each in by_mass]) for factor in _clearing(by_mass)),
    ]
    taken = [[round(each) for each in right]]
    for mistake, numbers in slips:
        if (whole := [round(each) for each in numbers]) not in taken:
            taken.append(whole)
            text = "".join(key + str(count) * (count > 1) for key, count in zip(found.atoms, whole, strict=True))
            yield Choice(Bilingual.of(text), mistake, Slip(mistake, 0).advice)


def _clearing(ratios: Sequence[float]) -> list[int]:
    """1, and the first factor that makes them all nearly whole."""
    factors = (factor for factor in range(1, 9) if all(abs(r * factor - round(r * factor)) < 0.1 for r in ratios))
    return [next(factors, 1), 1]
