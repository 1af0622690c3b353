"""Tells an answer's type from how it looks, and from what its question asks for."""

import re
from functools import lru_cache

from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.words import read_equation
from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.formulas.spelling import STATE_WORD
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.numerals import split_number
from chemforest.chemistry.substances.lookup.naming import formula_named, name_of
from chemforest.core.errors import ChemforestError
from chemforest.core.text import fold, fold_name, narrow, shorten
from chemforest.teaching.banks.columns import label_place
from chemforest.teaching.banks.faults import problem
from chemforest.teaching.banks.other_forms import range_in
from chemforest.teaching.glossary import terms_named
from chemforest.teaching.marking.diagnosis.keystrokes import flattened
from chemforest.teaching.marking.equations import ARROW
from chemforest.teaching.marking.names import names_of
from chemforest.teaching.questions.answer_types import ANSWER_TYPES
from chemforest.teaching.questions.answer_types.substances import formula_in

# What a teacher may write in the column of types. Under "" are those that leave it to the answer.
_TYPE_WORDS = {
    "formula": "formula chemicalformula symbol ion 化学式 元素記号 イオン式 組成式 分子式",
    "equation": "equation chemicalequation symbolequation reaction 化学反応式 反応式",
    "word-equation": "wordequation 言葉の式",
    "name": "name substancename 名前 名称 物質名",
    "substance": "substance 物質",
    "amount": "amount quantity 量 単位つき 単位付き",
    "number": "number numeric numerical integer 数 数値 数字",
    "ratio": "ratio 比",
    "percentage": "percentage percent 百分率 パーセント 割合",
    "term": "term word words text 用語 語句 言葉 ことば 単語",
    "choice": "choice multiplechoice multichoice mc mcq 選択 選択式 選択問題 択一 三択 四択 3択 4択 記号",
    "true-false": "truefalse trueorfalse tf 正誤 正誤問題 マルバツ",
    "": """auto short shortanswer sa open openended freetext written fillintheblank fillin calculation recall
        自動 記述 記述式 短答 短答式 一問一答 穴埋め 計算 計算問題 知識""",
}
_TYPES = {word: name for name, words in _TYPE_WORDS.items() for word in words.split()}
TYPES = ("formula", "equation", "name", "amount", "number", "ratio", "percentage", "term", "choice")

_ASKS_FORMULA = re.compile(r"formula|(?<!state )symbol|化学式|元素記号|原子の記号|イオン式|組成式|分子式|示性式", re.I)
_ASKS_NAME = re.compile(
    r"\bname|called|element|atom|\bion\b|名前|名称|物質名|名を|何とい|なんとい|元素|原子|イオン", re.I
)
_ASKS_CHARGE = re.compile(r"charge|oxidation (?:number|state)|電荷|酸化数", re.I)
# Where the question doesn't say what is counted, that is half of the answer.
_COUNTED = re.compile(r"\d\d? (electron|proton|neutron|atom|molecule|ion)s?")
_ASKS_SHELLS = re.compile(r"electron(?:ic)? (?:arrangement|configuration|structure)|電子配置", re.I)
_TWO_SHELLS = re.compile(r"2[.,][1-8]")
_SIGNED = re.compile(r"([+−-])?\d([+−-])?")
_AFTER_A_NUMBER = re.compile(
    r"°?[A-Za-z]{1,3}(?:/\w+|[23])?|°|[^\x00-\x7fぁ-ん]{1,2}|つ|(?:second|minute|hour|degree|time)s?"
)
_ONLY_A_FORMULA_HAS = re.compile(r"[A-Za-z)][\d₀-₉]")
_WORDS_IN_SYMBOLS = re.compile(rf"[A-Z][a-z]?-\d+|\(?{STATE_WORD}\)?")  # C-14, (aq)
_FORMULA_LIKE = re.compile(r"[A-Za-z\d₀-₉()\[\]+^·-]+")


def type_named(text: str) -> str:
    word = re.sub(r"[\W_]", "", fold(text))
    if word and word not in _TYPES:
        raise problem("unknown-type", text=shorten(text), types=TYPES)
    return _TYPES.get(word, "")


