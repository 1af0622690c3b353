"""Calling a pupil to what their class is doing together, from any page on which they may be waiting."""

from typing import NamedTuple

from chemforest.activities.pairs.lesson import Lesson
from chemforest.web.pages.served.seats import seat_of, served
from chemforest.web.visit import Visit


class Summons(NamedTuple):
    words: str  # a message's key
    address: str


def summonses(visit: Visit) -> list[Summons]:
    """To whatever is on, unless this page is a part of it. They belong in the page's version."""
    room, found = seat_of(visit).room, []
    if (live := served(visit).live.latest(room)) and live.running:
        found.append(Summons("live.is-on", "/class/live"))
    if Lesson.is_on(room.root):
        found.append(Summons("pairs.lesson-is-on", "/class/kagaku"))
    return [each for each in found if not visit.request.scope["path"].startswith(each.address)]
