"""Questions that someone wrote: for lessons, and for `chemforest mark`."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from chemforest.chemistry.elements import elements
from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.balancing import balance
from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.amounts import read_amount, read_number
from chemforest.chemistry.substances.naming import formula_named, name_of
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual
from chemforest.core.text import shorten
from chemforest.teaching.marking.equations import ARROW
from chemforest.teaching.marking.numbers import last_place
from chemforest.teaching.questions.keys import AnswerType, Choice, Key
from chemforest.teaching.questions.question import NOTHING, Question, both


def written_question(
    prompt: object,
    answer_type: AnswerType,
    answer: str | Bilingual,
    *,
    choices: Sequence[Choice | Bilingual | str] = (),
    also: Sequence[str] = (),
    explanation: object = NOTHING,
    tolerance: float | None = None,
    kind: str = "written",
) -> Question:
    """Raises ChemforestError where the answer isn't of its type.

    `answer` is a formula or a name (formula, name, substance), a symbol (card), "58.5" (number), "0.5 mol" (amount),
    an equation, which is balanced for you (equation), or the text or the position from 1 of one of `choices`.
    `also` has further right answers. A number or amount with decimals may be off by half of its last place.
    """
    text = answer.en if isinstance(answer, Bilingual) else answer
    shown, subject = Bilingual.of(text), None
    if answer_type in ("formula", "name", "substance"):
        key, shown = _substance_key(answer_type, answer, also)
        subject = key.answers[0]
    elif answer_type == "choice":
        key = _choice_key(choices, [text, *also])
        shown = key.right_choices[0].text
    elif answer_type == "equation":
        key = Key("equation", tuple(map(_balanced, (text, *also))))
        shown = Bilingual.of(key.answers[0])
    elif answer_type == "card":
        key = Key("card", tuple(map(_card, (text, *also))))
    else:
        key = _number_key(answer_type, [text, *also])
        key = key if tolerance is None else replace(key, tolerance=tolerance)
    return Question(kind, both(prompt), shown, key, both(explanation), subject)


def answer_type_of(answer: str) -> AnswerType:
    """What a written answer looks like. A formula or a name is a `substance`, and so is anything unclear."""
    readers: dict[AnswerType, Callable[[str], object]] = {
        "number": read_number,
        "substance": parse,
        "amount": read_amount,
        "equation": parse_equation,
    }
    for answer_type, read in readers.items():
        with contextlib.suppress(ChemforestError):
            read(answer)
            return answer_type
    return "equation" if ARROW.search(answer) else "substance"


def _substance_key(answer_type: AnswerType, answer: str | Bilingual, also: Sequence[str]) -> tuple[Key, Bilingual]:
    written = (answer.en, answer.ja) if isinstance(answer, Bilingual) else (answer,)
    formulas, names = [], []
    for text in dict.fromkeys((*written, *also)):
        try:
            formulas.append(str(parse(text)))
        except FormulaError:
            names.append(text)
            if named := formula_named(text):
                formulas.append(str(named))
    formulas = list(dict.fromkeys(formulas)) or [str(parse(written[0]))]
    key = Key(answer_type, tuple(formulas), tuple(names))
    if answer_type != "name":
        return key, Bilingual.of(formulas[0])
    if isinstance(answer, Bilingual) and answer.en in names:
        return key, answer
    if not (known := name_of(parse(formulas[0]))) and not names:
        raise ChemforestError("quiz.no-name", formula=shorten(formulas[0]))
    return key, known.text if known else Bilingual.of(names[0])


def _choice_key(given: Sequence[Choice | Bilingual | str], answers: Sequence[str]) -> Key:
    choices = tuple(each if isinstance(each, Choice) else Choice(both(each)) for each in given)
    positions = {str(number): number for number in range(1, len(choices) + 1)}
    positions |= {text: number for number, each in enumerate(choices, 1) for text in (each.text.en, each.text.ja)}
    for answer in answers:
        if answer not in positions:
            raise ChemforestError("quiz.not-a-choice", answer=shorten(answer))
    return Key("choice", tuple(str(positions[answer]) for answer in answers), choices=choices)


def _balanced(text: str) -> str:
    equation = parse_equation(text)
    found = equation if equation.is_balanced else balance(equation).balanced
    if not found:
        raise ChemforestError("quiz.cannot-balance", equation=shorten(text))
    return found.plain()


def _card(symbol: str) -> str:
    if symbol not in elements():
        raise ChemforestError("ladders.unknown-card", card=shorten(symbol))
    return symbol


def _number_key(answer_type: AnswerType, texts: Sequence[str]) -> Key:
    if answer_type == "number":
        answers = [f"{read_number(text):.12g}" for text in texts]
        return Key("number", tuple(answers), tolerance=last_place(texts[0]) / 2 if "." in texts[0] else 0.0)
    amounts = [read_amount(text) for text in texts]
    answers = [f"{amount.value:.12g} {amount.required_unit().symbol}" for amount in amounts]
    return Key("amount", tuple(answers), tolerance=last_place(texts[0]) / 2)
