import json
import os
import zipfile
from pathlib import Path
from unittest.mock import patch

import pytest

from chemforest.activities import backups
from chemforest.activities.backups import backup_of, load_backup
from chemforest.activities.own_questions import all_own, keep_own, read_own
from chemforest.activities.role_tables import KeptTable, keep, kept_tables
from chemforest.activities.store import Store
from chemforest.core.archives import zipped
from chemforest.core.errors import ChemforestError
from chemforest.ladders.levels import level_named
from chemforest.ladders.tables.editor.opening import from_level

ABOUT = {"chemforest.json": b'{"format": 1}'}


def store_with(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content, "utf-8")
    return Store(root)


def held(store):
    return sorted(path.read_text("utf-8") for path in store.root.rglob("*") if path.is_file())


def game(*moves):
    return json.dumps({"moves": moves})


def test_progress_moves_to_another_computer_and_can_be_erased(cli, tmp_path, monkeypatch):
    cli("quiz", "--count", 3, "--seed", 1, "--learner", "花子", stdin="?\n?\n?\n")
    before = cli("progress", "--learner", "花子", "--json").json
    cli("backup", "save", tmp_path / "mine")
    monkeypatch.setenv("CHEMFOREST_HOME", str(tmp_path / "other"))
    assert cli("backup", "load", tmp_path / "mine", "--json").json["added"] > 0
    assert cli("backup", "load", tmp_path / "mine", "--json").json["added"] == 0
    assert cli("progress", "--learner", "花子", "--json").json == before
    assert (cli("backup", "erase").code, bool(held(Store.personal()))) == (1, True)
    assert (cli("backup", "erase", "--force").code, held(Store.personal())) == (0, [])


@pytest.mark.parametrize(
    ("name", "ours", "theirs", "kept"),
    [
        ("games/g.json", game("H 1"), game("H 1", "O 1"), [game("H 1", "O 1")]),
        ("games/g.json", game("H 1", "O 1"), game("H 1"), [game("H 1", "O 1")]),
        ("games/g.json", game("H 1"), game("O 1"), [game("H 1"), game("O 1")]),
        ("learners/unnamed/p.jsonl", "a\nb\n", "a\n", ["a\nb\n"]),
        ("learners/unnamed/p.jsonl", "a\nb\n", "a\nc\n", ["a\nb\nc\n"]),
    ],
)
def test_loading_loses_nothing_and_twice_doubles_nothing(tmp_path, name, ours, theirs, kept):
    store, content = store_with(tmp_path / "a", {name: ours}), backup_of(store_with(tmp_path / "b", {name: theirs}))
    for _ in range(2):
        load_backup(store, content, "file")
        assert held(store) == kept


def test_only_games_and_progress_come_out_of_a_file(tmp_path):
    names = ("../out.json", "games/../../out.json", "/games/a.json", "games/a.py", "visitors/a.json", "games\\a.json")
    load_backup(Store(tmp_path / "store"), zipped(ABOUT | dict.fromkeys(names, b"{}")), "file")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "not-a-backup"),
        (zipped({"a.txt": b""}), "not-a-backup"),
        (zipped(ABOUT)[:-9], "not-a-backup"),
        (zipped({"chemforest.json": b'{"format": 2}'}), "newer-format"),
        (zipped(ABOUT | {"games/a.json": bytes(1001)}), "too-large"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, monkeypatch, content, code):
    monkeypatch.setattr(backups, "LARGEST_UNPACKED", 1000)
    with pytest.raises(ChemforestError) as fault:
        load_backup(Store(tmp_path), content, "file")
    assert fault.value.code == code


def test_every_folder_of_a_store_is_erased_and_all_but_the_spares_are_saved(tmp_path):
    folders = [getattr(Store(tmp_path), name) for name, each in vars(Store).items() if isinstance(each, property)]
    store = store_with(tmp_path, {f"{folder.name}/a.json": "{}" for folder in folders})
    assert backups.file_count(store) == len(set(folders) - {store.spare_answers})
    backups.erase(store)
    assert held(store) == []


def test_a_table_or_a_bank_that_was_changed_elsewhere_is_listed_beside_ours(tmp_path):
    ours, theirs = Store(tmp_path / "a"), Store(tmp_path / "b")
    for store, level in ((ours, "beginner"), (theirs, "middle")):
        keep(store, KeptTable("0" * 12, from_level(level_named(level))[0]))
        keep_own(store, read_own(f"Question,Answer\nIs it {level}?,H2O\n".encode(), Path("week.csv")), "0" * 12)
    for _ in range(2):
        load_backup(ours, backup_of(theirs), "file")
        assert (len(kept_tables(ours)), len(all_own(ours))) == (2, 2)


def test_a_quiz_that_went_on_elsewhere_goes_on_here(tmp_path):
    begun, finished = (json.dumps({"questions": [1, 2], "answers": answers}) for answers in (["a"], ["a", "b"]))
    store = store_with(tmp_path / "a", {"homework/q.json": begun})
    load_backup(store, backup_of(store_with(tmp_path / "b", {"homework/q.json": finished})), "file")
    assert held(store) == [finished]


def test_a_packing_that_cannot_be_bounded_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "file", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("chemforest.json", ABOUT["chemforest.json"])
    with pytest.raises(ChemforestError, match="is not a file of games"):
        load_backup(Store(tmp_path), (tmp_path / "file").read_bytes(), "file")


def test_loading_lists_a_folder_once_and_not_for_each_file(tmp_path):
    content = zipped(ABOUT | {f"games/{number}.json": b"{}" for number in range(5)})
    with patch("os.listdir", wraps=os.listdir) as listing:
        assert load_backup(Store(tmp_path), content, "mine") == (5, 0)
    listing.assert_called_once_with(tmp_path / "games")
