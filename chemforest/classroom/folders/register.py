"""Who is in a class, from all the changes to its roster."""

from collections import Counter
from collections.abc import Iterable, Sequence

from chemforest.classroom.folders.changes import Change
from chemforest.classroom.pupils import Pupil, checked_name, closest, loosely, next_number
from chemforest.classroom.rosters import Roster
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold_name, narrow

_MOST_LISTED = 20


class Register:
    """Where two sticks gave one id to two names, the first keeps it, and the other's answers stay apart."""

    def __init__(self, changes: Iterable[Change]) -> None:
        self._holders: dict[str, Pupil] = {}
        self._names: dict[str, set[str]] = {}  # every name by which an id's holder has gone
        self._rivals: dict[str, list[Pupil]] = {}
        self._owners: dict[tuple[str, str], str] = {}
        self.joined: dict[str, int] = {}  # the order of the change that first enrolled each
        gone: dict[str, bool] = {}
        for change in changes:
            for pupil in change.pupils:
                if self._take(pupil, rename=change.action == "rename"):
                    gone[pupil.id] = change.action == "remove"
                    self.joined.setdefault(pupil.id, change.order)
        self.pupils = [pupil for pupil in self._holders.values() if not gone[pupil.id]]
        self.removed = [pupil for pupil in self._holders.values() if gone[pupil.id]]
        self._alike: dict[str, list[Pupil]] = {}
        for pupil in self._holders.values():
            self._alike.setdefault(loosely(pupil.id), []).append(pupil)

    @property
    def clashes(self) -> list[Message]:
        rivals = dict.fromkeys(rival for each in self._rivals.values() for rival in each if not self._named(rival.name))
        return [
            Message("class.id-given-twice", id=rival.id, name=self._holders[rival.id].name, other=rival.name)
            for rival in rivals
        ]

    def seat(self, student: str) -> int:
        """The place in the register, from 0. Pupils who come or go later don't move it."""
        return list(self._holders).index(student)

    def owner(self, student: str, name: str) -> str:
        """The id under which an answer with this id and name counts."""
        if (student, name) not in self._owners:
            owner = student
            if student in self._names and fold_name(name) not in self._names[student]:
                namesakes = self._named(name)
                owner = namesakes[0].id if len(namesakes) == 1 else f"{student}*{name}"
            self._owners[student, name] = owner
        return self._owners[student, name]

    def knows(self, student: str, name: str) -> bool:
        """Also one who was removed or renamed, but not one who was erased."""
        return fold_name(name) in self._names.get(student, ())

    def newcomers(self, roster: Roster) -> list[Pupil]:
        """Those of a roster who aren't in the class as it has them. Without ids, they are known by name."""
        if not roster.numbered:
            present = {pupil: _person(pupil.name) for pupil in self.pupils}
            pairs = ((pupil, self._holder_of(pupil.id)) for pupil in roster.pupils)
            return [pupil for pupil, holder in pairs if not holder or present.get(holder) != _person(pupil.name)]
        known = Counter(_person(pupil.name) for pupil in self.pupils)
        new: list[Pupil] = []
        for pupil in roster.pupils:
            known[_person(pupil.name)] -= 1
            if known[_person(pupil.name)] < 0:
                new.append(Pupil(next_number(new[-1:] or self._holders.values()), pupil.name))
        return new

    def id_for(self, typed: str | None) -> str:
        """The id for a pupil who is being added: the one typed, or else the next number."""
        return next_number(self._holders.values()) if typed is None else checked_name(typed)

    def admitted(self, pupils: Sequence[Pupil], *, rename: bool) -> list[Pupil]:
        """With their ids as the class spells them: Excel turns 0012 into 12, and that is no new pupil."""
        pairs = [(pupil, self._holder_of(pupil.id)) for pupil in pupils]
        taken = [holder for pupil, holder in pairs if holder and _person(holder.name) != _person(pupil.name)]
        if taken and not rename:
            raise ChemforestError("class.id-taken", pupils=taken[:_MOST_LISTED])
        return [Pupil((holder or pupil).id, pupil.name) for pupil, holder in pairs]

    def _holder_of(self, typed: str) -> Pupil | None:
        if typed in self._holders:
            return self._holders[typed]
        same = closest(self._alike.get(loosely(typed), []), typed, lambda pupil: pupil.id)
        return same[0] if len(same) == 1 and (typed.isdecimal() or narrow(same[0].id) == narrow(typed)) else None

    def _take(self, pupil: Pupil, *, rename: bool) -> bool:
        name = fold_name(pupil.name)
        names = self._names.setdefault(pupil.id, {name})
        if rename:
            names |= {name, *(fold_name(rival.name) for rival in self._rivals.pop(pupil.id, []))}
            self._holders[pupil.id] = pupil
        elif name in names:
            self._holders.setdefault(pupil.id, pupil)
        else:
            self._rivals.setdefault(pupil.id, []).append(pupil)
        return name in names

    def _named(self, name: str) -> list[Pupil]:
        folded = fold_name(name)
        return [pupil for pupil in self._holders.values() if fold_name(pupil.name) == folded]


def _person(name: str) -> str:
    """The same for "Lee, Ann" and "Ann Lee": a class may hold either."""
    family, _, given = name.rpartition(",")
    return fold_name(given + family)
