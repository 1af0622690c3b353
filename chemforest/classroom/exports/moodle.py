"""Moodle XML. GIFT is not offered, since it can't ask for case and would accept Co for CO."""

import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from chemforest.classroom.exports.markup import clean, html_of, label_of
from chemforest.core.language import Language
from chemforest.core.text import shorten
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.answer_types.base import Numeric

_LONGEST_NAME = 60
# Ways to give one kind of amount, and how many of each are the same amount.
_SAME_AMOUNTS: tuple[dict[str, float], ...] = (
    {"mol mole moles モル": 1, "mmol": 1000},
    {"g gram grams グラム": 1, "mg": 1000, "kg": 0.001},
    {"L l dm3 dm^3 dm³ リットル": 1, "mL ml cm3 cm^3 cm³": 1000},
    {"mol/L mol/l mol/dm3 mol/dm^3 mol/dm³ M": 1},
    {"g/L g/l g/dm3 g/dm^3 g/dm³": 1000, "g/cm3 g/cm^3 g/cm³ g/mL g/ml": 1},
)
_OXIDATION_STATE = re.compile(r"\s*[(（]([IVX]+|[Ⅰ-Ⅷ])[)）]\s*")
_NUMERALS = dict(zip(("I", "II", "III", "IV", "V", "VI", "VII", "VIII"), "ⅠⅡⅢⅣⅤⅥⅦⅧ", strict=True))
_OTHER_SPELLINGS = {"sulf": "sulph", "aluminium": "aluminum", "caesium": "cesium"}


def moodle_xml(questions: Sequence[Question], category: str, lang: Language) -> bytes:
    quiz = Element("quiz")
    # A single slash would start a sub-category.
    path = "$course$/top/chemforest/" + (label_of(category).strip("/ ").replace("/", "//") or "-")
    _text(SubElement(quiz, "question", type="category"), "category", path)
    for number, question in enumerate(questions, 1):
        node = SubElement(quiz, "question")
        _text(node, "name", html_of(f"{number:03} {shorten(question.prompt.render(lang), _LONGEST_NAME)}"))
        note = question.type.export_note(question.key)
        _text(node, "questiontext", html_of(question.text(lang), note.render(lang) if note else ""), format="html")
        _text(node, "generalfeedback", html_of(question.explanation.render(lang)), format="html")
        _value(node, "defaultgrade", f"{question.points:g}")
        if question.choices:
            _multiple_choice(node, question, lang)
        elif numeric := question.type.numeric(question.key):
            _numerical(node, question, numeric)
        else:
            _short_answer(node, question)
    indent(quiz)
    xml: bytes = tostring(quiz, "utf-8", xml_declaration=True)
    return xml + b"\n"


def _multiple_choice(node: Element, question: Question, lang: Language) -> None:
    node.set("type", "multichoice")
    _value(node, "single", "true")
    _value(node, "shuffleanswers", "false")
    _value(node, "answernumbering", "none")
    for choice in question.choices:
        fraction = "100" if choice in question.key.right_choices else "0"
        answer = _text(node, "answer", html_of(choice.text.render(lang)), fraction=fraction, format="html")
        _text(answer, "feedback", html_of(choice.feedback.render(lang) if choice.feedback else ""), format="html")


def _numerical(node: Element, question: Question, numeric: Numeric) -> None:
    node.set("type", "numerical")
    for value in numeric.values:
        _value(_text(node, "answer", f"{value:.12g}", fraction="100"), "tolerance", f"{question.key.tolerance:.12g}")
    # Unless the unit is graded, Moodle takes 0.2 kg for 0.2 mol. With no unit listed, it asks for the number alone.
    _value(node, "unitgradingtype", 1 if numeric.units else 0)
    _value(node, "unitpenalty", 1)
    _value(node, "showunits", 0 if numeric.units else 3)
    _value(node, "unitsleft", 0)
    if numeric.units:
        units = SubElement(node, "units")
        for name, multiplier in _multipliers(numeric.units[0]).items():
            unit = SubElement(units, "unit")
            _value(unit, "multiplier", f"{multiplier:.12g}")
            _value(unit, "unit_name", name)


def _multipliers(asked: str) -> dict[str, float]:
    """Moodle takes the first unit as the answer's own."""
    for family in _SAME_AMOUNTS:
        units = {unit: size for spellings, size in family.items() for unit in spellings.split()}
        if asked in units:
            return {unit: units[unit] / units[asked] for unit in (asked, *units)}
    return {asked: 1}


def _short_answer(node: Element, question: Question) -> None:
    node.set("type", "shortanswer")
    _value(node, "usecase", 1)
    for spelling in dict.fromkeys(_spellings(question)):
        # An unescaped * would match anything.
        _text(node, "answer", clean(spelling).replace("*", r"\*"), fraction="100", format="plain_text")


def _spellings(question: Question) -> Iterator[str]:
    """Case counts for the whole question, so a name is listed in each usual spelling and case that is marked right."""
    for spelling in question.accepted():
        yield spelling
        others = (case for word in _respelt(spelling) for form in _with_states(word) for case in _cases(form))
        yield from (other for other in dict.fromkeys(others) if other != spelling and question.mark(other).right)


def _respelt(name: str) -> list[str]:
    names = [name]
    for one, other in _OTHER_SPELLINGS.items():
        names += [each.replace(other, one) if other in each else each.replace(one, other) for each in names]
    return list(dict.fromkeys(names))


def _with_states(name: str) -> list[str]:
    """iron(II), iron (II), 鉄(Ⅱ), 鉄（II）…"""
    if not (found := _OXIDATION_STATE.search(name)):
        return [name]
    plain = next((letters for letters, sign in _NUMERALS.items() if sign == found[1]), found[1])
    before, after = name[: found.start()], name[found.end() :]
    if before.isascii():
        return [f"{before}{gap}({plain}){end}{after}".strip() for gap in ("", " ") for end in (" ", "")]
    numerals = (plain, _NUMERALS.get(plain, plain), plain.translate(str.maketrans("IVX", "ＩＶＸ")))
    return [f"{before}{left}{numeral}{right}{after}" for left, right in ("()", "（）") for numeral in numerals]


def _cases(name: str) -> list[str]:
    if not name[:1].islower():
        return [name]
    each_word = re.sub(r"\b[a-z]", lambda letter: letter[0].upper(), name)
    return [name, name[0].upper() + name[1:], each_word, name.title(), name.upper(), name.lower()]


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    node = SubElement(parent, tag, attributes)
    _value(node, "text", text)
    return node


def _value(parent: Element, tag: str, value: object) -> None:
    SubElement(parent, tag).text = str(value)
