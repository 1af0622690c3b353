"""Amounts from a balanced equation, the limiting reactant, and yields."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product

from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.quantities.conversion import GRAMS, MOLES
from chemforest.chemistry.quantities.units import Unit
from chemforest.chemistry.quantities.yields import Given
from chemforest.chemistry.substances.gases import gas_notes, state_of
from chemforest.chemistry.substances.identity import identify
from chemforest.core.messages import Message
from chemforest.teaching.problems.masses import percentage_yield
from chemforest.teaching.problems.reacting import economy, reacting
from chemforest.teaching.questions.keys import Choice
from chemforest.teaching.questions.kind import REACTION, kind
from chemforest.teaching.questions.kinds.calculations.draft import Draft, Slip, explained, in_turn
from chemforest.teaching.questions.kinds.choosing import choice_question
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting

# Moles of the reaction as its equation is written.
_EXTENTS = (0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.5)
_EXCESSES = (1.5, 2, 3)
_YIELDS = (40, 60, 65, 70, 75, 80, 85, 90)
_MEASURES = (("mass", "mass"), ("amount", "amount"), ("amount", "mass"), ("mass", "volume"), ("volume", "volume"))


def is_of_whole_substances(equation: Equation) -> bool:
    return not equation.reversible and not any(term.formula.charge for term in equation.terms)


def _can_measure(term: Term, measure: str) -> bool:
    """An acid comes as a solution, so it is neither weighed nor a gas."""
    if measure != "amount" and identify(term.formula).kind == "acid":
        return False
    return measure != "volume" or (state_of(term.species) == "gas" and not gas_notes(term.species))


def _unit(draft: Draft, measure: str) -> Unit:
    return {"mass": GRAMS, "amount": MOLES, "volume": draft.sheet.litre}[measure]


def _per_mole(draft: Draft, term: Term, measure: str) -> float:
    return {"mass": draft.conventions.molar_mass(term.formula), "amount": 1, "volume": draft.conventions.molar_volume}[
        measure
    ]


def _given(draft: Draft, term: Term, measure: str, extent: float) -> Given:
    size = extent * term.coefficient * _per_mole(draft, term, measure)
    return Given(term.species, draft.datum(size, _unit(draft, measure)))


def _said(given: Given) -> Message:
    return Message("sums.amount-of", amount=given.amount, formula=given.species.species())


@kind("reacting-amounts", REACTION, hint="sums.hint-reacting", usual_after=("moles",))
def find_amount(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    measures = _MEASURES if is_of_whole_substances(reaction.equation) else ()
    return in_turn(setting, *(_amounts(setting, reaction.equation, *pair) for pair in measures))


def _amounts(setting: Setting, equation: Equation, start: str, end: str) -> Iterator[Question]:
    pairs = [
        (known, wanted)
        for known, wanted in permutations(equation.terms, 2)
        if (known in equation.reactants or wanted in equation.reactants)
        and _can_measure(known, start)
        and _can_measure(wanted, end)
        # Otherwise the answer would be the question's own number.
        and not (start == end != "mass" and known.coefficient == wanted.coefficient)
    ]
    for (known, wanted), extent in setting.drawn(list(product(pairs, _EXTENTS))):
        draft = Draft(setting, "reacting-amounts")
        given, unit = _given(draft, known, start, extent), _unit(draft, end)
        solved = reacting(draft.sheet, equation, [given], wanted.species, unit)
        right, factor = solved.amount.value, float(wanted.coefficient / known.coefficient)
        slips = [Slip("coefficients-ignored", right / factor), Slip("ratio-reversed", right / factor**2)]
        slips += [Slip("masses-for-moles", given.amount.value * factor)] if start == end == "mass" else []
        role = "made" if wanted in equation.products else "to-make" if known in equation.products else "to-react"
        asked = Message(
            f"sums.ask-reacting-{role}",
            given=_said(given),
            wanted=Message(f"sums.what-{end}", formula=wanted.formula),
            unit=unit,
        )
        if start == "volume":
            lines, hint = [Message("sums.same-conditions")], Message("sums.hint-gases")
            yield from draft.question(asked, solved, slips, given=lines, hint=hint)
        else:
            yield from draft.question(asked, solved, slips)


@kind("limiting", REACTION, hint="sums.hint-limiting")
def find_limiting(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    equation = reaction.equation
    if not is_of_whole_substances(equation) or len(equation.reactants) != 2:
        return iter(())
    products = [term for term in equation.products if _can_measure(term, "mass")]
    return in_turn(setting, *(_with_excess(setting, equation, wanted) for wanted in (None, *products[:1])))


def _with_excess(setting: Setting, equation: Equation, wanted: Term | None) -> Iterator[Question]:
    """Asks which runs out, or else the mass of the `wanted` product."""
    for short, extent, excess in setting.drawn(list(product(equation.reactants, _EXTENTS, _EXCESSES))):
        draft = Draft(setting, "limiting")
        givens = {
            term: _given(
                draft,
                term,
                "mass" if _can_measure(term, "mass") else "amount",
                extent * (1 if term == short else excess),
            )
            for term in equation.reactants
        }
        opening = Message("sums.brought-together", givens=[_said(each) for each in givens.values()])
        solved = reacting(draft.sheet, equation, list(givens.values()), wanted.species if wanted else None)
        if wanted:
            asked = Message("common.sentences", sentences=[opening, Message("sums.ask-most", formula=wanted.formula)])
            yield from draft.question(asked, solved, [Slip("excess-used", solved.amount.value * excess)])
            continue
        [spare] = [term for term in givens if term != short]
        mistake: str | None
        are_weighed = all(each.amount.unit == GRAMS for each in givens.values())
        if are_weighed and givens[spare].amount.value < givens[short].amount.value:
            mistake = "smaller-mass"
        else:
            mistake = "coefficients-ignored" if excess * spare.coefficient <= short.coefficient else None
        choices = [
            Choice(both(solved.results[0].value), also=_called(setting, short)),
            Choice(both(spare.formula), mistake, Slip(mistake, 0).advice if mistake else None, _called(setting, spare)),
            Choice(both(Message("sums.neither"))),
        ]
        asked = Message("common.sentences", sentences=[opening, Message("sums.ask-limiting")])
        why = explained(solved.steps)
        question = choice_question(setting, "limiting", asked, choices, why, both(str(short.formula)))
        if draft.is_neat:
            yield replace(question, given=tuple(map(both, solved.statements)))


def _called(setting: Setting, term: Term) -> tuple[str, ...]:
    name = setting.name_of(term.formula)
    return (name.en, name.ja) if name else ()


@kind("yield", REACTION, hint="sums.hint-yield")
def find_yield(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    equation = reaction.equation
    if not is_of_whole_substances(equation):
        return iter(())
    # Nobody sets out to make the water.
    useful = [term for term in equation.products if str(term.formula) != "H2O"]
    solids = [term for term in useful if state_of(term.species) == "solid" and _can_measure(term, "mass")]
    streams = [_yields(setting, equation, solids[:1], from_reactant) for from_reactant in (False, True)]
    has_met_economy = not setting.course or "atom-economy" in [term.id for term in setting.terms]
    if has_met_economy and len(equation.products) > 1:
        streams.append(_economies(setting, equation, useful))
    return in_turn(setting, *streams)


def _yields(setting: Setting, equation: Equation, products: list[Term], from_reactant: bool) -> Iterator[Question]:
    weighed = [term for term in equation.reactants if _can_measure(term, "mass")][:1]
    for known, wanted, extent, percent in setting.drawn(list(product(weighed, products, _EXTENTS, _YIELDS))):
        draft = Draft(setting, "yield")
        actual = _given(draft, wanted, "mass", extent * percent / 100)
        slips = [Slip("upside-down", 10_000 / percent, "yield")]
        if from_reactant:
            given = _given(draft, known, "mass", extent)
            asked = Message("sums.ask-yield-from-reactant", given=_said(given), actual=_said(actual))
            solved = reacting(draft.sheet, equation, [given], wanted.species, actual=actual.amount)
            slips.append(Slip("coefficients-ignored", float(percent * wanted.coefficient / known.coefficient)))
        else:
            most = _given(draft, wanted, "mass", extent)
            asked = Message("sums.ask-yield", most=_said(most), actual=actual.amount)
            solved = percentage_yield(draft.sheet, actual.amount, most.amount)
        yield from draft.question(asked, solved, slips)


def _economies(setting: Setting, equation: Equation, products: list[Term]) -> Iterator[Question]:
    weigh = setting.conventions.molar_mass
    for wanted in setting.drawn(products):
        draft = Draft(setting, "yield")
        solved = economy(draft.sheet, equation, wanted.species)
        one_of_each = 100 * weigh(wanted.formula) / sum(weigh(term.formula) for term in equation.reactants)
        slips = [
            Slip("upside-down", 10_000 / solved.amount.value, "economy"),
            Slip("coefficients-ignored", one_of_each),
        ]
        asked = Message("sums.ask-economy", formula=wanted.formula)
        yield from draft.question(asked, solved, slips, places=1, hint=Message("sums.hint-economy"))
