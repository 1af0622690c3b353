"""Equations with ions in them: ionisation, net ionic equations and half equations."""

from collections.abc import Iterator
from dataclasses import replace

from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.equations.completing import ELECTRON, HELPERS, HYDROGEN_ION, HYDROXIDE, WATER
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import PLAIN, charge_text
from chemforest.chemistry.notation import parse
from chemforest.chemistry.reactions import ionisation, net_ionic, spectators
from chemforest.chemistry.reactions.ionic import in_ions, other_form
from chemforest.chemistry.reactions.prediction import Half
from chemforest.chemistry.substances.salts import times
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.questions.keys import NOTHING, Choice
from chemforest.teaching.questions.kind import REACTION, SUBSTANCE, Topic, kind
from chemforest.teaching.questions.kinds.writing_equations import with_term, written_key
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species
from chemforest.teaching.questions.worked_reactions import Teller, confirmed, has_ions, listed, without_states

# These give their ions in steps, and books stop at different ones.
_IN_STEPS = ("H2CO3", "H2S", "H2SO3", "H3PO4", "H2C2O4", "NaHSO4", "KHSO4", "NaHS")


def _its_equation(question: Question) -> str:
    """Many reactions share one ionic equation, and a quiz should ask for it once."""
    return question.key.answers[0]


@kind("ionisation", SUBSTANCE, hint="reaction-quiz.hint-ionisation")
def write_ionisation(setting: Setting, species: Species) -> Iterator[Question]:
    equation, name = ionisation(species.parsed), setting.name_of(species.formula)
    if not equation or not name or species.formula in _IN_STEPS or species.parsed == WATER:
        return
    if len(equation.reactants) > 1 or not all(term.formula.charge for term in equation.products):
        return
    ions = [
        Message("reaction-quiz.so-many", count=term.coefficient, ion=term.formula, name=setting.name_of(term.formula))
        for term in equation.products
    ]
    yield Question(
        "ionisation",
        both(Message("reaction-quiz.ask-ionisation", name=name, formula=species)),
        Bilingual.of(equation.plain()),
        written_key(equation, slips=_ionisation_slips(equation)),
        both(Message("reaction-quiz.why-ionisation", formula=species, ions=ions)),
    )


def _ionisation_slips(equation: Equation) -> Iterator[Equation]:
    for term in equation.products:
        ion, body = term.formula, PLAIN.units(term.formula.parts[0].units)
        if term.coefficient > 1:
            yield with_term(
                equation, term, Term(parse(f"{times(body, int(term.coefficient))}^{charge_text(ion.charge)}"))
            )
        if ion.charge not in (1, -1):
            yield with_term(equation, term, Term(Formula(ion.parts, 1 if ion.charge > 0 else -1), term.coefficient))
        if len(ion.atoms) > 1:
            atoms = (Term(parse(f"{symbol}^-"), count * term.coefficient) for symbol, count in ion.atoms.items())
            yield with_term(equation, term, *atoms)


