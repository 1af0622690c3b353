import json
import random
import re
import unicodedata
from collections import Counter
from itertools import combinations
from math import gcd

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.substances.lookup.naming import name_of
from chemforest.core.errors import ChemforestError
from chemforest.core.language import LANGUAGES
from chemforest.ladders.ladder import Ladder, contest
from chemforest.ladders.loading import LEVELS, load_ladder
from chemforest.teaching.marking import MISTAKES, mistake_title
from chemforest.teaching.marking.marks import wrong
from chemforest.teaching.questions import Choice, Question, deal_quiz, topics, written_question
from chemforest.teaching.questions.dealing import deal_rounds, draws_out
from chemforest.teaching.questions.ladder_setting import LadderSetting
from chemforest.teaching.questions.reactions import reactions

SEEDS = 2000
# The others are tested through the units.
KINDS = LadderSetting.kinds
TOPICS = {name: kinds for name, kinds in topics.TOPICS.items() if set(kinds) <= set(KINDS)}


def deal(level="expert", count=10, seed=1, **wishes):
    ladder = load_ladder(level) if isinstance(level, str) else level
    return deal_quiz(ladder, count, random.Random(seed), **wishes)


def table(*formulas, roles=None):
    deck = Counter()
    for formula in formulas:
        deck |= Counter(parse(formula).atoms)
    return Ladder({"rungs": [[formula] for formula in formulas], "deck": dict(deck), "roles": roles or {}})


def check_is_fair(question):
    assert all(question.mark(question.answer.render(lang)).right for lang in LANGUAGES)
    for label, choice in zip(question.key.labels, question.choices, strict=True):
        verdict = "right" if choice in question.key.right_choices else "wrong"
        assert {question.mark(typed).verdict for typed in (label, choice.text.en, choice.text.ja)} == {verdict}
    for foreseen in question.key.foreseen:
        assert question.mark(foreseen.text.en).verdict == "wrong"


def check_keeps_its_answer_back(question):
    if question.answer_type in ("formula", "substance", "name", "amount", "equation"):
        for lang in LANGUAGES:
            # A list of candidates names them; the cards are read as the row that they spell.
            shown = question.text(lang) + " " + "".join(question.cards)
            for answer in (question.answer.render(lang), question.solution.render(lang)):
                assert not re.search(rf"(?<![\w.\[(]){re.escape(answer)}(?![\w\]⁺⁻])", shown)
    assert question.hint.en != question.hint.ja
    if question.kind == "role":
        order = list(parse(question.subject).atoms)
        assert len(question.cards) > 1
        assert len(order) == 1 or list(dict.fromkeys(question.cards)) != order


def check_against_the_ladder(question, ladder):
    """Works out each answer again, from nothing but the cards shown."""
    cards, right = question.cards, set(question.key.answers)
    if question.kind == "role":
        assert right == {ladder.judge(cards).role.formula}
    elif question.kind == "complete":
        assert right == {card for card in ladder.deck if ladder.judge([*cards, card]).role}
    elif question.kind == "dead":
        assert question.answer.en == ("yes" if ladder.judge(cards).dead else "no")
        listed = [Counter(parse(text).atoms) for text in question.given[0].en.partition(": ")[2].split(", ")]
        assert any(Counter(cards) <= role for role in listed) == (question.answer.en == "no")
    elif question.kind == "winner":
        judgements = ladder.judge(cards), ladder.judge(question.against)
        assert question.answer.en == {"first": "column A", "second": "column B"}[contest(*judgements).winner]
        assert all(f"rung {each.role.rung}:" in question.text("en") for each in judgements)
    elif question.kind in ("best", "wild"):
        picks = [pick for size in range(1, 6) for pick in combinations(cards, size)]
        columns = picks if question.kind == "best" else [[*cards[:-1], card] for card in ladder.deck]
        made = {role for column in columns if (role := ladder.judge(column).role)}
        assert right == {role.formula for role in made if role.rung == min(each.rung for each in made)}
    for column in (cards, question.against):
        assert Counter(card for card in column if card != "wild") <= Counter(ladder.deck)


