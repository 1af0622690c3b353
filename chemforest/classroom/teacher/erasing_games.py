"""Taking a pupil out of the rounds of Kagaku no Mori that a server has kept in a class's folder."""

from pathlib import Path

from chemforest.core.errors import ChemforestError
from chemforest.core.stored import read_stored, write_stored

_FORMAT = 1


def erase_from_games(root: Path, student: str, stand_in: str) -> None:
    """The games stay, nameless, since their partners' standings rest on them."""
    for path in root.rglob("served/kagaku-*.json"):
        try:
            _erase_from_lesson(path, student, stand_in)
        except (KeyError, TypeError, IndexError, AttributeError) as fault:
            raise ChemforestError("files.damaged-file", path=path) from fault


def _erase_from_lesson(path: Path, student: str, stand_in: str) -> None:
    lesson = read_stored(path, _FORMAT)
    places = [
        (f"{path.stem.removeprefix('kagaku-')}-{round_number}-{number}.json", pair)
        for round_number, each in enumerate(lesson["rounds"], 1)
        for number, pair in enumerate(each["tables"], 1)
        if student in pair
    ]
    for name, pair in places:
        seat = pair.index(student)
        if (game := path.parent / "games" / name).exists():
            record = read_stored(game, _FORMAT)
            record["table"]["players"][seat].pop("name", None)
            write_stored(game, record)
        pair[seat] = stand_in
    if places:
        write_stored(path, lesson)