@kind("ionic-equation", REACTION, hint="reaction-quiz.hint-ionic", same_if=_its_equation)
def write_ionic_equation(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    prediction = confirmed(reaction)
    if not prediction or not (equation := prediction.equation) or reaction.by == "electrolysis":
        return
    ionic, idle = net_ionic(equation), spectators(equation)
    if not ionic or not idle or has_ions(equation) or not prediction.ionic:
        return
    teller, plain = Teller(setting), without_states(ionic)
    key = written_key(plain, slips=[without_states(in_ions(equation))])
    whole = Choice(
        Bilingual.of(without_states(equation).plain()),
        "spectators-left-in",
        both(Message("reaction-marking.spectators", ions=idle, expected=plain)),
    )
    used = [teller.as_used(term) for term in equation.reactants]
    yield Question(
        "ionic-equation",
        both(Message("reaction-quiz.ask-ionic", reactants=listed(used))),
        Bilingual.of(plain.plain()),
        replace(key, foreseen=(*key.foreseen, whole)),
        both(Message("reaction-quiz.why-ionic", full=without_states(in_ions(equation)), ions=idle)),
        given=(both(teller.equation(equation)),),
    )


@kind("half-equation", REACTION, hint="reaction-quiz.hint-half", same_if=_its_equation)
def write_half_equation(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    if any(term.formula == ELECTRON for term in reaction.equation.terms):
        yield from _as_listed(without_states(reaction.equation))
        return
    prediction, teller = confirmed(reaction), Teller(setting)
    if not prediction or not (equation := prediction.equation) or has_ions(equation):
        return
    used = [teller.as_used(term) for term in equation.reactants if term.formula != WATER]
    # What pure water does at an electrode depends on what was added to make it conduct.
    if not used or prediction.kind not in ("electrolysis", "displacement", "metal-acid"):
        return
    for half in setting.shuffled(prediction.halves):
        forms = [each for each in (other_form(half.equation), half.equation) if each]
        # A class that has met H⁺ and OH⁻ at the electrodes writes them in place of water.
        forms.sort(key=lambda form: any(term.formula == WATER for term in form.reactants))
        known = [form for form in forms if not _has_water(form) or setting.has(HYDROXIDE)]
        if known:
            yield _half_question(_asked(reaction, half, used, setting), known[0], forms)


def _has_water(equation: Equation) -> bool:
    return any(term.formula == WATER for term in equation.terms)


def _asked(reaction: Reaction, half: Half, used: list[object], setting: Setting) -> Message:
    if reaction.by == "electrolysis":
        return Message(f"reaction-quiz.ask-half-{half.role}", substance=used[0])
    if reaction.by == "cell":
        metals = [term.formula for term in reaction.equation.terms if len(term.formula.atoms) == 1]
        names = [setting.name_of(metal) for metal in metals]
        return Message(f"reaction-quiz.ask-cell-{half.role}", metals=listed(names))
    changing = half.equation.reactants[0].formula
    name = setting.name_of(changing)
    return Message("reaction-quiz.ask-half", reactants=listed(used), name=name)


def _as_listed(half: Equation) -> Iterator[Question]:
    """From a half equation that the unit lists."""
    left, right = ([term for term in side if term.formula not in HELPERS] for side in (half.reactants, half.products))
    left = left or [term for term in half.reactants if term.formula not in (ELECTRON, HYDROGEN_ION)]
    right = right or [term for term in half.products if term.formula not in (ELECTRON, HYDROGEN_ION)]
    formulas = {term.formula for term in half.terms}
    medium = "base" if HYDROXIDE in formulas else "acid" if HYDROGEN_ION in formulas else "plain"
    if len(left) == len(right) == 1:
        prompt = Message(f"reaction-quiz.ask-half-{medium}", before=left[0].formula, after=right[0].formula)
        yield _half_question(prompt, half, [half], "" if medium == "plain" else f"reaction-quiz.hint-half-{medium}")


def _half_question(prompt: Message, half: Equation, forms: list[Equation], hint: str = "") -> Question:
    electrons = next(term for term in half.terms if term.formula == ELECTRON)
    gained = electrons in half.reactants
    left, right = (tuple(term for term in side if term != electrons) for side in (half.reactants, half.products))
    moved = Equation(left, (*right, electrons)) if gained else Equation((*left, electrons), right)
    others = [form for form in forms if form != half]
    why = [Message(f"reaction-quiz.why-{'gained' if gained else 'lost'}", count=electrons.coefficient)]
    why += [Message("reaction-quiz.also-written", equation=form) for form in others]
    return Question(
        "half-equation",
        both(prompt),
        Bilingual.of(half.plain()),
        written_key(half, *others, slips=[moved]),
        both(Message("common.sentences", sentences=why)),
        hint=both(Message(hint)) if hint else NOTHING,
    )


TOPICS = (
    Topic(
        "ionic-equations",
        (write_ionisation, write_ionic_equation, write_half_equation),
        Message("reaction-quiz.topic-ionic-equations"),
        ("イオン反応式", "電離"),
    ),
)
