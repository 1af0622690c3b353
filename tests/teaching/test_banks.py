import datetime
import io
from pathlib import Path

import openpyxl
import pytest

from chemforest.core.errors import ChemforestError
from chemforest.core.sheets import csv_text
from chemforest.teaching.banks.bank_file import bank_report
from chemforest.teaching.banks.template import template_content
from chemforest.teaching.sources import source_from_stored, stored_source


def report_of(text, name="bank.csv"):
    return bank_report(text.encode(), Path(name))


def one(prompt, answer, **others):
    return report_of(csv_text([["Question", "Answer", *others], [prompt, answer, *others.values()]]))


def faults(report):
    return [(each.place.line, each.code) for each in report.faults]


def workbook(rows, formats):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, number_format in formats.items():
        book.active[cell].number_format = number_format
    content = io.BytesIO()
    book.save(content)
    return bank_report(content.getvalue(), Path("bank.xlsx"))


TOLD = [
    ("Give the electron arrangement of neon.", "2.8", "term", ["2,8", "2, 8"], ["2.80", "2,8,1"]),
    ("What colour does litmus turn in acid?", "red", "term", ["it turns red", "goes red"], ["turns blue"]),
    ("What is the pH range of acids?", "0-6", "term", ["0 to 6"], ["0 to 7"]),
    ("銅は何極に付着するか。", "陰極", "term", ["陰"], ["陽"]),
    ("Write the formula of slaked lime.", "Ca(OH)2", "formula", ["Ｃａ（ＯＨ）２"], ["CaOH2", "calcium hydroxide"]),
    ("Which gas turns limewater milky?", "carbon dioxide", "name", ["CO2", "二酸化炭素"], ["CO"]),
    ("What is CO2 called?", "carbon dioxide", "name", ["Carbon Dioxide"], ["CO2"]),
    ("What is solid water called?", "ice", "term", ["Ice"], ["water"]),
    ("Give the common name of calcium hydroxide.", "slaked lime", "term", ["slaked lime."], ["calcium hydroxide"]),
    ("Burn magnesium.", "2Mg + O2 -> 2MgO", "equation", ["O2+2Mg→2MgO"], ["Mg + O2 -> MgO", "2 1 2"]),
    (
        "Word equation?",
        "magnesium + oxygen → magnesium oxide",
        "word-equation",
        ["oxygen + magnesium -> magnesium oxide"],
        ["magnesium -> oxygen"],
    ),
    ("What mass forms?", "20 g", "amount", ["0.02 kg", "20g"], ["21 g", "20 mol"]),
    ("何gか。", "約２．５ｇ", "amount", ["2.5"], ["25"]),
    ("When does water boil?", "100 °C", "number", ["100", "100℃", "100度", "373 K"], ["-100", "10", "100 K"]),
    ("石灰水は何性ですか。", "アルカリ性", "term", ["塩基性", "alkaline"], ["酸性", "中性"]),
    ("When does ice melt?", "0℃", "number", ["0 degrees Celsius", "273.15K", "32 °F"], ["0 °F", "0 g", "0 s"]),
    ("How long did it take?", "90 s", "number", ["90", "90 seconds", "1.5 min"], ["90 min", "90 m"]),
    ("How much heat is given out?", "4.2 kJ", "number", ["4.2kj", "4200 J"], ["4.2 J"]),
    ("How many protons has nitrogen?", "7 protons", "number", ["7", "seven"], ["8"]),
    ("What does magnesium lose?", "2 electrons", "term", ["2 electrons"], ["2 protons"]),
    ("What is the charge on a sodium ion?", "+1", "oxidation-number", ["1+", "+1"], ["1-", "-1"]),
    ("What is the charge on an oxide ion?", "2-", "oxidation-number", ["-2"], ["2", "2+"]),
    ("What is the pH of water?", "pH 7", "number", ["7", "pH 7"], ["8"]),
    ("What mass?", "m = 4.4 g", "amount", ["4.4 g"], ["44 g"]),
    ("How many?", "three", "number", ["3", "three"], ["4"]),
    ("何色になるか。", "青色", "term", ["青"], ["赤"]),
    ("What does neutralisation make?", "salt and water", "term", ["water and salt"], ["salt"]),
    ("Which state symbol means dissolved?", "(aq)", "term", ["aq"], ["(l)"]),
    ("Which isotope dates wood?", "C-14", "term", ["c14"], ["C-12"]),
    ("Balance: __H2 + __O2 -> __H2O", "2, 1, 2", "equation", ["2 1 2", "2H2 + O2 -> 2H2O"], ["1 1 1"]),
    ("Ratio?", "04:01:00", "ratio", ["4:1", "8:2", "4対1"], ["1:4"]),
    ("Share?", "20%", "percentage", ["20", "２０％"], ["2%"]),
    ("Sodium's electrons?", "2,8,1", "term", ["2.8.1", "2, 8, 1"], ["2,8,2"]),
    ("指示薬は何か。", "BTB", "term", ["ＢＴＢ"], ["BTC"]),
    ("What colour?", "blue; dark blue", "term", ["blue", "dark blue"], ["red"]),
    ("What colour?", "pink or purple", "term", ["pink", "purple"], ["red"]),
    ("気体は何か。", "二酸化炭素（CO2）", "name", ["CO2", "二酸化炭素"], ["酸素"]),
    ("何というか。", "蒸留、じょうりゅう", "term", ["蒸留", "じょうりゅう"], ["ろ過"]),
    ("What forms?", "water and carbon dioxide", "substances", ["CO2, H2O"], ["water"]),
    ("できる物質を2つ書け。", "水、二酸化炭素", "substances", ["二酸化炭素と水"], ["水"]),
    ("原子核の粒子を2つ書け。", "陽子、中性子", "term", ["中性子と陽子", "陽子,中性子"], ["陽子"]),
    ("Name one noble gas.", "neon, argon", "name", ["neon", "argon"], ["oxygen"]),
    ("Is air a compound?", "No", "choice", ["no", "いいえ"], ["yes"]),
    ("空気は混合物である。", "○", "choice", ["○", "true"], ["×"]),
    ("Give fluorine's symbol.", "F", "formula", ["F"], ["false"]),
    ("Which is a metal? A) sulfur B) zinc", "B", "term", ["b"], ["A", "boron"]),
    ("Which is a metal? A) zinc B) sulfur", "A", "term", ["a"], ["B"]),
    ("Which? ア 鉄 イ 硫黄", "ア", "term", ["あ", "ｱ"], ["イ"]),
]


