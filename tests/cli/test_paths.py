import pytest

from chemforest.core.sheets import csv_text


@pytest.fixture
def home(tmp_path, monkeypatch):
    for folder in ("home", "here"):
        (tmp_path / folder).mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "home"


def test_a_tilde_is_the_home_folder_in_every_path(cli, home):
    (home / "roster.csv").write_text("Year,Code,Who\n7,a1,Ann\n8,b2,Bo\n")
    (home / "lesson.toml").write_text('title = "T"\n[[step]]\ntext = "Hello"')
    choices = ["--id-column", "code", "--name-column", "C", "--where", "Year=8", "--rows", "2-3"]
    made = cli("class", "new", "~/8B", "--roster=~/roster.csv", *choices, "--json")
    assert made.json["students"] == [{"id": "b2", "name": "Bo"}]
    for line in (
        "class assign ~/8B one --count 1",
        "class report ~/8B -o ~/marks.csv",
        "ladder export -o ~/table.csv",
        "ladder validate ~/table.csv --fix ~/fixed.csv --deck ~/table.csv",
        "export moodle --count 1 --level ~/table.csv -o ~/quiz.xml",
        "play --record ~/game.json",
        "replay ~/game.json",
        "lesson ~/lesson.toml",
    ):
        assert cli(*line.split()).code == 0, line
    assert {"8B", "marks.csv", "fixed.csv", "quiz.xml", "game.json"} <= {path.name for path in home.iterdir()}
    assert not list((home.parent / "here").iterdir())


@pytest.mark.parametrize(
    "line",
    [
        "print worksheet -o ws.docx",
        "print ladder -o ladder.PNG",
        "print cards -o cards.pfd",
        "export moodle -o quiz.gift",
        "export anki -o cards.apkg",
        "ladder export --format csv -o table.ods",
        "play --record game.docx",
        "planets --record game.xlsx",
    ],
)
def test_an_ending_that_names_another_format_is_refused(cli, home, line):
    result = cli(*line.split())
    assert (result.code, list((home.parent / "here").iterdir())) == (1, [])
    assert "would not open" in result.words


def test_control_characters_stay_out_of_csv():
    assert csv_text([["a\x1b[2Jb\x00\x9b", "\r=1+1", "two\nlines"]]) == 'a[2Jb,\'=1+1,"two\nlines"\r\n'