@lru_cache(maxsize=64)
def type_of(answer: str, prompt: str) -> str:
    """A faulty formula or equation is still told as one, so that it is reported and not taken for words."""
    signed = _SIGNED.fullmatch(narrow(answer))
    if signed and (signed[2] or (signed[1] and _ASKS_CHARGE.search(prompt))):
        return "oxidation-number"
    counted = _COUNTED.fullmatch(answer)
    if is_label_in(answer, prompt) or range_in(answer, prompt) or (counted and counted[1] not in prompt):
        return "term"
    if _TWO_SHELLS.fullmatch(narrow(answer)) and _ASKS_SHELLS.search(prompt):
        return "term"
    for name in ("percentage", "ratio", "number", "amount"):
        if ANSWER_TYPES[name].fits(answer):
            return name
    if number_before_word(answer, prompt):
        return "number"
    if ARROW.search(answer):
        return _equation_type(answer)
    if _is_formula(answer, prompt):
        return "formula"
    named = formula_named(answer)
    return "name" if named and not _has_other_name(prompt, named, answer) else "term"


def is_label_in(answer: str, prompt: str) -> bool:
    """B, where the question itself lists A, B and C."""
    if label_place(answer) is None or fold(answer).isdigit():
        return False
    return all(re.search(rf"(?<![A-Za-z]){letter}(?![a-z\d])", narrow(prompt)) for letter in "AB")


def number_before_word(answer: str, prompt: str) -> str | None:
    """The 100 of "100 °C", and the 7 of "7 protons" where protons are what is asked about."""
    try:
        _, rest = split_number(answer)
    except ChemforestError:
        return None
    word = rest.strip()
    is_formula = formula_in(answer) and (" " not in answer or _ASKS_FORMULA.search(prompt))
    if is_formula or not word or not (_AFTER_A_NUMBER.fullmatch(word) or (word.isalpha() and word in prompt)):
        return None
    starts = (answer[:end].strip() for end in range(len(answer) - 1, 0, -1))
    return next(filter(ANSWER_TYPES["number"].can_read, starts), None)


def takes_either_form(formula: Formula, prompt: str, answer: str) -> bool:
    """Whether the name and the formula both answer it: neither is asked for, and neither is given away."""
    if _ASKS_FORMULA.search(prompt) or _ASKS_NAME.search(prompt) or formula.coefficient != 1:
        return False
    return not shows(prompt, formula) and not _has_other_name(prompt, formula, answer)


def shows(prompt: str, formula: Formula) -> bool:
    return flattened(formula.unicode()) in flattened(prompt)


def substance_in(text: str) -> Formula | None:
    """A real one, by its formula or its name."""
    formula = formula_in(text)
    return formula if formula and name_of(formula) else formula_named(text)


def slip_notes(formula: Formula) -> list[object]:
    return [note for note in formula.notes if note.code == "likely-slip"]


def _equation_type(answer: str) -> str:
    if ANSWER_TYPES["written-equation"].can_read(answer):
        return "equation" if len(parse_equation(answer).terms) > 2 or _ONLY_A_FORMULA_HAS.search(answer) else "term"
    try:
        return "word-equation" if len(read_equation(answer).terms) > 2 else "term"
    except ChemforestError:
        return "equation" if "+" in narrow(answer) and _ONLY_A_FORMULA_HAS.search(narrow(answer)) else "term"


def _is_formula(answer: str, prompt: str) -> bool:
    """BTB and UV happen to be spelt in symbols."""
    is_meant = bool(_ASKS_FORMULA.search(prompt) or _ONLY_A_FORMULA_HAS.search(narrow(answer)))
    try:
        formula = parse(answer)
    except FormulaError as error:
        if _WORDS_IN_SYMBOLS.fullmatch(narrow(answer)):
            return False
        if not _FORMULA_LIKE.fullmatch(narrow(answer)) or formula_named(answer) or terms_named(answer):
            return False
        if answer.isalpha() and (answer.islower() or answer.istitle()):
            return is_meant and any(map(substance_in, error.suggestions))
        return bool(_ASKS_FORMULA.search(prompt)) or any(map(substance_in, error.suggestions))
    return is_meant or bool(name_of(formula) or slip_notes(formula)) or not answer.isupper()


def _has_other_name(prompt: str, formula: Formula, answer: str) -> bool:
    """As in "What is solid water called?", where water is no answer."""
    others = (name for name in names_of(formula) if fold_name(name) not in fold_name(answer))
    asked = fold(prompt)
    edge = "[a-z一-龥ァ-ヶ]"
    return any(
        re.search(rf"(?<!{edge}){re.escape(fold(name))}(?!{edge})", asked) for name in others if fold(name) in asked
    )
