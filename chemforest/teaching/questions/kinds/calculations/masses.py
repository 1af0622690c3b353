"""Reacting masses without moles: by a fixed ratio, or by conservation."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.conversion import GRAMS
from chemforest.chemistry.quantities.ratios import Ratio
from chemforest.chemistry.substances.identity import identify
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.problems.masses import Names, conservation, ratio
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import REACTION, kind
from chemforest.teaching.questions.kinds.calculations.draft import Draft, Slip, explained, in_turn
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting

# Whole-number weights give the ratios that books print, such as 4 : 1 for copper and oxygen.
_WEIGHTS = Conventions("school")
_LARGEST_TERM = 9
_GRAMS_IN_A_PART = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.2, 1.5)
_SCALES = (0.05, 0.1, 0.2, 0.25, 0.3, 0.4, 0.5)
_RATIO_FORMS = (("first", "product"), ("first", "second"), ("product", "first"), ("product", "second"))


@kind("mass-ratio", REACTION, hint="sums.hint-mass-ratio")
def find_reacting_mass(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    equation = reaction.equation
    # What is weighed of an acid is mostly water.
    if any(term.formula.charge or identify(term.formula).kind == "acid" for term in equation.terms):
        return iter(())
    streams = [_conserved(setting, equation)]
    if parts := _fixed_ratio(equation):
        names = Names(*(_name(setting, term) for term in equation.terms))
        streams += [_by_ratio(setting, names, parts, *form) for form in _RATIO_FORMS]
        streams += [_left_over(setting, names, parts), _ratio_itself(setting, names, parts)]
    return in_turn(setting, *streams)


def _fixed_ratio(equation: Equation) -> Ratio | None:
    """Of two elements that join, where it is in small numbers that differ."""
    if [len(term.formula.atoms) for term in equation.reactants] != [1, 1] or len(equation.products) != 1:
        return None
    first, second = (Fraction(str(_mass(term))) for term in equation.reactants)
    terms = (first / second).as_integer_ratio()
    return Ratio(terms) if 1 < max(terms) <= _LARGEST_TERM else None


def _by_ratio(setting: Setting, names: Names, parts: Ratio, given: str, wanted: str) -> Iterator[Question]:
    one, other = parts.terms
    shares, swapped = ({"first": a, "second": b, "product": a + b} for a, b in ((one, other), (other, one)))
    for size in setting.drawn(_GRAMS_IN_A_PART):
        draft = Draft(setting, "mass-ratio", weighs=False)
        mass = draft.datum(size * shares[given], GRAMS)
        [third] = shares.keys() - {given, wanted}
        slips = [
            Slip("part-for-compound", size * shares[third], f"not-{third}-but-{wanted}")
            if given == "first"
            else Slip("part-for-compound", mass.value * shares[wanted] / shares[third], "parts-of-compound"),
            Slip("ratio-reversed", mass.value * swapped[wanted] / swapped[given]),
        ]
        asked = Message(f"sums.ask-ratio-{wanted}-from-{given}", mass=mass, **names._asdict())
        first, product = (mass, None) if given == "first" else (None, mass)
        solved = ratio(draft.sheet, parts, first, None, product, names)
        yield from draft.question(_after_ratio(names, parts, asked), solved, slips, wanted=wanted)


def _left_over(setting: Setting, names: Names, parts: Ratio) -> Iterator[Question]:
    for size, spare, place in setting.drawn(list(product(_GRAMS_IN_A_PART[::2], (0.5, 1.0), (0, 1)))):
        draft = Draft(setting, "mass-ratio", weighs=False)
        first, second = (
            draft.datum(size * term + spare * (index == place), GRAMS) for index, term in enumerate(parts.terms)
        )
        asked = Message("sums.ask-ratio-with-spare", first_mass=first, second_mass=second, **names._asdict())
        solved = ratio(draft.sheet, parts, first, second, names=names)
        slips = [Slip("excess-used", first.value + second.value, "all-added")]
        yield from draft.question(_after_ratio(names, parts, asked), solved, slips, hint=Message("sums.hint-spare"))


def _ratio_itself(setting: Setting, names: Names, parts: Ratio) -> Iterator[Question]:
    for size in setting.drawn(_GRAMS_IN_A_PART):
        draft = Draft(setting, "mass-ratio", weighs=False)
        first, whole = (draft.datum(size * share, GRAMS) for share in (parts.terms[0], sum(parts.terms)))
        solved = ratio(draft.sheet, None, first, None, whole, names)
        found = str(solved.results[0].value)
        slip = Slip("part-for-compound", 0, "ratio-to-compound")
        foreseen = Choice(Bilingual.of(str(Ratio((parts.terms[0], sum(parts.terms))))), slip.mistake, slip.advice)
        if whole.value == round(size * sum(parts.terms), 2):
            yield Question(
                "mass-ratio",
                both(Message("sums.ask-ratio-itself", mass=first, whole=whole, **names._asdict())),
                Bilingual.of(found),
                Key("simplest-ratio", (found,), foreseen=(foreseen,)),
                explained(solved.steps),
                hint=both(Message("sums.hint-ratio-itself", **names._asdict())),
            )


def _after_ratio(names: Names, parts: Ratio, asked: Message) -> Message:
    return Message("common.sentences", sentences=[Message("sums.join-in-ratio", ratio=parts, **names._asdict()), asked])


def _conserved(setting: Setting, equation: Equation) -> Iterator[Question]:
    sides = (equation.reactants, equation.products)
    words = [
        " + ".join(both(_name(setting, term)).render(lang) for term in side) for lang in ("en", "ja") for side in sides
    ]
    line = Bilingual(" → ".join(words[:2]), " → ".join(words[2:]))
    # With one substance on each side, the answer would be the question's own number.
    unknowns = equation.terms if len(equation.terms) > 2 else ()
    for scale, unknown in setting.drawn(list(product(_SCALES, unknowns))):
        draft = Draft(setting, "mass-ratio", weighs=False)
        before, after = (
            {term: draft.datum(scale * _mass(term), GRAMS) for term in side if term != unknown} for side in sides
        )
        said = [
            Message(f"sums.side-{role}", masses=[_mass_of(setting, term, mass) for term, mass in masses.items()])
            for role, masses in (("used", before), ("made", after))
            if masses
        ]
        key = "sums.ask-mass-used" if unknown in equation.reactants else "sums.ask-mass-made"
        asked = Message("common.sentences", sentences=[*said, Message(key, name=_name(setting, unknown))])
        solved = conservation(draft.sheet, list(before.values()), list(after.values()))
        known = [mass.value for mass in (*before.values(), *after.values())]
        slip = sum(known) if before and after else abs(known[0] - sum(known[1:]))
        slips, hint = [Slip("added-for-subtracted", slip)], Message("sums.hint-conserved")
        yield from draft.question(asked, solved, slips, given=[line] if setting.knows("equations") else [], hint=hint)


def _mass(term: Term) -> float:
    return float(term.coefficient) * _WEIGHTS.molar_mass(term.formula)


def _name(setting: Setting, term: Term) -> object:
    return setting.name_of(term.formula) or term.formula


def _mass_of(setting: Setting, term: Term, mass: object) -> Message:
    return Message("sums.amount-of-name", amount=mass, name=_name(setting, term))
