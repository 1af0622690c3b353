"""Questions as JSON. What is read comes from a shared folder, so each field is checked."""

import math
from typing import Any, TypeVar, get_args

from chemforest.chemistry.notation import parse
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual
from chemforest.teaching.questions.keys import AnswerType, Choice, Key
from chemforest.teaching.questions.question import Question

T = TypeVar("T")


def question_to_json(question: Question) -> dict[str, Any]:
    key = question.key
    return _without_blanks(
        kind=question.kind,
        prompt=question.prompt.to_toml(),
        answer=question.answer.to_toml(),
        explanation=question.explanation.to_toml(),
        subject=question.subject,
        cards=list(question.cards),
        against=list(question.against),
        given=[line.to_toml() for line in question.given],
        type=key.type,
        answers=list(key.answers),
        names=list(key.names),
        choices=[_choice_to_json(choice) for choice in key.choices],
        foreseen=[_choice_to_json(choice) for choice in key.foreseen],
        tolerance=key.tolerance,
        any_order=key.any_order,
        units=list(key.units),
    )


def question_from_json(stored: object) -> Question:
    try:
        fields = _checked(stored, dict)
        return Question(
            _checked(fields["kind"], str),
            _text(fields.get("prompt", "")),
            _text(fields["answer"]),
            _key(fields),
            _text(fields.get("explanation", "")),
            _checked(fields.get("subject", ""), str) or None,
            _strings(fields, "cards"),
            _strings(fields, "against"),
            tuple(map(_text, _checked(fields.get("given", []), list))),
        )
    except (KeyError, TypeError, ValueError, OverflowError, ChemforestError) as fault:
        raise ChemforestError("quiz.damaged-question") from fault


def _key(fields: dict[str, Any]) -> Key:
    choices, foreseen = (tuple(map(_choice, _checked(fields.get(name, []), list))) for name in ("choices", "foreseen"))
    answers, tolerance = _strings(fields, "answers"), float(fields.get("tolerance", 0))
    names, units = _strings(fields, "names"), _strings(fields, "units")
    key = Key(fields["type"], answers, names, choices, foreseen, tolerance, bool(fields.get("any_order")), units)
    if key.type not in get_args(AnswerType) or not answers or not 0 <= tolerance < math.inf:
        raise ValueError(key.type)
    if bool(choices) != (key.type == "choice"):
        raise ValueError(choices)
    for answer in (*answers, *(choice.text.en for choice in foreseen)):
        _check_answer(key, answer)
    return key


def _check_answer(key: Key, answer: str) -> None:
    """So that marking can rely on it."""
    if key.type in ("formula", "name", "substance"):
        parse(answer)
    elif key.type == "equation":
        from chemforest.chemistry.equations import parse_equation

        parse_equation(answer)
    elif key.type in ("number", "amount"):
        number, _, unit = answer.partition(" ")
        if not math.isfinite(float(number)) or bool(unit) != (key.type == "amount"):
            raise ValueError(answer)
    elif key.type == "choice" and not 1 <= int(answer) <= len(key.choices):
        raise ValueError(answer)


def _choice_to_json(choice: Choice) -> dict[str, Any]:
    feedback = choice.feedback and choice.feedback.to_toml()
    return _without_blanks(
        text=choice.text.to_toml(), mistake=choice.mistake, feedback=feedback, also=list(choice.also)
    )


def _choice(stored: object) -> Choice:
    fields = _checked(stored, dict)
    mistake = _checked(fields.get("mistake", ""), str) or None
    feedback = _text(fields["feedback"]) if "feedback" in fields else None
    return Choice(_text(fields.get("text", "")), mistake, feedback, _strings(fields, "also"))


def _without_blanks(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _text(stored: object) -> Bilingual:
    if isinstance(stored, dict):
        return Bilingual(_checked(stored["en"], str), _checked(stored["ja"], str))
    return Bilingual.of(_checked(stored, str))


def _strings(fields: dict[str, Any], name: str) -> tuple[str, ...]:
    return tuple(_checked(item, str) for item in _checked(fields.get(name, []), list))


def _checked(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
