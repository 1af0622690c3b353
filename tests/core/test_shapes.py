from dataclasses import dataclass

import pytest

from chemforest.core.messages import Bilingual
from chemforest.core.shapes import ShapeError, shaped


@dataclass
class Deal:
    decks: tuple[list[str], ...]
    seed: int | None = None
    share: float = 0
    title: Bilingual | None = None


def test_a_sound_object_is_built_and_unknown_keys_are_ignored():
    stored = {"decks": [["H"], []], "share": 1, "title": {"ja": "水"}, "later": 1}
    assert shaped(stored, Deal) == Deal((["H"], []), None, 1, Bilingual("水", "水"))


@pytest.mark.parametrize(
    ("stored", "path"),
    [
        ({}, ("decks",)),
        ({"decks": ["HO"]}, ("decks", 0)),
        ({"decks": {"H": 1}}, ("decks",)),
        ({"decks": [["H", 1]]}, ("decks", 0, 1)),
        ({"decks": [], "seed": "3"}, ("seed",)),
        ({"decks": [], "seed": True}, ("seed",)),
        ({"decks": [], "title": {"en": 1}}, ("title",)),
    ],
)
def test_nothing_is_coerced_and_the_fault_is_located(stored, path):
    with pytest.raises(ShapeError) as fault:
        shaped(stored, Deal)
    assert fault.value.path == path