def check_against_what_is_printed(question):
    text = question.text("en")
    weights = {symbol: float(weight) for symbol, weight in re.findall(r"([A-Z][a-z]?) = ([\d.]+)", text)}
    atoms = parse(question.subject).atoms
    per_mole = sum(weights.get(symbol, 0) * count for symbol, count in atoms.items())
    if question.kind == "mass":
        assert question.mark(f"{per_mole:.1f}").right
        assert not question.mark(f"{per_mole + 0.11:.2f}").right
    elif question.kind == "atoms":
        symbol = re.search(r"How many (\w+) atoms", text)
        assert int(question.answer.en) == (atoms[symbol[1]] if symbol else sum(atoms.values()))
    elif question.kind == "amount":
        worked, asked = worked_from(text, per_mole)
        assert question.mark(f"{worked:.3g} {asked}").right
        assert not question.mark(f"{worked * 1.02} {asked}").right


def worked_from(text, grams_per_mole):
    """The answer to a question on amounts, and its unit."""
    text = re.sub(r"×10(\S\S)", lambda power: "e" + unicodedata.normalize("NFKC", power[1]), text)
    found = {unit: float(value) for value, unit in re.findall(r"(\d[\d.e]*) ([a-zA-Z/]+)", text)}
    if "mL" in found:
        litres = found["mL"] / 1000
        return (found["mol"] / litres, "M") if "mol" in found else (found["mol/L"] * litres, "mol")
    per_mole, unit = (grams_per_mole, "g") if grams_per_mole else (found.get("L/mol") or found["/mol"], "L")
    unit = "" if "/mol" in found else unit
    if "mol" in found:
        return found["mol"] * per_mole, unit
    return (found.get(unit) or found.get("molecules") or found["atoms"]) / per_mole, "mol"


def check_all(question, ladder):
    check_is_fair(question)
    check_against_the_ladder(question, ladder)
    check_against_what_is_printed(question)


@pytest.mark.parametrize("level", LEVELS)
def test_thousands_of_seeds(level):
    ladder, checked = load_ladder(level), set()
    for seed in range(SEEDS):
        [question] = deal(ladder, 1, seed, topics=[KINDS[seed % len(KINDS)]])
        if question not in checked:
            checked.add(question)
            check_all(question, ladder)
            check_keeps_its_answer_back(question)
    assert {question.kind for question in checked} == set(KINDS)


@pytest.mark.parametrize("level", LEVELS)
def test_no_question_comes_again_while_others_remain(level):
    ladder = load_ladder(level)
    columns = sum(len(role.cards) > 1 for role in ladder.roles)
    subjects = [question.subject for question in deal(level, 2 * columns, topics=["role"])]
    assert len(set(subjects[:columns])) == len(set(subjects[columns:])) == columns
    long_quiz = deal(level, 250)
    assert len({(each.prompt, tuple(sorted(each.cards)), tuple(sorted(each.against))) for each in long_quiz}) == 250


def test_a_usual_quiz_has_each_usual_kind_and_opens_with_a_column():
    for seed in range(20):
        kinds = [question.kind for question in deal("beginner", seed=seed)]
        assert kinds[0] == "role"
        assert len(set(kinds)) == 10


@pytest.mark.parametrize("kind", ["dead", "winner"])
def test_always_giving_one_answer_gets_about_half(kind):
    firsts = sum(question.mark("1").right for seed in range(30) for question in deal(seed=seed, topics=[kind]))
    assert 110 < firsts < 190


def test_every_listed_spelling_is_right_and_a_stored_question_is_the_same():
    for question in deal(count=4 * len(KINDS), topics=KINDS):
        assert all(question.mark(spelling).right for spelling in question.accepted()), question
        assert Question.from_json(json.loads(json.dumps(question.to_json()))) == question
        assert (question.mark("？").verdict, question.mark(" ").verdict) == ("wrong", "retype")


