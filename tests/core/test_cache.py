import os

import pytest

from chemforest.chemistry.formulas.builder import BracketPairer, FormulaBuilder, load_parser
from chemforest.core import cache

posix = pytest.mark.skipif(not hasattr(os, "getuid"), reason="needs owners and modes")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "chemforest" / "private"
    monkeypatch.setattr(cache, "cache_folder", lambda: folder)
    assert cache.cached("a", b"1", lambda: "stored") == "stored"
    return folder


def test_the_cache_is_rebuilt_when_stale_or_damaged(folder):
    assert cache.cached("a", b"1", lambda: 2) == "stored"
    assert cache.cached("a", b"2", lambda: 3) == 3
    (folder / "a.pickle").write_bytes((folder / "a.pickle").read_bytes()[:-1])
    assert cache.cached("a", b"2", lambda: 4) == 4


@posix
def test_the_cache_is_private(folder):
    assert [path.stat().st_mode & 0o077 for path in (folder.parent, folder, folder / "a.pickle")] == [0, 0, 0]


@posix
@pytest.mark.parametrize("name", [".", "a.pickle"])
def test_what_others_could_have_written_is_ignored(folder, name):
    (folder / name).chmod(0o777)
    assert cache.cached("a", b"1", lambda: "built") == "built"


@posix
def test_another_users_cache_is_ignored(folder, monkeypatch):
    monkeypatch.setattr(os, "getuid", lambda: folder.stat().st_uid + 1)
    assert cache.cached("a", b"1", lambda: "built") == "built"


def test_a_system_without_owners_still_has_a_cache(folder, monkeypatch):
    monkeypatch.delattr(os, "getuid", raising=False)
    assert cache.cached("a", b"1", lambda: "built") == "stored"


@posix
def test_larks_tables_are_kept_only_in_private(folder):
    def read():
        return str(load_parser("formula", FormulaBuilder(), BracketPairer()).parse("SO4 2-"))

    tables = folder / "formula.tables"
    assert read() == read() == "SO4^2-"
    assert tables.stat().st_size > 1000
    tables.write_bytes(b"planted")
    folder.chmod(0o777)
    assert read() == "SO4^2-"
    assert tables.read_bytes() == b"planted"