@pytest.mark.parametrize(("prompt", "answer", "told", "right", "not_right"), TOLD)
def test_the_type_is_told_from_the_answer(prompt, answer, told, right, not_right):
    report = one(prompt, answer)
    assert faults(report) == []
    assert report.readings[0].type == told
    [question] = source_from_stored(stored_source(report.bank())).questions
    assert [text for text in (question.answer.en, *right) if not question.mark(text).right] == []
    assert [text for text in not_right if question.mark(text).right] == []


# The question, its answer, and what is right, asked for again, and wrong.
WORDED = [
    ("炎は何色か。", "黄色", "きいろ|黄|黄色い|キイロ|黄色に変わる", "", "赤色|黄緑色|きみどり"),
    ("酸化銅の色は？", "黒", "黒色|くろ|黒くなる", "", "白|黒くならない"),
    ("何という変化か。", "還元", "還元反応", "環元|換言", "酸化還元|還元剤"),
    ("集め方は？", "上方置換法", "上方置換|じょうほうちかんほう", "情報置換法", "下方置換法|かほうちかん"),
    ("どちらに動くか。", "上方", "じょうほう", "", "下方"),
    ("石灰水はどうなるか。", "白くにごる", "白く濁る|白くにごった|しろくにごります", "", "白くにごらない"),
    ("質量はどうなるか。", "変わらない", "変化しない|かわりません|同じ", "", "変わる|変化する"),
    ("質量はどうなるか。", "増える", "ふえた|増加する|大きくなる", "", "減る|増えない|増えません"),
    ("水にとけるか。", "とけやすい", "溶けやすい", "", "溶けにくい"),
    ("何という燃焼か。", "不完全燃焼", "ふかんぜんねんしょう", "", "完全燃焼"),
    ("亜鉛板は？", "－極", "-極|マイナス極|ー極|負極", "", "+極|正極"),
    ("陰極につくのは？", "銅", "どう", "胴", "銀"),
    ("What happens to limewater?", "turns milky", "it goes cloudy|milky", "", "turns clear|doesn't turn milky"),
    ("What colour is the precipitate?", "white", "a white precipitate", "wite", "a blue precipitate"),
    ("What colour is it?", "colourless", "colorless|no colour", "", "clear|colourful"),
    ("Which type of combustion?", "incomplete combustion", "incomplete", "", "complete combustion|combustion"),
    ("Does it dissolve?", "soluble", "it is soluble", "soluable", "insoluble"),
    ("Which forces?", "intermolecular", "", "intermoleculer", "intramolecular"),
    ("What is it called?", "exothermic", "an exothermic reaction", "", "an endothermic reaction"),
    ("What is it called?", "product", "", "by product", "reactant"),
    ("What do they make?", "salt + hydrogen", "hydrogen and salt|salt & hydrogen", "", "salt + water"),
    ("Put them in order.", "Mg, Zn, Cu", "Mg > Zn > Cu|magnesium, zinc, copper", "", "Cu > Zn > Mg"),
    ("What is the range?", "1.5 to 2.5", "1.5-2.5", "15 to 25", "3 to 5"),
    ("Calcium's electrons?", "2,8,8,2", "2.8.8.2", "2882", "2,8,8,1"),
    ("What is the charge on the ion?", "2+", "+2|plus 2", "2", "2-|3+"),
    ("How many electrons has Na+?", "10", "10 electrons", "10 protons|陽子10個|10 thousand|10万", "11"),
    ("Na+ の電子は何個か。", "10", "電子10個", "陽子10個", "11個"),
    ("When does it melt?", "-114 °C", "minus 114|マイナス114℃", "", "114"),
    ("What is the ratio of copper to oxygen?", "4:1", "Cu:O = 4:1", "O:Cu = 4:1", "1:4"),
    ("酸化銅の銅と酸素の質量比は？", "4:1", "銅:酸素=4:1|Cu:O=4:1", "酸素:銅=4:1", "1:4"),
    ("水は単体である。", "×", "x|❌", "", "o"),
    ("How many shells?", "3", "3 shells", "3 or more|3 at most|3以下|3〜4|3より大きい", "4"),
    ("How does reactivity change?", "increases", "reactivity increases", "increasing", "reactivity decreases"),
    ("A physical or chemical change?", "physical", "a physical change", "", "physical chemical|chemical change"),
    ("Solid, liquid or gas?", "liquid", "a liquid", "", "liquid gas|solid liquid"),
    ("How does it change?", "orange to colourless", "turns from orange to colorless", "", "colourless to orange"),
    ("リトマス紙の変化は？", "赤色から青色", "赤から青|赤→青|赤色から青色に変わる", "", "青から赤"),
    ("指示薬は？", "BTB溶液", "BTB|btb液", "", "フェノールフタレイン溶液"),
    ("What does blue litmus turn?", "red", "red litmus", "", "blue red|red to blue"),
    ("磁石につくか。", "つかない", "つきません|付かなかった", "", "つく|つきます"),
    ("Name NaCl.", "sodium chloride", "", "塩化Na|Na chloride|natrium chloride", "塩化K|kalium chloride"),
    ("Name H+.", "hydrogen ion", "hydrogen ions", "", "hydroxide ions"),
]


