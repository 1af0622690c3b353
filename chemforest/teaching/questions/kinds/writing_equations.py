"""Writing an equation: from words, in words, and with its state symbols."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from chemforest.chemistry.elements import DIATOMIC
from chemforest.chemistry.equations import Equation, Term, parse_equation
from chemforest.chemistry.equations.balancing import balance
from chemforest.chemistry.notation import parse
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.marking.states import mark_states
from chemforest.teaching.marking.written_equations import diagnose
from chemforest.teaching.questions.answer_types.reactions import listed_states
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import REACTION, Topic, kind
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.worked_reactions import (
    Teller,
    confirmed,
    has_ions,
    listed,
    main_product,
    without_states,
)

# Books differ on their states, or the state depends on how much is made.
_UNSURE_STATES = "thin-precipitates halogens ammonia H2O2 Hg !Cl2"


def written_key(expected: Equation, *others: Equation, slips: Iterable[Equation] = ()) -> Key:
    """`others` are right too. Each of the `slips` is foreseen with what the marker says of it."""
    answers = tuple(without_states(each).plain() for each in (expected, *others))
    foreseen = (_foreseen(without_states(expected), slip) for slip in slips)
    return Key("written-equation", answers, foreseen=tuple(choice for choice in foreseen if choice.mistake))


@lru_cache(maxsize=1024)
def _foreseen(expected: Equation, slip: Equation) -> Choice:
    mark = diagnose(expected, slip)
    return Choice(Bilingual.of(slip.plain()), mark.mistake, both(mark.feedback))


def with_term(equation: Equation, old: Term, *new: Term) -> Equation:
    left, right = (
        tuple(each for term in side for each in (new if term == old else (term,)))
        for side in (equation.reactants, equation.products)
    )
    return Equation(left, right)


def _its_main_product(question: Question) -> list[str]:
    return [str(main_product(parse_equation(question.key.answers[0])))]


@kind("equation", REACTION, hint="reaction-quiz.hint-equation", usual_after=["equations"], hides=_its_main_product)
def write_equation(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    teller, equation = Teller(setting), without_states(reaction.equation)
    if has_ions(equation) or not teller.has_names(equation) or not _names_tell_formulas(setting, equation):
        return
    prediction = confirmed(reaction)
    tallies = [Message("quiz.atom-count", count=tally.left, symbol=tally.key) for tally in equation.tallies()]
    with_states = prediction.equation if prediction and prediction.equation else reaction.equation
    formulas = [Message("common.named", formula=term.formula, name=teller.name(term)) for term in with_states.terms]
    yield Question(
        "equation",
        both(Message("reaction-quiz.ask-equation")),
        Bilingual.of(equation.plain()),
        written_key(equation, slips=_with_lone_atoms(equation)),
        both(Message("reaction-quiz.why-equation", formulas=formulas, counts=tallies)),
        given=(both(teller.words(with_states)),),
    )


def _names_tell_formulas(setting: Setting, equation: Equation) -> bool:
    """Not where a class without Roman numerals has two iron oxides."""
    names: list[object] = [species.name for species in setting.substances if species.name]
    return all(names.count(setting.species(term.formula).name) <= 1 for term in equation.terms)


def _with_lone_atoms(equation: Equation) -> Iterator[Equation]:
    for term in equation.terms:
        symbol = str(term.formula).removesuffix("2")
        if symbol in DIATOMIC and (found := balance(with_term(equation, term, Term(parse(symbol)))).balanced):
            yield found


@kind("word-equation", REACTION, hint="reaction-quiz.hint-word-equation")
def write_word_equation(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    teller, prediction = Teller(setting), confirmed(reaction)
    equation = prediction.equation if prediction and prediction.equation else reaction.equation
    if has_ions(equation) or not teller.has_names(equation):
        return
    words, plain = teller.words(equation), without_states(equation)
    story = "reacts" if len(equation.reactants) > 1 else "breaks-down"
    named = {"reactants": listed(words.reactants), "products": listed(words.products)}
    why = Message("reaction-quiz.why-word-equation", **named)
    yield Question(
        "word-equation",
        both(Message(f"reaction-quiz.ask-words-{story}", **named)),
        both(words),
        Key("word-equation", (plain.plain(),), teller.accepted_names(equation.terms)),
        both(why),
    )


@kind("states", REACTION, hint="reaction-quiz.hint-states")
def give_states(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    prediction, teller = confirmed(reaction), Teller(setting)
    if not prediction or not (equation := prediction.equation) or reaction.by == "electrolysis":
        return
    if has_ions(equation) or not teller.has_names(equation) or prediction.kind == "redox":
        return
    if any(Reagent(term.formula).fits(_UNSURE_STATES) for term in equation.terms):
        return
    wet = any(term.state == "aq" for term in equation.terms)
    water = next((term for term in equation.products if str(term.formula) == "H2O"), None)
    # Water from a flame or a hot tube is steam at first, and liquid once it has cooled.
    answers = [with_term(equation, water, replace(water, state=state)) for state in "lg"] if water and not wet else []
    answers = answers or [equation]
    dissolved = next((term for term in equation.terms if term.state == "aq"), None)
    slips = [with_term(equation, dissolved, replace(dissolved, state="l"))] if dissolved else []
    marks = [(slip, mark_states(equation, slip.plain())) for slip in slips]
    foreseen = tuple(Choice(Bilingual.of(slip.plain()), mark.mistake, both(mark.feedback)) for slip, mark in marks)
    reasons = [Message(f"reaction-quiz.state-{term.state}", formula=term.formula) for term in answers[0].terms]
    yield Question(
        "states",
        both(
            Message("reaction-quiz.ask-states", reactants=listed([teller.as_used(term) for term in equation.reactants]))
        ),
        Bilingual.of(listed_states(answers[0])),
        Key("states", tuple(each.plain() for each in answers), foreseen=foreseen),
        both(Message("common.sentences", sentences=reasons)),
        given=(both(without_states(equation)),),
    )


TOPICS = (
    Topic(
        "writing-equations",
        (write_equation, write_word_equation, give_states),
        Message("reaction-quiz.topic-writing-equations"),
        ("反応式を書く",),
    ),
)
