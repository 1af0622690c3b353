"""What is made, or that nothing is."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.reactions import Prediction
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.chemistry.substances.ions import ion_keyed
from chemforest.chemistry.substances.salts import pair
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.questions.answer_types.reactions import NOTHING_FORMS
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import About, Topic, kind
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.worked_reactions import Teller, confirmed, has_ions, listed, predicted

# The kind of reaction that each reason for doing nothing belongs with.
_FAILED = {
    "below-hydrogen": "metal-acid",
    "cannot-displace": "displacement",
    "weaker-halogen": "displacement",
    "all-dissolve": "precipitation",
}
_WORTH_TRYING = (
    ("Zn Fe Cu Ag", "HCl H2SO4 Mg^2+,Zn^2+,Fe^2+,Cu^2+/plain-anions"),
    ("halogens", "group-1/halides"),
    ("NaCl KNO3", "plain-salts"),
)
_HINTS = ("metal-acid", "metal-water", "displacement", "precipitation", "neutralisation", "carbonate", "reduction")
_USUAL_ANIONS = ("Cl^-", "SO4^2-", "NO3^-")
_LOOK_ALIKE_ANIONS = {"SO4^2-": "S^2-"}
_WATER, _HYDROGEN = parse("H2O"), parse("H2")

# A wrong answer, with its mistake. Its feedback has the mistake's name.
_Slip = tuple[Sequence[Formula], str]


def _cases(setting: Setting, formula: str) -> list[Reaction]:
    """Its reactions, and one pair that looks like them but does nothing, which has no products."""
    idle = _idle_pairs(tuple(setting.reactions)).get(formula, [])
    return setting.shuffled([*setting.reactions_with(formula), *setting.shuffled(idle)[:1]])


@lru_cache(maxsize=64)
def _idle_pairs(reactions: tuple[Reaction, ...]) -> dict[str, list[Reaction]]:
    """By their first substance, and only of the kinds of reaction that the unit has."""
    kinds = {found.kind for reaction in reactions if (found := confirmed(reaction))}
    met = {term.formula: Reagent(term.formula) for each in reactions for term in each.equation.terms}
    used = dict.fromkeys(met[term.formula] for each in reactions for term in each.equation.reactants)
    pairs: dict[str, list[Reaction]] = {}
    for first, second in product(met.values(), used):
        if not any(first.fits(one) and second.fits(other) for one, other in _WORTH_TRYING):
            continue
        if first.anion == second.anion or (first.metal and first.metal == second.metal):
            continue
        # The class knows where a metal stands in the series only if it has met the metal itself.
        if first.fits("metals") and second.metal and parse(second.metal) not in met:
            continue
        idle = Reaction(Equation((Term(first.formula), Term(second.formula)), ()))
        if _FAILED.get(_reason_code(idle), "") in kinds:
            pairs.setdefault(str(first.formula), []).append(idle)
    return pairs


def _reason_code(idle: Reaction) -> str:
    return predicted(idle.equation.reactants).reason.code


def _its_products(question: Question) -> list[str]:
    formulas = [] if question.key.answers[0] == NOTHING_FORMS else question.key.answers[0].split(" + ")
    return sorted(formulas, key=lambda formula: parse(formula).grams_per_mole)[-1:]


@kind(
    "products",
    About(_cases, formulas=lambda reaction: reaction.formulas),
    hint="reaction-quiz.hint-products",
    hides=_its_products,
)
def name_products(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    teller = Teller(setting)
    if has_ions(reaction.equation) or not teller.has_names(reaction.equation):
        return
    if not reaction.equation.products:
        yield _nothing_made(teller, reaction)
    elif (found := confirmed(reaction)) and found.equation and not _depends_on_conditions(found):
        at_electrodes = found.kind == "electrolysis"
        yield from _at_electrodes(teller, found) if at_electrodes else [_made(teller, found, found.equation)]


def _depends_on_conditions(found: Prediction) -> bool:
    """The question doesn't say how strong an acid is, how much there is of it, or how iron meets oxygen."""
    unsettled = ("Fe3O4", "CO", "NO")
    return found.kind in ("redox", "complex") or any(str(formula) in unsettled for formula in found.products)


def _made(teller: Teller, found: Prediction, equation: Equation) -> Question:
    used = [teller.as_used(term) for term in equation.reactants]
    if found.kind == "precipitation":
        answer = [term for term in equation.products if term.state == "s"]
        slips = [([term.formula], "wrong-precipitate") for term in equation.products if term.state == "aq"]
        prompt = Message("reaction-quiz.ask-precipitate", reactants=listed(used))
        return _question(teller, prompt, answer, slips, found, found.kind)
    if len(used) == 1:
        story = "ask-heated" if found.conditions and found.conditions.code.endswith("heating") else "ask-breaks-down"
    elif found.kind in _FAILED.values():
        story = "ask-added"
    else:
        story = "ask-mixed" if any(term.state == "aq" for term in equation.terms) else "ask-react"
        story = "ask-burns" if found.kind == "combustion" else story
    prompt = Message(f"reaction-quiz.{story}", first=used[0], last=used[-1])
    return _question(teller, prompt, equation.products, list(_slips(found, equation)), found, found.kind)


