"""Games on two devices, as format 1 stored them."""

from pathlib import Path

from chemforest.activities.pairs.friends import FriendsGame
from chemforest.activities.pairs.lesson import Lesson
from chemforest.activities.store import Store

SAMPLE = Path(__file__).with_name("samples") / "pairs-1"


def test_a_game_between_friends_knows_its_browsers():
    game = FriendsGame.open(Store(SAMPLE), "fkkrgdjnpk")
    table = game.table_for("bo's browser")
    assert (table.viewer, table.game.to_move, table.game.view().hand) == (2, 2, ("H", "Na", "H", "C", "Cl"))
    assert game.table_for("another browser") is None


def test_a_lesson_goes_on_in_its_second_round():
    lesson = Lesson.latest(SAMPLE / "class")
    assert (lesson.rounds[-1].tables, lesson.is_playing) == ((("2", "3"), ("1", None)), True)
    assert lesson.match_of("3").is_kept_for("3")
    assert [(each.student, each.points) for each in lesson.standings()] == [("3", 2), ("1", 0), ("2", 0)]
    assert [role.formula for role in lesson.made()] == ["HCl", "N2", "O2", "H2"]
