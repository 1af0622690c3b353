"""Every route, with what no page would send. The test client raises whatever would be a 500."""

import random
from urllib.parse import quote

from chemforest.web.app import all_routes
from tests.web.every_page import MARKUP, World

VALUES = [
    "",
    " ",
    "0",
    "-1",
    "9" * 18,
    "9" * 5000,
    "１２",
    "²",
    "1e999",
    "a\0b",
    MARKUP,
    "..\\../x",
    "あ" * 300,
    "{x}%s",
]


def spoilt(request, pattern, names, values):
    """With each of the values, in each field that the page reads and each part of the path that varies."""
    places = [place for place, part in enumerate(pattern.split("/")) if "{" in part]
    for value in values:
        for name in names:
            yield request._replace(fields=request.fields | {name: value})
        for place in places:
            yield request._replace(parts=(*request.parts[:place], quote(value, safe=""), *request.parts[place + 1 :]))
        if request.file:
            yield request._replace(file=(value[:300], request.file[1]))
            yield request._replace(file=(request.file[0], value.encode()))


def test_no_request_breaks_a_page_or_puts_markup_in_it(own_home, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    world, rng = World(own_home), random.Random(1)
    assert world.teacher.get(f"/quiz/any/{'9' * 5000}").status_code == 404
    for route in all_routes():
        request = world.request(route)
        usual, names = world.fields_read_by(request)
        assert usual.status_code != 404, route.path
        faulty = list(spoilt(request, route.path, names, VALUES))
        for response in [usual, *map(world.send, rng.sample(faulty, min(len(faulty), 1)))]:
            assert "<x-mine" not in response.text or "attachment" in response.headers["Content-Disposition"]
        if request.method == "POST":
            world.put_back()
