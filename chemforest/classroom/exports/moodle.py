"""Moodle XML. GIFT is not offered, since it can't ask for case and would accept Co for CO."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from chemforest.classroom.exports.markup import clean, html_of
from chemforest.core.language import Language
from chemforest.core.text import shorten
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.answer_types.base import Numeric

_LONGEST_NAME = 60


def moodle_xml(questions: Sequence[Question], category: str, lang: Language) -> bytes:
    quiz = Element("quiz")
    # A single slash would start a sub-category.
    path = "$course$/top/chemforest/" + clean(category).replace("/", "//")
    _text(SubElement(quiz, "question", type="category"), "category", path)
    for number, question in enumerate(questions, 1):
        node = SubElement(quiz, "question")
        _text(node, "name", html_of(f"{number:03} {shorten(question.prompt.render(lang), _LONGEST_NAME)}"))
        note = question.type.export_note(question.key)
        _text(node, "questiontext", html_of(question.text(lang), note.render(lang) if note else ""), format="html")
        _text(node, "generalfeedback", html_of(question.explanation.render(lang)), format="html")
        _value(node, "defaultgrade", 1)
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
    # Where units are listed, Moodle lets the pupil type one or leave it out.
    if numeric.units:
        units = SubElement(node, "units")
        for name in numeric.units:
            unit = SubElement(units, "unit")
            _value(unit, "multiplier", 1)
            _value(unit, "unit_name", name)


def _short_answer(node: Element, question: Question) -> None:
    node.set("type", "shortanswer")
    _value(node, "usecase", 1)
    for spelling in dict.fromkeys(_spellings(question)):
        # An unescaped * would match anything.
        _text(node, "answer", clean(spelling).replace("*", r"\*"), fraction="100", format="plain_text")


def _spellings(question: Question) -> Iterator[str]:
    """Case counts for the whole question, so a name is listed in each usual case that is marked right."""
    for spelling in question.accepted():
        yield spelling
        if spelling[:1].islower():
            cases = (spelling[0].upper() + spelling[1:], spelling.title(), spelling.upper(), spelling.lower())
            yield from (each for each in cases if question.mark(each).right)


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    node = SubElement(parent, tag, attributes)
    _value(node, "text", text)
    return node


def _value(parent: Element, tag: str, value: object) -> None:
    SubElement(parent, tag).text = str(value)