def test_every_card_and_every_role_that_ties_is_right():
    ladder = Ladder({"rungs": [["CO", "NO"], ["O2"]], "deck": {"C": 1, "N": 1, "O": 2, "H": 1}})
    questions = deal(ladder, 12, topics=["complete", "wild", "best"])
    complete = next(each for each in questions if each.kind == "complete" and each.cards == ("O",))
    assert all(complete.mark(card).right for card in ("C", "N", "O", "ｃ", "nitrogen", "酸素", "[N]"))
    assert [complete.mark(typed).verdict for typed in ("H", "CO", "wild", "0")] == ["wrong", *["retype"] * 3]
    for kind in ("wild", "best"):
        question = next(each for each in questions if each.kind == kind and len(each.key.answers) == 2)
        assert all(question.mark(typed).right for typed in ("CO", "NO", "nitrogen monoxide", "一酸化炭素"))
        assert "rung 2" in question.mark("O2").feedback.render("en")


def test_the_weights_printed_are_the_ones_that_count():
    [school] = deal(count=1, kinds=["mass"], subjects=["CuCl2"])
    assert "Cu = 64, Cl = 35.5" in school.text("en")
    assert (school.mark("135").right, school.mark("134.45").right) == (True, False)
    own = Conventions("school", {"Cu": 63.5})
    assert deal(count=1, kinds=["mass"], subjects=["CuCl2"], conventions=own)[0].answer.en == "134.5"
    for question in deal(count=120, topics=["mass", "amounts"], conventions=Conventions("standard", molar_volume=24)):
        check_all(question, load_ladder("expert"))


@pytest.mark.parametrize(
    ("kind", "subject", "answer", "mistake"),
    [
        ("mass", "Mg(OH)2", "42", "bracket-count"),
        ("mass", "Mg(OH)2", "41 g/mol", "bracket-count"),
        ("mass", "H2SO4", "49", "ignored-subscript"),
        ("bonding", "NaCl", "molecules", "salt-as-molecule"),
        ("split", "Na2SO4", "Na⁺, S²⁻ and O²⁻", "split-ion"),
        ("choose-formula", "Mg(OH)2", "MgOH2", "missing-brackets"),
    ],
)
def test_mistakes_that_a_question_draws_out(kind, subject, answer, mistake):
    [question] = deal(count=1, kinds=[kind], subjects=[subject])
    assert question.mark(answer).mistake == mistake


def test_amounts_come_in_every_measure_that_suits_the_substance():
    def asked(subject):
        questions = deal(count=24, kinds=["amount"], subjects=[subject])
        for question in questions:
            check_all(question, load_ladder("expert"))
            assert Question.from_json(question.to_json()) == question
            assert question.answer.ja.encode("cp932")
        words = ("weights", "volume", "molecules", "atoms", "solution")
        return {word for question in questions for word in words if word in question.text("en")}

    assert asked("HCl") == {"weights", "volume", "molecules", "solution"}
    assert asked("NaCl") == {"weights", "solution"}
    assert asked("AgCl") == asked("Na2O") == {"weights"}
    assert asked("Fe") == {"weights", "atoms"}


def test_a_volume_left_in_millilitres():
    question = next(each for each in deal(count=20, kinds=["amount"], subjects=["NaCl"]) if "mol/L" in each.prompt.en)
    millilitres, strength = map(float, re.findall(r"[\d.]+(?= m)", question.prompt.en))
    assert "litres first" in question.mark(f"{millilitres * strength:g} mol").feedback.render("en")


def test_bonding_is_not_asked_where_it_has_no_plain_answer():
    questions = deal(table("He", "S", "H2CO3", "CO2"), 4, topics=["bonding"])
    assert {question.subject for question in questions} == {"CO2"}


