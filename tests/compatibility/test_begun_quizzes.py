"""A class quiz that was begun under the first release resumes with the questions that it dealt, of every kind."""

import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"
PAPERS = json.loads((SAMPLES / "class-1-begun.json").read_text("utf-8"))


def test_the_sample_has_each_of_the_sixteen_kinds():
    assert len({kind for paper in PAPERS.values() for kind, *_ in paper}) == 16


@pytest.mark.parametrize("whose", PAPERS)
def test_it_resumes_with_the_same_questions(cli, tmp_path, whose):
    assignment, student = whose.split()
    root = shutil.copytree(SAMPLES / "class-1-begun", tmp_path / "class")
    paper = PAPERS[whose]
    typed = "".join(f"{answer}\n" for *_, answer in paper[1:])
    result = cli("quiz", "--class", root, "--student", student, "--assignment", assignment, stdin=typed)
    assert result.out.endswith(f"{len(paper)}/{len(paper)}\n")
    shown = "".join(result.out.split())
    for _, text, choices, _ in paper[1:]:
        assert "".join("".join([text, *choices]).split()) in shown


def test_a_units_assignment_opens_with_its_answer_and_goes_on(cli, tmp_path):
    root = shutil.copytree(SAMPLES / "class-1-unit", tmp_path / "class")
    result = cli("quiz", "--class", root, "--student", 1, stdin="イオン\n?\n")
    assert result.out.endswith("2/3\n")
    assert cli("class", "report", root, "--json", "--mark-again").json["students"][0]["right"] == 2
