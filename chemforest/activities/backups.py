"""All of one person's games and progress as a single file, to keep or to take to another browser or computer."""

import io
import json
import os
import re
import shutil
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

from chemforest.activities.store import Store
from chemforest.classroom.file_names import digest
from chemforest.core.archives import DAMAGED, unzipped, zipped
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, file_error, make_folder, read_bytes, tidy_folder, write_whole
from chemforest.core.stored import check_format

FORMAT = 1
LARGEST_UNPACKED = 100 * MEGABYTE
MOST_FILES = 20_000

_ABOUT = "chemforest.json"
_PARTS = ("games", "learners", "quizzes", "tables", "banks", "homework")
_NAME = re.compile(rf"(?:{'|'.join(_PARTS)})(?:/\w[\w -]{{0,120}}){{1,3}}\.jsonl?")


class Loaded(NamedTuple):
    """Counts of files."""

    added: int
    known: int


def backup_of(store: Store) -> bytes:
    files = {name: read_bytes(path, LARGEST_UNPACKED) for name, path in _files(store).items()}
    return zipped(files | {_ABOUT: json.dumps({"format": FORMAT}).encode()})


def file_count(store: Store) -> int:
    return len(_files(store))


def load_backup(store: Store, content: bytes, source: object) -> Loaded:
    """Adds what the store lacks. Nothing in the store is lost: where two copies have gone apart, both are kept."""
    files = _unpacked(content, source)
    added = sum(_merge(store.root / name, theirs) for name, theirs in files.items())
    for folder in {(store.root / name).parent for name in files}:
        tidy_folder(folder)
    return Loaded(added, len(files) - added)


def erase(store: Store) -> None:
    for folder in (*(store.root / part for part in _PARTS), store.spare_answers):
        try:
            if folder.exists():
                shutil.rmtree(folder)
        except OSError as fault:
            raise file_error(fault, folder, writing=True) from fault


def _files(store: Store) -> dict[str, Path]:
    paths = (path for part in _PARTS for path in (store.root / part).rglob("*.json*") if path.is_file())
    return {name: path for path in paths if _NAME.fullmatch(name := path.relative_to(store.root).as_posix())}


def _unpacked(content: bytes, source: object) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > LARGEST_UNPACKED:
                raise ChemforestError(
                    "backup.too-large", path=source, files=MOST_FILES, megabytes=LARGEST_UNPACKED // MEGABYTE
                )
            check_format(json.loads(unzipped(archive, archive.getinfo(_ABOUT))), FORMAT, source)
            return {each.filename: unzipped(archive, each) for each in members if _NAME.fullmatch(each.filename)}
    except (*DAMAGED, KeyError) as fault:
        raise ChemforestError("backup.not-a-backup", path=source) from fault


def _merge(path: Path, theirs: bytes) -> bool:
    """Whether it was new here."""
    ours = read_bytes(path, LARGEST_UNPACKED) if os.path.lexists(path) else b""
    if ours.startswith(theirs) or _has_gone_on(ours, theirs):
        return False
    if not theirs.startswith(ours) and not _has_gone_on(theirs, ours):
        if path.suffix != ".jsonl":
            return _merge(_beside(path, theirs), theirs)
        known = set(ours.splitlines())
        if not (new := [line for line in theirs.splitlines() if line not in known]):
            return False
        theirs = b"\n".join([*ours.splitlines(), *new, b""])
    make_folder(path.parent)
    write_whole(path, theirs)
    return True


def _beside(path: Path, theirs: bytes) -> Path:
    """The place for a second copy. A table or a bank is listed only if its file's name is an id."""
    tag = digest(path.stem, zlib.crc32(theirs))
    return path.with_stem(tag if path.parent.name in ("tables", "banks") else f"{path.stem[:80]}-{tag}")


def _has_gone_on(later: bytes, earlier: bytes) -> bool:
    """Whether both are records of one game or quiz, and the first has every step of the second and more."""
    try:
        records = json.loads(later), json.loads(earlier)
        steps, first_steps = (record["moves" if "moves" in record else "answers"] for record in records)
        is_one_paper = records[0].get("questions") == records[1].get("questions")
        return is_one_paper and len(steps) > len(first_steps) and bool(steps[: len(first_steps)] == first_steps)
    except (ValueError, KeyError, TypeError, RecursionError):
        return False
