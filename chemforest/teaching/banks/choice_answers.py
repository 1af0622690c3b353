"""A row with choices: listed with a key that names one, or as wrong answers beside the right one."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from chemforest.chemistry.substances.lookup.naming import formula_named, name_of_text
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import fold, fold_name, narrow, shorten
from chemforest.teaching.banks.cells import listed
from chemforest.teaching.banks.columns import LABELS, label_place
from chemforest.teaching.banks.faults import problem
from chemforest.teaching.banks.other_forms import ASKS_ORDER, in_any_order
from chemforest.teaching.banks.telling import shows
from chemforest.teaching.banks.typed_answers import ASKS_SEVERAL, Made, typed_question
from chemforest.teaching.marking.names import names_of
from chemforest.teaching.questions import Choice, Key, Question, written_question
from chemforest.teaching.questions.answer_types.substances import formula_in
from chemforest.teaching.questions.question import both

# How a sheet's keys name their choices. `apart`: they don't, and the choices are only the wrong ones.
KeyStyle = Literal["label", "text", "apart"]

MOST_CHOICES = 9

_LABELLED = re.compile(
    r"(?:^|(?<=[\s,、，;；]))(?:[(（]?([A-Ia-iＡ-Ｉ1-9１-９ア-ケ])(?:[)）:：]|[.．](?!\d))|([ア-ケ])\s|([①-⑨]))\s*"
)
_TRUTHS = {
    "true": (("true", "○", "〇", "◯", "正", "正しい", "まる"), ("false", "×", "✕", "☓", "誤", "誤り", "ばつ")),
    "yes": (("yes", "はい"), ("no", "いいえ")),
}
# A pupil may type these, though as a teacher's answer they could mean something else.
_ALSO_TYPED = {"true": ("o", "⭕"), "false": ("x", "✖", "✗", "❌"), "yes": ("yeah", "yep"), "no": ("nope",)}
_ASKS_TRUTH = re.compile(r"true or false|true/false|t/f|[○〇]か?[×x]|正誤", re.I)
_ASKS_FOR_SYMBOLS = re.compile("symbol|formula|記号|化学式", re.I)
# There an equal value in another form is a fair wrong choice.
_ASKS_FOR_A_FORM = re.compile(r"significant|decimal place|standard form|simplest|有効数字|小数第|簡単な", re.I)


def choices_in(cell: str) -> list[str]:
    """All in one cell: "A) oxygen B) hydrogen", or apart by semicolons or commas."""
    marks = list(_LABELLED.finditer(cell))
    places = [label_place(mark[mark.lastindex or 0]) for mark in marks]
    if len(marks) < 2 or places != list(range(len(marks))):
        return listed(cell)
    ends = [*(mark.start() for mark in marks[1:]), len(cell)]
    return [cell[mark.end() : end].strip(" \u3000\n,、，;；") for mark, end in zip(marks, ends, strict=True)]


def without_labels(choices: Sequence[str]) -> list[str]:
    marks = [_LABELLED.match(text) for text in choices]
    in_order = all(mark and label_place(mark[0]) == place for place, mark in enumerate(marks) if choices[place])
    return [text[mark.end() :] if mark and in_order else text for text, mark in zip(choices, marks, strict=True)]


def key_style(key: str, choices: Sequence[str]) -> KeyStyle | None:
    """None where it could be either."""
    by_label, by_text = _by_label(key, choices), _by_text(key, choices)
    if by_label and by_text:
        return None
    return "label" if by_label else "text" if by_text else "apart"


def listed_choices(
    prompt: Bilingual, key: str, also: Sequence[str], choices: Sequence[str], style: KeyStyle | None, labels: str
) -> Made:
    """`choices` keeps the blank ones, since a label counts them. `labels` are those of the headings."""
    places = _places(key, choices, style, labels)
    offered = [text for text in choices if text]
    _check_count(offered)
    if len(places) > 1 and ASKS_SEVERAL.search(narrow(prompt.en)):
        return _all_of(prompt, choices, places, key)
    places += [place for text in also for place in _by_text(text, choices) or _by_label(text, choices)]
    rights = list(dict.fromkeys(choices[place] for place in places))
    return _choice_question(prompt, rights, also, offered)


def beside_wrong_ones(prompt: Bilingual, answer: str, also: Sequence[str], wrong: Sequence[str]) -> Made:
    """In an order that tells nothing, and is the same whenever the sheet is read."""
    for text in wrong:
        if _spelt(text) in map(_spelt, (answer, *also)):
            raise problem("right-choice", text=shorten(text))
    offered = sorted([answer, *wrong], key=lambda text: hashlib.sha256(f"{prompt.en} {text}".encode()).digest())
    _check_count(offered)
    return _choice_question(prompt, [answer], also, offered)


def true_or_false(prompt: Bilingual, answer: str, *, is_said: bool) -> Made | None:
    """None for any other answer. F is fluorine and NO a gas, unless the row says otherwise."""
    word = fold(answer).rstrip(".。")
    if is_said or _ASKS_TRUTH.search(prompt.en):
        word = {"t": "true", "o": "true", "f": "false", "x": "false"}.get(word, word)
    elif (answer.isupper() or _ASKS_FOR_SYMBOLS.search(prompt.en)) and formula_in(answer):
        return None
    for name, pair in _TRUTHS.items():
        if place := next((place for place, words in enumerate(pair, 1) if word in words), None):
            texts = (both(Message(f"banks.{side}-{name}")) for side in ("is", "not"))
            choices = [
                Choice(text, also=(*words, words[0][0], *_ALSO_TYPED.get(words[0], ())))
                for text, words in zip(texts, pair, strict=True)
            ]
            return Made(written_question(prompt, "choice", str(place), choices=choices), "choice")
    return None


def _places(key: str, choices: Sequence[str], style: KeyStyle | None, labels: str) -> list[int]:
    by_label, by_text = _by_label(key, choices), _by_text(key, choices)
    if by_label and by_text and by_label != by_text:
        if style not in ("label", "text") and labels and fold(key) not in labels:
            return by_text
        if style not in ("label", "text"):
            raise problem("unclear-key", text=shorten(key), labelled=shorten(choices[by_label[0]]))
        return by_label if style == "label" else by_text
    if not by_label and not by_text:
        raise problem("not-a-choice", text=shorten(key), choices=[shorten(text) for text in choices if text])
    return by_text or by_label


def _by_label(key: str, choices: Sequence[str]) -> list[int]:
    if (mark := _LABELLED.match(key)) and (place := label_place(mark[0])) in _by_text(key[mark.end() :], choices):
        return [place or 0]
    pieces = [key] if label_place(key) is not None else re.split(r"\s*(?:[,、，;；・/&と]|\band\b|\bor\b)\s*|\s+", key)
    places = [place for piece in pieces if (place := label_place(piece)) is not None]
    is_sound = len(places) == len(pieces) and all(place < len(choices) and choices[place] for place in places)
    return places if is_sound else []


def _by_text(key: str, choices: Sequence[str]) -> list[int]:
    found = [place for place, text in enumerate(choices) if text and _spelt(text) == _spelt(key)]
    if not found and not formula_in(key):
        found = [place for place, text in enumerate(choices) if text and fold(text) == fold(key)]
    return found[:1]


def _spelt(text: str) -> str:
    """Case is chemistry, and so is a raised digit."""
    return "".join(narrow(text).translate(str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")).split()).rstrip(".。")


def _check_count(offered: Sequence[str]) -> None:
    if not 2 <= len(offered) <= MOST_CHOICES:
        raise problem("choice-count", count=len(offered), most=MOST_CHOICES)
    spelt = [_spelt(text) for text in offered]
    if twice := [text for text in offered if spelt.count(_spelt(text)) > 1]:
        raise problem("repeated-choice", text=shorten(twice[0]))


def _choice_question(prompt: Bilingual, rights: Sequence[str], also: Sequence[str], offered: Sequence[str]) -> Made:
    """Each wrong choice is marked as if it had been typed, which names its mistake or finds it right."""
    typed, doubts = _as_typed(prompt, rights[0], [text for text in also if label_place(text) is None])
    choices = []
    for text in offered:
        choice = Choice(Bilingual.of(text), also=_other_words(text, prompt, offered))
        if text == rights[0]:
            choice = replace(choice, also=(*choice.also, *(each for each in also if label_place(each) is None)))
        elif typed and text not in rights:
            mark = typed.mark(text)
            if (mark.right and _is_surely_right(typed, text)) or _is_its_name(typed, text):
                doubts.append(problem("right-choice", text=shorten(text)))
            elif mark.verdict == "wrong" and mark.mistake:
                choice = replace(choice, mistake=mark.mistake, feedback=both(mark.feedback))
        choices.append(choice)
    key = Key("choice", tuple(str(offered.index(text) + 1) for text in rights), choices=tuple(choices))
    return Made(Question("written", prompt, Bilingual.of(rights[0]), key), "choice", doubts)


def _as_typed(prompt: Bilingual, answer: str, also: Sequence[str]) -> tuple[Question | None, list[ChemforestError]]:
    """A question may well ask which formula or equation is faulty."""
    if re.search(r"\b(?:not|incorrect\w*|wrong\w*|unbalanced|mistake|error)\b|誤|まちが|間違|ない", prompt.en, re.I):
        return None, []
    try:
        made = typed_question(prompt, answer, also, "", None)
    except ChemforestError as error:
        return None, [error] if error.code in ("unbalanced-equation", "look-alike") else []
    return made.question, [each for each in made.doubts if each.code in ("implausible-formula", "name-mismatch")]


def _is_surely_right(typed: Question, text: str) -> bool:
    """The marker forgives a rounding, or any words after a number, but a list of choices may hang on them."""
    if _ASKS_FOR_A_FORM.search(typed.prompt.en):
        return False
    if typed.answer_type == "term":
        return (
            not re.search(r"\d", text)
            and len(text.split()) <= 2
            and typed.type.mark(typed.key, text, typed.solution).right
        )
    exact = replace(typed, key=replace(typed.key, tolerance=0.0, figures=0))
    if typed.type.keyboard == "number":
        return typed.type.can_read(text) and exact.mark(text).right
    if typed.answer_type in ("name", "substance"):
        # Ice and steam are both water, and diamond and graphite both carbon.
        return not re.search(
            r"solid|liquid|\bgas\b.*\bwater|state|form of|固体|液体|状態|同素体", typed.prompt.en, re.I
        )
    return True


def _is_its_name(typed: Question, text: str) -> bool:
    """Typed, a name is sent back where a formula is wanted. As a choice, it is as right as the formula."""
    if typed.answer_type != "formula" or _ASKS_FOR_SYMBOLS.search(typed.prompt.en):
        return False
    name = name_of_text(typed.key.answers[0])
    return name is not None and fold_name(text) in (fold_name(name.text.en), fold_name(name.text.ja))


def _other_words(text: str, prompt: Bilingual, offered: Sequence[str]) -> tuple[str, ...]:
    """A substance may be picked by its formula or its other names."""
    formula = formula_named(text)
    if not formula or shows(prompt.en, formula) or sum(formula_named(each) == formula for each in offered) > 1:
        return ()
    return tuple(name for name in (str(formula), *list(names_of(formula))[:2]) if name != text)


def _all_of(prompt: Bilingual, choices: Sequence[str], places: Sequence[int], key: str) -> Made:
    """ "Choose two": the labels are typed, in any order."""
    labels = next((each for each in LABELS if fold(key).lstrip("(")[0] in each), LABELS[0]).upper()
    picked = [labels[place] for place in places]
    lines = tuple(Bilingual.of(f"{labels[place]}) {text}") for place, text in enumerate(choices) if text)
    orders = [", ".join(picked)] if ASKS_ORDER.search(prompt.en) else in_any_order(picked)
    question = written_question(prompt, "term", orders[0], also=orders[1:])
    return Made(replace(question, given=(*lines, both(Message("banks.type-the-labels")))), "choices")
