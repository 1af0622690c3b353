"""A row whose answer is typed, with the teacher's own chemistry checked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.balancing import balance, imbalances
from chemforest.chemistry.equations.words import read_equation
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.other_units import other_unit
from chemforest.chemistry.substances.lookup.naming import formula_named, implausible
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import narrow, shorten
from chemforest.teaching.banks.cells import alternatives, comma_pieces
from chemforest.teaching.banks.columns import label_place
from chemforest.teaching.banks.faults import problem
from chemforest.teaching.banks.other_forms import ASKS_ORDER, bare_value, in_any_order, other_wordings
from chemforest.teaching.banks.telling import number_before_word, slip_notes, substance_in, takes_either_form, type_of
from chemforest.teaching.questions import Question, written_question
from chemforest.teaching.questions.answer_types import ANSWER_TYPES

ASKS_SEVERAL = re.compile(
    r"\b(?:two|three|both|all that|select all)\b|[2-4二三四]つ|すべて|全て|それぞれ|順に|\bin order\b", re.I
)

_ASKS_ONE = re.compile(r"\b(?:one|either|an example)\b|[1一]つ|ひとつ", re.I)
_ASKS_OXIDATION_NUMBER = re.compile("oxidation|酸化数", re.I)
_OR = re.compile(r"\s+or\s+|\s*(?:または|もしくは)\s*")
_AND = re.compile(r"\s+(?:and|&|\+)\s+|と|＋")
_ASIDE = re.compile(r"(.+?)\s*[(（]([^()（）]+)[)）]")
_CLAUSE = re.compile(r"[一-龥ァ-ヶ].*[ぁ-ん]$")
_KANA = re.compile("[ぁ-ヶー]+")
_NAMED_IN_PROMPT = re.compile(
    r"formula (?:of|for) (?:an? |the )?([^.?]+)[.?]?$|^([^、。]+?)(?:の化学式|を化学式)"
    r"|(?:name of|^name) (\S+?)[.?]?$|^([^、。]+?)の(?:名前|名称|物質名)",
    re.I,
)
_MOST_WORDS, _MOST_JAPANESE_LETTERS = 4, 12


class Made(NamedTuple):
    question: Question
    type: str  # as a teacher would call it
    doubts: Sequence[ChemforestError] = ()


def typed_question(prompt: Bilingual, answer: str, also: Sequence[str], given_type: str, slack: float | None) -> Made:
    """Raises a `problem` where the answer can't be the key."""
    asked = prompt.en if prompt.en == prompt.ja else f"{prompt.en} {prompt.ja}"
    if not given_type and (substances := _substances_listed(answer, asked)):
        question = written_question(prompt, "products", " + ".join(map(str, substances)))
        return Made(replace(question, answer=Bilingual.of(answer)), "substances")
    answers, doubts = _right_answers(answer, asked)
    first, *others = dict.fromkeys([*(bare_value(text, asked) for text in (*answers, *also)), *answers, *also])
    if given_type == "term":
        first, *others = dict.fromkeys([*answers, *also])
    name = given_type or type_of(first, asked)
    if name in ("number", "amount") or (name == "equation" and type_of(first, asked) == "word-equation"):
        name = next((told for told in [type_of(first, asked)] if told not in ("term", "formula", "name")), name)
    if name == "term":
        others += other_wordings(first, asked)
    try:
        for text in (first, *others):
            doubts += _chemistry_doubts(text, name)
        question = _question(prompt, asked, name, first, others, slack, is_told=not given_type)
    except ChemforestError as error:
        if error.message.key.startswith("bank-faults."):
            raise
        wanted = Message(f"banks.type-{name}")
        raise problem("bad-answer", text=shorten(first), type=wanted, cause=error).suggesting(
            error.suggestions
        ) from error
    if name == "term":
        doubts += _doubts_about_words(first, asked)
    elif question.subject:
        doubts += _mismatch(question, first)
    return Made(question, name, doubts)


def _question(
    prompt: Bilingual, asked: str, name: str, first: str, others: list[str], slack: float | None, *, is_told: bool
) -> Question:
    answer_type, key_text = name, first
    if name == "word-equation":
        key_text = read_equation(first).plain()
    elif name == "oxidation-number" and not _ASKS_OXIDATION_NUMBER.search(asked):
        answer_type = "charge"
    elif name == "number":
        key_text = number_before_word(first, asked) or first
    elif name in ("formula", "name"):
        formula = parse(first) if name == "formula" else formula_named(first)
        # A further answer in the other form shows that the teacher takes either.
        either = any(substance_in(text) and type_of(text, asked) != name for text in others)
        if not formula:
            answer_type = "term"
        elif either or (is_told and takes_either_form(formula, asked, first)):
            answer_type = "substance"
    kind = ANSWER_TYPES[answer_type]
    takes_words = kind.is_substance or answer_type == "term"
    readable = [text for text in others if takes_words or kind.can_read(text)]
    slack = slack if kind.keyboard == "number" else None
    question = written_question(prompt, answer_type, key_text, also=readable, tolerance=slack)
    if name == "number" and other_unit(unit := first.removeprefix(key_text).strip()):
        question = replace(question, key=replace(question.key, units=(unit,)))
    if unread := [text for text in others if not question.mark(text).right]:
        question = replace(question, key=replace(question.key, verbatim=tuple(unread)))
    if name in ("name", "number", "word-equation") or answer_type == "charge":
        question = replace(question, answer=Bilingual.of(first))
    if not question.mark(first).right:
        question = replace(question, key=replace(question.key, verbatim=(first, *unread)))
    return question