def test_a_teachers_table_has_only_the_reactions_of_its_own_substances():
    own = ["CaCO3", "HCl", "CO2", "H2O", "CaCl2", "H2", "O2"]
    asked = deal(table(*own), 12, topics=["balancing"])
    assert {formula for question in asked for formula in question.substances} == set(own)
    with pytest.raises(ChemforestError, match="nothing to ask"):
        deal(table("CaCO3", "HCl", "CO2"), topics=["balancing"])


def test_multiplying_where_one_should_divide():
    question = next(each for each in deal(count=20, kinds=["amount"], subjects=["H2O"]) if " g of" in each.prompt.en)
    grams = float(re.search(r"([\d.]+) g", question.prompt.en)[1])
    assert question.mark(f"{grams * 18:.3g} mol").mistake == "inverted-conversion"


@pytest.mark.parametrize("mistake", [code for code, mistake in MISTAKES.items() if set(mistake.kinds) & set(KINDS)])
def test_a_follow_up_draws_out_the_mistake(mistake):
    for question in deal("beginner", 4, mistakes=[mistake]):
        assert question.kind in MISTAKES[mistake].kinds
        assert draws_out(question, mistake)


def test_each_mistake_has_its_kinds_and_its_words():
    for code, mistake in MISTAKES.items():
        assert set(mistake.kinds) <= set(topics.KINDS)
        assert mistake_title(code).render("en") != mistake_title(code).render("ja")
    with pytest.raises(LookupError, match="missing-bracket"):
        wrong("missing-bracket", "marking.answer-is")


def test_an_id_tells_questions_apart_but_not_the_order_of_their_cards():
    written = [written_question(f"Question {number}", "formula", "H2O") for number in range(5)]
    assert len({question.id for question in written}) == 5
    assert written[0].id == Question.from_json(written[0].to_json()).id
    dealt = [deal(count=1, seed=seed, kinds=["role"], subjects=["H2SO4"])[0] for seed in range(5)]
    assert len({question.cards for question in dealt}) > len({question.id for question in dealt}) == 1


def test_neighbours_get_other_questions_of_the_same_kinds():
    first = deal(seed=1)
    second = deal(seed=2, kinds=[question.kind for question in first])
    assert [question.kind for question in second] == [question.kind for question in first]
    assert sum(ours.text("en") != theirs.text("en") for ours, theirs in zip(first, second, strict=True)) >= 9


def test_a_review_asks_about_each_subject_on_the_ladder_or_not():
    subjects = ["H2O", "Ca(OH)2", "C"]
    assert [question.subject for question in deal("beginner", 9, subjects=subjects)] == subjects * 3


def test_teams_get_one_kind_in_a_round():
    questions = deal_rounds(load_ladder("beginner"), 10, 3, random.Random(1))
    assert [len({each.kind for each in questions[start : start + 3]}) for start in range(0, 12, 3)] == [1] * 4


@pytest.mark.parametrize(
    "formulas",
    [
        ["C"],
        ["CO2"],
        ["XeF4"],
        ["Ti3SiC2", "U"],
        ["CuSO4·5H2O", "Ca(OH)2", "KMnO4", "B", "Al2(SO4)3"],
        ["C60", "C2H6O"],
    ],
)
def test_a_teachers_table(formulas):
    ladder = table(*formulas)
    questions = deal(ladder, 40)
    assert len(questions) == 40
    assert {question.subject for question in questions} <= set(formulas)
    for question in questions:
        check_all(question, ladder)


def test_a_table_of_5000_roles():
    ladder = table(*(f"Ti{a}V{b}Si{c}" for a in range(2, 22) for b in range(2, 12) for c in range(2, 27)))
    for question in deal(ladder, 12):
        check_is_fair(question)


