"""How long `class report` takes on a year's work, and on ten times that. Run: python benchmarks/class_report.py"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from unittest import mock

from chemforest.classroom.file_names import unique_token
from chemforest.classroom.folders.assignments import Assignment, open_slots
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.sittings import Sitting
from chemforest.classroom.pupils import Pupil
from chemforest.teaching.questions import Question

PUPILS, QUIZZES, QUESTIONS = 35, 40, 10
LEVELS = ("beginner", "middle", "expert")
RUNS = 3


def now() -> datetime:
    return datetime.now(UTC)


def an_answer(question: Question, rng: random.Random) -> str:
    """Right two times in three. Otherwise a mistake that the question foresees, dropped brackets, or a pass."""
    if rng.random() < 2 / 3:
        return question.answer.en
    foreseen = [choice.text.en for choice in (*question.choices, *question.key.foreseen)]
    tried = (*foreseen, question.answer.en.replace("(", "").replace(")", ""), "?")
    return next(typed for typed in tried if question.mark(typed).verdict == "wrong")


def fill_a_year(root: Path) -> None:
    rng = random.Random(1)
    folder = ClassFolder.create(root, [Pupil(f"{number:04}", f"Pupil {number}") for number in range(PUPILS)], now())
    for week in range(QUIZZES):
        assignment = Assignment(f"Year 1, week {week}", LEVELS[week % 3], open_slots(QUESTIONS), week, "en")
        assignment = assignment.with_kinds_settled()
        folder.assign(assignment, now())
        for pupil in folder.pupils:
            sitting = Sitting(folder, assignment, pupil, now, unique_token())
            sitting.open()
            for number, question in enumerate(sitting.deal(), 1):
                typed = an_answer(question, rng)
                sitting.save(number, question, typed, question.mark(typed))
            sitting.close()


def repeat_the_year(root: Path, years: int) -> None:
    """Copies the first year's files under new assignments, which is much quicker than dealing again."""
    folder = ClassFolder(root)
    for year in range(2, years + 1):
        renamed = {}
        for first in folder.assignments:
            again = Assignment.from_json(first.to_json() | {"name": first.name.replace("Year 1", f"Year {year}")})
            folder.assign(again, now())
            renamed[first.id] = again.id
        for path in folder.journals:
            text = path.read_text("utf-8")
            old = json.loads(text.partition("\n")[0])["assignment"]
            path.with_stem(f"{path.stem}-{year}").write_text(text.replace(old, renamed[old]), "utf-8")


def timed(*arguments: object) -> tuple[float, float, str]:
    """The best wall and CPU seconds of the whole command, start-up included, and what it printed."""
    command = [sys.executable, "-m", "chemforest", "class", "report", *map(str, arguments)]
    walls, cpus = [], []
    for _ in range(RUNS):
        before, start = os.times(), time.perf_counter()
        printed = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
        walls.append(time.perf_counter() - start)
        cpus.append(sum(os.times()[2:4]) - sum(before[2:4]))
    return min(walls), min(cpus), printed


def measure(root: Path, years: int, outputs: dict[str, list[object]]) -> None:
    answers = PUPILS * QUIZZES * QUESTIONS * years
    for name, options in outputs.items():
        wall, cpu, printed = timed(root, *options)
        if "--json" in options:
            assert sum(student["answered"] for student in json.loads(printed)["students"]) == answers
        print(
            f"| {PUPILS} pupils × {QUIZZES * years} quizzes | {answers:,} | {name} | {wall:.2f} | {cpu:.2f} |",
            flush=True,
        )


def main() -> None:
    print("| Class | Answers | Output | Wall (s) | CPU (s) |\n|---|--:|---|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "class")
        with mock.patch("os.fsync"):
            fill_a_year(root)
        reports: dict[str, list[object]] = {"screen": [], "JSON": ["--json"]}
        books = {f"screen and {kind}": ["-o", Path(scratch, f"grades.{kind}"), "--force"] for kind in ("csv", "xlsx")}
        measure(root, 1, reports | books)
        repeat_the_year(root, 10)
        measure(root, 10, reports)


if __name__ == "__main__":
    main()
