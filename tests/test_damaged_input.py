"""Our own readers give a result or a ChemforestError, whatever has happened to what they read."""

import base64
import json
import pickle
import random
import zlib
from datetime import UTC, datetime
from pathlib import Path

import pytest

from chemforest.activities.backups import load_backup
from chemforest.activities.own_questions import read_own
from chemforest.activities.store import Store
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.homework.codes import Ticket, code_of
from chemforest.classroom.homework.collecting import collect, report_on
from chemforest.classroom.homework.finding import codes_in_file
from chemforest.classroom.homework.homework import Homework, fingerprint
from chemforest.classroom.homework.links import read_link
from chemforest.classroom.homework.packing import packed
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.rosters import Choices
from chemforest.classroom.teacher.paper_scores import ScoredWork, columns_found, read_scores
from chemforest.core.archives import zipped
from chemforest.core.errors import ChemforestError
from chemforest.core.shapes import ShapeError, shaped
from chemforest.teaching.banks.template import template_content
from chemforest.teaching.questions import deal_quiz
from chemforest.web.pages.calculate.forms import forms

PIECES = [*'0-.,"\n\0()+=/%²１あ|', "", "00", "9" * 40, "e999", "e-999", "nan", "->", "H2O", "<b>", "{x}", " mol", "°C"]
JSON_VALUES = [None, True, 0, -1, 10**30, 1e308, "", "x", "H2O", "\0", [], [[]], ["x"], {}, {"en": 1}]
UNIT = 'title = "Salts"\nsubstances = ["NaCl", "MgO", "CaCO3"]\nreactions = ["2Mg + O2 -> 2MgO"]\n'
SCORES = "Number,Name,Score (/10)\n1,Ann,7\n2,Bo,9/10\n3,Cy,absent\n"


def mistyped(text, rng):
    for _ in range(rng.randint(1, 2)):
        start = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(PIECES) + text[start + rng.choice([0, 0, 1, 3, 12]) :]
    return text


def corrupted(content, rng):
    changed = bytearray(content)
    for _ in range(rng.randint(1, 3)):
        changed[rng.randrange(len(changed))] = rng.choice([0, 1, 12, 14, 255, rng.randrange(256)])
    return bytes(changed)


def reshaped(stored, rng):
    """With one value, at any depth, left out or of another kind."""
    if not isinstance(stored, dict | list) or not stored or rng.random() < 0.1:
        return rng.choice(JSON_VALUES)
    changed = stored.copy()
    key = rng.choice(list(stored) if isinstance(stored, dict) else range(len(stored)))
    if rng.random() < 0.1:
        del changed[key]
    else:
        changed[key] = reshaped(stored[key], rng)
    return changed


def answer(questions, rng):
    for question in questions:
        question.solution.render("ja")
        question.mark(mistyped(question.answer.en, rng))


def bank(rng, _):
    text = mistyped(template_content("csv", rng.choice(["en", "ja"])).decode("utf-8-sig"), rng)
    answer(deal_quiz(read_own(text.encode(), Path("week.csv")).source(), 3, rng), rng)


def unit(rng, _):
    answer(deal_quiz(read_own(mistyped(UNIT, rng).encode(), Path("unit.toml")).source(), 2, rng), rng)


def some_homework(rng):
    content, name = rng.choice([(template_content("csv", "en"), "week.csv"), (UNIT.encode(), "unit.toml")])
    return Homework.of("Week 1", read_own(content, Path(name)).source(), 3, 1, "en")


def link(rng, _):
    """Its checksum fits, so that what it holds is read."""
    content = json.dumps(reshaped(json.loads(json.dumps(some_homework(rng).to_json())), rng)).encode()
    token = base64.urlsafe_b64encode(zlib.crc32(content).to_bytes(4) + packed(content)).decode()
    answer(read_link(f"1{token}").paper("7"), rng)


def hand_in(rng, _):
    homework = some_homework(rng)
    paper = homework.paper("7")
    ticket = Ticket(homework.id, fingerprint(paper), rng.getrandbits(32), "7", mistyped("Aki", rng))
    code = code_of(ticket, [mistyped(question.answer.en, rng) for question in paper])
    sheet = f"Time,Code\n9:00,{code}\n9:01,{mistyped(code, rng)}\n".encode()
    content = rng.choice([sheet, corrupted(zipped({"form.csv": sheet}), rng)])
    report_on(homework, collect(homework, codes_in_file(content, Path("form.csv"))).work)


def backup(rng, folder):
    files = {"chemforest.json": b'{"format": 1}', f"games/{'あ' * rng.choice([1, 120])}.json": b'{"moves": []}'}
    load_backup(Store(folder), corrupted(zipped(files), rng), "file")


def calculation(rng, _):
    form = rng.choice(list(forms().values()))
    typed = {each.name: [] for each in form.inputs} | rng.choice(form.examples("en"))
    name = rng.choice([name for name in typed if typed[name]])
    form.work(typed | {name: [mistyped(typed[name][0], rng), *typed[name][1:]]}, Conventions())


def scores(rng, folder):
    if not (root := folder / "8B").exists():
        ClassFolder.create(root, [Pupil("1", "Ann"), Pupil("2", "Bo"), Pupil("3", "Cy")], datetime.now(UTC))
    content = mistyped(SCORES, rng).encode()
    columns_found(content, Path("test.csv"), Choices())
    read_scores(ClassFolder(root), ScoredWork("test", "Test"), content, Path("test.csv"), Choices())


READERS = [bank, unit, link, hand_in, backup, calculation, scores]


@pytest.mark.parametrize("read", READERS)
def test_a_result_or_a_message(read, tmp_path):
    messages = []
    for seed in range(20):
        try:
            read(random.Random(seed), tmp_path)
        except ChemforestError as error:
            messages.append((error.render("en"), error.render("ja")))
    assert 0 < len(messages) < 20


def test_a_link_that_no_homework_could_fill_is_refused_unread():
    with pytest.raises(ChemforestError) as fault:
        read_link("1" + "%A" * 3_000_000)
    assert fault.value.code == "too-large"


def test_homework_can_come_back_from_another_process():
    homework = some_homework(random.Random(1))
    assert pickle.loads(pickle.dumps(homework)).paper("7") == homework.paper("7")


@pytest.mark.parametrize("fault", [{"homework": "x"}, {"paper": ""}, {"name": "あ" * 100}])
def test_a_stored_ticket_that_fits_no_code_is_damaged(fault):
    stored = {"homework": "0" * 8, "paper": "0" * 8, "begun": 1, "student": "7", "name": "Aki"}
    assert code_of(shaped(stored, Ticket), ["H2O"])
    with pytest.raises(ShapeError):
        shaped(stored | fault, Ticket)
