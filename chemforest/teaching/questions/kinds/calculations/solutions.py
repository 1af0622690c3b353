"""Concentration, dilution, titration and pH."""

from collections.abc import Iterator
from itertools import permutations, product

from chemforest.chemistry.equations import Equation
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.quantities.amounts import Amount, read_unit
from chemforest.chemistry.quantities.conversion import GRAMS, MOLES, Solution
from chemforest.chemistry.quantities.yields import Given
from chemforest.chemistry.substances.measurements import solubility_of
from chemforest.core.messages import Message
from chemforest.teaching.problems.acidity import IonSource, ph, source_of, weak_solutions
from chemforest.teaching.problems.concentrations import concentration, dilution
from chemforest.teaching.problems.reacting import titration
from chemforest.teaching.questions.kind import REACTION, SUBSTANCE, kind
from chemforest.teaching.questions.kinds.calculations.draft import Draft, Slip, in_turn
from chemforest.teaching.questions.kinds.calculations.reacting import is_of_whole_substances
from chemforest.teaching.questions.question import Question
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species

_MOLARS = (0.05, 0.1, 0.2, 0.25, 0.4, 0.5, 0.8, 1.5, 2)
_FLASKS = (50, 100, 200, 250, 400, 500)
_GRAMS_PER_LITRE = (4, 8, 12, 20, 30, 40, 60)
_DILUTIONS = (2, 4, 5, 10, 20)
_PIPETTES = (10, 20, 25)
_BENCH_MOLARS = (0.01, 0.02, 0.05, 0.08, 0.1, 0.12, 0.15, 0.2, 0.25)
_TITRES = (8, 40)
# Nearer to neutral than this, water's own ions would count.
_POWERS = (1, 2, 3, 4, 5)


def _strengths(setting: Setting, formula: Formula) -> list[float]:
    """In mol/L, those that can surely be made. A litre of solution has well over 500 g of water."""
    if source := source_of(formula):
        most = source.most if source.is_strong else weak_solutions().get(str(formula), 0)
    else:
        most = 5 * solubility_of(str(formula)) / setting.conventions.molar_mass(formula)
    return [molar for molar in _MOLARS if molar <= most]


@kind("concentration", SUBSTANCE, hint="sums.hint-concentration", usual_after=("moles",))
def find_concentration(setting: Setting, species: Species) -> Iterator[Question]:
    formula = species.parsed
    numbers = list(product(_strengths(setting, formula), _FLASKS))
    streams = [_molars(setting, formula, numbers, "moles"), _diluted(setting, formula, numbers)]
    if solubility_of(species.formula):
        streams += [_molars(setting, formula, numbers, "grams"), _masses_needed(setting, formula, numbers)]
        streams.append(_by_mass(setting, formula))
    return in_turn(setting, *streams)


def _molars(setting: Setting, formula: Formula, numbers: list[tuple[float, int]], measure: str) -> Iterator[Question]:
    per_mole, unit = (setting.conventions.molar_mass(formula), GRAMS) if measure == "grams" else (1, MOLES)
    for molar, millilitres in setting.drawn(numbers):
        draft = Draft(setting, "concentration", weighs=unit == GRAMS)
        solute = draft.datum(molar * millilitres / 1000 * per_mole, unit)
        volume = draft.datum(millilitres, draft.sheet.millilitre)
        solved = concentration(draft.sheet, formula, solute, volume, unit=draft.sheet.molar)
        slips = [Slip("volume-unconverted", molar / 1000), Slip("masses-for-moles", molar * per_mole)]
        asked = Message("sums.ask-concentration", solute=solute, formula=formula, volume=volume, unit=draft.sheet.molar)
        yield from draft.question(asked, solved, slips)


def _masses_needed(setting: Setting, formula: Formula, numbers: list[tuple[float, int]]) -> Iterator[Question]:
    for molar, millilitres in setting.drawn(numbers):
        draft = Draft(setting, "concentration")
        strength, volume = draft.datum(molar, draft.sheet.molar), draft.datum(millilitres, draft.sheet.millilitre)
        solved = concentration(draft.sheet, formula, None, volume, strength, GRAMS)
        slips = [
            Slip("volume-unconverted", solved.amount.value * 1000),
            Slip("masses-for-moles", molar * millilitres / 1000, "still-moles"),
        ]
        asked = Message("sums.ask-solute-needed", formula=formula, volume=volume, strength=strength)
        yield from draft.question(asked, solved, slips, hint=Message("sums.hint-solute-needed"))


def _by_mass(setting: Setting, formula: Formula) -> Iterator[Question]:
    possible = [each for each in _GRAMS_PER_LITRE if each <= 5 * solubility_of(str(formula))]
    for per_litre, millilitres in setting.drawn(list(product(possible, _FLASKS))):
        draft = Draft(setting, "concentration", weighs=False)
        solute, unit = draft.datum(per_litre * millilitres / 1000, GRAMS), read_unit(f"g/{draft.sheet.litre.symbol}")
        volume = draft.datum(millilitres, draft.sheet.millilitre)
        asked = Message("sums.ask-concentration", solute=solute, formula=formula, volume=volume, unit=unit)
        solved = concentration(draft.sheet, formula, solute, volume, unit=unit)
        slips = [Slip("volume-unconverted", per_litre / 1000)]
        yield from draft.question(asked, solved, slips, hint=Message("sums.hint-by-mass", litre=draft.sheet.litre))


