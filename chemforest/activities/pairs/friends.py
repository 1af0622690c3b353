"""A game that two friends start from a link. It lies outside both their stores, so neither can open its record."""

import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Self

from chemforest.activities.games.saving import SavedGame, Stored
from chemforest.activities.kagaku.seating import Contestant, Seating, seat_order
from chemforest.activities.pairs.table import OwnTable, deal_apart, seated
from chemforest.activities.store import Store
from chemforest.core.errors import ChemforestError
from chemforest.core.games import typed_name
from chemforest.core.hashing import hashed
from chemforest.core.stored import check_format, check_shape
from chemforest.kagaku.game import Game
from chemforest.kagaku.moves import Ant
from chemforest.kagaku.records import read_record
from chemforest.ladders.ladder import Ladder

FORMAT = 1
# A link may have to be typed, and must spell no word.
_LETTERS, _LENGTH = "bcdfghjkmnpqrstvwxz", 10


@dataclass(frozen=True)
class _Friends:
    """Stored under "friends" in the record."""

    browsers: tuple[str, str]  # a hash for each player, or nothing for a seat that is free
    rematch: str = ""  # the id of the next game
    format: int = FORMAT


class FriendsGame:
    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self._friends = check_shape(check_format(saved.record.get("friends"), FORMAT, saved.path), _Friends, saved.path)

    @classmethod
    def open(cls, server: Store, game_id: str) -> Self:
        return cls(SavedGame.open(_friends_store(server), game_id.lower()))

    @classmethod
    def offer(
        cls,
        server: Store,
        browser: str,
        name: str,
        ladder: Ladder,
        rng: Random,
        *,
        first: str,
        ants: tuple[Iterable[Ant], ...],
    ) -> Self:
        """`first` and `ants` are as for `Seating.deal`."""
        order = seat_order(first, rng)
        one, two = (_called(name), Contestant())[::order]
        browsers = (hashed(browser), "") if order == 1 else ("", hashed(browser))
        return cls._new(_friends_store(server), deal_apart((one, two), ladder, rng, ants[::order]), browsers)

    @property
    def is_full(self) -> bool:
        return all(self._friends.browsers)

    @property
    def has_rematch(self) -> bool:
        return bool(self._friends.rematch)

    @property
    def ladder(self) -> Ladder:
        return read_record(self.saved.record).ladder

    @property
    def inviter(self) -> str | None:
        """Their name, while the other seat is free."""
        return next((player.name for player in Seating.of(self.saved.record).players if player.name), None)

    def player_at(self, browser: str) -> int | None:
        browsers = self._friends.browsers
        return browsers.index(hashed(browser)) + 1 if hashed(browser) in browsers else None

    def table_for(self, browser: str) -> OwnTable | None:
        """None for a stranger, and until both have sat down."""
        player = self.player_at(browser)
        return OwnTable(self.saved, player) if player and self.is_full else None

    def accept(self, browser: str, name: str) -> None:
        if self.player_at(browser):
            return
        if self.is_full:
            raise ChemforestError("pairs.table-full")
        player = self._friends.browsers.index("") + 1
        one, two = (each or hashed(browser) for each in self._friends.browsers)
        self._keep(replace(self._friends, browsers=(one, two)), seated(self.saved.record, player, _called(name)))

    def rematch(self, rng: Random) -> str:
        """The next game's id, the same for both. The other player starts it, and each keeps their handicap."""
        if not Game.from_record(self.saved.record).over:
            raise ChemforestError("pairs.finish-first")
        if not self._friends.rematch:
            record, (one, two) = read_record(self.saved.record), Seating.of(self.saved.record).players
            dealt = deal_apart((two, one), record.ladder, rng, record.ants[::-1])
            following = self._new(self.saved.store, dealt, self._friends.browsers[::-1])
            self._keep(replace(self._friends, rematch=following.saved.id), {})
        return self._friends.rematch

    @classmethod
    def _new(cls, store: Store, record: Stored, browsers: tuple[str, str]) -> Self:
        game_id = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        return cls(SavedGame.named(store, game_id, record | {"friends": _stored(_Friends(browsers))}))

    def _keep(self, friends: _Friends, changes: Stored) -> None:
        self.saved.advance(changes | {"friends": _stored(friends)})
        self._friends = friends


def erase_name(server: Store, browser: str) -> None:
    """From every game that this browser sits at. The games stay, since they are the friend's too."""
    for path in _friends_store(server).games.glob("*.json"):
        try:
            game = FriendsGame.open(server, path.stem)
        except ChemforestError:
            continue  # Somebody else's damaged game must not stop an erasure.
        if player := game.player_at(browser):
            game.saved.advance(seated(game.saved.record, player, Contestant()))


def _friends_store(server: Store) -> Store:
    return Store(server.root / "friends")


def _stored(friends: _Friends) -> Stored:
    return asdict(friends) | {"browsers": list(friends.browsers)}


def _called(typed: str) -> Contestant:
    return Contestant(name=typed_name(typed) or None)
