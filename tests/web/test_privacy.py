"""Erasing leaves no trace of a name, as docs/privacy.md says."""

import pytest

from chemforest.kagaku.moves import ANTS
from tests.web.classroom import Classroom


@pytest.fixture
def server(own_home):
    return Classroom(own_home)


def traces(server, name):
    """The folders of the data folder that have it, in a file or in a file's name."""
    root = server.host.store.root
    files = [path.relative_to(root) for path in root.rglob("*") if path.is_file()]
    return {path.parts[0] for path in files if name in f"{path} {(root / path).read_text('utf-8')}".title()}


def test_a_visitor_erases_their_own_name_and_nobody_elses(server):
    zelda, yorick = server.browser(), server.browser()
    for browser, name in ((zelda, "Zelda"), (yorick, "Yorick")):
        browser.post("/learner", data={"learner": name})
        browser.post(browser.post("/quiz").url.path, data={"answer": "?"})
    game = zelda.post("/friends", data={"my-name": "Zelda", "my-ants": ANTS, "their-ants": ANTS}).url.path
    yorick.post(game + "/sit", data={"name": "Yorick"})
    (server.host.store.root / "friends" / "games" / "damaged.json").write_text("{", "utf-8")
    assert traces(server, "Zelda") == {"visitors", "friends"}

    zelda.post("/backup/erase", data={"sure": 1})
    assert (traces(server, "Zelda"), traces(server, "Yorick")) == (set(), {"visitors", "friends"})
    assert "Zelda" not in zelda.get("/progress").text
    assert yorick.get(game).status_code == 200


def test_the_teacher_erases_all_that_a_seated_pupil_left(server):
    work, ann, dev = server.assign(), server.pupil(1), server.pupil(4)
    server.start_live()
    server.step()
    for pupil in (ann, dev):
        pupil.post(f"{work}/1", data={"answer": "?"})
        pupil.post(f"/class/live/{server.live.state.assignment}/1", data={"answer": "MgOH2"})
    assert traces(server, "Ann Archer") == {"classes", "spare-answers"}

    server.teacher.post(server.base + "/pupil", data={"pupil": "1", "do": "erase", "sure": 1})
    assert (traces(server, "Ann Archer"), traces(server, "Dev Dyer")) == (set(), {"classes", "spare-answers"})
    assert len(list(server.root.glob("answers/*.jsonl"))) == 2
    assert ann.get("/class").url.path == "/join"