def _slips(found: Prediction, equation: Equation) -> Iterator[_Slip]:
    made = [term.formula for term in equation.products]
    if found.kind in ("metal-acid", "displacement"):
        yield [], "reactivity-reversed"
    if len(made) > 1:
        yield made[:-1], "missing-product"
    if found.kind not in ("metal-acid", "neutralisation", "carbonate"):
        return
    for one, other in ((_WATER, _HYDROGEN), (_HYDROGEN, _WATER)):
        if one in made:
            yield [other if each == one else each for each in made], "hydrogen-for-water"
    for formula in made:
        salt = Reagent(formula).identity.salt
        if salt and (salt.cation.metal or salt.cation.text == "NH4"):
            anions = [key for key in (*_USUAL_ANIONS, _LOOK_ALIKE_ANIONS.get(salt.anion.key)) if key]
            for wrong_salt in (pair(salt.cation, ion_keyed(key)).formula for key in anions if key != salt.anion.key):
                yield [wrong_salt if each == formula else each for each in made], "wrong-salt"


def _nothing_made(teller: Teller, idle: Reaction) -> Question:
    found, family = predicted(idle.equation.reactants), _FAILED[_reason_code(idle)]
    first, second = (Reagent(term.formula) for term in idle.equation.reactants)
    used = [teller.as_used(Term(each.formula, state=each.usual_state(wet=True))) for each in (first, second)]
    swapped = [
        pair(one.cation, other.anion).formula
        for one, other in ((first, second), (second, first))
        if one.cation and other.anion
    ]
    if family == "precipitation":
        slips: list[_Slip] = [([formula], "wrong-precipitate") for formula in swapped]
        return _question(
            teller, Message("reaction-quiz.ask-precipitate", reactants=listed(used)), [], slips, found, family
        )
    freed = f"{second.anion.text}2" if first.anion and second.anion else second.metal or "H2"
    slips = [([*swapped, parse(freed)], "reactivity-reversed")] if swapped else []
    return _question(teller, Message("reaction-quiz.ask-added", first=used[0], last=used[1]), [], slips, found, family)


def _at_electrodes(teller: Teller, found: Prediction) -> Iterator[Question]:
    assert found.equation
    substance = next((term for term in found.equation.reactants if term.formula != _WATER), Term(_WATER))
    made = {half.role: half.equation.products[0].formula for half in found.halves}
    metal = Reagent(substance.formula).metal
    for role, formula in teller.setting.shuffled(made.items()):
        slips: list[_Slip] = [([other], "electrodes-swapped") for other in made.values() if other != formula]
        if metal and role == "cathode" and formula == _HYDROGEN:
            slips.append(([parse(metal)], "metal-from-solution"))
        prompt = Message(f"reaction-quiz.ask-at-{role}", substance=teller.as_used(substance))
        yield _question(teller, prompt, [Term(formula)], slips, found, "electrolysis")


def _question(
    teller: Teller,
    prompt: Message,
    answer: Sequence[Term],
    slips: Sequence[_Slip],
    found: Prediction,
    family: str | None,
) -> Question:
    nothing = Message("reaction-quiz.no-precipitate" if family == "precipitation" else "reaction-quiz.no-reaction")
    shown = both(listed([teller.name(term) for term in answer]) if answer else nothing)
    foreseen = tuple(
        Choice(
            Bilingual.of(_as_key(formulas)),
            mistake,
            both(Message("marking.fault-and-answer", fault=Message(f"reaction-quiz.{mistake}"), expected=shown)),
        )
        for formulas, mistake in slips
    )
    others = tuple(Term(formula) for formulas, _ in slips for formula in formulas)
    names = teller.accepted_names((*others, *answer))
    why = [teller.reason(found)]
    if found.equation:
        why.append(Message("reaction-quiz.the-equation", equation=teller.equation(found.equation)))
    hint = family if family in _HINTS or (family == "electrolysis" and teller.setting.knows("ions")) else "products"
    return Question(
        "products",
        both(prompt),
        shown,
        Key("products", (_as_key([term.formula for term in answer]),), names, foreseen=foreseen),
        both(Message("common.sentences", sentences=why)),
        hint=both(Message(f"reaction-quiz.hint-{hint}")),
    )


def _as_key(formulas: Sequence[Formula]) -> str:
    return " + ".join(map(str, formulas)) or NOTHING_FORMS


TOPICS = (Topic("reactions", (name_products,), Message("reaction-quiz.topic-reactions"), ("化学変化", "反応")),)