@pytest.mark.parametrize(("prompt", "answer", "right", "retype", "wrong"), WORDED)
def test_an_answer_in_a_pupils_own_words(prompt, answer, right, retype, wrong):
    [question] = source_from_stored(stored_source(one(prompt, answer).bank())).questions
    listed = {"right": f"{answer}|{right}", "retype": retype, "wrong": wrong}
    verdicts = {text: verdict for verdict, texts in listed.items() for text in texts.split("|") if text}
    assert {text: question.mark(text).verdict for text in verdicts} == verdicts


LAYOUTS = [
    "Year 8 quiz\nName:,Class:\n\nNo.,Answer,Marks,Question\n1,O2,1,Which gas?\n,,1,Total",
    "問題,問題文,正答,配点\n1,Which gas?,O2,1点\n2,,,\n合計,,,1",
    "Q,A\nWhich gas?,O2",
    "#;Questions;Correct answer;Topic\n1;Which gas?;O2;Air",
    "問題/Question\t答え/Answer\nWhich gas?\tO2",
    "Qestion,Anwser\nWhich gas?,O2",
    "Question,A,B,C,D,Answer\nWhich gas?,N2,O2,H2,,B",
    "Question,Option A,Option B,Option C,Key\nWhich gas?,N2,O2,H2,O2",
    "Question,Option 1,Option 2,Correct Answer\nWhich gas?,a) N2,b) O2,b) O2",
    "Question - max 120 characters,Answer 1,Answer 2,Time limit (sec),Correct answer(s)\nWhich gas?,N2,O2,20,2",
    "番号,問題,ア,イ,ウ,エ,正解\n1,Which gas?,N2,H2,CO2,O2,エ",
    "問題,選択肢,,,正解\n,ア,イ,ウ,\nWhich gas?,N2,O2,H2,イ",
    "問題,選択肢①,選択肢②,正解番号\nWhich gas?,N2,O2,②",
    "問題,選択肢,答え\nWhich gas?,ア N2　イ O2　ウ H2,イ",
    "問題,選択肢,答え\nWhich gas?,N2、O2、H2,O2",
    "Question,Answer,Choice 1,Choice 2\nWhich gas?,O2,N2,H2",
    "Question,Answer,Wrong answers\nWhich gas?,O2,N2; H2",
]


