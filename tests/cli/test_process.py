"""What only a real process shows: pipes, encodings and imports."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CHEMFOREST = [sys.executable, "-m", "chemforest"]


@pytest.mark.parametrize("arguments", [["explain", "H2O"], ["parse", "-"], ["quiz"], ["export", "moodle"], ["--help"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*CHEMFOREST, *arguments], input=b"H2O\n" * 50, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*CHEMFOREST, "explain", "H2O"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: The disk is full")


@pytest.mark.parametrize(("encoding", "name"), [("cp932", "硫酸"), ("cp1252", "SO4"), ("ascii", "SO4")])
def test_a_narrow_encoding_is_no_crash(encoding, name):
    arguments = [*CHEMFOREST, "explain", "H2SO4", "--lang", "ja"]
    done = subprocess.run(arguments, capture_output=True, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert (done.returncode, done.stderr) == (0, b"")
    assert name in done.stdout.decode(encoding)


@pytest.mark.parametrize("arguments", [["check", "Mg(OH)2", "--level", "expert"], ["explain", "Mg(OH)2"]])
def test_check_and_explain_do_not_import_pint(arguments):
    done = subprocess.run([sys.executable, "-X", "importtime", *CHEMFOREST[1:], *arguments], capture_output=True)
    imported = {line.split()[-1] for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0
    assert "click" in imported
    assert not imported & {"pint", "openpyxl", "xlsxwriter", "charset_normalizer", "fsrs", "typst"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_piped_input_as_it_was_saved(cli, encoding, line_end):
    typed = line_end.join(["Ｈ２Ｏ", "CO2", ""]).encode(encoding)
    assert cli("parse", "-", stdin=typed) == cli("parse", "H2O", "CO2")


def test_a_name_too_long_for_the_disk_is_no_crash(cli):
    for arguments in (["print", "ladder", "--font"], ["lesson"], ["replay"], ["class", "report"], ["ladder", "show"]):
        assert cli(*arguments, "x" * 5000 + ".toml").code == 1
