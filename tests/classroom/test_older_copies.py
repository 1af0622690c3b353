"""No copy of a class folder taken earlier replaces an answer that was acknowledged."""

import os
import shutil
import time
from pathlib import Path

import pytest

from chemforest.classroom import journal
from chemforest.core.files import write_file


def copy_then_answer_four(sit, root, copied, copied_after, ending="running"):
    quiz = sit(root, "12", "w" * copied_after, close=False)
    early = shutil.copytree(copied, root.with_name("early"))
    while quiz.number <= 4:
        quiz.answer(quiz.number, "?")
    if ending == "quit":
        quiz.sitting.close()
    return quiz, early


@pytest.mark.parametrize("ending", ["running", "quit", "killed"])
@pytest.mark.parametrize("copied_after", [0, 2, 3])
def test_an_older_copy_pasted_over(new_class, sit, scores, notes, ending, copied_after):
    root = new_class(assign=("--count", 6))
    quiz, early = copy_then_answer_four(sit, root, root, copied_after, ending)
    shutil.copytree(early, root, dirs_exist_ok=True)
    assert (scores(root), notes(root)) == ({"0012": (4, 0)}, [])
    if ending == "running":
        quiz.answer(5, "?")
    sit(root, "12", "r")
    assert scores(root) == {"0012": (6 if ending == "running" else 5, 1)}


def test_an_older_folder_put_in_its_place_while_the_quiz_runs(new_class, sit, scores, tmp_path):
    root = new_class(assign=("--count", 6))
    quiz = sit(root, "12", "ww", close=False)
    early = shutil.copytree(root, tmp_path / "early")
    quiz.answer(3, "?")
    shutil.rmtree(root)
    early.rename(root)
    quiz.sitting.close()
    assert scores(root) == {"0012": (3, 0)}


def test_a_file_that_windows_will_not_rename_is_written_afresh(new_class, sit, scores, notes, monkeypatch):
    def refuse(*_paths):
        raise PermissionError

    root = new_class()
    monkeypatch.setattr(Path, "rename", refuse)
    sit(root, "12", "rrw")
    assert (scores(root), notes(root)) == ({"0012": (3, 2)}, [])


def test_a_report_finds_a_file_that_was_renamed_after_the_folder_was_listed(new_class, sit):
    root = new_class()
    quiz = sit(root, "12", "r", close=False)
    (listed,) = root.rglob("*.jsonl")
    quiz.answer(2, "?")
    events, problem = journal.read_journal(listed, lambda entry, _: entry["event"])
    assert (events, problem) == (["start", "answer", "answer"], None)


@pytest.mark.parametrize("act", ["read", "write"])
def test_stray_drafts_are_cleared_but_not_a_new_one_or_a_users_file(new_class, scores, act):
    root = new_class()
    stray, new, own = (root / "roster" / name for name in (f".{'a' * 16}.tmp", f".{'b' * 16}.tmp", ".notes.tmp"))
    for path in (stray, new, own):
        path.write_text("{", "utf-8")
    for path in (stray, own):
        os.utime(path, (time.time() - 600,) * 2)
    if act == "read":
        scores(root)
    else:
        write_file(root / "roster" / "list.txt", "", overwrite=False)
    assert [path.exists() for path in (stray, new, own)] == [False, True, True]


def put_in_place(copy, root):
    shutil.rmtree(root)
    shutil.copytree(copy, root)


@pytest.mark.parametrize("ending", ["quit", "killed"])
@pytest.mark.parametrize("copied_after", [0, 2])
def test_an_older_folder_put_in_its_place_afterwards(new_class, sit, scores, notes, tmp_path, ending, copied_after):
    root = new_class(assign=("--count", 6))
    _, early = copy_then_answer_four(sit, root, root, copied_after, ending)
    for _ in range(2):
        put_in_place(early, root)
        assert (scores(root), notes(root)) == ({"0012": (4, 0)}, [])
    assert scores(early) == ({"0012": (2, 0)} if copied_after else {})
    assert scores(shutil.copytree(root, tmp_path / "taken-home")) == {"0012": (4, 0)}


@pytest.mark.parametrize("copied_after", [0, 2])
def test_only_the_folder_of_answers_is_replaced(new_class, sit, scores, copied_after):
    root = new_class(assign=("--count", 6))
    _, early = copy_then_answer_four(sit, root, root / "answers", copied_after)
    put_in_place(early, root / "answers")
    assert scores(root) == {"0012": (4, 0)}


def test_answers_that_were_deleted_on_purpose_stay_deleted(new_class, sit, scores):
    root = new_class()
    sit(root, "12", "rw")
    for path in list(root.rglob("*.jsonl")):
        path.unlink()
    assert scores(root) == {}


@pytest.mark.parametrize("where", ["home", "another-computer"])
def test_spares_never_bring_back_an_erased_pupil(new_class, sit, scores, cli, tmp_path, monkeypatch, where):
    root = new_class()
    sit(root, "12", "rw")
    with monkeypatch.context() as patch:
        patch.setenv("CHEMFOREST_HOME", str(tmp_path / where))
        assert cli("class", "erase", root, "--student", "12", "--force").code == 0
    assert (scores(root), list(root.rglob("*.jsonl"))) == ({}, [])
    assert len(list((tmp_path / "home" / "spare-answers").rglob("*.jsonl"))) == (where != "home")


def test_old_spares_are_cleared(new_class, sit, tmp_path):
    root = new_class()
    sit(root, "12", "r")
    (spare,) = (tmp_path / "home" / "spare-answers").rglob("*.jsonl")
    os.utime(spare, (time.time() - 31 * 86400,) * 2)
    sit(root, "12", "")
    assert not spare.exists()