def test_a_role_that_nobody_can_name_is_right_in_any_order():
    [question] = deal(table("Ti3SiC2"), 1, topics=["role"])
    assert [question.mark(typed).right for typed in ("SiC2Ti3", "Ti3SiC", "3TiSiC2")] == [True, False, False]


def test_a_teachers_names():
    roles = {"CO2": {"name": "CO2 gas"}, "FeCl2": {"name": "iron salt"}, "FeCl3": {"name": "iron salt"}}
    [question, again] = deal(table(*roles, roles=roles), 2, topics=["formula"])
    assert question.prompt == again.prompt
    assert [question.mark(typed).verdict for typed in ("FeCl2", "FeCl3", "iron salt")] == ["right", "right", "retype"]


def test_a_topic_that_a_table_cannot_ask():
    with pytest.raises(ChemforestError, match="nothing to ask"):
        deal(table("XeF4"), topics=["balancing"])


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_asks_only_its_own_kinds(topic):
    assert {question.kind for question in deal("beginner", 12, topics=[topic])} == set(TOPICS[topic])


def test_each_reaction_is_in_its_lowest_terms_among_real_substances():
    assert len(set(reactions())) == len(reactions())
    for equation in (reaction.equation for reaction in reactions()):
        assert equation.is_balanced
        assert gcd(*equation.coefficients) == 1 < max(equation.coefficients)
        assert equation.cone().dimension == 1, "another set of coefficients would be right too"
        assert all(name_of(term.formula) for term in equation.terms)


@pytest.mark.parametrize(
    ("answer_type", "answer", "right", "wrong"),
    [
        ("formula", "water", "H2O", "H2O2"),
        ("name", "NaCl", "塩化ナトリウム", "sodium"),
        ("number", "58.5", "58.46", "58"),
        ("amount", "250 mL", "0.25 dm3", "250 L"),
        ("equation", "Mg + O2 -> MgO", "2 1 2", "1 1 1"),
        ("card", "O", "oxygen", "N"),
    ],
)
def test_a_written_question(answer_type, answer, right, wrong):
    question = Question.from_json(written_question(f"{answer}?", answer_type, answer).to_json())
    check_is_fair(question)
    assert (question.mark(right).verdict, question.mark(wrong).verdict) == ("right", "wrong")


def test_written_choices():
    numbers = written_question("?", "choice", "3", choices=["3", "1", Choice(deal(count=1)[0].answer)])
    assert numbers.key.labels == ("a", "b", "c")
    assert [numbers.mark(typed).verdict for typed in ("3", "Ａ", "1", "7")] == ["right", "right", "wrong", "retype"]
    assert written_question("?", "choice", "No", choices=["Yes", "No"]).mark("NO").right
    cobalt = written_question("?", "choice", "Co", choices=["CO", "Co"])
    assert [cobalt.mark(typed).verdict for typed in ("Co", "CO", "co")] == ["right", "wrong", "retype"]
    with pytest.raises(ChemforestError, match="not one of the choices"):
        written_question("?", "choice", "maybe", choices=["Yes", "No"])


STORED = [question.to_json() for question in deal(count=len(KINDS), topics=KINDS)]
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=6)
    | st.sampled_from(["1", "1 x", "H2O"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["en", "ja", "text"]), inner),
    max_leaves=4,
)


@given(st.sampled_from(STORED), st.sampled_from(sorted({name for stored in STORED for name in stored})), JUNK)
def test_a_damaged_question_is_refused_or_still_marks(stored, field, junk):
    try:
        question = Question.from_json(stored | {field: junk})
    except ChemforestError as error:
        assert error.code == "damaged-question"
    else:
        assert all(question.mark(typed).feedback.render("ja") for typed in ("1", "1 g", "H2O", "?"))


def test_the_word_no_is_not_taken_for_the_card_nobelium():
    question = written_question("Which card?", "card", "O")
    assert [question.mark(answer).verdict for answer in ("no", "No", "o")] == ["retype", "wrong", "right"]
