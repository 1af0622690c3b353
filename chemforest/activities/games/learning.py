"""What a game adds to a learner's profile: the substances made, and the answers given."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from chemforest.activities.answering import Reply
from chemforest.activities.games.saving import SavedGame
from chemforest.activities.store import Store
from chemforest.classroom.albums import note_made
from chemforest.classroom.file_names import digest
from chemforest.classroom.profiles import Occasion, Profile
from chemforest.core.clock import Clock
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.ladders.ladder import Ladder, Role
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.species import telling_name


class Learning:
    """A profile that can't be written doesn't stop the game. `saved` is told instead."""

    def __init__(self, saved: SavedGame, learner: str | None, store: Store | None = None) -> None:
        """`store` is the learner's, where the game is kept in another."""
        self.store = store or saved.store
        self._saved, self._learner, self._game = saved, learner, digest(saved.id)

    @property
    def profile(self) -> Profile:
        return Profile(self._learner, self.store.learners, self._game)

    def made(self, roles: Iterable[Role]) -> None:
        """One that has no name could never be collected."""
        if formulas := [role.formula for role in roles if telling_name(role)]:
            with self._tolerating():
                note_made(self.profile, formulas)

    def answered(self, question: Question, reply: Reply, ladder: Ladder, clock: Clock) -> None:
        occasion = Occasion(self._game, "game", source=ladder.level or "")
        with self._tolerating():
            self.profile.record(question, reply.typed, reply.mark, clock(), occasion)

    @contextmanager
    def _tolerating(self) -> Iterator[None]:
        try:
            yield
        except ChemforestError as error:
            self._saved.notice(Message("album.not-kept", cause=error))
