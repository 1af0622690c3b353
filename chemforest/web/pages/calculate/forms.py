"""Each calculator as data: its fields, examples to try, and what works it out."""

import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial

from chemforest.chemistry.quantities.amounts import read_amount
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.reactions import MEANS, react
from chemforest.core.language import Language
from chemforest.core.messages import Message, catalogue
from chemforest.teaching.converting import convert
from chemforest.teaching.measured import read_measure
from chemforest.teaching.problems import PROBLEMS, Problem, field_readers
from chemforest.teaching.problems.problem import Calculation
from chemforest.web.pages.calculate.shared import drawn_sides

Typed = Mapping[str, list[str]]

_FORMULA_FIELDS = ("equation", "substance", "find", "wanted")
_UNITS = ("g", "mol", "particles", "atoms", "L", "mol/L")


@dataclass(frozen=True)
class Input:
    name: str
    label: Message
    example: object = ""  # a switch has neither this nor choices
    required: bool = False
    many: bool = False
    choices: tuple[tuple[str, Message], ...] = ()
    takes_formulas: bool = False
    read: Callable[[str, Calculation], object] | None = None  # raises where this field is at fault


@dataclass(frozen=True)
class Form:
    name: str
    title: object
    summary: object
    inputs: tuple[Input, ...]
    examples: Callable[[Language], list[Typed]]
    work: Callable[[Typed, Conventions], dict[str, object]]  # the values for its template
    template: str
    has_course: bool = True


@cache
def forms() -> dict[str, Form]:
    return {form.name: form for form in (_reacting(), _converting(), *map(_solving, PROBLEMS.values()))}


def _reacting() -> Form:
    def work(typed: Typed, _: Conventions) -> dict[str, object]:
        prediction = react(typed["q"][0], next((each for each in MEANS if [each] == typed["by"]), None))
        return {"prediction": prediction, "sides": prediction.equation and drawn_sides(prediction.equation)}

    def examples(lang: Language) -> list[Typed]:
        means = ("mixing", "mixing", "heat", "electrolysis")
        texts = Message("calculate.react-examples").render(lang).split(" | ")
        return [{"q": [text], "by": [by]} for text, by in zip(texts, means, strict=True)]

    choices = tuple((each, Message(f"calculate.by-{each}")) for each in ("mixing", *MEANS))
    inputs = (
        Input("q", Message("calculate.substances"), "Zn + HCl", required=True, takes_formulas=True),
        Input("by", Message("calculate.by"), choices=choices),
    )
    title, summary = Message("calculate.title-react"), Message("calculate.summary-react")
    return Form("react", title, summary, inputs, examples, work, "calculate/react.html", has_course=False)


def _converting() -> Form:
    def work(typed: Typed, conventions: Conventions) -> dict[str, object]:
        one = {name: texts[0] for name, texts in typed.items() if texts}
        solution = {"volume": one.get("volume"), "concentration": one.get("concentration")}
        done = convert(one["substance"], one["amount"], one.get("unit", "g"), conventions, figures=None, **solution)
        return {"question": done.question, "answers": [done.answer], "sheet": done.working, "notes": done.notes}

    def examples(_: Language) -> list[Typed]:
        return [
            {"substance": ["H2O"], "amount": ["36 g"], "unit": ["mol"]},
            {"substance": ["CO2"], "amount": ["11.2 L"], "unit": ["g"]},
            {"substance": ["NaCl"], "amount": ["5.85 g"], "unit": ["mol/L"], "volume": ["250 mL"]},
        ]

    units = tuple((unit, Message(f"calculate.unit-{unit.lower().replace('/', '-')}")) for unit in _UNITS)
    inputs = (
        Input(
            "substance",
            Message("solve.field-substance"),
            "H2O",
            True,
            takes_formulas=True,
            read=field_readers.substance,
        ),
        Input("amount", Message("calculate.amount"), "36 g", True, read=lambda text, _: read_measure(text)),
        Input("unit", Message("calculate.unit"), choices=units),
        Input("volume", Message("calculate.volume"), "250 mL", read=lambda text, _: read_amount(text)),
        Input("concentration", Message("calculate.concentration"), "0.1 mol/L", read=lambda text, _: read_amount(text)),
    )
    title, summary = Message("calculate.title-convert"), Message("calculate.summary-convert")
    return Form("convert", title, summary, inputs, examples, work, "calculate/worked.html")


def _solving(problem: Problem) -> Form:
    def work(typed: Typed, conventions: Conventions) -> dict[str, object]:
        solved = problem.solve(typed, conventions)
        return {"question": None, "answers": solved.answers, "sheet": solved, "notes": solved.notes}

    inputs = tuple(
        Input(
            each.name, each.label, each.example, each.required, each.many, (), each.name in _FORMULA_FIELDS, each.read
        )
        for each in problem.fields
    )
    examples = partial(_examples_of, problem)
    return Form(problem.name, problem.title, problem.summary, inputs, examples, work, "calculate/worked.html")


def _examples_of(problem: Problem, _: Language) -> list[Typed]:
    """The command's own examples, as what would be typed in each field."""
    return [_typed_in(problem, shlex.split(line)[3:]) for line in catalogue("help/solve")[problem.name]["examples"]]


def _typed_in(problem: Problem, words: list[str]) -> Typed:
    typed: dict[str, list[str]] = {}
    positional = [each for each in problem.fields if each.positional]
    by_flag = {f"--{each.name}": each for each in problem.fields}
    while words:
        if field := by_flag.get(words[0]):
            words.pop(0)
        else:
            field = positional[0] if positional[0].many else positional.pop(0)
        typed.setdefault(field.name, []).append(words.pop(0) if field.example else "on")
    return typed