def _right_answers(cell: str, asked: str) -> tuple[list[str], list[ChemforestError]]:
    """An answer's cell may hold several: "reduction; reducing", 「二酸化炭素（CO2）」."""
    if type_of(cell, asked) not in ("term", "formula") and len(alternatives(cell)) == 1:
        return [cell], []
    pieces = alternatives(cell) or [cell]
    if len(pieces) == 1 and len(cell.split()) <= 2 * _MOST_WORDS:
        pieces = list(filter(None, _OR.split(cell))) or pieces
    is_list = len(pieces) == 1
    if is_list:
        pieces = [part for piece in comma_pieces(cell) for part in re.split(r"\s+and\s+", piece) if part] or pieces
    if len(pieces) == 1:
        return _with_aside(cell), []
    if _are_one(pieces):
        return pieces, []
    if any(_CLAUSE.search(piece) for piece in pieces[:-1]) and is_list:
        return [cell], []
    if (
        ASKS_SEVERAL.search(narrow(asked))
        and not _ASKS_ONE.search(narrow(asked))
        and (is_list or ASKS_ORDER.search(asked))
    ):
        return [
            ", ".join(pieces) if not is_list else cell,
            *([] if ASKS_ORDER.search(asked) else in_any_order(pieces)),
        ], []
    if not is_list or (_ASKS_ONE.search(narrow(asked)) and " and " not in cell):
        return [each for piece in pieces for each in _with_aside(piece)], []
    if "、" in cell:
        return pieces, [problem("several-answers", answers=[shorten(piece) for piece in pieces])]
    return [cell], []


def _with_aside(text: str) -> list[str]:
    aside = _ASIDE.fullmatch(text)
    if not aside or substance_in(text) or ANSWER_TYPES["formula"].can_read(text):
        return [text]
    return [aside[1], aside[2]] if _are_one(aside.groups()) else [aside[1], text]


def _are_one(texts: Sequence[str]) -> bool:
    """One substance in several ways, or a word with its reading."""
    substances = set(map(substance_in, texts))
    is_reading = not _KANA.fullmatch(texts[0]) and all(re.fullmatch("[ぁ-んー]+", text) for text in texts[1:])
    return (len(substances) == 1 and None not in substances) or (is_reading and not _CLAUSE.search(texts[0]))


def _substances_listed(cell: str, asked: str) -> list[Formula]:
    """ "water and carbon dioxide": all are needed, in any order."""
    pieces = [part for piece in comma_pieces(cell) for part in _AND.split(piece)]
    is_all = _AND.search(cell) or not _ASKS_ONE.search(narrow(asked))
    if len(pieces) < 2 or not is_all or ASKS_ORDER.search(asked):
        return []
    substances = [substance for piece in pieces if (substance := substance_in(piece))]
    return substances if len(set(substances)) == len(pieces) else []


def _chemistry_doubts(text: str, name: str) -> list[ChemforestError]:
    formulas = []
    equation = parse_equation(text) if name == "equation" and ANSWER_TYPES["written-equation"].can_read(text) else None
    if equation:
        formulas = [parse(str(term.species)) for term in equation.terms]
    elif name in ("formula", "substance") and ANSWER_TYPES["formula"].can_read(text):
        formulas = [parse(text)]
    for formula in formulas:
        if notes := slip_notes(formula):
            raise problem("look-alike", text=shorten(str(formula)), cause=notes[0])
    if equation and not equation.is_balanced:
        if balanced := balance(equation).balanced:
            unbalanced = problem("unbalanced-equation", faults=imbalances(equation), balanced=balanced.plain())
            raise unbalanced.suggesting([balanced.plain()])
        raise problem("impossible-equation", faults=imbalances(equation))
    likely = ((formula, implausible(formula)) for formula in formulas)
    return [problem("implausible-formula", formula=formula, likely=meant) for formula, meant in likely if meant]


def _mismatch(question: Question, answer: str) -> list[ChemforestError]:
    """ "Write the formula of sodium chloride", with KCl for its key."""
    found = _NAMED_IN_PROMPT.search(question.prompt.en)
    text = found[found.lastindex or 0] if found else ""
    named = substance_in(text) if text else None
    key = parse(question.key.answers[0])
    # An element's name may mean its atom or its molecule.
    if not named or named.atoms == key.atoms or (len(named.atoms) == 1 and named.atoms.keys() == key.atoms.keys()):
        return []
    return [problem("name-mismatch", asked=shorten(text), formula=named, text=shorten(answer))]


def _doubts_about_words(answer: str, asked: str) -> list[ChemforestError]:
    if label_place(answer) is not None and not answer.islower():
        is_offered = re.search(rf"(?<![A-Za-zァ-ヶ]){re.escape(answer.strip('()（）. '))}(?![A-Za-zァ-ヶ])", asked)
        return [] if is_offered else [problem("letter-alone", text=answer)]
    is_long = (
        len(re.findall("[A-Za-z]+", answer)) > _MOST_WORDS
        or len(re.findall("[ぁ-ヶ一-龥]", answer)) > _MOST_JAPANESE_LETTERS
    )
    return [problem("long-answer")] if is_long else []
