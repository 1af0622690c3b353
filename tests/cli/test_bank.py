from pathlib import Path

import pytest

from chemforest.classroom.folders.folder import ClassFolder

BANK = """Question,Answer,Wrong,Points
Write the formula of slaked lime.,Ca(OH)2,,1
What mass of MgO comes from 12 g of Mg?,20 g,,2
Which gas turns limewater milky?,carbon dioxide,oxygen; hydrogen,0.5
What is taking oxygen from an oxide called?,reduction,,1
"""


@pytest.fixture
def bank(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("week.csv").write_text(BANK)
    return Path("week.csv")


def test_a_quiz_asks_all_in_order_and_shows_the_points(cli, bank):
    done = cli("quiz", "--bank", bank, stdin="CaOH2\n0.02 kg\nCO2\nreduction\n")
    assert done.out.rstrip().endswith("Score (3.5 of 4.5 points): 3/4")
    assert "brackets" in done.out


def test_count_shuffle_and_mixing(cli, bank):
    def kinds(*options):
        return [each["kind"] == "written" for each in cli("export", "json", "--bank", bank, *options).json]

    read = [each["id"] for each in cli("bank", "validate", bank, "--json").json["questions"]]
    assert [each["id"] for each in cli("export", "json", "--bank", bank, "--count", 9).json] == read
    shuffled = [each["id"] for each in cli("export", "json", "--bank", bank, "--shuffle", "--seed", 1).json]
    assert shuffled != read
    assert sorted(shuffled) == sorted(read)
    unit = cli("units", "--json").json[0]["id"]
    assert kinds("--unit", unit) == kinds("--level", "middle", "--count", 4) * 2 == [True, False] * 4
    assert "<defaultgrade>0.5<" in cli("export", "moodle", "--bank", bank).out
    assert "limewater" in cli("export", "anki", "--bank", bank).out
    assert "3/" not in cli("quiz", "--bank", bank, "--teams", 3, stdin="?\n" * 3).out.partition("Final")[2]


def test_an_assignment_keeps_its_copy_and_its_follow_up_asks_what_was_missed(cli, bank):
    Path("roster.csv").write_text("id,name\n1,A\n2,B\n")
    cli("class", "new", "c", "--roster", "roster.csv")
    assert cli("class", "assign", "c", "Week", "--bank", bank).code == 0
    bank.unlink()
    assert "2/4" in cli("quiz", "--class", "c", "--student", 2, stdin="CaOH2\n20 g\nCO2\noxidation\n").out
    assert cli("class", "report", "c", "--json").json["students"][1]["right"] == 2
    assert cli("class", "assign", "c", "--follow-up").code == 0
    assert "2/2" in cli("quiz", "--class", "c", "--student", 2, stdin="Ca(OH)2\nreduction\n").out


@pytest.mark.parametrize("mixed", [(), ("--level", "middle")])
def test_a_personal_follow_up_begins_with_each_pupils_own(cli, mixed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("roster.csv").write_text("id,name\n1,A\n2,B\n3,C\n")
    Path("sums.csv").write_text("Question,Answer,Points\n" + "".join(f"Type {n}.,{n},{n}\n" for n in range(1, 6)))
    cli("class", "new", "c", "--roster", "roster.csv")
    cli("class", "assign", "c", "Week", "--bank", "sums.csv", *mixed)
    for student, known in ((1, "34"), (2, "1235"), (3, "12345")):
        paper = ClassFolder(Path("c")).assignment_named("Week").paper(student - 1, 1)
        typed = (each.answer.en if each.kind == "written" and each.answer.en in known else "?" for each in paper)
        cli("quiz", "--class", "c", "--student", student, stdin="\n".join(typed) + "\n")
    assert cli("class", "assign", "c", "--follow-up", "--personal").code == 0
    again = ClassFolder(Path("c")).assignment_named(None)
    papers = [again.paper(seat, 1, str(seat + 1)) for seat in (0, 1)]
    own = ["".join(each.answer.en for each in paper if each.kind == "written") for paper in papers]
    assert own == (["1254", "4125"] if mixed else ["125", "412"])
    assert (again.terms.is_for("3"), again.is_same_for_all) == (bool(mixed), False)
    assert {each.points for each in (*papers[0], *papers[1], *again.slots)} == {1}


@pytest.mark.parametrize(("prompt", "code"), [("食塩の主成分は？", 1), ("食塩の化学式は？", 0)])
def test_the_name_of_the_right_formula_is_no_wrong_choice_unless_a_formula_is_asked_for(cli, bank, prompt, code):
    bank.write_text(f"問題,正解,誤答\n{prompt},NaCl,塩化ナトリウム\n", "utf-8")
    assert cli("bank", "validate", bank).code == code


def test_a_faulty_bank_is_refused_with_its_rows(cli, bank):
    bank.write_text(BANK + "Burn it.,H2 + O2 -> H2O\n")
    checked = cli("bank", "validate", bank, "--json")
    assert (checked.code, [each["line"] for each in checked.json["diagnostics"]]) == (1, [6])
    refused = cli("quiz", "--bank", bank)
    assert refused.code == 1
    assert "week.csv:6: error[unbalanced-equation]" in refused.words


def test_new_writes_a_sound_bank_and_replaces_nothing(cli, bank):
    assert cli("bank", "new").code == cli("bank", "validate", "questions.xlsx").code == 0
    assert (cli("bank", "new", bank).code, bank.read_text()) == (1, BANK)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Question,Answer\nQ1,2 g\nQ2,4 g\n", ["only-numbers"]),
        ("Question,Answer\n" + "q,1\n" * 50_000, "too-many-lines"),
        ("Question,Answer\nWhat is water?,H2O\n" + ",\n" * 60_000, []),
        ("Question,Answer" + ",x" * 5000 + "\nWhat is water?,H2O\n", []),
        ("," * 300 + "far\nQuestion,Answer\nWhat is water?,H2O\n", []),
    ],
    ids=["numbers", "long", "empty-rows", "wide", "far-title"],
)
def test_a_sheet_of_an_odd_shape_is_read_or_told_why_not(cli, tmp_path, text, found):
    (tmp_path / "odd.csv").write_text(text)
    told = cli("bank", "validate", tmp_path / "odd.csv", "--json").json
    assert (told["error"]["code"] if "error" in told else [each["code"] for each in told["diagnostics"]]) == found
