"""An album in format 1 opens whole."""

import shutil
from pathlib import Path


def test_an_album_keeps_what_was_made_and_what_was_named(cli, own_home):
    shutil.copytree(Path(__file__).parent / "samples" / "learners-1-album", own_home / "learners")
    album = cli("album", "--learner", "花子", "--json").json
    found = {each["formula"]: each["state"] for each in album["substances"] if each["state"] != "missing"}
    assert (found, album["notes"]) == ({"H2": "collected", "H2O": "made"}, [])
