"""The addresses that stay, and a backup in format 1 with what the browser keeps: a game, a quiz and a role table."""

from pathlib import Path

import pytest
from starlette.testclient import TestClient

from chemforest.activities.store import Store
from chemforest.web.host import Host
from chemforest.web.server.running import served_app

BACKUP = Path(__file__).parent / "samples" / "backup-1.chemforest"
ADDRESSES = "/ /play /planets /quiz /lessons /explain /calculate /ladders /progress /album /homework /join /teacher"


@pytest.fixture
def web(own_home):
    return TestClient(served_app(Host(Store(own_home))), "http://localhost")


@pytest.mark.parametrize("address", ADDRESSES.split())
def test_an_address_answers_in_either_language(web, address):
    for lang in ("en", "ja"):
        page = web.get(address, params={"lang": lang})
        assert page.status_code == (403 if address == "/teacher" else 200)
        assert f'<html lang="{lang}">' in page.text


def test_a_backup_opens_whole(web, cli, own_home):
    assert cli("backup", "load", BACKUP, "--json").json["known"] == 0
    [game], [quiz], [table] = ((own_home / part).glob("*.json") for part in ("games", "quizzes", "tables"))
    assert "aims at 5" in web.get(f"/planets/{game.stem}").text
    assert "2 / 5" in web.get(f"/quiz/{quiz.stem}").text
    assert "NaHSO" in web.get(f"/ladders/{table.stem}").text
