"""A name for a quiz that the teacher wasn't asked to name."""

from itertools import count

from chemforest.classroom.folders.folder import ClassFolder


def unused_name(folder: ClassFolder, name: str) -> str:
    taken = {each.name for each in folder.assignments}
    names = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)