def _diluted(setting: Setting, formula: Formula, numbers: list[tuple[float, int]]) -> Iterator[Question]:
    for (molar, millilitres), times, finds_volume in setting.drawn(list(product(numbers, _DILUTIONS, (False, True)))):
        if millilitres % (5 * times):
            continue
        draft = Draft(setting, "concentration", weighs=False)
        strong, weak = (draft.datum(each, draft.sheet.molar) for each in (molar, molar / times))
        small, large = (draft.datum(each, draft.sheet.millilitre) for each in (millilitres / times, millilitres))
        if finds_volume:
            asked = Message("sums.ask-stock", formula=formula, strong=strong, weak=weak, large=large, unit=small.unit)
            solved = dilution(draft.sheet, strong, None, weak, large)
        else:
            asked = Message(
                "sums.ask-diluted", formula=formula, strong=strong, small=small, large=large, unit=weak.unit
            )
            solved = dilution(draft.sheet, strong, small, None, large)
        slips = [Slip("diluted-wrong-way", solved.amount.value * times**2)]
        yield from draft.question(asked, solved, slips, hint=Message("sums.hint-dilution"))


@kind("titration", REACTION, hint="sums.hint-titration")
def find_titre(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    equation = reaction.equation
    sources = [source for term in equation.reactants if (source := source_of(term.formula))]
    is_neutralisation = len(equation.reactants) == 2 and len({source.ion for source in sources}) == 2
    # A weak acid and a weak base give no sharp end point.
    if not is_neutralisation or not is_of_whole_substances(equation) or not any(each.is_strong for each in sources):
        return iter(())
    return in_turn(setting, *(_titres(setting, equation, sources, finds_volume) for finds_volume in (False, True)))


def _titres(setting: Setting, equation: Equation, sources: list[IonSource], finds_volume: bool) -> Iterator[Question]:
    possible = [
        [(term, molar) for molar in _BENCH_MOLARS if molar <= source.most]
        for term, source in zip(equation.reactants, sources, strict=True)
    ]
    pairs = [pair for one, other in permutations(possible) for pair in product(one, other) if pair[0][1] != pair[1][1]]
    for ((pipetted, own), (added, other)), portion in setting.drawn(list(product(pairs, _PIPETTES))):
        titre = portion * own / other * float(added.coefficient / pipetted.coefficient)
        if not _TITRES[0] <= titre <= _TITRES[1] or abs(titre - round(titre, 1)) > 1e-9 or titre == portion:
            continue
        draft = Draft(setting, "titration", weighs=False)
        volumes = [draft.datum(each, draft.sheet.millilitre, 3 if each >= 10 else 2) for each in (portion, titre)]
        strengths = [draft.datum(each, draft.sheet.molar) for each in (own, other)]
        known, wanted = (0, 1) if finds_volume else (1, 0)
        terms, half = (pipetted, added), strengths[1] if finds_volume else volumes[0]
        whole = Given(terms[known].formula, volumes[known], Solution(concentration=strengths[known]))
        solved = titration(draft.sheet, equation, [whole, Given(terms[wanted].formula, half)])
        right, factor = solved.amount.value, float(terms[wanted].coefficient / terms[known].coefficient)
        asked = Message(
            "sums.ask-titre" if finds_volume else "sums.ask-titrated",
            known=whole.species,
            volume=whole.amount,
            strength=strengths[known],
            wanted=terms[wanted].formula,
            half=half,
            unit=solved.amount.unit,
        )
        slips = [Slip("coefficients-ignored", right / factor), Slip("ratio-reversed", right / factor**2)]
        yield from draft.question(asked, solved, slips)


@kind("ph", SUBSTANCE, hint="sums.hint-ph")
def find_ph(setting: Setting, species: Species) -> Iterator[Question]:
    source = source_of(species.parsed)
    if not source or not source.is_strong or not (source.is_acid or setting.conventions.syllabus.water_product):
        return iter(())
    return in_turn(setting, *(_phs(setting, species.parsed, source, steps) for steps in ((0,), (1, 2))))


def _phs(setting: Setting, formula: Formula, source: IonSource, dilutions: tuple[int, ...]) -> Iterator[Question]:
    """The ion's concentration is a power of ten, before and after being diluted tenfold so many times."""
    for power, tenfolds in setting.drawn(list(product(_POWERS, dilutions))):
        molar = 10.0 ** (tenfolds - power) / source.each
        if power <= tenfolds or molar > source.most:
            continue
        draft = Draft(setting, "ph", weighs=False)
        draft.counts_figures = False
        strength = final = draft.datum(molar, draft.sheet.molar)
        asked = Message("sums.ask-ph", formula=formula, strength=strength)
        slips = [] if source.is_acid else [Slip("poh-for-ph", power)]
        if tenfolds:
            small, large = (Amount(each, draft.sheet.millilitre, 0) for each in (10, 10 ** (1 + tenfolds)))
            asked = Message("sums.ask-ph-diluted", formula=formula, strength=strength, small=small, large=large)
            final = dilution(draft.sheet, strength, small, None, large).amount
            stronger = power - 2 * tenfolds
            slips.append(Slip("diluted-wrong-way", stronger if source.is_acid else 14 - stronger, "towards-seven"))
        given = [Message("sums.fully-ionised", formula=formula)] if source.each > 1 else []
        given += [] if source.is_acid else [Message("sums.water-product")]
        given += [] if setting.conventions.syllabus.water_product else [Message("sums.ph-scale", unit=strength.unit)]
        hint = None if source.is_acid else Message("sums.hint-ph-of-base")
        yield from draft.question(asked, ph(draft.sheet, formula, final), slips, given=given, hint=hint)
