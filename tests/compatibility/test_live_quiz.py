"""A class that was stored in the middle of a live quiz keeps its seats, its printed codes and its place."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from chemforest.activities.classes.door import Door
from chemforest.activities.classes.live.leading import LiveQuizzes
from chemforest.activities.classes.rooms import Rooms
from chemforest.classroom.folders.school import School

NOW = datetime(2030, 5, 1, 9, tzinfo=UTC)


def test_it_goes_on(tmp_path):
    rooms = Rooms(School(shutil.copytree(Path(__file__).with_name("samples") / "live-quiz", tmp_path / "classes")))
    room, pupil = rooms.seat_of("a" * 32, NOW)
    quiz = LiveQuizzes(lambda: NOW).latest(room)
    assert (pupil.id, quiz.state.stage, quiz.number, quiz.team_of("1"), quiz.score("1")) == ("1", "answers", 1, 1, 1)
    assert Door(rooms).find("0" * 32, "b" * 32, "RNVT-THZB-ZTPD", None, NOW).pupil.id == "2"