@pytest.mark.parametrize("text", LAYOUTS)
def test_sheets_as_teachers_lay_them_out(text):
    report = report_of(text)
    assert faults(report) == []
    [question] = report.bank().questions
    assert (question.prompt.en, question.answer.en, question.points) == ("Which gas?", "O2", 1)
    assert question.mark("O2").right
    assert question.mark("N2").verdict == "wrong"
    assert len(question.choices) != 1


def test_a_key_that_is_also_a_choice_follows_the_other_rows():
    first = "Question,A,B,C,Answer\nSymbol of oxygen?,C,H,O,C\n"
    assert faults(report_of(first)) == [(2, "unclear-key")]
    assert report_of(first + "Metal?,S,Zn,P,B").bank().questions[0].answer.en == "O"
    assert report_of(first + "Metal?,S,Zn,P,Zn").bank().questions[0].answer.en == "C"
    assert report_of("Question,A,B,C,Answer\nHow many?,2,3,4,2").bank().questions[0].answer.en == "2"


def test_several_keys_are_all_needed_where_the_question_says_so():
    [question] = report_of("問題,ア,イ,ウ,正解\n金属をすべて選べ。,鉄,硫黄,銅,ア、ウ").bank().questions
    assert [question.mark(text).right for text in ("ウ、ア", "アウ", "ア", "ア、イ、ウ")] == [True, True, False, False]


def test_a_wrong_choice_names_its_mistake_and_the_right_one_moves_about():
    assert one("Formula?", "Mg(OH)2", Wrong="MgOH2").bank().questions[0].mark("MgOH2").mistake == "missing-brackets"
    rows = "".join(f"Question {number}?,red,blue,green\n" for number in range(12))
    questions = report_of("Question,Answer,Wrong 1,Wrong 2\n" + rows).bank().questions
    assert {question.key.answers[0] for question in questions} == {"1", "2", "3"}


def test_a_further_answer_of_another_type_is_right_as_written():
    [question] = one("How much is left?", "0 g", Also="none; nothing").bank().questions
    assert [question.mark(text).right for text in ("Nothing", "0 g", "some")] == [True, True, False]


