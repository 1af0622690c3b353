import pytest

from chemforest.teaching.questions import Question
from chemforest.teaching.questions.written import answer_type_of, written_question


def marked(expected, answer, prompt="?"):
    question = written_question(prompt, answer_type_of(expected), expected)
    mark = Question.from_json(question.to_json()).mark(answer)
    return mark.verdict, mark.mistake


@pytest.mark.parametrize(
    "answer",
    [
        "4:1",
        "4 : 1",
        "４：１",
        "4対1",
        "四対一",
        "4たい1",
        "4 to 1",
        "four to one",
        "Cu:O = 4:1",
        "4 g : 1 g",
        "8:2",
        "4:1です",
    ],
)
def test_a_ratio_as_pupils_type_it(answer):
    assert marked("4:1", answer) == ("right", None)


@pytest.mark.parametrize(
    "answer",
    ["20%", "20 %", "２０％", "20 percent", "20 per cent", "20パーセント", "20", "20.0%", "twenty percent", "20%です"],
)
def test_a_percentage_as_pupils_type_it(answer):
    assert marked("20%", answer) == ("right", None)


@pytest.mark.parametrize(
    ("expected", "answer", "outcome"),
    [
        ("4:1", "1:4", ("wrong", "ratio-reversed")),
        ("4:1", "O:Cu = 1:4", ("retype", "wrong-form")),
        ("4:1", "4:5", ("wrong", None)),
        ("4:1", "4", ("retype", "unreadable")),
        ("4:1", "4:1:5", ("retype", "unreadable")),
        ("4:1", "4 kg : 1 g", ("retype", "unreadable")),
        ("4:1", "0:0", ("retype", "unreadable")),
        ("1:2:1", "2:4:2", ("right", None)),
        ("20%", "0.2", ("wrong", "not-out-of-100")),
        ("20%", "25%", ("wrong", None)),
        ("20%", "20 g", ("wrong", "wrong-unit")),
        ("20%", "2割", ("retype", "wrong-form")),
        ("17.6%", "17.65%", ("right", None)),
        ("17.6%", "18%", ("right", None)),
        ("17.6%", "17%", ("wrong", None)),
    ],
)
def test_other_answers(expected, answer, outcome):
    assert marked(expected, answer) == outcome


@pytest.mark.parametrize(("expected", "answer"), [("4:1", "4:1 or 3:2"), ("20%", "20% or 25%"), ("20%", "20%か25%")])
def test_two_answers_are_never_right(expected, answer):
    assert marked(expected, answer)[0] != "right"


def test_the_simplest_ratio_is_asked_for_again():
    assert marked("3:2", "1.2:0.8", "Give the simplest ratio.") == ("retype", "wrong-form")


def test_a_written_answer_s_type_is_seen():
    assert [answer_type_of(text) for text in ("４対１", "20 percent", "20")] == ["ratio", "percentage", "number"]
