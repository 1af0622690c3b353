import ast
import operator
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chemforest import ChemforestError, parse
from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.balancing import balance
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.substances.identity import identify
from chemforest.teaching.lessons.lesson_file import read_lesson
from chemforest.teaching.lessons.library import built_in_lessons
from chemforest.teaching.toml_reader import FaultyFileError

LISTINGS = built_in_lessons()
each_lesson = pytest.mark.parametrize("listing", LISTINGS, ids=lambda listing: listing.name)
SCHOOL = Conventions("school")
OPERATORS = {ast.Add: operator.add, ast.Mult: operator.mul, ast.Div: operator.truediv}


def atoms(text, symbol=None):
    return parse(text).atoms[symbol] if symbol else sum(parse(text).atoms.values())


def mass(text):
    return SCHOOL.molar_mass(parse(text))


# Every numerical answer, worked out again by the product.
NUMBERS = {
    "formulas": [atoms("CH4", "H"), atoms("H2SO4"), len(parse("NaCl").atoms)],
    "molecules": [atoms("4CO2", "O")],
    "brackets": [atoms("Zn(OH)2"), atoms("Al2(SO4)3", "O")],
    "ions": [sum(count for _, count in identify(parse("Na2CO3")).ions)],
    "mass": [mass("CO2"), mass("H2SO4"), mass("Fe(OH)2")],
    "mole": [36 / mass("H2O"), 0.25 * mass("NaOH"), 2 * SCHOOL.molar_volume],
}


def texts(lesson):
    written = [step.text for step in lesson.steps]
    written += [text for question in lesson.questions for text in (question.prompt, question.explanation)]
    return [(text.en, text.ja) for text in written]


def value_of(node):
    return (
        node.value
        if isinstance(node, ast.Constant)
        else OPERATORS[type(node.op)](value_of(node.left), value_of(node.right))
    )


@each_lesson
def test_numerical_answers_agree_with_the_product(listing):
    questions = [each for each in read_lesson(listing.path).questions if each.answer_type in ("number", "amount")]
    assert [float(each.answer.en.split()[0]) for each in questions] == pytest.approx(NUMBERS.get(listing.name, []))


def test_worked_sums_and_quoted_masses_are_right():
    prose = " ".join(text for listing in LISTINGS for pair in texts(read_lesson(listing.path)) for text in pair)
    sums = re.findall(r"((?:[\d.()]+ [+×÷] )+[\d.()]+) = (\d+(?:\.\d+)?)", prose)
    assert len(sums) > 30
    for working, result in sums:
        tree = ast.parse(working.replace("×", "*").replace("÷", "/"), mode="eval")
        assert value_of(tree.body) == pytest.approx(float(result)), working
    masses = re.findall(r"\b([A-Z][A-Za-z₀-₉]*)(?: = | is | は | \(|（)(\d+)(?![\d.]| [+×]| mol)", prose)
    assert len(masses) > 20
    assert [(formula, figure) for formula, figure in masses if mass(formula) != int(figure)] == []


@each_lesson
def test_every_formula_in_the_text_is_a_real_substance_or_ion(listing):
    for pair in texts(read_lesson(listing.path)):
        for word in re.findall(r"[A-Z][A-Za-z()]*[₀-₉²³⁺⁻][A-Za-z()₀-₉²³⁺⁻]*", " ".join(pair)):
            assert identify(parse(word)).status == "known", word


@each_lesson
def test_equations_have_the_balancers_coefficients(listing):
    lesson = read_lesson(listing.path)
    asked = [each for each in lesson.questions if each.answer_type == "equation"]
    for equation in [
        *(step.equation for step in lesson.steps if step.equation),
        *(parse_equation(each.answer.en) for each in asked),
    ]:
        assert list(balance(equation).coefficients) == list(equation.coefficients)
    for question in asked:
        assert balance(parse_equation(question.prompt.en.rpartition(": ")[2])).balanced.plain() == question.answer.en


