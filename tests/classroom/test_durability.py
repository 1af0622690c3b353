"""Real processes: many at once, killed, and on a disk that fills."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from chemforest.classroom.folders.folder import ClassFolder


def start_quiz(root, student, **options):
    command = [sys.executable, "-X", "utf8", "-m", "chemforest", "quiz", "--class", root, "--student", student]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(command, encoding="utf-8", **pipes, **options)


def read_until(process, text):
    while text not in (line := process.stdout.readline()):
        assert line, f"the quiz ended before {text!r}"


def right_answers(root, student):
    folder = ClassFolder(root)
    paper = folder.assignment_named(None).paper(folder.register.seat(student), 1)
    return [question.answer.en + "\n" for question in paper]


@pytest.mark.slow
def test_35_pupils_at_once_lose_nothing(new_class, scores, notes):
    ids = [f"{number:04}" for number in range(1, 36)]
    root = new_class(roster="".join(f"{each},Pupil {each}\n" for each in ids), assign=("--count", 6, "--topic", "role"))
    typed = ["".join(right_answers(root, each)[: int(each) % 7]) + "?\n" * 6 for each in ids]
    processes = [start_quiz(root, ids[0])]
    read_until(processes[0], "Question 1 of 6")
    processes += [start_quiz(root, each) for each in ids[1:]]
    # All are at their first question before any answers.
    for process in processes[1:]:
        read_until(process, "Question 1 of 6")
    with ThreadPoolExecutor(len(ids)) as pool:
        list(pool.map(subprocess.Popen.communicate, processes, typed))
    assert [process.returncode for process in processes] == [0] * 35
    assert scores(root) == {each: (6, int(each) % 7) for each in ids}
    assert notes(root) == []


def test_a_killed_quiz_goes_on_from_the_same_question(new_class, cli, scores, notes):
    root = new_class()
    answers = right_answers(root, "0012")
    with start_quiz(root, "0012") as process:
        process.stdin.write("".join(answers[:2]))
        process.stdin.flush()
        read_until(process, "Question 3 of 4")
        process.kill()
    assert scores(root) == {"0012": (2, 2)}
    resumed = cli("quiz", "--class", root, "--student", "12", stdin="".join(answers[2:]))
    assert "Question 2" not in resumed.out
    assert resumed.out.endswith("4/4\n")
    assert (scores(root), notes(root)) == ({"0012": (4, 4)}, [])
    assert len(list(root.rglob("*.jsonl"))) == 2


@pytest.mark.parametrize("room", [0, 2500])
def test_a_full_disk_stops_the_quiz_at_once_and_every_answer_with_feedback_is_kept(new_class, monkeypatch, room):
    resource = pytest.importorskip("resource")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # it would be cut short too
    root = new_class(assign=("--count", 9, "--topic", "role"))
    process = start_quiz(root, "0012", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    shown, _ = process.communicate("?\n" * 9)
    lines = [json.loads(line) for path in root.rglob("*.jsonl") for line in path.read_text("utf-8").splitlines()]
    saved = sum(line["event"] == "answer" for line in lines)
    assert (process.returncode, "disk is full" in shown) == (1, True)
    assert shown.count("The answer is") == saved
    assert (saved > 0, shown.count("Question ")) == ((True, saved + 1) if room else (False, 0))
