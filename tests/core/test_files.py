import errno
import os
from pathlib import Path

import pytest

from chemforest import ChemforestError
from chemforest.core.files import MEGABYTE, decode, read_text, write_file
from chemforest.core.stored import read_stored


def code_of(action, *arguments, **options):
    with pytest.raises(ChemforestError) as raised:
        action(*arguments, **options)
    return raised.value.code


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"])
@pytest.mark.parametrize("text", ["1,H2O(水)\n2,Cl2・N2\n", "1,山田 太郎\n", "1,ﾔﾏﾀﾞ\n", "2年A組\n"])
def test_japanese_as_it_is_saved(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding), Path("a")) == text


@pytest.mark.parametrize("text", ["酸化銅(Ⅱ)\n", "NaCl\nH₂O\nCl₂·N₂\n", "2×H2\n", "?\n", "# coding: cp1252\n水\n"])
def test_short_utf8_is_never_taken_for_anything_else(text):
    assert decode(text.encode(), Path("a")) == text


@pytest.mark.parametrize("text", ["1,Müller\n", "1,Renée\n2,Émile\n", "O’Brien", "CuSO4·5H2O", "José,Zoë"])
def test_western_windows_is_not_taken_for_japanese(text):
    assert decode(text.encode("cp1252"), Path("a")) == text


@pytest.mark.parametrize(
    "content",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(1, 256)), "1,みず\n2,さんそ".encode()[:-1], b"1,Am\0y\n2,Bo\n"],
)
def test_what_is_not_text_is_refused(content):
    assert code_of(decode, content, Path("a")) == "not-text"


def test_reading_names_the_cause(tmp_path):
    (tmp_path / "big").write_bytes(b"x" * (MEGABYTE + 1))
    assert code_of(read_text, tmp_path / "none") == "not-found"
    assert code_of(read_text, tmp_path) == "is-a-folder"
    assert code_of(read_text, tmp_path / "big", MEGABYTE) == "file-too-large"


def test_nothing_is_overwritten_unasked(tmp_path):
    path = tmp_path / "手役 表.txt"
    write_file(path, "old", overwrite=False)
    assert code_of(write_file, path, "new", overwrite=False) == "file-exists"
    assert path.read_text() == "old"
    assert code_of(write_file, tmp_path / "none" / "a", "new", overwrite=False) == "no-such-folder"


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    path = tmp_path / "a"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    assert code_of(write_file, path, "new", overwrite=True) == "disk-full"
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("a", "old")]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ('{"format": 1', "damaged-file"),
        ("[" * 100_000, "damaged-file"),
        ("[]", "foreign-file"),
        ('{"format": 2}', "newer-format"),
    ],
    ids=["cut", "deep", "list", "newer"],
)
def test_a_stored_file_that_cannot_be_opened(tmp_path, content, code):
    (tmp_path / "a").write_text(content)
    assert code_of(read_stored, tmp_path / "a", 1) == code