@pytest.mark.parametrize(
    ("prompt", "answer", "others", "code", "fix"),
    [
        ("Burn it.", "H2 + O2 -> H2O", {}, "unbalanced-equation", "2H2 + O2 -> 2H2O"),
        ("Burn it.", "2H2 + O2 -> 2H20", {}, "look-alike", "H2O"),
        ("Burn it.", "C + O2 -> H2O", {}, "impossible-equation", "formula"),
        ("Salt?", "NaCI", {}, "look-alike", "NaCl"),
        ("Which gas?", "C02", {}, "bad-answer", "CO2"),
        ("Salt?", "NACL", {}, "bad-answer", "NaCl"),
        ("Formula?", "MgOH2", {}, "implausible-formula", "Mg(OH)₂"),
        ("Write the formula of sodium chloride.", "KCl", {}, "name-mismatch", "Check"),
        ("Which gas?", "carbon dioxide", {"Wrong": "CO2"}, "right-choice", "wrong"),
        ("What mass?", "2 g", {"Wrong": "2000 mg"}, "right-choice", "wrong"),
        ("Which?", "red", {"Wrong": "blue; blue"}, "repeated-choice", "Change"),
        ("Which?", "E", {"A": "red", "B": "blue"}, "not-a-choice", "red or blue"),
        ("Which?", "B", {"Points": "two"}, "bad-points", "number"),
        ("Which?", "red", {"Type": "essay"}, "unknown-type", "term"),
        ("How much?", "2-Jan", {}, "date-answer", "'1/2"),
        ("How much?", "#NAME?", {}, "cell-error", "apostrophe"),
        ("Which?", "", {}, "missing-answer", "answer"),
        ("", "red", {}, "missing-question", "question"),
        ("Why?", "because the particles move much faster", {}, "long-answer", "choices"),
        ("何というか。", "蒸発、気化", {}, "several-answers", ";"),
        ("どれか。", "ウ", {}, "letter-alone", "columns"),
    ],
)
def test_each_fault_has_its_row_and_its_fix(prompt, answer, others, code, fix):
    report = one(prompt, answer, **others)
    assert faults(report) == [(2, code)]
    assert fix in report.faults[0].to_json("en")["fix"]
    assert report.faults[0].to_json("ja")["why"]


def test_what_is_left_out_or_assumed_is_said():
    assert faults(report_of("Which gas?,O2\nWhich metal?,Fe")) == [(1, "assumed-columns")]
    assert faults(report_of("a,b c,d e\nWhich gas?,O2,N2")) == [(1, "no-headings")]
    assert faults(report_of("Question,Answer,Colour\nPart one\nGas?,O2,red")) == [
        (1, "unread-column"),
        (2, "skipped-row"),
    ]
    assert faults(report_of("Question,Answer\nIn air, which gas?,O2")) == [(2, "too-many-cells")]
    assert faults(report_of("Question,Answer\nGas?,O2\ngas ?,N2")) == [(3, "duplicate-question")]
    assert faults(report_of("Question,Answer\n")) == [(None, "no-questions")]


def test_excels_times_and_percentages_mean_what_was_typed():
    answers = [datetime.time(4, 1), datetime.timedelta(hours=32, minutes=1), datetime.time(1, 2, 1), 0.125, 1, True]
    rows = [["問題", "正解"], *([f"問い{number}は何か。", answer] for number, answer in enumerate(answers))]
    report = workbook([*rows, ["分数は。", datetime.date(2026, 1, 2)]], {"B5": "0.0%", "B6": "0%"})
    assert [each.question.answer.en for each in report.readings] == ["4:1", "32:1", "1:2:1", "12.5%", "100%", "True"]
    assert faults(report) == [(8, "date-answer")]


def test_a_lesson_is_a_bank_and_its_level_is_never_opened():
    text = 'level = "missing.toml"\n[[question]]\nprompt = "Water?"\nformula = "H2O"\npoints = 3\n'
    assert [(each.answer.en, each.points) for each in report_of(text, "upload").bank().questions] == [("H2O", 3)]
    assert faults(report_of(text + '[[question]]\nprompt = "Gas?"\nformula = "C02"\n')) == [(8, "bad-lesson")]


@pytest.mark.parametrize(("file_format", "lang"), [("xlsx", "ja"), ("csv", "en")])
def test_the_template_is_sound_and_shows_every_type(file_format, lang):
    report = bank_report(template_content(file_format, lang), Path("new"))
    assert faults(report) == []
    assert len({each.type for each in report.readings}) == 9


def test_too_many_questions_are_refused():
    with pytest.raises(ChemforestError, match="5,001 questions"):
        report_of("Question,Answer\n" + "Water?,H2O\n" * 5001)