@each_lesson
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_lesson_can_be_taken_for_full_marks(cli, listing, lang):
    lesson = read_lesson(listing.path)
    assert any(step.column for step in lesson.steps)
    assert all(step.text.en != step.text.ja for step in lesson.steps)
    answers = "".join(question.answer.render(lang) + "\n" for question in lesson.questions)
    result = cli("lesson", listing.number, "--lang", lang, stdin=answers, encoding="utf-8")
    assert f"{len(lesson.questions)}/{len(lesson.questions)}" in result.out.splitlines()[-1]


def test_a_mistake_in_a_lesson_is_named_as_in_a_quiz(cli):
    assert "brackets" in cli("lesson", "brackets", stdin="5\nCuOH2\n12\n").out.split("Cu(OH)")[1]


def test_finding_a_lesson(cli):
    assert len(cli("lesson", "--json").json) == 10
    assert {cli("lesson", name, "--json").json["title"] for name in ("４", "ions", "イオン", "04")} == {"Ions"}
    assert "Did you mean brackets?" in cli("lesson", "brakets").err


FAULTY = """\
titel = "Limestone"

[[step]]
text = "It breaks down."
equation = "CaCO3 -> CaO + CO"

[[step]]
cards = "Ca Xx"

[[question]]
prompt = "Write quicklime."
formula = "cao"

[[question]]
prompt = { en = "Which?", fr = "Lequel ?" }
choices = ["a", "b"]
answer = 3

[[question]]
prompt = "How many?"
"""


def test_every_fault_is_reported_with_its_line(cli, tmp_path):
    (tmp_path / "a.toml").write_text(FAULTY)
    result = cli("lesson", tmp_path / "a.toml", "--json")
    assert result.code == 1
    assert [(each["line"], each["code"]) for each in result.json["error"]["diagnostics"]] == [
        (1, "unknown-key"),
        (1, "missing-key"),
        (5, "unbalanced-equation"),
        (7, "missing-key"),
        (8, "unknown-element"),
        (12, "wrong-case"),
        (15, "not-text"),
        (17, "no-such-choice"),
        (19, "one-answer-needed"),
    ]
    assert "a.toml:12: Capitals matter" in cli("lesson", tmp_path / "a.toml").err


def test_broken_toml_is_reported_with_its_line(tmp_path):
    (tmp_path / "a.toml").write_text('title = "a"\n[[step]]\ntext = “b”\n', "utf-8")
    with pytest.raises(FaultyFileError) as raised:
        read_lesson(tmp_path / "a.toml")
    assert [fault.line for fault in raised.value.faults] == [3]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_lesson_as_notepad_saves_it(cli, tmp_path, encoding):
    text = 'title = "石灰"\r\n[[question]]\r\nprompt = "いくつ？"\r\nchoices = ["2", "1"]\r\nanswer = 2\r\n'
    (tmp_path / "a.toml").write_bytes(text.encode(encoding))
    assert cli("lesson", tmp_path / "a.toml", "--json").json["questions"] == [{"prompt": "いくつ？", "answer": "1"}]


VALUES = [
    '"H2O"',
    '""',
    "3",
    "1e999",
    "nan",
    "true",
    "[]",
    "[1, [2]]",
    "{}",
    "{ en = 1 }",
    "1979-05-27",
    '"2 mol"',
    '"\\u0000"',
    "9" * 400,
]
KEYS = "title level format step question text cards equation prompt why answer also tolerance"
KEYS += " formula name number amount choices"
LINES = st.sampled_from(["[[step]]", "[[question]]", "[step]"]) | st.builds(
    "{} = {}".format, st.sampled_from(KEYS.split()), st.sampled_from(VALUES)
)


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(LINES, max_size=4), st.sampled_from(["", 'title = "a"\n[[question]]\nprompt = "b"\n']))
def test_any_file_gives_a_lesson_or_a_message(tmp_path, lines, start):
    path = Path(tmp_path, "a.toml")
    path.write_text(start + "\n".join(lines))
    try:
        lesson = read_lesson(path)
    except ChemforestError as error:
        assert error.render("ja") != error.render("en")
    else:
        assert all(question.mark(question.answer.en).right for question in lesson.questions)
